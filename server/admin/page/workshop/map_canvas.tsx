// Shows the map over its picture, zooms it, and passes the mouse's gestures to the current tool.
import { type PointerEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { download } from "../api";
import { Button } from "../controls";
import { useDraft } from "./draft_editor";
import { type Area, geometryOf, type MapGeometry } from "./geometry";
import { MapDrawing, pathOf } from "./map_drawing";
import type { Point } from "./scenario";
import { areaUnder, beginGesture, type Gesture, type Tool, type ToolContext } from "./tools";

const ZOOM_STEP = 1.5;
const MAX_ZOOM = 26;
const MARGIN_PX = 28;

function usePictureUrl(hash: string | undefined): string | undefined {
  const [url, setUrl] = useState<string>();
  useEffect(() => {
    let [isWanted, objectUrl] = [true, ""];
    const show = (picture: Blob): void => {
      objectUrl = isWanted ? URL.createObjectURL(picture) : "";
      if (objectUrl) setUrl(objectUrl);
    };
    setUrl(undefined);
    // If the picture has gone, the draft's problems say so.
    if (hash) download("downloadPicture", { hash }).then(show, () => undefined);
    return () => {
      isWanted = false;
      URL.revokeObjectURL(objectUrl);
    };
  }, [hash]);
  return url;
}

function AreaHighlight({
  area,
  pixelSize,
  className,
}: {
  area: Area | undefined;
  pixelSize: number;
  className: string;
}): JSX.Element | null {
  if (!area) return null;
  return area.outline.length > 2 ? (
    <path className={className} d={pathOf(area.outline, true)} />
  ) : (
    <circle className={className} cx={area.middle[0]} cy={area.middle[1]} r={13 * pixelSize} />
  );
}

export function MapCanvas({
  geometry,
  tool,
  selectionState,
}: {
  geometry: MapGeometry;
  tool: Tool;
  selectionState: Pick<ToolContext, "selection" | "select" | "setTool">;
}): JSX.Element {
  const { draft, editor } = useDraft();
  const viewport = useRef<HTMLDivElement>(null);
  const gesture = useRef<Gesture>();
  const [viewportSize, setViewportSize] = useState({ width: 800, height: 600 });
  const [zoom, setZoom] = useState(1);
  const [trace, setTrace] = useState<Point[]>([]);
  const [hovered, setHovered] = useState<string>();
  const picture = usePictureUrl(draft.picture?.hash);
  useLayoutEffect(() => {
    const box = viewport.current;
    const observer = new ResizeObserver(
      () => box && setViewportSize({ width: box.offsetWidth, height: box.offsetHeight }),
    );
    if (box) observer.observe(box);
    return () => observer.disconnect();
  }, []);

  const { frame } = geometry;
  const scaleToFit = (length: number, pixels: number): number =>
    length / Math.max(pixels - 2 * MARGIN_PX - 4, 1);
  const pixelSize =
    Math.max(
      scaleToFit(frame.width, viewportSize.width),
      scaleToFit(frame.height, viewportSize.height),
    ) / zoom;
  const margin = MARGIN_PX * pixelSize;
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const box = currentTarget.getBoundingClientRect();
    return [
      frame.x - margin + (clientX - box.left) * pixelSize,
      frame.y - margin + (clientY - box.top) * pixelSize,
    ];
  };
  const begin = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    // A name that is being typed takes effect before anything else.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    const fresh = geometryOf(editor.current().draft);
    gesture.current = beginGesture(
      tool,
      { ...selectionState, editor, geometry: fresh, pixelSize, trace: setTrace },
      pointOf(event),
    );
  };
  const move = (event: PointerEvent): void => {
    setHovered(areaUnder({ geometry, pixelSize }, pointOf(event))?.name);
    gesture.current?.move?.(pointOf(event));
  };
  const end = (event: PointerEvent): void => {
    gesture.current?.end?.(pointOf(event));
    gesture.current = undefined;
  };
  /** Zooms about the middle of the viewport. */
  const zoomTo = (wanted: number): void => {
    const [box, next] = [viewport.current, Math.min(Math.max(wanted, 1), MAX_ZOOM)];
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
    <div className="map-canvas">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must scroll the map. */}
      <div className="viewport" ref={viewport} tabIndex={0}>
        <svg
          role="img"
          aria-label="The map"
          className={draft.picture ? "has-picture" : ""}
          width={frame.width / pixelSize + 2 * MARGIN_PX}
          height={frame.height / pixelSize + 2 * MARGIN_PX}
          viewBox={`${frame.x - margin} ${frame.y - margin} ${frame.width + 2 * margin} ${frame.height + 2 * margin}`}
          onPointerDown={begin}
          onPointerMove={move}
          onPointerUp={end}
          onPointerLeave={() => setHovered(undefined)}
        >
          <rect className="map-background" {...frame} />
          {picture && <image href={picture} {...frame} />}
          {tool.kind !== "grid" && (
            <>
              <MapDrawing scenario={draft.scenario} geometry={geometry} pixelSize={pixelSize} />
              <AreaHighlight
                area={geometry.byName.get(hovered ?? "")}
                pixelSize={pixelSize}
                className="hovered"
              />
              <AreaHighlight
                area={geometry.byName.get(selectionState.selection?.area ?? "")}
                pixelSize={pixelSize}
                className="selected"
              />
            </>
          )}
          {tool.kind === "grid" && tool.first && (
            <circle className="selected" cx={tool.first[0]} cy={tool.first[1]} r={6 * pixelSize} />
          )}
          <path className="trace" d={pathOf(trace)} />
        </svg>
      </div>
      <div className="zoom-bar buttons">
        <output>{hovered}</output>
        <Button onClick={() => zoomTo(zoom * ZOOM_STEP)}>Zoom in</Button>
        <Button isDisabled={zoom === 1} onClick={() => zoomTo(zoom / ZOOM_STEP)}>
          Zoom out
        </Button>
      </div>
    </div>
  );
}
