// Speaks boardgame.io's socket.io protocol directly: its own client runs a Redux store per seat.
import { io } from "socket.io-client";
import { checkView } from "../game.js";

async function post(url, body) {
  const response = await fetch(url, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}

// Seats two players. Calls onView(seat, seq) per view; returns send(seq, move).
export async function openMatch(base, onView) {
  const { matchID } = await post(`${base}/games/grid/create`, { numPlayers: 2 });
  const seats = [];
  for (const seat of [0, 1]) {
    const playerID = String(seat);
    const { playerCredentials: credentials } = await post(`${base}/games/grid/${matchID}/join`, {
      playerID,
      playerName: `bot${seat}`,
    });
    const socket = io(`${base}/grid`, {
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    socket.on("update", (_, state) => {
      checkView(state.G);
      onView(seat, state._stateID);
    });
    socket.emit("sync", matchID, playerID, credentials, 2);
    await new Promise((resolve, reject) =>
      socket.once("sync", resolve).once("connect_error", reject),
    );
    seats.push({ socket, playerID, credentials });
  }
  return (seq, move) => {
    const { socket, playerID, credentials } = seats[seq % 2];
    const action = {
      type: "MAKE_MOVE",
      payload: { type: "step", args: [move], playerID, credentials },
    };
    socket.emit("update", action, seq, matchID, playerID);
  };
}
