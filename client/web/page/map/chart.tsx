// The map itself: the gateway's drawing, with what can be tapped lit up.

import { type Box, placeLabels } from "common/drawing/labels";
import {
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { usePicture } from "../link/pictures";
import type { Battlefield, Formation, Ground } from "../parts";
import { useDesk } from "../shell/desk";
import { IconButton } from "../shell/icons";
import { areaAt, Mark } from "./areas";
import { Camera, type Point } from "./camera";
import { canStep, formationOf, goTo, idOf, type Target, tap, targetsOf } from "./picking";
import { WritingBar } from "./writing";

const LABEL_PX = { least: 13, most: 19, perScale: 9 };
const ZOOM_STEP = 1.5;
const FINGER_PX = 24;
const PAN_PX = 60;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const VERBS = { move: "Move to", attack: "Attack", place: "Deploy at" };

function Drawing({ markup }: { markup: string }): JSX.Element {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the gateway has escaped all its text.
  return <g dangerouslySetInnerHTML={{ __html: markup }} />;
}

function at(point: Point | undefined): string {
  return `translate(${point?.x} ${point?.y})`;
}

function Lit({
  formation,
  target,
  point,
  ground,
}: {
  formation: Formation;
  target: Target;
  point: Point | undefined;
  ground: Ground;
}): JSX.Element {
  const desk = useDesk();
  const cost = formation.costs.find(
    ([area]) => target.verb === "move" && area === target.area,
  )?.[1];
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget.closest("svg")?.focus();
    void goTo(desk, formation, target);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no buttons.
    <g
      className={`target ${target.verb}-here`}
      transform={at(point)}
      role="button"
      tabIndex={0}
      aria-label={`${VERBS[target.verb]} ${target.area}${cost ? `, ${cost} points` : ""}`}
      onKeyDown={press}
    >
      <Mark ground={ground} />
      {target.verb === "attack" && <path d="M-6 8l12 9M6 8l-12 9" />}
      {cost && <text y={-5}>{cost} pts</text>}
    </g>
  );
}

/** On the screen, the middle of whatever has its name written under that spot. */
function namedAt(map: Element, { x, y }: Point): Point | undefined {
  const name = [...map.querySelectorAll(".names text")].find((label) => {
    const { left, right, top, bottom } = label.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  })?.textContent;
  const box = [...map.querySelectorAll<SVGElement>("[data-label]")]
    .find((piece) => piece.dataset.label === name)
    ?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Its way, with a ring at each stop. */
function March({
  formation,
  points,
}: {
  formation: Formation;
  points: Map<string, Point>;
}): JSX.Element | null {
  if (formation.stops.length === 0) return null;
  const pointsOf = (areas: string[]): Point[] => areas.flatMap((area) => points.get(area) ?? []);
  const line = pointsOf([formation.area, ...formation.route]).map(({ x, y }) => `${x} ${y}`);
  const rings = pointsOf(formation.stops).map(
    ({ x, y }) => `M${x - 6} ${y}a6 6 0 1 0 12 0a6 6 0 1 0-12 0`,
  );
  return (
    <path
      className={`march ${formation.side} ${formation.stance}`}
      d={`M${line.join("L")}${rings.join("")}`}
    />
  );
}

export function Chart({ ground, field }: { ground: Ground; field: Battlefield }): JSX.Element {
  const desk = useDesk();
  const svg = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera>();
  const [sight, setSight] = useState<Box>();
  const points = useMemo(
    () => new Map(ground.areas.map(([name, x, y]) => [name, { x, y }])),
    [ground],
  );
  const picked = formationOf(field, desk.pick.formation);
  const [focus, pickedAt, markedAt] = [field.focus, picked?.area, desk.pick.area].map((area) =>
    points.get(area ?? ""),
  );
  const opening = useRef(focus);

  useLayoutEffect(() => {
    camera.current = svg.current
      ? new Camera(svg.current, ground, opening.current, setSight)
      : undefined;
    return () => camera.current?.stop();
  }, [ground]);
  useEffect(() => focus && camera.current?.follow(focus), [focus]);
  // A road may lead far, so all that can be tapped is brought into sight.
  const steps = JSON.stringify(picked ? [...picked.moves, ...picked.attacks] : []);
  useEffect(() => {
    const areas: string[] = JSON.parse(steps);
    if (pickedAt)
      camera.current?.approach(
        pickedAt,
        areas.flatMap((area) => points.get(area) ?? []),
      );
  }, [pickedAt, steps, points]);
  const picture = usePicture(desk.connection, ground.picture);
  useEffect(() => {
    if (picture) svg.current?.querySelector(".picture")?.setAttribute("href", picture);
  }, [picture]);
  // When the seat's card comes, the map goes back to what can move.
  const card = field.formations.some(canStep) ? field.card?.number : undefined;
  const movers = useRef<Formation[]>([]);
  movers.current = picked && canStep(picked) ? [picked] : field.formations.filter(canStep);
  useEffect(() => {
    if (card)
      camera.current?.showOneOf(movers.current.flatMap(({ area }) => points.get(area) ?? []));
  }, [card, points]);
  useEffect(() => markedAt && camera.current?.approach(markedAt), [markedAt]);
  useEffect(() => {
    // Names keep clear of the costs that are written on the steps.
    if (!svg.current || !sight || !field.pieces || !steps) return;
    const scaled = (LABEL_PX.perScale * svg.current.getBoundingClientRect().width) / sight.width;
    placeLabels(svg.current, Math.min(Math.max(scaled, LABEL_PX.least), LABEL_PX.most), sight);
  }, [sight, field.pieces, steps]);

  const click = (event: MouseEvent): void => {
    if (!camera.current || camera.current.wasDragged) return;
    const lens = camera.current;
    const under = (spot: Point | undefined): string | undefined =>
      spot && areaAt(ground, lens.pointAt(spot), lens.inUnits(FINGER_PX));
    const tapped = { x: event.clientX, y: event.clientY };
    const area = under(tapped) ?? under(namedAt(event.currentTarget, tapped));
    if (area) tap(desk, field, area);
    else desk.setPick({});
  };
  const press = ({ key }: KeyboardEvent): void => {
    const [across, down] = ARROWS[key] ?? [0, 0];
    if (across || down) camera.current?.pan(across * PAN_PX, down * PAN_PX);
    if (key === "+" || key === "-") camera.current?.zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    if (key === "Escape") desk.setPick({});
  };
  const targets = targetsOf(field, picked);
  const isDeploying = Boolean(field.orders?.zone.length);
  const willing = field.formations.filter((formation) =>
    isDeploying
      ? formation.side === field.orders?.side && formation.isOwn && !formation.isGarrison
      : canStep(formation),
  );

  return (
    <div className="chart">
      <svg
        ref={svg}
        className="map"
        role="application"
        aria-label="The map. Arrow keys move it."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move it.
        tabIndex={0}
        onClick={click}
        onKeyDown={press}
      >
        <Drawing markup={ground.markup} />
        {!(picked && (isDeploying || canStep(picked))) &&
          willing.map((formation) => (
            <g key={idOf(formation)} transform={at(points.get(formation.area))}>
              <Mark ground={ground} swell={2} look="willing" />
            </g>
          ))}
        {targets.map(({ area, verb }) => (
          <g key={area} className={`glow ${verb}-here`} transform={at(points.get(area))}>
            <Mark ground={ground} />
            <circle r={2.5} />
          </g>
        ))}
        {field.formations.map((formation) => (
          <March key={idOf(formation)} formation={formation} points={points} />
        ))}
        <Drawing markup={field.pieces} />
        {pickedAt && (
          <g transform={at(pickedAt)}>
            <Mark ground={ground} swell={2} look="picked" />
          </g>
        )}
        {picked &&
          targets.map((target) => (
            <Lit
              key={target.area}
              formation={picked}
              target={target}
              point={points.get(target.area)}
              ground={ground}
            />
          ))}
        {markedAt && (
          <g transform={at(markedAt)}>
            <Mark ground={ground} look="marked" />
          </g>
        )}
        <g className="names" />
      </svg>
      <WritingBar field={field} />
      <div className="zoom">
        <IconButton name="plus" label="Zoom in" press={() => camera.current?.zoom(ZOOM_STEP)} />
        <IconButton
          name="minus"
          label="Zoom out"
          press={() => camera.current?.zoom(1 / ZOOM_STEP)}
        />
        <IconButton name="whole" label="Show the whole map" press={() => camera.current?.zoom(0)} />
      </div>
    </div>
  );
}
