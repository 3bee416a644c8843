// Chooses a seat: from the link, from this tab's last, or on the sign-in screen.
import { useEffect, useMemo, useRef, useState, useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import { Connection } from "./gateway/connection";
import { AddressAdvice } from "./shell/address_advice";
import { ErrorBoundary } from "./shell/error_boundary";
import { normaliseCode } from "./shell/seat_code";
import { SeatPage } from "./shell/seat_page";
import { SignIn, type TakeSeat, WelcomeScreen } from "./shell/sign_in";
import {
  isUnsaved,
  knownSeats,
  outlastsReload,
  rememberSeat,
  resumeSaving,
  setTabSeat,
  stopSaving,
  tabSeat,
} from "./storage/memory";

/** Makes the seat this tab's own. The tab keeps its place in the page if the seat is the same. */
function setSeatOfTab(code: string, isSaved: boolean): string {
  const isSame = code === tabSeat();
  history.replaceState(isSame ? history.state : null, "", location.pathname);
  if (isSaved) resumeSaving(code);
  else if (code) stopSaving(code);
  setTabSeat(code);
  return code;
}

/**
 * A notice's link names a campaign. This returns the seat in it that was used last, or "" if there
 * is none.
 */
function seatOfNotice(): string | undefined {
  const key = new URLSearchParams(location.search).get("campaign");
  return key
    ? (knownSeats().find(({ campaignKey }) => campaignKey === key)?.code ?? "")
    : undefined;
}

/**
 * Returns undefined if the page is about to load again. It does so because a browser's history
 * lists an address whose code was only wiped from the bar, but not one that has redirected to
 * another.
 */
function firstCode(): string | undefined {
  if (!location.hash) return setSeatOfTab(seatOfNotice() ?? tabSeat(), true);
  const code = normaliseCode(location.hash);
  resumeSaving(code);
  setTabSeat(code);
  if (!outlastsReload()) return setSeatOfTab(code, true);
  location.replace(location.pathname);
  return undefined;
}

function ConnectedSeat({ code, takeSeat }: { code: string; takeSeat: TakeSeat }): JSX.Element {
  const connection = useMemo(() => new Connection(code), [code]);
  const { parts, etags, outage, failure, rejection } = useSyncExternalStore(
    connection.subscribe,
    connection.current,
  );
  const { campaign, role, campaignKey } = parts?.seat ?? {};
  useEffect(() => {
    if (campaign && role) rememberSeat({ code, campaign, role, campaignKey });
  }, [code, campaign, role, campaignKey]);

  // A code that replaces this one is saved only if this one is.
  const change = (next: string): void => takeSeat(next, !isUnsaved(code));
  if (rejection)
    return <SignIn problem={rejection} wasSaved={!isUnsaved(code)} takeSeat={takeSeat} />;
  const leave = (
    <button type="button" onClick={() => change("")}>
      Use another code
    </button>
  );
  if (parts)
    return (
      <ErrorBoundary
        retryOn={etags}
        frame={(message) => (
          <WelcomeScreen>
            {message}
            {leave}
          </WelcomeScreen>
        )}
      >
        <SeatPage
          connection={connection}
          parts={parts}
          etags={etags}
          outage={outage}
          failure={failure}
          takeSeat={change}
        />
      </ErrorBoundary>
    );
  return (
    <WelcomeScreen>
      <p role="status">{outage ? `${outage} Trying again…` : "Taking your seat…"}</p>
      <AddressAdvice outage={outage} />
      {outage && leave}
    </WelcomeScreen>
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
  const takeSeat: TakeSeat = (typed, isSaved) =>
    setSeat({ code: setSeatOfTab(normaliseCode(typed), isSaved), attempt: attempt + 1 });
  const left = useRef("");
  useEffect(() => {
    left.current = code || left.current;
    // Back leads from the list of campaigns to the seat that was left, unless that is forgotten.
    const comeBack = (): void => {
      if (!code && !location.hash && knownSeats().some((seat) => seat.code === left.current))
        takeSeat(left.current, true);
    };
    addEventListener("popstate", comeBack);
    return () => removeEventListener("popstate", comeBack);
  });
  if (code === undefined) return null;
  return code ? (
    <ConnectedSeat key={attempt} code={code} takeSeat={takeSeat} />
  ) : (
    <SignIn takeSeat={takeSeat} />
  );
}

const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
