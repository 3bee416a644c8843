import { useEffect } from "react";
import type { Parts } from "../gateway/messages";
import { useRemembered } from "../storage/memory";
import { Icon } from "./icons";
import type { Tab } from "./navigation";
import { useSeat } from "./seat_context";

const TITLES: Record<Tab, string> = {
  map: "Map",
  army: "Army",
  league: "Platoons",
  battles: "Battles",
  umpire: "Umpire",
  log: "Log",
  talk: "Talk",
};

export function tabsOf({ ground, league, umpire, seat }: Parts): Tab[] {
  const rulings = umpire && "umpire";
  const play: (Tab | undefined)[] = ground ? ["army", league && "league"] : [];
  const tabs: (Tab | undefined)[] = seat.playsAlone
    ? ["map", ...play, "battles", "log", rulings]
    : [ground ? "map" : "league", rulings, ...play, "battles", "log", "talk"];
  return tabs.filter((tab) => tab !== undefined);
}

interface Props {
  tabs: Tab[];
  current: Tab;
  openMenu: () => void;
}

export function Tabs({ tabs, current, openMenu }: Props): JSX.Element {
  const { parts, navigate, storageKey } = useSeat();
  const [lastRead, setLastRead] = useRemembered(storageKey("read"), 0);
  const newest = parts.talk.messages[0]?.number ?? 0;
  const [lastHeard, setLastHeard] = useRemembered(storageKey("heard"), 0);
  const { messages, whispers } = parts.talk;
  const newestWhisper = whispers[whispers.length - 1]?.whisper ?? 0;
  useEffect(() => {
    if (current !== "talk") return;
    setLastRead(newest);
    setLastHeard(newestWhisper);
  }, [current, newest, newestWhisper, setLastRead, setLastHeard]);
  const unread = [
    ...messages.filter(({ number }) => number > lastRead),
    ...whispers.filter(({ whisper }) => whisper > lastHeard),
  ];
  const waiting: Partial<Record<Tab, number>> = {
    battles: parts.battles.open.filter((battle) => battle.awaitsSeat).length,
    umpire:
      parts.umpire &&
      parts.umpire.waits.filter((wait) => wait.isOwn).length +
        parts.umpire.seats.filter((seat) => seat.needsAttention).length,
    talk: unread.filter((message) => !message.isOwn).length,
  };
  return (
    <nav aria-label="Pages">
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === current ? "page" : undefined}
          onClick={() => navigate({ tab })}
        >
          <Icon name={tab} />
          {TITLES[tab]} {Boolean(waiting[tab]) && <span className="count">{waiting[tab]}</span>}
        </button>
      ))}
      <button type="button" aria-haspopup="dialog" onClick={openMenu}>
        <Icon name="menu" />
        Menu
      </button>
    </nav>
  );
}
