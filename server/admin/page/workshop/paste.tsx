// An army that is pasted from a spreadsheet or opened from a file, and what it would change.
import { useEffect, useId, useState } from "react";
import { ask, uploadOf } from "../api";
import { FileButton, Outcome, Press, Remarks, useTask } from "../controls";
import { useKept } from "../kept";
import {
  type ArmyList,
  droppedBy,
  type ListSource,
  strengthOf,
  takeArmy,
  type UserChoices,
} from "./army_list";
import { Advice, ListChoices } from "./list_choices";
import { type Side, sideName } from "./scenario";
import { useDraft } from "./store";

function refused(error: Error): ArmyList {
  const problems = [error.message];
  return { headings: [], sheets: [], armies: [], formations: [], problems, warnings: [] };
}

/** Gives the server's latest reading, and whether it is of this source and these choices. */
function useReading(
  side: Side,
  source: ListSource | undefined,
  choices: UserChoices,
): { list?: ArmyList; isCurrent: boolean } {
  const { scenario } = useDraft().draft;
  const [red, black] = [sideName(scenario, "red"), sideName(scenario, "black")];
  const [reading, setReading] = useState<{ list?: ArmyList; isCurrent: boolean }>({
    isCurrent: false,
  });
  useEffect(() => {
    let isWanted = true;
    setReading(({ list }) => ({ list: source && list, isCurrent: false }));
    if (source)
      void ask("paste", { ...source, side, names: { red, black }, choices })
        .catch(refused)
        .then((list) => isWanted && setReading({ list, isCurrent: true }));
    return () => {
      isWanted = false;
    };
  }, [source, side, red, black, choices]);
  return reading;
}

function Preview({ side, list }: { side: Side; list: ArmyList }): JSX.Element {
  const before = useDraft().draft.scenario[side].formations ?? [];
  const dropped = droppedBy(list, before).map(({ name }) => name);
  return (
    <>
      <p>
        {list.formations
          .map((formation) => `${formation.name}, ${strengthOf([formation])} SP`)
          .join("; ")}
      </p>
      {dropped.length < before.length && (
        <p>
          Formations keep any commander, command, place and arrival that the list does not give.
        </p>
      )}
      <Remarks
        lines={
          dropped.length > 0 ? [`Not in this list, and so removed: ${dropped.join(", ")}.`] : []
        }
        look="warning"
      />
    </>
  );
}

export function Paste({ side }: { side: Side }): JSX.Element {
  const { draft, store } = useDraft();
  const id = useId();
  const task = useTask();
  const [source, setSource] = useKept<ListSource | undefined>(`${side} list`, undefined);
  const [choices, setChoices] = useKept<UserChoices>(`${side} list choices`, {});
  const { list, isCurrent } = useReading(side, source, choices);
  const name = sideName(draft.scenario, side);
  const text = source && "text" in source ? source.text : "";
  const start = (fresh?: ListSource): void => {
    setSource(fresh);
    setChoices({});
  };
  const retype = (typed: string): void => {
    // A list whose first line is the same has only been corrected, so the choices still fit.
    if (text && typed.split("\n", 1)[0] === text.split("\n", 1)[0]) setSource({ text: typed });
    else start(typed ? { text: typed } : undefined);
  };
  const open = ([file]: File[]): Promise<void> =>
    task.run(async () => start(file && { file: await uploadOf(file) }));
  const choose = (news: UserChoices): void => setChoices({ ...choices, ...news });
  const use = (read: ArmyList): void => {
    store.edit(({ scenario }) => takeArmy(scenario, side, read));
    start();
  };
  return (
    <div className="paste">
      <label htmlFor={id}>
        Paste the army of {name} from a spreadsheet, with its row of headings
      </label>
      <textarea
        id={id}
        rows={text ? 6 : 2}
        wrap="off"
        value={text}
        onChange={({ target }) => retype(target.value)}
      />
      <div className="buttons">
        <FileButton label={`Or open a workbook or list for ${name}…`} isSingle take={open} />
        {source && <Press press={() => start()}>Put the list away</Press>}
      </div>
      <Outcome task={task} />
      {source && "file" in source && <p>From {source.file.name}:</p>}
      {list && (
        <>
          <Remarks lines={list.problems} look="problem" />
          {list.advised && (
            <Advice advised={list.advised} follow={() => choose({ ...list.advised })} />
          )}
          {list.used && (
            <ListChoices list={list} used={list.used} choices={choices} choose={choose} />
          )}
          <Remarks lines={list.warnings} look="warning" />
          {list.armies.length > 1 && <p>For the other side's rows, give it the list too.</p>}
          {list.problems.length === 0 && (
            <>
              <Preview side={side} list={list} />
              <Press look="main" isOff={!isCurrent} press={() => use(list)}>
                Use this army of {strengthOf(list.formations)} SP
              </Press>
            </>
          )}
        </>
      )}
    </div>
  );
}
