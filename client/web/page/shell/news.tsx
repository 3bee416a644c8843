// What has happened since the seat's last order, over the map. The gravest comes first.
import { useEffect, useState } from "react";
import { Dialog } from "../dialogs/dialog";
import { LogRows } from "../panels/log";
import type { LogEntry } from "../parts";
import { useDesk } from "./desk";
import { IconButton } from "./icons";

/** A single piece of news goes by itself. More wait to be read. */
const SHOWN_MS = 7000;
const GRAVITY: LogEntry["tone"][] = ["urgent", "weighty", "dice", "talk"];

export function News({ isShown }: { isShown: boolean }): JSX.Element {
  const { parts, orders, dialogs, sight } = useDesk();
  const newest = parts.log.entries[0]?.number ?? 0;
  const [read, setRead] = useState({ upTo: newest, orders: orders.count });
  if (read.orders !== orders.count) setRead({ upTo: newest, orders: orders.count });
  const ownTalk = new Set(parts.talk.filter(({ isOwn }) => isOwn).map(({ number }) => number));
  // A dispatch has told of all before its end.
  const news = parts.log.entries.filter(
    ({ number, tone }) =>
      number > Math.max(read.upTo, parts.scene.dispatch?.to ?? 0) &&
      GRAVITY.includes(tone) &&
      !ownTalk.has(number),
  );
  const [gravest] = GRAVITY.flatMap((tone) => news.filter((entry) => entry.tone === tone));
  const passing = news.length === 1 || parts.umpire ? gravest?.number : undefined;
  useEffect(() => {
    if (!passing) return;
    const timer = setTimeout(() => setRead((before) => ({ ...before, upTo: newest })), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [passing, newest]);

  const dismiss = (): void => setRead({ ...read, upTo: newest });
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
      {gravest && isShown && !sight.replay && (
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
