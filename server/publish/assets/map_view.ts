// This module gives a published page's map its camera, its names and its buttons.
import { Camera, isPlainGesture, ZOOM_STEP } from "common/drawing/camera";
import { boxAround, grown, middleOf, spotOf } from "common/drawing/geometry";
import { placeLabels } from "common/drawing/labels";
import { CounterSlides } from "common/drawing/motion";
import { saveMapPicture } from "common/drawing/snapshot";

/** These scales are in pixels for each of the map's units, of which an area has 40. */
const MAX_SCALE = 2.75;
const MAX_OPENING_SCALE = 1.75;
const MIN_LEGIBLE_SCALE = 0.6;
/** A piece needs this many units round it for its name. */
const PIECE_MARGIN = 50;

/** A page that scrolls keeps the wheel for that, unless Ctrl is held as it is by a pinch. */
function isForMap(event: Event): boolean {
  return event instanceof WheelEvent ? event.ctrlKey : isPlainGesture(event);
}

/** Shows all the towns, or the one nearest their middle if they cannot be read together. */
function showTowns(camera: Camera, frame: Element): void {
  const towns = [...frame.querySelectorAll(".town")].map(spotOf);
  const box = grown(boxAround(towns), PIECE_MARGIN);
  const [middle, fitting] = [middleOf(box), camera.scaleToFit(box)];
  const [nearest] = towns.sort(
    (one, other) =>
      Math.hypot(one.x - middle.x, one.y - middle.y) -
      Math.hypot(other.x - middle.x, other.y - middle.y),
  );
  if (!nearest) camera.look({ x: 0, y: 0 }, 0);
  else if (fitting < MIN_LEGIBLE_SCALE) camera.look(nearest, MIN_LEGIBLE_SCALE);
  else camera.look(middle, Math.min(fitting, MAX_OPENING_SCALE));
}

function buttonRow(actions: Record<string, () => unknown>): HTMLElement {
  const row = Object.assign(document.createElement("div"), { className: "zooming" });
  for (const [textContent, onclick] of Object.entries(actions))
    row.append(Object.assign(document.createElement("button"), { textContent, onclick }));
  return row;
}

export class MapView {
  private readonly camera: Camera;
  private readonly slides = new CounterSlides();

  /** Returns nothing if the page has no map. */
  static start(opening: "towns" | "whole"): MapView | undefined {
    const map = document.querySelector<SVGSVGElement>(".map-frame > .map");
    return map?.parentElement ? new MapView(map, map.parentElement, opening) : undefined;
  }

  private constructor(
    private map: SVGSVGElement,
    readonly frame: HTMLElement,
    opening: "towns" | "whole",
  ) {
    const bounds = grown(map.viewBox.baseVal, 0);
    frame.tabIndex = 0;
    this.camera = new Camera(frame, {
      bounds,
      maxScale: MAX_SCALE,
      open: (camera) =>
        opening === "towns" ? showTowns(camera, frame) : camera.look(middleOf(bounds), 0),
      accepts: isForMap,
      onSettled: () => this.placeNames(),
    });
    this.update();
  }

  addButtons(): void {
    const actions = {
      "Zoom in": () => this.camera.zoomBy(ZOOM_STEP),
      "Zoom out": () => this.camera.zoomBy(1 / ZOOM_STEP),
      Towns: () => showTowns(this.camera, this.frame),
      "Whole map": () => this.camera.zoomBy(0),
    };
    this.frame.before(buttonRow(actions));
    this.frame.after(
      buttonRow({ "Save as a picture": () => saveMapPicture(this.map, document.title) }),
    );
  }

  /** Shows a newer drawing of the same map, from where the reader has put the camera. */
  replaceMap(map: SVGSVGElement): void {
    this.map.replaceWith(map);
    this.map = map;
    this.update();
  }

  /** Call this once the pieces have changed. */
  update(): void {
    this.slides.play(this.frame);
    this.camera.redraw();
    this.placeNames();
  }

  private placeNames(): void {
    void placeLabels(this.map, this.camera.view, this.camera.scale);
  }

  /** It moves only if it must, so that the map stays where its reader has put it. */
  reveal(piece: SVGGraphicsElement): void {
    const spot = piece.hasAttribute("transform") ? spotOf(piece) : piece.getBBox();
    this.camera.reveal(grown(spot, PIECE_MARGIN));
  }
}
