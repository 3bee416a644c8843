// Shows under the map what has happened since the seat's last order, with the gravest news first.
import { useEffect, useRef, useState } from "react";
import { Dialog } from "../dialogs/dialog";
import { unlessRefused, useAnswer } from "../gateway/answers";
import type { LogEntry } from "../gateway/messages";
import { LogRows, textOf } from "../panels/log";
import { useRemembered } from "../storage/memory";
import { Die } from "./die";
import { IconButton } from "./icons";
import { useSeat } from "./seat_context";

/**
 * A single piece of news is dismissed after this long, unless it came while the page was closed.
 */
const SHOWN_MS = 7000;
/** Entries of these tones are news. The gravest tone comes first. */
const NEWS_TONES: LogEntry["tone"][] = ["URGENT", "WEIGHTY", "DICE", "TALK"];

/**
 * Tracks the last report that was read. An umpire who turns to a side's view has none to catch up
 * on.
 */
function useLastRead(newest: number): [number, (report: number) => void] {
  const { viewedSide, storageKey } = useSeat();
  const remembered = useRemembered(storageKey("news"), 0);
  const passing = useState(newest);
  return viewedSide ? passing : remembered;
}

/** Returns the unread news, newest first. It asks for any that is older than the log's entries. */
function useUnread(lastRead: number): LogEntry[] {
  const { connection, parts, viewedSide } = useSeat();
  const { entries, showAll } = parts.log;
  const before = entries[entries.length - 1]?.number ?? 0;
  const isCutShort = showAll && !viewedSide && lastRead + 1 < before;
  const answer = useAnswer(
    connection,
    "news",
    isCutShort ? { after: lastRead, before } : undefined,
  );
  const older = unlessRefused(answer)?.entries ?? [];
  const ownTalk = new Set(
    parts.talk.messages.filter(({ isOwn }) => isOwn).map(({ number }) => number),
  );
  const { firstReport = 0, lastReport = 0 } = parts.situation.dispatch ?? {};
  // A dispatch tells of its own reports, and makes the play before them stale.
  return [...entries, ...older.filter(({ number }) => number < before)].filter(
    ({ number, tone }) =>
      number > lastRead &&
      (number > lastReport || tone === "TALK" || (number < firstReport && tone === "URGENT")) &&
      NEWS_TONES.includes(tone) &&
      !ownTalk.has(number),
  );
}

export function News({ isShown }: { isShown: boolean }): JSX.Element {
  const { parts, orders, dialogs, isReplay } = useSeat();
  const newest = parts.log.entries[0]?.number ?? 0;
  const [lastRead, setLastRead] = useLastRead(newest);
  const news = useUnread(lastRead);
  const ordersSeen = useRef(orders.sentCount);
  useEffect(() => {
    // Whoever gives an order has caught up.
    if (ordersSeen.current !== orders.sentCount) setLastRead(newest);
    ordersSeen.current = orders.sentCount;
  }, [orders.sentCount, newest, setLastRead]);
  const newestSeen = useRef(Math.max(newest, lastRead));
  useEffect(() => {
    // A server that was restored numbers its reports again, and the last of them says so.
    if (newest < newestSeen.current && newest <= lastRead) setLastRead(newest - 1);
    newestSeen.current = newest;
  }, [newest, lastRead, setLastRead]);

  const [headline] = NEWS_TONES.flatMap((tone) => news.filter((entry) => entry.tone === tone));
  const [newestAtOpening] = useState(newest);
  const isVisible = isShown && !isReplay;
  const isBrief = news.length === 1 && (headline?.number ?? 0) > newestAtOpening;
  const passing = isVisible && (isBrief || parts.umpire) ? headline?.number : undefined;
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
        <LogRows entries={[...news].reverse()} onFollow={close} />
      </Dialog>
    ));
  };
  return (
    <div className="news" role="status">
      {headline && isVisible && (
        <>
          <button type="button" onClick={readAll}>
            {headline.die > 0 && <Die key={headline.number} face={headline.die} />}
            <span>{textOf(headline)}</span> {news.length > 1 && <b>+{news.length - 1} more</b>}
          </button>
          <IconButton name="close" label="Dismiss the news" press={dismiss} />
        </>
      )}
    </div>
  );
}
