// Works out what a tap on the map means, from the steps that the gateway has listed.
import type { Audience, Battlefield, Formation, MapOrders } from "../gateway/messages";
import { withValues } from "../shell/orders";
import type { MapPick, SeatContext } from "../shell/seat_context";
import { areasOf } from "./areas";

/** An area that the picked formation can be sent to with one tap. */
export interface Target {
  area: string;
  verb: "move" | "attack" | "deploy";
}

export function idOf({ side, name }: { side: Audience; name: string }): string {
  return `${side} ${name}`;
}

export function pickOf(formation: Formation): MapPick {
  return { formation: idOf(formation) };
}

export function formationOf(
  battlefield: Battlefield,
  id: string | undefined,
): Formation | undefined {
  return battlefield.formations.find((formation) => idOf(formation) === id);
}

export function canStep({ moves, attacks }: Formation): boolean {
  return moves.length + attacks.length > 0;
}

/** Returns nothing unless the seat can give orders to the formation's side. */
export function ordersFor(
  battlefield: Battlefield | undefined,
  formation: Formation | undefined,
): MapOrders | undefined {
  return battlefield?.orders.find(({ side }) => side === formation?.side);
}

export function targetsOf(battlefield: Battlefield, formation: Formation | undefined): Target[] {
  const orders = ordersFor(battlefield, formation);
  if (!formation || !orders) return [];
  const { moves, attacks, isOwn, isGarrison } = formation;
  return [
    ...(isOwn && !isGarrison ? orders.deploymentZone : [])
      .filter((area) => area !== formation.area)
      .map((area): Target => ({ area, verb: "deploy" })),
    ...moves
      .filter((area) => !attacks.includes(area))
      .map((area): Target => ({ area, verb: "move" })),
    ...attacks.map((area): Target => ({ area, verb: "attack" })),
  ];
}

/** Gives the order that takes the formation to the target. */
export async function goTo(
  context: SeatContext,
  formation: Formation,
  { area, verb }: Target,
): Promise<void> {
  const { battlefield, positionEtag } = context.displayed.situation;
  const orders = ordersFor(battlefield, formation);
  if (!orders) return;
  const canScout = verb === "attack" && formation.moves.includes(area);
  const alternative = canScout
    ? {
        ...withValues(orders.move, formation.fieldValue, area).action,
        label: "Scout it again",
      }
    : undefined;
  const order = withValues(orders[verb], formation.fieldValue, area);
  if (verb === "deploy") {
    if (await context.orders.give(order, { positionEtag })) context.setPick({});
    return;
  }
  context.setPick(pickOf(formation));
  const step = { formation: idOf(formation), from: formation.area, to: area };
  await context.orders.give(order, { positionEtag, alternative, step });
}

/** Tells whether the seat is writing orders, and may give some to this formation. */
export function takesOrders(battlefield: Battlefield, formation: Formation): boolean {
  return Boolean(ordersFor(battlefield, formation)?.isWriting) && formation.takesOrders;
}

/** Tells whether the area could be the formation's next stop. */
export function canMarchTo(
  { parts, pick }: SeatContext,
  formation: Formation,
  area: string,
): boolean {
  const from = pick.isExtending ? formation.stops[formation.stops.length - 1] : formation.area;
  const terrain = parts.ground && areasOf(parts.ground).get(area)?.terrain;
  return formation.canMarch && area !== from && terrain?.isPassable !== false;
}

export function hasOrders({ stops, isHolding }: Formation): boolean {
  return stops.length > 0 || isHolding;
}

/** Orders a march to the area, or adds the area to the present march if the pick says so. */
export async function marchTo(
  context: SeatContext,
  formation: Formation,
  area: string,
): Promise<void> {
  const march = ordersFor(context.displayed.situation.battlefield, formation)?.march;
  const stops = [...(context.pick.isExtending ? formation.stops : []), area];
  if (march && (await context.orders.give(withValues(march, formation.fieldValue, ...stops))))
    context.setPick(pickOf(formation));
}

/** Tells whether a tap means something only once the step that is under way has been made. */
export function followsStep(
  { orders: { step, held } }: SeatContext,
  battlefield: Battlefield,
  area: string,
): boolean {
  if (!step || area === step.to) return false;
  const isCorrection =
    area === step.from ||
    targetsOf(battlefield, formationOf(battlefield, step.formation)).some(
      (one) => one.area === area,
    );
  return !(held && isCorrection);
}

/** Handles a tap on an area, which gives an order or changes the pick. */
export function tap(context: SeatContext, battlefield: Battlefield, area: string): void {
  const picked = formationOf(battlefield, context.pick.formation);
  const target = targetsOf(battlefield, picked).find((one) => one.area === area);
  const stack = battlefield.formations
    .filter((formation) => formation.area === area)
    .sort((one, other) => Number(one.isGarrison) - Number(other.isGarrison));
  const { held, step, cancel, release } = context.orders;
  if (area === held?.from) {
    cancel();
  } else if (area === step?.to) {
    release();
  } else if (picked && target && stack.every((one) => one.isGarrison || one.side !== picked.side)) {
    // A tap on a friendly formation picks it, and the tray offers to stack them.
    void goTo(context, picked, target);
  } else if (
    picked &&
    takesOrders(battlefield, picked) &&
    canMarchTo(context, picked, area) &&
    // A tap may be only a look, so it never replaces orders. The tray offers to do that.
    (context.pick.isExtending ||
      (stack.every(({ isGarrison }) => isGarrison) && !hasOrders(picked)))
  ) {
    void marchTo(context, picked, area);
  } else if (stack.length === 0) {
    const isAgain = context.pick.area === area;
    context.setPick(isAgain ? {} : { area, formation: context.pick.formation });
  } else {
    const next = stack[picked ? stack.indexOf(picked) + 1 : 0];
    context.setPick(next ? { ...pickOf(next), previous: context.pick.formation } : {});
  }
}
