// The map with its tools.
import { useMemo, useState } from "react";
import { Press } from "../controls";
import { Easel } from "./easel";
import { geometryOf } from "./geometry";
import { Inspector } from "./inspector";
import { forcesOf, SIDES, TERRAINS } from "./scenario";
import { firstTool, SheetForm } from "./sheet_form";
import { useDraft } from "./store";
import { nextToPlace, type Selection, type Tool } from "./tools";

const WAY_ADVICE = {
  roads:
    "Drag along the road, through each area that it passes. Every step along a road costs 1 point.",
  links:
    "Drag from one area to another, for a ferry, a pass or a track. A step along it costs what the terrain does.",
  barriers: "Drag from an area to its neighbour, across the cliff or river that no step may cross.",
};

function adviceOn(tool: Tool): string {
  switch (tool.kind) {
    case "grid":
      return `Click the middle of the ${tool.first ? "bottom right" : "top left"} area. Afterwards, set the columns and rows until it fits.`;
    case "places":
      return "Click to add a place, and type its name. Drag one to move it.";
    case "outline":
      return "Click a place, and then each corner of its region in turn.";
    case "terrain":
      return `Click or drag to paint it.${["sea", "mountains"].includes(tool.terrain) ? " No formation can enter it." : ""}`;
    case "way":
      return WAY_ADVICE[tool.way];
    case "towns":
      return "Click an area to make it a town, and say who holds it. Each side needs a capital.";
    case "labels":
      return "Click an area to write a name on the map, which scores nothing.";
    case "forces":
      return "Pick a formation, and click where it starts. If you place none but arrivals and garrisons, the players deploy in secret near their towns.";
    case "erase":
      return "Click a formation, a label, a town, a place, or the middle of a road, link or barrier.";
  }
}

function Forces({
  tool,
  setTool,
}: {
  tool: Tool & { kind: "forces" };
  setTool: (tool: Tool) => void;
}): JSX.Element {
  const { scenario } = useDraft().draft;
  const all = SIDES.flatMap((side) =>
    forcesOf(scenario, side).map((force, index) => ({ ...force, side, index })),
  );
  return (
    <div className="buttons palette">
      {all.length === 0 && <p>There are none yet. Add them under Armies.</p>}
      {all.map(({ name, at, side, index }) => (
        <Press
          key={`${side} ${index}`}
          look={`mark-${side}`}
          isOn={side === tool.side && index === tool.index}
          press={() => setTool({ kind: "forces", side, index })}
        >
          {at ? `${name}, at ${at}` : name}
        </Press>
      ))}
    </div>
  );
}

export function MapStep(): JSX.Element {
  const { draft } = useDraft();
  const { map } = draft.scenario;
  const geometry = useMemo(() => geometryOf(draft), [draft]);
  const [chosen, setTool] = useState(firstTool(map.shape));
  const [selection, select] = useState<Selection>();
  // An undo may take away what a tool was for.
  const suits = map.places ? chosen.kind !== "grid" : !["places", "outline"].includes(chosen.kind);
  const tool = suits ? chosen : firstTool(map.shape);
  const button = (label: string, offered: Tool, look?: string): JSX.Element => (
    <Press
      key={label}
      look={look}
      isOn={
        offered.kind === "forces"
          ? tool.kind === "forces"
          : JSON.stringify(offered) === JSON.stringify(tool)
      }
      press={() => setTool(offered)}
    >
      {label}
    </Press>
  );
  return (
    <div className="map-step">
      <div className="tools">
        <SheetForm tool={tool} setTool={setTool} />
        <h2>Tools</h2>
        <div className="buttons palette">
          {map.places && button("Places", { kind: "places" })}
          {button("Roads", { kind: "way", way: "roads" })}
          {button("Links", { kind: "way", way: "links" })}
          {map.places
            ? button("Outlines", { kind: "outline" })
            : button("Barriers", { kind: "way", way: "barriers" })}
          {button("Towns", { kind: "towns" })}
          {button("Labels", { kind: "labels" })}
          {button("Formations", nextToPlace(draft))}
          {button("Erase", { kind: "erase" })}
        </div>
        <div className="buttons palette">
          {TERRAINS.map((terrain) =>
            button(terrain, { kind: "terrain", terrain }, `swatch of-${terrain}`),
          )}
        </div>
        {tool.kind === "forces" && <Forces tool={tool} setTool={setTool} />}
        {selection && geometry.named.has(selection.area) && (
          <Inspector
            key={selection.area}
            selection={selection}
            select={select}
            isLabelling={tool.kind === "labels"}
          />
        )}
      </div>
      <p className="advice" aria-live="polite">
        {adviceOn(tool)}
      </p>
      <Easel geometry={geometry} tool={tool} hand={{ selection, select, setTool }} />
    </div>
  );
}
