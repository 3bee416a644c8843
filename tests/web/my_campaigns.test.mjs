// Checks the ways into a seat on a device that has several.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { test } from "node:test";
import { Club, SCREENS } from "./club.mjs";

const IN_TOKYO = {
  viewport: SCREENS.phone,
  hasTouch: true,
  isMobile: true,
  locale: "en-GB",
  timezoneId: "Asia/Tokyo",
  permissions: ["clipboard-read", "clipboard-write"],
};

function noticeLink(club, campaign) {
  return `${club.link}?campaign=${createHash("sha256").update(campaign).digest("hex").slice(0, 8)}`;
}

test("a device lists its campaigns, and a notice's link opens the right one", async (t) => {
  const club = new Club(t);
  await club.found("europe", undefined, "--pace", "orders", "--deadline", "3d").serve();
  club.type("umpire", "start");
  const due = new Date(club.type("red", "view")[0].view.deadline);
  const europe = club.codes;
  const phone = await club.phone("red", IN_TOKYO);
  club.found("drill", 'cards = ["KH"]').type("umpire", "start");
  await phone.page.goto(`${club.link}#${club.codes.black}`);
  await phone.sees("Waiting for West to move");

  await phone.tap("Menu", "My campaigns");
  const rows = phone.page.locator(".known-seats .item");
  await phone.sees("Write your orders");
  await phone.sees("Waiting for West to move");
  const time = due.toLocaleTimeString("en-GB", {
    timeZone: "Asia/Tokyo",
    hour: "numeric",
    minute: "2-digit",
  });
  assert.match(
    await rows.last().innerText(),
    new RegExp(`^Europe.*[23] days left · .*${time}$`, "s"),
  );
  assert.deepEqual(await rows.evaluateAll((all) => all.map((row) => row.matches(".lit"))), [
    false,
    true,
  ]);
  await phone.isSound("my-campaigns");

  await phone.page.goto(noticeLink(club, "Europe"));
  await phone.sees("Write your orders");
  await phone.sees(new RegExp(`days left · .*${time}`));
  await phone.tap("Menu", "Copy my link");
  await phone.sees("Your link is copied");
  const copied = await phone.page.evaluate("navigator.clipboard.readText()");
  assert.equal(copied, `${club.link}#${europe.red.replaceAll("-", "")}`);

  await phone.page.goto(noticeLink(club, "Another club's campaign"));
  await phone.sees("My campaigns");
});

test("the page has an icon for the home screen", async (t) => {
  const club = new Club(t);
  await club.found("drill").serve();
  const { page } = await club.device();
  await page.goto(club.link);
  const manifest = await page.locator("link[rel=manifest]").getAttribute("href");
  const { icons } = await (await fetch(new URL(manifest, club.link))).json();
  const touchIcon = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const source of [icons[0].src, touchIcon]) {
    const width = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return image.naturalWidth;
    }, source);
    assert.equal(width, 192);
  }
});
