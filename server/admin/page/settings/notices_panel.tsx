import { useState } from "react";
import { request } from "../api";
import { Button, Problems } from "../controls";
import { Form, InputField, SubmitButton, Success } from "../forms";
import { Indicator, Panel } from "../layout";
import { useTask } from "../task";
import { SaveRow, type SettingsProps, UnlessOverridden, useSettingForm } from "./setting_form";

function TestPost({ service }: { service: string }): JSX.Element {
  const task = useTask();
  const [isPosted, setPosted] = useState(false);
  const post = async (): Promise<void> => {
    setPosted(false);
    await request("postTestNotice", {});
    setPosted(true);
  };
  return (
    <>
      <div className="title-row">
        <Indicator tone="good">Notices go to {service}</Indicator>
        <Button isDisabled={task.isBusy} onClick={() => task.run(post)}>
          Send a test post
        </Button>
      </div>
      {isPosted && (
        <Success>{service} has taken the test post. Look for it in the channel.</Success>
      )}
      <Problems messages={task.otherProblems} />
    </>
  );
}

export function NoticesPanel({ settings, reload }: SettingsProps): JSX.Element {
  const form = useSettingForm<{ address: string }, "NOTIFY">(reload, "NOTIFY");
  const { address = "" } = form.draft;
  const service = settings.noticeService;
  return (
    <Panel title="Notices">
      <p>
        Vedette can tell the club's channel when orders are wanted or a battle is waiting. Paste the
        address of a Discord or Slack webhook, or of an ntfy topic. Whoever has that address can
        post, so it is never shown again.
      </p>
      {service && !form.task.isBusy && <TestPost service={service} />}
      <UnlessOverridden settings={settings} flag="NOTIFY">
        <Form task={form.task} onSubmit={() => form.save({ notify: address })}>
          <InputField
            label={service ? "Another address for notices" : "Address for notices"}
            placeholder="https://discord.com/api/webhooks/…"
            value={address}
            onChange={(address) => form.edit({ address })}
            problems={form.task.problemsAt("NOTIFY")}
          />
          <SaveRow form={form}>
            <SubmitButton isDisabled={!address.trim()}>Save</SubmitButton>
            {service && (
              <Button onClick={() => form.task.run(() => form.save({ notify: "" }))}>
                Turn notices off
              </Button>
            )}
          </SaveRow>
        </Form>
      </UnlessOverridden>
    </Panel>
  );
}
