import { FileButton } from "../controls";
import { encodeUpload } from "../files";
import { type Choice, ChoiceField, Form } from "../forms";
import { Panel } from "../layout";
import { listText } from "../wording";
import { SaveRow, type SettingsProps, UnlessOverridden, useSettingForm } from "./setting_form";

type Encryption = "own" | "given" | "none";

const CHOICES: Choice<Encryption>[] = [
  {
    value: "own",
    label: "Vedette's own certificate",
    explanation: "It needs no setting up, but each phone shows a warning the first time.",
  },
  {
    value: "given",
    label: "The club's certificate",
    explanation: "Phones show no warning, if it is for the name in the public link.",
  },
  {
    value: "none",
    label: "No encryption",
    explanation:
      "Only for use behind a proxy that encrypts. Otherwise others could read the players' codes.",
  },
];

export function EncryptionPanel({ settings, reload }: SettingsProps): JSX.Element {
  const form = useSettingForm<{ choice: Encryption; files: File[] }>(reload);
  const certified = settings.hasCertificate ? "given" : "own";
  const { choice = settings.isPlain ? "none" : certified, files = [] } = form.draft;
  const save = async (): Promise<void> => {
    if (choice === "none") return form.save({ isPlain: true });
    if (choice === "own") return form.save({ isPlain: false, certificate: {} });
    if (files.length === 0 && !settings.hasCertificate)
      throw new Error("Choose the certificate and its private key first.");
    const uploads = await Promise.all(files.map(encodeUpload));
    return form.save({
      isPlain: false,
      certificate: files.length > 0 ? { files: uploads } : undefined,
    });
  };
  const present = settings.hasCertificate
    ? "Vedette has the club's certificate. To renew it, choose the new files."
    : "Choose the certificate and its private key together, as PEM files.";
  return (
    <Panel title="Encryption">
      <UnlessOverridden settings={settings} flag="ENCRYPTION">
        <Form task={form.task} onSubmit={save}>
          <ChoiceField
            label="Phones connect with"
            value={choice}
            choices={CHOICES}
            onChange={(choice) => form.edit({ choice })}
          />
          {choice === "given" && (
            <>
              <p>
                {files.length > 0 ? `Chosen: ${listText(files.map(({ name }) => name))}` : present}
              </p>
              <FileButton
                label="Choose the certificate and key…"
                onChoose={(files) => form.edit({ files })}
              />
            </>
          )}
          {choice === "own" && settings.hasCertificate && (
            <p className="warning">Saving this removes the club's certificate from Vedette.</p>
          )}
          {(choice === "none") !== settings.isPlain && (
            <p className="warning">
              Unless a proxy is in between, saving this changes the players' address. Their phones
              are cut off, and their slips must be made again.
            </p>
          )}
          <SaveRow form={form} />
        </Form>
      </UnlessOverridden>
    </Panel>
  );
}
