// Bots play the draft, to show its balance and its length.
import { useEffect, useState } from "react";
import { ask, type Progress } from "../api";
import { Choose, Framed, Outcome, Press, Remarks, useTask } from "../controls";
import { useDraft } from "./store";

const POLL_MS = 250;
const LENGTHS: [string, string][] = [
  ["200", "200, for a first idea"],
  ["2000", "2,000, to within 2 points"],
];

export function TrialStep(): JSX.Element {
  const { draft, verdict } = useDraft();
  const task = useTask();
  const { run } = task;
  const [games, setGames] = useState("200");
  const [progress, setProgress] = useState<Progress>();
  const isRunning = Boolean(progress && !progress.page && !progress.problem);
  useEffect(() => {
    if (progress !== undefined && !isRunning) return;
    const timer = setTimeout(
      () => run(async () => setProgress(await ask("progress", {}))),
      progress ? POLL_MS : 0,
    );
    return () => clearTimeout(timer);
  }, [progress, isRunning, run]);
  const start = async (): Promise<void> =>
    setProgress(await ask("simulate", { draft, games: Number(games) }));
  return (
    <div className="step trial">
      <p>
        Bots play the scenario as it stands now, with dice for battles, to show whether it is fair
        and how long it lasts.
      </p>
      <div className="fields">
        <Choose label="Campaigns to play" value={games} options={LENGTHS} change={setGames} />
        {isRunning ? (
          <Press press={() => run(async () => setProgress(await ask("stop", {})))}>Stop</Press>
        ) : (
          <Press look="main" isOff={verdict?.problems.length !== 0} press={() => run(start)}>
            Run the simulator
          </Press>
        )}
      </div>
      <Outcome task={task} />
      <Remarks lines={[progress?.problem ?? ""]} look="problem" />
      {progress && isRunning && (
        <p>
          <progress aria-label="Campaigns played" value={progress.done} max={progress.games} />{" "}
          {progress.done} of {progress.games}
        </p>
      )}
      {progress?.page && (
        <>
          <p role="status">The last run: {progress.verdict}</p>
          <Framed title="The simulator's report" page={progress.page} />
        </>
      )}
    </div>
  );
}
