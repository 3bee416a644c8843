// Shows whether Vedette is running, and stops it.
import type { Received } from "common/http/messages";
import type { Overview } from "proto/admin/overview";
import { useEffect, useRef, useState } from "react";
import { NetworkError, request } from "./api";
import { Button } from "./controls";
import { FormDialog } from "./dialog";
import { Indicator } from "./layout";
import { usePolled } from "./polling";
import { useTask } from "./task";

interface Server {
  overview?: Received<Overview>;
  error?: Error;
  /** True if this tab has stopped the server, and it has not answered since. */
  isStopped: boolean;
  refresh: () => Promise<void>;
  stop: () => Promise<void>;
}

/** The server answers for a moment more, while it makes its last backups. */
async function waitUntilGone(): Promise<void> {
  for (let tries = 0; tries < 150; ++tries) {
    const outcome = await request("overview", {}).catch((error: unknown) => error);
    if (outcome instanceof NetworkError) return;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
  throw new Error("Vedette has been asked to stop, but is still running.");
}

/** An upgrade may have changed the messages, and this page knows only the old ones. */
async function reloadIfUpgraded(): Promise<void> {
  const response = await fetch("version").catch(() => undefined);
  if (response?.ok && (await response.text()) !== document.body.dataset.version) location.reload();
}

export function useServer(): Server {
  const { value, error, refresh } = usePolled("overview");
  const [hasStopped, setStopped] = useState(false);
  const overview = useRef(value);
  // A server that is shutting down lists no campaigns, and has no problem to name.
  if (value?.problem !== "") overview.current = value;
  const isUnreachable = error instanceof NetworkError;
  useEffect(() => {
    if (!isUnreachable) return;
    return () => {
      setStopped(false);
      void reloadIfUpgraded();
    };
  }, [isUnreachable]);
  const stop = async (): Promise<void> => {
    // The server may be gone before its answer is sent.
    await request("stopServer", {}).catch((thrown: unknown) => {
      if (!(thrown instanceof NetworkError)) throw thrown;
    });
    await waitUntilGone();
    await refresh();
    setStopped(true);
  };
  return {
    overview: overview.current,
    error,
    isStopped: hasStopped && isUnreachable,
    refresh,
    stop,
  };
}

function StopDialog({ server, onClose }: { server: Server; onClose: () => void }): JSX.Element {
  const task = useTask();
  const connected = (server.overview?.campaigns ?? [])
    .flatMap(({ seats }) => seats)
    .filter(({ presence, botLevel }) => presence === "CONNECTED" && !botLevel).length;
  return (
    <FormDialog
      title="Stop Vedette?"
      action={task.isBusy ? "Stopping…" : "Stop it"}
      task={task}
      onSubmit={server.stop}
      onClose={onClose}
    >
      {connected > 0 && (
        <p className="warning">
          {connected === 1 ? "One player is" : `${connected} players are`} connected now.
        </p>
      )}
      <p>
        Nobody can play until you start it again. Every move is already saved, and deadlines do not
        run while it is stopped.
      </p>
    </FormDialog>
  );
}

function StatusIndicator({
  server: { overview, error, isStopped },
}: {
  server: Server;
}): JSX.Element {
  if (isStopped) return <Indicator tone="none">Stopped</Indicator>;
  if (error) return <Indicator tone="bad">Not connected</Indicator>;
  if (!overview) return <Indicator tone="none">Connecting…</Indicator>;
  if (overview.problem) return <Indicator tone="bad">Running, with a problem</Indicator>;
  return <Indicator tone="good">Running</Indicator>;
}

export function ServerStatus({ server }: { server: Server }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="server-status">
      <StatusIndicator server={server} />
      {server.overview?.canStop && !server.error && (
        <Button onClick={() => setAsking(true)}>Stop Vedette</Button>
      )}
      {isAsking && <StopDialog server={server} onClose={() => setAsking(false)} />}
    </div>
  );
}

export function StoppedScreen(): JSX.Element {
  return (
    <main className="page stopped">
      <h2 className="title">Vedette has stopped</h2>
      <p>Every campaign is saved. You can close this tab, or turn the machine off.</p>
      <p>
        To start it again, choose <b>Vedette</b> in the Start menu, or in your machine's list of
        programs. This page and the players' phones then carry on by themselves.
      </p>
    </main>
  );
}

export function UnreachableBanner({ error }: { error: Error }): JSX.Element {
  return (
    <div role="alert" className="banner urgent">
      {error instanceof NetworkError ? (
        <p>
          <b>Vedette is not answering.</b> If it has been stopped, start it again from the menu.
          This page keeps trying, and what it shows may be out of date.
        </p>
      ) : (
        <p>{error.message}</p>
      )}
    </div>
  );
}
