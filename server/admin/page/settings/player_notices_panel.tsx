// The mail server and the ntfy server through which players get notices of their own.
import { useState } from "react";
import { request } from "../api";
import { Button, Problems } from "../controls";
import { Form, InputField, Success } from "../forms";
import { Indicator, Panel } from "../layout";
import { useTask } from "../task";
import { portIn, SaveRow, type SettingsProps, useSettingForm } from "./setting_form";

const USUAL_MAIL_PORT = 587;

type MailDraft = Record<"host" | "port" | "user" | "password" | "from", string>;

function TestMail({ address }: { address: string }): JSX.Element {
  const task = useTask();
  const [isSent, setSent] = useState(false);
  const send = async (): Promise<void> => {
    setSent(false);
    await request("sendTestMail", {});
    setSent(true);
  };
  return (
    <>
      <div className="title-row">
        <Indicator tone="good">Players can ask for e-mail</Indicator>
        <Button isDisabled={task.isBusy} onClick={() => task.run(send)}>
          Send a test mail
        </Button>
      </div>
      {isSent && <Success>The mail server has taken it. Look for it at {address}.</Success>}
      <Problems messages={task.otherProblems} />
    </>
  );
}

function MailForm({ settings: { mail }, reload }: SettingsProps): JSX.Element {
  const form = useSettingForm<MailDraft, "MAIL">(reload, "MAIL");
  const blank = { host: "", user: "", password: "", from: "" };
  const typed = { ...blank, ...mail, port: String(mail?.port ?? USUAL_MAIL_PORT), ...form.draft };
  const field = (key: keyof MailDraft, label: string, placeholder = ""): JSX.Element => (
    <InputField
      label={label}
      placeholder={placeholder}
      isSecret={key === "password"}
      value={typed[key]}
      onChange={(value) => form.edit({ [key]: value })}
    />
  );
  return (
    <>
      {mail && !form.task.isBusy && <TestMail address={mail.from} />}
      <Form
        task={form.task}
        onSubmit={() => form.save({ mail: { ...typed, port: portIn(typed.port) } })}
      >
        <div className="fields">
          {field("host", "Mail server", "smtp.example.org")}
          {field("port", "Mail port")}
        </div>
        <div className="fields">
          {field("user", "User name")}
          {field("password", "Password", mail?.user ? "Unchanged" : "")}
        </div>
        {field("from", "Mail comes from", "club@example.org")}
        <Problems messages={form.task.problemsAt("MAIL")} />
        <SaveRow form={form} />
        {mail && (
          <Button onClick={() => form.task.run(() => form.save({ mail: {} }))}>
            Turn e-mail off
          </Button>
        )}
      </Form>
    </>
  );
}

function NtfyForm({ settings, reload }: SettingsProps): JSX.Element {
  const form = useSettingForm<{ address: string }, "NTFY">(reload, "NTFY");
  const { address } = form.draft;
  // The address that is shown lacks any login, so it is saved only if it has been edited.
  return (
    <Form task={form.task} onSubmit={() => form.save({ ntfyServer: address })}>
      <InputField
        label="ntfy server, or blank for none"
        placeholder="https://ntfy.sh"
        value={address ?? settings.ntfyServer}
        onChange={(address) => form.edit({ address })}
        problems={form.task.problemsAt("NTFY")}
      />
      <SaveRow form={form} />
    </Form>
  );
}

export function PlayerNoticesPanel(props: SettingsProps): JSX.Element {
  return (
    <Panel title="Players' own notices">
      <p>
        Each player can ask to be told when they are wanted, by e-mail or through the app ntfy. For
        e-mail, give the details that your mail provider lists for sending by SMTP.
      </p>
      <MailForm {...props} />
      <NtfyForm {...props} />
    </Panel>
  );
}
