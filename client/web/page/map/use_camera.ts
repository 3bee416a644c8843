// Keeps what matters in view: the action, whatever is picked, and what can move on this card.
import { Camera } from "common/drawing/camera";
import { type Box, boxAround, contains, grown, middleOf } from "common/drawing/geometry";
import { placeLabels } from "common/drawing/labels";
import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import type { Battlefield, Ground, Point } from "../gateway/messages";
import type { MapPick } from "../shell/seat_context";
import { areasOf } from "./areas";
import { canStep, formationOf } from "./picking";

// These four are sizes of an area on the screen.
const TAPPABLE_PX = 48;
const LEGIBLE_PX = 36;
const SMALLEST_FOR_STEPS_PX = 20;
const LARGEST_PX = 170;
/** Places lie at least two areas apart, so a map of them can be drawn this much smaller. */
const PLACES_SHARE = 0.85;
const RULER_INSET = 5;
/** After a gesture, the camera does not follow the action for this long. */
const FOLLOW_DELAY_MS = 4000;

function scaleFor(ground: Ground, pixels: number): number {
  return (pixels * (ground.shape === "PLACES" ? PLACES_SHARE : 1)) / ground.areaSize;
}

/** Keeps the names of the columns and rows at the edges of the view. */
function moveRulers(frame: Element, view: Box, margin: number): void {
  const shift = (start: number): number => Math.max(start + margin - RULER_INSET, 0);
  frame.querySelector(".column-names")?.setAttribute("transform", `translate(0 ${shift(view.y)})`);
  frame.querySelector(".row-names")?.setAttribute("transform", `translate(${shift(view.x)} 0)`);
}

function startCamera(frame: HTMLElement, ground: Ground, opening: () => Point | undefined): Camera {
  const { width, height, margin } = ground;
  const bounds = grown({ x: 0, y: 0, width, height }, margin);
  return new Camera(frame, {
    bounds,
    maxScale: LARGEST_PX / ground.areaSize,
    open: (camera) =>
      camera.look(
        opening() ?? middleOf(bounds),
        camera.scaleToFit(bounds) >= scaleFor(ground, LEGIBLE_PX)
          ? 0
          : scaleFor(ground, TAPPABLE_PX),
      ),
    onDrawn: (view) => moveRulers(frame, view, margin),
    onSettled: (view, scale) => {
      const map = frame.querySelector("svg");
      const ruler = ground.shape === "PLACES" ? 0 : margin - RULER_INSET;
      const { x, y, width: across, height: down } = view;
      if (map)
        void placeLabels(
          map,
          { x: x + ruler, y: y + ruler, width: across - ruler, height: down - ruler },
          scale,
        );
    },
  });
}

/** Brings a point into view at a size that can be tapped, with its neighbours if they will fit. */
function approach(camera: Camera, ground: Ground, point: Point, neighbours: Point[]): void {
  const all = grown(
    boxAround([point, ...neighbours]),
    ground.areaSize * (neighbours.length > 0 ? 0.8 : 2),
  );
  const isSmall = camera.scale < scaleFor(ground, LEGIBLE_PX);
  const scale = isSmall ? scaleFor(ground, TAPPABLE_PX) : camera.scale;
  const fitting = Math.min(scale, camera.scaleToFit(all));
  if (fitting * ground.areaSize < SMALLEST_FOR_STEPS_PX) camera.look(point, scale);
  else if (fitting === camera.scale) camera.reveal(all);
  else camera.look(middleOf(all), fitting);
}

export function useCamera(
  frame: RefObject<HTMLElement>,
  ground: Ground,
  battlefield: Battlefield,
  pick: MapPick,
): RefObject<Camera | undefined> {
  const camera = useRef<Camera>();
  const areas = areasOf(ground);
  const picked = formationOf(battlefield, pick.formation);
  const focus = areas.get(battlefield.focus);
  const subject = areas.get(pick.area ?? picked?.area ?? "");
  const latest = useRef({ opening: focus, movers: [] as Point[] });
  const movers = picked && canStep(picked) ? [picked] : battlefield.formations.filter(canStep);
  latest.current = {
    opening: subject ?? focus,
    movers: movers.flatMap(({ area }) => areas.get(area) ?? []),
  };

  useLayoutEffect(() => {
    if (frame.current)
      camera.current = startCamera(frame.current, ground, () => latest.current.opening);
    return () => camera.current?.stop();
  }, [frame, ground]);
  useEffect(() => {
    const isFree = performance.now() > (camera.current?.movedAt ?? -Infinity) + FOLLOW_DELAY_MS;
    if (focus && isFree) camera.current?.reveal(grown(focus, ground.areaSize * 1.7));
  }, [focus, ground]);
  // A road may lead far, so all that can be tapped is brought into view.
  const steps = JSON.stringify(picked && !pick.area ? [...picked.moves, ...picked.attacks] : []);
  useEffect(() => {
    const neighbours = (JSON.parse(steps) as string[]).flatMap((area) => areas.get(area) ?? []);
    if (subject && camera.current) approach(camera.current, ground, subject, neighbours);
  }, [subject, steps, areas, ground]);
  // When the seat's card comes, the map goes back to what can move.
  const card = movers.length > 0 ? battlefield.card?.number : undefined;
  useEffect(() => {
    const [first] = latest.current.movers;
    const inner = camera.current && grown(camera.current.view, -ground.areaSize / 2);
    if (card && first && inner && !latest.current.movers.some((mover) => contains(inner, mover)))
      camera.current?.look(first);
  }, [card, ground]);
  return camera;
}
