// Runs the servers in turn, so that a change in the machine's load affects them all alike.
import { execFileSync } from "node:child_process";

const COUNTS = [1, 100, 1000];
const peer = (name) => ({
  command: [process.execPath, "build/peers/bench.js", name],
  cpu: "server_cpu_us_per_move",
  rate: "moves_per_s",
});
const SERVERS = {
  Vedette: {
    command: ["build/tests/vedette-bench", "load"],
    cpu: "server_cpu_us_per_order",
    rate: "orders_per_s",
  },
  "Colyseus with TLS and SQLite": peer("colyseus-durable"),
  Colyseus: peer("colyseus"),
  "boardgame.io": peer("boardgameio"),
};
const ROWS = [
  ["Server CPU for each order", COUNTS, "µs", ({ cpu }) => cpu],
  ["Orders a second", [1000], "", ({ rate }) => rate],
  ["p99 from order to answer", COUNTS, "ms", () => "p99_ms"],
  ["Memory when idle", [1], "MiB", () => "rss_idle_mib"],
  ["Memory under load", [1000], "MiB", () => "rss_loaded_mib"],
];

const samples = [];
for (let run = 0; run < Number(process.argv[2]); run++) {
  for (const count of COUNTS) {
    for (const [server, { command }] of Object.entries(SERVERS)) {
      const [program, ...words] = command;
      const line = execFileSync(program, [...words, String(count)], { encoding: "utf8" });
      process.stderr.write(line);
      samples.push({ server, count, figures: JSON.parse(line) });
    }
  }
}

function median(server, count, key) {
  const values = samples
    .filter((one) => one.server === server && one.count === count)
    .map(({ figures }) => figures[key])
    .sort((one, other) => one - other);
  const middle = values[Math.floor(values.length / 2)];
  return middle.toLocaleString("en", { maximumFractionDigits: middle < 10 ? 1 : 0 });
}

console.log(`| | Campaigns | ${Object.keys(SERVERS).join(" | ")} |\n|---|---|---|---|---|`);
for (const [title, counts, unit, keyOf] of ROWS) {
  for (const count of counts) {
    const cells = Object.entries(SERVERS).map(([name, server]) =>
      `${median(name, count, keyOf(server))} ${unit}`.trim(),
    );
    console.log(
      `| ${count === counts[0] ? title : ""} | ${count.toLocaleString("en")} | ${cells.join(" | ")} |`,
    );
  }
}
