// A seat's whole page: what it is to do, the map or the standings, and a panel.

import { useEffect, useState } from "react";
import { useDialogs } from "../dialogs/dialog";
import { UnreadDispatch } from "../dialogs/dispatch";
import type { Connection } from "../link/connection";
import { useRemembered } from "../link/memory";
import { MapPane } from "../map/pane";
import { ArmyPanel } from "../panels/army";
import { BattlePanel } from "../panels/battle";
import { BattlesPanel } from "../panels/battles";
import { LeaguePanel } from "../panels/league";
import { LogPanel } from "../panels/log";
import { PlatoonPanel } from "../panels/platoon";
import { TalkPanel } from "../panels/talk";
import { UmpirePanel } from "../panels/umpire";
import type { Parts } from "../parts";
import { type Desk, DeskContext, type Pick, useDesk } from "./desk";
import { ErrorBoundary } from "./error_boundary";
import { PlainWarning } from "./gate";
import { IconButton } from "./icons";
import { Menu } from "./menu";
import { News } from "./news";
import { Notices } from "./notices";
import { useOrders } from "./orders";
import { type Place, type Tab, useIsWide, usePlace } from "./places";
import { Prompt } from "./prompt";
import { Tabs, tabsOf } from "./tabs";
import { useViewing } from "./views";

const PANELS = {
  army: ArmyPanel,
  league: LeaguePanel,
  battles: BattlesPanel,
  umpire: UmpirePanel,
  log: LogPanel,
  talk: TalkPanel,
};

function Panel({ tab, place }: { tab: Exclude<Tab, "map">; place: Place }): JSX.Element {
  const { marks } = useDesk();
  const Chosen = PANELS[tab];
  let content = <Chosen />;
  if (place.battle) content = <BattlePanel number={place.battle} />;
  else if (place.platoon) content = <PlatoonPanel name={place.platoon} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="panel" tabIndex={0}>
      <ErrorBoundary retryOn={marks}>{content}</ErrorBoundary>
    </div>
  );
}

interface Props {
  connection: Connection;
  parts: Parts;
  marks: string;
  trouble: string | undefined;
  failure: string | undefined;
  /** Changes to that code, or with none leaves the seat. */
  take: (code: string) => void;
}

function useNewDesk(
  { connection, parts, marks, take }: Props,
  visit: Desk["go"],
  dialogs: Desk["dialogs"],
): Desk {
  const viewing = useViewing(connection, parts, marks);
  const { view, moment, look } = viewing;
  const [pick, setPick] = useState<Pick>({});
  const orders = useOrders(connection, dialogs, take, view);
  const go = (place: Place): void => {
    orders.dismiss();
    visit(place);
  };
  const startReplay = (): void => {
    const { views, audience } = parts.seat;
    look({ audience: moment?.audience ?? views[0]?.audience ?? audience, card: 1 });
    go({ tab: "map" });
  };
  const keyOf = (name: string): string => [connection.code, view, name].filter(Boolean).join(" ");
  return { ...viewing, connection, marks, startReplay, keyOf, pick, setPick, go, dialogs, orders };
}

export function Table(props: Props): JSX.Element {
  const { parts, marks, trouble, failure, take } = props;
  const { seat, scene } = parts;
  const [place, go] = usePlace();
  const [dialogs, openDialogs] = useDialogs();
  const desk = useNewDesk(props, go, dialogs);
  const [isGuided, setGuided] = useRemembered("guide", true);
  const isWide = useIsWide();

  useEffect(() => {
    document.title = `${scene.isWanted ? "Your turn - " : ""}${seat.campaign} - Vedette`;
  }, [scene.isWanted, seat.campaign]);

  // The first tab is always on show where there is room for two.
  const [home = "log", ...others] = tabsOf(desk.parts);
  const tabs = isWide ? others : [home, ...others];
  const tab =
    place.tab && (tabs.includes(place.tab) || place.platoon) ? place.tab : (tabs[0] ?? home);
  const isHomeShown = isWide || (tab === home && !place.platoon);
  const absence = trouble ?? (seat.isOnline ? undefined : "The server is away.");
  const openMenu = (): void =>
    void dialogs.show((close) => (
      <Menu isGuided={isGuided} setGuided={setGuided} leave={() => take("")} close={close} />
    ));

  return (
    <DeskContext.Provider value={desk}>
      <div
        className={`table seat-${seat.audience}`}
        aria-hidden={openDialogs.length > 0 || undefined}
      >
        <header>
          <h1>{seat.campaign}</h1>
          <span className={`role mark-${seat.audience}`}>{seat.role}</span>
          <IconButton name="menu" label="Menu" press={openMenu} />
          <PlainWarning />
        </header>
        <main aria-busy={desk.orders.isBusy}>
          <ErrorBoundary retryOn={marks} frame={(message) => <div className="top">{message}</div>}>
            <Prompt
              absence={absence}
              failure={failure}
              isGuided={isGuided && isHomeShown}
              hideGuide={() => setGuided(false)}
              place={place}
            />
          </ErrorBoundary>
          {parts.ground && <MapPane ground={parts.ground} isShown={isWide || tab === "map"} />}
          {!parts.ground && isWide && (
            <div className="home panel">
              <ErrorBoundary retryOn={marks}>
                <LeaguePanel />
              </ErrorBoundary>
            </div>
          )}
          {tab !== "map" && (
            // A panel holds its last answers, which belong to the view that they were asked in.
            <Panel
              key={`${desk.view} ${tab} ${place.battle} ${place.platoon}`}
              tab={tab}
              place={place}
            />
          )}
          <Tabs tabs={tabs} current={tab} />
          {desk.parts.log.entries.length > 0 && <News key={desk.view} isShown={isHomeShown} />}
          <Notices />
          <UnreadDispatch />
        </main>
      </div>
      {openDialogs}
    </DeskContext.Provider>
  );
}
