// Lists what can be done with a formation besides moving it, or the rulings on whatever was tapped.
import { useEffect, useState } from "react";
import { unlessRefused, useAnswer } from "../gateway/answers";
import type { Formation } from "../gateway/messages";
import { UnitTable } from "../map/formation_labels";
import { ActionList } from "../shell/buttons";
import { useSeat } from "../shell/seat_context";
import { type CloseDialog, Dialog } from "./dialog";

interface Props {
  formation: Formation | undefined;
  area: string;
  /** The name of the area, or of its town. */
  place: string;
  close: CloseDialog;
}

export function SubjectMenu({ formation, area, place, close }: Props): JSX.Element | null {
  const { connection, etags, orders, viewedSide } = useSeat();
  const query = { side: formation?.side, formation: formation?.name, area, viewedSide };
  const answer = useAnswer(connection, "subject", query, etags);
  const actions = unlessRefused(answer)?.actions ?? [];
  // The solo seat's view follows the side to move, which must not be shown the other's formation.
  const [openedFor] = useState(viewedSide);
  const isStale = viewedSide !== openedFor;
  useEffect(() => {
    if (isStale) close();
  }, [isStale, close]);
  if (isStale) return null;
  return (
    <Dialog
      title={
        formation ? `${formation.name}${formation.area === area ? "" : `, and ${place}`}` : place
      }
      close={close}
    >
      {formation && <UnitTable units={formation.units} />}
      <ActionList
        actions={actions}
        run={(action) => {
          close();
          void orders.run({ action });
        }}
      />
      {answer && actions.length === 0 && !formation && <p>There is nothing to rule on here.</p>}
    </Dialog>
  );
}
