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
import { DraftEditor, DraftEditorContext, useDraft } from "./draft_editor";
import { DraftErrorBoundary, DraftNotices } from "./draft_notices";
import { FactionsStep } from "./factions_step";
import { MapStep } from "./map_step";
import { PlatoonsStep } from "./platoons_step";
import { RulesStep } from "./rules_step";
import { blankDraft, type Mode } from "./scenario";
import { ScenarioPanel } from "./scenario_panel";

const STEPS = {
  map: ["Map", "Armies", "Campaign", "Rules", "Balance"],
  ladder: ["Platoons", "Factions", "Rules"],
  combined: ["Map", "Armies", "Platoons", "Factions", "Campaign", "Rules", "Balance"],
} as const;
type Step = (typeof STEPS)[Mode][number];

/** The open workshop: its editor, and what the server told it at the start. */
interface WorkshopSession {
  editor: DraftEditor;
  data: Received<WorkshopData>;
}

/** The session outlasts the workshop's screen, so that a visit to the campaigns loses no undo. */
let cachedSession: WorkshopSession | undefined;

async function loadSession(): Promise<WorkshopSession> {
  if (!cachedSession) {
    const data = await request("loadWorkshop", {});
    const draft = data.draftJson ? JSON.parse(data.draftJson) : blankDraft();
    cachedSession = { editor: new DraftEditor(draft, data.status), data };
  }
  return cachedSession;
}

// This listener is never removed, since a change may still be on its way to the server.
addEventListener("beforeunload", (event) => {
  // A field's text becomes a change only when the field is left.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (!cachedSession?.editor.hasChanges()) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});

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
}: IssuerProps & Pick<WorkshopSession, "data">): JSX.Element {
  const { draft, canUndo, canRedo, isStored, editor } = useDraft();
  const [chosen, setStep] = useSessionState<Step>("step", "Map");
  const mode = draft.scenario.mode ?? "map";
  const steps: readonly Step[] = STEPS[mode];
  const step = steps.includes(chosen) ? chosen : steps[0];
  useWindowEvents(editor);
  return (
    <main className="workshop" data-stored={isStored}>
      <DraftNotices />
      <nav aria-label="Steps" className="buttons">
        {steps.map((name) => (
          <Button key={name} isPressed={name === step} onClick={() => setStep(name)}>
            {name}
          </Button>
        ))}
        <Button className="push-right" isDisabled={!canUndo} onClick={() => editor.undo()}>
          Undo
        </Button>
        <Button isDisabled={!canRedo} onClick={() => editor.redo()}>
          Redo
        </Button>
      </nav>
      {step === "Map" && <MapStep />}
      {step === "Armies" && <ArmyStep />}
      {step === "Campaign" && <CampaignStep />}
      {step === "Platoons" && <PlatoonsStep builtIns={data.builtInFactions} />}
      {step === "Factions" && <FactionsStep builtIns={data.builtInFactions} />}
      {step === "Rules" && <RulesStep book={data.ruleBooks[mode]} />}
      {step === "Balance" && <BalanceStep />}
      <ScenarioPanel builtIns={data.builtInScenarios} onIssued={onIssued} />
    </main>
  );
}

export function WorkshopScreen({ onIssued }: IssuerProps): JSX.Element {
  const { run, otherProblems } = useTask();
  const [session, setSession] = useState(cachedSession);
  useEffect(() => void run(async () => setSession(await loadSession())), [run]);
  return session ? (
    <DraftEditorContext.Provider value={session.editor}>
      <DraftErrorBoundary>
        <WorkshopSteps data={session.data} onIssued={onIssued} />
      </DraftErrorBoundary>
    </DraftEditorContext.Provider>
  ) : (
    <main className="page">
      <Problems messages={otherProblems} />
    </main>
  );
}
