import type { RestoreOutcome } from "proto/admin/backups";
import { useState } from "react";
import { request } from "../api";
import { FormDialog } from "../dialog";
import { useHost } from "../host_context";
import { useTask } from "../task";
import { OutcomeDialog } from "./outcome_dialog";

export function RecoverDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { refresh } = useHost();
  const task = useTask();
  const [outcome, setOutcome] = useState<RestoreOutcome>();
  const recover = async (): Promise<void> => {
    const result = await request("recoverFolder", {});
    await refresh();
    setOutcome(result);
  };
  return outcome ? (
    <OutcomeDialog outcome={outcome} onClose={onClose} />
  ) : (
    <FormDialog
      title="Recover the campaigns?"
      action="Recover them"
      task={task}
      onSubmit={recover}
      onClose={onClose}
      staysOpen
    >
      <p>
        Vedette checks every campaign. Any that is damaged or missing comes back from its newest
        automatic backup on this machine, and the others stay as they are. The present file is kept.
      </p>
    </FormDialog>
  );
}
