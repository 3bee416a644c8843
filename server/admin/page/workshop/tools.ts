// What each of the map's tools does with the mouse.
import { placeForce } from "./deployment";
import type { DraftEditor } from "./draft_editor";
import {
  type Area,
  distance,
  distanceFromLine,
  type MapGeometry,
  nearestArea,
  pairsOf,
} from "./geometry";
import { addWay, paint, removePlace, removeWay, roundPoint } from "./map_edits";
import { unusedName } from "./references";
import {
  type Draft,
  forcesOf,
  type Point,
  type Side,
  sidesOf,
  type Terrain,
  WAYS,
  type Way,
} from "./scenario";

export type Tool =
  | { kind: "places" | "outline" | "towns" | "labels" | "erase" }
  | { kind: "grid"; first?: Point }
  | { kind: "terrain"; terrain: Terrain }
  | { kind: "way"; way: Way; cost?: number }
  | { kind: "forces"; side: Side; index: number };

/** The area that the inspector shows. */
export interface AreaSelection {
  area: string;
  /** True if something has just been added there, so that its name should get the focus. */
  isNew?: boolean;
}

/** Everything that a tool may read or change. */
export interface ToolContext {
  editor: DraftEditor;
  geometry: MapGeometry;
  /** A pixel of the screen has this size in the map's units. */
  pixelSize: number;
  selection: AreaSelection | undefined;
  select: (selection: AreaSelection | undefined) => void;
  setTool: (tool: Tool) => void;
  /** Shows a line that is being drawn. */
  trace: (points: Point[]) => void;
}

/** The handlers for the rest of a click or a drag, after the button has gone down. */
export interface Gesture {
  move?: (point: Point) => void;
  end?: (point: Point) => void;
}

const HIT_RADIUS_PX = 14;

/** Returns the area under a point. On a grid, its middle must be within `share` of the pitch. */
export function areaUnder(
  { geometry, pixelSize }: Pick<ToolContext, "geometry" | "pixelSize">,
  point: Point,
  share = 0.75,
): Area | undefined {
  return nearestArea(
    geometry,
    point,
    geometry.pitch ? geometry.pitch * share : HIT_RADIUS_PX * pixelSize,
  );
}

function setGridCorner(context: ToolContext, point: Point, first: Point | undefined): void {
  const corner = roundPoint(point, context.geometry.frame);
  if (first)
    context.editor.edit(({ scenario }) =>
      Object.assign(scenario.map, { picture_grid: { first, last: corner } }),
    );
  context.setTool(first ? { kind: "terrain", terrain: "woods" } : { kind: "grid", first: corner });
}

function paintFrom(context: ToolContext, start: Point, terrain: Terrain): Gesture {
  const gesture: Gesture = {};
  let last = start;
  gesture.move = (point) => {
    // A fast drag skips areas, so the points between two events are painted too.
    const steps =
      Math.ceil((2 * distance(last, point)) / (context.geometry.pitch ?? Infinity)) || 1;
    const passed = Array.from({ length: steps }, (_, step) =>
      areaUnder(context, [
        point[0] + ((last[0] - point[0]) * step) / steps,
        point[1] + ((last[1] - point[1]) * step) / steps,
      ]),
    );
    last = point;
    context.editor.edit((draft) => {
      for (const area of new Set(passed)) if (area) paint(draft, area.name, terrain);
    }, gesture);
  };
  gesture.move(start);
  return gesture;
}

function addOrMovePlace(context: ToolContext, start: Point): Gesture {
  const found = areaUnder(context, start);
  const name = found?.name ?? unusedName("Place", context.geometry.areas);
  const gesture: Gesture = { end: () => context.select({ area: name, isNew: !found }) };
  const moveTo = (point: Point): void =>
    context.editor.edit(({ scenario: { map } }) => {
      const [x, y] = roundPoint(point, context.geometry.frame);
      const place = map.places?.find((one) => one.name === name);
      if (place) Object.assign(place, { x, y });
      else map.places?.push({ name, x, y });
    }, gesture);
  let isDragging = false;
  gesture.move = (point) => {
    isDragging ||= distance(start, point) > (HIT_RADIUS_PX / 3) * context.pixelSize;
    if (isDragging) moveTo(point);
  };
  if (!found) moveTo(start);
  return gesture;
}

/** A corner goes onto a neighbour's if it is near one, so that regions meet. */
function addCorner(context: ToolContext, point: Point): void {
  const found = areaUnder(context, point);
  if (found) {
    context.select({ area: found.name });
    return;
  }
  const shared = context.geometry.areas
    .flatMap(({ outline }) => outline)
    .find((corner) => distance(corner, point) < (HIT_RADIUS_PX / 2) * context.pixelSize);
  context.editor.edit(({ scenario }) => {
    const place = scenario.map.places?.find(({ name }) => name === context.selection?.area);
    if (place)
      place.outline = [
        ...(place.outline ?? []),
        shared ?? roundPoint(point, context.geometry.frame),
      ];
  });
}

/** Draws a way through each area under the mouse. A barrier or a grid's link joins only two. */
function dragWay(context: ToolContext, start: Point, way: Way, cost?: number): Gesture {
  const chain = [areaUnder(context, start)].flatMap((area) => area ?? []);
  const isOnPlaces = context.editor.current().draft.scenario.map.places !== undefined;
  const isChain = way === "roads" || (way === "links" && isOnPlaces);
  const extendTo = (area: Area | undefined): void => {
    if (!area || chain.length === 0 || area === chain[chain.length - 1]) return;
    if (area === chain[chain.length - 2]) chain.pop();
    else chain.push(area);
  };
  return {
    move: (point) => {
      // Only the middle of a square counts, so that a road can cut a corner.
      if (isChain) extendTo(areaUnder(context, point, 0.45));
      context.trace([...chain.map(({ middle }) => middle), point]);
    },
    end: (point) => {
      extendTo(areaUnder(context, point));
      context.trace([]);
      if (chain.length > 1)
        context.editor.edit(({ scenario }) =>
          addWay(
            scenario,
            way,
            chain.map(({ name }) => name),
            cost,
          ),
        );
    },
  };
}

function addOrSelect(context: ToolContext, area: string, kind: "towns" | "labels"): void {
  const { map } = context.editor.current().draft.scenario;
  const isNew = !map[kind].some(({ at }) => at === area);
  if (isNew) {
    context.editor.edit(({ scenario: { map: changed } }) => {
      if (kind === "labels") changed.labels.push({ text: "Label", at: area });
      else
        changed.towns.push({ name: map.places ? area : unusedName("Town", map.towns), at: area });
    });
  }
  context.select({ area, isNew: isNew && (kind === "labels" || !map.places) });
}

/** Returns the tool that places the first force which has no area yet. */
export function nextToPlace({ scenario }: Draft): Tool {
  for (const side of sidesOf(scenario)) {
    const index = forcesOf(scenario, side).findIndex(({ at }) => !at);
    if (index >= 0) return { kind: "forces", side, index };
  }
  return { kind: "forces", side: "", index: -1 };
}

function placeForceAt(context: ToolContext, area: string, side: Side, index: number): void {
  context.editor.edit(({ scenario }) => {
    const force = forcesOf(scenario, side)[index];
    if (force) placeForce(scenario, force, area);
  });
  context.setTool(nextToPlace(context.editor.current().draft));
}

/** Removes only the topmost thing under the point. */
function erase(context: ToolContext, point: Point, draft: Draft): void {
  const { scenario } = draft;
  const { byName } = context.geometry;
  const area = areaUnder(context, point, 0.3)?.name;
  const force = sidesOf(scenario)
    .flatMap((side) => forcesOf(scenario, side))
    .find(({ at }) => area && at === area);
  if (force) {
    force.at = undefined;
    return;
  }
  for (const items of [scenario.map.labels, scenario.map.towns]) {
    const index = items.findIndex(({ at }) => at === area);
    if (index >= 0) return void items.splice(index, 1);
  }
  if (area && scenario.map.places) return void removePlace(draft, area);
  for (const way of WAYS) {
    const pair = pairsOf(scenario.map[way]).find((ends) => {
      const [from, to] = ends.map((end) => byName.get(end)?.middle);
      return from && to && distanceFromLine(point, from, to) < HIT_RADIUS_PX * context.pixelSize;
    });
    if (pair) return void removeWay(scenario, way, pair);
  }
}

export function beginGesture(tool: Tool, context: ToolContext, point: Point): Gesture {
  const area = areaUnder(context, point)?.name;
  switch (tool.kind) {
    case "terrain":
      return paintFrom(context, point, tool.terrain);
    case "places":
      return addOrMovePlace(context, point);
    case "way":
      return dragWay(context, point, tool.way, tool.cost);
    case "grid":
      return { end: () => setGridCorner(context, point, tool.first) };
    case "outline":
      return { end: () => addCorner(context, point) };
    case "towns":
    case "labels":
      return {
        end: () => area && addOrSelect(context, area, tool.kind === "towns" ? "towns" : "labels"),
      };
    case "forces":
      return { end: () => area && placeForceAt(context, area, tool.side, tool.index) };
    case "erase":
      return { end: () => context.editor.edit((draft) => erase(context, point, draft)) };
  }
}
