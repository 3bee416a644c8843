import { type ReactNode, useEffect, useState } from "react";
import { MyCampaigns } from "./my_campaigns";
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
      <MyCampaigns take={(code) => takeSeat(code, true)} />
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
