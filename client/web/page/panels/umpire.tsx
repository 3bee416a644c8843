// Shows the umpire what needs attention, the rulings and the seats.
import type { SeatStatus, Wait } from "../gateway/messages";
import { ActionButtons, ActionList, ListItem } from "../shell/buttons";
import { useSeat } from "../shell/seat_context";
import { Ago } from "../shell/time";

function SeatRows({ seats }: { seats: SeatStatus[] }): JSX.Element {
  return (
    <ul className="rows">
      {seats.map(({ name, state, actions }) => (
        <li key={name}>
          <span className="row-text">
            <b>{name}</b> <small>{state}</small>
          </span>
          <ActionButtons actions={actions} />
        </li>
      ))}
    </ul>
  );
}

function Waits({ waits, defaulters }: { waits: Wait[]; defaulters: SeatStatus[] }): JSX.Element {
  const { navigate } = useSeat();
  const opener = ({ battle, platoon }: Wait): (() => void) | undefined => {
    if (battle) return () => navigate({ tab: "battles", battle });
    return platoon ? () => navigate({ tab: "league", platoon }) : undefined;
  };
  return (
    <section>
      <h2>Needs attention</h2>
      {defaulters.length > 0 && <SeatRows seats={defaulters} />}
      {waits.length + defaulters.length === 0 && (
        <p className="faint">Nobody is holding things up.</p>
      )}
      <ul className="items">
        {waits.map((wait) => (
          <ListItem
            key={wait.text}
            title={wait.text}
            className={wait.isOwn ? "lit" : ""}
            press={opener(wait)}
          >
            Since <Ago time={wait.since} />
          </ListItem>
        ))}
      </ul>
    </section>
  );
}

export function UmpirePanel(): JSX.Element | null {
  const context = useSeat();
  const { umpire } = context.parts;
  if (!umpire) return null;
  return (
    <>
      {!context.parts.seat.playsAlone && (
        <Waits
          waits={umpire.waits}
          defaulters={umpire.seats.filter((seat) => seat.needsAttention)}
        />
      )}
      <section className="rulings">
        <h2>Rulings</h2>
        <p className="faint">
          To settle, amend or void a result, open its battle.
          {context.parts.ground
            ? " To rule on a formation, a town or any other area, tap it on the map."
            : " To correct a roster, open its platoon."}
          {context.parts.ground &&
            !context.parts.seat.playsAlone &&
            " To order for a side, look through its view."}
        </p>
        <ActionList actions={umpire.rulings} />
      </section>
      <section>
        <h2>Seats</h2>
        <SeatRows seats={umpire.seats} />
        <p className="faint">
          Last backup: {umpire.lastBackup ? <Ago time={umpire.lastBackup} /> : "never"}.
        </p>
      </section>
    </>
  );
}
