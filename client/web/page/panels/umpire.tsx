// Shows the umpire what needs attention, the rulings and the seats.
import { useEffect, useState } from "react";
import type { Action, Field, Wait } from "../gateway/messages";
import { formationOf } from "../map/picking";
import { ActionButtons, ActionList, ListItem } from "../shell/buttons";
import { type SeatContext, useSeat } from "../shell/seat_context";

const MINUTE = 60;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;

/** Both times are in seconds since 1970. JSON holds the gateway's 64-bit numbers as strings. */
function ago(seconds: string, now: number): string {
  const time = Number(seconds);
  const unit = UNITS.find(([, length]) => now - time >= length);
  return unit
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor((now - time) / unit[1]), unit[0])
    : "a moment ago";
}

function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE * 1000);
    return () => clearInterval(timer);
  }, []);
  return now / 1000;
}

/** A ruling's form starts at whatever is picked on the map. */
function startingAtPick(action: Action, { displayed, pick }: SeatContext): Action {
  const formation =
    displayed.situation.battlefield && formationOf(displayed.situation.battlefield, pick.formation);
  const picked: Partial<Record<Field["type"], string>> = {
    SIDE: formation?.side,
    FORMATION: formation?.fieldValue,
    AREA: pick.area,
  };
  return {
    ...action,
    fields: action.fields.map((field) => ({ ...field, value: picked[field.type] ?? field.value })),
  };
}

function Waits({ waits, now }: { waits: Wait[]; now: number }): JSX.Element {
  const { navigate } = useSeat();
  const opener = ({ battle, platoon }: Wait): (() => void) | undefined => {
    if (battle) return () => navigate({ tab: "battles", battle });
    return platoon ? () => navigate({ tab: "league", platoon }) : undefined;
  };
  return (
    <section>
      <h2>Needs attention</h2>
      {waits.length === 0 && <p className="faint">Nobody is holding things up.</p>}
      <ul className="items">
        {waits.map((wait) => (
          <ListItem
            key={wait.text}
            title={wait.text}
            className={wait.isOwn ? "lit" : ""}
            press={opener(wait)}
          >
            Since {ago(wait.since, now)}
          </ListItem>
        ))}
      </ul>
    </section>
  );
}

export function UmpirePanel(): JSX.Element | null {
  const context = useSeat();
  const now = useNow();
  const { umpire } = context.parts;
  if (!umpire) return null;
  return (
    <>
      <Waits waits={umpire.waits} now={now} />
      <section className="rulings">
        <h2>Rulings</h2>
        <p className="faint">
          To settle, amend or void a result, open its battle.
          {context.parts.ground
            ? " To order for a side, look through its view."
            : " To correct a roster, open its platoon."}
        </p>
        <ActionList
          actions={umpire.rulings}
          run={(action) => context.orders.run({ action: startingAtPick(action, context) })}
        />
      </section>
      <section>
        <h2>Seats</h2>
        <ul className="rows">
          {umpire.seats.map(({ name, state, actions }) => (
            <li key={name}>
              <span className="row-text">
                <b>{name}</b> <small>{state}</small>
              </span>
              <ActionButtons actions={actions} />
            </li>
          ))}
        </ul>
        <p className="faint">
          Last backup: {umpire.lastBackup ? ago(umpire.lastBackup, now) : "never"}.
        </p>
      </section>
    </>
  );
}
