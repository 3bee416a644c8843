// The workshop, in which the host makes a scenario step by step.

import type { Received } from "common/http/messages";
import type { WorkshopData } from "proto/admin/drafts";
import { useEffect, useState } from "react";
import { request } from "../api";
import { Button, Problems } from "../controls";
import { useSessionState } from "../session_state";
import type { IssuerProps } from "../slips";
import { useTask } from "../task";
import { ArmyStep } from "./army_step";
import { BalanceStep } from "./balance_step";
import { CampaignStep } from "./campaign_step";
import { type DraftEditor, DraftEditorContext, useDraft } from "./draft_editor";
import { DraftListScreen } from "./draft_list";
import { DraftErrorBoundary, DraftNotices } from "./draft_notices";
import { openDraft, openLatestDraft } from "./drafts";
import { EventsStep } from "./events_step";
import { FactionsStep } from "./factions_step";
import { MapStep } from "./map_step";
import { NewDraft } from "./new_draft";
import { PlatoonsStep } from "./platoons_step";
import { ResourcesStep } from "./resources_step";
import { RulesStep } from "./rules_step";
import type { Mode } from "./scenario";
import { ScenarioPanel } from "./scenario_panel";

const STEPS = {
  map: ["Map", "Armies", "Campaign", "Resources", "Events", "Rules", "Balance"],
  ladder: ["Platoons", "Factions", "Rules"],
  combined: [
    "Map",
    "Armies",
    "Platoons",
    "Factions",
    "Campaign",
    "Resources",
    "Events",
    "Rules",
    "Balance",
  ],
} as const;
type Step = (typeof STEPS)[Mode][number];

type Data = Received<WorkshopData>;

/** Handles the keys for undo and redo, and catches up with other tabs when this one gets focus. */
function useWindowEvents(editor: DraftEditor): void {
  useEffect(() => {
    const undoOrRedo = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping =
        event.target instanceof Element && event.target.matches("textarea, input[type=text]");
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) editor.redo();
      else editor.undo();
    };
    const refresh = (): void => editor.refresh();
    refresh();
    addEventListener("keydown", undoOrRedo);
    addEventListener("focus", refresh);
    return () => {
      removeEventListener("keydown", undoOrRedo);
      removeEventListener("focus", refresh);
    };
  }, [editor]);
}

function WorkshopSteps({
  data,
  onIssued,
  onOpen,
  onShowList,
}: IssuerProps & {
  data: Data;
  onOpen: (editor: DraftEditor) => void;
  onShowList: () => void;
}): JSX.Element {
  const { draft, canUndo, canRedo, isStored, editor } = useDraft();
  const [chosen, setStep] = useSessionState<Step>("step", "Map");
  const mode = draft.scenario.mode ?? "map";
  const steps: readonly Step[] = STEPS[mode];
  const step = steps.includes(chosen) ? chosen : steps[0];
  useWindowEvents(editor);
  return (
    <main className="workshop" data-draft={editor.id} data-stored={isStored}>
      <DraftNotices />
      <nav aria-label="Steps" className="buttons">
        {steps.map((name) => (
          <Button key={name} isPressed={name === step} onClick={() => setStep(name)}>
            {name}
          </Button>
        ))}
        <Button className="push-right" onClick={onShowList}>
          Drafts
        </Button>
        <Button isDisabled={!canUndo} onClick={() => editor.undo()}>
          Undo
        </Button>
        <Button isDisabled={!canRedo} onClick={() => editor.redo()}>
          Redo
        </Button>
      </nav>
      {step === "Map" && <MapStep />}
      {step === "Armies" && <ArmyStep />}
      {step === "Campaign" && <CampaignStep />}
      {step === "Resources" && <ResourcesStep />}
      {step === "Events" && <EventsStep />}
      {step === "Platoons" && <PlatoonsStep builtIns={data.builtInFactions} />}
      {step === "Factions" && <FactionsStep builtIns={data.builtInFactions} />}
      {step === "Rules" && <RulesStep book={data.ruleBooks[mode]} />}
      {step === "Balance" && <BalanceStep />}
      <ScenarioPanel book={data.ruleBooks[mode]} onIssued={onIssued}>
        <NewDraft builtIns={data.builtInScenarios} onOpen={onOpen} />
      </ScenarioPanel>
    </main>
  );
}

/** The tab remembers its draft, so that two tabs can work on different ones. */
export function WorkshopScreen({ onIssued }: IssuerProps): JSX.Element {
  const { run, otherProblems } = useTask();
  const [data, setData] = useState<Data>();
  const [editor, setEditor] = useState<DraftEditor>();
  const [draftId, setDraftId] = useSessionState<string | undefined>("draft", undefined);
  const [isListShown, setListShown] = useSessionState("shows drafts", false);
  const open = (opened: DraftEditor): void => {
    setEditor(opened);
    setDraftId(opened.id);
    setListShown(false);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: later drafts are opened by `open`.
  useEffect(() => {
    void run(async () => {
      setData(await request("loadWorkshop", {}));
      if (!isListShown) open(await (draftId ? openDraft(draftId) : openLatestDraft()));
    });
  }, [run]);
  const showList = (): void => setListShown(true);
  if (data && isListShown)
    return <DraftListScreen currentId={draftId} builtIns={data.builtInScenarios} onOpen={open} />;
  return data && editor ? (
    <DraftEditorContext.Provider key={editor.id} value={editor}>
      <DraftErrorBoundary onShowList={showList}>
        <WorkshopSteps data={data} onIssued={onIssued} onOpen={open} onShowList={showList} />
      </DraftErrorBoundary>
    </DraftEditorContext.Provider>
  ) : (
    <main className="page">
      <Problems messages={otherProblems} />
      {data && otherProblems.length > 0 && <Button onClick={showList}>Drafts</Button>}
    </main>
  );
}
