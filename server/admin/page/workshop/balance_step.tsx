// The step in which bots play the draft, to show its balance and its length.
import type { SimulationProgress } from "proto/admin/simulation";
import { useEffect, useState } from "react";
import { request } from "../api";
import { Button, EmbeddedPage, Problems, SelectField } from "../controls";
import { useSessionState } from "../session_state";
import { useTask } from "../task";
import { useDraft } from "./draft_editor";

const POLL_MS = 250;
const GAME_COUNTS: [string, string][] = [
  ["200", "200, for a first idea"],
  ["2000", "2,000, to within 2 points"],
];

export function BalanceStep(): JSX.Element {
  const { draft, check, editor } = useDraft();
  const { run, problemsAt, otherProblems } = useTask("GAME_COUNT");
  const [gameCount, setGameCount] = useState("200");
  const [progress, setProgress] = useState<SimulationProgress>();
  // The server has one simulator, whose last report may be about another draft.
  const [simulatedId, setSimulatedId] = useSessionState("simulated draft", "");
  const report = simulatedId === editor.id ? progress?.report : undefined;
  const isRunning = Boolean(progress?.gameCount && !progress.report && !progress.problem);
  useEffect(() => {
    if (progress && !isRunning) return;
    const timer = setTimeout(
      () => run(async () => setProgress(await request("pollSimulation", {}))),
      progress ? POLL_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [progress, isRunning, run]);
  const start = async (): Promise<void> => {
    setProgress(
      await request("startSimulation", {
        draftJson: JSON.stringify(draft),
        gameCount: Number(gameCount),
      }),
    );
    setSimulatedId(editor.id);
  };
  const stop = async (): Promise<void> => setProgress(await request("stopSimulation", {}));
  return (
    <div className="step balance">
      <p>
        Bots play the scenario as it stands now, with dice for battles, to show whether it is fair
        and how long it lasts.
      </p>
      <div className="fields">
        <SelectField
          label="Campaigns to play"
          value={gameCount}
          options={GAME_COUNTS}
          onChange={setGameCount}
          problems={problemsAt("GAME_COUNT")}
        />
        {isRunning ? (
          <Button onClick={() => run(stop)}>Stop</Button>
        ) : (
          <Button
            className="main"
            isDisabled={check?.problems.length !== 0}
            onClick={() => run(start)}
          >
            Run the simulator
          </Button>
        )}
      </div>
      <Problems messages={[...otherProblems, progress?.problem ?? ""]} />
      {progress && isRunning && (
        <p>
          <progress
            aria-label="Campaigns played"
            value={progress.gamesPlayed}
            max={progress.gameCount}
          />{" "}
          {progress.gamesPlayed} of {progress.gameCount}
        </p>
      )}
      {report && (
        <>
          <p role="status">The last run: {report.balance}</p>
          <EmbeddedPage title="The simulator's report" page={report.page} />
        </>
      )}
    </div>
  );
}
