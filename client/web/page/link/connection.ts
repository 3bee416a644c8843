// Keeps a seat's parts current by long polls, and asks the gateway things until it answers.
import type { Parts, Refused, Routes } from "../parts";
import { BLANK_PARTS } from "./blanks";

export interface Situation {
  parts?: Parts;
  /** They name the parts, and so change whenever any does. */
  marks: string;
  /** Why the gateway cannot be heard just now. */
  trouble?: string;
  /** Why the gateway could not make one of the parts, which is therefore blank. */
  failure?: string;
  /** Why this code is no good. */
  dismissal?: string;
}

/** Any part may come as the reason why it could not be made. */
type Received = Record<string, { failure?: string } | null>;

export interface Persistence {
  /** The question is put again and again, until it is answered or this is aborted. */
  until: AbortSignal;
  /** Called after each try that has had no answer. */
  onSilence?: () => void;
}

const OK = 200;
const NOT_YET = 204;
const BAD_CODE = 401;
const HOPELESS = [400, 413];
const PATIENCE_MS = 35_000;
const ASKING_PATIENCE_MS = 10_000;
const DOWNLOAD_MS = 120_000;
const TRIES = 3;
const RETRY_MS = 700;
const HIDDEN_MS = 20_000;
const NO_ANSWER = "The club's server cannot be reached.";

function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    if (signal?.aborted) resolve();
    setTimeout(resolve, milliseconds);
    signal?.addEventListener("abort", () => resolve());
  });
}

async function reloadIfOutdated(): Promise<void> {
  const version = await fetch("version").then(
    (answer) => (answer.ok ? answer.text() : ""),
    () => "",
  );
  if (version && version !== document.body.dataset.version) location.reload();
}

function withBlanks(received: Received): Pick<Situation, "parts" | "failure"> {
  const made = Object.entries(received).filter(([, part]) => !part?.failure);
  return {
    parts: { ...BLANK_PARTS, ...Object.fromEntries(made) },
    failure: Object.values(received).find((part) => part?.failure)?.failure,
  };
}

export class Connection {
  private situation: Situation = { marks: "" };
  private received: Received = {};
  private readonly listeners = new Set<() => void>();
  private watching = new AbortController();

  constructor(readonly code: string) {}

  readonly current = (): Situation => this.situation;

  readonly isReachable = (): boolean =>
    !this.situation.trouble && this.situation.parts?.seat.isOnline === true;

  /** It watches for as long as anybody is listening. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const wake = (): void => {
      this.watching.abort();
      if (!document.hidden) void reloadIfOutdated();
    };
    this.listeners.add(listener);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    if (this.listeners.size === 1) void this.watch();
    return () => {
      this.listeners.delete(listener);
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      this.watching.abort();
    };
  };

  /** Every route may safely be asked twice. */
  async ask<R extends keyof Routes>(
    route: R,
    query: Routes[R]["query"],
    persistence?: Persistence,
  ): Promise<Routes[R]["answer"] | Refused> {
    const body = typeof query === "string" ? query : JSON.stringify(query);
    const stop = persistence?.until;
    for (let tried = 1; ; tried++) {
      const patience = ASKING_PATIENCE_MS * Math.min(tried, TRIES);
      const { status, text, json } = await this.post(route, body, patience, stop);
      if (status === OK) return json as Routes[R]["answer"];
      if (status === BAD_CODE || HOPELESS.includes(status)) return { refusal: text };
      persistence?.onSilence?.();
      const goesOn = persistence ? this.listeners.size > 0 : tried < TRIES;
      if (goesOn) await pause(RETRY_MS, stop);
      if (!goesOn || stop?.aborted)
        return { refusal: `${text || NO_ANSWER} Try again.`, isUnanswered: true };
    }
  }

  /** The map's picture, or nothing if it cannot be had just now. */
  async picture(): Promise<Blob | undefined> {
    try {
      const answer = await fetch("api/picture", { method: "POST", headers: this.proof() });
      const isPicture = answer.headers.get("Content-Type")?.startsWith("image/");
      return isPicture ? await answer.blob() : undefined;
    } catch {
      return undefined;
    }
  }

  /** Once this is done, the parts are no older than the last answer. */
  async catchUp(): Promise<void> {
    if (!(await this.pull("glance"))) await this.pull("glance");
  }

  private async watch(): Promise<void> {
    while (this.listeners.size > 0 && !this.situation.dismissal) {
      const watching = new AbortController();
      this.watching = watching;
      // A browser has few connections for each site, so a hidden tab holds none.
      const holds = !document.hidden && !this.situation.trouble;
      await this.pull(holds ? "watch" : "glance", watching.signal);
      if (this.situation.trouble) await pause(RETRY_MS, watching.signal);
      else if (document.hidden) await pause(HIDDEN_MS, watching.signal);
    }
  }

  /** False if another pull got there first, and so this one's news was dropped. */
  private async pull(route: "watch" | "glance", stop?: AbortSignal): Promise<boolean> {
    const { marks } = this.situation;
    const { status, text, json } = await this.post(
      route,
      marks,
      route === "watch" ? PATIENCE_MS : ASKING_PATIENCE_MS,
      stop,
    );
    if (this.situation.marks !== marks) return false;
    const { trouble } = this.situation;
    if (status === OK) {
      const news = json as { marks: string; parts: Received };
      this.received = { ...this.received, ...news.parts };
      this.become({ marks: news.marks, ...withBlanks(this.received) });
    } else if (status === NOT_YET) {
      if (trouble) this.become({ ...this.situation, trouble: undefined });
    } else if (status !== BAD_CODE && !stop?.aborted) {
      this.become({ ...this.situation, trouble: text || NO_ANSWER });
    }
    if (trouble && !this.situation.trouble) void reloadIfOutdated();
    return true;
  }

  /** The status is 0 if there was no answer. */
  private async post(
    route: string,
    body: string,
    patience: number,
    stop?: AbortSignal,
  ): Promise<{ status: number; text: string; json?: unknown }> {
    const stopper = new AbortController();
    stop?.addEventListener("abort", () => stopper.abort());
    let timer = setTimeout(() => stopper.abort(), patience);
    try {
      const answer = await fetch(`api/${route}`, {
        method: "POST",
        headers: this.proof(),
        body,
        signal: stopper.signal,
      });
      // A page comes from a proxy or a hotspot, and not from the gateway.
      if (answer.headers.get("Content-Type")?.includes("html")) return { status: 0, text: "" };
      clearTimeout(timer);
      timer = setTimeout(() => stopper.abort(), DOWNLOAD_MS);
      const text = await answer.text();
      if (answer.status === BAD_CODE) this.become({ marks: "", dismissal: text || NO_ANSWER });
      return { status: answer.status, text, json: answer.status === OK && JSON.parse(text) };
    } catch {
      return { status: 0, text: "" };
    } finally {
      clearTimeout(timer);
    }
  }

  private proof(): HeadersInit {
    return { Authorization: `Bearer ${this.code}` };
  }

  private become(situation: Situation): void {
    if (this.situation.dismissal) return;
    this.situation = situation;
    for (const listener of this.listeners) listener();
  }
}
