// The tray lies under the map. It lists the formations, and describes whatever is picked.

import { useEffect, useRef } from "react";
import { FormationMenu } from "../dialogs/formation";
import type { Battlefield, Ground } from "../gateway/messages";
import { Buttons } from "../shell/buttons";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import { areasOf } from "./areas";
import { CounterTag, moversFirst, stateOf, titleOf, unitsOf } from "./formation_labels";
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
} from "./picking";

/** A row with a button for each formation, which picks it. */
export function FormationChips({ battlefield }: { battlefield: Battlefield }): JSX.Element {
  const { pick, setPick } = useSeat();
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (pick.formation)
      row.current
        ?.querySelector("[aria-pressed=true]")
        ?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [pick.formation]);
  return (
    <div className="chips" ref={row}>
      {moversFirst(battlefield.formations).map((formation) => {
        const isPicked = idOf(formation) === pick.formation;
        return (
          <button
            key={idOf(formation)}
            type="button"
            className={
              canStep(formation) || (takesOrders(battlefield, formation) && !formation.orders)
                ? "lit"
                : ""
            }
            aria-pressed={isPicked}
            onClick={() => setPick(isPicked ? {} : pickOf(formation))}
          >
            <CounterTag formation={formation} /> {formation.name}
          </button>
        );
      })}
    </div>
  );
}

/** Offers what the seat can order at the area, beyond the steps that are highlighted. */
function AreaActions({
  battlefield,
  area,
}: {
  battlefield: Battlefield;
  area: string;
}): JSX.Element {
  const context = useSeat();
  const { pick, orders, parts, displayed } = context;
  const [picked, previous] = [
    formationOf(battlefield, pick.formation),
    formationOf(battlefield, pick.previous),
  ];
  const stacking = targetsOf(battlefield, previous).find((target) => target.area === area);
  const own =
    picked?.isOwn && picked.side === battlefield.orders?.side && !stacking ? picked : undefined;
  const standing =
    own?.takesOrders && battlefield.orders?.deploymentZone.length === 0
      ? battlefield.orders
      : undefined;
  const battles = displayed.replay
    ? []
    : parts.battles.open.filter((battle) => battle.area === area);
  const offer = (label: string, press: () => unknown): JSX.Element => (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
  // A tap on a friend's area picks the friend, so the march there is offered.
  const joining =
    previous && takesOrders(battlefield, previous) && canMarchTo(context, previous, area)
      ? previous
      : undefined;
  return (
    <div className="offers">
      <Buttons
        buttons={battles.map(({ number }) => ({ label: `Battle ${number}`, battle: number }))}
      />
      {previous &&
        stacking &&
        offer(`Bring ${previous.name} here`, () => goTo(context, previous, stacking))}
      {picked &&
        standing &&
        pick.area &&
        canMarchTo(context, picked, area) &&
        offer(`March ${picked.name} here${hasOrders(picked) ? " instead" : ""}`, () =>
          marchTo(context, picked, area),
        )}
      {joining && offer(`March ${joining.tag} here`, () => marchTo(context, joining, area))}
      {picked &&
        standing &&
        !pick.area &&
        picked.canMarch &&
        picked.stops.length === 0 &&
        !standing.isWriting &&
        battles.length === 0 &&
        offer("March…", () => orders.run(withValues(standing.march, picked.fieldValue)))}
      {picked &&
        picked.stops.length > 0 &&
        standing &&
        !pick.area &&
        !joining &&
        offer("Halt", () => orders.give(withValues(standing.halt, picked.fieldValue)))}
      {own &&
        !pick.area &&
        offer("More…", () =>
          context.dialogs.show((close) => <FormationMenu formation={own} close={close} />),
        )}
    </div>
  );
}

/** Returns the notes on the area, or else its terrain, and then any sightings there. */
function factsAbout(area: string, ground: Ground, { notes, sightings }: Battlefield): string[] {
  const textsOf = (all: Battlefield["notes"]): string[] =>
    all.filter((note) => note.area === area).map(({ text }) => text);
  const terrain = areasOf(ground).get(area)?.terrain;
  const facts = textsOf(notes);
  if (facts.length === 0 && terrain)
    facts.push(terrain.isPassable ? terrain.name : `${terrain.name}, impassable`);
  return [...facts, ...textsOf(sightings)];
}

/** Describes the picked formation or area, or says what to tap if nothing is picked. */
export function Inspector({
  ground,
  battlefield,
}: {
  ground: Ground;
  battlefield: Battlefield;
}): JSX.Element {
  const { pick, displayed } = useSeat();
  const picked = pick.area ? undefined : formationOf(battlefield, pick.formation);
  const area = pick.area ?? picked?.area;
  if (!area) {
    const isDeploying = Boolean(battlefield.orders?.deploymentZone.length);
    const stepping =
      isDeploying || battlefield.formations.some(canStep)
        ? "Tap a lit formation to see where it can go."
        : undefined;
    const hint = battlefield.orders?.isWriting
      ? "Tap a formation, and then where it should go."
      : stepping;
    const lastEvent = displayed.log.entries.find(({ tone }) => tone !== "TALK");
    return (
      <div className="inspector">
        <p>{hint ?? lastEvent?.text}</p>
      </div>
    );
  }
  const known = factsAbout(area, ground, battlefield).join(". ");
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
        {picked && <span className="faint">{unitsOf(picked)}.</span>}
      </p>
      <AreaActions battlefield={battlefield} area={area} />
    </div>
  );
}
