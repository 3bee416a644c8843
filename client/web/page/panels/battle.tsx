// One battle: where it stands, its result or the form for one, and what can be done about it.
import { isRefused, useAnswer } from "../link/answers";
import { useRemembered } from "../link/memory";
import type { BattleForm, Entry } from "../parts";
import { BackButton, Buttons } from "../shell/buttons";
import { useDesk } from "../shell/desk";
import { ForceRows } from "./result_rows";

function Winner({
  form,
  winner,
  change,
}: {
  form: BattleForm;
  winner: string;
  change: ((winner: string) => void) | undefined;
}): JSX.Element | null {
  if (!change) {
    const label = form.winners.find(({ value }) => value === winner)?.label;
    return label ? <p className="verdict">{winner === "draw" ? label : `${label} wins`}</p> : null;
  }
  return (
    <fieldset className="winners">
      <legend>Who won?</legend>
      {form.winners.map(({ value, label }) => (
        <label key={value} className={value === winner ? "tick chosen" : "tick"}>
          <input
            type="radio"
            name="winner"
            checked={value === winner}
            onChange={() => change(value)}
          />{" "}
          {label}
        </label>
      ))}
    </fieldset>
  );
}

export function BattlePanel({ number }: { number: number }): JSX.Element {
  const { connection, parts, marks, orders, go } = useDesk();
  const isOpen = parts.battles.open.some((battle) => battle.number === number);
  // It outlasts a reload, but not the closing of the battle.
  const [kept, keep] = useRemembered<{ isOpen: boolean; entry: Entry } | undefined>(
    `${connection.code} battle ${number}`,
    undefined,
  );
  const typed = kept?.isOpen === isOpen ? kept.entry : undefined;
  const form = useAnswer(connection, "battle", { battle: number, entry: typed }, marks);
  const back = <BackButton label="All battles" press={() => go({ tab: "battles" })} />;
  if (!form || isRefused(form)) {
    return (
      <>
        {back}
        <p>{form?.refusal}</p>
      </>
    );
  }

  const edited = form.canEdit && typed?.rows === form.entry.rows ? typed : undefined;
  const entry = edited ?? form.entry;
  const isEditing = Boolean(edited) || form.needsResult;
  const edit = (changes: Partial<Entry>): void => keep({ isOpen, entry: { ...entry, ...changes } });
  const editRow = (place: number, value: number): void =>
    edit({ values: entry.values.map((old, row) => (row === place ? value : old)) });
  const send = async (): Promise<void> => {
    if (!(await orders.give({ battle: number, entry }))) return;
    if (form.amendment && !(await orders.run(form.amendment))) return;
    keep(undefined);
    // An umpire with a night's results on paper goes straight on to the next.
    if (parts.umpire && isOpen) {
      const waiting =
        connection
          .current()
          .parts?.battles.open.filter((battle) => battle.takesResult && battle.number !== number) ??
        [];
      go({
        tab: "battles",
        battle: (waiting.find((battle) => battle.number > number) ?? waiting[0])?.number,
      });
    }
  };

  return (
    <div className="battle-page">
      {back}
      <h2 className="title">{form.title}</h2>
      <p className={form.isDisputed ? "problem" : ""}>{form.state}</p>
      <Buttons buttons={form.actions} />
      <Winner
        form={form}
        winner={entry.winner}
        change={isEditing ? (winner) => edit({ winner }) : undefined}
      />
      {form.forces.map((force) => (
        <ForceRows
          key={force.title}
          force={force}
          values={entry.values}
          change={isEditing ? editRow : undefined}
        />
      ))}
      {edited && (
        <BackButton
          label={
            form.answers.length > 0 ? "Drop my changes, and see what was sent" : "Drop my changes"
          }
          press={() => keep(undefined)}
        />
      )}
      {form.canEdit && (
        <div className="footing">
          {(isEditing || form.canStand) && isOpen && <p aria-live="polite">{form.consequence}</p>}
          {!edited && <Buttons buttons={form.answers} leads />}
          <div className="buttons">
            {isEditing ? (
              <button type="button" className="main" disabled={!form.canStand} onClick={send}>
                {isOpen ? "Send the result" : "Amend the result"}
              </button>
            ) : (
              <button type="button" onClick={() => edit({})}>
                Change the result
              </button>
            )}
          </div>
        </div>
      )}
    </div>
  );
}
