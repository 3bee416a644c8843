// Shows one card from one point of view. The address keeps the place, as in #red/12.
import { labelPage } from "common/drawing/labels";

/** A card's pieces and its reports, as places in the pool. */
type CardPage = [number[], number[]];

interface Story {
  pool: string[];
  views: Record<string, CardPage[]>;
}

const CARD_MS = 600;

function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no ${id}.`);
  return element;
}

/** Where the map is larger than its frame, the card's battle or move is brought into sight. */
function followAction(): void {
  const frame = document.querySelector(".scroller");
  const action =
    document.querySelector("#pieces .battle") ?? document.querySelector("#pieces .move");
  const place = (
    action ?? (frame?.scrollLeft ? null : document.querySelector("#pieces .counter"))
  )?.getBoundingClientRect();
  if (!frame || !place) return;
  const { x, y, width, height } = frame.getBoundingClientRect();
  frame.scrollBy(
    place.x + place.width / 2 - x - width / 2,
    place.y + place.height / 2 - y - height / 2,
  );
}

function startPlayer({ pool, views }: Story): void {
  const slider = byId("card") as HTMLInputElement;
  const buttons = document.querySelectorAll<HTMLElement>("[data-view]");
  const markup = (places: number[]): string => places.map((place) => pool[place]).join("");
  const names = Object.keys(views);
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
    labelPage();
    followAction();
  }

  function showAddressed(): void {
    const [wanted = "", card = slider.max] = location.hash.slice(1).split("/");
    view = names.includes(wanted) ? wanted : view;
    show(Number(card));
  }

  function setPlaying(playing: boolean): void {
    clearInterval(timer);
    const goOn = (): void =>
      slider.value === slider.max ? setPlaying(false) : show(slider.valueAsNumber + 1);
    timer = playing ? setInterval(goOn, CARD_MS) : undefined;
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
  byId("on").onclick = () => show(slider.valueAsNumber + 1);
  byId("play").onclick = () => {
    if (slider.value === slider.max) show(0);
    setPlaying(timer === undefined);
  };
  addEventListener("resize", labelPage);
  addEventListener("hashchange", () => {
    showAddressed();
    document.querySelector(".player")?.scrollIntoView();
  });
  showAddressed();
}

// A ladder has no map.
const data = document.getElementById("data")?.textContent;
if (data) startPlayer(JSON.parse(data));
