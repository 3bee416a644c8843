// Compares a backup with the present campaigns, and restores or imports the one that is chosen.
import type { Received } from "common/http/messages";
import type { BackedUpCampaign, BackupContents, RestoreOutcome } from "proto/admin/backups";
import { useState } from "react";
import { request } from "../api";
import { Problems, SelectField } from "../controls";
import { FormDialog } from "../dialog";
import { InputField } from "../forms";
import { useHost } from "../host_context";
import { useTask } from "../task";
import { capitalised } from "../wording";
import { OutcomeDialog } from "./outcome_dialog";

function Comparison({ campaigns }: { campaigns: Received<BackedUpCampaign>[] }): JSX.Element {
  return (
    <table className="listing">
      <thead>
        <tr>
          <th scope="col">Campaign</th>
          <th scope="col">Now</th>
          <th scope="col">In the backup</th>
        </tr>
      </thead>
      <tbody>
        {campaigns.map(({ name, status, nameHere = name, statusHere = "not here" }) => (
          <tr key={name}>
            <th scope="row">
              {name} {nameHere !== name && <small>now called {nameHere}</small>}
            </th>
            <td>{capitalised(statusHere)}</td>
            <td>{capitalised(status)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RestoreDialog({
  contents: { path, campaigns },
  onClose,
}: {
  contents: Received<BackupContents>;
  onClose: () => void;
}): JSX.Element {
  const { overview, refresh } = useHost();
  const task = useTask("NAME");
  const usable = campaigns.filter(({ isUsable }) => isUsable);
  // No name stands for every campaign in the file.
  const [campaign, setCampaign] = useState(usable[0]?.name ?? "");
  const [name, setName] = useState("");
  const [outcome, setOutcome] = useState<RestoreOutcome>();
  const chosen = campaigns.find((one) => one.name === campaign);
  // Importing needs a running server, and restoring does not.
  const isImport = chosen !== undefined && chosen.nameHere === undefined && !overview.problem;
  const bringIn = async (): Promise<void> => {
    const result = await (isImport
      ? request("importCampaign", { path, campaign, name })
      : request("restoreBackup", { path, campaign }));
    await refresh();
    setOutcome(result);
  };
  if (outcome) return <OutcomeDialog outcome={outcome} onClose={onClose} />;
  return (
    <FormDialog
      title={isImport ? "Import this campaign?" : "Go back to this backup?"}
      action={isImport ? "Import it" : "Restore it"}
      task={task}
      onSubmit={bringIn}
      onClose={onClose}
      staysOpen
    >
      <Comparison campaigns={campaigns} />
      {usable.length > 1 && (
        <SelectField
          label="Which campaign"
          value={campaign}
          options={[
            ...usable.map((one): [string, string] => [one.name, one.name]),
            ["", "All of them"],
          ]}
          onChange={setCampaign}
        />
      )}
      {isImport ? (
        <>
          <p>It is added to the campaigns here, and its players keep their codes.</p>
          <InputField
            label="Its name, if not the same"
            placeholder={campaign}
            value={name}
            onChange={setName}
            problems={task.problemsAt("NAME")}
          />
        </>
      ) : (
        <>
          <p className="warning">
            Whatever has been played since the backup is undone, and every player is told.
          </p>
          <p>What it replaces is kept in the list of backups, so you can change your mind.</p>
          <Problems messages={task.problemsAt("NAME")} />
        </>
      )}
    </FormDialog>
  );
}
