// Draws the map: the gateway's SVG, with highlights on whatever can be tapped.

import { type Box, placeLabels } from "common/drawing/labels";
import {
  type KeyboardEvent,
  type MouseEvent,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { Battlefield, Formation, Ground, Point } from "../gateway/messages";
import { IconButton } from "../shell/icons";
import { useSeat } from "../shell/seat_context";
import { usePicture } from "../storage/pictures";
import { areaAt, areasOf } from "./areas";
import { Camera } from "./camera";
import { OverPieces, UnderPieces } from "./highlights";
import { canStep, formationOf, tap } from "./picking";

const LABEL_PX = { min: 13, max: 19, perScale: 9 };
const ZOOM_STEP = 1.5;
const FINGER_PX = 24;
const PAN_PX = 60;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function SvgMarkup({ markup }: { markup: string }): JSX.Element {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the gateway has escaped all its text.
  return <g dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** If a name is written at that point of the screen, returns the centre of the thing it names. */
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

export function MapView({
  ground,
  battlefield,
}: {
  ground: Ground;
  battlefield: Battlefield;
}): JSX.Element {
  const context = useSeat();
  const svg = useRef<SVGSVGElement>(null);
  const camera = useRef<Camera>();
  const [viewBox, setViewBox] = useState<Box>();
  const points = areasOf(ground);
  const picked = formationOf(battlefield, context.pick.formation);
  const [focus, pickedAt, markedAt] = [battlefield.focus, picked?.area, context.pick.area].map(
    (area) => points.get(area ?? ""),
  );
  const opening = useRef(focus);

  useLayoutEffect(() => {
    camera.current = svg.current
      ? new Camera(svg.current, ground, opening.current, setViewBox)
      : undefined;
    return () => camera.current?.stop();
  }, [ground]);
  useEffect(() => focus && camera.current?.follow(focus), [focus]);
  // A road may lead far, so all that can be tapped is brought into view.
  const steps = JSON.stringify(picked ? [...picked.moves, ...picked.attacks] : []);
  useEffect(() => {
    const areas: string[] = JSON.parse(steps);
    if (pickedAt)
      camera.current?.approach(
        pickedAt,
        areas.flatMap((area) => points.get(area) ?? []),
      );
  }, [pickedAt, steps, points]);
  const picture = usePicture(context.connection, ground.pictureHash);
  useEffect(() => {
    if (picture) svg.current?.querySelector(".picture")?.setAttribute("href", picture);
  }, [picture]);
  // When the seat's card comes, the map goes back to what can move.
  const card = battlefield.formations.some(canStep) ? battlefield.card?.number : undefined;
  const movers = useRef<Formation[]>([]);
  movers.current = picked && canStep(picked) ? [picked] : battlefield.formations.filter(canStep);
  useEffect(() => {
    if (card)
      camera.current?.showOneOf(movers.current.flatMap(({ area }) => points.get(area) ?? []));
  }, [card, points]);
  useEffect(() => markedAt && camera.current?.approach(markedAt), [markedAt]);
  useEffect(() => {
    // Names keep clear of the costs that are written on the steps.
    if (!svg.current || !viewBox || !battlefield.piecesMarkup || !steps) return;
    const scaled = (LABEL_PX.perScale * svg.current.getBoundingClientRect().width) / viewBox.width;
    placeLabels(svg.current, Math.min(Math.max(scaled, LABEL_PX.min), LABEL_PX.max), viewBox);
  }, [viewBox, battlefield.piecesMarkup, steps]);

  const click = (event: MouseEvent): void => {
    if (!camera.current || camera.current.wasDragged) return;
    const activeCamera = camera.current;
    const under = (spot: Point | undefined): string | undefined =>
      spot && areaAt(ground, activeCamera.pointAt(spot), activeCamera.inUnits(FINGER_PX));
    const tapped = { x: event.clientX, y: event.clientY };
    const area = under(tapped) ?? under(namedAt(event.currentTarget, tapped));
    if (area) tap(context, battlefield, area);
    else context.setPick({});
  };
  const press = ({ key }: KeyboardEvent): void => {
    const [across, down] = ARROWS[key] ?? [0, 0];
    if (across || down) camera.current?.pan(across * PAN_PX, down * PAN_PX);
    if (key === "+" || key === "-") camera.current?.zoom(key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    if (key === "Escape") context.setPick({});
  };

  return (
    <div className="map-view">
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
        <SvgMarkup markup={ground.markup} />
        <UnderPieces ground={ground} battlefield={battlefield} />
        <SvgMarkup markup={battlefield.piecesMarkup} />
        <OverPieces ground={ground} battlefield={battlefield} />
        <g className="names" />
      </svg>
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
