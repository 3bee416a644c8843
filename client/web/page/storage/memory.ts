// Stores things on this device. Whatever the browser refuses to store is kept until the page
// closes.
import { useCallback, useMemo, useSyncExternalStore } from "react";

/** A seat that has been taken on this device. */
export interface KnownSeat {
  code: string;
  campaign: string;
  role: string;
  /**
   * This stands for the campaign in a notice's link. A seat gets it when it is next opened or
   * listed.
   */
  campaignKey?: string;
}

export type StorageName = "localStorage" | "sessionStorage";

const STORES: StorageName[] = ["localStorage", "sessionStorage"];
/** Nothing is stored for these codes. A seat's keys start with its code and a space. */
const unsavedCodes = new Set<string>();
const unsavedValues = new Map<string, string>();
const listeners = new Set<() => void>();

function read(key: string, store: StorageName): string | null {
  try {
    return unsavedValues.get(key) ?? window[store].getItem(key);
  } catch {
    return null;
  }
}

/** Returns false if the browser refuses. */
function write(key: string, text: string | undefined, store: StorageName): boolean {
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

function storedKeys(code: string, store: StorageName): string[] {
  try {
    return Object.keys(window[store]).filter((key) => key.startsWith(`${code} `));
  } catch {
    return [];
  }
}

export function recall<T>(key: string, fallback: T, store: StorageName = "localStorage"): T {
  return parse<T>(read(key, store)) ?? fallback;
}

export function remember(key: string, value: unknown, store: StorageName = "localStorage"): void {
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

/** Works like `useState`, but the value outlasts a reload and follows other writers of its key. */
export function useRemembered<T>(
  key: string,
  fallback: T,
  store: StorageName = "localStorage",
): [T, (value: T) => void] {
  const text = useSyncExternalStore(subscribe, () => read(key, store));
  const value = useMemo(() => parse<T>(text), [text]);
  const change = useCallback((next: T) => remember(key, next, store), [key, store]);
  return [value ?? fallback, change];
}

/** Returns the seats with the most recently used first. */
export function knownSeats(): KnownSeat[] {
  return recall<KnownSeat[]>("seats", []);
}

function otherSeats(code: string): KnownSeat[] {
  return knownSeats().filter((seat) => seat.code !== code);
}

export function rememberSeat(seat: KnownSeat): void {
  if (!isUnsaved(seat.code)) remember("seats", [seat, ...otherSeats(seat.code)]);
}

/** Brings a seat's details up to date, and keeps its place in the list. */
export function refreshSeat(seat: KnownSeat): void {
  remember(
    "seats",
    knownSeats().map((known) => (known.code === seat.code ? seat : known)),
  );
}

/** A reload then takes this tab to that seat, or to the sign-in screen if the code is empty. */
export function setTabSeat(code: string): void {
  remember("seat", isUnsaved(code) ? "" : code, "sessionStorage");
}

/** Returns false if the browser has refused to store the tab's seat. */
export function outlastsReload(): boolean {
  return !unsavedValues.has("seat");
}

export function tabSeat(): string {
  return recall("seat", knownSeats()[0]?.code ?? "", "sessionStorage");
}

/** Deletes the seat, and everything that was stored under its code. */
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
