// Shows one card from one point of view. The address keeps the place, as in #red/12.
function startPlayer({ pool, views }) {
  const byId = (id) => document.getElementById(id);
  const slider = byId("card");
  const buttons = document.querySelectorAll("[data-view]");
  const markup = (places) => places.map((place) => pool[place]).join("");
  const [wantedView, wantedCard] = location.hash.slice(1).split("/");
  let view = Object.hasOwn(views, wantedView) ? wantedView : Object.keys(views).at(-1);
  let timer = null;

  function show(card) {
    slider.value = card;
    const [pieces, reports] = views[view][slider.value];
    byId("pieces").innerHTML = markup(pieces);
    byId("reports").innerHTML = markup(reports);
    byId("when").textContent = slider.value === "0" ? "Deployment" : `Card ${slider.value} of ${slider.max}`;
    for (const button of buttons) button.setAttribute("aria-pressed", button.dataset.view === view);
    history.replaceState(null, "", `#${view}/${slider.value}`);
  }

  function setPlaying(playing) {
    clearInterval(timer);
    timer = playing ? setInterval(() => (slider.value === slider.max ? setPlaying(false) : show(+slider.value + 1)), 600) : null;
    byId("play").textContent = playing ? "Stop" : "Play";
  }

  for (const button of buttons) button.onclick = () => { view = button.dataset.view; show(slider.value); };
  slider.oninput = () => show(slider.value);
  byId("back").onclick = () => show(+slider.value - 1);
  byId("on").onclick = () => show(+slider.value + 1);
  byId("play").onclick = () => { if (slider.value === slider.max) show(0); setPlaying(timer === null); };
  show(wantedCard ?? slider.max);
}

// A ladder has no map.
const data = document.getElementById("data");
if (data) startPlayer(JSON.parse(data.textContent));
