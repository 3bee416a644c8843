import { useState } from "react";

/** Values are held in memory too, because a large file may not fit in the tab's storage. */
const values = new Map<string, unknown>();

function storeValue(key: string, value: unknown): void {
  values.set(key, value);
  try {
    sessionStorage.setItem(key, JSON.stringify(value ?? null));
  } catch {
    sessionStorage.removeItem(key);
  }
}

function loadValue<T>(key: string): T | undefined {
  if (!values.has(key)) values.set(key, JSON.parse(sessionStorage.getItem(key) ?? "null"));
  return (values.get(key) as T | null) ?? undefined;
}

/** Works like `useState`, but the value outlasts its component and a reload of the tab. */
export function useSessionState<T>(key: string, initial: T): [T, (value: T) => void] {
  const [, setVersion] = useState(0);
  const [fallback] = useState(initial);
  const setValue = (next: T): void => {
    storeValue(key, next);
    setVersion((version) => version + 1);
  };
  return [loadValue<T>(key) ?? fallback, setValue];
}
