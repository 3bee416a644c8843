// boardgame.io: in-memory storage, playerView, redacted move log, undo off.
import { createRequire } from "node:module";
import { applyMove, initialArmies, viewFor } from "../game.js";
import { HOST, reportReady } from "./control.js";

const require = createRequire(import.meta.url);
const { Server } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const game = {
  name: "grid",
  disableUndo: true,
  setup: () => ({ armies: initialArmies() }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    step: {
      client: false,
      redact: true, // otherwise the log shows the move's arguments to the opponent
      move: ({ G, playerID }, move) =>
        applyMove(G.armies[Number(playerID)], move) ? undefined : INVALID_MOVE,
    },
  },
  playerView: ({ G, playerID }) => (playerID == null ? {} : viewFor(G.armies, Number(playerID))),
};

// run() has no host option, but hands `port` to net.Server.listen, which takes an options object.
const { appServer } = await Server({ games: [game], origins: false }).run({
  port: { host: HOST, port: 0 },
});
reportReady(appServer);
