import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** Imports a TypeScript module, which Node cannot read until esbuild has bundled it. */
export function importTypeScript(url) {
  const code = execFileSync("esbuild", [fileURLToPath(url), "--bundle", "--format=esm"]);
  return import(`data:text/javascript;base64,${code.toString("base64")}`);
}
