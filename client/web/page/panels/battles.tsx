import { useState } from "react";
import { GazetteDialog } from "../dialogs/gazette";
import { TonightDialog } from "../dialogs/tonight";
import { ListItem } from "../shell/buttons";
import { useSeat } from "../shell/seat_context";

function OlderBattle({ open }: { open: (battle: number) => void }): JSX.Element {
  const [number, setNumber] = useState(1);
  return (
    <form
      className="inline"
      onSubmit={(event) => {
        event.preventDefault();
        open(number);
      }}
    >
      <label>
        An older battle's number
        <input
          type="number"
          min={1}
          defaultValue={number}
          required
          onChange={(event) => setNumber(event.target.valueAsNumber)}
        />
      </label>
      <button type="submit">Open</button>
    </form>
  );
}

export function BattlesPanel(): JSX.Element {
  const { parts, viewedSide, navigate, dialogs } = useSeat();
  const { open, closed, hasOlder } = parts.battles;
  const show = (battle: number): void => navigate({ tab: "battles", battle });
  return (
    <>
      <ul className="items">
        {!parts.seat.playsAlone && !viewedSide && (
          <ListItem
            title="Tonight"
            press={() => dialogs.show((close) => <TonightDialog close={close} />)}
          >
            Who plays which battle, and who is free
          </ListItem>
        )}
        <ListItem
          title="The gazette"
          press={() => dialogs.show((close) => <GazetteDialog close={close} />)}
        >
          The story so far, to read or to publish
        </ListItem>
      </ul>
      <section>
        <h2>Open battles</h2>
        {open.length === 0 && <p className="faint">None is open.</p>}
        <ul className="items">
          {open.map(({ number, title, state, isKnown, awaitsSeat }) => (
            <ListItem
              key={number}
              title={title}
              className={awaitsSeat ? "lit" : ""}
              press={isKnown ? () => show(number) : undefined}
            >
              {state}
            </ListItem>
          ))}
        </ul>
      </section>
      {closed.length > 0 && (
        <section>
          <h2>Fought</h2>
          <ul className="items">
            {closed.map(({ number, title, outcome }) => (
              <ListItem key={number} title={title} press={() => show(number)}>
                {outcome}
              </ListItem>
            ))}
          </ul>
          {hasOlder && <OlderBattle open={show} />}
        </section>
      )}
    </>
  );
}
