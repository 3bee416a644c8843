// Over the foot of the map: what the picked formation can be told, or else the way to the dispatch.

import { DispatchButton } from "../dialogs/dispatch";
import type { Battlefield, Formation, MapOrders } from "../parts";
import { useDesk } from "../shell/desk";
import { filled } from "../shell/orders";
import { formationOf, pickOf, takesOrders } from "./picking";

function Instructions({
  formation,
  given,
}: {
  formation: Formation;
  given: MapOrders;
}): JSX.Element {
  const { orders, pick, setPick } = useDesk();
  return (
    <>
      <fieldset className="stances" aria-label="Stance">
        {given.stances.map(({ value, label, meaning }) => (
          <button
            key={value}
            type="button"
            title={meaning}
            aria-pressed={value === formation.stance}
            onClick={() => orders.give(filled(given.stance, formation.typed, value))}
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

export function WritingBar({ field }: { field: Battlefield }): JSX.Element | null {
  const { pick, sight } = useDesk();
  const picked = formationOf(field, pick.formation);
  if (picked && field.orders && takesOrders(field, picked))
    return (
      <div className="writing">
        <Instructions formation={picked} given={field.orders} />
      </div>
    );
  return (
    sight.scene.dispatch && (
      <div className="writing">
        <DispatchButton />
      </div>
    )
  );
}
