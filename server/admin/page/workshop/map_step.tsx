// The step for drawing the map, with its tools.

import { useMemo, useState } from "react";
import { Button } from "../controls";
import { AreaInspector } from "./area_inspector";
import { useDraft } from "./draft_editor";
import { geometryOf } from "./geometry";
import { MapCanvas } from "./map_canvas";
import { defaultTool, MapSettings } from "./map_settings";
import { colourOf, forcesOf, type MapData, sidesOf } from "./scenario";
import { NewTerrainField, TerrainForm } from "./terrain_form";
import { fillOf, terrainsOf } from "./terrains";
import { type AreaSelection, nextToPlace, type Tool } from "./tools";
import { NumberField } from "./value_fields";

const WAY_HINTS = {
  roads:
    "Drag along the road, through each area that it passes. Every step along a road costs 1 point.",
  links:
    "Drag from one area to another, for a ferry, a pass or a track. A step along it costs what the terrain does, unless you first give it a cost.",
  barriers: "Drag from an area to its neighbour, across the cliff or river that no step may cross.",
};

function hintFor(tool: Tool, map: MapData): string {
  switch (tool.kind) {
    case "grid":
      return `Click the middle of the ${tool.first ? "bottom right" : "top left"} area. Afterwards, set the columns and rows until it fits.`;
    case "places":
      return "Click to add a place, and type its name. Drag one to move it.";
    case "outline":
      return "Click a place, and then each corner of its region in turn.";
    case "terrain":
      return `Click or drag to paint it.${terrainsOf(map).some(({ name, impassable }) => impassable && name === tool.terrain) ? " No formation can enter it." : ""}`;
    case "way":
      return WAY_HINTS[tool.way];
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

function ForcePicker({
  tool,
  setTool,
}: {
  tool: Tool & { kind: "forces" };
  setTool: (tool: Tool) => void;
}): JSX.Element {
  const { scenario } = useDraft().draft;
  const all = sidesOf(scenario).flatMap((side) =>
    forcesOf(scenario, side).map((force, index) => ({ ...force, side, index })),
  );
  return (
    <div className="buttons palette">
      {all.length === 0 && <p>There are none yet. Add them under Armies.</p>}
      {all.map(({ name, at, side, index }) => (
        <Button
          key={`${side} ${index}`}
          className={`mark-${colourOf(scenario, side)}`}
          isPressed={side === tool.side && index === tool.index}
          onClick={() => setTool({ kind: "forces", side, index })}
        >
          {at ? `${name}, at ${at}` : name}
        </Button>
      ))}
    </div>
  );
}

export function MapStep(): JSX.Element {
  const { draft } = useDraft();
  const { map } = draft.scenario;
  const geometry = useMemo(() => geometryOf(draft), [draft]);
  const [chosen, setTool] = useState(defaultTool(map.shape));
  const [selection, select] = useState<AreaSelection>();
  // An undo may take away what a tool was for.
  const isApplicable = map.places
    ? chosen.kind !== "grid"
    : !["places", "outline"].includes(chosen.kind);
  const tool = isApplicable ? chosen : defaultTool(map.shape);
  const ownTerrain = map.terrains?.find(
    ({ name }) => tool.kind === "terrain" && name === tool.terrain,
  );
  const pickTerrain = (terrain: string): void => setTool({ kind: "terrain", terrain });
  const toolButton = (label: string, offered: Tool, swatch?: string): JSX.Element => (
    <Button
      key={label}
      className={swatch && "swatch"}
      isPressed={
        offered.kind === "forces"
          ? tool.kind === "forces"
          : JSON.stringify(offered) === JSON.stringify({ ...tool, cost: undefined })
      }
      onClick={() => setTool(offered)}
    >
      {swatch && (
        <svg aria-hidden="true">
          <rect width="100%" height="100%" fill={swatch} />
        </svg>
      )}
      {label}
    </Button>
  );
  return (
    <div className="map-step">
      <div className="tools">
        <MapSettings tool={tool} setTool={setTool} />
        <h2>Tools</h2>
        <div className="buttons palette">
          {map.places && toolButton("Places", { kind: "places" })}
          {toolButton("Roads", { kind: "way", way: "roads" })}
          {toolButton("Links", { kind: "way", way: "links" })}
          {map.places
            ? toolButton("Outlines", { kind: "outline" })
            : toolButton("Barriers", { kind: "way", way: "barriers" })}
          {toolButton("Towns", { kind: "towns" })}
          {toolButton("Labels", { kind: "labels" })}
          {toolButton("Formations", nextToPlace(draft))}
          {toolButton("Erase", { kind: "erase" })}
        </div>
        <div className="buttons palette">
          {terrainsOf(map).map((terrain) =>
            toolButton(terrain.name, { kind: "terrain", terrain: terrain.name }, fillOf(terrain)),
          )}
        </div>
        {ownTerrain && <TerrainForm terrain={ownTerrain} onPick={pickTerrain} />}
        {tool.kind === "terrain" && <NewTerrainField onPick={pickTerrain} />}
        {tool.kind === "way" && tool.way === "links" && (
          <NumberField
            label="Points for a step along it, if not the terrain's"
            min={1}
            value={tool.cost}
            onChange={(cost) => setTool({ ...tool, cost: cost || undefined })}
          />
        )}
        {tool.kind === "forces" && <ForcePicker tool={tool} setTool={setTool} />}
        {selection && geometry.byName.has(selection.area) && (
          <AreaInspector
            key={selection.area}
            selection={selection}
            select={select}
            isLabelling={tool.kind === "labels"}
          />
        )}
      </div>
      <p className="tool-hint" aria-live="polite">
        {hintFor(tool, map)}
      </p>
      <MapCanvas geometry={geometry} tool={tool} selectionState={{ selection, select, setTool }} />
    </div>
  );
}
