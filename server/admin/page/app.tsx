// The host's page: campaigns, the workshop, and any slips that are waiting to be handed out.
import type { IssuedSlips } from "proto/admin/campaigns";
import { createRoot } from "react-dom/client";
import { CampaignsScreen } from "./campaigns";
import { Button } from "./controls";
import { useSessionState } from "./session_state";
import { SlipsScreen } from "./slips";
import { WorkshopScreen } from "./workshop/workshop";

const SCREENS = ["Campaigns", "Workshop"] as const;

function App(): JSX.Element {
  const [screen, setScreen] = useSessionState<(typeof SCREENS)[number]>("room", "Campaigns");
  // Codes are stored nowhere else, so they must outlast a reload.
  const [slips, setSlips] = useSessionState<IssuedSlips | null>("slips", null);
  const closeSlips = (): void => {
    setSlips(null);
    setScreen("Campaigns");
  };
  return (
    <>
      <header>
        <h1>Vedette</h1>
        <nav aria-label="Rooms">
          {!slips &&
            SCREENS.map((name) => (
              <Button key={name} isPressed={name === screen} onClick={() => setScreen(name)}>
                {name}
              </Button>
            ))}
        </nav>
        <span>The host's page. It opens on this machine alone.</span>
      </header>
      {slips && <SlipsScreen slips={slips} onDone={closeSlips} />}
      {!slips && screen === "Campaigns" && <CampaignsScreen onIssued={setSlips} />}
      {!slips && screen === "Workshop" && <WorkshopScreen onIssued={setSlips} />}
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
