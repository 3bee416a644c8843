// Colyseus, two ways: hand-filtered messages, and schema state filtered by StateView. Given a folder
// with a certificate, it also uses TLS 1.3 and stores each move before it sends any message.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { Room, Server } from "@colyseus/core";
import { StateView, schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { applyMove, initialArmies, isVisible, viewFor } from "../game.js";
import { HOST, reportReady } from "./control.js";

// Both rooms push after each move. patchRate 0 would start a fast clock timer per room instead.
const IDLE_PATCH_MS = 60_000;

const folder = process.env.BENCH_DURABLE_FOLDER;
const store = folder
  ? (await import("./journal.js")).openJournal(`${folder}/moves.db`)
  : ({ announce }) => announce();

class MessagesRoom extends Room {
  onCreate() {
    this.maxClients = 2;
    this.patchRate = IDLE_PATCH_MS;
    const armies = initialArmies();
    let seq = 0;
    this.onMessage("step", (client, move) => {
      const { seat } = client.userData;
      if (seat !== seq % 2 || !applyMove(armies[seat], move)) return;
      seq += 1;
      const announce = () => {
        for (const each of this.clients)
          each.send("view", { seq, ...viewFor(armies, each.userData.seat) });
      };
      store({ room: this.roomId, seq, move, announce });
    });
  }

  onJoin(client) {
    client.userData = { seat: this.clients.length - 1 };
  }
}

const Formation = schema(
  { seat: t.uint8(), id: t.uint8(), x: t.uint8(), y: t.uint8() },
  "Formation",
);
const GridState = schema({ seq: t.uint32(), formations: t.map(Formation).view() }, "GridState");

class StateViewRoom extends Room {
  onCreate() {
    this.maxClients = 2;
    this.patchRate = IDLE_PATCH_MS;
    this.state = new GridState({ seq: 0 });
    this.armies = initialArmies().map((army, seat) =>
      army.map((f) => new Formation({ seat, ...f })),
    );
    for (const f of this.armies.flat()) this.state.formations.set(`${f.seat}:${f.id}`, f);
    this.onMessage("step", (client, move) => {
      const { seat } = client.userData;
      if (seat !== this.state.seq % 2 || !applyMove(this.armies[seat], move)) return;
      this.state.seq += 1;
      for (const each of this.clients) this.refreshView(each);
      this.broadcastPatch();
    });
  }

  onJoin(client) {
    const seat = this.clients.length - 1;
    client.userData = { seat };
    client.view = new StateView();
    for (const own of this.armies[seat]) client.view.add(own);
    this.refreshView(client);
  }

  refreshView({ view, userData: { seat } }) {
    for (const enemy of this.armies[1 - seat]) {
      const visible = isVisible(this.armies[seat], enemy);
      if (visible && !view.has(enemy)) view.add(enemy);
      else if (!visible && view.has(enemy)) view.remove(enemy);
    }
  }
}

const http = folder
  ? createTlsServer({
      cert: readFileSync(`${folder}/cert.pem`),
      key: readFileSync(`${folder}/key.pem`),
      minVersion: "TLSv1.3",
    })
  : createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define("messages", MessagesRoom);
server.define("stateview", StateViewRoom);
await server.listen(0, HOST);
reportReady(http);
