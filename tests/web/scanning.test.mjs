// A player gets back in after the host's address has changed, without typing a code.
import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Club, Phone } from "./club.mjs";

const SMALL_PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
const OLD_ADDRESS = "https://old-address.invalid:8443/";
const SCAN = "Show your slip to the camera";

/** Chromium on Linux has no detector, so this one sees whatever the test puts in `inView`. */
function addStandInDetector() {
  window.inView = [];
  window.streams = [];
  window.BarcodeDetector = class {
    static getSupportedFormats = async () => ["qr_code"];
    detect = async (video) => (video.videoWidth ? inView.map((rawValue) => ({ rawValue })) : []);
  };
  const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
  navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await open(wanted);
    streams.push(stream);
    await window.permission;
    return stream;
  };
}

async function phoneWithCamera(t, club, answer) {
  const browser = await chromium.launch({
    executablePath: "/usr/bin/chromium",
    args: [
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--use-fake-device-for-media-stream",
      `--use-fake-ui-for-media-stream=${answer}`,
    ],
  });
  t.after(() => browser.close());
  const page = await browser.newPage({ ...SMALL_PHONE, ignoreHTTPSErrors: true });
  page.on("pageerror", (error) => club.faults.push(String(error)));
  await page.addInitScript(addStandInDetector);
  await page.goto(club.link);
  return new Phone(page);
}

async function serveDrill(t) {
  const club = new Club(t).found("drill");
  await club.serve();
  return club;
}

test("an old slip takes its seat here, and the camera is always released", async (t) => {
  const club = await serveDrill(t);
  const phone = await phoneWithCamera(t, club, "allow");
  const { page } = phone;
  const show = (...texts) =>
    page.evaluate((seen) => Object.assign(window, { inView: seen }) && 0, texts);
  const hasCameras = (opened, active) =>
    page.waitForFunction(
      ([all, on]) => streams.length === all && streams.filter((one) => one.active).length === on,
      [opened, active],
    );
  await phone.sees(SCAN);
  await phone.isSound("sign-in-camera");
  await phone.tap(SCAN);
  await show("https://shop.invalid/#offers");
  await phone.sees("That QR code is not a seat's slip");
  await phone.isSound("sign-in-scanning");
  await show(`${OLD_ADDRESS}#${club.codes.red}`, `${OLD_ADDRESS}#${club.codes.black}`);
  await phone.sees("More than one slip");
  await hasCameras(1, 1);
  await phone.tap("Stop the camera");
  await hasCameras(1, 0);

  await show();
  await phone.tap(SCAN);
  await hasCameras(2, 1);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
    delete document.hidden;
  });
  await hasCameras(2, 0);

  // The player gives up while the browser is still asking for permission.
  await page.evaluate("void (permission = new Promise((resolve) => { allow = resolve; }))");
  await phone.tap(SCAN, "Stop the camera");
  await page.evaluate("allow()");
  await hasCameras(3, 0);

  await show(`${OLD_ADDRESS}#${club.codes.red}`, `https://laptop.invalid/#${club.codes.red}`);
  await phone.tap(SCAN);
  await page.locator(".seat-red").waitFor();
  await hasCameras(4, 0);
  assert.equal(page.url(), club.link);
  await page.reload();
  await page.locator(".seat-red").waitFor();
});

test("a refused camera is explained", async (t) => {
  const phone = await phoneWithCamera(t, await serveDrill(t), "deny");
  await phone.tap(SCAN);
  await phone.sees("not allowed to use the camera");
  await phone.isSound("sign-in-refused");
});

test("with no detector a link is pasted, and a long silence brings advice", async (t) => {
  const club = await serveDrill(t);
  const phone = await club.device(SMALL_PHONE);
  const { page } = phone;
  await page.clock.install();
  await page.goto(club.link);
  await phone.sees("use the small square");
  assert.doesNotMatch(await phone.text(), new RegExp(SCAN));
  await phone.fill("Seat code", OLD_ADDRESS);
  await phone.tap("Take this seat");
  await phone.sees("That link has no code in it");
  await phone.isSound("sign-in-no-detector");
  await phone.fill("Seat code", ` ${OLD_ADDRESS}#${club.codes.black} `);
  await phone.tap("Take this seat");
  await page.locator(".seat-black").waitFor();

  await page.route("**/api/*", (route) => route.abort());
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await phone.sees("cannot be reached");
  await page.clock.fastForward(20_000);
  assert.doesNotMatch(await phone.text(), /may have changed/);
  await page.clock.fastForward(45_000);
  await phone.sees("the host's address may have changed");
  await phone.isSound("address-advice");
  await page.unroute("**/api/*");
  await page.getByText("may have changed").waitFor({ state: "detached" });
});
