// This module zooms a published page's map within its frame, and keeps what matters in sight.
import { labelPage } from "common/drawing/labels";

const ZOOM_STEP = 1.5;
/** These scales are in pixels for each of the map's units, of which an area has 40. */
const MAX_SCALE = 2.75;
const MAX_OPENING_SCALE = 1.75;
const MIN_LEGIBLE_SCALE = 0.6;
/** The names of the outermost towns need this many pixels round them. */
const MARGIN_PX = 60;

function boxAround(elements: Element[]): DOMRect {
  const boxes = elements.map((element) => element.getBoundingClientRect());
  const edge = (pick: typeof Math.min, side: "left" | "top" | "right" | "bottom"): number =>
    pick(...boxes.map((box) => box[side]));
  const [left, top] = [edge(Math.min, "left"), edge(Math.min, "top")];
  return new DOMRect(left, top, edge(Math.max, "right") - left, edge(Math.max, "bottom") - top);
}

function middleOf({ x, y, width, height }: DOMRect): [x: number, y: number] {
  return [x + width / 2, y + height / 2];
}

/** Adds zoom buttons to a map, and controls its scale and scrolling. */
export class MapZoom {
  private scale = 1;

  /** Returns nothing if the page has no map. */
  static start(): MapZoom | undefined {
    const map = document.querySelector<SVGSVGElement>(".scroller .map");
    return map?.parentElement ? new MapZoom(map, map.parentElement) : undefined;
  }

  private constructor(
    private readonly map: SVGSVGElement,
    private readonly frame: HTMLElement,
  ) {
    const buttons = document.createElement("div");
    buttons.className = "zooming";
    const actions = {
      "Zoom in": () => this.zoomTo(this.scale * ZOOM_STEP),
      "Zoom out": () => this.zoomTo(this.scale / ZOOM_STEP),
      Towns: () => this.showTowns(),
      "Whole map": () => this.zoomTo(0),
    };
    for (const [textContent, onclick] of Object.entries(actions))
      buttons.append(Object.assign(document.createElement("button"), { textContent, onclick }));
    frame.before(buttons);
    frame.classList.add("zoomed");
    addEventListener("resize", () => this.zoomTo(this.scale));
    this.zoomTo(0);
  }

  /**
   * Shows all the towns, or those nearest the middle if they are too far apart to be read together.
   */
  showTowns(): void {
    const towns = [...this.map.querySelectorAll(".town")];
    if (towns.length === 0) return;
    const { width, height } = boxAround(towns);
    const fitting = this.scaleToFit(width / this.scale, height / this.scale, MARGIN_PX);
    this.zoomTo(Math.min(Math.max(fitting, MIN_LEGIBLE_SCALE), MAX_OPENING_SCALE));
    this.centreOn(boxAround(towns));
    if (towns.some((town) => this.shows(town))) return;
    const [x, y] = middleOf(boxAround(towns));
    const distance = (box: DOMRect): number => Math.hypot(box.x - x, box.y - y);
    this.centreOn(
      towns
        .map((town) => town.getBoundingClientRect())
        .reduce((one, other) => (distance(other) < distance(one) ? other : one)),
    );
  }

  /**
   * Brings a piece into sight. It scrolls only if it must, so that the map stays where its reader
   * has put it.
   */
  reveal(piece: Element): void {
    if (!this.shows(piece)) this.centreOn(piece.getBoundingClientRect());
  }

  private shows(piece: Element): boolean {
    const [box, frame] = [piece.getBoundingClientRect(), this.frame.getBoundingClientRect()];
    return (
      box.left >= frame.left &&
      box.right <= frame.right &&
      box.top >= frame.top &&
      box.bottom <= frame.bottom
    );
  }

  private centreOn(box: DOMRect): void {
    const [x, y] = middleOf(box);
    const [frameX, frameY] = middleOf(this.frame.getBoundingClientRect());
    this.frame.scrollBy(x - frameX, y - frameY);
  }

  private scaleToFit(width: number, height: number, margin = 0): number {
    const frameHeight = Number.parseFloat(getComputedStyle(this.frame).maxHeight);
    return Math.min(
      (this.frame.offsetWidth - 2 * margin) / width,
      (frameHeight - 2 * margin) / height,
    );
  }

  /**
   * Zooms about the middle of the frame. The map never gets smaller than the size that just fits
   * it.
   */
  private zoomTo(wanted: number): void {
    const { frame, map } = this;
    const { width, height } = map.viewBox.baseVal;
    const across = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const down = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    this.scale = Math.min(Math.max(wanted, this.scaleToFit(width, height)), MAX_SCALE);
    map.style.width = `${Math.floor(width * this.scale)}px`;
    frame.scrollTo(
      across * frame.scrollWidth - frame.clientWidth / 2,
      down * frame.scrollHeight - frame.clientHeight / 2,
    );
    labelPage();
  }
}
