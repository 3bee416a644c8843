import { Buttons } from "../shell/buttons";
import { useDesk } from "../shell/desk";

export function LogPanel(): JSX.Element {
  const { sight, setPick, go } = useDesk();
  const { entries, whole } = sight.log;
  const show = (area: string): void => {
    setPick({ area });
    go({ tab: "map" });
  };
  return (
    <section>
      <h2>The log, newest first</h2>
      {entries.length === 0 && <p className="faint">Nothing has happened yet.</p>}
      <ul className="rows log">
        {entries.map(({ number, text, tone, area }) => (
          <li key={number} className={`tone-${tone}`}>
            <span className="what">{text}</span>
            {area && (
              <button
                type="button"
                className="link"
                aria-label={`Show ${area} on the map`}
                onClick={() => show(area)}
              >
                {area}
              </button>
            )}
          </li>
        ))}
      </ul>
      {whole && <Buttons buttons={[whole]} />}
    </section>
  );
}
