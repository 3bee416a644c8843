// Imports an army that is pasted from a spreadsheet or opened from a file, after a preview.
import type { ArmyListChoices, ArmyListPreview, ReadArmyList } from "proto/admin/pasting";
import { useCallback } from "react";
import { request } from "../api";
import { Button, FileButton, PasteField, Problems } from "../controls";
import { describeRowDiagnostic } from "../diagnostics";
import { encodeUpload } from "../files";
import { useTask } from "../task";
import { armyAfterImport, importArmy, strengthOf } from "./army_list";
import { ArmyPreview } from "./army_preview";
import { useDraft, useDraftState } from "./draft_editor";
import { AdvisedChoices, ListChoicesForm } from "./list_choices";
import { type Reading, useReading } from "./reading";
import { dataOf, type Side, sideName, sidesOf } from "./scenario";

type ListSource = Pick<ReadArmyList, "text" | "file">;

function useListPreview(
  side: Side,
  source: ListSource | undefined,
  choices: Partial<ArmyListChoices>,
): Reading<ArmyListPreview> {
  const { scenario } = useDraft().draft;
  const index = sidesOf(scenario).indexOf(side);
  // The names are joined so that the list is read again only when one of them changes.
  const names = sidesOf(scenario)
    .map((one) => sideName(scenario, one))
    .join("\n");
  const listsSides = scenario.sides !== undefined;
  const read = useCallback(
    () =>
      source &&
      request("readArmyList", {
        ...source,
        side: index,
        sideNames: names.split("\n"),
        listsSides,
        choices,
      }),
    [source, index, names, listsSides, choices],
  );
  return useReading(read);
}

export function ArmyImport({ side }: { side: Side }): JSX.Element {
  const { draft, editor } = useDraft();
  const task = useTask();
  const [source, setSource] = useDraftState<ListSource | undefined>(`${side} list`, undefined);
  const [choices, setChoices] = useDraftState<Partial<ArmyListChoices>>(`${side} list choices`, {});
  const { result: list, error, isCurrent } = useListPreview(side, source, choices);
  const army = list ? armyAfterImport(draft, side, list) : [];
  const name = sideName(draft.scenario, side);
  const text = source?.text ?? "";
  const reset = (newSource?: ListSource): void => {
    setSource(newSource);
    setChoices({});
  };
  const changeText = (typed: string): void => {
    // A list whose first line is the same has only been corrected, so the choices still fit.
    if (text && typed.split("\n", 1)[0] === text.split("\n", 1)[0]) setSource({ text: typed });
    else reset(typed ? { text: typed } : undefined);
  };
  const openFile = ([file]: File[]): Promise<void> =>
    task.run(async () => reset(file && { file: await encodeUpload(file) }));
  const choose = (changes: Partial<ArmyListChoices>): void =>
    setChoices({ ...choices, ...changes });
  const accept = (preview: ArmyListPreview): void => {
    editor.edit(({ scenario }) => importArmy(scenario, side, preview));
    reset();
  };
  return (
    <div className="paste">
      <PasteField
        label={`Paste the army of ${name} from a spreadsheet, with its row of headings`}
        value={text}
        onChange={changeText}
        problems={error?.field === "PASTED_TEXT" ? error.problems : []}
      />
      <div className="buttons">
        <FileButton
          label={`Or open a workbook or list for ${name}…`}
          isSingle
          onChoose={openFile}
        />
        {source && <Button onClick={() => reset()}>Put the list away</Button>}
      </div>
      <Problems messages={task.otherProblems} />
      {source?.file && <p>From {source.file.name}:</p>}
      {error && error.field !== "PASTED_TEXT" && <Problems messages={error.problems} />}
      {list && (
        <>
          <Problems messages={list.problems.map(describeRowDiagnostic)} />
          {list.advised && <AdvisedChoices advised={list.advised} onChoose={choose} />}
          {list.used && (
            <ListChoicesForm list={list} used={list.used} choices={choices} onChoose={choose} />
          )}
          <ArmyPreview
            list={list}
            before={dataOf(draft.scenario, side).formations ?? []}
            after={army}
            isCurrent={isCurrent}
          />
          {list.problems.length === 0 && (
            <Button className="main" isDisabled={!isCurrent} onClick={() => accept(list)}>
              Use this army of {strengthOf(army)} SP
            </Button>
          )}
        </>
      )}
    </div>
  );
}
