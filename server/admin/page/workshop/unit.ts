import type { OneOrMany } from "./file_values";

/** A unit is part of a formation, or is on a list of recruits. */
export interface Unit {
  name: string;
  type: string;
  sp: number;
  quality?: string;
  tags?: OneOrMany<string>;
}
