import type { LogEntry } from "../parts";
import { Buttons } from "../shell/buttons";
import { useDesk } from "../shell/desk";

/** `leave` is called when one of their links is followed. */
export function LogRows({
  entries,
  leave,
}: {
  entries: LogEntry[];
  leave?: () => void;
}): JSX.Element {
  const { setPick, go } = useDesk();
  const follow = ({ area, battle }: LogEntry): void => {
    leave?.();
    if (area) setPick({ area });
    go(battle ? { tab: "battles", battle } : { tab: "map" });
  };
  return (
    <ul className="rows log">
      {entries.map((entry) => (
        <li key={entry.number} className={`tone-${entry.tone}`}>
          <span className="what">{entry.text}</span>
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
  const { entries, whole } = useDesk().sight.log;
  return (
    <section>
      <h2>The log, newest first</h2>
      {entries.length === 0 && <p className="faint">Nothing has happened yet.</p>}
      <LogRows entries={entries} />
      {whole && <Buttons buttons={[whole]} />}
    </section>
  );
}
