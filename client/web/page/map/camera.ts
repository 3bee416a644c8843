// Pans and zooms the map by drag, pinch and wheel. It sets the viewBox itself, so a gesture draws
// nothing else again.
import type { Box } from "common/drawing/labels";
import type { Ground, Point } from "../gateway/messages";

// These four are sizes of an area on the screen.
const TAPPABLE_PX = 46;
const LEGIBLE_PX = 36;
const SMALLEST_FOR_STEPS_PX = 20;
const LARGEST_PX = 170;
const RULER_INSET = 3;
const DRAG_PX = 8;
const SETTLE_MS = 90;
/** After a gesture, the camera does not follow the action for this long. */
const FOLLOW_DELAY_MS = 4000;

function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** Decides which part of the map is on the screen, and at what scale. */
export class Camera {
  /** True if the last touch moved the map, and so was not a tap. */
  wasDragged = false;
  private centre: Point;
  /** The point that was last brought into view, until the user moves the map. */
  private subject: Point | undefined;
  /** The scale is in pixels to each of the drawing's units. It is 0 until the map has a size. */
  private scale = 0;
  private readonly fingers = new Map<number, Point>();
  private touchedAt = Number.NEGATIVE_INFINITY;
  private settleTimer = 0;
  private readonly resizes = new ResizeObserver(() => this.resize());

  /** The camera calls `onSettled` with what is in view, once that has stopped changing. */
  constructor(
    private readonly svg: SVGSVGElement,
    private readonly ground: Ground,
    opening: Point | undefined,
    private readonly onSettled: (viewBox: Box) => void,
  ) {
    this.centre = opening ?? { x: ground.width / 2, y: ground.height / 2 };
    this.subject = this.centre;
    svg.onpointerdown = (event) => this.touch(event);
    svg.onpointermove = (event) => this.drag(event);
    svg.onpointerup = svg.onpointercancel = (event) => this.fingers.delete(event.pointerId);
    // Otherwise a quick drag is taken for a fling, which swallows the next tap.
    svg.addEventListener("touchmove", (event) => this.wasDragged && event.preventDefault(), {
      passive: false,
    });
    svg.onwheel = (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : 30);
      this.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), {
        x: event.clientX,
        y: event.clientY,
      });
    };
    this.resizes.observe(svg.parentElement ?? svg);
  }

  stop(): void {
    this.resizes.disconnect();
    clearTimeout(this.settleTimer);
  }

  /** Converts a point on the screen to the drawing's units. */
  pointAt({ x, y }: Point): Point {
    const box = this.svg.getBoundingClientRect();
    return {
      x: this.centre.x + (x - box.left - box.width / 2) / this.scale,
      y: this.centre.y + (y - box.top - box.height / 2) / this.scale,
    };
  }

  inUnits(pixels: number): number {
    return pixels / this.scale;
  }

  /** Zooms so that the screen's point `about`, or else the centre, stays where it is. */
  zoom(factor: number, about?: Point): void {
    const fixed = about ? this.pointAt(about) : this.centre;
    const before = this.scale;
    this.scale = this.allowedScale(before * factor);
    const kept = before / this.scale;
    this.centre = {
      x: fixed.x + (this.centre.x - fixed.x) * kept,
      y: fixed.y + (this.centre.y - fixed.y) * kept,
    };
    this.pan(0, 0);
  }

  /** Moves the view by that many pixels. */
  pan(across: number, down: number): void {
    this.centre = { x: this.centre.x + across / this.scale, y: this.centre.y + down / this.scale };
    this.touchedAt = performance.now();
    this.subject = undefined;
    this.show();
  }

  /** Brings the point and its neighbours into view, large enough to tap. */
  approach(point: Point, neighbours: Point[] = []): void {
    if (this.scale * this.ground.areaSize < LEGIBLE_PX) {
      this.scale = this.scale && TAPPABLE_PX / this.ground.areaSize;
      this.centre = point;
    }
    this.include(point);
    if (this.scale && !neighbours.every((one) => this.isVisible(one)))
      this.frame([point, ...neighbours]);
  }

  /** Brings the point into view at the present scale, unless the user has just moved the map. */
  follow(point: Point): void {
    if (performance.now() > this.touchedAt + FOLLOW_DELAY_MS) this.include(point);
  }

  /** Brings the first point into view, unless any of them is visible already. */
  showOneOf(points: Point[]): void {
    if (points[0] && !points.some((point) => this.isVisible(point))) this.include(points[0]);
  }

  private isVisible(point: Point): boolean {
    const { x, y, width, height } = this.svg.viewBox.baseVal;
    const edge = this.ground.areaSize / 2;
    return (
      point.x > x + edge &&
      point.x < x + width - edge &&
      point.y > y + edge &&
      point.y < y + height - edge
    );
  }

  /** Zooms out as far as it takes to show all the points, unless they would be too small to tap. */
  private frame(points: Point[]): void {
    const { areaSize } = this.ground;
    const { width, height } = this.svg.getBoundingClientRect();
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const span = (all: number[]): number => Math.max(...all) - Math.min(...all) + 1.6 * areaSize;
    const middle = (all: number[]): number => (Math.max(...all) + Math.min(...all)) / 2;
    const fitting = Math.min(this.scale, width / span(xs), height / span(ys));
    if (fitting * areaSize < SMALLEST_FOR_STEPS_PX) return;
    this.scale = fitting;
    this.subject = { x: middle(xs), y: middle(ys) };
    this.centre = this.subject;
    this.show();
  }

  private resize(): void {
    if (this.touchedAt < 0) this.scale = 0;
    this.centre = this.subject ?? this.centre;
    this.show();
  }

  private include(point: Point): void {
    this.subject = point;
    const { width, height } = this.svg.getBoundingClientRect();
    const nearest = (centre: number, wanted: number, pixels: number): number => {
      const slack = pixels && Math.max(pixels / 2 / this.scale - this.ground.areaSize * 1.7, 0);
      return Math.abs(centre - wanted) > slack ? wanted : centre;
    };
    this.centre = {
      x: nearest(this.centre.x, point.x, width),
      y: nearest(this.centre.y, point.y, height),
    };
    this.show();
  }

  private touch(event: PointerEvent): void {
    if (event.isPrimary) {
      this.fingers.clear();
      this.wasDragged = false;
    }
    this.fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  }

  private drag(event: PointerEvent): void {
    const from = this.fingers.get(event.pointerId);
    const to = { x: event.clientX, y: event.clientY };
    if (!from || event.buttons === 0) return;
    if (!this.wasDragged && Math.hypot(to.x - from.x, to.y - from.y) < DRAG_PX) return;
    this.wasDragged = true;
    this.svg.setPointerCapture(event.pointerId);
    const other = [...this.fingers.values()].find((finger) => finger !== from);
    this.fingers.set(event.pointerId, to);
    const share = other ? 2 : 1;
    this.pan((from.x - to.x) / share, (from.y - to.y) / share);
    if (other) {
      const span = (finger: Point): number =>
        Math.max(Math.hypot(finger.x - other.x, finger.y - other.y), 1);
      this.zoom(span(to) / span(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    }
  }

  /** Clamps the scale, so that the view is never wider than it takes to fit the whole map. */
  private allowedScale(wanted: number): number {
    const { width, height, margin, areaSize } = this.ground;
    const box = this.svg.getBoundingClientRect();
    const whole = Math.min(box.width / (width + 2 * margin), box.height / (height + 2 * margin));
    return clamp(wanted, whole, LARGEST_PX / areaSize);
  }

  private show(): void {
    const box = this.svg.getBoundingClientRect();
    if (box.width === 0 || box.height === 0) return;
    const { margin, areaSize } = this.ground;
    const opening = this.allowedScale(0) * areaSize >= LEGIBLE_PX ? 0 : TAPPABLE_PX / areaSize;
    this.scale = this.allowedScale(this.scale || opening);
    const [width, height] = [box.width / this.scale, box.height / this.scale];
    const within = (centre: number, seen: number, extent: number): number =>
      seen >= extent + 2 * margin
        ? extent / 2
        : clamp(centre, seen / 2 - margin, extent + margin - seen / 2);
    this.centre = {
      x: within(this.centre.x, width, this.ground.width),
      y: within(this.centre.y, height, this.ground.height),
    };
    const viewBox = { x: this.centre.x - width / 2, y: this.centre.y - height / 2, width, height };
    this.svg.setAttribute("viewBox", `${viewBox.x} ${viewBox.y} ${width} ${height}`);
    // The names of the columns and rows stay in view.
    this.svg
      .querySelector(".column-names")
      ?.setAttribute("transform", `translate(0 ${Math.max(viewBox.y + margin - RULER_INSET, 0)})`);
    this.svg
      .querySelector(".row-names")
      ?.setAttribute("transform", `translate(${Math.max(viewBox.x + margin - RULER_INSET, 0)} 0)`);
    clearTimeout(this.settleTimer);
    this.settleTimer = window.setTimeout(() => this.onSettled(viewBox), SETTLE_MS);
  }
}
