import { useEffect } from "react";
import { useRemembered } from "../link/memory";
import type { Parts } from "../parts";
import { useDesk } from "./desk";
import { Icon } from "./icons";
import type { Tab } from "./places";

const TITLES: Record<Tab, string> = {
  map: "Map",
  army: "Army",
  league: "Platoons",
  battles: "Battles",
  umpire: "Umpire",
  log: "Log",
  talk: "Talk",
};

export function tabsOf({ ground, league, umpire }: Parts): Tab[] {
  const first: (Tab | null)[] = ground
    ? ["map", umpire && "umpire", "army", league && "league"]
    : ["league", umpire && "umpire"];
  return [...first.filter((tab) => tab !== null), "battles", "log", "talk"];
}

export function Tabs({ tabs, current }: { tabs: Tab[]; current: Tab }): JSX.Element {
  const { parts, go, keyOf } = useDesk();
  const [lastRead, setLastRead] = useRemembered(keyOf("read"), 0);
  const newest = parts.talk[0]?.number ?? 0;
  useEffect(() => {
    if (current === "talk") setLastRead(newest);
  }, [current, newest, setLastRead]);
  const waiting: Partial<Record<Tab, number>> = {
    battles: parts.battles.open.filter((battle) => battle.isWanted).length,
    umpire: parts.umpire?.waits.filter((wait) => wait.isOwn).length,
    talk: parts.talk.filter((message) => message.number > lastRead && !message.isOwn).length,
  };
  return (
    <nav aria-label="Pages">
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          aria-current={tab === current ? "page" : undefined}
          onClick={() => go({ tab })}
        >
          <Icon name={tab} />
          {TITLES[tab]} {Boolean(waiting[tab]) && <span className="count">{waiting[tab]}</span>}
        </button>
      ))}
    </nav>
  );
}
