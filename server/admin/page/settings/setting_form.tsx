// What the forms that change a setting have in common.
import type { Received, Sent } from "common/http/messages";
import type { RequestRefusal_Field } from "proto/admin/refusal";
import type { ChangeSettings, SettingsView, SettingsView_Flag } from "proto/admin/settings";
import { type ReactNode, useState } from "react";
import { request } from "../api";
import { SubmitButton } from "../forms";
import { useHost } from "../host_context";
import { type Task, useTask } from "../task";

export interface SettingsProps {
  settings: Received<SettingsView>;
  reload: () => Promise<void>;
}

interface SettingForm<Draft, Field> {
  task: Task<Field>;
  /** The draft has only what the host has edited, so that the rest follows other tabs. */
  draft: Partial<Draft>;
  edit: (change: Partial<Draft>) => void;
  /** Sends the change, and clears the draft unless it is refused. */
  save: (change: Sent<ChangeSettings>) => Promise<void>;
  /** True from a save until the next edit. */
  isSaved: boolean;
}

export function useSettingForm<Draft, Field extends RequestRefusal_Field = never>(
  reload: SettingsProps["reload"],
  ...fields: Field[]
): SettingForm<Draft, Field> {
  const { refresh } = useHost();
  const task = useTask(...fields);
  const [draft, setDraft] = useState<Partial<Draft>>({});
  const [isSaved, setSaved] = useState(false);
  const edit = (change: Partial<Draft>): void => {
    setSaved(false);
    setDraft({ ...draft, ...change });
  };
  const save = async (change: Sent<ChangeSettings>): Promise<void> => {
    setSaved(false);
    await request("changeSettings", change);
    await Promise.all([reload(), refresh()]);
    // Whatever has been typed meanwhile is kept.
    setDraft((latest) => (latest === draft ? {} : latest));
    setSaved(true);
  };
  return { task, draft, edit, save, isSaved };
}

/** Holds a form's buttons, and says when it is being saved and when it has been. */
export function SaveRow({
  form,
  children = <SubmitButton>Save</SubmitButton>,
}: {
  form: { task: Pick<Task, "isBusy">; isSaved: boolean };
  children?: ReactNode;
}): JSX.Element {
  return (
    <div className="buttons save-row">
      {children}
      <span role="status">{form.task.isBusy ? "One moment…" : form.isSaved && "Saved."}</span>
    </div>
  );
}

const FLAG_NAMES: Record<SettingsView_Flag, string> = {
  WEB: "--web",
  ENCRYPTION: "--web-cert or --web-plain",
  BOARD: "--board",
  NOTIFY: "--notify or VEDETTE_NOTIFY",
};

/** Shows a form, or else says which flag overrides it. */
export function UnlessOverridden({
  settings,
  flag,
  children,
}: Pick<SettingsProps, "settings"> & {
  flag: SettingsView_Flag;
  children: JSX.Element;
}): JSX.Element {
  return settings.flags.includes(flag) ? (
    <p className="warning">
      Vedette was started with {FLAG_NAMES[flag]}, which overrides this setting. Start it without
      that to change it here.
    </p>
  ) : (
    children
  );
}

/** Text that is no port becomes one that the server refuses beside its field. */
export function portIn(typed: string): number {
  return /^[1-9]\d{0,4}$/.test(typed.trim()) ? Number(typed) : -1;
}
