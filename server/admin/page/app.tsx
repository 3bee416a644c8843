// The host's page: campaigns, the workshop, and any slips that are waiting to be handed out.
import { createRoot } from "react-dom/client";
import type { Slips } from "./api";
import { Campaigns } from "./campaigns";
import { Press } from "./controls";
import { useKept } from "./kept";
import { SlipsView } from "./slips";
import { Workshop } from "./workshop/workshop";

const ROOMS = ["Campaigns", "Workshop"] as const;

function App(): JSX.Element {
  const [room, setRoom] = useKept<(typeof ROOMS)[number]>("room", "Campaigns");
  // Codes are stored nowhere else, so they must outlast a reload.
  const [slips, setSlips] = useKept<Slips | null>("slips", null);
  const putAway = (): void => {
    setSlips(null);
    setRoom("Campaigns");
  };
  return (
    <>
      <header>
        <h1>Vedette</h1>
        <nav aria-label="Rooms">
          {!slips &&
            ROOMS.map((name) => (
              <Press key={name} isOn={name === room} press={() => setRoom(name)}>
                {name}
              </Press>
            ))}
        </nav>
        <span>The host's page. It opens on this machine alone.</span>
      </header>
      {slips && <SlipsView slips={slips} done={putAway} />}
      {!slips && room === "Campaigns" && <Campaigns issued={setSlips} />}
      {!slips && room === "Workshop" && <Workshop issued={setSlips} />}
    </>
  );
}

const root = document.getElementById("root");
if (root) {
  const page = createRoot(root);
  page.render(<App />);
  // The link with its key may be pasted into a tab that is open already.
  addEventListener("hashchange", () => page.render(<App key={location.hash} />));
}
