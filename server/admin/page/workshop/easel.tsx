// Holds the map under the mouse: its picture, its zoom, and the gesture in hand.
import { type PointerEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { download } from "../api";
import { Press } from "../controls";
import { Drawing, pathOf } from "./drawing";
import { type Area, type Geometry, geometryOf } from "./geometry";
import type { Point } from "./scenario";
import { useDraft } from "./store";
import { areaUnder, type Bench, type Gesture, press, type Tool } from "./tools";

const ZOOM_STEP = 1.5;
const MOST_ZOOM = 26;
const MARGIN_PX = 28;

function usePictureAddress(hash: string | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    let [isWanted, made] = [true, ""];
    const show = (picture: Blob): void => {
      made = isWanted ? URL.createObjectURL(picture) : "";
      if (made) setAddress(made);
    };
    setAddress(undefined);
    // If it has gone, the list of mistakes says so.
    if (hash) download("picture", { hash }).then(show, () => undefined);
    return () => {
      isWanted = false;
      URL.revokeObjectURL(made);
    };
  }, [hash]);
  return address;
}

function Ring({
  area,
  pixel,
  look,
}: {
  area: Area | undefined;
  pixel: number;
  look: string;
}): JSX.Element | null {
  if (!area) return null;
  return area.outline.length > 2 ? (
    <path className={look} d={pathOf(area.outline, true)} />
  ) : (
    <circle className={look} cx={area.middle[0]} cy={area.middle[1]} r={13 * pixel} />
  );
}

export function Easel({
  geometry,
  tool,
  hand,
}: {
  geometry: Geometry;
  tool: Tool;
  hand: Pick<Bench, "selection" | "select" | "setTool">;
}): JSX.Element {
  const { draft, store } = useDraft();
  const pane = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture>();
  const [room, setRoom] = useState({ width: 800, height: 600 });
  const [zoom, setZoom] = useState(1);
  const [trace, setTrace] = useState<Point[]>([]);
  const [hovered, setHovered] = useState<string>();
  const picture = usePictureAddress(draft.picture?.hash);
  useLayoutEffect(() => {
    const box = pane.current;
    const observer = new ResizeObserver(
      () => box && setRoom({ width: box.offsetWidth, height: box.offsetHeight }),
    );
    if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);

  const { frame } = geometry;
  const fitting = (length: number, pixels: number): number =>
    length / Math.max(pixels - 2 * MARGIN_PX - 4, 1);
  const pixel =
    Math.max(fitting(frame.width, room.width), fitting(frame.height, room.height)) / zoom;
  const margin = MARGIN_PX * pixel;
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const box = currentTarget.getBoundingClientRect();
    return [
      frame.x - margin + (clientX - box.left) * pixel,
      frame.y - margin + (clientY - box.top) * pixel,
    ];
  };
  const begin = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    // A name that is being typed takes effect before anything else.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    const fresh = geometryOf(store.current().draft);
    gesture.current = press(
      tool,
      { ...hand, store, geometry: fresh, pixel, trace: setTrace },
      pointOf(event),
    );
  };
  const move = (event: PointerEvent): void => {
    setHovered(areaUnder({ geometry, pixel }, pointOf(event))?.name);
    gesture.current?.move?.(pointOf(event));
  };
  const end = (event: PointerEvent): void => {
    gesture.current?.end?.(pointOf(event));
    gesture.current = undefined;
  };
  /** What is in the middle stays there. */
  const zoomTo = (wanted: number): void => {
    const [box, next] = [pane.current, Math.min(Math.max(wanted, 1), MOST_ZOOM)];
    if (!box) return;
    const [across, down] = [
      (box.scrollLeft + box.clientWidth / 2) / box.scrollWidth,
      (box.scrollTop + box.clientHeight / 2) / box.scrollHeight,
    ];
    flushSync(() => setZoom(next));
    box.scrollTo(
      across * box.scrollWidth - box.clientWidth / 2,
      down * box.scrollHeight - box.clientHeight / 2,
    );
  };
  return (
    <div className="easel">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div className="window" ref={pane} tabIndex={0}>
        <svg
          role="img"
          aria-label="The map"
          className={draft.picture ? "pictured" : ""}
          width={frame.width / pixel + 2 * MARGIN_PX}
          height={frame.height / pixel + 2 * MARGIN_PX}
          viewBox={`${frame.x - margin} ${frame.y - margin} ${frame.width + 2 * margin} ${frame.height + 2 * margin}`}
          onPointerDown={begin}
          onPointerMove={move}
          onPointerUp={end}
          onPointerLeave={() => setHovered(undefined)}
        >
          <rect className="paper" {...frame} />
          {picture && <image href={picture} {...frame} />}
          {tool.kind !== "grid" && (
            <>
              <Drawing scenario={draft.scenario} geometry={geometry} pixel={pixel} />
              <Ring area={geometry.named.get(hovered ?? "")} pixel={pixel} look="hovered" />
              <Ring
                area={geometry.named.get(hand.selection?.area ?? "")}
                pixel={pixel}
                look="selected"
              />
            </>
          )}
          {tool.kind === "grid" && tool.first && (
            <circle className="selected" cx={tool.first[0]} cy={tool.first[1]} r={6 * pixel} />
          )}
          <path className="trace" d={pathOf(trace)} />
        </svg>
      </div>
      <div className="zooming buttons">
        <output>{hovered}</output>
        <Press press={() => zoomTo(zoom * ZOOM_STEP)}>Zoom in</Press>
        <Press isOff={zoom === 1} press={() => zoomTo(zoom / ZOOM_STEP)}>
          Zoom out
        </Press>
      </div>
    </div>
  );
}
