// Checks how the gateway starts, its certificates and its limits.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { etagsAfter, openSocket, order, post, rawAnswer } from "./http.mjs";
import { OPENING } from "./scenarios.mjs";

const LOOPBACK = ["--listen", "127.0.0.1:0", "--web", "127.0.0.1:0"];

/** Starts a server on every address of a network namespace that has only loopback, and stops it. */
async function startAlone(club, ...more) {
  const server = join(process.env.VEDETTE_BIN, "vedette-server");
  const words = [
    "-Urn",
    "sh",
    "-c",
    'ip link set lo up && exec "$@"',
    "-",
    server,
    "serve",
    "--web",
    "0.0.0.0:7816",
    ...more,
  ];
  const { child, lines } = await club.start("/usr/bin/unshare", words, /^Serving/);
  child.kill();
  await once(child, "close");
  return lines;
}

function canMakeNamespaces() {
  try {
    return execFileSync("unshare", ["-Urn", "echo", "yes"]).length > 0;
  } catch {
    return false;
  }
}

test("its line follows the server's first lines, and the board still works", async (t) => {
  const club = new Club(t);
  const lines = await club.found("drill").serve("--board", "127.0.0.1:0");
  assert.deepEqual(
    lines.slice(0, 4).map((line) => line.split(" ")[0]),
    ["listening", "board", "Show", "web"],
  );
  assert.equal(club.link, `http://${club.web}/`);
  assert.match(await (await fetch(lines[2].split(" ").pop())).text(), /deploying/);
  const gateway = club.gatewayId;
  assert.doesNotMatch(
    execFileSync("ls", ["-l", `/proc/${gateway}/fd`], { encoding: "utf8" }),
    /vedette\.db|lock/,
  );
  club.server.kill();
  assert.deepEqual(await once(club.server, "close"), [0, null]);
  assert.throws(() => process.kill(gateway, 0));
});

test("beyond loopback it makes a certificate that Apple's devices take, and keeps it", {
  skip: !canMakeNamespaces(),
}, async (t) => {
  const club = new Club(t).found("drill");
  const lines = await startAlone(club);
  assert.ok(lines.includes("Players open https://localhost:7816/ in a browser."), lines.join("\n"));
  const file = join(club.home, ".local/share/vedette/web/certificate.pem");
  const certificate = new X509Certificate(readFileSync(file));
  assert.equal(statSync(file).mode & 0o077, 0);
  assert.deepEqual(certificate.keyUsage, ["1.3.6.1.5.5.7.3.1"]);
  assert.ok(certificate.checkIP("127.0.0.1") && certificate.checkHost("localhost"));
  assert.ok(
    Date.parse(certificate.validTo) - Date.parse(certificate.validFrom) <= 825 * 86_400_000,
  );
  const fingerprint = certificate.fingerprint256.replaceAll(":", "").toLowerCase();
  assert.ok((await startAlone(club)).join().includes(fingerprint));
  assert.ok(
    (await startAlone(club, "--web-plain")).includes(
      "Players open http://localhost:7816/ in a browser.",
    ),
  );
});

test("with the host's own certificate it is HTTPS, and plain HTTP is sent there", async (t) => {
  const club = new Club(t).found("drill");
  const [own, other] = [club.makeCertificate("own"), club.makeCertificate("other")];
  const refusal =
    (...words) =>
    () =>
      club.run("vedette-server", ["serve", ...LOOPBACK, ...words]);
  assert.throws(refusal("--web-cert", own.certificate), /go together/);
  assert.throws(
    refusal("--web-cert", own.certificate, "--web-key", other.key),
    /other.key is not that certificate's key/,
  );
  assert.throws(
    refusal("--web-cert", own.key, "--web-key", own.key),
    /own.key is not a certificate/,
  );

  await club.serve("--web-cert", own.certificate, "--web-key", own.key);
  assert.equal(club.link, `https://${club.web}/`);
  const phone = await club.device();
  await phone.page.goto(`http://${club.web}/#${club.codes.red}`);
  await phone.hasSeat("West");
  assert.equal(phone.page.url(), club.link);
  assert.doesNotMatch(await phone.text(), /ncrypted/);
  assert.match(await rawAnswer(club, "GET / HTTP/1.1\r\nHost: a/b\r\n\r\n"), /^HTTP\/1.1 400/);
});

test("with --web-plain the page says so", async (t) => {
  const club = new Club(t);
  await club.found("drill").serve("--web-plain");
  const phone = await club.phone("red");
  await phone.sees("Not encrypted");
  await phone.isSound("plain");
});

test("club makes a campaign once, and shows links and slips that take its seats", async (t) => {
  const club = new Club(t);
  const slips = join(club.home, "slips.html");
  const { child, lines } = await club.start(
    "vedette-server",
    ["club", ...LOOPBACK, "--slips", slips],
    /shown only once/,
  );
  const link = lines
    .find((line) => line.startsWith("  black"))
    .split(" ")
    .pop();
  const phone = await club.device();
  await phone.page.goto(link);
  await phone.sees("Deploy your army");

  const paper = await club.device({ viewport: { width: 800, height: 1000 } });
  await paper.page.goto(`file://${slips}`);
  await paper.sees("You play Black");
  await paper.isSound("slips");
  const picture = join(club.home, "qr.png");
  await paper.page
    .getByRole("article")
    .filter({ hasText: "You play Black" })
    .getByRole("img")
    .screenshot({ path: picture });
  assert.equal(
    execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).trim(),
    link,
  );

  child.kill();
  await once(child, "close");
  await club.start("vedette-server", ["club", ...LOOPBACK], /For a lost link/);
  assert.equal(JSON.parse(club.run("vedette-server", ["list", "--json"])).campaigns.length, 1);
  const more = join(club.home, "more.html");
  assert.throws(
    () => club.run("vedette-server", ["reissue", "red", "--slips", more, "--link", "club.example"]),
    /--link takes/,
  );
  club.run("vedette-server", [
    "reissue",
    "red",
    "--slips",
    more,
    "--link",
    "https://club.example/play",
  ]);
  assert.match(readFileSync(more, "utf8"), /https:\/\/club.example\/play\/#\w{5}-.*certificate/s);
});

test("the tutorial is played against the bot in a browser, by its guide", async (t) => {
  const club = new Club(t);
  const { lines } = await club.start("vedette", ["tutorial", "--web"], /^http/);
  const red = await club.device();
  await red.page.goto(lines.pop());
  await red.sees("Yours are the round counters");
  await red.tap("I am ready", "Van", "Move to C2", "Move to D2");
  await red.sees("The dashed counter at D2 is the enemy.");
  await red.tap("Attack D2", "Yes", "Battles");
  await red.sees("West wins");
  const solo = await club.start("vedette", ["solo", "--web", "--side", "black"], /^http/);
  await red.page.goto(solo.lines.pop());
  await red.sees("Deploy your army");
});

test("wrong codes are soon made to wait, and right ones and other addresses are not", async (t) => {
  const club = new Club(t);
  await club.found("drill").serve();
  const wrong = new Club(t).found("drill").codes.red;
  await post(club, club.codes.red, "poll");
  const statuses = [];
  for (let tries = 0; tries < 60 && !statuses.includes(429); tries++) {
    statuses.push((await post(club, wrong, "poll")).status);
  }
  assert.deepEqual([...new Set(statuses)], [401, 429]);
  assert.equal((await post(club, club.codes.red, "poll")).status, 200);
  const asBlack = `POST /api/poll HTTP/1.1\r\nAuthorization: Bearer ${club.codes.black}\r\n\r\n`;
  assert.match(await rawAnswer(club, asBlack, "127.0.0.2"), /^HTTP\/1.1 200/);
});

test("oversized, silent and flooding connections are turned away, and play goes on", async (t) => {
  const club = new Club(t);
  await club.found("drill", OPENING).serve();
  club.type("umpire", "start");
  const { red, black } = club.codes;
  assert.match(
    await rawAnswer(club, "POST /api/send HTTP/1.1\r\nContent-Length: 99999999\r\n\r\n"),
    /^HTTP\/1.1 413/,
  );
  assert.match(
    await rawAnswer(club, `GET /${"a".repeat(9000)} HTTP/1.1\r\n\r\n`),
    /^HTTP\/1.1 413/,
  );
  assert.equal((await fetch(`${club.link}../vedette.db`)).status, 404);

  const watching = post(club, black, "watch", etagsAfter(await post(club, black, "poll")));
  const silent = [];
  for (let count = 0; count < 1600; count++)
    silent.push((await openSocket(club, "127.0.0.2")).resume());
  const flooder = (await openSocket(club, "127.0.0.3")).resume();
  flooder.write("GET /version HTTP/1.1\r\n\r\n".repeat(50_000));
  assert.deepEqual(await order(club, red, "say still here"), { send: {} });
  assert.match((await watching).text, /still here/);
  if (!silent[0].closed) await once(silent[0], "close");
  for (const socket of [...silent, flooder]) socket.destroy();
});
