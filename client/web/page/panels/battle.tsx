// Shows one battle: where it stands, its result or the form for one, and what can be done about it.
import { useState } from "react";
import { unlessRefused, useAnswer } from "../gateway/answers";
import { isRefused } from "../gateway/connection";
import type { BattleForm, ResultEntry } from "../gateway/messages";
import { ActionButtons, BackButton } from "../shell/buttons";
import type { DraftKey } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { useRemembered } from "../storage/memory";
import { ForceRows } from "./result_rows";
import { BattleStory } from "./story";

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
    const outcome = form.winners.find(({ value }) => value === winner)?.outcome;
    return outcome ? <p className="winner">{outcome}</p> : null;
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

/** A result that the user has changed, with the offer and the result that stood at the time. */
interface ResultDraft {
  entry: ResultEntry;
  offer: number;
  standing: ResultEntry;
}

function standingText({ winners, entry }: BattleForm): string {
  const outcome = winners.find(({ value }) => value === entry.winner)?.outcome;
  return entry.winner === "draw" ? "it is a draw" : (outcome ?? "the battle is void");
}

export function BattlePanel({ number }: { number: number }): JSX.Element {
  const { connection, etags, viewedSide, navigate } = useSeat();
  const answer = useAnswer(connection, "battle", { battle: number, viewedSide }, etags);
  const form = unlessRefused(answer)?.form;
  return (
    <div className="battle-page">
      <BackButton label="All battles" press={() => navigate({ tab: "battles" })} />
      {answer && isRefused(answer) && <p>{answer.refusal.message}</p>}
      {answer && !isRefused(answer) && !form && <p>Battle {number} has been called off.</p>}
      {form && <BattleDetails key={String(form.isOpen)} number={number} stored={form} />}
    </div>
  );
}

/** `stored` is the battle as the server has it, with none of the user's changes. */
function BattleDetails({ number, stored }: { number: number; stored: BattleForm }): JSX.Element {
  const { connection, parts, etags, viewedSide, storageKey, orders, navigate } = useSeat();
  const { isOpen } = stored;
  // A half-filled result stays on the device. An amendment that was not made ends with the tab.
  const draft: DraftKey = isOpen
    ? [storageKey(`battle ${number}`), "localStorage"]
    : [storageKey(`amendment ${number}`), "sessionStorage"];
  const [kept, keep] = useRemembered<ResultDraft | undefined>(draft[0], undefined, draft[1]);
  const own = stored.canEdit && kept?.entry.rows === stored.entry.rows ? kept : undefined;
  // A result that has been sent or amended since comes first, and the user's own waits behind it.
  const isSetAside =
    own &&
    (isOpen
      ? stored.answers.length > 0 && !stored.needsResult && own.offer !== stored.offerSerial
      : JSON.stringify(own.standing) !== JSON.stringify(stored.entry));
  const edited = isSetAside ? undefined : own?.entry;
  const tried = useAnswer(
    connection,
    "battle",
    edited && { battle: number, viewedSide, entry: edited },
    etags,
  );
  const form = unlessRefused(tried)?.form ?? stored;
  const entry = edited ?? stored.entry;
  const isEditing = Boolean(edited) || stored.needsResult;
  // An amendment has a preview of its own, so it shows only why it cannot stand.
  const showsConsequence = isOpen ? isEditing || form.isValid : isEditing && !form.isValid;
  const edit = (changes: Partial<ResultEntry>): void =>
    keep({ entry: { ...entry, ...changes }, offer: stored.offerSerial, standing: stored.entry });
  const editRow = (index: number, value: number): void =>
    edit({ values: entry.values.map((old, row) => (row === index ? value : old)) });
  const [asksQualities, setAsksQualities] = useState(false);
  const editQuality = (index: number, quality: string): void =>
    edit({
      qualities: entry.values.map((_, row) =>
        row === index ? quality : (entry.qualities?.[row] ?? ""),
      ),
    });
  const send = async (): Promise<void> => {
    const result = { battle: number, entry };
    const isSent = await (stored.amendment
      ? orders.run({ action: stored.amendment, result }, { draft })
      : orders.give({ result }, { draft }));
    // An umpire with a night's results on paper goes straight on to the next.
    if (isSent && parts.umpire && isOpen && !parts.seat.playsAlone) {
      const waiting =
        connection
          .current()
          .parts?.battles.open.filter((battle) => battle.takesResult && battle.number !== number) ??
        [];
      navigate({
        tab: "battles",
        battle: (waiting.find((battle) => battle.number > number) ?? waiting[0])?.number,
      });
    }
  };

  return (
    <>
      <h2 className="title">{form.title}</h2>
      <p className={stored.isDisputed ? "problem" : ""}>{stored.state}</p>
      <ActionButtons actions={stored.actions} />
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
          qualities={entry.qualities ?? []}
          change={isEditing ? editRow : undefined}
          changeQuality={isEditing && asksQualities ? editQuality : undefined}
        />
      ))}
      {isEditing && !asksQualities && form.forces.some(({ strength }) => strength) && (
        <div className="buttons">
          <button type="button" onClick={() => setAsksQualities(true)}>
            Change a unit's quality
          </button>
        </div>
      )}
      {edited && (
        <BackButton
          label={
            form.answers.length > 0 ? "Drop my changes, and see what was sent" : "Drop my changes"
          }
          press={() => keep(undefined)}
        />
      )}
      {!edited && <BattleStory battle={number} />}
      {stored.canEdit && (
        <div className="panel-footer">
          {edited && !isOpen && (
            <p className="problem">
              Not amended yet. Until you confirm these changes, {standingText(stored)}.
            </p>
          )}
          {showsConsequence && <p aria-live="polite">{form.consequence}</p>}
          {(!edited || stored.needsResult) && <ActionButtons actions={stored.answers} hasMain />}
          <div className="buttons">
            {isEditing ? (
              <button
                type="button"
                className="main"
                disabled={!form.isValid || form.isRepeat}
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
