import { useState } from "react";
import { Button } from "../controls";
import { useHost } from "../host_context";
import { Panel, ScreenLayout } from "../layout";
import { usePolled } from "../polling";
import { timeAndAgeText } from "../wording";
import { DownloadBackupButton } from "./backup_status";
import { RecoverDialog } from "./recover_dialog";
import { RestorePanel } from "./restore_panel";
import { SecondPlacePanel } from "./second_place_panel";

export function BackupsScreen(): JSX.Element {
  const { lastBackup } = useHost().overview;
  const { value: settings, refresh } = usePolled("loadSettings");
  const [isRecovering, setRecovering] = useState(false);
  return (
    <ScreenLayout title="Backups">
      <p className="lead">
        A backup or an export holds the secrets of both sides, so keep it from the players.
      </p>
      <div className="halves">
        <div>
          <Panel title="Automatic backups">
            <p>
              Vedette backs up each campaign as it is played.{" "}
              <b>
                {lastBackup
                  ? `The last backup was made on ${timeAndAgeText(lastBackup)}.`
                  : "There is no backup yet."}
              </b>
            </p>
            <DownloadBackupButton />
          </Panel>
          {settings && <SecondPlacePanel settings={settings} reload={refresh} />}
          <Panel title="If a campaign is damaged or missing">
            <p>Vedette can bring it back from its newest automatic backup.</p>
            <Button onClick={() => setRecovering(true)}>Recover the campaigns…</Button>
          </Panel>
        </div>
        <RestorePanel />
      </div>
      {isRecovering && <RecoverDialog onClose={() => setRecovering(false)} />}
    </ScreenLayout>
  );
}
