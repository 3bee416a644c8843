// What needs attention, the rulings and the seats.
import { useEffect, useState } from "react";
import { formationOf } from "../map/picking";
import type { Action, Field, Umpire } from "../parts";
import { ActionList, Buttons, Item } from "../shell/buttons";
import { type Desk, useDesk } from "../shell/desk";

const MINUTE = 60;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;

/** Times are in seconds. */
function ago(time: number, now: number): string {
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
function atPick(action: Action, { sight, pick }: Desk): Action {
  const formation = sight.scene.field && formationOf(sight.scene.field, pick.formation);
  const picked: Partial<Record<Field["type"], string>> = {
    side: formation?.side,
    formation: formation?.typed,
    area: pick.area,
  };
  return {
    ...action,
    fields: action.fields.map((field) => ({ ...field, value: picked[field.type] ?? field.value })),
  };
}

function Waits({ waits, now }: { waits: Umpire["waits"]; now: number }): JSX.Element {
  const { go } = useDesk();
  const opener = ({ battle, platoon }: Umpire["waits"][number]): (() => void) | undefined => {
    if (battle) return () => go({ tab: "battles", battle });
    return platoon ? () => go({ tab: "league", platoon }) : undefined;
  };
  return (
    <section>
      <h2>Needs attention</h2>
      {waits.length === 0 && <p className="faint">Nobody is holding things up.</p>}
      <ul className="items">
        {waits.map((wait) => (
          <Item
            key={wait.text}
            title={wait.text}
            look={wait.isOwn ? "lit" : ""}
            press={opener(wait)}
          >
            Since {ago(wait.since, now)}
          </Item>
        ))}
      </ul>
    </section>
  );
}

export function UmpirePanel(): JSX.Element | null {
  const desk = useDesk();
  const now = useNow();
  const { umpire } = desk.parts;
  if (!umpire) return null;
  return (
    <>
      <Waits waits={umpire.waits} now={now} />
      <section className="rulings">
        <h2>Rulings</h2>
        <p className="faint">
          To settle, amend or void a result, open its battle.
          {desk.parts.ground
            ? " To order for a side, look through its view."
            : " To correct a roster, open its platoon."}
        </p>
        <ActionList
          actions={umpire.rulings}
          run={(action) => desk.orders.run(atPick(action, desk))}
        />
      </section>
      <section>
        <h2>Seats</h2>
        <ul className="rows">
          {umpire.seats.map(({ name, state, actions }) => (
            <li key={name}>
              <span className="what">
                <b>{name}</b> <small>{state}</small>
              </span>
              <Buttons buttons={actions} />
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
