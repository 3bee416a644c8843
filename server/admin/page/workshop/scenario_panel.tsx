// The panel beside every step: it opens, saves and starts the scenario, and lists its problems.
import type { ScenarioSource } from "proto/admin/files";
import { useState } from "react";
import { download, request } from "../api";
import { Button, FileButton, Problems, SelectField, TextField, Warnings } from "../controls";
import { describeFileDiagnostic } from "../diagnostics";
import { encodeScenarioFiles, saveFile, saveToml } from "../files";
import type { IssuerProps } from "../slips";
import { useTask } from "../task";
import { useDraft } from "./draft_editor";
import { normalizeDraft } from "./normalize";
import { blankDraft, blankLadder, type Draft } from "./scenario";

type Props = IssuerProps & { builtIns: string[] };

function ScenarioActions({ builtIns, onIssued }: Props): JSX.Element {
  const { draft, check, isStored, conflict, editor } = useDraft();
  const task = useTask("NAME", "FILES");
  const [warnings, setWarnings] = useState<string[]>([]);
  const { scenario, picture } = draft;
  // A field that was being typed in may have changed the draft since this was rendered.
  const currentJson = (): string => JSON.stringify(editor.current().draft);
  /** Asks first, since there is only one draft and Undo does not outlast the page. */
  const replaceWith = (next: Draft): boolean => {
    const isAgreed =
      currentJson() === JSON.stringify(blankDraft()) ||
      confirm('That replaces your draft. To keep it, cancel and "Save as a file" first. Go on?');
    if (isAgreed) editor.replace(next);
    return isAgreed;
  };
  const open = async (source: Partial<ScenarioSource>): Promise<void> => {
    const opened = await request("openScenario", source);
    const next = { scenario: JSON.parse(opened.scenarioJson), picture: opened.picture };
    if (replaceWith(normalizeDraft(next)))
      setWarnings(opened.rosterWarnings.map(describeFileDiagnostic));
  };
  const saveScenario = async (): Promise<void> => {
    const { toml } = await request("checkDraft", { draftJson: currentJson() });
    saveToml(scenario.name || "scenario", toml);
    setWarnings(picture ? [`Keep the scenario in one folder with ${scenario.map.picture}.`] : []);
  };
  const savePicture = async (hash: string): Promise<void> =>
    saveFile(scenario.map.picture ?? "", await download("downloadPicture", { hash }));
  const found = async (): Promise<void> =>
    onIssued(await request("foundCampaign", { draftJson: currentJson() }));
  const startFrom = (name: string): void => {
    if (name === "blank") replaceWith(blankDraft());
    else if (name === "league") replaceWith(blankLadder());
    else void task.run(() => open({ builtIn: name }));
  };
  const startingPoints: [string, string][] = [
    ["", "Choose…"],
    ["blank", "a blank map"],
    ["league", "a blank ladder"],
    ...builtIns.map((name): [string, string] => [name, name]),
  ];
  return (
    <section>
      <TextField
        label="Name of the scenario"
        value={scenario.name}
        onChange={(name) => editor.edit((changed) => Object.assign(changed.scenario, { name }))}
        problems={task.problemsAt("NAME")}
      />
      <div className="buttons">
        <Button
          className="main"
          isDisabled={task.isBusy || check?.problems.length !== 0}
          onClick={() => task.run(found)}
        >
          Start a campaign
        </Button>
        <Button onClick={() => task.run(saveScenario)}>Save as a file</Button>
        {picture && (
          <Button onClick={() => task.run(() => savePicture(picture.hash))}>
            Save the picture
          </Button>
        )}
        <FileButton
          label="Open files…"
          onChoose={(files) => task.run(async () => open(await encodeScenarioFiles(files)))}
        />
      </div>
      <Problems messages={task.problemsAt("FILES")} />
      <SelectField
        label="Start again from"
        value=""
        options={startingPoints}
        onChange={startFrom}
      />
      {!conflict && (
        <small>{isStored ? "Your work is kept on this machine." : "Keeping your work…"}</small>
      )}
      <Problems messages={task.otherProblems} />
      <Warnings messages={warnings} />
    </section>
  );
}

function DraftProblems(): JSX.Element {
  const { check, storeError } = useDraft();
  return (
    <section aria-label="Still to do">
      <h2>Still to do</h2>
      <Problems messages={storeError ?? check?.problems ?? []} />
      {!storeError && check?.problems.length === 0 && (
        <p className="ready">Nothing: it is ready to play.</p>
      )}
      <Warnings messages={check?.warnings ?? []} />
    </section>
  );
}

export function ScenarioPanel(props: Props): JSX.Element {
  return (
    <aside>
      <ScenarioActions {...props} />
      <DraftProblems />
    </aside>
  );
}
