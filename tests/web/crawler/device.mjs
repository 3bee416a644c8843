// Works one phone through the probe. Each method that acts leaves the next screen in `screen`.
import { chromium } from "playwright-core";
import { hasTakenCode, PROBE } from "./page.mjs";
import { installProbe } from "./probe.mjs";
import { TAG_PATTERN } from "./secrets.mjs";

const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
/** On the page's clock, a user takes this long over each action. */
const ACTION_MS = 400;
const HOLD_MS = 1200;
/** This is long enough for the page to try again after an outage. */
const RECOVERY_MS = 5000;
/** Only a page that is stuck takes this long in real time. */
const STUCK_MS = 90_000;

export function launchBrowser() {
  return chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: [
      // No name is resolved, so nothing leaves this machine.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      // This gives each element its role and accessible name, as a screen reader gets them.
      "--enable-blink-features=ComputedAccessibilityInfo",
      // Otherwise each phone costs a second of work on a toolbar that nobody sees.
      "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,WebUIReloadButton",
    ],
  });
}

export class Device {
  screen;
  /** This lists what has gone wrong in the page's scripts since this was last emptied. */
  errors = [];
  #page;

  static async open(browser, colorScheme) {
    const context = await browser.newContext({
      ...PHONE,
      colorScheme,
      reducedMotion: "reduce",
      acceptDownloads: false,
    });
    context.setDefaultTimeout(STUCK_MS);
    await context.addInitScript(installProbe, { ...PROBE, tagPattern: TAG_PATTERN });
    const page = await context.newPage();
    // Without this, each name takes a hundred times as long.
    await (await context.newCDPSession(page)).send("Accessibility.enable");
    return new Device(page);
  }

  constructor(page) {
    this.#page = page;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => {
      // The probe reports failed requests, and knows which are expected.
      const isRequest = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isRequest) this.errors.push(message.text());
    });
  }

  async #call(method, ...values) {
    let timer;
    const stuck = new Promise((_, reject) => {
      timer = setTimeout(() => reject(new Error("The page never comes to rest.")), STUCK_MS);
    });
    // JSON is several times quicker than Playwright's own encoding.
    const call = `probe.${method}(...${JSON.stringify(values)})`;
    const script = `(async () => JSON.stringify((await ${call}) ?? null))()`;
    const reply = await Promise.race([this.#page.evaluate(script), stuck]).finally(() =>
      clearTimeout(timer),
    );
    return JSON.parse(reply);
  }

  /** `action` is a method of the probe, with its arguments, which is called first. */
  async #settle(milliseconds = ACTION_MS, ...action) {
    this.screen = await this.#call("settle", milliseconds, ...action);
  }

  async load(link) {
    await this.#page.goto(link, { waitUntil: "commit" });
    await this.#page.waitForURL(hasTakenCode);
    await this.#settle();
  }

  async reload() {
    await this.#page.reload();
    await this.#settle();
  }

  async back() {
    await this.#page.evaluate("navigation.back().finished.then(() => {})");
    await this.#settle();
  }

  async catchUp() {
    await this.#settle(ACTION_MS, "catchUp");
  }

  async setNetwork(network) {
    await this.#settle(network === "fast" ? RECOVERY_MS : 0, "setNetwork", network);
  }

  /** Lets a held step go. */
  async wait() {
    await this.#settle(HOLD_MS);
  }

  async deliver(index) {
    await this.#settle(0, "deliver", index);
  }

  /** Returns where to tap the control, or null if it is covered. `fractions` are of its size. */
  async aim({ index, point }, ...fractions) {
    return point && fractions.length === 0 ? point : this.#call("aim", index, ...fractions);
  }

  /** The map follows the pointer itself. Elsewhere a click is enough, and costs far less. */
  async tap({ isOnMap }, point) {
    if (!isOnMap) return this.#settle(ACTION_MS, "click", point);
    await this.#page.mouse.click(point.x, point.y);
    await this.#settle();
  }

  async enter({ index, type }, value) {
    const element = await this.#page.evaluateHandle(`probe.element(${index})`);
    if (type === "file") await element.setInputFiles(value);
    else if (type === "select") await element.selectOption(value, { force: true });
    else await element.fill(value, { force: true });
    await this.#settle();
  }

  async pressEscape() {
    await this.#page.keyboard.press("Escape");
    await this.#settle();
  }

  close() {
    return this.#page.context().close();
  }
}
