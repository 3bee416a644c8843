import { useState } from "react";

/** State that outlasts a reload of this tab. */
export function useKept<T>(key: string, usual: T): [T, (value: T) => void] {
  const [value, setValue] = useState<T>(
    () => JSON.parse(sessionStorage.getItem(key) ?? "null") ?? usual,
  );
  const change = (next: T): void => {
    setValue(next);
    sessionStorage.setItem(key, JSON.stringify(next));
  };
  return [value, change];
}
