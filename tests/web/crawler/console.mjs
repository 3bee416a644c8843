import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { createInterface } from "node:readline";

/** A console that stays open, since a process for each command would be slow. */
export class Console {
  #child;
  #replies;

  constructor(club, code, program = "vedette-umpire") {
    const words = ["join", code, "--server", club.address, "--json", "--no-remember"];
    this.#child = spawn(resolve(process.env.VEDETTE_BIN, program), words, {
      env: club.environment,
      stdio: ["pipe", "pipe", "ignore"],
    });
    // A console whose code has been revoked ends, and `ask` reports that.
    this.#child.stdin.on("error", () => {});
    this.#replies = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
  }

  /** Returns the reply, or undefined if the console has ended. */
  async ask(line) {
    this.#child.stdin.write(`${line}\n`);
    const { value } = await this.#replies.next();
    return value && JSON.parse(value);
  }

  close() {
    this.#child.kill("SIGKILL");
  }
}

export function quoted(name) {
  return `"${name.replace(/["\\]/g, "\\$&")}"`;
}
