// The settings that say what is served, and at which address.
import { Checkbox } from "../controls";
import { Form, InputField } from "../forms";
import { useHost } from "../host_context";
import { NewTabLink, Panel } from "../layout";
import {
  portIn,
  SaveRow,
  type SettingsProps,
  UnlessOverridden,
  useSettingForm,
} from "./setting_form";

const DEFAULT_BOARD_PORT = 8080;

interface PortDraft {
  isOn: boolean;
  port: string;
}

export function PhonesPanel({ settings, reload }: SettingsProps): JSX.Element {
  const form = useSettingForm<PortDraft, "PORT">(reload, "PORT");
  const { isOn = settings.servesBrowsers, port = String(settings.webPort) } = form.draft;
  return (
    <Panel title="Phones">
      <p>Players open a page on this port. Change it only if another program needs it.</p>
      <UnlessOverridden settings={settings} flag="WEB">
        <Form
          task={form.task}
          onSubmit={() => form.save({ servesBrowsers: isOn, webPort: portIn(port) })}
        >
          <div className="fields">
            <Checkbox
              label="Serve phones"
              isChecked={isOn}
              onChange={(isOn) => form.edit({ isOn })}
            />
            <InputField
              label="Port for phones"
              value={port}
              onChange={(port) => form.edit({ port })}
              problems={form.task.problemsAt("PORT")}
            />
          </div>
          <SaveRow form={form} />
        </Form>
      </UnlessOverridden>
    </Panel>
  );
}

export function BoardPanel({ settings, reload }: SettingsProps): JSX.Element {
  const { boardLink } = useHost().overview;
  const form = useSettingForm<PortDraft, "PORT">(reload, "PORT");
  const {
    isOn = settings.boardPort !== 0,
    port = String(settings.boardPort || DEFAULT_BOARD_PORT),
  } = form.draft;
  return (
    <Panel title="The board">
      <p>
        The board is a page for a projector or a television. It shows only what everyone may know.
      </p>
      {boardLink && (
        <p>
          It is at <NewTabLink href={boardLink} />
        </p>
      )}
      <UnlessOverridden settings={settings} flag="BOARD">
        <Form task={form.task} onSubmit={() => form.save({ boardPort: isOn ? portIn(port) : 0 })}>
          <div className="fields">
            <Checkbox
              label="Show the board"
              isChecked={isOn}
              onChange={(isOn) => form.edit({ isOn })}
            />
            <InputField
              label="Port for the board"
              value={port}
              onChange={(port) => form.edit({ port })}
              problems={form.task.problemsAt("PORT")}
            />
          </div>
          <SaveRow form={form} />
        </Form>
      </UnlessOverridden>
    </Panel>
  );
}

export function PublicLinkPanel({ settings, reload }: SettingsProps): JSX.Element {
  const form = useSettingForm<{ link: string }, "LINK">(reload, "LINK");
  const { link = settings.link } = form.draft;
  return (
    <Panel title="Playing from home">
      <p>
        If your router or a proxy leads to this machine from the internet, give that address. Slips
        and notices then carry it. Leave it empty if everyone plays on the club's Wi-Fi.
      </p>
      <Form task={form.task} onSubmit={() => form.save({ link })}>
        <InputField
          label="Public link"
          placeholder="https://club.example.org:7816/"
          value={link}
          onChange={(link) => form.edit({ link })}
          problems={form.task.problemsAt("LINK")}
        />
        <SaveRow form={form} />
      </Form>
    </Panel>
  );
}
