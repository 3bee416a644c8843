// The gateway without a browser.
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

/** Plans a line, and sends it. */
export async function order(club, code, line) {
  const plan = JSON.parse((await post(club, code, "plan", { line, fields: [] })).text);
  return plan.ticket ? JSON.parse((await post(club, code, "send", plan.ticket)).text) : plan;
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

/** The start of whatever answers those bytes. */
export async function rawAnswer(club, bytes, localAddress) {
  const socket = await openSocket(club, localAddress);
  socket.write(bytes);
  const [answer] = await once(socket, "data");
  socket.destroy();
  return String(answer);
}
