// This module writes the names of a map's towns and landmarks at a size that can be read, where
// they cover nothing. Those that find no room at this scale are left out, the least important
// first.
import { type Box, boxAround, contains, grown, middleOf, type Point, spotOf } from "./geometry";
import { boxOf, OccupiedSpace, obstaclesOn } from "./obstacles";

/** The height of the type on the screen grows with the map's scale, within these limits. */
const TYPE_PX = { min: 12.5, max: 20, perScale: 12 };
const SMALLEST_PX = 11.5;
/** These are shares of the type's size. */
const LINE_HEIGHT = 1.3;
const BASELINE = 1;
/** No screen has room for more names than this, so no more are tried. */
const MAX_NAMES = 600;
const DIRECTIONS = 32;
/** A name is tried this many of its heights away from what it names. */
const GAPS = [0.05, 0.35, 0.8, 1.4];
/** A name that is further away than this has a line to what it names. */
const MAX_PLAIN_GAP = 0.4;

/** The most important kind comes first. `sizes` are the shares of the usual size to try. */
const KINDS = [
  { selector: ".town.capital", style: "capital", sizes: [1.15, 0.95, 0.8] },
  { selector: ".town:not(.capital)", style: "", sizes: [1, 0.88] },
  { selector: ".place", style: "village", sizes: [0.92, 0.8] },
  { selector: ".label:not(.of-water)", style: "landmark", sizes: [0.95] },
  { selector: ".label.of-water", style: "landmark of-water", sizes: [0.95] },
];

/** The directions in which to look for room, with those straight below and to the right first. */
const BEARINGS = Array.from({ length: DIRECTIONS }, (_, index) => index)
  .sort((one, other) => Number(one % (DIRECTIONS / 4) > 0) - Number(other % (DIRECTIONS / 4) > 0))
  .map((index) => Math.PI / 2 - (index * 2 * Math.PI) / DIRECTIONS);

function boxBeside(piece: Box, bearing: number, gap: number, width: number, height: number): Box {
  const middle = middleOf(piece);
  const [across, down] = [Math.cos(bearing), Math.sin(bearing)];
  const stretch = Math.max(Math.abs(across), Math.abs(down));
  const x = middle.x + (((piece.width + width) / 2 + gap * height) * across) / stretch;
  const y = middle.y + (((piece.height + height) / 2 + gap * height) * down) / stretch;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

interface Room {
  box: Box;
  size: number;
  gap: number;
}

/** Smaller type close by is better than larger type far off. `ems` is the name's length. */
function roomFor(
  piece: Box,
  ems: number,
  sizes: number[],
  isFree: (box: Box, gap: number) => boolean,
): Room | undefined {
  for (const gap of GAPS)
    for (const size of sizes)
      for (const bearing of BEARINGS) {
        const box = boxBeside(piece, bearing, gap, (ems + 0.3) * size, LINE_HEIGHT * size);
        if (isFree(box, gap)) return { box, size, gap };
      }
  return undefined;
}

/** Returns the box round all that stands at each spot, since a name has to go beside all of it. */
function stacksOn(map: Element, within: Box): Map<string | null, Box> {
  const stacks = new Map<string | null, Box>();
  for (const piece of map.querySelectorAll<SVGGraphicsElement>(
    "[data-label], .counter, .sighting, .battle",
  )) {
    if (!contains(within, spotOf(piece))) continue;
    const [spot, box] = [piece.getAttribute("transform"), boxOf(piece)];
    stacks.set(spot, boxAround([box, stacks.get(spot) ?? box]));
  }
  return stacks;
}

function svgElement(
  tag: string,
  attributes: Record<string, string | number>,
  text = "",
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return element;
}

function leaderLine(piece: Box, label: Box): SVGElement {
  const nearest = (box: Box, { x, y }: Point): Point => ({
    x: Math.min(Math.max(x, box.x), box.x + box.width),
    y: Math.min(Math.max(y, box.y), box.y + box.height),
  });
  const end = nearest(label, middleOf(piece));
  const start = nearest(piece, end);
  return svgElement("path", { class: "leader", d: `M${start.x} ${start.y}L${end.x} ${end.y}` });
}

/** Places the names of what is in view. The scale is in pixels to each of the drawing's units. */
export async function placeLabels(map: SVGSVGElement, view: Box, scale: number): Promise<void> {
  const names = map.querySelector(".names");
  const frame = map.querySelector<SVGGraphicsElement>(".frame");
  const context = document.createElement("canvas").getContext("2d");
  if (!names || !frame || !context) return;
  const fontOf = (style: string): string =>
    `${style.startsWith("landmark") ? "italic" : ""} 100px ${getComputedStyle(names).fontFamily}`;
  // A name that was measured in another face would not fit its place.
  await Promise.allSettled(["", "landmark"].map((style) => document.fonts.load(fontOf(style))));

  const usualSize = Math.min(Math.max(TYPE_PX.perScale * scale, TYPE_PX.min), TYPE_PX.max) / scale;
  const bounds = [view, grown(frame.getBBox(), 0)];
  const occupied = obstaclesOn(map, view, scale);
  const stacks = stacksOn(map, view);
  const isFree = (box: Box): boolean =>
    bounds.every((bound) => contains(bound, box)) && occupied.isFree(box);
  const named = new OccupiedSpace(scale);
  for (const piece of map.querySelectorAll(".town, .place")) {
    const stack = stacks.get(piece.getAttribute("transform"));
    if (stack) named.add(stack);
  }
  const labels: SVGElement[] = [];
  let tried = 0;
  for (const { selector, style, sizes } of KINDS) {
    context.font = fontOf(style);
    for (const piece of map.querySelectorAll<SVGGraphicsElement>(selector)) {
      const stack = stacks.get(piece.getAttribute("transform"));
      if (!stack || ++tried > MAX_NAMES) continue;
      const text = piece.dataset.label ?? "";
      const ems = context.measureText(text).width / 100;
      const room = roomFor(
        stack,
        ems,
        sizes.map((share) => Math.max(share * usualSize, SMALLEST_PX / scale)),
        // A name with no line to its own place must be plainly nearer to that than to another.
        (box, gap) =>
          isFree(box) &&
          (gap > MAX_PLAIN_GAP ||
            named.isFree(grown(box, (gap + MAX_PLAIN_GAP) * box.height), stack)),
      );
      if (!room) continue;
      const { box, size, gap } = room;
      occupied.add(box);
      if (gap > MAX_PLAIN_GAP && !piece.matches(".label")) labels.push(leaderLine(stack, box));
      labels.push(
        svgElement(
          "text",
          { class: style, x: middleOf(box).x, y: box.y + size * BASELINE, "font-size": size },
          text,
        ),
      );
    }
  }
  names.replaceChildren(...labels);
}
