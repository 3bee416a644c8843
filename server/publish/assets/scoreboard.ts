// The scoreboard asks for its changing part every two seconds, and swaps it in if it differs.
import { MapView } from "./map_view";

const REFRESH_MS = 2000;
const TIMEOUT_MS = 8000;
const MIN_PERCENT = 45;

const scoreboard = document.querySelector("main");
const offlineNotice = document.getElementById("offline");
let shown = "";
let map = MapView.start("whole");

/** Nobody can scroll a projector, so a panel's type shrinks until all of it is in sight. */
function fit(panel: HTMLElement): void {
  panel.style.fontSize = "";
  for (let percent = 95; percent >= MIN_PERCENT && overflows(panel); percent -= 5) {
    panel.style.fontSize = `${percent}%`;
  }
}

function overflows(panel: HTMLElement): boolean {
  return panel.scrollHeight > panel.clientHeight + 1;
}

function panels(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".main-panel, aside")];
}

/** Scrolls by a page through any panel that is still too long. */
function turnPages(): void {
  for (const panel of panels().filter(overflows)) {
    const atEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 1;
    panel.scrollTop = atEnd ? 0 : panel.scrollTop + panel.clientHeight * 0.9;
  }
}

function arrange(): void {
  panels().forEach(fit);
  // The first page is a campaign's only while there is no other.
  const path = document.querySelector<HTMLElement>("[data-path]")?.dataset.path;
  if (path && path !== location.pathname) history.replaceState(null, "", path);
}

/** Puts the new map in the old frame, so that it stays where a viewer has moved it. */
function keepMapView(): void {
  const drawing = document.querySelector<SVGSVGElement>(".map-frame > .map");
  if (drawing && map) {
    drawing.parentElement?.replaceWith(map.frame);
    map.replaceMap(drawing);
  }
  map ??= MapView.start("whole");
}

async function refresh(): Promise<void> {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), TIMEOUT_MS);
  const html = await fetch(`${location.pathname}?part`, { signal: request.signal })
    .then((response) => (response.status === 200 ? response.text() : undefined))
    .catch(() => undefined);
  clearTimeout(timer);
  if (scoreboard && html !== undefined && html !== shown) {
    shown = html;
    scoreboard.innerHTML = html;
    keepMapView();
    arrange();
  }
  if (offlineNotice) offlineNotice.hidden = html !== undefined;
  setTimeout(refresh, REFRESH_MS);
}

arrange();
addEventListener("resize", arrange);
setTimeout(refresh, REFRESH_MS);
setInterval(turnPages, 4 * REFRESH_MS);
