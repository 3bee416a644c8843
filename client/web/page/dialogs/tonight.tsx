// Shows who plays which battle on a club night, who is free, and a seating for them all.
import { unlessRefused, useAnswer } from "../gateway/answers";
import type { Tonight } from "../gateway/messages";
import { ActionButtons } from "../shell/buttons";
import { useSeat } from "../shell/seat_context";
import { type CloseDialog, Dialog } from "./dialog";

function Members({ members }: Pick<Tonight, "members">): JSX.Element {
  const { orders } = useSeat();
  return (
    <section>
      <h3>Who is coming</h3>
      {members.map(({ name, state, isPresent, toggle }) => (
        <label key={name} className="tick">
          <input
            type="checkbox"
            checked={isPresent}
            disabled={!toggle || orders.isBusy}
            onChange={() => toggle && orders.give({ action: toggle })}
          />{" "}
          <span>
            <b>{name}</b> <small>{state}</small>
          </span>
        </label>
      ))}
    </section>
  );
}

export function TonightDialog({ close }: { close: CloseDialog }): JSX.Element {
  const { connection, etags, orders, navigate } = useSeat();
  const tonight = unlessRefused(useAnswer(connection, "tonight", {}, etags));
  const open = (battle: number): void => {
    close();
    navigate({ tab: "battles", battle });
  };
  return (
    <Dialog title="Tonight" className="tonight" close={close}>
      {orders.refusal && <p className="problem">{orders.refusal}</p>}
      {tonight && tonight.suggestions.length > 0 && (
        <section className="suggested">
          <h3>So that everyone has a game</h3>
          <ul>
            {tonight.suggestions.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
          {tonight.accept && <ActionButtons actions={[tonight.accept]} hasMain />}
        </section>
      )}
      {tonight?.tables.length === 0 && (
        <p className="faint">No battle that you know of waits for a table.</p>
      )}
      {tonight?.tables.map(({ battle, title, players, actions }) => (
        <section key={battle}>
          <h3>
            <button type="button" className="link" onClick={() => open(battle)}>
              {title}
            </button>
          </h3>
          {players.map((line) => (
            <p key={line}>{line}</p>
          ))}
          <ActionButtons actions={actions} />
        </section>
      ))}
      {tonight && <Members members={tonight.members} />}
    </Dialog>
  );
}
