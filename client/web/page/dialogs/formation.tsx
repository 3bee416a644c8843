// What can be done with a formation besides moving it.

import { isRefused, useAnswer } from "../link/answers";
import type { Formation } from "../parts";
import { ActionList } from "../shell/buttons";
import { useDesk } from "../shell/desk";
import { type Close, Dialog } from "./dialog";

export function FormationMenu({
  formation,
  close,
}: {
  formation: Formation;
  close: Close;
}): JSX.Element {
  const { connection, marks, orders } = useDesk();
  const answer = useAnswer(
    connection,
    "formation",
    { side: formation.side, name: formation.name },
    marks,
  );
  const actions = answer && !isRefused(answer) ? answer.actions : [];
  return (
    <Dialog title={formation.name} close={close}>
      <ActionList
        actions={actions}
        run={(action) => {
          close();
          void orders.run(action);
        }}
      />
      {answer && actions.length === 0 && <p>There is nothing more that it can do now.</p>}
    </Dialog>
  );
}
