// Pins the workshop's type for a draft to what the server's scenario reader accepts.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Club } from "./club.mjs";
import { callAdmin, MAPS, serveAdmin } from "./host_page.mjs";
import { importTypeScript } from "./workshop/import_typescript.mjs";

const { SCENARIOS } = await importTypeScript(new URL("workshop/every_key.ts", import.meta.url));

test("the reader accepts every key that the workshop can write, and no other", async (t) => {
  const link = await serveAdmin(new Club(t));
  const hex = readFileSync(join(MAPS, "plain.png"), "hex");
  const picture = await callAdmin(link, "uploadPicture", { name: "plain.png", hex });
  const problemsOf = async (scenario) => {
    const draftJson = JSON.stringify({ scenario, picture });
    return (await callAdmin(link, "checkDraft", { draftJson })).problems;
  };
  for (const scenario of SCENARIOS) {
    assert.deepEqual(await problemsOf(scenario), [], scenario.name);
    assert.match(String(await problemsOf({ ...scenario, weather: "fair" })), /"weather"/);
  }
});
