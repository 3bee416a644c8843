import { useState } from "react";
import { request } from "./api";
import { RecoverDialog } from "./backups/recover_dialog";
import { Button, Problems } from "./controls";
import { useHost } from "./host_context";
import { useTask } from "./task";

/** Says why the campaigns are not being served, if they are not, and offers the ways out. */
export function ProblemBanner(): JSX.Element {
  const { overview, refresh, showScreen } = useHost();
  const task = useTask();
  const [isRecovering, setRecovering] = useState(false);
  const startAgain = async (): Promise<void> => {
    await request("startAgain", {});
    if ((await request("overview", {})).problem) throw new Error("That has not helped.");
    await refresh();
  };
  return (
    <>
      {overview.problem && (
        <div className="banner urgent">
          <div>
            <p role="alert">
              <b>Nobody can play at the moment.</b> {overview.problem}
            </p>
            <div className="buttons">
              <Button
                className="main"
                isDisabled={task.isBusy}
                onClick={() => task.run(startAgain)}
              >
                Try again
              </Button>
              <Button onClick={() => setRecovering(true)}>Recover the campaigns…</Button>
              <Button onClick={() => showScreen("Backups")}>Restore a backup</Button>
              <Button onClick={() => showScreen("Settings")}>Change the settings</Button>
            </div>
            <Problems messages={task.otherProblems} />
          </div>
        </div>
      )}
      {isRecovering && <RecoverDialog onClose={() => setRecovering(false)} />}
    </>
  );
}
