// The official Colyseus SDK, on `ws` in place of Node's built-in WebSocket.
import WebSocket from "ws";
import { checkView } from "../game.js";

globalThis.WebSocket = WebSocket;
const { Client } = await import("@colyseus/sdk");

function watch(room, seat, onView) {
  room.onMessage("view", (view) => {
    checkView(view);
    onView(seat, view.seq);
  });
  room.onStateChange(({ seq, formations }) => {
    const all = [...formations.values()];
    checkView({
      own: all.filter((f) => f.seat === seat),
      enemies: all.filter((f) => f.seat !== seat),
    });
    onView(seat, seq);
  });
  return room;
}

// Seats two players. Calls onView(seat, seq) per view; returns send(seq, move).
export async function openMatch(base, onView, roomType) {
  const client = new Client(base);
  const first = watch(await client.create(roomType), 0, onView);
  const rooms = [first, watch(await client.joinById(first.roomId), 1, onView)];
  return (seq, move) => rooms[seq % 2].send("step", move);
}
