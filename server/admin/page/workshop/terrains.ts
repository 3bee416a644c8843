// The terrains that a draft's map can have.
import { type MapData, type OwnTerrain, SYMBOLS } from "./scenario";

/** The server knows these colours by name. */
export const TERRAIN_COLOURS: Record<string, string | undefined> = {
  sand: "#e3c877",
  yellow: "#ead94c",
  orange: "#e39a4a",
  red: "#c9614f",
  brown: "#9c7a54",
  green: "#7fa862",
  blue: "#79aed0",
  purple: "#a385b8",
  grey: "#9c9c9c",
  white: "#ffffff",
};

const USUAL: OwnTerrain[] = [
  { name: "open", symbol: SYMBOLS.open, colour: "#eee3c0" },
  { name: "woods", symbol: SYMBOLS.woods, colour: "#6f9a52" },
  { name: "river", symbol: SYMBOLS.river, colour: "#7cc3e0" },
  { name: "sea", symbol: SYMBOLS.sea, colour: "#3f76a8", impassable: true },
  { name: "mountains", symbol: SYMBOLS.mountains, colour: "#7c6146", impassable: true },
];

export function terrainsOf({ terrains = [] }: Pick<MapData, "terrains">): OwnTerrain[] {
  return [...USUAL, ...terrains];
}

export function fillOf({ colour = "sand" }: OwnTerrain): string {
  return TERRAIN_COLOURS[colour.toLowerCase()] ?? colour;
}

/** Returns the first letter of the name that no terrain has, as the server would choose it. */
export function freeSymbol(map: MapData, name: string): string | undefined {
  return [...`${name.toLowerCase().normalize("NFD")}abcdefghijklmnopqrstuvwxyz`].find(
    (letter) =>
      /[!-~]/.test(letter) &&
      !`#@'"\\`.includes(letter) &&
      terrainsOf(map).every(({ symbol }) => symbol !== letter),
  );
}
