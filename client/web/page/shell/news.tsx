// What has happened since the seat's last order, over the map. The gravest comes first.
import { useEffect, useRef, useState } from "react";
import { Dialog } from "../dialogs/dialog";
import { isRefused, useAnswer } from "../link/answers";
import { useRemembered } from "../link/memory";
import { LogRows } from "../panels/log";
import type { LogEntry } from "../parts";
import { useDesk } from "./desk";
import { IconButton } from "./icons";

/** A single piece of news goes by itself. More wait, as does any that came while the page was shut. */
const SHOWN_MS = 7000;
const GRAVITY: LogEntry["tone"][] = ["urgent", "weighty", "dice", "talk"];

/** The last report that has been read. An umpire who turns to a side's view has none to catch up on. */
function useLastRead(newest: number): [number, (report: number) => void] {
  const { view, keyOf } = useDesk();
  const remembered = useRemembered(keyOf("news"), 0);
  const passing = useState(newest);
  return view ? passing : remembered;
}

/** Newest first. The log holds only its latest entries, so any that are older are asked for. */
function useUnread(lastRead: number): LogEntry[] {
  const { connection, parts, view } = useDesk();
  const { entries, whole } = parts.log;
  const before = entries[entries.length - 1]?.number ?? 0;
  const isCutShort = whole && !view && lastRead + 1 < before;
  const answer = useAnswer(
    connection,
    "news",
    isCutShort ? { after: lastRead, before } : undefined,
  );
  const older = answer && !isRefused(answer) ? answer.entries : [];
  const ownTalk = new Set(parts.talk.filter(({ isOwn }) => isOwn).map(({ number }) => number));
  const { from, to } = parts.scene.dispatch ?? { from: 0, to: 0 };
  // A dispatch tells of its own reports.
  return [...entries, ...older.filter(({ number }) => number < before)].filter(
    ({ number, tone }) =>
      number > lastRead &&
      (number < from || number > to) &&
      GRAVITY.includes(tone) &&
      !ownTalk.has(number),
  );
}

export function News({ isShown }: { isShown: boolean }): JSX.Element {
  const { parts, orders, dialogs, isPast } = useDesk();
  const newest = parts.log.entries[0]?.number ?? 0;
  const [lastRead, setLastRead] = useLastRead(newest);
  const news = useUnread(lastRead);
  const ordersSeen = useRef(orders.count);
  useEffect(() => {
    // Whoever gives an order has caught up.
    if (ordersSeen.current !== orders.count) setLastRead(newest);
    ordersSeen.current = orders.count;
  }, [orders.count, newest, setLastRead]);
  const newestSeen = useRef(Math.max(newest, lastRead));
  useEffect(() => {
    // A server that was restored numbers its reports again, and the last of them says so.
    if (newest < newestSeen.current && newest <= lastRead) setLastRead(newest - 1);
    newestSeen.current = newest;
  }, [newest, lastRead, setLastRead]);

  const [gravest] = GRAVITY.flatMap((tone) => news.filter((entry) => entry.tone === tone));
  const [newestAtOpening] = useState(newest);
  const isInSight = isShown && !isPast;
  const isBrief = news.length === 1 && (gravest?.number ?? 0) > newestAtOpening;
  const passing = isInSight && (isBrief || parts.umpire) ? gravest?.number : undefined;
  useEffect(() => {
    if (!passing || document.hidden) return;
    const timer = setTimeout(() => document.hidden || setLastRead(newest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [passing, newest, setLastRead]);

  const dismiss = (): void => setLastRead(newest);
  const readAll = (): void => {
    dismiss();
    void dialogs.show((close) => (
      <Dialog title="What has happened" close={close}>
        <LogRows entries={[...news].reverse()} leave={close} />
      </Dialog>
    ));
  };
  return (
    <div className="news" role="status">
      {gravest && isInSight && (
        <>
          <button type="button" onClick={readAll}>
            <span>{gravest.text}</span> {news.length > 1 && <b>and {news.length - 1} more</b>}
          </button>
          <IconButton name="close" label="Dismiss the news" press={dismiss} />
        </>
      )}
    </div>
  );
}
