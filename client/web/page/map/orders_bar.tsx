// A bar over the foot of the map offers the picked formation's standing orders, or the dispatch.

import { DispatchButton } from "../dialogs/dispatch";
import type { Battlefield, Formation, MapOrders } from "../gateway/messages";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { formationOf, pickOf, takesOrders } from "./picking";

function StandingOrderButtons({
  formation,
  mapOrders,
}: {
  formation: Formation;
  mapOrders: MapOrders;
}): JSX.Element {
  const { orders, pick, setPick } = useSeat();
  return (
    <>
      <fieldset className="stances" aria-label="Stance">
        {mapOrders.stances.map(({ value, label, meaning }) => (
          <button
            key={value}
            type="button"
            title={meaning}
            aria-pressed={value === formation.stance}
            onClick={() => orders.give(withValues(mapOrders.stance, formation.fieldValue, value))}
          >
            {label}
          </button>
        ))}
      </fieldset>
      {formation.stops.length > 0 && (
        <button
          type="button"
          aria-pressed={Boolean(pick.isExtending)}
          onClick={() => setPick({ ...pickOf(formation), isExtending: !pick.isExtending })}
        >
          Then…
        </button>
      )}
    </>
  );
}

export function OrdersBar({ battlefield }: { battlefield: Battlefield }): JSX.Element | null {
  const { pick, displayed } = useSeat();
  const picked = formationOf(battlefield, pick.formation);
  if (picked && battlefield.orders && takesOrders(battlefield, picked))
    return (
      <div className="orders-bar">
        <StandingOrderButtons formation={picked} mapOrders={battlefield.orders} />
      </div>
    );
  if (!displayed.situation.dispatch) return null;
  return (
    <div className="orders-bar">
      <DispatchButton />
    </div>
  );
}
