import { Buttons, Item } from "../shell/buttons";
import { useDesk } from "../shell/desk";

const COLUMNS = [
  ["played", "P", "Played"],
  ["won", "W", "Won"],
  ["drawn", "D", "Drawn"],
  ["lost", "L", "Lost"],
  ["points", "Pts", "Points"],
] as const;

export function LeaguePanel(): JSX.Element | null {
  const { parts, go } = useDesk();
  const { league, seat } = parts;
  if (!league) return null;
  const show = (platoon: string): void => go({ tab: "league", platoon });
  return (
    <section>
      {seat.platoon && (
        <ul className="items">
          <Item title={`Your platoon: ${seat.platoon}`} press={() => show(seat.platoon)}>
            Its roster, muster sheet and history
          </Item>
        </ul>
      )}
      <h2>{league.title}</h2>
      <table className="standings">
        <thead>
          <tr>
            <th>#</th>
            <th>Platoon</th>
            {COLUMNS.map(([key, short, long]) => (
              <th key={key}>
                <abbr title={long}>{short}</abbr>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {league.standings.map((row) => (
            <tr key={row.platoon} className={row.platoon === seat.platoon ? "own" : ""}>
              <td>{row.place}</td>
              <td>
                <button
                  type="button"
                  className={`link ${row.side && `mark-${row.side}`}`}
                  onClick={() => show(row.platoon)}
                >
                  {row.platoon}
                </button>
                {row.player && <small> {row.player}</small>}
                {row.isRetired && <small> retired</small>}
              </td>
              {COLUMNS.map(([key]) => (
                <td key={key}>{row[key]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {league.challenges.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <Buttons buttons={league.files} />
    </section>
  );
}
