// The form for the map's picture, shape and size.
import { useState } from "react";
import { request } from "../api";
import { Button, Checkbox, FileButton, Problems, SelectField, TextField } from "../controls";
import { encodeUpload } from "../files";
import { useTask } from "../task";
import { useDraft } from "./draft_editor";
import { gridSize } from "./grid_layout";
import { resize, setNumbering, setPicture, setShape, wouldCutOff } from "./map_edits";
import type { Shape } from "./scenario";
import type { Tool } from "./tools";

const SHAPES: [Shape, string][] = [
  ["squares", "Squares"],
  ["flat-hexes", "Hexes with flat tops"],
  ["pointy-hexes", "Hexes with pointed tops"],
  ["places", "Places or regions"],
];
const GRID_SIDE_RANGE = { min: 1, max: 128 };

function parseGridSide(typed: string): number {
  return Math.min(
    Math.max(Math.round(Number(typed)) || GRID_SIDE_RANGE.min, GRID_SIDE_RANGE.min),
    GRID_SIDE_RANGE.max,
  );
}

export function defaultTool(shape: Shape): Tool {
  return shape === "places" ? { kind: "places" } : { kind: "terrain", terrain: "woods" };
}

function NumberingFields(): JSX.Element {
  const { draft, editor } = useDraft();
  const { numbered_from: first, row_first: isRowFirst } = draft.scenario.map;
  const [problems, setProblems] = useState<string[]>([]);
  const renumber = (typed: string | undefined, rowFirst?: boolean): void => {
    const isNumber = typed === undefined || /^\d{4}$/.test(typed);
    setProblems(isNumber ? [] : ["Give four digits, such as 0101."]);
    if (isNumber)
      editor.edit((changed) =>
        setNumbering(changed, { numbered_from: typed, row_first: rowFirst || undefined }),
      );
  };
  return (
    <>
      <Checkbox
        label="Areas go by printed numbers"
        isChecked={first !== undefined}
        onChange={(isChecked) => renumber(isChecked ? "0101" : undefined)}
      />
      {first !== undefined && (
        <>
          <TextField
            label="Number of the top left area"
            value={first}
            problems={problems}
            onChange={(typed) => renumber(typed, isRowFirst)}
          />
          <Checkbox
            label="The row comes first"
            isChecked={isRowFirst === true}
            onChange={(isChecked) => renumber(first, isChecked)}
          />
        </>
      )}
    </>
  );
}

export function MapSettings({
  tool,
  setTool,
}: {
  tool: Tool;
  setTool: (tool: Tool) => void;
}): JSX.Element {
  const { draft, editor } = useDraft();
  const task = useTask();
  const { map } = draft.scenario;
  const { columns, rows } = gridSize(map);
  const openPicture = ([file]: File[]): Promise<void> =>
    task.run(async () => {
      const picture = file && (await request("uploadPicture", await encodeUpload(file)));
      editor.edit((changed) => setPicture(changed, file?.name, picture));
    });
  const changeShape = (shape: Shape): void => {
    const isOtherKind = (shape === "places") !== (map.shape === "places");
    const hasWork = map.towns.length + map.roads.length + (map.places?.length ?? 0) > 0;
    if (
      isOtherKind &&
      hasWork &&
      !confirm("That clears the map's areas, towns and roads. Undo brings them back. Go on?")
    )
      return;
    editor.edit((changed) => setShape(changed, shape));
    setTool(defaultTool(shape));
  };
  const changeSize = (newColumns: number, newRows: number): void => {
    if (
      !wouldCutOff(draft, newColumns, newRows) ||
      confirm("That cuts off some of what you have drawn. Undo brings it back. Go on?")
    )
      editor.edit((changed) => resize(changed, newColumns, newRows));
  };
  return (
    <section>
      <div className="buttons">
        <FileButton
          label={map.picture ? "Change the picture…" : "Open a picture…"}
          isSingle
          onChoose={openPicture}
        />
        {map.picture && (
          <Button
            onClick={() => editor.edit((changed) => setPicture(changed, undefined, undefined))}
          >
            Remove it
          </Button>
        )}
      </div>
      <Problems messages={task.otherProblems} />
      <SelectField label="Shape" value={map.shape} options={SHAPES} onChange={changeShape} />
      {!map.places && (
        <div className="fields">
          <TextField
            label="Columns"
            value={columns}
            range={GRID_SIDE_RANGE}
            onChange={(typed) => changeSize(parseGridSide(typed), rows)}
          />
          <TextField
            label="Rows"
            value={rows}
            range={GRID_SIDE_RANGE}
            onChange={(typed) => changeSize(columns, parseGridSide(typed))}
          />
        </div>
      )}
      {map.shape.endsWith("hexes") && (
        <Checkbox
          label={
            map.shape === "flat-hexes"
              ? "The first column is the lower one"
              : "The first row is the indented one"
          }
          isChecked={map.shift === "odd"}
          onChange={(isChecked) =>
            editor.edit(({ scenario }) =>
              Object.assign(scenario.map, { shift: isChecked ? "odd" : undefined }),
            )
          }
        />
      )}
      {!map.places && <NumberingFields />}
      {!map.places && draft.picture && (
        <Button isPressed={tool.kind === "grid"} onClick={() => setTool({ kind: "grid" })}>
          Lay the grid by two clicks
        </Button>
      )}
    </section>
  );
}
