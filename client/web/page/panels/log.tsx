import type { LogEntry } from "../gateway/messages";
import { ActionButtons } from "../shell/buttons";
import { Die } from "../shell/die";
import { useSeat } from "../shell/seat_context";
import { localTime } from "../shell/time";

export function textOf({ text, moment }: LogEntry): string {
  return moment ? text.replace(moment.text, localTime(moment.time)) : text;
}

/** Lists log entries, and calls `onFollow` when the user follows one's link. */
export function LogRows({
  entries,
  onFollow,
}: {
  entries: LogEntry[];
  onFollow?: () => void;
}): JSX.Element {
  const { setPick, navigate } = useSeat();
  const follow = ({ area, battle }: LogEntry): void => {
    onFollow?.();
    if (area) setPick({ area });
    navigate(battle ? { tab: "battles", battle } : { tab: "map" });
  };
  return (
    <ul className="rows log">
      {entries.map((entry) => (
        <li key={entry.number} className={`tone-${entry.tone.toLowerCase()}`}>
          {entry.die > 0 && <Die face={entry.die} />}
          <span className="row-text">{textOf(entry)}</span>
          {(entry.battle > 0 || entry.area) && (
            <button type="button" className="link" onClick={() => follow(entry)}>
              {entry.battle ? "Details" : entry.area}
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function LogPanel(): JSX.Element {
  const { entries, showAll } = useSeat().displayed.log;
  return (
    <section>
      <h2>The log, newest first</h2>
      {entries.length === 0 && <p className="faint">Nothing has happened yet.</p>}
      <LogRows entries={entries} />
      {showAll && <ActionButtons actions={[showAll]} />}
    </section>
  );
}
