// Highlights what can be tapped on the map, and what has been.
import type { KeyboardEvent } from "react";
import type { Battlefield, Formation, Ground, Point } from "../gateway/messages";
import { useSeat } from "../shell/seat_context";
import { AreaShape } from "./area_shape";
import { areasOf } from "./areas";
import { canStep, formationOf, goTo, idOf, ordersFor, type Target, targetsOf } from "./picking";
import { SvgMarkup } from "./svg_markup";

/** The radius of a held step's ring, as a share of an area's size. */
const HELD_RING = 0.36;
const VERBS = { move: "Move to", attack: "Attack", deploy: "Deploy at" };

interface Props {
  ground: Ground;
  battlefield: Battlefield;
}

function translation(point: Point | undefined): string {
  return `translate(${point?.x} ${point?.y})`;
}

function TargetButton({
  formation,
  target,
  point,
  ground,
}: {
  formation: Formation;
  target: Target;
  point: Point | undefined;
  ground: Ground;
}): JSX.Element {
  const context = useSeat();
  const cost = formation.costs.find(
    ({ area }) => target.verb === "move" && area === target.area,
  )?.points;
  const press = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.currentTarget.closest<HTMLElement>(".map-frame")?.focus();
    void goTo(context, formation, target);
  };
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no buttons.
    <g
      className={`target ${target.verb}-here`}
      transform={translation(point)}
      role="button"
      tabIndex={0}
      aria-label={`${VERBS[target.verb]} ${target.area}${cost ? `, ${cost} points` : ""}`}
      onKeyDown={press}
    >
      <AreaShape ground={ground} />
      {target.verb === "attack" && <path d="M13-22l9 9m0-9l-9 9" />}
      {cost && <text y={-5}>{cost} pts</text>}
    </g>
  );
}

/** Draws the formation's route, with a ring at each stop. */
function MarchRoute({
  formation,
  points,
}: {
  formation: Formation;
  points: Map<string, Point>;
}): JSX.Element | null {
  if (formation.stops.length === 0) return null;
  const pointsOf = (areas: string[]): Point[] => areas.flatMap((area) => points.get(area) ?? []);
  const line = pointsOf([formation.area, ...formation.route]).map(({ x, y }) => `${x} ${y}`);
  return (
    <g className={`march ${formation.side} ${formation.stance}`}>
      <path className="route" d={`M${line.join("L")}`} />
      {pointsOf(formation.stops).map(({ x, y }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a march may stop at one area twice.
        <circle key={index} cx={x} cy={y} r={6} />
      ))}
    </g>
  );
}

/** Shows where a step leads, with a ring that closes as the time to take it back runs out. */
function HeldStep({ ground }: { ground: Ground }): JSX.Element | null {
  const { step } = useSeat().orders;
  const [from, to] = [step?.from, step?.to].map((area) => areasOf(ground).get(area ?? ""));
  if (!from || !to) return null;
  const [across, down] = [from.x - to.x, from.y - to.y];
  const length = Math.hypot(across, down);
  const radius = ground.areaSize * HELD_RING;
  const degrees = (Math.atan2(down, across) * 180) / Math.PI;
  return (
    <g key={step?.to} className="held" transform={`${translation(to)} rotate(${degrees})`}>
      <circle r={radius} />
      <circle r={radius} pathLength={1} className="time" />
      <path d={`M${length - radius} 0H-4m7-6l-7 6 7 6`} />
    </g>
  );
}

export function UnderPieces({ ground, battlefield }: Props): JSX.Element {
  const { pick, isSupplyShown } = useSeat();
  const points = areasOf(ground);
  const picked = formationOf(battlefield, pick.formation);
  const targets = targetsOf(battlefield, picked);
  const isDeploying = Boolean(battlefield.orders[0]?.deploymentZone.length);
  const movable = battlefield.formations.filter((formation) =>
    isDeploying
      ? ordersFor(battlefield, formation) && formation.isOwn && !formation.isGarrison
      : canStep(formation),
  );
  return (
    <>
      {isSupplyShown && <SvgMarkup markup={battlefield.supplyMarkup} />}
      {!(picked && (isDeploying || canStep(picked))) &&
        movable.map((formation) => (
          <g key={idOf(formation)} transform={translation(points.get(formation.area))}>
            <AreaShape ground={ground} growth={2} className="movable" />
          </g>
        ))}
      {targets.map(({ area, verb }) => (
        <g key={area} className={`glow ${verb}-here`} transform={translation(points.get(area))}>
          <AreaShape ground={ground} />
          <circle r={2.5} />
        </g>
      ))}
      {battlefield.formations.map((formation) => (
        <MarchRoute key={idOf(formation)} formation={formation} points={points} />
      ))}
    </>
  );
}

export function OverPieces({ ground, battlefield }: Props): JSX.Element {
  const { pick } = useSeat();
  const points = areasOf(ground);
  const picked = formationOf(battlefield, pick.formation);
  const [pickedAt, markedAt] = [picked?.area, pick.area].map((area) => points.get(area ?? ""));
  const targets = targetsOf(battlefield, picked);
  return (
    <>
      {pickedAt && (
        <g transform={translation(pickedAt)}>
          <AreaShape ground={ground} growth={2} className="picked" />
        </g>
      )}
      {picked &&
        targets.map((target) => (
          <TargetButton
            key={target.area}
            formation={picked}
            target={target}
            point={points.get(target.area)}
            ground={ground}
          />
        ))}
      {markedAt && (
        <g transform={translation(markedAt)}>
          <AreaShape ground={ground} className="marked" />
        </g>
      )}
      <HeldStep ground={ground} />
    </>
  );
}
