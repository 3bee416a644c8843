import type { RestoreOutcome } from "proto/admin/backups";
import { Button, Problems } from "../controls";
import { Dialog } from "../dialog";

/** Says what a restore, an import or a recovery has done. */
export function OutcomeDialog({
  outcome: { done, failures },
  onClose,
}: {
  outcome: RestoreOutcome;
  onClose: () => void;
}): JSX.Element {
  return (
    <Dialog
      title={failures.length > 0 ? "Not everything could be done" : "That is done"}
      onClose={onClose}
    >
      <Problems messages={failures} />
      {done.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      <div className="buttons dialog-buttons">
        <Button className="main" onClick={onClose}>
          Close
        </Button>
      </div>
    </Dialog>
  );
}
