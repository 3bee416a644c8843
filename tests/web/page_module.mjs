// Loads one of the page's TypeScript modules into Node, for tests that need no browser.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** The path is relative to client/web/page. */
export function importPageModule(path) {
  const file = fileURLToPath(new URL(`../../client/web/page/${path}`, import.meta.url));
  const code = execFileSync("esbuild", [file, "--bundle", "--format=esm", "--log-level=warning"]);
  return import(`data:text/javascript;base64,${code.toString("base64")}`);
}
