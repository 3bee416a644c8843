// What this device remembers. A browser may refuse to store anything, and then play goes on without.
import { useCallback, useState } from "react";

export interface KnownSeat {
  code: string;
  campaign: string;
  role: string;
}

type Store = "localStorage" | "sessionStorage";

export function recall<T>(key: string, usual: T, store: Store = "localStorage"): T {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

export function remember(key: string, value: unknown, store: Store = "localStorage"): void {
  try {
    if (value === undefined) window[store].removeItem(key);
    else window[store].setItem(key, JSON.stringify(value));
  } catch {
    return;
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

/** State that outlasts a reload. */
export function useRemembered<T>(key: string, usual: T): [T, (value: T) => void] {
  const [value, setValue] = useState(() => recall(key, usual));
  const change = useCallback(
    (next: T) => {
      remember(key, next);
      setValue(next);
    },
    [key],
  );
  return [value, change];
}

/** The last that was used comes first. */
export function knownSeats(): KnownSeat[] {
  return recall<KnownSeat[]>("seats", []);
}

export function rememberSeat(seat: KnownSeat): void {
  remember("seats", [seat, ...knownSeats().filter(({ code }) => code !== seat.code)]);
}

/** With all that was kept under its code. */
export function forgetSeat(code: string): void {
  remember(
    "seats",
    knownSeats().filter((seat) => seat.code !== code),
  );
  for (const key of storedKeys()) {
    if (key.startsWith(`${code} `)) remember(key, undefined);
  }
}
