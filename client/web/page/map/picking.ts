// What a tap on the map means, from the steps that the gateway has listed.
import type { Battlefield, Formation, Ground, Side } from "../parts";
import type { Desk, Pick } from "../shell/desk";
import { filled } from "../shell/orders";

export interface Target {
  area: string;
  verb: "move" | "attack" | "place";
}

export function idOf({ side, name }: { side: Side; name: string }): string {
  return `${side} ${name}`;
}

export function pickOf(formation: Formation): Pick {
  return { formation: idOf(formation) };
}

export function formationOf(field: Battlefield, id: string | undefined): Formation | undefined {
  return field.formations.find((formation) => idOf(formation) === id);
}

export function canStep({ moves, attacks }: Formation): boolean {
  return moves.length + attacks.length > 0;
}

export function targetsOf({ orders }: Battlefield, formation: Formation | undefined): Target[] {
  if (!formation || orders?.side !== formation.side) return [];
  const { moves, attacks, isOwn, isGarrison } = formation;
  return [
    ...(isOwn && !isGarrison ? orders.zone : [])
      .filter((area) => area !== formation.area)
      .map((area): Target => ({ area, verb: "place" })),
    ...moves
      .filter((area) => !attacks.includes(area))
      .map((area): Target => ({ area, verb: "move" })),
    ...attacks.map((area): Target => ({ area, verb: "attack" })),
  ];
}

export async function goTo(
  desk: Desk,
  formation: Formation,
  { area, verb }: Target,
): Promise<void> {
  const { field, position } = desk.sight.scene;
  if (!field?.orders) return;
  const canScout = verb === "attack" && formation.moves.includes(area);
  const alternative = canScout ? filled(field.orders.move, formation.typed, area) : undefined;
  const hasGone = await desk.orders.give(filled(field.orders[verb], formation.typed, area), {
    position,
    alternative,
  });
  if (hasGone) desk.setPick(verb === "place" ? {} : pickOf(formation));
}

/** Whether the seat is writing orders, and may give it some. */
export function takesOrders({ orders }: Battlefield, formation: Formation): boolean {
  return Boolean(orders?.isWriting) && formation.takesOrders;
}

/** Whether the area could be its next stop. */
export function canMarchTo({ parts, pick }: Desk, formation: Formation, area: string): boolean {
  const from = pick.isExtending ? formation.stops[formation.stops.length - 1] : formation.area;
  return (
    formation.canMarch && area !== from && !terrainOf(parts.ground, area)?.endsWith("impassable")
  );
}

export function terrainOf(ground: Ground | null, area: string): string | undefined {
  return ground?.areas.find(([name]) => name === area)?.[3];
}

export function hasOrders({ stops, isHolding }: Formation): boolean {
  return stops.length > 0 || isHolding;
}

/** To that area, or on to it if the pick says so. */
export async function marchTo(desk: Desk, formation: Formation, area: string): Promise<void> {
  const march = desk.sight.scene.field?.orders?.march;
  const stops = [...(desk.pick.isExtending ? formation.stops : []), area];
  if (march && (await desk.orders.give(filled(march, formation.typed, ...stops))))
    desk.setPick(pickOf(formation));
}

export function tap(desk: Desk, field: Battlefield, area: string): void {
  const picked = formationOf(field, desk.pick.formation);
  const target = targetsOf(field, picked).find((one) => one.area === area);
  const stack = field.formations.filter((formation) => formation.area === area);
  // A tap on another of its own picks that one, and the tray offers to stack them.
  if (picked && target && stack.length === 0) {
    void goTo(desk, picked, target);
  } else if (
    picked &&
    takesOrders(field, picked) &&
    canMarchTo(desk, picked, area) &&
    // A tap may be only a look, so it never replaces orders. The tray offers to do that.
    (desk.pick.isExtending || (stack.length === 0 && !hasOrders(picked)))
  ) {
    void marchTo(desk, picked, area);
  } else if (stack.length === 0) {
    const isAgain = desk.pick.area === area;
    desk.setPick(isAgain ? {} : { area, formation: desk.pick.formation });
  } else {
    const next = stack[picked ? stack.indexOf(picked) + 1 : 0];
    desk.setPick(next ? { ...pickOf(next), former: desk.pick.formation } : {});
  }
}
