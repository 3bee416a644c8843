// Drives the host's page in a browser with a mouse, and calls its routes directly.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Phone } from "./club.mjs";

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const MAPS = fileURLToPath(new URL("../maps/", import.meta.url));
/** The tests draw over plain.png, which has this size. */
const PICTURE = { width: 160, height: 100 };

/** Safari 15 or Chrome 90 lacks each of these features, and the manual promises both. */
function removeNewerFeatures() {
  delete window.structuredClone;
  delete window.reportError;
  delete window.requestIdleCallback;
  delete window.BroadcastChannel;
  delete AbortSignal.timeout;
  delete Crypto.prototype.randomUUID;
  delete Navigator.prototype.locks;
  delete HTMLDialogElement.prototype.showModal;
  delete HTMLFormElement.prototype.requestSubmit;
}

/** Returns the link to the host's page, which the server does not print to a pipe. */
export function adminLinkOf(club) {
  return club.run("vedette-server", ["host-page"]).trim();
}

/** Starts a server with the host's page, and returns the page's link. */
export async function serveAdmin(club) {
  await club.serve("--host-port", "0");
  return adminLinkOf(club);
}

/** Runs what the menu runs, on the host's port that it had before. It may have a problem. */
export async function startFromMenu(club, ...flags) {
  const words = ["open", "--no-browser", "--listen", club.address, "--host-port", club.hostPort];
  const { child, lines } = await club.start("vedette-server", [...words, ...flags], /host's page/);
  club.server = child;
  club.address = lines.join("\n").match(/^listening on (.*)/m)?.[1] ?? club.address;
  club.hostPort = new URL(adminLinkOf(club)).port;
  return lines;
}

/** Posts a message to one of the routes in proto/admin/routes.proto, and returns the response. */
export function postToAdmin(link, route, message) {
  const { origin, hash } = new URL(link);
  return fetch(`${origin}/api/${route}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${hash.slice(1)}` },
    body: JSON.stringify(message),
  });
}

/** Returns a route's result, and fails the test if the request is refused. */
export async function callAdmin(link, route, message) {
  const response = await (await postToAdmin(link, route, message)).json();
  assert.deepEqual(response.refusal, undefined);
  return response[route];
}

/** One browser tab that has the host's page open. */
export class HostPage {
  static async open(club, ...flags) {
    return HostPage.#attach(club, await club.serve("--host-port", "0", ...flags));
  }

  /** Starts Vedette as the menu does, and opens its page. */
  static async openFromMenu(club, ...flags) {
    return HostPage.#attach(club, await startFromMenu(club, ...flags));
  }

  static async #attach(club, lines) {
    const host = new HostPage();
    host.lines = lines;
    host.link = adminLinkOf(club);
    host.device = await club.device(LAPTOP);
    host.page = host.device.page;
    await host.page.context().addInitScript(removeNewerFeatures);
    // A test that does not listen for a question agrees to it.
    host.page.on("dialog", (dialog) => host.page.listenerCount("dialog") > 1 || dialog.accept());
    await host.page.goto(host.link);
    return host;
  }

  async openAnotherTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.link);
    return Object.assign(new HostPage(), { link: this.link, page, device: new Phone(page) });
  }

  async press(...names) {
    for (const name of names) await this.page.getByRole("button", { name }).first().click();
  }

  /** Returns the box that has this heading, such as a campaign's name. */
  box(name) {
    return this.page.getByRole("region", { name, exact: true });
  }

  /** Returns the table's row that starts with this name, such as a seat's. */
  row(name) {
    return this.page.getByRole("row", { name: new RegExp(`^${name}`) });
  }

  async pressIn(part, name) {
    await part.getByRole("button", { name }).first().click();
  }

  /** Presses the button, and waits for its dialog to close. */
  async confirm(name) {
    await this.pressIn(this.page.getByRole("dialog"), name);
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  /** Saves a box of settings, and waits until that is done. */
  async save(title, button = "Save") {
    await this.pressIn(this.box(title), button);
    await this.box(title).getByText("Saved.").waitFor();
  }

  async type(label, text) {
    await this.page.getByLabel(label).first().fill(text);
    await this.page.keyboard.press("Tab");
  }

  /** Returns where a pixel of the picture is on the screen. */
  async screenPoint([x, y]) {
    const box = await this.page.locator(".map-background").boundingBox();
    return [box.x + (x * box.width) / PICTURE.width, box.y + (y * box.height) / PICTURE.height];
  }

  async click(point) {
    await this.page.mouse.click(...(await this.screenPoint(point)));
  }

  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.screenPoint(first)));
    await this.page.mouse.down();
    for (const point of rest)
      await this.page.mouse.move(...(await this.screenPoint(point)), { steps: 6 });
    await this.page.mouse.up();
  }

  /** Clicks the map, and types a name for the place or town that the click adds. */
  async addNamed(point, name) {
    await this.click(point);
    await this.page.locator("input:focus").waitFor();
    await this.page.keyboard.type(`${name}\n`);
  }

  async setHolder(holder) {
    await this.page.getByLabel("Town", { exact: true }).selectOption(holder);
  }

  async upload(label, files) {
    await this.page.getByLabel(label).setInputFiles(files);
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path());
  }

  /** Waits until a field is marked as invalid, and returns the problems that are tied to it. */
  async problemsAt(label) {
    const field = this.page.getByLabel(label).and(this.page.locator("[aria-invalid=true]"));
    return this.page.locator(`[id="${await field.getAttribute("aria-describedby")}"]`).innerText();
  }

  async waitUntilStored() {
    await this.page.locator("main[data-stored=true]").waitFor();
  }

  /** Returns each seat's code, from the slips that are shown. */
  async codes() {
    const slips = this.page.frameLocator("iframe").locator("article");
    await slips.first().waitFor();
    const texts = await slips.allInnerTexts();
    return Object.fromEntries(
      texts.map((text) => [text.trim().split(/\s/)[0].toLowerCase(), text.match(/#(\S+)/)[1]]),
    );
  }
}
