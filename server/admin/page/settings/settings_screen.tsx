// The settings of the data folder, and what the server has to say about itself.
import { Checkbox, Problems } from "../controls";
import { Panel, ScreenLayout } from "../layout";
import { usePolled } from "../polling";
import { EncryptionPanel } from "./encryption_panel";
import { NoticesPanel } from "./notices_panel";
import { PlayerNoticesPanel } from "./player_notices_panel";
import { BoardPanel, PhonesPanel, PublicLinkPanel } from "./serving_panels";
import { type SettingsProps, useSettingForm } from "./setting_form";

function MachinePanel({ settings, reload }: SettingsProps): JSX.Element {
  const { task, save } = useSettingForm(reload);
  return (
    <Panel title="This machine">
      {settings.startsWithMachine !== undefined && (
        <Checkbox
          label="Start Vedette when I log in to this machine"
          isChecked={settings.startsWithMachine}
          onChange={(startsWithMachine) => task.run(() => save({ startsWithMachine }))}
        />
      )}
      <Problems messages={task.otherProblems} />
      <p>
        This is Vedette {settings.version}. It keeps the campaigns and these settings in{" "}
        <code>{settings.dataFolder}</code>
      </p>
      <details>
        <summary>The server's recent log</summary>
        <pre className="log">{settings.log.join("\n") || "It has had nothing to report."}</pre>
      </details>
    </Panel>
  );
}

export function SettingsScreen(): JSX.Element {
  const { value: settings, error, refresh: reload } = usePolled("loadSettings");
  return (
    <ScreenLayout title="Settings">
      <p className="lead">
        A club that plays in one room needs none of these. When you save one, the players' phones
        reconnect by themselves.
      </p>
      {settings ? (
        <div className="halves">
          <div>
            <MachinePanel settings={settings} reload={reload} />
            <BoardPanel settings={settings} reload={reload} />
            <NoticesPanel settings={settings} reload={reload} />
            <PlayerNoticesPanel settings={settings} reload={reload} />
          </div>
          <div>
            <PhonesPanel settings={settings} reload={reload} />
            <PublicLinkPanel settings={settings} reload={reload} />
            <EncryptionPanel settings={settings} reload={reload} />
          </div>
        </div>
      ) : (
        <Problems messages={error ? [error.message] : []} />
      )}
    </ScreenLayout>
  );
}
