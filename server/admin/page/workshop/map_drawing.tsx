// Draws the draft's map, with markers that stay the same size on the screen however it is zoomed.

import { memo } from "react";
import { type Area, distance, type MapGeometry, pairsOf } from "./geometry";
import {
  colourOf,
  costOf,
  forcesOf,
  locatedItems,
  type Point,
  type Scenario,
  sidesOf,
  WAYS,
} from "./scenario";
import { fillOf, terrainsOf } from "./terrains";

export function pathOf(points: Point[], isClosed = false): string {
  return points.length === 0 ? "" : `M${points.join("L")}${isClosed ? "z" : ""}`;
}

/** Returns a line that lies across the step between two areas. */
function barrierLine(from: Point, to: Point, length: number): Point[] {
  const share = length / 2 / (distance(from, to) || 1);
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const [across, down] = [(from[1] - to[1]) * share, (to[0] - from[0]) * share];
  return [
    [x - across, y - down],
    [x + across, y + down],
  ];
}

function AreaMarkers({ scenario, area }: { scenario: Scenario; area: Area }): JSX.Element {
  const here = ({ at }: { at?: string }): boolean => at === area.name;
  const town = scenario.map.towns.find(here);
  const label = scenario.map.labels.find(here);
  const forces = sidesOf(scenario).flatMap((side) =>
    forcesOf(scenario, side)
      .filter(here)
      .map(({ name }) => ({ side, name })),
  );
  const terrain = terrainsOf(scenario.map).find(({ name }) => name === area.terrain);
  const size = town?.capital ? 9 : 6;
  return (
    <>
      {town ? (
        <rect
          className={
            town.owner ? `town of-side ${colourOf(scenario, town.owner)}` : "town of-nobody"
          }
          x={-size}
          y={-size}
          width={2 * size}
          height={2 * size}
          rx={town.owner === "black" ? 0 : size}
        />
      ) : (
        scenario.map.places && <circle className="place" fill={terrain && fillOf(terrain)} r={5} />
      )}
      {town?.capital && (
        <text className={town.owner ? "star" : ""} y={4}>
          ★
        </text>
      )}
      <text y={21}>{town?.name ?? (scenario.map.places ? area.name : "")}</text>
      {label && (
        <text className="map-label" y={town || scenario.map.places ? 35 : 4}>
          {label.text}
        </text>
      )}
      {forces.map(({ side, name }, index) => (
        <text
          key={`${side} ${name}`}
          className={`force ${colourOf(scenario, side)}`}
          y={-13 - 14 * index}
        >
          {name}
        </text>
      ))}
    </>
  );
}

export const MapDrawing = memo(function MapDrawing({
  scenario,
  geometry,
  pixelSize,
}: {
  scenario: Scenario;
  geometry: MapGeometry;
  pixelSize: number;
}): JSX.Element {
  const { map } = scenario;
  const { areas, byName, pitch } = geometry;
  const outlines = (some: Area[]): string =>
    some.map(({ outline }) => pathOf(outline, true)).join("");
  const marked = new Set(locatedItems(scenario).map(({ at }) => at));
  return (
    <>
      {terrainsOf(map).map((terrain) => (
        <path
          key={terrain.name}
          className={terrain.name === "open" ? "terrain of-open" : "terrain"}
          fill={fillOf(terrain)}
          d={outlines(areas.filter((area) => area.terrain === terrain.name))}
        />
      ))}
      {WAYS.map((way) => (
        <path
          key={way}
          className={way}
          d={pairsOf(map[way])
            .map((ends) => {
              const [from, to] = ends.map((end) => byName.get(end)?.middle);
              if (!from || !to) return "";
              return pathOf(
                way === "barriers"
                  ? barrierLine(from, to, pitch ? pitch * 0.8 : 24 * pixelSize)
                  : [from, to],
              );
            })
            .join("")}
        />
      ))}
      {map.links.filter(costOf).flatMap((chain) =>
        pairsOf([chain]).map((ends) => {
          const [from, to] = ends.map((end) => byName.get(end)?.middle);
          return (
            from &&
            to && (
              <text
                key={String(ends)}
                transform={`translate(${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}) scale(${pixelSize})`}
              >
                {costOf(chain)}
              </text>
            )
          );
        }),
      )}
      {areas
        .filter(({ name }) => map.places || marked.has(name))
        .map((area) => (
          <g
            key={area.name}
            data-area={area.name}
            transform={`translate(${area.middle}) scale(${pixelSize})`}
          >
            <AreaMarkers scenario={scenario} area={area} />
          </g>
        ))}
    </>
  );
});
