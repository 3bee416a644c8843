// A Windows laptop under Wine. tests/windows.sh has made its prefix, its screen and its network.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

export const ADDRESS = "192.0.2.10";
const BUILD = fileURLToPath(new URL("../../build/", import.meta.url));
const USER = join(process.env.WINEPREFIX, "drive_c/users", process.env.USER);
export const PROGRAMS = join(USER, "AppData/Local/Programs/Vedette");
export const CAMPAIGNS = join(USER, "AppData/Local/Vedette/Campaigns");
export const SHORTCUT = join(
  USER,
  "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Vedette.lnk",
);

// Wine hands a link to xdg-open, and this one only notes it.
const TOOLS = join(process.env.HOME, "tools");
const OPENED = join(TOOLS, "opened");
mkdirSync(TOOLS);
writeFileSync(OPENED, "");
writeFileSync(join(TOOLS, "xdg-open"), `#!/bin/sh\necho "$1" >>'${OPENED}'\n`, { mode: 0o755 });
const ENVIRONMENT = { ...process.env, PATH: `${TOOLS}:${process.env.PATH}` };

export const packageFile = (ending) =>
  join(
    BUILD,
    readdirSync(BUILD).find((name) => name.endsWith(`-windows${ending}`)),
  );

/** Returns the first value of `look` that is truthy. */
export async function eventually(look) {
  for (let tries = 0; tries < 200; tries++) {
    const found = await look();
    if (found) return found;
    await sleep(100);
  }
  assert.fail(`It never came about that ${look}`);
}

/** Runs a Windows program to its end, and returns its output. It throws if the program fails. */
export async function wine(words, input = "") {
  const running = promisify(execFile)("wine", words, { env: ENVIRONMENT, timeout: 60_000 });
  running.child.stdin.end(input);
  return (await running).stdout;
}

/** Runs one of the installed programs in the same way. */
export const run = (program, words, input) =>
  wine([join(PROGRAMS, `${program}.exe`), ...words], input);

/** Starts the installed server, and returns once it is serving. It throws if the server fails. */
export async function serve(words) {
  const server = spawn("wine", [join(PROGRAMS, "vedette-server.exe"), "serve", ...words], {
    env: ENVIRONMENT,
  });
  const errors = text(server.stderr);
  for await (const line of createInterface(server.stdout)) if (line.startsWith("Serving")) return;
  assert.fail(`The server did not start. ${await errors}`);
}

export const install = () => wine([packageFile("-setup.exe"), "/S"]);

export async function uninstall() {
  await wine([join(PROGRAMS, "uninstall.exe"), "/S"]);
  await eventually(() => !existsSync(PROGRAMS));
}

export const openedLinks = () => readFileSync(OPENED, "utf8").split("\n").filter(Boolean);

/** Chooses Vedette in the Start menu, and returns the link that it opens in the browser. */
export async function chooseVedette() {
  const before = openedLinks().length;
  const menu = spawn("wine", ["start", "/unix", SHORTCUT], { env: ENVIRONMENT, stdio: "ignore" });
  await once(menu, "exit");
  return eventually(() => openedLinks()[before]);
}

/** Returns the process id of each of Vedette's Windows programs that is running, by its name. */
export function running() {
  const programs = [];
  for (const id of readdirSync("/proc").filter((name) => /^\d+$/.test(name))) {
    try {
      const line = readFileSync(`/proc/${id}/cmdline`, "utf8");
      programs.push({
        name: line.match(/[a-z-]*vedette[a-z-]*(?=\.exe\0)/)[0],
        id: Number(id),
        line,
      });
    } catch {
      // It is another program, or has just ended.
    }
  }
  return programs;
}

/** Returns the id of the server that the menu started. The tutorial has another. */
export const menuServer = () => running().find(({ line }) => line.includes("\0open\0"))?.id;

export const runningNames = () =>
  running()
    .map(({ name }) => name)
    .sort();
export const allEnded = () => eventually(() => running().length === 0);
