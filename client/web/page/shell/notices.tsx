// Tells of what has gone wrong, and of an order that is slow to go.

import { useRemembered } from "../storage/memory";
import { AddressAdvice } from "./address_advice";
import { IconButton } from "./icons";
import { useSeat } from "./seat_context";
import { PlainWarning } from "./sign_in";

/** Bad news stays on the screen until the player dismisses it. */
function Setbacks(): JSX.Element | null {
  const { connection, parts } = useSeat();
  const [seen, setSeen] = useRemembered(`${connection.code} setback`, 0);
  const unseen = parts.situation.setbacks.filter(({ report }) => report > seen);
  if (unseen.length === 0) return null;
  return (
    <div className="setbacks" role="alert">
      <p>{unseen.map(({ text }) => text).join(" ")}</p>
      <button
        type="button"
        onClick={() => setSeen(Math.max(...unseen.map(({ report }) => report)))}
      >
        Seen
      </button>
    </div>
  );
}

export function Alerts({
  outage,
  failure,
}: {
  outage: string | undefined;
  failure: string | undefined;
}): JSX.Element {
  const { orders } = useSeat();
  return (
    <>
      <PlainWarning />
      {outage && (
        <p role="alert" className="outage">
          {outage} Reconnecting…
        </p>
      )}
      <AddressAdvice outage={outage} />
      {failure && (
        <p role="alert" className="outage">
          {failure}
        </p>
      )}
      <Setbacks />
      {orders.refusal && (
        <div className="refusal" role="alert">
          <p>{orders.refusal}</p>
          <IconButton name="close" label="Dismiss" press={orders.dismiss} />
        </div>
      )}
    </>
  );
}

export function Sending(): JSX.Element | null {
  const { orders } = useSeat();
  // The tray tells of a held step.
  if (!orders.isBusy || orders.held) return null;
  return (
    <p className="sending">
      Sending…{" "}
      {orders.canCancel && (
        <button type="button" onClick={orders.cancel}>
          Stop sending
        </button>
      )}
    </p>
  );
}
