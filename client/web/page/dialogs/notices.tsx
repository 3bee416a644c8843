// Shows where the seat's own notices go, and changes that.
import { ActionList } from "../shell/buttons";
import { useSeat } from "../shell/seat_context";
import { type CloseDialog, Dialog } from "./dialog";

export function NoticesDialog({ close }: { close: CloseDialog }): JSX.Element {
  const { parts, orders } = useSeat();
  const { state, topic, actions } = parts.personal.notices;
  return (
    <Dialog title="Notices" close={close}>
      <p role="status">{state}</p>
      {topic && (
        <p>
          <a href={topic} target="_blank" rel="noreferrer">
            Open your topic
          </a>
        </p>
      )}
      {orders.refusal && <p className="problem">{orders.refusal}</p>}
      <ActionList actions={actions} />
    </Dialog>
  );
}
