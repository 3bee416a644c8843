// Checks the page's polling and retries, against a stand-in for the network and the clock.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importPageModule } from "./page_module.mjs";

const { Connection } = await importPageModule("gateway/connection.ts");

const RETRY_MS = 700;
const SEAT = { name: "SEAT", etag: "s1", seat: { campaign: "Drill", isOnline: true } };
const LOG = { name: "LOG", etag: "l1", log: { entries: [{ number: 1 }] } };

const settle = () => new Promise(setImmediate);

/** Gives a connection a page's globals. Each request waits in `pending` until it is answered. */
class Harness {
  pending = [];
  version = "1";
  reloads = 0;
  connection = new Connection("CODE");
  #timers = new Map();
  #now = 0;

  constructor(t) {
    globalThis.document = Object.assign(new EventTarget(), { body: { dataset: { version: "1" } } });
    globalThis.location = { reload: () => this.reloads++ };
    globalThis.addEventListener = globalThis.removeEventListener = () => {};
    t.mock.method(globalThis, "fetch", (path, options) => this.#fetch(path, options));
    t.mock.method(globalThis, "clearTimeout", (timer) => this.#timers.delete(timer));
    t.mock.method(globalThis, "setTimeout", (callback, delay) => {
      const timer = { callback };
      this.#timers.set(timer, this.#now + delay);
      return timer;
    });
  }

  #fetch(path, options) {
    if (path === "version") return Promise.resolve({ ok: true, text: async () => this.version });
    return new Promise((resolve, reject) => {
      const request = { path, ...options, resolve };
      this.pending.push(request);
      options.signal.addEventListener("abort", () => {
        this.pending = this.pending.filter((other) => other !== request);
        reject(new Error("Aborted"));
      });
    });
  }

  get state() {
    return this.connection.current();
  }

  get paths() {
    return this.pending.map(({ path }) => path);
  }

  /** Answers the oldest request to that route, and returns the request. */
  async answer(route, status, body = "", type = "text/plain") {
    const index = this.paths.indexOf(`api/${route}`);
    assert.notEqual(index, -1, `Nothing has asked for ${route}.`);
    const [request] = this.pending.splice(index, 1);
    const text = typeof body === "string" ? body : JSON.stringify(body);
    request.resolve({ status, headers: new Map([["Content-Type", type]]), text: async () => text });
    await settle();
    return request;
  }

  async wait(milliseconds) {
    this.#now += milliseconds;
    for (const [timer, due] of [...this.#timers])
      if (due <= this.#now && this.#timers.delete(timer)) timer.callback();
    await settle();
  }

  async startPolling() {
    this.stopPolling = this.connection.subscribe(() => {});
    await this.answer("watch", 200, [SEAT, LOG]);
    return this;
  }
}

test("each poll names the parts that are held, and a new part replaces only its own", async (t) => {
  const page = await new Harness(t).startPolling();
  const { seat } = page.state.parts;
  const request = await page.answer("watch", 200, [{ ...LOG, etag: "l2", log: { entries: [] } }]);
  assert.deepEqual([request.body, request.headers], ["s1 l1", { Authorization: "Bearer CODE" }]);
  assert.equal(page.state.parts.seat, seat);
  assert.deepEqual([page.state.parts.log, page.pending[0].body], [{ entries: [] }, "s1 l2"]);
  page.stopPolling();
  await settle();
  assert.deepEqual(page.paths, []);
});

test("a part that has failed is blank until it is made again", async (t) => {
  const page = await new Harness(t).startPolling();
  await page.answer("watch", 200, [{ name: "LOG", etag: "l2", failure: "A bug" }]);
  assert.deepEqual([page.state.failure, page.state.parts.log], ["A bug", { entries: [] }]);
  await page.answer("watch", 200, [LOG]);
  assert.deepEqual([page.state.failure, page.state.parts.log], [undefined, LOG.log]);
});

test("a poll that was overtaken does not bring back older parts", async (t) => {
  const page = await new Harness(t).startPolling();
  const caughtUp = page.connection.catchUp();
  await page.answer("poll", 200, [{ ...LOG, etag: "l3" }]);
  await caughtUp;
  await page.answer("watch", 200, [{ ...LOG, etag: "l2" }]);
  assert.equal(page.state.etags, "s1 l3");
});

test("a hotspot's page is an outage, and a gateway that comes back newer reloads the page", async (t) => {
  const page = await new Harness(t).startPolling();
  await page.answer("watch", 200, "<p>Sign in</p>", "text/html");
  assert.equal(page.state.outage, "The club's server cannot be reached.");
  assert.deepEqual([page.connection.isReachable(), page.state.parts.log], [false, LOG.log]);
  page.version = "2";
  await page.wait(RETRY_MS);
  await page.answer("poll", 204);
  assert.deepEqual([page.connection.isReachable(), page.reloads], [true, 1]);
  assert.deepEqual(page.paths, ["api/watch"]);
});

test("a rejected code drops the parts and ends the polling", async (t) => {
  const page = await new Harness(t).startPolling();
  await page.answer("watch", 401, "Revoked.");
  await page.wait(RETRY_MS);
  assert.deepEqual([page.state, page.paths], [{ etags: "", rejection: "Revoked." }, []]);
});

test("a hidden tab holds no request open", async (t) => {
  const page = await new Harness(t).startPolling();
  const setHidden = async (hidden) => {
    Object.assign(document, { hidden }).dispatchEvent(new Event("visibilitychange"));
    await settle();
  };
  await setHidden(true);
  await page.answer("poll", 204);
  assert.deepEqual(page.paths, []);
  await setHidden(false);
  assert.deepEqual(page.paths, ["api/watch"]);
});

test("a request gives its route's answer or a refusal, and neither is repeated", async (t) => {
  const page = new Harness(t);
  const refusal = { message: "No.", field: 1 };
  const answers = [1, 2, 3].map(() => page.connection.ask("qr", { link: "a" }));
  assert.equal((await page.answer("qr", 200, { qr: { markup: "x" } })).body, '{"link":"a"}');
  await page.answer("qr", 200, { refusal });
  await page.answer("qr", 413, "Too large.");
  const [answered, refused, tooLarge] = await Promise.all(answers);
  assert.deepEqual([answered, refused], [{ markup: "x" }, { refusal }]);
  assert.deepEqual([tooLarge.refusal.message, tooLarge.isUnanswered], ["Too large.", undefined]);
});

test("a request that gets no answer is tried three times", async (t) => {
  const page = new Harness(t);
  const answer = page.connection.ask("qr", {});
  await page.wait(10_000);
  assert.deepEqual(page.paths, []);
  for (let tries = 2; tries <= 3; tries++) {
    await page.wait(RETRY_MS);
    await page.answer("qr", 503, "The server is away.");
  }
  const { refusal, isUnanswered } = await answer;
  assert.deepEqual([refusal.message, isUnanswered], ["The server is away. Try again.", true]);
});

test("an order is sent again unchanged until the user stops it", async (t) => {
  const page = await new Harness(t).startPolling();
  const stop = new AbortController();
  const onNoAnswer = t.mock.fn();
  const answer = page.connection.ask(
    "send",
    { requestHex: "ab" },
    { until: stop.signal, onNoAnswer },
  );
  for (let tries = 1; tries <= 5; tries++) {
    assert.equal((await page.answer("send", 503)).body, '{"requestHex":"ab"}');
    assert.equal(onNoAnswer.mock.callCount(), tries);
    await page.wait(RETRY_MS);
  }
  stop.abort();
  assert.equal((await answer).isUnanswered, true);
  await page.wait(RETRY_MS);
  assert.deepEqual(page.paths, ["api/watch"]);
});
