// The settings on the host's page, and what it says about the players' address.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { test } from "node:test";
import { connect } from "node:tls";
import { Club } from "./club.mjs";
import { callAdmin, HostPage } from "./host_page.mjs";

/** Starts a server on a port of its own, which is closed after the test. */
async function listener(t, answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  return { server, port: String(server.address().port) };
}

async function freePort(t) {
  const { server, port } = await listener(t);
  await new Promise((resolve) => server.close(resolve));
  return port;
}

async function subjectAt(address) {
  const [host, port] = address.split(":");
  const socket = connect({ host, port, rejectUnauthorized: false });
  await once(socket, "secureConnect");
  const { subject } = socket.getPeerCertificate();
  socket.destroy();
  return subject.CN;
}

test("a port that is taken is refused, and a free one outlasts a restart", async (t) => {
  const club = new Club(t).found("drill");
  const [web, board, taken] = [await freePort(t), await freePort(t), (await listener(t)).port];
  club.write(".local/share/vedette/settings.json", JSON.stringify({ web_port: Number(web) }));
  const host = await HostPage.openFromMenu(club);
  await host.press("Settings");
  for (const [typed, problem] of [
    ["many", /^A port is a number/],
    [taken, /is already in use.*choose another port.*Nothing has changed/],
  ]) {
    await host.type("Port for phones", typed);
    await host.pressIn(host.box("Phones"), "Save");
    await host.device.sees(problem);
    assert.match(await host.problemsAt("Port for phones"), problem);
  }
  assert.doesNotMatch(await host.box("Phones").innerText(), /--/);
  await host.device.isSound("host-settings");
  assert.ok((await fetch(`http://127.0.0.1:${web}/`)).ok);
  await host.type("Port for phones", web);
  await host.save("Phones");
  await host.page.getByLabel("Show the board").check();
  await host.type("Port for the board", board);
  await host.save("The board");
  await host.device.sees(`http://127.0.0.1:${board}/`);

  await club.killServer();
  await club.start(
    "vedette-server",
    ["serve", "--listen", club.address, "--host-port", "0"],
    /^Serving/,
  );
  assert.ok((await fetch(`http://127.0.0.1:${web}/`)).ok);
  assert.match(await (await fetch(`http://127.0.0.1:${board}/`)).text(), /Drill/);
});

test("a port that is taken at the start is shown, and trying again serves it", async (t) => {
  const club = new Club(t).found("drill");
  const { server, port } = await listener(t);
  const host = await HostPage.openFromMenu(club, "--web", `127.0.0.1:${port}`);
  await host.device.sees(`Port ${port} is already in use`);
  await host.press("Try again");
  await host.device.sees("That has not helped.");
  server.close();
  await host.press("Try again");
  await host.box("Drill").waitFor();
});

test("slips come with a warning while phones are not served", async (t) => {
  const club = new Club(t).found("drill");
  club.write(".local/share/vedette/settings.json", '{"serves_browsers": false}');
  const host = await HostPage.openFromMenu(club);
  await host.device.sees("Serving phones is turned off");
  await host.press("Make a slip");
  await host.device.sees("Phones cannot use these slips");
});

test("a flag overrides its setting, and the page says so", async (t) => {
  const club = new Club(t).found("drill");
  const port = await freePort(t);
  club.write(".local/share/vedette/settings.json", JSON.stringify({ board_port: Number(port) }));
  const host = await HostPage.open(club, "--board", "127.0.0.1:0");
  await host.press("Settings");
  await host.device.sees("started with --board, which overrides");
  assert.equal(await host.page.getByLabel("Port for the board").count(), 0);
  await host.device.sees(`http://${host.lines[1].split(" ").pop()}/`);
  await assert.rejects(fetch(`http://127.0.0.1:${port}/`));
  await host.device.isSound("host-overridden");
  assert.doesNotMatch(await host.device.text(), /Stop Vedette|when I log in/);
});

test("a certificate is used only with its own key, and can be removed", async (t) => {
  const club = new Club(t);
  const [ours, another] = [club.makeCertificate("ours"), club.makeCertificate("another")];
  const host = await HostPage.open(club);
  await host.press("Settings");
  await host.page.getByLabel("The club's certificate").check();
  for (const [files, problem] of [
    [[ours.certificate], "They are often called"],
    [[ours.certificate, another.key], "That key is not the certificate's"],
  ]) {
    await host.upload("Choose the certificate", files);
    await host.pressIn(host.box("Encryption"), "Save");
    await host.device.sees(problem);
  }
  assert.doesNotMatch(await host.box("Encryption").innerText(), /--web|hosts-certificate/);
  await host.upload("Choose the certificate", [ours.key, ours.certificate]);
  await host.save("Encryption");
  assert.equal(await subjectAt(club.web), "club");
  await host.page.getByLabel("Vedette's own certificate").check();
  await host.save("Encryption");
  assert.ok((await fetch(`http://${club.web}/`)).ok);
  assert.doesNotMatch(readFileSync(join(club.folder, "settings.json"), "utf8"), /PRIVATE KEY/);
});

test("a test post reaches the channel, whose address is never shown again", async (t) => {
  const posts = [];
  const { port } = await listener(t, async (request, response) => {
    posts.push(Buffer.concat(await request.toArray()).toString());
    response.writeHead(posts.length === 1 ? 204 : 404).end();
  });
  const host = await HostPage.open(new Club(t));
  await host.press("Settings");
  await host.type("Address for notices", "our channel");
  await host.pressIn(host.box("Notices"), "Save");
  assert.match(await host.problemsAt("Address for notices"), /whole address/);
  await host.type("Address for notices", `http://127.0.0.1:${port}/api/webhooks/1/hush`);
  await host.save("Notices");
  await host.press("Send a test post");
  await host.device.sees("Discord has taken the test post");
  assert.match(posts[0], /This is a test/);
  await host.press("Send a test post");
  await host.device.sees("The test could not be posted");
  assert.doesNotMatch(await host.page.content(), /hush/);
  assert.doesNotMatch(JSON.stringify(await callAdmin(host.link, "loadSettings", {})), /hush/);
  await host.save("Notices", "Turn notices off");
  assert.equal(await host.page.getByText("Send a test post").count(), 0);
});

test("a new address is announced on every screen, until everyone has been told", async (t) => {
  const host = await HostPage.open(new Club(t).found("drill"));
  await host.press("Settings");
  await host.type("Public link", "club");
  await host.pressIn(host.box("Playing from home"), "Save");
  assert.match(await host.problemsAt("Public link"), /whole address/);
  for (const name of ["old", "new"]) {
    await host.type("Public link", `https://${name}.example/`);
    await host.save("Playing from home");
  }
  const banner = host.box("The address has changed");
  for (const screen of ["Campaigns", "Workshop", "Backups", "Phones"]) {
    await host.press(screen);
    assert.match(await banner.innerText(), /to https:\/\/new\.example\//);
  }
  await host.device.sees("No phone has arrived yet");
  await host.device.isSound("host-address-changed");
  await host.press("Show it to the room");
  await host.page
    .getByRole("dialog")
    .getByRole("img")
    .evaluate((image) => image.decode());
  await host.confirm("Close");
  await host.press("Everyone has been told");
  await banner.waitFor({ state: "detached" });
});
