// One battle: where it stands, its result or the form for one, and what can be done about it.
import { isRefused, useAnswer } from "../link/answers";
import { type Store, useRemembered } from "../link/memory";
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

/** What the user has changed, and what stood when they last did. */
interface Changes {
  entry: Entry;
  offer: number;
  standing: Entry;
}

function standingText({ winners, entry }: BattleForm): string {
  const label = winners.find(({ value }) => value === entry.winner)?.label;
  if (!label) return "the battle is void";
  return entry.winner === "draw" ? "it is a draw" : `${label} wins`;
}

export function BattlePanel({ number }: { number: number }): JSX.Element {
  const { connection, marks, view, go } = useDesk();
  const form = useAnswer(connection, "battle", { battle: number, view }, marks);
  return (
    <div className="battle-page">
      <BackButton label="All battles" press={() => go({ tab: "battles" })} />
      {form && isRefused(form) && <p>{form.refusal}</p>}
      {form && "isCalledOff" in form && <p>Battle {number} has been called off.</p>}
      {form && "entry" in form && (
        <BattlePage key={String(form.isOpen)} number={number} stored={form} />
      )}
    </div>
  );
}

/** `stored` is the battle as the server has it, with none of the user's changes. */
function BattlePage({ number, stored }: { number: number; stored: BattleForm }): JSX.Element {
  const { connection, parts, marks, view, keyOf, orders, go } = useDesk();
  const { isOpen } = stored;
  // A half-filled result keeps on the device. An amendment that was not made goes with the tab.
  const draft: [string, Store] = isOpen
    ? [keyOf(`battle ${number}`), "localStorage"]
    : [keyOf(`amendment ${number}`), "sessionStorage"];
  const [kept, keep] = useRemembered<Changes | undefined>(draft[0], undefined, draft[1]);
  const own = stored.canEdit && kept?.entry.rows === stored.entry.rows ? kept : undefined;
  // A result that has been sent or amended since comes first, and the user's own waits behind it.
  const isSetAside =
    own &&
    (isOpen
      ? stored.answers.length > 0 && !stored.needsResult && own.offer !== stored.offer
      : JSON.stringify(own.standing) !== JSON.stringify(stored.entry));
  const edited = isSetAside ? undefined : own?.entry;
  const tried = useAnswer(
    connection,
    "battle",
    edited && { battle: number, view, entry: edited },
    marks,
  );
  const form = tried && "entry" in tried ? tried : stored;
  const entry = edited ?? stored.entry;
  const isEditing = Boolean(edited) || stored.needsResult;
  const edit = (changes: Partial<Entry>): void =>
    keep({ entry: { ...entry, ...changes }, offer: stored.offer, standing: stored.entry });
  const editRow = (place: number, value: number): void =>
    edit({ values: entry.values.map((old, row) => (row === place ? value : old)) });
  const send = async (): Promise<void> => {
    const result = { battle: number, entry };
    const isSent = await (stored.amendment
      ? orders.run({ ...stored.amendment, amended: result }, { draft })
      : orders.give(result, { draft }));
    // An umpire with a night's results on paper goes straight on to the next.
    if (isSent && parts.umpire && isOpen) {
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
    <>
      <h2 className="title">{form.title}</h2>
      <p className={stored.isDisputed ? "problem" : ""}>{stored.state}</p>
      <Buttons buttons={stored.actions} />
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
      {stored.canEdit && (
        <div className="footing">
          {edited && !isOpen && (
            <p className="problem">
              Not amended yet. Until you confirm these changes, {standingText(stored)}.
            </p>
          )}
          {(isEditing || form.canStand) && isOpen && <p aria-live="polite">{form.consequence}</p>}
          {(!edited || stored.needsResult) && <Buttons buttons={stored.answers} leads />}
          <div className="buttons">
            {isEditing ? (
              <button
                type="button"
                className="main"
                disabled={!form.canStand || form.isRepeat}
                onClick={send}
              >
                {isOpen ? "Send the result" : "Amend the result"}
              </button>
            ) : (
              <button type="button" onClick={() => edit(own?.entry ?? {})}>
                {own ? "Go back to my own result" : "Change the result"}
              </button>
            )}
          </div>
        </div>
      )}
    </>
  );
}
