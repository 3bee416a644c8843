// Records what a crawl has done and covered, and words the message for a fault.
import { createHash } from "node:crypto";

const ACTIONS_SHOWN = 14;

export class Report {
  /** Where the crawl is, such as "umpire, paused". */
  where = "";
  counts = new Map();
  #actions = [];
  #faults = new Map();
  #repeat;
  #keepsGoing;

  constructor(repeat, keepsGoing) {
    this.#repeat = repeat;
    this.#keepsGoing = keepsGoing;
  }

  log(action) {
    this.#actions.push(action);
  }

  /** Counts the event for the whole crawl, and for where the crawl is. */
  count(what) {
    for (const key of [what, `${what}: ${this.where}`])
      this.counts.set(key, (this.counts.get(key) ?? 0) + 1);
  }

  /** Two crawls that took the same actions have the same digest. */
  get digest() {
    return createHash("sha256").update(this.#actions.join("\n")).digest("hex").slice(0, 8);
  }

  summary() {
    const totals = [...this.counts].filter(([what]) => !what.includes(":"));
    return [
      `${this.#actions.length} screens with digest ${this.digest}`,
      ...totals.map(([what, count]) => `${count} ${what}`),
    ].join(", ");
  }

  /** Ends the crawl, unless it is to list every fault. */
  fault(message) {
    if (!this.#keepsGoing) throw new Error(message);
    const kind = message.replace(/\d+/g, "#");
    if (!this.#faults.has(kind)) this.#faults.set(kind, this.#describe(message));
  }

  #describe(message) {
    const actions = this.#actions.slice(-ACTIONS_SHOWN).map((action) => `  ${action}`);
    return [`${message} (${this.where}, action ${this.#actions.length})`, ...actions].join("\n");
  }

  /** Runs the crawl, and throws one error with all its faults and the way to repeat them. */
  async watch(crawl) {
    const cause = await crawl().catch((error) => error);
    const faults = [...this.#faults.values(), ...(cause ? [this.#describe(cause.message)] : [])];
    if (faults.length > 0)
      throw new Error([...faults, `To repeat it: ${this.#repeat}`].join("\n\n"), { cause });
  }
}
