// Drives WebKitGTK, which has Safari's engine, through its WebDriver on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const PATIENCE_MS = 40_000;
const RETRY_MS = 100;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Repeats the attempt until it gives something. */
async function eventually(what, attempt) {
  let cause;
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(RETRY_MS)) {
    const found = await attempt().catch((error) => {
      cause = error;
    });
    if (found) return found;
  }
  throw new Error(`WebKit never had ${what}.`, { cause });
}

/** This runs in the browser. It returns the middle of the element, once nothing covers that. */
function aimAt(selector, name) {
  const named = (one) =>
    (one.getAttribute("aria-label") ?? one.textContent).trim().startsWith(name);
  const element = [...document.querySelectorAll(selector)].filter(named).pop();
  if (
    !element ||
    element.matches("[aria-disabled=true], :disabled") ||
    document.querySelector("[aria-busy=true]")
  )
    return null;
  if (!element.closest("svg")) element.scrollIntoView({ block: "center" });
  const box = element.getBoundingClientRect();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  const isStill = document.getAnimations().length === 0 && window.lastAim === `${x} ${y}`;
  window.lastAim = `${x} ${y}`;
  return isStill &&
    (element.closest(".map-frame") ?? element).contains(document.elementFromPoint(x, y))
    ? { x, y }
    : null;
}

/** One window of WebKit, which is closed after the test. */
export class WebKit {
  #address;

  static async open(test, home) {
    const screen = spawn(
      "Xvfb",
      ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "900x900x24"],
      { stdio: ["ignore", "pipe", "ignore"] },
    );
    const [display] = await once(createInterface(screen.stdout), "line");
    const port = await freePort();
    const driver = spawn("WebKitWebDriver", [`--port=${port}`], {
      env: {
        PATH: process.env.PATH,
        HOME: home,
        DISPLAY: `:${display}`,
        NO_AT_BRIDGE: "1",
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
      stdio: "ignore",
      detached: true,
    });
    test.after(() => {
      // The driver leads a group that has the browser's processes too.
      process.kill(-driver.pid, "SIGKILL");
      screen.kill();
    });
    const browser = new WebKit();
    browser.#address = `http://127.0.0.1:${port}/session`;
    const { sessionId } = await eventually("a session", () =>
      browser.#post("", { capabilities: {} }),
    );
    browser.#address += `/${sessionId}`;
    await browser.#post("/window/rect", { width: 420, height: 760 });
    return browser;
  }

  async #post(path, body) {
    const answer = await fetch(this.#address + path, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    assert.ok(answer.ok, JSON.stringify(value));
    return value;
  }

  goTo(url) {
    return this.#post("/url", { url });
  }

  evaluate(script, ...args) {
    return this.#post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async #tapElement(selector, name) {
    const point = await eventually(`"${name}" to tap`, () => this.evaluate(aimAt, selector, name));
    const actions = [
      { type: "pointerMove", ...point },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#post("/actions", { actions: [{ type: "pointer", id: "finger", actions }] });
  }

  async tap(...names) {
    for (const name of names) await this.#tapElement("button, [role=button], label", name);
  }

  tapCounter(name) {
    return this.#tapElement(".counter", name);
  }

  sees(text) {
    return eventually(`"${text}"`, () =>
      this.evaluate((wanted) => document.body.textContent.includes(wanted), text),
    );
  }
}
