// The map's picture, shape and size.
import { ask, uploadOf } from "../api";
import { Choose, Entry, FileButton, Outcome, Press, Tick, useTask } from "../controls";
import { gridSize } from "./geometry";
import { resize, setPicture, setShape, wouldCutOff } from "./map_edits";
import type { Shape } from "./scenario";
import { useDraft } from "./store";
import type { Tool } from "./tools";

const SHAPES: [Shape, string][] = [
  ["squares", "Squares"],
  ["flat-hexes", "Hexes with flat tops"],
  ["pointy-hexes", "Hexes with pointed tops"],
  ["places", "Places or regions"],
];
const SIDE = { least: 1, most: 128 };

function sideFrom(typed: string): number {
  return Math.min(Math.max(Math.round(Number(typed)) || SIDE.least, SIDE.least), SIDE.most);
}

export function firstTool(shape: Shape): Tool {
  return shape === "places" ? { kind: "places" } : { kind: "terrain", terrain: "woods" };
}

export function SheetForm({
  tool,
  setTool,
}: {
  tool: Tool;
  setTool: (tool: Tool) => void;
}): JSX.Element {
  const { draft, store } = useDraft();
  const task = useTask();
  const { map } = draft.scenario;
  const { columns, rows } = gridSize(map);
  const openPicture = ([file]: File[]): Promise<void> =>
    task.run(async () => {
      const picture = file && (await ask("picture", await uploadOf(file)));
      store.edit((changed) => setPicture(changed, file?.name, picture));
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
    store.edit((changed) => setShape(changed, shape));
    setTool(firstTool(shape));
  };
  const changeSize = (across: number, down: number): void => {
    if (
      !wouldCutOff(draft, across, down) ||
      confirm("That cuts off some of what you have drawn. Undo brings it back. Go on?")
    )
      store.edit((changed) => resize(changed, across, down));
  };
  return (
    <section>
      <div className="buttons">
        <FileButton
          label={map.picture ? "Change the picture…" : "Open a picture…"}
          isSingle
          take={openPicture}
        />
        {map.picture && (
          <Press press={() => store.edit((changed) => setPicture(changed, undefined, undefined))}>
            Remove it
          </Press>
        )}
      </div>
      <Outcome task={task} />
      <Choose label="Shape" value={map.shape} options={SHAPES} change={changeShape} />
      {!map.places && (
        <div className="fields">
          <Entry
            label="Columns"
            value={columns}
            range={SIDE}
            change={(typed) => changeSize(sideFrom(typed), rows)}
          />
          <Entry
            label="Rows"
            value={rows}
            range={SIDE}
            change={(typed) => changeSize(columns, sideFrom(typed))}
          />
        </div>
      )}
      {map.shape.endsWith("hexes") && (
        <Tick
          label={
            map.shape === "flat-hexes"
              ? "The first column is the lower one"
              : "The first row is the indented one"
          }
          isOn={map.shift === "odd"}
          change={(isOn) =>
            store.edit(({ scenario }) =>
              Object.assign(scenario.map, { shift: isOn ? "odd" : undefined }),
            )
          }
        />
      )}
      {!map.places && draft.picture && (
        <Press isOn={tool.kind === "grid"} press={() => setTool({ kind: "grid" })}>
          Lay the grid by two clicks
        </Press>
      )}
    </section>
  );
}
