// The controls that start a new draft: blank, from a built-in scenario, or from files.
import type { ScenarioSource } from "proto/admin/files";
import { request } from "../api";
import { FileButton, Problems, SelectField } from "../controls";
import { describeFileDiagnostic } from "../diagnostics";
import { encodeScenarioFiles } from "../files";
import { useTask } from "../task";
import type { DraftEditor } from "./draft_editor";
import { createDraft } from "./drafts";
import { normalizeDraft } from "./normalize";
import { blankDraft, blankLadder } from "./scenario";

export interface NewDraftProps {
  builtIns: string[];
  onOpen: (editor: DraftEditor) => void;
}

async function createFromScenario(source: Partial<ScenarioSource>): Promise<DraftEditor> {
  const { scenarioJson, picture, rosterWarnings } = await request("openScenario", source);
  return createDraft(
    normalizeDraft({ scenario: JSON.parse(scenarioJson), picture }),
    rosterWarnings.map(describeFileDiagnostic).join("\n"),
  );
}

function createFrom(startingPoint: string): Promise<DraftEditor> {
  if (startingPoint === "blank") return createDraft(blankDraft());
  if (startingPoint === "league") return createDraft(blankLadder());
  return createFromScenario({ builtIn: startingPoint });
}

export function NewDraft({ builtIns, onOpen }: NewDraftProps): JSX.Element {
  const task = useTask();
  const startingPoints: [string, string][] = [
    ["", "Choose…"],
    ["blank", "a blank map"],
    ["league", "a blank ladder"],
    ...builtIns.map((name): [string, string] => [name, name]),
  ];
  const openFiles = async (files: File[]): Promise<void> =>
    onOpen(await createFromScenario(await encodeScenarioFiles(files)));
  return (
    <section aria-label="A new draft">
      <h2>A new draft</h2>
      <div className="new-draft">
        <SelectField
          label="Start again from"
          value=""
          options={startingPoints}
          onChange={(name) => task.run(async () => onOpen(await createFrom(name)))}
        />
        <FileButton label="Open files…" onChoose={(files) => task.run(() => openFiles(files))} />
      </div>
      <Problems messages={task.otherProblems} />
    </section>
  );
}
