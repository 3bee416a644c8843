// Talks to the gateway without a browser.
import { once } from "node:events";
import { connect } from "node:net";

export async function post(club, code, route, body = "") {
  const answer = await fetch(`${club.link}api/${route}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${code}` },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  return { status: answer.status, headers: [...answer.headers], text: await answer.text() };
}

/** Returns the gateway's response to a request. */
export async function ask(club, code, route, query) {
  return JSON.parse((await post(club, code, route, query)).text);
}

/** Plans a command and sends it. Returns the last response. */
export async function order(club, code, line) {
  const planned = await ask(club, code, "plan", { action: { line } });
  const requestHex = planned.plan?.ticket?.requestHex;
  return requestHex ? ask(club, code, "send", { requestHex }) : planned;
}

/** Records the etags of the parts in a poll's answer, and returns the body of the next poll. */
export function etagsAfter({ text }, etags = new Map()) {
  for (const { name, etag } of JSON.parse(text || "[]")) etags.set(name, etag);
  return [...etags.values()].join(" ");
}

export async function openSocket(club, localAddress = "127.0.0.1") {
  const socket = connect({
    host: "127.0.0.1",
    port: Number(club.web.split(":").pop()),
    localAddress,
  });
  socket.on("error", () => {});
  await once(socket, "connect");
  return socket;
}

/** Returns the start of whatever answers those bytes. */
export async function rawAnswer(club, bytes, localAddress) {
  const socket = await openSocket(club, localAddress);
  socket.write(bytes);
  const [answer] = await once(socket, "data");
  socket.destroy();
  return String(answer);
}
