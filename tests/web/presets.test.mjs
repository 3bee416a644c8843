// The workshop's presets and groups of house rules, and the pace at which it starts a campaign.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { callAdmin, serveAdmin } from "./host_page.mjs";
import { openWorkshop } from "./workshop/drafts.mjs";
import { importTypeScript } from "./workshop/import_typescript.mjs";

const WORKSHOP = new URL("../../server/admin/page/workshop/", import.meta.url);
const { PRESETS, applyPreset } = await importTypeScript(new URL("presets.ts", WORKSHOP));
const { groupRules } = await importTypeScript(new URL("rule_groups.ts", WORKSHOP));

test("every preset suits every built-in scenario of its mode, and loses no rule", async (t) => {
  const link = await serveAdmin(new Club(t));
  const { ruleBooks, builtInScenarios } = await callAdmin(link, "loadWorkshop", {});
  const modes = new Set();
  for (const builtIn of builtInScenarios) {
    const { scenarioJson } = await callAdmin(link, "openScenario", { builtIn });
    const draft = { scenario: { rules: {}, ...JSON.parse(scenarioJson) } };
    const { mode = "map", rules } = structuredClone(draft.scenario);
    modes.add(mode);
    for (const preset of [...PRESETS[mode], PRESETS[mode][0]]) {
      applyPreset(draft, ruleBooks[mode], preset);
      const { problems } = await callAdmin(link, "checkDraft", {
        draftJson: JSON.stringify(draft),
      });
      assert.deepEqual(problems, [], `${builtIn}, ${preset.name}`);
      for (const [key, value] of Object.entries(rules))
        assert.deepEqual(draft.scenario.rules[key], value, key);
    }
  }
  assert.deepEqual([...modes].sort(), Object.keys(PRESETS).sort());
  for (const [mode, book] of Object.entries(ruleBooks)) {
    const keys = book.rules.map(({ key }) => key);
    for (const key of PRESETS[mode].flatMap(({ rules }) => Object.keys(rules)))
      assert.ok(keys.includes(key), `${mode} has no ${key}`);
    assert.ok(!groupRules(book).some(({ title }) => title === "Other rules"), mode);
  }
});

test("a preset says what it changed, and keeps the host's own rules", async (t) => {
  const { host, stored } = await openWorkshop(t, "europe");
  const { rules } = await stored();
  const group = host.page.locator("details", { hasText: "Fighting battles" });
  await host.press("Rules");
  await host.page.getByLabel("Grand campaign").check();
  await host.device.sees("still in supply: now 5, was none.");
  await host.device.sees("are open: still your own 2, though the preset has 3.");
  await group.getByText("1 differs from the preset").click();
  await host.device.isSound("workshop-presets");
  await group.getByRole("button", { name: "Use the preset's: 3" }).click();
  assert.equal((await stored()).rules.battles_per_halt, 3);
  await host.press("Undo");
  await host.waitUntilStored();
  await host.page.reload();
  assert.ok(await host.page.getByLabel("Grand campaign").isChecked());
  await host.page.getByLabel("The standard game").check();
  assert.deepEqual((await stored()).rules, rules);
});

test("the pace and the deadline are asked for beside the start", async (t) => {
  const { club, host } = await openWorkshop(t, "drill");
  await host.page.getByLabel("Pace", { exact: true }).selectOption("by written orders");
  await host.type("Deadline, if any", "soon");
  assert.match(await host.problemsAt("Deadline, if any"), /a whole number joined to a unit/);
  await host.type("Deadline, if any", "3 days");
  await host.waitUntilStored();
  await host.press("Start a campaign");
  club.codes = await host.codes();
  const rules = JSON.stringify(club.type("red", "rules"));
  assert.match(rules, /"pace":"orders"/);
  assert.match(rules, new RegExp(`"deadline":${3 * 24 * 60 * 60}\\b`));
});
