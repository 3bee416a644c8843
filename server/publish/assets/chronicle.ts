// The chronicle shows one card from one point of view. The address records both, as in #red/12.
import { startGazette } from "common/drawing/gazette";
import { MapView } from "./map_view";

/** A card's pieces and its reports, as indexes in the pool. */
type CardSnapshot = [number[], number[]];

/** The data that the server embeds in the page: fragments of markup, and each view's cards. */
interface ReplayData {
  pool: string[];
  views: Record<string, CardSnapshot[]>;
}

const CARD_MS = 600;

function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no ${id}.`);
  return element;
}

function startReplay({ pool, views }: ReplayData): void {
  const slider = byId("card") as HTMLInputElement;
  const buttons = document.querySelectorAll<HTMLElement>("[data-view]");
  const markup = (indexes: number[]): string => indexes.map((index) => pool[index]).join("");
  const names = Object.keys(views);
  let map: MapView | undefined;
  let view = names[names.length - 1] ?? "";
  let timer: number | undefined;

  function show(card: number): void {
    slider.value = String(card);
    const [pieces, reports] = views[view]?.[slider.valueAsNumber] ?? [[], []];
    byId("pieces").innerHTML = markup(pieces);
    byId("reports").innerHTML = markup(reports);
    byId("when").textContent =
      slider.value === "0" ? "Deployment" : `Card ${slider.value} of ${slider.max}`;
    for (const button of buttons)
      button.setAttribute("aria-pressed", String(button.dataset.view === view));
    history.replaceState(null, "", `#${view}/${slider.value}`);
    map?.update();
    const action =
      document.querySelector<SVGGElement>("#pieces .battle") ??
      document.querySelector<SVGPathElement>("#pieces .move");
    if (action) map?.reveal(action);
  }

  function showAddressed(): void {
    const [wanted = "", card = slider.max] = location.hash.slice(1).split("/");
    view = names.includes(wanted) ? wanted : view;
    show(Number(card));
  }

  function setPlaying(playing: boolean): void {
    clearInterval(timer);
    const advance = (): void =>
      slider.value === slider.max ? setPlaying(false) : show(slider.valueAsNumber + 1);
    timer = playing ? setInterval(advance, CARD_MS) : undefined;
    byId("play").textContent = playing ? "Stop" : "Play";
  }

  for (const button of buttons) {
    button.onclick = () => {
      view = button.dataset.view ?? view;
      show(slider.valueAsNumber);
    };
  }
  slider.oninput = () => show(slider.valueAsNumber);
  byId("back").onclick = () => show(slider.valueAsNumber - 1);
  byId("next").onclick = () => show(slider.valueAsNumber + 1);
  byId("play").onclick = () => {
    if (slider.value === slider.max) show(0);
    setPlaying(timer === undefined);
  };
  addEventListener("hashchange", () => {
    showAddressed();
    document.querySelector(".replay")?.scrollIntoView();
  });
  showAddressed();
  // The towns are among the pieces, so they can be found only now.
  map = MapView.start("towns");
  map?.addButtons();
  show(slider.valueAsNumber);
}

// A ladder has no map.
const data = document.getElementById("data")?.textContent;
if (data) startReplay(JSON.parse(data));
document.querySelectorAll(".gazette").forEach(startGazette);
