// Keeps a seat's parts current by long polls, and puts the page's requests to the gateway.
import { BLANK_PARTS } from "./blanks";
import type { Answer, GatewayResponse, Part, Parts, Query, Refusal, Route } from "./messages";

/** Holds what the connection has heard so far. Each change makes a new object. */
export interface ConnectionState {
  parts?: Parts;
  /** This lists the parts' etags, and so changes whenever any part does. */
  etags: string;
  /** The reason why the gateway cannot be reached just now. */
  outage?: string;
  /** The reason why the gateway could not make one of the parts, which is therefore blank. */
  failure?: string;
  /** The reason why the gateway has rejected the seat's code. */
  rejection?: string;
}

/** The answer to a request that was not carried out. */
export interface Refused {
  refusal: Refusal;
  /** True if the gateway never answered, so the request may have been carried out after all. */
  isUnanswered?: boolean;
}

/** Makes a request repeat until it is answered, where otherwise it is tried only a few times. */
export interface RetryOptions {
  /** Aborting this signal stops the retries. */
  until: AbortSignal;
  /** The connection calls this after each try that has had no answer. */
  onNoAnswer?: () => void;
}

const OK = 200;
const NO_CONTENT = 204;
const BAD_REQUEST = 400;
const UNAUTHORIZED = 401;
const PAYLOAD_TOO_LARGE = 413;
/** A request that gets one of these statuses would get it again, so it is not repeated. */
const FINAL_STATUSES = [BAD_REQUEST, UNAUTHORIZED, PAYLOAD_TOO_LARGE];

const LONG_POLL_TIMEOUT_MS = 35_000;
const REQUEST_TIMEOUT_MS = 10_000;
const DOWNLOAD_TIMEOUT_MS = 120_000;
const MAX_TRIES = 3;
const RETRY_MS = 700;
const HIDDEN_POLL_MS = 20_000;
export const NO_ANSWER = "The club's server cannot be reached.";

export function isRefused(answer: object): answer is Refused {
  return "refusal" in answer;
}

/** Makes a refusal that comes from the page itself. */
export function refuse(message: string, field?: number): Refused {
  return { refusal: { message, code: "", field, concernsReason: false } };
}

function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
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

function stateFrom(received: Part[]): ConnectionState {
  const contents = received.map(({ name, etag, failure, ...content }) => content);
  return {
    parts: Object.assign({}, BLANK_PARTS, ...contents),
    etags: received.map(({ etag }) => etag).join(" "),
    failure: received.find(({ failure }) => failure)?.failure,
  };
}

/** One seat's link to the gateway. React reads it as an external store. */
export class Connection {
  private state: ConnectionState = { etags: "" };
  private readonly received = new Map<Part["name"], Part>();
  private readonly listeners = new Set<() => void>();
  private currentPoll = new AbortController();

  constructor(readonly code: string) {}

  readonly current = (): ConnectionState => this.state;

  readonly isReachable = (): boolean =>
    !this.state.outage && this.state.parts?.seat.isOnline === true;

  /** The connection polls for as long as it has a listener. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const wake = (): void => {
      this.currentPoll.abort();
      if (!document.hidden) void reloadIfOutdated();
    };
    this.listeners.add(listener);
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    if (this.listeners.size === 1) void this.keepPolling();
    return () => {
      this.listeners.delete(listener);
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
      this.currentPoll.abort();
    };
  };

  /** Sends a request, and repeats it if no answer comes. Every route may safely be asked twice. */
  async ask<R extends Route>(
    route: R,
    query: Query<R>,
    retry?: RetryOptions,
  ): Promise<Answer<R> | Refused> {
    const body = JSON.stringify(query);
    const stop = retry?.until;
    for (let tries = 1; ; tries++) {
      const timeout = REQUEST_TIMEOUT_MS * Math.min(tries, MAX_TRIES);
      const { status, text, json } = await this.post<GatewayResponse>(route, body, timeout, stop);
      if (json?.refusal) return { refusal: json.refusal };
      const answer = json?.[route];
      if (answer) return answer;
      if (FINAL_STATUSES.includes(status)) return refuse(text);
      retry?.onNoAnswer?.();
      const willRetry = retry ? this.listeners.size > 0 : tries < MAX_TRIES;
      if (willRetry) await sleep(RETRY_MS, stop);
      if (!willRetry || stop?.aborted)
        return { ...refuse(`${text || NO_ANSWER} Try again.`), isUnanswered: true };
    }
  }

  /** Fetches the picture with that hash, or returns undefined if it cannot be had just now. */
  async picture(hash: string): Promise<Blob | undefined> {
    try {
      const answer = await fetch("api/picture", {
        method: "POST",
        headers: this.authorization(),
        body: hash,
      });
      const isPicture = answer.headers.get("Content-Type")?.startsWith("image/");
      return isPicture ? await answer.blob() : undefined;
    } catch {
      return undefined;
    }
  }

  /** Polls at once, so that the parts are no older than the last answer. */
  async catchUp(): Promise<void> {
    if (!(await this.poll("poll"))) await this.poll("poll");
  }

  private async keepPolling(): Promise<void> {
    while (this.listeners.size > 0 && !this.state.rejection) {
      this.currentPoll = new AbortController();
      const { signal } = this.currentPoll;
      // A browser has few connections for each site, so a hidden tab holds none open.
      const mayWait = !document.hidden && !this.state.outage;
      await this.poll(mayWait ? "watch" : "poll", signal);
      if (this.state.outage) await sleep(RETRY_MS, signal);
      else if (document.hidden) await sleep(HIDDEN_POLL_MS, signal);
    }
  }

  /**
   * Returns false if another poll changed the parts first, so that this one's answer was dropped.
   */
  private async poll(route: "watch" | "poll", stop?: AbortSignal): Promise<boolean> {
    const { etags } = this.state;
    const timeout = route === "watch" ? LONG_POLL_TIMEOUT_MS : REQUEST_TIMEOUT_MS;
    const { status, text, json } = await this.post<Part[]>(route, etags, timeout, stop);
    if (this.state.etags !== etags) return false;
    const { outage } = this.state;
    if (json) {
      for (const part of json) this.received.set(part.name, part);
      this.setState(stateFrom([...this.received.values()]));
    } else if (status === NO_CONTENT) {
      if (outage) this.setState({ ...this.state, outage: undefined });
    } else if (status !== UNAUTHORIZED && !stop?.aborted) {
      this.setState({ ...this.state, outage: text || NO_ANSWER });
    }
    if (outage && !this.state.outage) void reloadIfOutdated();
    return true;
  }

  /** Returns a status of 0 if the gateway did not answer, and JSON only with a status of 200. */
  private async post<Json>(
    route: string,
    body: string,
    timeout: number,
    stop?: AbortSignal,
  ): Promise<{ status: number; text: string; json?: Json }> {
    const request = new AbortController();
    const abort = (): void => request.abort();
    stop?.addEventListener("abort", abort);
    let timer = setTimeout(abort, timeout);
    try {
      const answer = await fetch(`api/${route}`, {
        method: "POST",
        headers: this.authorization(),
        body,
        signal: request.signal,
      });
      // An HTML page comes from a proxy or a hotspot, and never from the gateway.
      if (answer.headers.get("Content-Type")?.includes("html")) return { status: 0, text: "" };
      clearTimeout(timer);
      timer = setTimeout(abort, DOWNLOAD_TIMEOUT_MS);
      const { status } = answer;
      const text = await answer.text();
      if (status === UNAUTHORIZED) this.setState({ etags: "", rejection: text || NO_ANSWER });
      return status === OK ? { status, text: "", json: JSON.parse(text) } : { status, text };
    } catch {
      return { status: 0, text: "" };
    } finally {
      stop?.removeEventListener("abort", abort);
      clearTimeout(timer);
    }
  }

  private authorization(): HeadersInit {
    return { Authorization: `Bearer ${this.code}` };
  }

  private setState(state: ConnectionState): void {
    if (this.state.rejection) return;
    this.state = state;
    for (const listener of this.listeners) listener();
  }
}
