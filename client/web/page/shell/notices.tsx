// Floats a notice over the page: a refusal, or that an order is slow to go.

import { IconButton } from "./icons";
import { useSeat } from "./seat_context";

export function Notices(): JSX.Element {
  const { orders } = useSeat();
  return (
    <>
      {orders.refusal && (
        <div className="refusal problem" role="alert">
          <p>{orders.refusal}</p>
          <IconButton name="close" label="Dismiss" press={orders.dismiss} />
        </div>
      )}
      {orders.isBusy && (
        <p className="sending">
          Sending…{" "}
          {orders.canCancel && (
            <button type="button" onClick={orders.cancel}>
              Stop sending
            </button>
          )}
        </p>
      )}
    </>
  );
}
