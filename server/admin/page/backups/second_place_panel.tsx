import { Button } from "../controls";
import { Form, InputField, SubmitButton } from "../forms";
import { useHost } from "../host_context";
import { Panel } from "../layout";
import { SaveRow, type SettingsProps, useSettingForm } from "../settings/setting_form";
import { timeAndAgeText } from "../wording";
import { SecondPlaceFailure } from "./backup_status";

export function SecondPlacePanel({ settings, reload }: SettingsProps): JSX.Element {
  const lastCopy = useHost().overview.secondPlace?.lastBackup;
  const form = useSettingForm<{ folder: string }, "FOLDER">(reload, "FOLDER");
  const present = settings.secondBackupFolder;
  const { folder = present } = form.draft;
  const choose = (chosen: string): Promise<void> => form.save({ secondBackupFolder: chosen });
  return (
    <Panel title="A second place">
      <p>
        If this machine is lost, so are its backups. Vedette can copy each one to a USB stick, or to
        a folder that OneDrive or Dropbox keeps. Choose one that the players cannot read.
      </p>
      {present && (
        <p>
          Copies go to <code>{present}</code>.{" "}
          <b>
            {lastCopy
              ? `The last was made on ${timeAndAgeText(lastCopy)}.`
              : "None has been made yet."}
          </b>
        </p>
      )}
      <SecondPlaceFailure />
      <div className="buttons">
        {settings.placesForBackups
          .filter((place) => place !== present)
          .map((place) => (
            <Button
              key={place}
              isDisabled={form.task.isBusy}
              onClick={() => form.task.run(() => choose(place))}
            >
              Use {place}
            </Button>
          ))}
      </div>
      <Form task={form.task} onSubmit={() => choose(folder)}>
        <InputField
          label="The whole path of a folder"
          value={folder}
          onChange={(folder) => form.edit({ folder })}
          problems={form.task.problemsAt("FOLDER")}
        />
        <SaveRow form={form}>
          <SubmitButton isDisabled={!folder.trim()}>Use this folder</SubmitButton>
          {present && <Button onClick={() => form.task.run(() => choose(""))}>Stop copying</Button>}
        </SaveRow>
      </Form>
    </Panel>
  );
}
