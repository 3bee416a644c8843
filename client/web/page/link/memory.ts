// What this device remembers. What a browser refuses to store is kept until the page closes.
import { useCallback, useMemo, useSyncExternalStore } from "react";

export interface KnownSeat {
  code: string;
  campaign: string;
  role: string;
}

export type Store = "localStorage" | "sessionStorage";

const STORES: Store[] = ["localStorage", "sessionStorage"];
/** Nothing is stored for these codes. A seat's keys start with its code and a space. */
const unsavedCodes = new Set<string>();
const unsavedValues = new Map<string, string>();
const listeners = new Set<() => void>();

function read(key: string, store: Store): string | null {
  try {
    return unsavedValues.get(key) ?? window[store].getItem(key);
  } catch {
    return null;
  }
}

/** Returns false if the browser refuses. */
function write(key: string, text: string | undefined, store: Store): boolean {
  try {
    if (text === undefined) window[store].removeItem(key);
    else window[store].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function parse<T>(text: string | null): T | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

function storedKeys(code: string, store: Store): string[] {
  try {
    return Object.keys(window[store]).filter((key) => key.startsWith(`${code} `));
  } catch {
    return [];
  }
}

export function recall<T>(key: string, usual: T, store: Store = "localStorage"): T {
  return parse<T>(read(key, store)) ?? usual;
}

export function remember(key: string, value: unknown, store: Store = "localStorage"): void {
  const text = value === undefined ? undefined : JSON.stringify(value);
  const isStored = !isUnsaved(key.split(" ")[0] ?? "") && write(key, text, store);
  if (isStored || text === undefined) unsavedValues.delete(key);
  else unsavedValues.set(key, text);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** State that outlasts a reload, and that follows whatever else remembers that key. */
export function useRemembered<T>(
  key: string,
  usual: T,
  store: Store = "localStorage",
): [T, (value: T) => void] {
  const text = useSyncExternalStore(subscribe, () => read(key, store));
  const value = useMemo(() => parse<T>(text), [text]);
  const change = useCallback((next: T) => remember(key, next, store), [key, store]);
  return [value ?? usual, change];
}

/** The last that was used comes first. */
export function knownSeats(): KnownSeat[] {
  return recall<KnownSeat[]>("seats", []);
}

function otherSeats(code: string): KnownSeat[] {
  return knownSeats().filter((seat) => seat.code !== code);
}

export function rememberSeat(seat: KnownSeat): void {
  if (!isUnsaved(seat.code)) remember("seats", [seat, ...otherSeats(seat.code)]);
}

/** A reload takes this tab to that seat, or with no code to the gate. */
export function setTabSeat(code: string): void {
  remember("seat", isUnsaved(code) ? "" : code, "sessionStorage");
}

/** False if the browser has refused to store the tab's seat. */
export function outlastsReload(): boolean {
  return !unsavedValues.has("seat");
}

export function tabSeat(): string {
  return recall("seat", knownSeats()[0]?.code ?? "", "sessionStorage");
}

/** With all that was kept under its code. */
export function forgetSeat(code: string): void {
  remember("seats", otherSeats(code));
  for (const store of STORES) {
    for (const key of storedKeys(code, store)) write(key, undefined, store);
  }
}

export function isUnsaved(code: string): boolean {
  return unsavedCodes.has(code);
}

/** Takes the seat out of the browser's storage, and from now on keeps it only in this page. */
export function stopSaving(code: string): void {
  unsavedCodes.add(code);
  for (const store of STORES) {
    for (const key of storedKeys(code, store)) unsavedValues.set(key, read(key, store) ?? "null");
  }
  forgetSeat(code);
  setTabSeat("");
}

export function resumeSaving(code: string): void {
  unsavedCodes.delete(code);
}
