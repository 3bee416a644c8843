// Lays out a seat's whole page: the map or the standings, the bar, and a panel.

import { useCallback, useEffect, useState } from "react";
import { useDialogs } from "../dialogs/dialog";
import { UnreadDispatch } from "../dialogs/dispatch";
import type { Connection } from "../gateway/connection";
import type { Parts } from "../gateway/messages";
import { MapPane } from "../map/pane";
import { ArmyPanel } from "../panels/army";
import { BattlePanel } from "../panels/battle";
import { BattlesPanel } from "../panels/battles";
import { LeaguePanel } from "../panels/league";
import { LogPanel } from "../panels/log";
import { PlatoonPanel } from "../panels/platoon";
import { TalkPanel } from "../panels/talk";
import { UmpirePanel } from "../panels/umpire";
import { useRemembered } from "../storage/memory";
import { ErrorBoundary } from "./error_boundary";
import { Guide } from "./guide";
import { Menu } from "./menu";
import { type PageLocation, type Tab, useIsRoomy, usePageLocation } from "./navigation";
import { News } from "./news";
import { Alerts, Sending } from "./notices";
import { Prompt } from "./prompt";
import { type MapPick, type SeatContext, SeatProvider, useSeat } from "./seat_context";
import { Sheet } from "./sheet";
import { Tabs, tabsOf } from "./tabs";
import { useOrders } from "./use_orders";
import { useViewSelection, type ViewState } from "./views";

const PANELS = {
  army: ArmyPanel,
  league: LeaguePanel,
  battles: BattlesPanel,
  umpire: UmpirePanel,
  log: LogPanel,
  talk: TalkPanel,
};

function Panel({
  tab,
  pageLocation,
}: {
  tab: Exclude<Tab, "map">;
  pageLocation: PageLocation;
}): JSX.Element {
  const { etags } = useSeat();
  const Chosen = PANELS[tab];
  let content = <Chosen />;
  if (pageLocation.battle) content = <BattlePanel number={pageLocation.battle} />;
  else if (pageLocation.platoon) content = <PlatoonPanel name={pageLocation.platoon} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="panel" tabIndex={0}>
      <ErrorBoundary retryOn={etags}>{content}</ErrorBoundary>
    </div>
  );
}

interface Props {
  connection: Connection;
  parts: Parts;
  etags: string;
  outage: string | undefined;
  failure: string | undefined;
  /** This changes to another code, or leaves the seat if the code is empty. */
  takeSeat: (code: string) => void;
}

function useNewSeatContext(
  { connection, parts, etags, takeSeat }: Props,
  viewState: ViewState,
  visit: SeatContext["navigate"],
  dialogs: SeatContext["dialogs"],
): SeatContext {
  const { viewedSide, selection, selectView } = viewState;
  const [pick, setPick] = useState<MapPick>({});
  const [isSupplyShown, setSupplyShown] = useState(false);
  const orders = useOrders(connection, dialogs, takeSeat, viewedSide, parts.seat.playsAlone);
  const navigate = (pageLocation: PageLocation): void => {
    orders.dismiss();
    visit(pageLocation);
  };
  const startReplay = (): void => {
    const { views, audience } = parts.seat;
    selectView({ audience: selection?.audience ?? views[0]?.audience ?? audience, card: 1 });
    navigate({ tab: "map" });
  };
  const storageKey = (name: string): string =>
    [connection.code, viewedSide, name].filter(Boolean).join(" ");
  return {
    ...viewState,
    connection,
    etags,
    startReplay,
    storageKey,
    pick,
    setPick,
    isSupplyShown,
    setSupplyShown,
    navigate,
    dialogs,
    orders,
  };
}

export function SeatPage(props: Props): JSX.Element {
  const { parts, etags, failure, takeSeat } = props;
  const { seat, situation } = parts;
  const [dialogs, openDialogs, keepDialogs] = useDialogs();
  const viewState = useViewSelection(props.connection, parts, etags);
  const { isReplay, endReplay } = viewState;
  const layers = Number(isReplay) + openDialogs.length;
  const keepLayers = useCallback(
    (count: number) => {
      if (isReplay && count === 0) endReplay();
      keepDialogs(Math.max(count - Number(isReplay), 0));
    },
    [isReplay, endReplay, keepDialogs],
  );
  const [pageLocation, navigate] = usePageLocation(layers, keepLayers);
  const context = useNewSeatContext(props, viewState, navigate, dialogs);
  const [isGuided, setGuided] = useRemembered("guide", true);
  const isRoomy = useIsRoomy();

  useEffect(() => {
    document.title = `${situation.awaitsSeat ? "Your turn - " : ""}${seat.campaign} - Vedette`;
  }, [situation.awaitsSeat, seat.campaign]);

  // The first tab is always visible where there is room for two.
  const [home = "log", ...others] = tabsOf(context.parts);
  const tabs = isRoomy ? others : [home, ...others];
  const tab =
    pageLocation.tab && (tabs.includes(pageLocation.tab) || pageLocation.platoon)
      ? pageLocation.tab
      : (tabs[0] ?? home);
  const isHomeShown = isRoomy || (tab === home && !pageLocation.platoon);
  const outage = props.outage ?? (seat.isOnline ? undefined : "The server is away.");
  const openMenu = (): void =>
    void dialogs.show((close) => (
      <Menu isGuided={isGuided} setGuided={setGuided} leave={() => takeSeat("")} close={close} />
    ));

  // A panel holds its last answers, which belong to the view that they were asked in.
  const panel = tab !== "map" && (
    <Panel
      key={`${context.viewedSide} ${tab} ${pageLocation.battle} ${pageLocation.platoon}`}
      tab={tab}
      pageLocation={pageLocation}
    />
  );
  const isMapCovered = Boolean(parts.ground) && !isHomeShown;

  return (
    <SeatProvider value={context}>
      <main
        className={`seat-page seat-${seat.audience} ${parts.ground ? "with-map" : ""}`}
        aria-hidden={openDialogs.length > 0 || undefined}
        data-layers={layers}
        aria-busy={context.orders.isBusy}
      >
        <header>
          <h1>{seat.campaign}</h1>
          <span className={`role mark-${seat.audience}`}>{seat.role}</span>
        </header>
        <div className="bar">
          <Alerts outage={outage} failure={failure} />
          <ErrorBoundary retryOn={etags}>
            <Prompt pageLocation={pageLocation} />
          </ErrorBoundary>
        </div>
        <div className="notes">
          {isGuided && isHomeShown && <Guide hide={() => setGuided(false)} />}
          {context.parts.log.entries.length > 0 && (
            <News key={context.viewedSide} isShown={isHomeShown} />
          )}
        </div>
        {parts.ground && <MapPane ground={parts.ground} isCovered={isMapCovered} />}
        {!parts.ground && isRoomy && (
          <div className="home panel">
            <ErrorBoundary retryOn={etags}>
              <LeaguePanel />
            </ErrorBoundary>
          </div>
        )}
        {panel && <Sheet isOverMap={isMapCovered}>{panel}</Sheet>}
        <Tabs tabs={tabs} current={tab} openMenu={openMenu} />
        <Sending />
        <UnreadDispatch />
      </main>
      {openDialogs}
    </SeatProvider>
  );
}
