// Players' own notices, through a real mail server and a mock of ntfy, both on loopback.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { Club } from "./club.mjs";
import { HostPage } from "./host_page.mjs";

const NUMBER = /\d{4} \d{4} \d{4}/;

async function mailServer(t) {
  const script = fileURLToPath(new URL("mail_server.py", import.meta.url));
  const child = spawn("/usr/bin/python3", ["-u", script], { stdio: ["ignore", "pipe", "inherit"] });
  t.after(() => child.kill());
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const next = async () => JSON.parse((await lines.next()).value);
  return { port: await next(), next };
}

async function ntfyServer(t) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  const next = async () => {
    const [request, response] = await once(server, "request");
    const body = Buffer.concat(await request.toArray()).toString();
    response.writeHead(200, { Connection: "close" }).end();
    return { path: request.url, login: request.headers.authorization, body };
  };
  return { address: `127.0.0.1:${server.address().port}`, next };
}

function clubWith(t, settings) {
  const club = new Club(t).found(
    "frontier",
    undefined,
    "--pace",
    "orders",
    "--name",
    "Guerre d'été",
  );
  club.write(".local/share/vedette/settings.json", JSON.stringify(settings));
  return club;
}

test("a player confirms an address on a phone, is told by e-mail, and withdraws it", async (t) => {
  const mail = await mailServer(t);
  const club = clubWith(t, {
    mail: { host: "127.0.0.1", port: mail.port, from: "club@example.org" },
  });
  await club.serve();
  club.type("umpire", "start");
  // The mail server refuses this address, which must hold up no other.
  club.type("black", "notify email nobody@example.org");
  const phone = await club.phone("red");
  await phone.tap("Menu", "Notices", "Have them by e-mail");
  await phone.fill("Your e-mail address", "anne@example.org");
  await phone.submit();
  await phone.sees("A number has been sent to anne@example.org");
  const first = await mail.next();
  assert.deepEqual(first.to, ["anne@example.org"]);
  await phone.tap("Enter the number");
  await phone.fill("The number", first.body.match(NUMBER)[0]);
  await phone.submit();
  await phone.sees("go to anne@example.org");
  await phone.isSound("own-notices");

  const wanted = await mail.next();
  assert.equal(wanted.subject, "Guerre d'été: Your orders are wanted");
  assert.ok(wanted.body.includes(`${club.link}?campaign=`));
  for (const code of Object.values(club.codes)) assert.ok(!wanted.body.includes(code));
  await phone.tap("Stop all notices");
  await phone.sees("You get no notices.");
  club.type("black", "whisper red hello", "notify email bob@example.org");
  assert.deepEqual((await mail.next()).to, ["bob@example.org"]);
  assert.match(club.output, /would not take it, and answered 550/);
  assert.doesNotMatch(club.output, /example\.org/);
});

test("a topic on the host's ntfy server is made for the player, who never sees its login", async (t) => {
  const ntfy = await ntfyServer(t);
  const club = clubWith(t, { ntfyServer: `http://host:hunter2@${ntfy.address}` });
  await club.serve();
  const arriving = ntfy.next();
  const [{ meta }] = club.type("red", "notify ntfy");
  const first = await arriving;
  assert.equal(meta.address, `http://${ntfy.address}${first.path}`);
  assert.equal(first.login, `Basic ${btoa("host:hunter2")}`);
  const news = ntfy.next();
  club.type("red", `notify confirm ${first.body.match(NUMBER)[0]}`);
  assert.match((await news).body, /^Guerre d'été: The campaign waits for you to be ready\./);
});

test("the host gives a mail server and tests it, and no password goes unencrypted", async (t) => {
  const mail = await mailServer(t);
  const club = new Club(t).found("drill");
  const host = await HostPage.open(club);
  await host.press("Settings");
  const form = host.page.locator("form", { hasText: "Mail server" });
  await host.type("Mail server", "127.0.0.1");
  await host.type("Mail port", String(mail.port));
  await host.pressIn(form, "Save");
  await host.device.sees("Give the address that the mail is to come from");
  await host.type("Mail comes from", "club@example.org");
  await host.pressIn(form, "Save");
  await host.press("Send a test mail");
  assert.match((await mail.next()).body, /This is a test/);

  await host.type("User name", "club");
  await host.type("Password", "hunter2");
  await host.pressIn(form, "Save");
  await form.getByText("Saved.").waitFor();
  await host.press("Send a test mail");
  await host.device.sees("offers no encryption");
  await host.device.isSound("host-mail");
  await host.page.reload();
  assert.doesNotMatch(await host.page.content(), /hunter2/);
  await host.press("Turn e-mail off");
  await host.page.getByText("Turn e-mail off").waitFor({ state: "detached" });
  assert.equal(await host.page.getByText("Players can ask for e-mail").count(), 0);
  assert.doesNotMatch(readFileSync(`${club.folder}/settings.json`, "utf8"), /hunter2/);
});
