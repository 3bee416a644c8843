// Checks the posts to a club's channel, against a mock of each service on loopback.

import assert from "node:assert/strict";
import { EventEmitter, once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { Club } from "./club.mjs";

/** Starts a mock service, which calls `answer` with each post's number and its response. */
async function channel(context, answer) {
  const posts = [];
  const news = new EventEmitter();
  const server = createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    posts.push({ path: request.url, headers: request.headers, body, time: performance.now() });
    answer(posts.length, response);
    news.emit("post");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => {
    server.closeAllConnections();
    server.close();
  });
  const until = async (count) => {
    while (posts.length < count) await once(news, "post");
    return posts;
  };
  return { origin: `http://127.0.0.1:${server.address().port}`, until };
}

async function startOrders(context, url) {
  const club = new Club(context).found(
    "frontier",
    undefined,
    "--pace",
    "orders",
    "--name",
    "@everyone *war*",
  );
  await club.serve("--notify", url);
  club.type("umpire", "start");
  return club;
}

test("Discord's wait after a 429 is kept, and no post has a code or a mention", async (context) => {
  const discord = await channel(context, (number, response) =>
    number === 1
      ? response.writeHead(429).end('{"retry_after": 1.5}')
      : response.writeHead(204).end(),
  );
  const club = await startOrders(context, `${discord.origin}/api/webhooks/1/secret`);
  const [refused, again] = await discord.until(2);
  assert.equal(again.body, refused.body);
  assert.equal(again.path, "/api/v10/webhooks/1/secret?wait=true");
  assert.ok(again.time - refused.time >= 1500);
  club.type("umpire", "run");
  const posts = await discord.until(3);
  const { content, allowed_mentions } = JSON.parse(posts[2].body);
  assert.match(
    content,
    /Run 1 has been played: cards 1 to 12\. Orders are wanted from France and Prussia\./,
  );
  assert.ok(content.endsWith(`${club.link}?campaign=3455b2cb`));
  assert.doesNotMatch(content, /@everyone|[^\\]\*/);
  assert.deepEqual(allowed_mentions, { parse: [] });
  for (const code of Object.values(club.codes))
    assert.ok(posts.every(({ body }) => !body.includes(code)));
});

test("Slack's Retry-After is kept, and a post that it refuses is not sent again", async (context) => {
  const slack = await channel(context, (number, response) =>
    response
      .writeHead([429, 404, 200][number - 1], number === 1 ? { "Retry-After": "2" } : {})
      .end(),
  );
  const club = await startOrders(context, `${slack.origin}/services/T/B/secret`);
  const [first, second] = await slack.until(2);
  assert.ok(second.time - first.time >= 2000);
  club.type("umpire", "run");
  assert.match(JSON.parse((await slack.until(3))[2].body).text, /Run 1/);
});

test("an ntfy topic that never answers holds up neither play nor stopping", async (context) => {
  const ntfy = await channel(context, () => {});
  const club = await startOrders(context, `${ntfy.origin}/our-club`);
  const [post] = await ntfy.until(1);
  assert.equal(post.headers.click, `${club.link}?campaign=3455b2cb`);
  assert.match(readFileSync(`/proc/${club.server.pid}/cmdline`, "utf8"), /--notify.\*+.$/);
  assert.match(post.body, /Orders are wanted/);
  assert.equal(club.type("umpire", "run", "run")[1].view.runs, 2);
  club.server.kill("SIGTERM");
  assert.deepEqual(await once(club.server, "close"), [0, null]);
});

test("a notice that is waiting outlasts a kill, and has the remembered link", async (context) => {
  const ntfy = await channel(context, (number, response) => number > 1 && response.end());
  const url = `${ntfy.origin}/our-club`;
  const club = await startOrders(context, url);
  await ntfy.until(1);
  club.type("umpire", "pause");
  await club.killServer();
  club.run("vedette-server", ["reissue", "red", "--link", "https://club.example/"]);
  await club.serve("--notify", url);
  const [, orders, pause] = await ntfy.until(3);
  assert.match(orders.body, /Orders are wanted/);
  assert.match(
    pause.body,
    /The umpire has paused the campaign\.\nhttps:\/\/club\.example\/\?campaign=3455b2cb$/,
  );
});
