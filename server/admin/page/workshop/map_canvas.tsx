// Shows the map over its picture, zooms it, and passes the mouse's gestures to the current tool.

import { Camera, ZOOM_STEP } from "common/drawing/camera";
import { grown, middleOf } from "common/drawing/geometry";
import { type PointerEvent, useEffect, useLayoutEffect, useRef, useState } from "react";
import { download } from "../api";
import { Button } from "../controls";
import { useDraft } from "./draft_editor";
import { type Area, geometryOf, type MapGeometry } from "./geometry";
import { MapDrawing, pathOf } from "./map_drawing";
import type { Point } from "./scenario";
import { areaUnder, beginGesture, type Gesture, type Tool, type ToolContext } from "./tools";

const MAX_ZOOM = 26;
/** The map has this share of its longer side as a margin. */
const MARGIN = 0.04;
/** The map is taken to be about this wide when it is all in view. */
const TYPICAL_PX = 800;

/** The first button and a single finger belong to the tool. */
function isForCamera(event: Event): boolean {
  if (event instanceof WheelEvent) return true;
  return event instanceof MouseEvent
    ? event.button !== 0
    : (event as TouchEvent).touches.length > 1;
}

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
  const camera = useRef<Camera>();
  const [pixelSize, setPixelSize] = useState(1);
  const [trace, setTrace] = useState<Point[]>([]);
  const [hovered, setHovered] = useState<string>();
  const picture = usePictureUrl(draft.picture?.hash);
  const { frame } = geometry;
  const { x, y, width, height } = frame;
  useLayoutEffect(() => {
    if (!viewport.current) return;
    const span = Math.max(width, height);
    const bounds = grown({ x, y, width, height }, MARGIN * span);
    camera.current = new Camera(viewport.current, {
      bounds,
      maxScale: (MAX_ZOOM * TYPICAL_PX) / span,
      open: (opened) => opened.look(middleOf(bounds), 0),
      accepts: isForCamera,
      onDrawn: (_view, scale) => setPixelSize(1 / scale),
    });
    return () => camera.current?.stop();
  }, [x, y, width, height]);

  const pointOf = ({ clientX, clientY }: PointerEvent): Point => {
    const point = camera.current?.pointAt({ x: clientX, y: clientY });
    return [point?.x ?? 0, point?.y ?? 0];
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
  return (
    <div className="map-canvas">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must move the map. */}
      <div className="viewport map-frame" ref={viewport} tabIndex={0}>
        <svg
          role="img"
          aria-label="The map"
          className={draft.picture ? "has-picture" : ""}
          onContextMenu={(event) => event.preventDefault()}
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
        <output>{hovered ?? <small>The wheel zooms, and the right button drags.</small>}</output>
        <Button onClick={() => camera.current?.zoomBy(ZOOM_STEP)}>Zoom in</Button>
        <Button onClick={() => camera.current?.zoomBy(1 / ZOOM_STEP)}>Zoom out</Button>
      </div>
    </div>
  );
}
