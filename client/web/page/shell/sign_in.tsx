import { type ReactNode, useEffect, useState } from "react";
import { forgetSeat, knownSeats } from "../storage/memory";
import { isLinkWithoutCode } from "./seat_code";
import { SlipScanner } from "./slip_scanner";

/** Takes the seat of a code. Unless `isSaved` is true, the device stores nothing of that seat. */
export type TakeSeat = (typed: string, isSaved: boolean) => void;

/** Warns the user if the host has turned encryption off. */
export function PlainWarning(): JSX.Element | null {
  if (document.body.dataset.plain !== "true") return null;
  return (
    <p className="plain-warning">
      {location.protocol === "https:"
        ? "Encrypted only as far as the club's proxy."
        : "Not encrypted: others on this network could read your seat."}
    </p>
  );
}

export function WelcomeScreen({ children }: { children: ReactNode }): JSX.Element {
  useEffect(() => {
    document.title = "Vedette";
  }, []);
  return (
    <main className="welcome">
      <h1>Vedette</h1>
      <p className="motto">Double-blind campaigns for the tabletop</p>
      <PlainWarning />
      {children}
    </main>
  );
}

function KnownSeats({ takeSeat }: { takeSeat: TakeSeat }): JSX.Element | null {
  const [seats, setSeats] = useState(knownSeats);
  const [codeToForget, setCodeToForget] = useState("");
  const forget = (): void => {
    forgetSeat(codeToForget);
    setSeats(knownSeats());
  };
  if (seats.length === 0) return null;
  return (
    <section>
      <h2>Your seats on this device</h2>
      <ul className="known-seats">
        {seats.map(({ code, campaign, role }) => (
          <li key={code}>
            <button type="button" className="item" onClick={() => takeSeat(code, true)}>
              <b>{role}</b> <small>{campaign}</small>
            </button>
            <button
              type="button"
              aria-expanded={codeToForget === code}
              onClick={() => setCodeToForget(codeToForget === code ? "" : code)}
            >
              {codeToForget === code ? "Keep" : "Forget"}
            </button>
            {codeToForget === code && (
              <p>
                You would need its slip to come back. Its code will still work, unless you first
                choose "Replace my code" in the seat's menu.{" "}
                <button type="button" className="main" onClick={forget}>
                  Forget this seat
                </button>
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Asks for a seat's code, and lists the seats that this device remembers. */
export function SignIn({
  problem,
  wasSaved = true,
  takeSeat,
}: {
  problem?: string;
  /** A second try at a code must not undo the choice that was made for the first. */
  wasSaved?: boolean;
  takeSeat: TakeSeat;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const [isSaved, setSaved] = useState(wasSaved);
  const [lacksCode, setLacksCode] = useState(false);
  return (
    <WelcomeScreen>
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      <KnownSeats takeSeat={takeSeat} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (isLinkWithoutCode(typed)) setLacksCode(true);
          else takeSeat(typed, isSaved);
        }}
      >
        <h2>Take a seat</h2>
        <SlipScanner onCode={(code) => takeSeat(code, isSaved)} />
        <label>
          Seat code
          <input
            className="code"
            value={typed}
            onChange={(event) => {
              setTyped(event.target.value);
              setLacksCode(false);
            }}
            aria-invalid={lacksCode}
            placeholder="XXXXX-XXXXX-XXXXX-XXXXX"
            autoCapitalize="characters"
            autoComplete="off"
            autoCorrect="off"
            spellCheck={false}
            required
          />
        </label>
        {lacksCode && (
          <p role="alert" className="problem">
            That link has no code in it. The link on your slip has a # and then the code.
          </p>
        )}
        <label className="tick">
          <input type="checkbox" checked={isSaved} onChange={() => setSaved(!isSaved)} /> Remember
          it on this device
        </label>
        <button type="submit" className="main">
          Take this seat
        </button>
      </form>
    </WelcomeScreen>
  );
}
