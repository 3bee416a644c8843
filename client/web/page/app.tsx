// Chooses a seat: from the link, from this tab's last, or at the gate.
import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { Connection } from "./link/connection";
import {
  isUnsaved,
  outlastsReload,
  rememberSeat,
  resumeSaving,
  setTabSeat,
  stopSaving,
  tabSeat,
} from "./link/memory";
import { ErrorBoundary } from "./shell/error_boundary";
import { Gate, type Take, Welcome } from "./shell/gate";
import { Table } from "./shell/table";

/** From a code as it is typed, or a whole link. The gateway says if it is not one. */
function tidyCode(typed: string): string {
  const code = typed.slice(typed.lastIndexOf("#") + 1).replace(/%../g, "");
  return code
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .slice(0, 40);
}

/** Each tab keeps to its own seat, and through a reload to its place in the page. */
function sit(code: string, isSaved: boolean): string {
  const isSame = code === tabSeat();
  history.replaceState(isSame ? history.state : null, "", location.pathname);
  if (isSaved) resumeSaving(code);
  else if (code) stopSaving(code);
  setTabSeat(code);
  return code;
}

/**
 * Gives nothing if the page is about to load again. A browser's history lists an address whose code
 * was only wiped from the bar, but not one that has redirected to another.
 */
function firstCode(): string | undefined {
  if (!location.hash) return sit(tabSeat(), true);
  const code = tidyCode(location.hash);
  resumeSaving(code);
  setTabSeat(code);
  if (!outlastsReload()) return sit(code, true);
  location.replace(location.pathname);
  return undefined;
}

function Seated({ code, take }: { code: string; take: Take }): JSX.Element {
  const connection = useMemo(() => new Connection(code), [code]);
  const { parts, marks, trouble, failure, dismissal } = useSyncExternalStore(
    connection.subscribe,
    connection.current,
  );
  const [campaign, role] = [parts?.seat.campaign, parts?.seat.role];
  useEffect(() => {
    if (campaign && role) rememberSeat({ code, campaign, role });
  }, [code, campaign, role]);

  // A code that replaces this one is saved only if this one is.
  const change = (next: string): void => take(next, !isUnsaved(code));
  if (dismissal) return <Gate problem={dismissal} wasSaved={!isUnsaved(code)} take={take} />;
  const leave = (
    <button type="button" onClick={() => change("")}>
      Use another code
    </button>
  );
  if (parts)
    return (
      <ErrorBoundary
        retryOn={marks}
        frame={(message) => (
          <Welcome>
            {message}
            {leave}
          </Welcome>
        )}
      >
        <Table
          connection={connection}
          parts={parts}
          marks={marks}
          trouble={trouble}
          failure={failure}
          take={change}
        />
      </ErrorBoundary>
    );
  return (
    <Welcome>
      <p role="status">{trouble ? `${trouble} Trying again…` : "Taking your seat…"}</p>
      {trouble && leave}
    </Welcome>
  );
}

function App(): JSX.Element | null {
  const [{ code, attempt }, setSeat] = useState(() => ({ code: firstCode(), attempt: 0 }));
  useEffect(() => {
    const follow = (): void => {
      if (location.hash) setSeat({ code: firstCode(), attempt: Date.now() });
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const take: Take = (typed, isSaved) =>
    setSeat({ code: sit(tidyCode(typed), isSaved), attempt: attempt + 1 });
  if (code === undefined) return null;
  return code ? <Seated key={attempt} code={code} take={take} /> : <Gate take={take} />;
}

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
