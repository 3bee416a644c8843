// The server's side of the IPC channel to bench.js: reports its port, CPU time and memory.
export const HOST = "127.0.0.1";

export function reportReady(httpServer) {
  const { address, port } = httpServer.address();
  if (address !== HOST) throw new Error(`bound to ${address}, not ${HOST}`);
  process.on("disconnect", () => process.exit(0));
  process.on("message", ({ collect }) => {
    if (collect) globalThis.gc();
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    process.send({ cpuUs: user + system, rss, heapUsed });
  });
  process.send({ port });
}
