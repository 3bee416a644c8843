// A seat's whole page: what it is to do, the map or the standings, and a panel.

import { useEffect, useState } from "react";
import { useDialogs } from "../dialogs/dialog";
import { UnreadDispatch } from "../dialogs/dispatch";
import { isRefused, useAnswer } from "../link/answers";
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
import type { Audience, Moment, Parts, Sight } from "../parts";
import { type Desk, DeskContext, type Pick } from "./desk";
import { PlainWarning } from "./gate";
import { IconButton } from "./icons";
import { Menu } from "./menu";
import { News } from "./news";
import { Notices } from "./notices";
import { useOrders } from "./orders";
import { type Place, type Tab, useIsWide, usePlace } from "./places";
import { Prompt } from "./prompt";
import { Tabs, tabsOf } from "./tabs";

const PANELS = {
  army: ArmyPanel,
  league: LeaguePanel,
  battles: BattlesPanel,
  umpire: UmpirePanel,
  log: LogPanel,
  talk: TalkPanel,
};

function Panel({ tab, place }: { tab: Exclude<Tab, "map">; place: Place }): JSX.Element {
  const Chosen = PANELS[tab];
  let content = <Chosen />;
  if (place.battle) content = <BattlePanel number={place.battle} />;
  else if (place.platoon) content = <PlatoonPanel name={place.platoon} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="panel" tabIndex={0}>
      {content}
    </div>
  );
}

interface Props {
  connection: Connection;
  parts: Parts;
  marks: string;
  trouble: string | undefined;
  /** Changes to that code, or with none leaves the seat. */
  take: (code: string) => void;
}

/** So that an umpire can show the screen to that side. */
function asSeenBy(side: Audience, parts: Parts, { log, replay }: Sight): Parts {
  const talk = parts.talk.filter(({ audience }) => audience === side || audience === "spectator");
  return {
    ...parts,
    umpire: null,
    league: null,
    talk,
    log: replay ? { entries: [], whole: null } : log,
  };
}

function useNewDesk(
  { connection, parts, marks, take }: Props,
  visit: Desk["go"],
  dialogs: Desk["dialogs"],
): Desk {
  const [moment, look] = useState<Moment>();
  const [pick, setPick] = useState<Pick>({});
  const isPast = Boolean(moment?.report ?? moment?.card);
  const seen = useAnswer(connection, "look", moment, isPast ? "" : marks);
  const sight =
    seen && !isRefused(seen)
      ? seen
      : { audience: parts.seat.audience, scene: parts.scene, log: parts.log, replay: null };
  const side =
    parts.umpire && sight === seen && seen.audience !== "umpire" ? seen.audience : undefined;
  const orders = useOrders(connection, dialogs, take, side);
  const go = (place: Place): void => {
    orders.dismiss();
    visit(place);
  };
  const shown = side ? asSeenBy(side, parts, sight) : parts;
  return {
    connection,
    parts: shown,
    marks,
    sight,
    moment,
    look,
    pick,
    setPick,
    go,
    dialogs,
    orders,
  };
}

export function Table(props: Props): JSX.Element {
  const { connection, parts, trouble, take } = props;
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
          <Prompt
            absence={absence}
            isGuided={isGuided && isHomeShown}
            hideGuide={() => setGuided(false)}
            place={place}
          />
          {parts.ground && <MapPane ground={parts.ground} isShown={isWide || tab === "map"} />}
          {!parts.ground && isWide && (
            <div className="home panel">
              <LeaguePanel />
            </div>
          )}
          {tab !== "map" && (
            <Panel key={`${tab} ${place.battle} ${place.platoon}`} tab={tab} place={place} />
          )}
          <Tabs code={connection.code} tabs={tabs} current={tab} />
          <News key={desk.sight.audience} isShown={isHomeShown} />
          <Notices />
          <UnreadDispatch />
        </main>
      </div>
      {openDialogs}
    </DeskContext.Provider>
  );
}
