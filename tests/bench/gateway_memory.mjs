import { readFileSync } from "node:fs";

/** Returns the most memory that the club's gateway has had, in MiB. */
export function gatewayPeak(club) {
  const status = readFileSync(`/proc/${club.gatewayId}/status`, "utf8");
  return Math.round(status.match(/VmHWM:\s*(\d+)/)[1] / 1024);
}
