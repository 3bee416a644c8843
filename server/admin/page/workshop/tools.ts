// What the mouse does on the map, tool by tool.
import { placeForce } from "./deployment";
import {
  type Area,
  distance,
  distanceFromLine,
  type Geometry,
  nearestArea,
  pairsOf,
} from "./geometry";
import { addWay, freeName, paint, removePlace, removeWay, tidyPoint } from "./map_edits";
import {
  type Draft,
  forcesOf,
  type Point,
  SIDES,
  type Side,
  type Terrain,
  WAYS,
  type Way,
} from "./scenario";
import type { Store } from "./store";

export type Tool =
  | { kind: "places" | "outline" | "towns" | "labels" | "erase" }
  | { kind: "grid"; first?: Point }
  | { kind: "terrain"; terrain: Terrain }
  | { kind: "way"; way: Way }
  | { kind: "forces"; side: Side; index: number };

export interface Selection {
  area: string;
  /** Something there has just been made, and wants its name. */
  isNew?: boolean;
}

export interface Bench {
  store: Store;
  geometry: Geometry;
  /** One of the screen's, in the map's units. */
  pixel: number;
  selection: Selection | undefined;
  select: (selection: Selection | undefined) => void;
  setTool: (tool: Tool) => void;
  /** Shows a line that is being drawn. */
  trace: (points: Point[]) => void;
}

/** What follows a press. */
export interface Gesture {
  move?: (point: Point) => void;
  end?: (point: Point) => void;
}

const NEAR_PX = 14;

export function areaUnder(
  { geometry, pixel }: Pick<Bench, "geometry" | "pixel">,
  point: Point,
  share = 0.75,
): Area | undefined {
  return nearestArea(geometry, point, geometry.pitch ? geometry.pitch * share : NEAR_PX * pixel);
}

function layGrid(bench: Bench, point: Point, first: Point | undefined): void {
  const spot = tidyPoint(point, bench.geometry.frame);
  if (first)
    bench.store.edit(({ scenario }) =>
      Object.assign(scenario.map, { picture_grid: { first, last: spot } }),
    );
  bench.setTool(first ? { kind: "terrain", terrain: "woods" } : { kind: "grid", first: spot });
}

function paintFrom(bench: Bench, start: Point, terrain: Terrain): Gesture {
  const gesture: Gesture = {};
  let last = start;
  gesture.move = (point) => {
    // A quick hand jumps over areas.
    const steps = Math.ceil((2 * distance(last, point)) / (bench.geometry.pitch ?? Infinity)) || 1;
    const passed = Array.from({ length: steps }, (_, step) =>
      areaUnder(bench, [
        point[0] + ((last[0] - point[0]) * step) / steps,
        point[1] + ((last[1] - point[1]) * step) / steps,
      ]),
    );
    last = point;
    bench.store.edit((draft) => {
      for (const area of new Set(passed)) if (area) paint(draft, area.name, terrain);
    }, gesture);
  };
  gesture.move(start);
  return gesture;
}

function placeAt(bench: Bench, start: Point): Gesture {
  const found = areaUnder(bench, start);
  const name = found?.name ?? freeName("Place", bench.geometry.areas);
  const gesture: Gesture = { end: () => bench.select({ area: name, isNew: !found }) };
  const put = (point: Point): void =>
    bench.store.edit(({ scenario: { map } }) => {
      const [x, y] = tidyPoint(point, bench.geometry.frame);
      const place = map.places?.find((one) => one.name === name);
      if (place) Object.assign(place, { x, y });
      else map.places?.push({ name, x, y });
    }, gesture);
  let isDragging = false;
  gesture.move = (point) => {
    isDragging ||= distance(start, point) > (NEAR_PX / 3) * bench.pixel;
    if (isDragging) put(point);
  };
  if (!found) put(start);
  return gesture;
}

/** A corner goes onto a neighbour's if it is near one, so that regions meet. */
function addCorner(bench: Bench, point: Point): void {
  const found = areaUnder(bench, point);
  if (found) {
    bench.select({ area: found.name });
    return;
  }
  const shared = bench.geometry.areas
    .flatMap(({ outline }) => outline)
    .find((corner) => distance(corner, point) < (NEAR_PX / 2) * bench.pixel);
  bench.store.edit(({ scenario }) => {
    const place = scenario.map.places?.find(({ name }) => name === bench.selection?.area);
    if (place)
      place.outline = [...(place.outline ?? []), shared ?? tidyPoint(point, bench.geometry.frame)];
  });
}

/** It takes in what the mouse passes through, but a barrier or a grid's link has only its two ends. */
function dragWay(bench: Bench, start: Point, way: Way): Gesture {
  const chain = [areaUnder(bench, start)].flatMap((area) => area ?? []);
  const isOnPlaces = bench.store.current().draft.scenario.map.places !== undefined;
  const isChain = way === "roads" || (way === "links" && isOnPlaces);
  const reach = (area: Area | undefined): void => {
    if (!area || chain.length === 0 || area === chain[chain.length - 1]) return;
    if (area === chain[chain.length - 2]) chain.pop();
    else chain.push(area);
  };
  return {
    move: (point) => {
      // Only the middle of a square counts, so that a road can cut a corner.
      if (isChain) reach(areaUnder(bench, point, 0.45));
      bench.trace([...chain.map(({ middle }) => middle), point]);
    },
    end: (point) => {
      reach(areaUnder(bench, point));
      bench.trace([]);
      if (chain.length > 1)
        bench.store.edit(({ scenario }) =>
          addWay(
            scenario,
            way,
            chain.map(({ name }) => name),
          ),
        );
    },
  };
}

function name(bench: Bench, area: string, kind: "towns" | "labels"): void {
  const { map } = bench.store.current().draft.scenario;
  const isNew = !map[kind].some(({ at }) => at === area);
  if (isNew) {
    bench.store.edit(({ scenario: { map: changed } }) => {
      if (kind === "labels") changed.labels.push({ text: "Label", at: area });
      else changed.towns.push({ name: map.places ? area : freeName("Town", map.towns), at: area });
    });
  }
  bench.select({ area, isNew: isNew && (kind === "labels" || !map.places) });
}

export function nextToPlace({ scenario }: Draft): Tool {
  for (const side of SIDES) {
    const index = forcesOf(scenario, side).findIndex(({ at }) => !at);
    if (index >= 0) return { kind: "forces", side, index };
  }
  return { kind: "forces", side: "red", index: -1 };
}

function putForce(bench: Bench, area: string, side: Side, index: number): void {
  bench.store.edit(({ scenario }) => {
    const force = forcesOf(scenario, side)[index];
    if (force) placeForce(scenario, force, area);
  });
  bench.setTool(nextToPlace(bench.store.current().draft));
}

/** One thing at a time, from the top. */
function erase(bench: Bench, point: Point, draft: Draft): void {
  const { scenario } = draft;
  const { named } = bench.geometry;
  const area = areaUnder(bench, point, 0.3)?.name;
  const force = SIDES.flatMap((side) => forcesOf(scenario, side)).find(
    ({ at }) => area && at === area,
  );
  if (force) {
    force.at = undefined;
    return;
  }
  for (const things of [scenario.map.labels, scenario.map.towns]) {
    const index = things.findIndex(({ at }) => at === area);
    if (index >= 0) return void things.splice(index, 1);
  }
  if (area && scenario.map.places) return void removePlace(draft, area);
  for (const way of WAYS) {
    const pair = pairsOf(scenario.map[way]).find((ends) => {
      const [from, to] = ends.map((end) => named.get(end)?.middle);
      return from && to && distanceFromLine(point, from, to) < NEAR_PX * bench.pixel;
    });
    if (pair) return void removeWay(scenario, way, pair);
  }
}

export function press(tool: Tool, bench: Bench, point: Point): Gesture {
  const area = areaUnder(bench, point)?.name;
  switch (tool.kind) {
    case "terrain":
      return paintFrom(bench, point, tool.terrain);
    case "places":
      return placeAt(bench, point);
    case "way":
      return dragWay(bench, point, tool.way);
    case "grid":
      return { end: () => layGrid(bench, point, tool.first) };
    case "outline":
      return { end: () => addCorner(bench, point) };
    case "towns":
    case "labels":
      return { end: () => area && name(bench, area, tool.kind === "towns" ? "towns" : "labels") };
    case "forces":
      return { end: () => area && putForce(bench, area, tool.side, tool.index) };
    case "erase":
      return { end: () => bench.store.edit((draft) => erase(bench, point, draft)) };
  }
}
