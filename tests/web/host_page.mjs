// The host's page in a browser with a mouse.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Phone } from "./club.mjs";

export const DESK = { viewport: { width: 1366, height: 768 } };
export const MAPS = fileURLToPath(new URL("../maps/", import.meta.url));
const PICTURE = { width: 160, height: 100 };

/** Safari 15 or Chrome 90 lacks each of these, and the manual promises both. */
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

export class Host {
  static linkIn(lines) {
    return lines
      .find((line) => line.startsWith("The host's page"))
      .split(" ")
      .pop();
  }

  static async open(club, ...more) {
    const lines = await club.serve("--host-port", "0", ...more);
    const host = new Host();
    host.lines = lines;
    host.link = Host.linkIn(lines);
    host.desk = await club.device(DESK);
    host.page = host.desk.page;
    await host.page.context().addInitScript(removeNewerFeatures);
    // A test that does not listen for a question agrees to it.
    host.page.on("dialog", (dialog) => host.page.listenerCount("dialog") > 1 || dialog.accept());
    await host.page.goto(host.link);
    return host;
  }

  async openAnotherTab() {
    const page = await this.page.context().newPage();
    await page.goto(this.link);
    return Object.assign(new Host(), { link: this.link, page, desk: new Phone(page) });
  }

  async press(...names) {
    for (const name of names) await this.page.getByRole("button", { name }).first().click();
  }

  async type(label, text) {
    await this.page.getByLabel(label).first().fill(text);
    await this.page.keyboard.press("Tab");
  }

  /** On the screen, for a pixel of the picture. */
  async spot([x, y]) {
    const box = await this.page.locator(".paper").boundingBox();
    return [box.x + (x * box.width) / PICTURE.width, box.y + (y * box.height) / PICTURE.height];
  }

  async click(point) {
    await this.page.mouse.click(...(await this.spot(point)));
  }

  async drag(first, ...rest) {
    await this.page.mouse.move(...(await this.spot(first)));
    await this.page.mouse.down();
    for (const point of rest) await this.page.mouse.move(...(await this.spot(point)), { steps: 6 });
    await this.page.mouse.up();
  }

  async name(point, name) {
    await this.click(point);
    await this.page.locator("input:focus").waitFor();
    await this.page.keyboard.type(`${name}\n`);
  }

  async hold(holder) {
    await this.page.getByLabel("Town", { exact: true }).selectOption(holder);
  }

  async give(label, files) {
    await this.page.getByLabel(label).setInputFiles(files);
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path());
  }

  async settle() {
    await this.page.locator("main[data-kept=true]").waitFor();
  }

  /** From the slips on show. */
  async codes() {
    const slips = this.page.frameLocator("iframe").locator("article");
    await slips.first().waitFor();
    const texts = await slips.allInnerTexts();
    return Object.fromEntries(
      texts.map((text) => [text.trim().split(/\s/)[0].toLowerCase(), text.match(/#(\S+)/)[1]]),
    );
  }
}
