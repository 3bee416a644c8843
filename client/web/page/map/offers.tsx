// Offers what the seat can order for whatever is picked, beyond the steps that are lit.

import { MarksDialog, marksAt } from "../dialogs/marks";
import { SubjectMenu } from "../dialogs/subject_menu";
import type { Battlefield, Formation, MapOrders } from "../gateway/messages";
import { Buttons } from "../shell/buttons";
import { withValues } from "../shell/orders";
import { useSeat } from "../shell/seat_context";
import {
  canMarchTo,
  formationOf,
  goTo,
  hasOrders,
  marchTo,
  ordersFor,
  pickOf,
  takesOrders,
  targetsOf,
} from "./picking";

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

export function Offers({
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
  const mapOrders = ordersFor(battlefield, picked);
  const own = picked?.isOwn && mapOrders && !stacking ? picked : undefined;
  const standing =
    own?.takesOrders && mapOrders?.deploymentZone.length === 0 ? mapOrders : undefined;
  const battles = displayed.replay
    ? []
    : parts.battles.open.filter((battle) => battle.isKnown && battle.area === area);
  const offer = (label: string, press: () => unknown): JSX.Element => (
    <button type="button" onClick={press}>
      {label}
    </button>
  );
  // An umpire who picks a formation and then an area may mean to move the one to the other.
  const subject = pick.area && !parts.umpire ? undefined : picked;
  const town = battlefield.notes.find((note) => note.area === area)?.town;
  const showMenu = (): unknown =>
    context.dialogs.show((close) => (
      <SubjectMenu formation={subject} area={area} place={town ?? area} close={close} />
    ));
  const { pens, marks } = parts.personal;
  const hasMarks = !displayed.replay && pens.length + marksAt(marks, area).length > 0;
  const showMarks = (): unknown =>
    context.dialogs.show((close) => <MarksDialog area={area} place={town ?? area} close={close} />);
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
      {joining && offer(`March ${joining.name} here`, () => marchTo(context, joining, area))}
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
      {picked && mapOrders && takesOrders(battlefield, picked) && !pick.area && (
        <StandingOrderButtons formation={picked} mapOrders={mapOrders} />
      )}
      {subject && !parts.umpire && !displayed.replay && offer(own ? "More…" : "Units…", showMenu)}
      {parts.umpire &&
        !displayed.replay &&
        offer(parts.seat.playsAlone ? "More…" : "Rulings…", showMenu)}
      {hasMarks && offer("Mark…", showMarks)}
    </div>
  );
}
