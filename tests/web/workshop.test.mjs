// Scenarios are made in the workshop and played on a phone, and only the host can open the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { HostPage, MAPS } from "./host_page.mjs";
import { inNewDraft, startFrom } from "./workshop/drafts.mjs";

const RED_LIST =
  "Corps\tDivision\tArm\tSP\nVan\tLevy\tinfantry\t5 SP\n\tLevy\tinfantry\t3\n\tTotal\t\t8";
const BLACK_LIST = "Detachment\tTroops\tMen\nWatch <b>\tPikes\t4,200";

async function pasteArmies(host) {
  await host.press("Armies");
  await host.page.getByLabel("Paste the army of Red").fill(RED_LIST);
  await host.device.sees("Row 4: This row is a total");
  await host.press("Use this army of 8 SP");
  await host.page.getByLabel("Paste the army of Black").fill(BLACK_LIST);
  for (const [role, heading] of [
    ["Formation", "Detachment"],
    ["Unit", "Troops"],
    ["Strength", "Men"],
  ]) {
    await host.page
      .locator(".column-choices")
      .getByLabel(role, { exact: true })
      .selectOption(heading);
  }
  await host.device.sees("looks like a number of men");
  await host.type("Men for one SP", "1000");
  await host.device.page.getByRole("row", { name: "Watch <b> 4" }).waitFor();
  await host.device.isSound("workshop-armies");
  await host.press("Use this army of 4 SP");
}

async function moveOnPhone(club, steps) {
  club.type("umpire", "rule card_points.A-K 2", "rule jokers 0", "start");
  const side = club.type("umpire", "view")[0].view.card.side;
  const phone = await club.device();
  const fetched = [];
  phone.page.on(
    "request",
    (request) => request.url().endsWith("/picture") && fetched.push(request),
  );
  await phone.page.goto(`${club.link}#${club.codes[side]}`);
  await phone.page.locator("image[href^='blob:']").waitFor();
  const [formation, area] = steps[side];
  await phone.tapCounter(formation);
  await phone.isSound(`own-map-${area}`);
  await phone.tap(`Move to ${area}`);
  assert.equal(club.type(side, "view")[0].view.formations[0].area, area);
  await phone.page.reload();
  await phone.page.locator("image[href^='blob:']").waitFor();
  assert.equal(fetched.length, 1);
}

test("places and roads over a picture, two pasted armies, a campaign, and a step", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club, "--board", "127.0.0.1:0");
  await host.press("Workshop");
  await host.upload("Open a picture", {
    name: "map.png",
    mimeType: "image/png",
    buffer: Buffer.from("BM"),
  });
  await host.device.sees("map.png is not a PNG or a JPEG");
  await host.upload("Open a picture", join(MAPS, "too-wide.png"));
  await host.device.sees("the limit is 8192 a side");
  await host.upload("Open a picture", join(MAPS, "plain.png"));
  await host.page.locator("image").waitFor();
  await host.page.getByLabel("Shape").selectOption("places");
  const places = {
    Oakhithe: [20, 50],
    'The "Gap"': [60, 25],
    "King's Wood": [100, 70],
    Elmgate: [140, 50],
  };
  for (const [name, point] of Object.entries(places)) {
    await host.addNamed(point, name);
    if (name === "Oakhithe" || name === "Elmgate")
      await host.setHolder(name === "Elmgate" ? "black" : "red");
  }
  await host.device.sees("cannot be reached from Oakhithe");
  await host.press("Roads");
  await host.drag(...Object.values(places));
  await host.press("Erase");
  await host.click([80, 47]);
  await host.device.sees("King's Wood cannot be reached");
  await host.page.keyboard.press("Control+z");
  await pasteArmies(host);
  await host.press("Map", "Formations");
  await host.click(places.Oakhithe);
  await host.click(places.Elmgate);
  await host.press("Rules");
  await host.page.getByText("Movement and scouting").click();
  await host.type("enter woods", "2");
  await host.device.isSound("workshop-rules");
  await host.waitUntilStored();
  await host.page.reload();
  await host.device.sees("it is ready to play");
  await host.press("Balance", "Run the simulator");
  await host.page.frameLocator("iframe").getByText("200 campaigns").waitFor();
  await host.device.photograph("workshop-balance");

  const saved = await host.download("Save as a file");
  assert.match(
    saved.toString(),
    /roads = \[\["Oakhithe", "The \\"Gap\\"", "King's Wood", "Elmgate"\]\]/,
  );
  const files = [
    club.write("ours.toml", saved),
    club.write("plain.png", await host.download("Save the picture")),
  ];
  const checked = JSON.parse(club.run("vedette-server", ["check", files[0], "--json"]));
  assert.deepEqual(
    checked.red.formations[0].units.map(({ name }) => name),
    ["Levy", "Levy 2"],
  );
  assert.equal(checked.rules.step_cost.woods, 2);
  await startFrom(host, "blank");
  await host.device.sees("Red has no capital");
  await host.upload("Open files", files);
  await host.device.sees("it is ready to play");
  assert.equal((await host.download("Save as a file")).toString(), saved.toString());
  await host.press("Map");
  await host.device.isSound("workshop-map");

  await host.press("Start a campaign");
  club.codes = await host.codes();
  await moveOnPhone(club, { red: ["Van", 'The "Gap"'], black: ["Watch <b>", "King's Wood"] });

  const picture = readFileSync(files[1]);
  const board = `http://${host.lines[1].split(" ").pop()}`;
  const [, path] = (await (await fetch(board)).text()).match(/<image [^>]*href="([^"]+)"/);
  assert.deepEqual(Buffer.from(await (await fetch(board + path)).arrayBuffer()), picture);
  await host.press("Done", "Campaigns");
  assert.ok((await host.download("Download its chronicle")).includes(picture.toString("base64")));
  const elsewhere = ["--data", join(club.home, "elsewhere")];
  club.run("vedette-server", [
    "import",
    club.write("all.db", await host.download("Download a backup")),
    ...elsewhere,
  ]);
  club.run("vedette-server", ["chronicle", join(club.home, "tale.html"), ...elsewhere]);
  assert.ok(readFileSync(join(club.home, "tale.html")).includes(picture.toString("base64")));
});

test("hexes are laid over a picture by two clicks, and painted", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  await host.press("Workshop");
  await host.upload("Open a picture", join(MAPS, "plain.png"));
  await host.page.getByLabel("Shape").selectOption("flat-hexes");
  await host.type("Columns", "7");
  await host.type("Rows", "4");
  await host.press("Lay the grid");
  await host.click([20, 15]);
  await host.click([140, 75]);
  await host.press("sea");
  await host.drag([20, 75], [20, 55]);
  await host.press("Barriers");
  await host.drag([60, 15], [80, 25]);
  await host.press("Towns");
  await host.addNamed([20, 15], "Oakhithe");
  await host.setHolder("red");
  await host.addNamed([140, 75], "Elmgate");
  await host.setHolder("black");
  // The answer is no, so the seventh column and its town stay.
  host.page.once("dialog", (dialog) => dialog.dismiss());
  await host.type("Columns", "3");
  await pasteArmies(host);
  await host.press("Map", "Formations");
  await host.click([20, 15]);
  await host.click([140, 75]);
  await host.device.sees("it is ready to play");
  await host.device.photograph("workshop-hexes");
  const text = (await host.download("Save as a file")).toString();
  assert.match(text, /picture_grid = { first = \[20, 15\], last = \[140, 75\] }/);
  assert.match(text, /\.{7}\n\.{7}\n~\.{6}\n~\.{6}\n/);
  assert.match(text, /barriers = \[\["C1", "D1"\]\]/);
  await host.press("Start a campaign");
  club.codes = await host.codes();
  await moveOnPhone(club, { red: ["Van", "B1"], black: ["Watch <b>", "F3"] });
});

test("a link among places takes in those that it is dragged through", async (t) => {
  const host = await HostPage.open(new Club(t));
  await host.press("Workshop");
  await host.page.getByLabel("Shape").selectOption("places");
  await host.upload("Open a picture", join(MAPS, "plain.png"));
  const points = { A: [20, 15], B: [80, 70], C: [140, 15] };
  for (const [name, point] of Object.entries(points)) await host.addNamed(point, name);
  await host.press("Links");
  await host.drag(points.A, points.B, points.C);
  const text = (await host.download("Save as a file")).toString();
  assert.match(text, /links = \[\["A", "B", "C"\]\]/);
});

test("commands, dates and objectives are kept, and changed without a text editor", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  const checked = (scenario) =>
    JSON.parse(club.run("vedette-server", ["check", scenario, "--json"]));
  const saved = async () => checked(club.write("ours.toml", await host.download("Save as a file")));
  await host.press("Workshop");
  await startFrom(host, "hundred-days");
  await host.page.getByRole("button", { name: "Campaign", exact: true }).click();
  await host.page.getByLabel("Last day").waitFor();
  await host.waitUntilStored();
  assert.deepEqual(await saved(), checked("hundred-days"));

  await host.type("Last day", "20 June 1815");
  await host.page.getByLabel("The seasons differ").check();
  await host.type("Cards a turn in summer", "6");
  await host.type("Name of the command", "Soult");
  await host.type("A new red command", "Davout");
  await host.type("Its secret briefing", "March.\nDo not stop.");
  await host.page.getByLabel("The red campaign").getByLabel("Ghent").check();
  await host.device.isSound("workshop-campaign");
  await host.press("Armies");
  const corps = host.page.locator("details", { hasText: "VI Corps" });
  await corps.locator("summary").click();
  await corps.getByLabel("Its command", { exact: true }).selectOption("Davout");
  await corps.getByLabel("If it comes later").fill("17 June 1815");
  await host.page.keyboard.press("Tab");
  await host.device.isSound("workshop-arrival");
  await host.waitUntilStored();
  const { calendar, red, map } = await saved();
  assert.deepEqual([calendar.end, calendar.cards_per_turn.summer], ["1815-06-20", 6]);
  assert.deepEqual([red.briefing, red.decisive], ["March.\nDo not stop.", ["Brussels", "Ghent"]]);
  assert.deepEqual(
    [
      map.towns[0].command,
      red.formations[0].command,
      red.formations[1].command,
      red.formations[1].arrives,
    ],
    ["Soult", "Soult", "Davout", 3],
  );
});

test("nobody but the host can use the host's page", async (t) => {
  const club = new Club(t).found("drill", undefined, "--name", "<i>Ours</i>");
  const host = await HostPage.open(club);
  const [site, key] = host.link.split("#");
  assert.match(site, /^http:\/\/127\.0\.0\.1:/);
  const requestBackup = (address, bearer) =>
    fetch(`${address}api/downloadBackup`, {
      method: "POST",
      headers: { Authorization: `Bearer ${bearer}` },
      body: "{}",
    });
  assert.equal((await requestBackup(site, key)).status, 200);
  for (const bearer of ["", club.codes.umpire, "0".repeat(key.length)])
    assert.equal((await requestBackup(site, bearer)).status, 401);
  for (const bearer of [key, club.codes.umpire])
    assert.doesNotMatch(await (await requestBackup(club.link, bearer)).text(), /SQLite/);
});

const PRINTED_TABLE = `D66 Result
11\u201316 A lorry of your choice, and
2 days' rations.
21-55. Nothing happens
56-66 Roll again`;

test("a ladder and a faction are made from a pasted table, played, and carried on", async (t) => {
  const club = new Club(t);
  const host = await HostPage.open(club);
  await host.press("Workshop");
  await startFrom(host, "a blank ladder");
  await host.press("Factions", "Add a faction");
  await host.type("Name of the faction", "Home Guard");
  await host.type("Men", "9");
  await host.page.getByLabel("Paste Table 2").fill("Roll\tText\n02-Apr\tOops");
  assert.match(await host.problemsAt("Paste Table 2"), /made a date of a range/);
  assert.ok(await host.page.getByRole("button", { name: "Use this table" }).isDisabled());
  await host.page.getByLabel("Paste Table 2").fill('Roll\tText\n2-11\t"Two\nlines"\n12\tLuck');
  await host.press("Use this table");
  await host.device.sees("2-11 Two lines");
  await host.page.getByLabel("Paste Table 1").fill(PRINTED_TABLE);
  await host.press("Use this table");
  const entry = async (text) => {
    const details = host.page.locator("details", { hasText: text }).first();
    await details.locator("summary").click();
    return details;
  };
  const lorry = await entry("A lorry of your choice, and 2 days' rations.");
  await lorry.getByLabel("Add an effect").selectOption("adds kit");
  await lorry.getByLabel("Kind").selectOption("transport");
  await lorry.getByLabel("The player names").check();
  await (await entry("Roll again")).getByLabel("More rolls on this table").fill("1");
  await host.page.keyboard.press("Tab");
  await host.device.isSound("workshop-faction");
  assert.match(String(await host.download("Save it alone")), /\[factions\.table2\]\ndice = "2d6"/);

  await host.press("Platoons", "Add a platoon", "Add a platoon");
  await host.type("Platoon", "Walmington");
  await host.type("Player", "George");
  await host.device.isSound("workshop-platoons");
  await host.press("Rules");
  await host.page.getByText("Pairings and dice").click();
  await host.page.getByLabel("Who rolls").selectOption("players");
  await host.waitUntilStored();
  await host.device.sees("it is ready to play");
  const file = club.write("league.toml", await host.download("Save as a file"));
  assert.match(
    club.run("vedette-server", ["check", file]),
    /56-66 +Roll again \[roll again once\]/,
  );
  await inNewDraft(host, () => host.upload("Open files", file));
  await host.waitUntilStored();
  assert.deepEqual(await host.download("Save as a file"), readFileSync(file));

  await host.press("Start a campaign");
  club.codes = await host.codes();
  const { view } = club
    .type(
      "umpire",
      "start",
      "roll George 61 12",
      "choose George Van",
      "roll George 6 6",
      "roll Platoon 33 1 1",
      "finish",
    )
    .pop();
  assert.deepEqual(view.platoons[0].kit, [{ name: "Van", kind: "transport", state: "ready" }]);
  await host.press("Done: they are handed out");
  await host.page.getByText("Start the next season").click();
  await host.press("Start the season");
  await host.device.sees("needs no new slip");
  assert.equal(club.type("walmington", "view")[0].view.next_season, "Our league 2");
});
