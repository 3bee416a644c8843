// Runs a real server and gateway on loopback, and phones in headless Chromium.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const SCREENS = {
  phone: { width: 390, height: 664 },
  landscape: { width: 844, height: 390 },
  tablet: { width: 820, height: 1100 },
  desktop: { width: 1440, height: 860 },
};
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** A data folder with its server, its seats' codes and the devices that use it. */
export class Club {
  home = mkdtempSync(join(tmpdir(), "vedette-web-"));
  environment = { PATH: process.env.PATH, HOME: this.home };
  codes = {};
  address = "127.0.0.1:0";
  web = "127.0.0.1:0";
  hostPort = "0";
  folder = join(this.home, ".local/share/vedette");
  /** This holds all that any server has printed. */
  output = "";
  faults = [];
  #children = [];
  #browser;

  /** The club is cleared away after the test, which fails if any page had an error. */
  constructor(test) {
    test?.after(async () => {
      await this.close();
      assert.deepEqual(this.faults, []);
      // A gateway that has crashed is started again, and could go unnoticed.
      assert.doesNotMatch(this.output, /Sanitizer|runtime error|Assertion|terminate called/);
    });
  }

  write(name, content) {
    writeFileSync(join(this.home, name), content);
    return join(this.home, name);
  }

  run(program, words, input = "") {
    return execFileSync(join(process.env.VEDETTE_BIN, program), words, {
      env: this.environment,
      input,
      encoding: "utf8",
      stdio: "pipe",
      maxBuffer: 2 ** 26,
    });
  }

  /** Starts a program, and returns the process and its lines up to the first that matches. */
  async start(program, words, last) {
    const child = spawn(resolve(process.env.VEDETTE_BIN, program), words, {
      env: this.environment,
    });
    this.#children.push({ child, closed: once(child, "close") });
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (text) => {
        this.output += text;
      });
    }
    const lines = [];
    for await (const line of createInterface(child.stdout)) {
      lines.push(line);
      if (last.test(line)) break;
    }
    assert.match(lines.at(-1) ?? "", last, this.output);
    child.stdout.resume();
    return { child, lines };
  }

  found(scenario, chance, ...more) {
    const script = chance ? ["--chance", this.write("chance.toml", chance)] : [];
    this.codes = JSON.parse(
      this.run("vedette-server", ["new", scenario, "--json", ...script, ...more]),
    ).codes;
    return this;
  }

  /** Makes the files for --web-cert and --web-key. */
  makeCertificate(name) {
    const [certificate, key] = [`${name}.crt`, `${name}.key`].map((file) => join(this.home, file));
    const words = "req -x509 -newkey rsa:2048 -nodes -subj /CN=club".split(" ");
    execFileSync("openssl", [...words, "-keyout", key, "-out", certificate], { stdio: "ignore" });
    return { certificate, key };
  }

  /** Starts the server, always on the ports that it got the first time. */
  async serve(...more) {
    const words = ["serve", "--listen", this.address, "--web", this.web, ...more];
    const { child, lines } = await this.start(
      "vedette-server",
      words,
      /^(Serving|There is no campaign)/,
    );
    const after = (start) => lines.find((line) => line.startsWith(start)).slice(start.length);
    this.server = child;
    this.address = after("listening on ");
    this.web = after("web on ");
    this.link = after("Players open ").split(" ")[0];
    return lines;
  }

  async stopServer(signal = "SIGTERM") {
    this.server.kill(signal);
    await once(this.server, "close");
  }

  killServer() {
    return this.stopServer("SIGKILL");
  }

  get gatewayId() {
    const { pid } = this.server;
    return Number(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim());
  }

  /** Types commands at a seat's console, and returns the replies. All must be accepted. */
  type(seat, ...commands) {
    const program = seat === "umpire" ? "vedette-umpire" : "vedette";
    const words = ["join", this.codes[seat], "--server", this.address, "--json", "--no-remember"];
    const replies = this.run(program, words, `${commands.join("\n")}\n`)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const reply of replies) assert.ok(reply.ok, JSON.stringify(reply.error));
    return replies;
  }

  /** Returns a new device, which has opened nothing. */
  async device(options = PHONE) {
    // No name is resolved, so nothing leaves this machine.
    this.#browser ??= await chromium.launch({
      executablePath: "/usr/bin/chromium",
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    });
    const context = await this.#browser.newContext({
      ...options,
      ignoreHTTPSErrors: true,
      reducedMotion: "reduce",
    });
    context.setDefaultTimeout(20_000);
    context.on("weberror", (error) => this.faults.push(String(error.error())));
    context.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) this.faults.push(message.text());
    });
    return new Phone(await context.newPage());
  }

  async phone(seat, options) {
    const phone = await this.device(options);
    await phone.page.goto(`${this.link}#${this.codes[seat]}`);
    await phone.page.locator("nav").waitFor();
    return phone;
  }

  async close() {
    await this.#browser?.close();
    for (const { child, closed } of this.#children) {
      child.kill("SIGKILL");
      await closed;
    }
    rmSync(this.home, { recursive: true, force: true });
  }
}

/** Works one browser page by touch, as a player would. */
export class Phone {
  constructor(page) {
    this.page = page;
  }

  /** Returns the dialog on top, or else the page. */
  async front() {
    const dialogs = this.page.getByRole("dialog");
    return (await dialogs.count()) > 0 ? dialogs.last() : this.page;
  }

  /** Taps each button in turn, by the start of its name, and waits for what it sent. */
  async tap(...names) {
    for (const name of names) {
      const start =
        typeof name === "string" ? new RegExp(`^${name.replace(/[()+.?]/g, "\\$&")}`) : name;
      await this.touch(() => this.page.getByRole("button", { name: start }).last().tap());
    }
  }

  /** A touch becomes a click a moment later, and that may send something. */
  async touch(tap) {
    await this.page.evaluate(() => {
      window.clicked = new Promise((resolve) =>
        addEventListener("click", () => setTimeout(resolve), { once: true, capture: true }),
      );
    });
    await tap();
    await this.page.evaluate(
      "Promise.race([clicked, new Promise((resolve) => setTimeout(resolve, 5000))])",
    );
    await this.page.locator("main[aria-busy=true]").waitFor({ state: "detached" });
    // Each open dialog has an entry in the history, which takes a moment to follow.
    await this.page.waitForFunction(
      () =>
        (history.state?.layers ?? 0) <=
        (document.querySelector("main")?.dataset.layers ?? Infinity),
    );
  }

  async tick(name) {
    const box = (await this.front()).getByLabel(name, { exact: true }).first();
    await this.touch(() => box.tap());
  }

  async fill(label, text) {
    await (await this.front()).getByLabel(label).fill(text);
  }

  /** Taps the button that sends the form on top. */
  async submit() {
    const button = (await this.front()).locator("button[type=submit]");
    await this.touch(() => button.tap());
  }

  async choose(label, option) {
    await (await this.front()).getByLabel(label, { exact: true }).selectOption({ label: option });
  }

  counter(name) {
    return this.page.locator(`.counter[data-id$=" ${name}"]`);
  }

  /** Taps the map itself, on the counter that has that name. */
  async tapCounter(name) {
    const box = await this.counter(name).boundingBox();
    await this.touch(() =>
      this.page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2),
    );
  }

  async sees(text) {
    await this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Keeps the requests for that route from the gateway, until `release` is called. */
  async hold(route) {
    let [release, arrive] = [];
    const released = new Promise((resolve) => {
      release = resolve;
    });
    const arrived = new Promise((resolve) => {
      arrive = resolve;
    });
    await this.page.route(`**/api/${route}`, async (request) => {
      arrive();
      await released;
      await request.continue().catch(() => {});
    });
    return { arrived, release };
  }

  async hasSeat(role) {
    await this.page.locator(".role", { hasText: role }).waitFor({ state: "attached" });
  }

  async text() {
    return this.page.locator("body").innerText();
  }

  /** Saves this screen at each size, if VEDETTE_PICTURES names a folder. */
  async photograph(name) {
    const folder = process.env.VEDETTE_PICTURES;
    const original = this.page.viewportSize();
    for (const size of folder ? Object.values(SCREENS) : []) {
      await this.page.setViewportSize(size);
      await this.page.waitForTimeout(350);
      await this.page.screenshot({ path: join(folder, `${size.width}-${name}.png`) });
    }
    await this.page.setViewportSize(original);
    await this.page.waitForTimeout(folder ? 250 : 0);
  }

  /**
   * Asserts that Axe finds nothing serious in either theme, and that nothing sticks out sideways.
   */
  async isSound(name) {
    await this.photograph(name);
    await this.page.evaluate(axe.source);
    // The dark theme changes only colours.
    for (const [colorScheme, options] of [
      ["dark", { runOnly: ["color-contrast"] }],
      ["light", {}],
    ]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate(`axe.run(${JSON.stringify(options)})`);
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${name}, ${colorScheme}, ${id}: ${nodes[0].html}`),
        [],
      );
    }
    const wide = await this.page.$$eval("html, .panel, .bar", (all) =>
      all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.className),
    );
    assert.deepEqual(wide, [], name);
  }
}
