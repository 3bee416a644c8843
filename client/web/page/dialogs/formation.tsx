// Lists what can be done with a formation besides moving it.

import { unlessRefused, useAnswer } from "../gateway/answers";
import type { Formation } from "../gateway/messages";
import { ActionList } from "../shell/buttons";
import { useSeat } from "../shell/seat_context";
import { type CloseDialog, Dialog } from "./dialog";

export function FormationMenu({
  formation,
  close,
}: {
  formation: Formation;
  close: CloseDialog;
}): JSX.Element {
  const { connection, etags, orders } = useSeat();
  const answer = useAnswer(
    connection,
    "formation",
    { side: formation.side, name: formation.name },
    etags,
  );
  const actions = unlessRefused(answer)?.actions ?? [];
  return (
    <Dialog title={formation.name} close={close}>
      <ActionList
        actions={actions}
        run={(action) => {
          close();
          void orders.run({ action });
        }}
      />
      {answer && actions.length === 0 && <p>There is nothing more that it can do now.</p>}
    </Dialog>
  );
}
