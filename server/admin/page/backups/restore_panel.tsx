// Lists the backups that can be restored, and takes one from a file.
import type { Received } from "common/http/messages";
import type { BackupContents, BackupFile_Place } from "proto/admin/backups";
import { useState } from "react";
import { request, uploadBackup } from "../api";
import { Button, FileButton, Problems, SelectField } from "../controls";
import { checkFileSize } from "../files";
import { Panel } from "../layout";
import { usePolled } from "../polling";
import { useTask } from "../task";
import { timeText } from "../wording";
import { RestoreDialog } from "./restore_dialog";

const MAX_BACKUP_MIB = 256;
const ROWS_AT_FIRST = 8;
/** Listing the backups opens a file for each campaign, so it is done less often. */
const LIST_INTERVAL_MS = 6000;

const PLACES: Record<BackupFile_Place, string> = {
  AUTOMATIC: "On this machine",
  SECOND_PLACE: "In the second place",
  REPLACED: "From before a restore",
};

export function RestorePanel(): JSX.Element {
  const list = usePolled("listBackups", LIST_INTERVAL_MS);
  const task = useTask();
  const [contents, setContents] = useState<Received<BackupContents>>();
  const [campaign, setCampaign] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const all = list.value?.files ?? [];
  const names = [...new Set(all.map((file) => file.campaign))].filter(Boolean);
  const files = all.filter(
    (file) => !names.includes(campaign) || [campaign, ""].includes(file.campaign),
  );
  const inspect = (read: () => Promise<Received<BackupContents>>): unknown =>
    task.isBusy ||
    task.run(async () => {
      const found = await read();
      if (found.campaigns.length === 0) throw new Error("That backup holds no campaign.");
      setContents(found);
    });
  const upload = (file: File): Promise<Received<BackupContents>> => {
    checkFileSize(file, MAX_BACKUP_MIB, "Export its campaigns one at a time instead.");
    return uploadBackup(file);
  };
  const close = (): void => {
    setContents(undefined);
    void list.refresh();
  };
  return (
    <Panel title="Restore or import">
      <p>
        Take a campaign back to a backup, or bring one in that was exported on another machine. You
        see what the backup holds before anything changes.
      </p>
      <div className="buttons save-row">
        <FileButton
          label="Open a backup file…"
          isSingle
          onChoose={([file]) => file && inspect(() => upload(file))}
        />
        <span role="status">{task.isBusy && "Reading the backup…"}</span>
      </div>
      <Problems messages={task.otherProblems} />
      {!list.value && list.error && <Problems messages={[list.error.message]} />}
      {names.length > 1 && (
        <SelectField
          label="List the backups of"
          value={campaign}
          options={[["", "Every campaign"], ...names.map((name): [string, string] => [name, name])]}
          onChange={setCampaign}
        />
      )}
      <table className="listing" aria-label="Backups, newest first">
        <tbody>
          {files.slice(0, showsAll ? undefined : ROWS_AT_FIRST).map(({ path, ...file }) => (
            <tr key={path}>
              <th scope="row">
                {file.campaign || "Every campaign"}{" "}
                {file.card > 0 && <small>card {file.card}</small>}
              </th>
              <td>
                {timeText(file.time)} <small className="second-line">{PLACES[file.place]}</small>
              </td>
              <td className="row-buttons">
                <Button onClick={() => inspect(() => request("inspectBackup", { path }))}>
                  Restore…
                </Button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!showsAll && files.length > ROWS_AT_FIRST && (
        <Button onClick={() => setShowsAll(true)}>Show all {files.length}</Button>
      )}
      {contents && <RestoreDialog contents={contents} onClose={close} />}
    </Panel>
  );
}
