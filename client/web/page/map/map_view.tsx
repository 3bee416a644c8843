// Draws the map: the gateway's SVG, with highlights on whatever can be tapped.

import { ZOOM_STEP } from "common/drawing/camera";
import { CounterSlides } from "common/drawing/motion";
import { type MouseEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Battlefield, Ground, Point } from "../gateway/messages";
import { IconButton } from "../shell/icons";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { usePicture } from "../storage/pictures";
import { areaAt } from "./areas";
import { OverPieces, UnderPieces } from "./highlights";
import { Marks } from "./marks";
import { SvgMarkup } from "./svg_markup";
import { useCamera } from "./use_camera";
import { useTaps } from "./use_taps";

const FINGER_PX = 24;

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
  const frame = useRef<HTMLDivElement>(null);
  const camera = useCamera(frame, ground, battlefield, context.pick);
  const tap = useTaps(context, battlefield);
  const [slides] = useState(() => new CounterSlides());
  const picture = usePicture(context.connection, ground.pictureHash);
  useEffect(() => {
    if (picture) frame.current?.querySelector(".picture")?.setAttribute("href", picture);
  }, [picture]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: these are what the drawing is made from.
  useLayoutEffect(() => {
    if (frame.current) slides.play(frame.current);
    // The names have to keep clear of the counters, the routes and the costs of the steps.
    camera.current?.redraw();
  }, [battlefield, context.pick.formation]);

  const click = (event: MouseEvent): void => {
    const active = camera.current;
    if (!active) return;
    const under = (spot: Point | undefined): string | undefined =>
      spot && areaAt(ground, active.pointAt(spot), FINGER_PX / active.scale);
    const tapped = { x: event.clientX, y: event.clientY };
    const area = under(tapped) ?? under(namedAt(event.currentTarget, tapped));
    const { arrow, area: start = "" } = context.pick;
    if (area && !arrow) tap(area);
    else context.setPick({});
    if (area && arrow && area !== start) void context.orders.give(withValues(arrow, start, area));
  };

  return (
    <div className="map-view">
      <div
        ref={frame}
        className="map-frame"
        role="application"
        aria-label="The map. Arrow keys move it."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys move it.
        tabIndex={0}
        onClick={click}
        onKeyDown={({ key }) => key === "Escape" && !context.orders.held && context.setPick({})}
      >
        {/* biome-ignore lint/a11y/noSvgWithoutTitle: the frame has the label, and a title would be a tooltip. */}
        <svg className="map">
          <SvgMarkup markup={ground.markup} />
          <UnderPieces ground={ground} battlefield={battlefield} />
          <SvgMarkup markup={battlefield.piecesMarkup} />
          <OverPieces ground={ground} battlefield={battlefield} />
          <g className="names" />
          <Marks ground={ground} />
        </svg>
      </div>
      <div className="zoom">
        <IconButton name="plus" label="Zoom in" press={() => camera.current?.zoomBy(ZOOM_STEP)} />
        <IconButton
          name="minus"
          label="Zoom out"
          press={() => camera.current?.zoomBy(1 / ZOOM_STEP)}
        />
        <IconButton
          name="whole"
          label="Show the whole map"
          press={() => camera.current?.zoomBy(0)}
        />
      </div>
    </div>
  );
}
