// Lists the formations under the map, with a button that picks each.

import { useEffect, useRef } from "react";
import { DispatchButton } from "../dialogs/dispatch";
import type { Battlefield } from "../gateway/messages";
import { IconButton } from "../shell/icons";
import { useSeat } from "../shell/seat_context";
import { CounterTag, moversFirst } from "./formation_labels";
import { canStep, idOf, pickOf, takesOrders } from "./picking";

export function FormationRow({ battlefield }: { battlefield: Battlefield }): JSX.Element {
  const { parts, displayed, pick, setPick, isSupplyShown, setSupplyShown } = useSeat();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (pick.formation)
      row.current
        ?.querySelector("[aria-pressed=true]")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [pick.formation]);
  // A garrison is part of its town, and is picked there.
  const formations = moversFirst(battlefield.formations, parts).filter(
    ({ isGarrison }) => !isGarrison,
  );
  return (
    <div className="formation-row">
      {displayed.situation.dispatch && <DispatchButton />}
      {/* biome-ignore lint/a11y/useSemanticElements: a fieldset cannot scroll in Safari 15. */}
      <div className="chips" ref={row} role="group" aria-label="Formations">
        {formations.map((formation) => {
          const isPicked = idOf(formation) === pick.formation;
          const wantsOrders = takesOrders(battlefield, formation) && !formation.orders;
          return (
            <button
              key={idOf(formation)}
              type="button"
              className={canStep(formation) || wantsOrders ? "lit" : ""}
              aria-pressed={isPicked}
              onClick={() => setPick(isPicked ? {} : pickOf(formation))}
            >
              <span aria-hidden="true">
                <CounterTag formation={formation} />
              </span>
              {formation.name}
            </button>
          );
        })}
      </div>
      {battlefield.supplyMarkup && (
        <IconButton
          name="supply"
          label="Show supply"
          isPressed={isSupplyShown}
          press={() => setSupplyShown(!isSupplyShown)}
        />
      )}
    </div>
  );
}
