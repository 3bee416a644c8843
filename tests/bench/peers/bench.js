// Usage: node bench.js PEER [MATCHES...]   Prints one JSON line per match count (default 1 100 1000).
// Closed loop: one move in flight per match; the ack is the mover's own updated view.
// Each count gets a fresh server on CPU 0 and a fresh generator on CPU 1.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scriptedMove } from "./game.js";

const PEERS = {
  boardgameio: { module: "boardgameio.js" },
  colyseus: { module: "colyseus.js", variant: "messages" },
  "colyseus-durable": { module: "colyseus.js", variant: "messages", isDurable: true },
  "colyseus-stateview": { module: "colyseus.js", variant: "stateview" },
};
const WARMUP_MS = 3000;
const MEASURE_MS = 5000;
const DEADLINE_MS = 90_000;
const MAX_MOVES = 2_000_000;
const MAX_MATCHES = 2000;
const OPEN_BATCH = 20;

const round = (value, digits = 1) => Number(value.toFixed(digits));

async function startServer(module) {
  const script = `${import.meta.dirname}/servers/${module}`;
  const child = spawn("taskset", ["-c", "0", process.execPath, "--expose-gc", script], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
    env: { ...process.env, NODE_ENV: "production" },
  });
  child.on("exit", (code) => {
    throw new Error(`server exited early (${code})`);
  });
  process.on("exit", () => child.kill("SIGKILL"));
  const [{ port }] = await once(child, "message");
  const stats = async (collect = false) => {
    child.send({ collect });
    return (await once(child, "message"))[0];
  };
  const scheme = process.env.BENCH_DURABLE_FOLDER ? "https" : "http";
  return { base: `${scheme}://127.0.0.1:${port}`, stats };
}

async function measure(peer, matchCount) {
  setTimeout(() => {
    throw new Error("deadline passed");
  }, DEADLINE_MS);
  const { module, variant } = PEERS[peer];
  const { openMatch } = await import(`./clients/${module}`);
  const server = await startServer(module);
  const settledStats = async () => {
    await server.stats(true);
    await sleep(500);
    return server.stats(true);
  };
  const idle = await settledStats();

  let latencies = [];
  let sent = 0;
  async function newMatch() {
    const match = { seq: 0, sentAt: 0, ackedAt: 0 };
    const send = await openMatch(
      server.base,
      (seat, seq) => {
        if (seat !== match.seq % 2 || seq !== match.seq + 1) return;
        match.ackedAt = performance.now();
        latencies.push(match.ackedAt - match.sentAt);
        match.seq = seq;
        match.play();
      },
      variant,
    );
    match.play = () => {
      if (++sent > MAX_MOVES) throw new Error("move limit passed");
      match.sentAt = performance.now();
      send(match.seq, scriptedMove(match.seq));
    };
    return match;
  }

  const matches = [];
  while (matches.length < matchCount) {
    const length = Math.min(OPEN_BATCH, matchCount - matches.length);
    matches.push(...(await Promise.all(Array.from({ length }, newMatch))));
  }
  const seated = await settledStats();

  for (const match of matches) match.play();
  await sleep(WARMUP_MS);
  const before = await server.stats();
  const ownBefore = process.cpuUsage();
  const start = performance.now();
  latencies = [];
  await sleep(MEASURE_MS);
  const after = await server.stats();
  const seconds = (performance.now() - start) / 1000;
  const own = process.cpuUsage(ownBefore);

  const sorted = Float64Array.from(latencies).sort();
  const percentile = (p) => round(sorted[Math.floor(p * (sorted.length - 1))], 3);
  const cpuUs = after.cpuUs - before.cpuUs;
  const perMatchKiB = (key) =>
    matchCount < 100 ? null : round((seated[key] - idle[key]) / matchCount / 1024);
  console.log(
    JSON.stringify({
      peer,
      node: process.version,
      matches: matchCount,
      stalled_matches: matches.filter(({ ackedAt }) => ackedAt < start).length,
      moves_per_s: Math.round(sorted.length / seconds),
      p50_ms: percentile(0.5),
      p99_ms: percentile(0.99),
      server_cpu_us_per_move: round(cpuUs / sorted.length),
      server_cpu_pct: Math.round(cpuUs / seconds / 1e4),
      generator_cpu_pct: Math.round((own.user + own.system) / seconds / 1e4),
      rss_idle_mib: round(idle.rss / 2 ** 20),
      rss_seated_mib: round(seated.rss / 2 ** 20),
      rss_loaded_mib: round(after.rss / 2 ** 20),
      rss_kib_per_match: perMatchKiB("rss"),
      heap_kib_per_match: perMatchKiB("heapUsed"),
    }),
  );
  process.exit(0);
}

/** Makes a certificate in the folder, and returns the variables that put it and a database to use. */
function durableEnvironment(folder) {
  const words = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=peer
    -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem`;
  execFileSync("openssl", words.split(/\s+/), { cwd: folder, stdio: "ignore" });
  return { BENCH_DURABLE_FOLDER: folder, NODE_EXTRA_CA_CERTS: join(folder, "cert.pem") };
}

const [peer, ...args] = process.argv.slice(2);
const counts = args.length ? args.map(Number) : [1, 100, 1000];
if (
  !Object.hasOwn(PEERS, peer) ||
  !counts.every((n) => Number.isInteger(n) && n >= 1 && n <= MAX_MATCHES)
) {
  console.error(
    `usage: node bench.js ${Object.keys(PEERS).join("|")} [MATCHES (1-${MAX_MATCHES})...]`,
  );
  process.exit(2);
}
if (process.env.BENCH_GENERATOR) {
  await measure(peer, counts[0]);
} else {
  for (const count of counts) {
    const folder = mkdtempSync(join(tmpdir(), "peer-"));
    const durable = PEERS[peer].isDurable ? durableEnvironment(folder) : {};
    const { status } = spawnSync(
      "taskset",
      ["-c", "1", process.execPath, import.meta.filename, peer, String(count)],
      {
        stdio: "inherit",
        env: { ...process.env, ...durable, BENCH_GENERATOR: "1" },
      },
    );
    rmSync(folder, { recursive: true });
    if (status !== 0) process.exitCode = 1;
  }
}
