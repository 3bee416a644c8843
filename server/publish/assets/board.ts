// Asks for the page's changing part every two seconds, and swaps it in if it differs.
import { labelPage } from "common/drawing/labels";

const REFRESH_MS = 2000;
const PATIENCE_MS = 8000;
const SMALLEST_PERCENT = 45;

const board = document.querySelector("main");
const away = document.getElementById("away");
let shown = "";

/** Nobody can scroll a projector, so a panel's type shrinks until all of it is in sight. */
function fit(panel: HTMLElement): void {
  panel.style.fontSize = "";
  for (let percent = 95; percent >= SMALLEST_PERCENT && overflows(panel); percent -= 5) {
    panel.style.fontSize = `${percent}%`;
  }
}

function overflows(panel: HTMLElement): boolean {
  return panel.scrollHeight > panel.clientHeight + 1;
}

function panels(): HTMLElement[] {
  return [...document.querySelectorAll<HTMLElement>(".stage, aside")];
}

/** What is too long even then goes by in pages. */
function turnPages(): void {
  for (const panel of panels().filter(overflows)) {
    const atEnd = panel.scrollTop + panel.clientHeight >= panel.scrollHeight - 1;
    panel.scrollTop = atEnd ? 0 : panel.scrollTop + panel.clientHeight * 0.9;
  }
}

function arrange(): void {
  panels().forEach(fit);
  labelPage();
  // The first page is a campaign's only while there is no other.
  const path = document.querySelector<HTMLElement>("[data-path]")?.dataset.path;
  if (path && path !== location.pathname) history.replaceState(null, "", path);
}

async function refresh(): Promise<void> {
  const impatience = new AbortController();
  const timer = setTimeout(() => impatience.abort(), PATIENCE_MS);
  const html = await fetch(`${location.pathname}?part`, { signal: impatience.signal })
    .then((response) => (response.status === 200 ? response.text() : undefined))
    .catch(() => undefined);
  clearTimeout(timer);
  if (board && html !== undefined && html !== shown) {
    shown = html;
    board.innerHTML = html;
    arrange();
  }
  if (away) away.hidden = html !== undefined;
  setTimeout(refresh, REFRESH_MS);
}

arrange();
addEventListener("resize", arrange);
setTimeout(refresh, REFRESH_MS);
setInterval(turnPages, 4 * REFRESH_MS);
