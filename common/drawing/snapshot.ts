// This module saves a map as a PNG that is fit to print.
import { saveFile } from "common/http/files";
import type { Box } from "./geometry";
import { placeLabels } from "./labels";

/** The picture's longer side has this many pixels: 30 cm at 300 to the inch. */
const SIDE_PX = 3600;
/** The names are laid out as they would be on a screen on which that side has this many. */
const LAYOUT_PX = 1200;
/** These marks are for a finger, and not for a reader. */
const HIGHLIGHTS = ".edge, .movable, .glow, .target, .picked, .marked, .held";

/** A picture is drawn apart from the page, so it needs the page's rules, but for the dark ones. */
function styleText(): string {
  return [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => !(rule instanceof CSSMediaRule))
    .map((rule) => rule.cssText)
    .join("");
}

async function loaded(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

function canvasOf(image: HTMLImageElement): HTMLCanvasElement {
  const { naturalWidth: width, naturalHeight: height } = image;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0);
  return canvas;
}

/** Returns a copy of that part of the map, which needs nothing outside itself. */
async function standingAlone(map: SVGSVGElement, box: Box): Promise<SVGSVGElement> {
  const copy = map.cloneNode(true) as SVGSVGElement;
  const scale = SIDE_PX / Math.max(box.width, box.height);
  copy.removeAttribute("style");
  copy.setAttribute("viewBox", `${box.x} ${box.y} ${box.width} ${box.height}`);
  copy.setAttribute("width", String(Math.round(box.width * scale)));
  copy.setAttribute("height", String(Math.round(box.height * scale)));
  for (const mark of copy.querySelectorAll(HIGHLIGHTS)) mark.remove();
  // Only what is in the document can be measured, and text only at about its proper size.
  const stage = document.body.appendChild(document.createElement("div"));
  Object.assign(stage.style, { position: "fixed", width: "0", height: "0", overflow: "hidden" });
  const layoutScale = (scale * LAYOUT_PX) / SIDE_PX;
  const [width, height] = [box.width, box.height].map((side) => `${side * layoutScale}px`);
  Object.assign(copy.style, { width, height, maxWidth: "none", maxHeight: "none" });
  stage.append(copy);
  await placeLabels(copy, box, layoutScale).finally(() => stage.remove());
  copy.removeAttribute("style");

  const picture = copy.querySelector(".picture");
  const address = picture?.getAttribute("href");
  if (address?.startsWith("blob:"))
    picture?.setAttribute("href", canvasOf(await loaded(address)).toDataURL());
  const style = document.createElementNS("http://www.w3.org/2000/svg", "style");
  copy.prepend(Object.assign(style, { textContent: styleText() }));
  return copy;
}

/** Saves that part of the map, or else all of it. */
export async function saveMapPicture(map: SVGSVGElement, name: string, part?: Box): Promise<void> {
  const box = part ?? map.querySelector<SVGGraphicsElement>(".frame")?.getBBox();
  if (!box) return;
  const text = new XMLSerializer().serializeToString(await standingAlone(map, box));
  const canvas = canvasOf(await loaded(`data:image/svg+xml,${encodeURIComponent(text)}`));
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (png) saveFile(`${name}.png`, png);
}
