// Makes a scenario: its steps, what is wrong with it, and the ways in and out.
import { useEffect, useState } from "react";
import { ask, download, type RuleBook, type Slips, type Source, save, uploadOf } from "../api";
import { Choose, Entry, FileButton, Outcome, Press, Remarks, useTask } from "../controls";
import { useKept } from "../kept";
import { ArmyStep } from "./army_step";
import { CampaignStep } from "./campaign_step";
import { DraftBoundary, DraftNotices } from "./draft_notices";
import { FactionsStep } from "./factions_step";
import { MapStep } from "./map_step";
import { opened } from "./opening";
import { PlatoonsStep } from "./platoons_step";
import { RulesStep } from "./rules_step";
import { blankDraft, blankLadder, type Draft, type Mode } from "./scenario";
import { Store, StoreContext, useDraft } from "./store";
import { TrialStep } from "./trial_step";

const STEPS = {
  map: ["Map", "Armies", "Campaign", "Rules", "Balance"],
  ladder: ["Platoons", "Factions", "Rules"],
  combined: ["Map", "Armies", "Platoons", "Factions", "Campaign", "Rules", "Balance"],
} as const;
type Step = (typeof STEPS)[Mode][number];

interface Stock {
  store: Store;
  books: Record<Mode, RuleBook>;
  builtIns: string[];
  factions: string[];
}

/** It is fetched once, so that a visit to the campaigns loses no undo. */
let stock: Stock | undefined;

async function takeStock(): Promise<Stock> {
  if (!stock) {
    const { draft, rules, builtIns, factions, ...stored } = await ask("workshop", {});
    stock = { store: new Store(draft ?? blankDraft(), stored), books: rules, builtIns, factions };
  }
  return stock;
}

// This outlasts the workshop's own screen, since a change may still be on its way to the server.
addEventListener("beforeunload", (event) => {
  // A field's text becomes a change only when the field is left.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (!stock?.store.hasChanges()) return;
  event.preventDefault();
  // Chrome before 119 asks only if this is set.
  event.returnValue = true;
});

function useWindowEvents(store: Store): void {
  useEffect(() => {
    const undo = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      const isTyping =
        event.target instanceof Element && event.target.matches("textarea, input[type=text]");
      if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || isTyping) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) store.redo();
      else store.undo();
    };
    const refresh = (): void => store.refresh();
    refresh();
    addEventListener("keydown", undo);
    addEventListener("focus", refresh);
    return () => {
      removeEventListener("keydown", undo);
      removeEventListener("focus", refresh);
    };
  }, [store]);
}

function Files({
  builtIns,
  issued,
}: {
  builtIns: string[];
  issued: (slips: Slips) => void;
}): JSX.Element {
  const { draft, verdict, isKept, conflict, store } = useDraft();
  const task = useTask();
  const [notes, setNotes] = useState<string[]>([]);
  const { scenario, picture } = draft;
  /** There is one draft, and Undo does not outlast the page. */
  const replaceWith = (next: Draft): boolean => {
    const isBlank = JSON.stringify(store.current().draft) === JSON.stringify(blankDraft());
    const isAgreed =
      isBlank ||
      confirm('That replaces your draft. To keep it, cancel and "Save as a file" first. Go on?');
    if (isAgreed) store.replace(next);
    return isAgreed;
  };
  const open = async (source: Source): Promise<void> => {
    const answer = await ask("open", source);
    if (!replaceWith(opened(answer.draft))) return;
    // The rest are told again below.
    setNotes(answer.warnings.filter((warning) => /^[^:]*\.csv:/i.test(warning)));
  };
  const saveScenario = async (): Promise<void> => {
    const { text } = await ask("check", store.current().draft);
    save(`${scenario.name || "scenario"}.toml`, new Blob([text], { type: "application/toml" }));
    setNotes(picture ? [`Keep the scenario in one folder with ${scenario.map.picture}.`] : []);
  };
  const savePicture = async (hash: string): Promise<void> =>
    save(scenario.map.picture ?? "", await download("picture", { hash }));
  const found = async (): Promise<void> =>
    issued(await ask("found", { draft: store.current().draft, name: "" }));
  const startFrom = (name: string): void => {
    if (name === "blank") replaceWith(blankDraft());
    else if (name === "league") replaceWith(blankLadder());
    else void task.run(() => open({ builtIn: name }));
  };
  const starts: [string, string][] = [
    ["", "Choose…"],
    ["blank", "a blank map"],
    ["league", "a blank ladder"],
    ...builtIns.map((name): [string, string] => [name, name]),
  ];
  return (
    <section className="files">
      <Entry
        label="Name of the scenario"
        value={scenario.name}
        change={(name) => store.edit((changed) => Object.assign(changed.scenario, { name }))}
      />
      <div className="buttons">
        <Press
          look="main"
          isOff={task.isBusy || verdict?.problems.length !== 0}
          press={() => task.run(found)}
        >
          Start a campaign
        </Press>
        <Press press={() => task.run(saveScenario)}>Save as a file</Press>
        {picture && (
          <Press press={() => task.run(() => savePicture(picture.hash))}>Save the picture</Press>
        )}
        <FileButton
          label="Open files…"
          take={(files) =>
            task.run(async () => open({ files: await Promise.all(files.map(uploadOf)) }))
          }
        />
      </div>
      <Choose label="Start again from" value="" options={starts} change={startFrom} />
      {!conflict && (
        <small>{isKept ? "Your work is kept on this machine." : "Keeping your work…"}</small>
      )}
      <Outcome task={task} />
      <Remarks lines={notes} look="warning" />
    </section>
  );
}

function Mistakes(): JSX.Element {
  const { verdict, trouble } = useDraft();
  return (
    <section aria-label="Still to do">
      <h2>Still to do</h2>
      <Remarks lines={trouble ? [trouble] : (verdict?.problems ?? [])} look="problem" />
      {!trouble && verdict?.problems.length === 0 && (
        <p className="sound">Nothing: it is ready to play.</p>
      )}
      <Remarks lines={verdict?.warnings ?? []} look="warning" />
    </section>
  );
}

function Steps({
  books,
  builtIns,
  factions,
  issued,
}: Stock & { issued: (slips: Slips) => void }): JSX.Element {
  const { draft, canUndo, canRedo, isKept, store } = useDraft();
  const [chosen, setStep] = useKept<Step>("step", "Map");
  const mode = draft.scenario.mode ?? "map";
  const steps: readonly Step[] = STEPS[mode];
  const step = steps.includes(chosen) ? chosen : steps[0];
  useWindowEvents(store);
  return (
    <main className="workshop" data-kept={isKept}>
      <DraftNotices />
      <nav aria-label="Steps" className="buttons">
        {steps.map((name) => (
          <Press key={name} isOn={name === step} press={() => setStep(name)}>
            {name}
          </Press>
        ))}
        <Press look="apart" isOff={!canUndo} press={() => store.undo()}>
          Undo
        </Press>
        <Press isOff={!canRedo} press={() => store.redo()}>
          Redo
        </Press>
      </nav>
      {step === "Map" && <MapStep />}
      {step === "Armies" && <ArmyStep />}
      {step === "Campaign" && <CampaignStep />}
      {step === "Platoons" && <PlatoonsStep builtIns={factions} />}
      {step === "Factions" && <FactionsStep builtIns={factions} />}
      {step === "Rules" && <RulesStep book={books[mode]} />}
      {step === "Balance" && <TrialStep />}
      <aside>
        <Files builtIns={builtIns} issued={issued} />
        <Mistakes />
      </aside>
    </main>
  );
}

export function Workshop({ issued }: { issued: (slips: Slips) => void }): JSX.Element {
  const task = useTask();
  const { run } = task;
  const [taken, setTaken] = useState(stock);
  useEffect(() => void run(async () => setTaken(await takeStock())), [run]);
  return taken ? (
    <StoreContext.Provider value={taken.store}>
      <DraftBoundary>
        <Steps {...taken} issued={issued} />
      </DraftBoundary>
    </StoreContext.Provider>
  ) : (
    <main className="page">
      <Outcome task={task} />
    </main>
  );
}
