// Under the map: the formations to pick from, and what is known of whatever is picked.

import { useEffect, useRef } from "react";
import { FormationMenu } from "../dialogs/formation";
import type { Battlefield, Formation, Ground } from "../parts";
import { Buttons } from "../shell/buttons";
import { useDesk } from "../shell/desk";
import { filled } from "../shell/orders";
import {
  canMarchTo,
  canStep,
  formationOf,
  goTo,
  hasOrders,
  idOf,
  marchTo,
  pickOf,
  takesOrders,
  targetsOf,
  terrainOf,
} from "./picking";

export function Tag({ formation }: { formation: Formation }): JSX.Element {
  return (
    <span className={`counter-tag ${formation.colour}`}>
      <span>{formation.tag}</span>
    </span>
  );
}

export function titleOf({ name, command }: Formation): string {
  return command ? `${name} (${command})` : name;
}

export function stateOf({ status, orders, isSupplied }: Formation): string {
  return [status, orders, !isSupplied && "out of supply"].filter(Boolean).join(", ");
}

/** The seat's own, then its allies', and garrisons last. */
export function moversFirst(formations: Formation[]): Formation[] {
  const rank = ({ isOwn, isGarrison }: Formation): number => (isGarrison ? 2 : Number(!isOwn));
  return [...formations].sort((one, other) => rank(one) - rank(other));
}

export function Chips({ field }: { field: Battlefield }): JSX.Element {
  const { pick, setPick } = useDesk();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (pick.formation)
      row.current
        ?.querySelector("[aria-pressed=true]")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [pick.formation]);
  return (
    <div className="chips" ref={row}>
      {moversFirst(field.formations).map((formation) => {
        const isPicked = idOf(formation) === pick.formation;
        return (
          <button
            key={idOf(formation)}
            type="button"
            className={
              canStep(formation) || (takesOrders(field, formation) && !formation.orders)
                ? "lit"
                : ""
            }
            aria-pressed={isPicked}
            onClick={() => setPick(isPicked ? {} : pickOf(formation))}
          >
            <Tag formation={formation} /> {formation.name}
          </button>
        );
      })}
    </div>
  );
}

/** What the seat can order, beyond the steps that are lit. */
function Offers({ field, area }: { field: Battlefield; area: string }): JSX.Element {
  const desk = useDesk();
  const { pick, orders, parts, sight } = desk;
  const [picked, former] = [formationOf(field, pick.formation), formationOf(field, pick.former)];
  const stacking = targetsOf(field, former).find((target) => target.area === area);
  const own = picked?.isOwn && picked.side === field.orders?.side && !stacking ? picked : undefined;
  const standing = own?.takesOrders && field.orders?.zone.length === 0 ? field.orders : undefined;
  const battles = sight.replay ? [] : parts.battles.open.filter((battle) => battle.area === area);
  const offer = (label: string, press: () => unknown): JSX.Element => (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
  // A tap on a friend's area picks the friend, so the march there is offered.
  const joining =
    former && takesOrders(field, former) && canMarchTo(desk, former, area) ? former : undefined;
  return (
    <div className="offers">
      <Buttons
        buttons={battles.map(({ number }) => ({ label: `Battle ${number}`, battle: number }))}
      />
      {former && stacking && offer(`Bring ${former.name} here`, () => goTo(desk, former, stacking))}
      {picked &&
        standing &&
        pick.area &&
        canMarchTo(desk, picked, area) &&
        offer(`March ${picked.name} here${hasOrders(picked) ? " instead" : ""}`, () =>
          marchTo(desk, picked, area),
        )}
      {joining && offer(`March ${joining.tag} here`, () => marchTo(desk, joining, area))}
      {picked &&
        standing &&
        !pick.area &&
        picked.canMarch &&
        picked.stops.length === 0 &&
        !standing.isWriting &&
        battles.length === 0 &&
        offer("March…", () => orders.run(filled(standing.march, picked.typed)))}
      {picked &&
        picked.stops.length > 0 &&
        standing &&
        !pick.area &&
        !joining &&
        offer("Halt", () => orders.give(filled(standing.halt, picked.typed)))}
      {own &&
        !pick.area &&
        offer("More…", () =>
          desk.dialogs.show((close) => <FormationMenu formation={own} close={close} />),
        )}
    </div>
  );
}

export function Inspector({ ground, field }: { ground: Ground; field: Battlefield }): JSX.Element {
  const { pick, sight } = useDesk();
  const picked = pick.area ? undefined : formationOf(field, pick.formation);
  const area = pick.area ?? picked?.area;
  if (!area) {
    const isDeploying = Boolean(field.orders?.zone.length);
    const stepping =
      isDeploying || field.formations.some(canStep)
        ? "Tap a lit formation to see where it can go."
        : undefined;
    const hint = field.orders?.isWriting
      ? "Tap a formation, and then where it should go."
      : stepping;
    const lastEvent = sight.log.entries.find(({ tone }) => tone !== "talk");
    return (
      <div className="inspector">
        <p>{hint ?? lastEvent?.text}</p>
      </div>
    );
  }
  const terrain = terrainOf(ground, area);
  const sightings = field.sightings
    .filter((sighting) => sighting.area === area)
    .map(({ text }) => text);
  const notes = Object.entries(field.notes).find(([name]) => name === area)?.[1];
  const known = [...(notes ?? [terrain]), ...sightings].join(". ");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div className="inspector" tabIndex={0}>
      <p aria-live="polite">
        {picked && (
          <b>
            {[
              picked.commander ? `${titleOf(picked)} under ${picked.commander}` : titleOf(picked),
              `${picked.sp} SP`,
              stateOf(picked),
            ]
              .filter(Boolean)
              .join(", ")}
            .{" "}
          </b>
        )}
        {picked && pick.isExtending && <em>Tap its next stop. </em>}
        {picked?.hindrance && <em>{picked.hindrance} </em>}
        {picked ? area : <b>{area}</b>} · {known}.{" "}
        {picked && <span className="faint">{picked.units.join(", ")}.</span>}
      </p>
      <Offers field={field} area={area} />
    </div>
  );
}
