import { ActionButtons, ListItem } from "../shell/buttons";
import { useSeat } from "../shell/seat_context";

const COLUMNS = [
  ["played", "P", "Played"],
  ["won", "W", "Won"],
  ["drawn", "D", "Drawn"],
  ["lost", "L", "Lost"],
  ["points", "Pts", "Points"],
] as const;

export function LeaguePanel(): JSX.Element | null {
  const { parts, navigate } = useSeat();
  const { league, seat } = parts;
  if (!league) return null;
  const show = (platoon: string): void => navigate({ tab: "league", platoon });
  return (
    <section>
      {seat.platoon && (
        <ul className="items">
          <ListItem title={`Your platoon: ${seat.platoon}`} press={() => show(seat.platoon)}>
            Its roster, muster sheet and history
          </ListItem>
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
                  className={row.side ? `link mark-${row.side}` : "link"}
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
      {league.challenges.map(({ challenger, opponent }) => (
        <p key={`${challenger} ${opponent}`}>
          {challenger} has challenged {opponent}.
        </p>
      ))}
      <ActionButtons actions={league.downloads} />
    </section>
  );
}
