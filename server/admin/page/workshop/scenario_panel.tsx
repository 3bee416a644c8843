// The panel beside every step: it saves and starts the scenario, and lists its problems.

import { saveFile } from "common/http/files";
import type { SoloPlay } from "proto/admin/campaigns";
import type { RuleBook } from "proto/admin/rule_books";
import { type ReactNode, useState } from "react";
import { download, request } from "../api";
import { Button, Problems, TextField, Warnings } from "../controls";
import { saveToml } from "../files";
import type { IssuerProps } from "../slips";
import { firstSoloPlay, SOLO_TITLES } from "../starting/solo_fields";
import { useTask } from "../task";
import { useDraft } from "./draft_editor";
import { RuleField } from "./rule_field";

type Props = IssuerProps & { book: RuleBook };

/** These rules are asked for beside the button that starts a campaign. A ladder has neither. */
const STARTING_RULES: Record<string, string> = {
  pace: "Pace",
  deadline: "Deadline, if any, such as 3 days",
};

function ScenarioActions({ book, onIssued }: Props): JSX.Element {
  const { draft, check, isStored, isDeleted, conflict, editor } = useDraft();
  const task = useTask("NAME");
  const [warnings, setWarnings] = useState<string[]>([]);
  const { scenario, picture } = draft;
  // A field that was being typed in may have changed the draft since this was rendered.
  const currentJson = (): string => JSON.stringify(editor.current().draft);
  const saveScenario = async (): Promise<void> => {
    const { toml } = await request("checkDraft", { draftJson: currentJson() });
    saveToml(scenario.name || "scenario", toml);
    setWarnings(picture ? [`Keep the scenario in one folder with ${scenario.map.picture}.`] : []);
  };
  const savePicture = async (hash: string): Promise<void> =>
    saveFile(scenario.map.picture ?? "", await download("downloadPicture", { hash }));
  const found = async (solo?: SoloPlay): Promise<void> =>
    onIssued(await request("foundCampaign", { draftJson: currentJson(), solo }));
  const cannotStart = task.isBusy || check?.problems.length !== 0;
  return (
    <section>
      <TextField
        label="Name of the scenario"
        value={scenario.name}
        onChange={(name) => editor.edit((changed) => Object.assign(changed.scenario, { name }))}
        problems={task.problemsAt("NAME")}
      />
      {book.rules
        .filter(({ key }) => key in STARTING_RULES)
        .map((rule) => (
          <RuleField key={rule.key} rule={rule} label={STARTING_RULES[rule.key]} />
        ))}
      <div className="buttons">
        <Button className="main" isDisabled={cannotStart} onClick={() => task.run(() => found())}>
          Start a campaign
        </Button>
        {book.rules.some(({ key }) => key === "fog") && (
          <Button
            isDisabled={cannotStart}
            onClick={() => task.run(() => found(firstSoloPlay("both")))}
          >
            {SOLO_TITLES.both}
          </Button>
        )}
        <Button onClick={() => task.run(saveScenario)}>Save as a file</Button>
        {picture && (
          <Button onClick={() => task.run(() => savePicture(picture.hash))}>
            Save the picture
          </Button>
        )}
      </div>
      {!conflict && !isDeleted && (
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

export function ScenarioPanel({
  children,
  ...props
}: Props & { children: ReactNode }): JSX.Element {
  return (
    <aside>
      <ScenarioActions {...props} />
      <DraftProblems />
      {children}
    </aside>
  );
}
