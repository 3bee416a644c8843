// Rules shared by every peer: two players alternate, each moving one of 8 secret formations.
export const GRID = 16;
export const FORMATIONS = 8;
const SIGHT = 2;

const distance = (a, b) => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y));
const onGrid = (n) => Number.isInteger(n) && n >= 0 && n < GRID;

// Formations 0 and 1 start near the centre line, so each view holds two enemies and hides six.
const homeRow = (seat, id) => {
  const row = id < 2 ? 7 : 1;
  return seat === 0 ? row : GRID - 1 - row;
};

export const initialArmies = () =>
  [0, 1].map((seat) =>
    Array.from({ length: FORMATIONS }, (_, id) => ({ id, x: 2 * id, y: homeRow(seat, id) })),
  );

// Applies a one-step move in place; false if it is illegal.
export function applyMove(army, { id, x, y }) {
  const formation = Number.isInteger(id) ? army[id] : undefined;
  if (!formation || !onGrid(x) || !onGrid(y) || distance(formation, { x, y }) !== 1) return false;
  formation.x = x;
  formation.y = y;
  return true;
}

export const isVisible = (army, enemy) => army.some((own) => distance(own, enemy) <= SIGHT);

export const viewFor = (armies, seat) => ({
  own: armies[seat],
  enemies: armies[1 - seat].filter((enemy) => isVisible(armies[seat], enemy)),
});

// The bot's move number `seq` (from 0): each formation in turn steps right, then back.
export function scriptedMove(seq) {
  const seat = seq % 2;
  const turn = seq >> 1;
  const id = turn % FORMATIONS;
  const outward = Math.floor(turn / FORMATIONS) % 2 === 0;
  return { id, x: 2 * id + (outward ? 1 : 0), y: homeRow(seat, id) };
}

// Throws unless a view is the one the scripted game must give.
export function checkView({ own, enemies }) {
  if (own.length !== FORMATIONS || enemies.length !== 2 || enemies.some(({ id }) => id > 1)) {
    throw new Error(`wrong view: ${JSON.stringify({ own, enemies })}`);
  }
}
