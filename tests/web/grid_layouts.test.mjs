// The workshop's grids, held to the same fixture as tests/scenario/grid_layouts_test.cpp holds the
// server's.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importTypeScript } from "./workshop/import_typescript.mjs";

const FIXTURES = JSON.parse(
  readFileSync(new URL("../fixtures/grid-layouts.json", import.meta.url)),
);
const { layOutGrid } = await importTypeScript(
  new URL("../../server/admin/page/workshop/grid_layout.ts", import.meta.url),
);

for (const fixture of FIXTURES) {
  test(`the workshop puts each area where the server does: ${fixture.case}`, () => {
    const { shape, shift, picture_grid, picture, columns } = fixture;
    const rows = Array(fixture.rows).fill(".".repeat(columns)).join("\n");
    const { frame, cells } = layOutGrid({ shape, shift, picture_grid, rows }, picture);
    assert.deepEqual([frame.width, frame.height], fixture.size);
    for (const [name, middle] of Object.entries(fixture.middles))
      assert.deepEqual(cells.find((cell) => cell.name === name).middle, middle, name);
    assert.deepEqual(cells[0].outline, fixture.first_outline);
  });
}
