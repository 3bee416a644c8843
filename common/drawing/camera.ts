// Pans and zooms a map by drag, pinch, wheel and keys, on every page that has one.
import { select } from "d3-selection";
import "d3-transition";
import { type ZoomTransform, zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { type Box, contains, middleOf, type Point } from "./geometry";
import { prefersStillness } from "./motion";

export const ZOOM_STEP = 1.5;
/** A touch that moves less than this is a tap. */
const DRAG_PX = 8;
const PAN_PX = 60;
const GLIDE_MS = 300;
const SETTLE_MS = 90;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** A scale is in pixels to each of the drawing's units. */
export interface CameraOptions {
  /** The view stays within this part of the drawing. */
  bounds: Box;
  maxScale: number;
  /** The camera calls this to choose the first view, and again if the frame's width changes. */
  open: (camera: Camera) => void;
  /** Tells whether a press or a turn of the wheel is for the camera, in place of the default. */
  accepts?: (event: Event) => boolean;
  /** The camera calls this whenever it draws the map afresh, which it does not during a gesture. */
  onDrawn?: (view: Box, scale: number) => void;
  onSettled?: (view: Box, scale: number) => void;
}

export function isPlainGesture(event: Event): boolean {
  return !(event instanceof MouseEvent) || event.button === 0;
}

/** Decides which part of a map is in its frame, by setting the viewBox of the SVG that fills it. */
export class Camera {
  /** The time at which the user last moved the map, or undefined if they never have. */
  movedAt: number | undefined;
  private readonly behaviour = zoom<HTMLElement, unknown>();
  private readonly resizes = new ResizeObserver(() => this.resize());
  private readonly listening = new AbortController();
  private size = { width: 0, height: 0 };
  /** The view is on its way to this, or is there already. */
  private target = zoomIdentity;
  /** The SVG was last drawn for this view. */
  private drawn = zoomIdentity;
  private isSteered = false;
  private isOpening = false;
  private settleTimer = 0;

  constructor(
    private readonly frame: HTMLElement,
    private readonly options: CameraOptions,
  ) {
    const { x, y, width, height } = options.bounds;
    this.behaviour
      .translateExtent([
        [x, y],
        [x + width, y + height],
      ])
      .extent(() => this.extent)
      .clickDistance(DRAG_PX)
      .touchable(() => true)
      .filter(() => true)
      .on("zoom", () => this.follow())
      .on("end", () => this.redraw());
    this.listen();
    // Two quick taps mean something to the map itself.
    select(frame).call(this.behaviour).on("dblclick.zoom", null);
    this.resize();
    this.resizes.observe(frame);
  }

  stop(): void {
    select(this.frame).interrupt().on(".zoom", null);
    this.resizes.disconnect();
    this.listening.abort();
    clearTimeout(this.settleTimer);
  }

  get scale(): number {
    return this.target.k;
  }

  get view(): Box {
    // The frame may have changed since the observer last looked.
    this.resize();
    return this.viewOf(this.target);
  }

  /** Converts a point of the window to the drawing's units. */
  pointAt({ x, y }: Point): Point {
    const { left, top } = this.frame.getBoundingClientRect();
    const [across, down] = zoomTransform(this.frame).invert([x - left, y - top]);
    return { x: across, y: down };
  }

  scaleToFit({ width, height }: Box): number {
    this.resize();
    return Math.min(this.size.width / width, this.size.height / height);
  }

  /** Centres the view on the point, as nearly as the map's edges allow. */
  look(centre: Point, scale = this.scale): void {
    const { width, height } = this.size;
    if (!width || !height) return;
    const [min, max] = this.behaviour.scaleExtent();
    const wanted = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(Math.min(Math.max(scale, min), max))
      .translate(-centre.x, -centre.y);
    this.target = this.behaviour.constrain()(wanted, this.extent, this.behaviour.translateExtent());
    this.isSteered = true;
    const frame = select(this.frame);
    if (this.isOpening || prefersStillness()) this.behaviour.transform(frame, this.target);
    else this.behaviour.transform(frame.transition().duration(GLIDE_MS), this.target);
  }

  /** Moves the view by as little as brings the box into it. */
  reveal(box: Box): void {
    const { view } = this;
    if (contains(view, box)) return;
    const shift = (start: number, length: number, from: number, seen: number): number =>
      Math.min(start - from, 0) + Math.max(start + length - from - seen, 0);
    const { x, y } = middleOf(view);
    this.look({
      x: x + shift(box.x, box.width, view.x, view.width),
      y: y + shift(box.y, box.height, view.y, view.height),
    });
  }

  /** Zooms about the middle, as the user's own act. A factor of 0 shows the whole map. */
  zoomBy(factor: number): void {
    this.movedAt = performance.now();
    this.look(middleOf(this.view), this.scale * factor);
  }

  /** Draws the present view afresh. Call it after what is in the frame has changed. */
  redraw(): void {
    this.drawn = zoomTransform(this.frame);
    const [map, view] = [this.frame.querySelector("svg"), this.viewOf(this.drawn)];
    map?.setAttribute("viewBox", `${view.x} ${view.y} ${view.width} ${view.height}`);
    map?.style.removeProperty("transform");
    this.options.onDrawn?.(view, this.drawn.k);
    this.afterPause(() => this.options.onSettled?.(view, this.drawn.k));
  }

  /** A phone cannot draw the map for every frame of a gesture, so it moves the last drawing. */
  private follow(): void {
    const transform = zoomTransform(this.frame);
    if (!this.isSteered) {
      this.target = transform;
      this.movedAt = performance.now();
    }
    const growth = transform.k / this.drawn.k;
    const [x, y] = [transform.x - growth * this.drawn.x, transform.y - growth * this.drawn.y];
    this.frame
      .querySelector("svg")
      ?.style.setProperty("transform", `translate(${x}px, ${y}px) scale(${growth})`);
    this.afterPause(() => this.redraw());
  }

  private afterPause(action: () => void): void {
    clearTimeout(this.settleTimer);
    this.settleTimer = window.setTimeout(action, SETTLE_MS);
  }

  private get extent(): [[number, number], [number, number]] {
    return [
      [0, 0],
      [this.size.width, this.size.height],
    ];
  }

  private viewOf({ x, y, k }: ZoomTransform): Box {
    return { x: -x / k, y: -y / k, width: this.size.width / k, height: this.size.height / k };
  }

  /** If only the height changes, as when a sheet rises, the map stays still under the finger. */
  private resize(): void {
    const { width, height } = this.frame.getBoundingClientRect();
    const before = this.size;
    if (!width || !height || (width === before.width && height === before.height)) return;
    const centre = middleOf(this.viewOf(this.target));
    this.size = { width, height };
    const whole = this.scaleToFit(this.options.bounds);
    this.behaviour.scaleExtent([whole, Math.max(whole, this.options.maxScale)]);
    if (width === before.width) {
      this.redraw();
      return;
    }
    this.isOpening = true;
    if (this.movedAt === undefined) this.options.open(this);
    else this.look(centre);
    this.isOpening = false;
  }

  /** These listeners come before the library's, and keep from it what is not a gesture. */
  private listen(): void {
    const options = { capture: true, signal: this.listening.signal };
    let touchedAt: Point | undefined;
    const begin = (event: Event): void => {
      if (!(this.options.accepts ?? isPlainGesture)(event)) {
        event.stopImmediatePropagation();
        return;
      }
      // The library stops any glide where it has got to.
      this.target = zoomTransform(this.frame);
      if (event.type !== "touchstart") this.isSteered = false;
    };
    for (const type of ["wheel", "mousedown", "touchstart"])
      this.frame.addEventListener(type, begin, options);
    this.frame.addEventListener(
      "touchstart",
      ({ touches }) => {
        const [touch, second] = [touches[0], touches[1]];
        touchedAt = touch && !second ? { x: touch.clientX, y: touch.clientY } : undefined;
      },
      options,
    );
    this.frame.addEventListener(
      "touchmove",
      (event) => {
        const { clientX = 0, clientY = 0 } = event.touches[0] ?? {};
        // Safari drops the tap of a finger whose tremor has been treated as a drag.
        if (touchedAt && Math.hypot(clientX - touchedAt.x, clientY - touchedAt.y) < DRAG_PX) {
          event.stopImmediatePropagation();
          return;
        }
        touchedAt = undefined;
        this.isSteered = false;
      },
      options,
    );
    // A browser scrolls the frame to show whatever gets the focus, which would shift the map.
    this.frame.addEventListener("scroll", () => this.frame.scrollTo(0, 0), options);
    this.frame.addEventListener("keydown", (event) => this.press(event), options);
  }

  private press(event: KeyboardEvent): void {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "+" || event.key === "-")
      this.zoomBy(event.key === "+" ? ZOOM_STEP : 1 / ZOOM_STEP);
    if (!across && !down) return;
    event.preventDefault();
    const { x, y } = middleOf(this.view);
    this.movedAt = performance.now();
    this.look({ x: x + (across * PAN_PX) / this.scale, y: y + (down * PAN_PX) / this.scale });
  }
}
