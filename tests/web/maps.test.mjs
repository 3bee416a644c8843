// Maps as their readers get them: pictures without their metadata, and a chronicle's zoom.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { adminLinkOf, callAdmin, HostPage, LAPTOP, MAPS, postToAdmin } from "./host_page.mjs";

const LOCATED = readFileSync(join(MAPS, "located.jpg"));

async function bytesOf(response) {
  return Buffer.from(await (await response).arrayBuffer());
}

function storedPicture(link, hash) {
  return bytesOf(postToAdmin(link, "downloadPicture", { hash }));
}

function withPicture(club, picture) {
  club.write("map.jpg", picture);
  const text = readFileSync(join(MAPS, "tracks.toml"), "utf8");
  return club.write("ours.toml", text.replace("[map]", '[map]\npicture = "map.jpg"'));
}

test("a photograph's position leaves the server by no way", async (t) => {
  const club = new Club(t);
  const scenario = withPicture(club, LOCATED);
  const lines = await club.found(scenario).serve("--board", "127.0.0.1:0", "--host-port", "0");
  const link = adminLinkOf(club);
  const inPage = (words) => {
    club.run("vedette-server", [...words, join(club.home, `${words[0]}.html`)]);
    const page = readFileSync(join(club.home, `${words[0]}.html`), "utf8");
    return Buffer.from(page.match(/data:image\/jpeg;base64,([^"]+)/)[1], "base64");
  };
  const board = `http://${lines[1].split(" ").pop()}`;
  const [, path] = (await (await fetch(board)).text()).match(/<image [^>]*href="([^"]+)"/);
  const upload = { name: "map.jpg", hex: LOCATED.toString("hex") };
  const { hash } = await callAdmin(link, "uploadPicture", upload);
  // An earlier release kept a draft's picture as it was uploaded.
  const pictures = join(club.home, ".local/share/vedette/workshop/pictures");
  writeFileSync(join(pictures, "abcd"), LOCATED);

  const copies = {
    page: await bytesOf(
      fetch(`${club.link}api/picture`, {
        method: "POST",
        headers: { Authorization: `Bearer ${club.codes.red}` },
      }),
    ),
    board: await bytesOf(fetch(board + path)),
    chronicle: inPage(["chronicle"]),
    report: inPage(["simulate", scenario, "--games", "2", "--html"]),
    workshop: await storedPicture(link, hash),
    oldDraft: await storedPicture(link, "abcd"),
  };
  assert.ok(LOCATED.includes("Exif"));
  for (const [way, copy] of Object.entries(copies)) {
    assert.ok(!copy.includes("Exif"), way);
    assert.ok(copy.includes(LOCATED.subarray(LOCATED.indexOf("\xFF\xDB", "latin1"))), way);
    assert.equal(createHash("sha256").update(copy).digest("hex"), hash, way);
  }
});

test("a browser draws a cleaned picture as it draws the file, at the server's size", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  const { link } = host;
  const drawn = (bytes) =>
    host.page.evaluate(async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const { naturalWidth: width, naturalHeight: height } = image;
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      canvas.getContext("2d").drawImage(image, 0, 0);
      return { width, height, pixels: canvas.toDataURL() };
    }, bytes.toString("base64"));
  const names = [
    "turned.png",
    "turned.jpg",
    "located.jpg",
    "odd-scan-header.jpg",
    "stray-bytes.jpg",
  ];
  for (const name of names) {
    const file = readFileSync(join(MAPS, name));
    const upload = { name, hex: file.toString("hex") };
    const { hash, width, height } = await callAdmin(link, "uploadPicture", upload);
    const [before, after] = [await drawn(file), await drawn(await storedPicture(link, hash))];
    assert.deepEqual([after.width, after.height], [width, height], name);
    assert.ok(before.pixels === after.pixels, name);
  }
});

test("a chronicle and a report open on the towns, and zoom", async (t) => {
  const club = new Club(t);
  const scenario = join(MAPS, "../fixtures/far-corner.toml");
  const [chronicle, report] = ["chronicle.html", "report.html"].map((name) =>
    join(club.home, name),
  );
  club.found(scenario).run("vedette-server", ["chronicle", chronicle]);
  club.run("vedette-server", ["simulate", scenario, "--games", "2", "--html", report]);
  for (const options of [LAPTOP, { viewport: { width: 390, height: 664 } }]) {
    const reader = await club.device(options);
    const { page } = reader;
    const inSight = (selector) =>
      page.$$eval(`.map-frame :is(${selector})`, (all) => {
        const frame = document.querySelector(".map-frame").getBoundingClientRect();
        return all.filter((one) => {
          const { left, right, top, bottom } = one.getBoundingClientRect();
          return (
            left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom
          );
        }).length;
      });
    const press = (name) => page.getByRole("button", { name }).click();
    const width = async () => (await page.locator(".map-frame .frame").boundingBox()).width;
    for (const file of [report, chronicle]) {
      await page.goto(`file://${file}`);
      assert.equal(await inSight(".town"), 2);
      if (file === chronicle) {
        const { y, height } = await page.locator(".map-frame .town").last().boundingBox();
        assert.ok(y + height <= options.viewport.height);
      }
      assert.equal(await page.evaluate("document.body.scrollWidth"), options.viewport.width);
      await reader.photograph(file === report ? "report-towns" : "chronicle-towns");
      await press("Towns");
      const opening = await width();
      await press("Zoom in");
      assert.ok((await width()) > opening);
      await press("Whole map");
      assert.equal(await inSight(".town, .place"), 13);
      await press("Towns");
      assert.ok(Math.abs((await width()) - opening) < opening / 10);
      assert.equal(await inSight(".town"), 2);
    }
  }
});
