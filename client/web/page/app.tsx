// Chooses a seat: from the link, from this tab's last, or at the gate.
import { useEffect, useMemo, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { Connection } from "./link/connection";
import { knownSeats, recall, remember, rememberSeat } from "./link/memory";
import { Gate, Welcome } from "./shell/gate";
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
function sit(code: string): string {
  const isSame = code === recall("seat", "", "sessionStorage");
  remember("seat", code, "sessionStorage");
  history.replaceState(isSame ? history.state : null, "", location.pathname);
  return code;
}

function firstCode(): string {
  const last = recall("seat", knownSeats()[0]?.code ?? "", "sessionStorage");
  return sit(location.hash ? tidyCode(location.hash) : last);
}

function Seated({ code, take }: { code: string; take: (typed: string) => void }): JSX.Element {
  const connection = useMemo(() => new Connection(code), [code]);
  const { parts, marks, trouble, dismissal } = useSyncExternalStore(
    connection.subscribe,
    connection.current,
  );
  const [campaign, role] = [parts?.seat.campaign, parts?.seat.role];
  useEffect(() => {
    if (campaign && role) rememberSeat({ code, campaign, role });
  }, [code, campaign, role]);

  if (dismissal) return <Gate problem={dismissal} take={take} />;
  if (parts)
    return (
      <Table connection={connection} parts={parts} marks={marks} trouble={trouble} take={take} />
    );
  return (
    <Welcome>
      <p role="status">{trouble ? `${trouble} Trying again…` : "Taking your seat…"}</p>
      {trouble && (
        <button type="button" onClick={() => take("")}>
          Use another code
        </button>
      )}
    </Welcome>
  );
}

function App(): JSX.Element {
  const [{ code, attempt }, setSeat] = useState(() => ({ code: firstCode(), attempt: 0 }));
  useEffect(() => {
    const follow = (): void => {
      if (location.hash) setSeat({ code: firstCode(), attempt: Date.now() });
    };
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const take = (typed: string): void =>
    setSeat({ code: sit(tidyCode(typed)), attempt: attempt + 1 });
  return code ? <Seated key={attempt} code={code} take={take} /> : <Gate take={take} />;
}

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
