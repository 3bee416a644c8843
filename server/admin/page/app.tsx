// The host's page: its header, its banners, and the screen that has been chosen.
import type { IssuedSlips } from "proto/admin/campaigns";
import { createRoot } from "react-dom/client";
import { BackupsScreen } from "./backups/backups_screen";
import { CampaignsScreen } from "./campaigns/campaigns_screen";
import { Button } from "./controls";
import { HostContext, SCREENS, type Screen } from "./host_context";
import { AddressBanner } from "./phones/address_banner";
import { PhonesScreen } from "./phones/phones_screen";
import { ProblemBanner } from "./problem_banner";
import { ServerStatus, StoppedScreen, UnreachableBanner, useServer } from "./server_status";
import { useSessionState } from "./session_state";
import { SettingsScreen } from "./settings/settings_screen";
import { SlipsScreen } from "./slips";
import { GalleryScreen } from "./starting/gallery_screen";
import { OffersScreen } from "./starting/offers_screen";
import { WorkshopScreen } from "./workshop/workshop";

/** These screens are shown only once there is an overview. */
const LIVE_SCREENS: Record<Exclude<Screen, "Workshop">, JSX.Element> = {
  Campaigns: <CampaignsScreen />,
  Offers: <OffersScreen />,
  "Club campaigns": <GalleryScreen />,
  Leagues: <GalleryScreen isLeague />,
  "Play both sides": <GalleryScreen soloKind="both" />,
  "Play against the bot": <GalleryScreen soloKind="bot" />,
  Phones: <PhonesScreen />,
  Backups: <BackupsScreen />,
  Settings: <SettingsScreen />,
};

function App(): JSX.Element {
  const [screen, showScreen] = useSessionState<Screen>("room", "Campaigns");
  // Codes are stored nowhere else, so they must outlast a reload.
  const [slips, showSlips] = useSessionState<IssuedSlips | null>("slips", null);
  const server = useServer();
  const { overview, refresh } = server;
  const closeSlips = async (): Promise<void> => {
    await refresh();
    showSlips(null);
    showScreen("Campaigns");
  };
  const section = SCREENS.find((name) => name === screen) ?? "Campaigns";
  const content = (): JSX.Element => {
    if (slips) return <SlipsScreen slips={slips} onDone={closeSlips} />;
    if (server.isStopped) return <StoppedScreen />;
    if (screen === "Workshop") return <WorkshopScreen onIssued={showSlips} />;
    return overview ? LIVE_SCREENS[screen] : <main className="page" aria-busy={!server.error} />;
  };
  return (
    <HostContext.Provider value={overview && { overview, refresh, showScreen, showSlips }}>
      <div>
        <header>
          <h1>Vedette</h1>
          <nav aria-label="Screens">
            {!slips &&
              !server.isStopped &&
              SCREENS.map((name) => (
                <Button key={name} isPressed={name === section} onClick={() => showScreen(name)}>
                  {name}
                </Button>
              ))}
          </nav>
          <ServerStatus server={server} />
        </header>
        <div className="banners">
          {!server.isStopped && server.error && <UnreachableBanner error={server.error} />}
          {!server.isStopped && !server.error && overview && (
            <>
              <ProblemBanner />
              <AddressBanner />
            </>
          )}
        </div>
      </div>
      {content()}
    </HostContext.Provider>
  );
}

const root = document.getElementById("root");
if (root) {
  const page = createRoot(root);
  page.render(<App />);
  // The link with its key may be pasted into a tab that is open already.
  addEventListener("hashchange", () => page.render(<App key={location.hash} />));
}
