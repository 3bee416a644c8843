// This module writes the names of a map's towns and counters at a size that can be read, where they
// cover nothing. Those that find no room at this scale are left out, the least important first.

/** A rectangle in the map's own units. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const BUCKET_SIZE = 80;
const KINDS = [
  { selector: ".town.capital", style: "capital" },
  { selector: ".counter.red", style: "formation red" },
  { selector: ".counter.black", style: "formation black" },
  { selector: ".town:not(.capital)", style: "" },
  { selector: ".place, .label", style: "landmark" },
];

const FONT_STYLES: Record<string, string> = { capital: "bold", landmark: "italic" };

function overlaps(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

function contains(outer: Box, inner: Box): boolean {
  return (
    inner.x >= outer.x &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y >= outer.y &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

function union(one: Box, other: Box): Box {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  return {
    x,
    y,
    width: Math.max(one.x + one.width, other.x + other.width) - x,
    height: Math.max(one.y + one.height, other.y + other.height) - y,
  };
}

/**
 * Records which boxes are occupied, in buckets so that a crowded map costs no more for each name.
 */
class OccupiedSpace {
  private readonly buckets = new Map<string, Box[]>();

  add(box: Box): void {
    for (const bucket of this.bucketsOf(box)) bucket.push(box);
  }

  isFree(box: Box): boolean {
    return this.bucketsOf(box).every((bucket) => !bucket.some((taken) => overlaps(taken, box)));
  }

  private bucketsOf(box: Box): Box[][] {
    const found: Box[][] = [];
    for (let x = Math.floor(box.x / BUCKET_SIZE); x * BUCKET_SIZE <= box.x + box.width; x++) {
      for (let y = Math.floor(box.y / BUCKET_SIZE); y * BUCKET_SIZE <= box.y + box.height; y++) {
        const bucket = this.buckets.get(`${x} ${y}`) ?? [];
        this.buckets.set(`${x} ${y}`, bucket);
        found.push(bucket);
      }
    }
    return found;
  }
}

function spotOf(piece: Element): Box {
  const [x = 0, y = 0] = piece.getAttribute("transform")?.match(/-?\d+/g)?.map(Number) ?? [];
  return { x, y, width: 0, height: 0 };
}

function boxOf(piece: SVGGraphicsElement, holder: Element = piece): Box {
  const { x, y, width, height } = piece.getBBox();
  const spot = spotOf(holder);
  return { x: x + spot.x, y: y + spot.y, width, height };
}

function boxesBeside(piece: Box, width: number, height: number, aboveFirst: boolean): Box[] {
  const gap = height / 8;
  const middle = piece.x + (piece.width - width) / 2;
  const level = piece.y + (piece.height - height) / 2;
  const [above, below] = [piece.y - height - gap, piece.y + piece.height + gap];
  const [near, far] = aboveFirst ? [above, below] : [below, above];
  return [
    { x: middle, y: near },
    { x: piece.x + piece.width + 2 * gap, y: level },
    { x: piece.x - width - 2 * gap, y: level },
    { x: middle, y: far },
    { x: piece.x, y: near },
    { x: piece.x + piece.width - width, y: near },
    { x: piece.x, y: far },
    { x: piece.x + piece.width - width, y: far },
  ].map((corner) => ({ ...corner, width, height }));
}

/** Places the labels of what is `within`. `pixels` is the height of the type on the screen. */
export function placeLabels(map: SVGSVGElement, pixels: number, within?: Box): void {
  const names = map.querySelector(".names");
  const frame = map.querySelector<SVGGraphicsElement>(".frame");
  const scale = map.getScreenCTM()?.a;
  const context = document.createElement("canvas").getContext("2d");
  if (!names || !frame || !scale || !context) return;

  const size = pixels / scale;
  const bounds = frame.getBBox();
  const serif = getComputedStyle(names).fontFamily;
  const occupied = new OccupiedSpace();
  const stacks = new Map<string | null, Box>();
  for (const piece of map.querySelectorAll<SVGGraphicsElement>(
    ".town, .counter, .sighting, .battle",
  )) {
    const [spot, box] = [piece.getAttribute("transform"), boxOf(piece)];
    stacks.set(spot, union(box, stacks.get(spot) ?? box));
    occupied.add(box);
  }
  for (const cost of map.querySelectorAll<SVGGraphicsElement>(".target text"))
    occupied.add(boxOf(cost, cost.parentElement ?? cost));

  const labels: SVGTextElement[] = [];
  for (const { selector, style } of KINDS) {
    const isCounter = style.startsWith("formation");
    context.font = isCounter
      ? "italic 100px system-ui, sans-serif"
      : `${FONT_STYLES[style] ?? ""} 100px ${serif}`;
    for (const piece of map.querySelectorAll<SVGGraphicsElement>(selector)) {
      const text = piece.dataset.label ?? "";
      // Measuring is slow, and a large map has thousands out of sight.
      if (within && !contains(within, spotOf(piece))) continue;
      const anchor = boxOf(piece);
      const width = (context.measureText(text).width / 100) * size;
      // In a battle, there is room only beside all that stands in the area.
      const stack = stacks.get(piece.getAttribute("transform")) ?? anchor;
      const position = [anchor, stack]
        .flatMap((box) => boxesBeside(box, width, size * 1.2, isCounter))
        .find(
          (box) => contains(bounds, box) && contains(within ?? bounds, box) && occupied.isFree(box),
        );
      if (!position) continue;
      occupied.add({ ...position, x: position.x - size / 2, width: width + size });
      const label = document.createElementNS("http://www.w3.org/2000/svg", "text");
      label.setAttribute("class", style);
      label.setAttribute("x", String(position.x + width / 2));
      label.setAttribute("y", String(position.y + size * 0.93));
      label.textContent = text;
      labels.push(label);
    }
  }
  names.setAttribute("font-size", String(size));
  names.replaceChildren(...labels);
}

/**
 * Labels a page's one map, if it has one. The type grows with the map, up to the page's own size.
 */
export function labelPage(): void {
  const map = document.querySelector<SVGSVGElement>("svg.map");
  if (!map) return;
  const pageSize = Number.parseFloat(getComputedStyle(map).fontSize);
  placeLabels(map, Math.max(11, Math.min(pageSize * 0.8, 14 * (map.getScreenCTM()?.a ?? 1))));
}
