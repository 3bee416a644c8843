// Says how the backups are going, on the main screen and on their own.

import { saveFile } from "common/http/files";
import { download } from "../api";
import { Button, Problems } from "../controls";
import { useHost } from "../host_context";
import { Indicator, Panel } from "../layout";
import { useTask } from "../task";
import { ageText, timeAndAgeText } from "../wording";

export function DownloadBackupButton(): JSX.Element {
  const task = useTask();
  const save = async (): Promise<void> =>
    saveFile(
      `vedette ${new Date().toISOString().slice(0, 10)}.db`,
      await download("downloadBackup", {}),
    );
  return (
    <>
      <Button isDisabled={task.isBusy} onClick={() => task.run(save)}>
        Download a backup
      </Button>
      <Problems messages={task.otherProblems} />
    </>
  );
}

export function SecondPlaceFailure(): JSX.Element | null {
  const { secondPlace } = useHost().overview;
  return secondPlace?.failedSince ? (
    <p role="alert" className="problem">
      <b>Backups are not reaching the second place.</b> Copying has failed since{" "}
      {timeAndAgeText(secondPlace.failedSince)}. {secondPlace.failure} Vedette keeps trying.
    </p>
  ) : null;
}

function SecondPlaceIndicator(): JSX.Element {
  const { secondPlace } = useHost().overview;
  if (!secondPlace) return <Indicator tone="idle">There is no second place for them</Indicator>;
  if (secondPlace.failedSince) return <Indicator tone="bad">The second place is failing</Indicator>;
  if (!secondPlace.lastBackup) return <Indicator tone="none">No second copy yet</Indicator>;
  return <Indicator tone="good">Second copy made {ageText(secondPlace.lastBackup)}</Indicator>;
}

export function BackupsSummary(): JSX.Element {
  const { overview, showScreen } = useHost();
  const { lastBackup, secondPlace } = overview;
  return (
    <Panel title="Backups">
      <p>
        <Indicator tone={lastBackup ? "good" : "none"}>
          {lastBackup ? `Last made ${ageText(lastBackup)}` : "None has been made yet"}
        </Indicator>
      </p>
      <p>
        <SecondPlaceIndicator />
      </p>
      <div className="buttons">
        {!secondPlace && (
          <Button onClick={() => showScreen("Backups")}>Choose a second place</Button>
        )}
        <DownloadBackupButton />
      </div>
    </Panel>
  );
}
