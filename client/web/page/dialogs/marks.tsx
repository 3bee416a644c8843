// Lists the marks on an area, and makes a pin or starts an arrow there.
import { useState } from "react";
import type { Mark } from "../gateway/messages";
import { ActionButtons } from "../shell/buttons";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { useRemembered } from "../storage/memory";
import { type CloseDialog, Dialog } from "./dialog";

const MAX_NOTE = 80;

export function marksAt(marks: Mark[], area: string): Mark[] {
  return marks.filter((mark) => mark.area === area || mark.to === area);
}

export function MarksDialog({
  area,
  place,
  close,
}: {
  area: string;
  place: string;
  close: CloseDialog;
}): JSX.Element {
  const { parts, orders, setPick, storageKey } = useSeat();
  const { marks, pens } = parts.personal;
  const [penIndex, setPenIndex] = useRemembered(storageKey("pen"), 0, "sessionStorage");
  const [note, setNote] = useState("");
  const pen = pens[penIndex] ?? pens[0];
  const pin = async (): Promise<void> => {
    if (pen && (await orders.give(withValues(pen.pin, area, note)))) close();
  };
  const startArrow = (): void => {
    if (pen) setPick({ area, arrow: withValues(pen.arrow, area, "", note).action });
    close();
  };
  const footer = pen && (
    <>
      <button type="button" onClick={startArrow}>
        Draw an arrow from here
      </button>
      <button type="button" className="main" disabled={orders.isBusy} onClick={pin}>
        Pin it
      </button>
    </>
  );
  return (
    <Dialog title={`Marks at ${place}`} className="marks" close={close} footer={footer}>
      <ul className="rows">
        {marksAt(marks, area).map(({ description, remove }, index) => (
          <li key={remove?.line ?? index}>
            <span className="row-text">{description}</span>
            {remove && <ActionButtons actions={[remove]} />}
          </li>
        ))}
      </ul>
      {pens.length > 1 && (
        <div className="views">
          {pens.map((one, index) => (
            <button
              key={one.label}
              type="button"
              aria-pressed={one === pen}
              onClick={() => setPenIndex(index)}
            >
              {one.label}
            </button>
          ))}
        </div>
      )}
      {pen && (
        <label>
          A note, if you want one
          <input
            value={note}
            maxLength={MAX_NOTE}
            autoComplete="off"
            onChange={(event) => setNote(event.target.value)}
          />
        </label>
      )}
      {orders.refusal && <p className="problem">{orders.refusal}</p>}
    </Dialog>
  );
}
