// This module names the places on a gazette's map, and gives the gazette its buttons.
import { grown } from "./geometry";
import { placeLabels } from "./labels";
import { saveMapPicture } from "./snapshot";

/** The gazettes of a chronicle share one ground, and names can be placed only on a copy of it. */
function copyGround(map: SVGSVGElement): void {
  const shared = map.querySelector("use[href='#ground']");
  const ground = document.getElementById("ground")?.childNodes;
  if (shared && ground) shared.replaceWith(...[...ground].map((node) => node.cloneNode(true)));
}

function nameWhenSeen(map: SVGSVGElement): void {
  const view = grown(map.viewBox.baseVal, 0);
  const sizing = new ResizeObserver(() => {
    if (map.clientWidth > 0) void placeLabels(map, view, map.clientWidth / view.width);
  });
  const sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    sight.disconnect();
    copyGround(map);
    sizing.observe(map.parentElement ?? map);
  });
  sight.observe(map);
}

function richTextOf(gazette: Element): string {
  const copy = document.createElement("div");
  for (const selector of [".headline", ".dateline > :first-child", ".account"])
    copy.append(gazette.querySelector(selector)?.cloneNode(true) ?? "");
  for (const part of copy.querySelectorAll(".withheld")) part.remove();
  return copy.innerHTML;
}

/** A page that is not encrypted has no other way to the clipboard. Returns false if this fails. */
function copyForBlog(gazette: Element): boolean {
  const fill = (event: ClipboardEvent): void => {
    event.preventDefault();
    event.clipboardData?.setData("text/html", richTextOf(gazette));
    event.clipboardData?.setData(
      "text/plain",
      gazette.querySelector(".markdown")?.textContent ?? "",
    );
  };
  // Safari copies nothing unless something is selected.
  getSelection()?.selectAllChildren(gazette.querySelector(".headline") ?? gazette);
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  getSelection()?.removeAllRanges();
  return isCopied;
}

export function startGazette(gazette: Element): void {
  const tools = Object.assign(document.createElement("p"), { className: "tools" });
  const status = document.createElement("span");
  status.setAttribute("role", "status");
  const addButton = (textContent: string, onclick: () => unknown): void =>
    tools.append(Object.assign(document.createElement("button"), { textContent, onclick }), " ");
  addButton("Copy for a blog", () => {
    status.textContent = copyForBlog(gazette)
      ? "Copied. It pastes as rich text, or as Markdown into plain text."
      : "This browser would not copy it.";
  });
  const map = gazette.querySelector<SVGSVGElement>(".map");
  if (map) {
    nameWhenSeen(map);
    addButton("Save the map as a picture", () => {
      copyGround(map);
      const name = gazette.querySelector(".dateline > *")?.textContent ?? "Map";
      return saveMapPicture(map, name, map.viewBox.baseVal);
    });
  }
  tools.append(status);
  gazette.append(tools);
}
