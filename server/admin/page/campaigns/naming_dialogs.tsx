// The dialogs that ask for a campaign's name.
import { useState } from "react";
import { request } from "../api";
import { FormDialog } from "../dialog";
import { InputField } from "../forms";
import { useHost } from "../host_context";
import { useTask } from "../task";
import type { CampaignDialogProps } from "./types";

export function RenameDialog({ campaign, onClose }: CampaignDialogProps): JSX.Element {
  const { refresh } = useHost();
  const task = useTask("NAME");
  const [name, setName] = useState(campaign.name);
  const rename = async (): Promise<void> => {
    if (name.trim() === campaign.name) return;
    await request("renameCampaign", { campaign: campaign.name, name });
    await refresh();
  };
  return (
    <FormDialog
      title={`Rename ${campaign.name}`}
      action="Rename it"
      task={task}
      onSubmit={rename}
      onClose={onClose}
    >
      <InputField
        label="Its new name"
        value={name}
        onChange={setName}
        problems={task.problemsAt("NAME")}
      />
      <p>The players' slips go on working.</p>
    </FormDialog>
  );
}

export function NextSeasonDialog({ campaign, onClose }: CampaignDialogProps): JSX.Element {
  const { showSlips } = useHost();
  const task = useTask("NAME");
  const [name, setName] = useState("");
  const start = async (): Promise<void> =>
    showSlips(await request("continueCampaign", { campaign: campaign.name, name }));
  return (
    <FormDialog
      title={`The next season of ${campaign.name}`}
      action="Start the season"
      task={task}
      onSubmit={start}
      onClose={onClose}
    >
      <p>This starts a new ladder, with these platoons as they stand and an empty table.</p>
      <InputField
        label="Its name, or leave it to be numbered"
        value={name}
        onChange={setName}
        problems={task.problemsAt("NAME")}
      />
    </FormDialog>
  );
}
