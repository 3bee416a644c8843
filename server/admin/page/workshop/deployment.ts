// The deployment is fixed by saying where a formation starts, and is secret while none has a start.
import { type Force, type Formation, forcesOf, type Scenario, sidesOf } from "./scenario";

/** An arrival or a garrison has its area whichever way the armies deploy. */
function deploys({ arrives, garrison }: Partial<Formation>): boolean {
  return !arrives && !garrison;
}

function hasStarts(scenario: Scenario): boolean {
  return sidesOf(scenario).some((side) =>
    forcesOf(scenario, side).some((one) => one.at && deploys(one)),
  );
}

/** Moving a formation that has an area leaves the rule alone: the area may be only a suggestion. */
export function placeForce(scenario: Scenario, force: Force, area: string): void {
  if (!force.at && deploys(force)) scenario.rules.deployment = "fixed";
  force.at = area;
}

/** Makes the deployment secret again if an edit has just removed the last start. */
export function resetDeploymentIfUnplaced(before: Scenario, scenario: Scenario): void {
  if (hasStarts(before) && !hasStarts(scenario)) scenario.rules.deployment = undefined;
}
