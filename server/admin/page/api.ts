// What the page asks of the server. routes.cpp answers.
import type { ArmyList, ListQuery } from "./workshop/army_list";
import type { DiceTable, Faction } from "./workshop/faction";
import type { Draft, Mode, Picture } from "./workshop/scenario";

export interface Campaign {
  name: string;
  status: string;
  mayContinue?: boolean;
  nextSeason?: string;
  seats: string[];
}

export interface Slips {
  campaign: string;
  page: string;
  links: { seat: string; link: string }[];
  warnings: string[];
}

export interface Verdict {
  text: string;
  problems: string[];
  warnings: string[];
}

/** What the server says of the draft that it has. */
export interface Stored {
  revision: string;
  /** This is empty unless a damaged draft has just been set aside. */
  notice: string;
}

export interface HouseRule {
  key: string;
  purpose: string;
  usual: string;
  isList: boolean;
  isDuration: boolean;
  /** For a number that may be left out, the word for that. */
  unset: string;
  choices: string[];
  least: number;
  most: number;
  step: number;
}

export interface ChanceTable {
  key: string;
  purpose: string;
  rows: string[];
  usual: string[];
}

export interface RuleBook {
  rules: HouseRule[];
  tables: ChanceTable[];
}

export type Progress = {
  done: number;
  games: number;
  verdict?: string;
  page?: string;
  problem?: string;
} | null;

export interface Upload {
  name: string;
  hex: string;
}

export type Source = { builtIn: string } | { files: Upload[] };

interface Routes {
  campaigns: { query: object; answer: { campaigns: Campaign[]; builtIns: string[] } };
  found: { query: (Source | { draft: Draft }) & { name: string }; answer: Slips };
  continue: { query: { campaign: string; name: string }; answer: Slips };
  reissue: { query: { campaign: string; seats: string[] }; answer: Slips };
  workshop: {
    query: object;
    answer: Stored & {
      draft: Draft | null;
      rules: Record<Mode, RuleBook>;
      builtIns: string[];
      factions: string[];
    };
  };
  keep: {
    query: { draft: Draft; revision: string };
    answer: Stored & { verdict: Verdict; conflict?: Draft };
  };
  check: { query: Draft; answer: Verdict };
  "set-aside": { query: { revision: string }; answer: { notice: string } };
  open: { query: Source; answer: { draft: Draft; warnings: string[] } };
  picture: { query: Upload; answer: Picture };
  paste: { query: ListQuery; answer: ArmyList };
  "paste-table": { query: { text: string }; answer: DiceTable & { warnings: string[] } };
  faction: { query: Faction; answer: { text: string } };
  simulate: { query: { draft: Draft; games: number }; answer: Progress };
  progress: { query: object; answer: Progress };
  stop: { query: object; answer: Progress };
}

interface Downloads {
  backup: object;
  chronicle: { campaign: string };
  picture: { hash: string };
}

const MEBIBYTE = 2 ** 20;
const MOST_FILE_MIB = 8;

/** The key leaves the address bar, and this browser keeps it, so that a bookmark of the page works. */
function takeKey(): string {
  if (location.hash) {
    localStorage.setItem("key", location.hash.slice(1).replace(/[^0-9a-f]/g, ""));
    history.replaceState(null, "", location.pathname);
  }
  return localStorage.getItem("key") ?? "";
}

/** No answer came, so the request may or may not have been carried out. */
export class Unreachable extends Error {}

async function post(route: string, query: object): Promise<Response> {
  const answer = await fetch(`api/${route}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${takeKey()}` },
    body: JSON.stringify(query),
  }).catch(() => {
    throw new Unreachable("The server cannot be reached. Is it still running?");
  });
  if (!answer.ok) throw new Error(await answer.text());
  return answer;
}

/** Each of these throws an Error whose message is for the user. */
export async function ask<R extends keyof Routes>(
  route: R,
  query: Routes[R]["query"],
): Promise<Routes[R]["answer"]> {
  return (await post(route, query)).json();
}

export async function download<D extends keyof Downloads>(
  what: D,
  query: Downloads[D],
): Promise<Blob> {
  return (await post(`download/${what}`, query)).blob();
}

export async function uploadOf(file: File): Promise<Upload> {
  if (file.size > MOST_FILE_MIB * MEBIBYTE) {
    const size = Math.ceil((10 * file.size) / MEBIBYTE) / 10;
    throw new Error(
      `${file.name} is ${size} MiB, and the limit is ${MOST_FILE_MIB} MiB. Shrink it, or save it as a JPEG.`,
    );
  }
  const digits = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, hex: Array.from(bytes, (byte) => digits[byte]).join("") };
}

/** Into the browser's downloads. */
export function save(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
