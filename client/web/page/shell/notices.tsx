// What floats over the page for a moment: news, a refusal, or that an order is slow to go.
import { useEffect, useState } from "react";
import { useDesk } from "./desk";
import { IconButton } from "./icons";
import type { Tab } from "./places";

const SHOWN_MS = 6000;
const MOST_SHOWN = 2;

/** `isInside` a battle's or a platoon's page, which shows its own news. */
export function Notices({ tab, isInside }: { tab: Tab; isInside: boolean }): JSX.Element {
  const { parts, orders } = useDesk();
  const newest = parts.log.entries[0]?.number ?? 0;
  const [stale, setStale] = useState(newest);
  useEffect(() => {
    const timer = setTimeout(() => setStale(newest), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [newest]);
  const news = parts.log.entries.filter(
    ({ number, tone }) =>
      number > stale &&
      !(isInside && tone !== "talk") &&
      (tone === "talk"
        ? tab !== "talk"
        : tone === "dice" || tone === "weighty" || tone === "urgent"),
  );
  return (
    <>
      <div className="news" role="log" aria-label="News">
        {news
          .slice(0, MOST_SHOWN)
          .reverse()
          .map(({ number, tone, text }) => (
            <p key={number} className={`tone-${tone}`}>
              {text}
            </p>
          ))}
      </div>
      {orders.refusal && (
        <div className="refusal problem" role="alert">
          <p>{orders.refusal}</p>
          <IconButton name="close" label="Dismiss" press={orders.dismiss} />
        </div>
      )}
      {orders.isBusy && <p className="sending">Sending…</p>}
    </>
  );
}
