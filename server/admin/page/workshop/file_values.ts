// Reads and writes values in the forms that a scenario's file allows.

/** A file may give a single item in place of a list. */
export type OneOrMany<T> = T | T[];
/** A file's keys that users name may be in any letter case. */
export type Named<T> = Record<string, T | undefined>;

export function listOf<T>(given: OneOrMany<T> | undefined): T[] {
  if (given === undefined) return [];
  return Array.isArray(given) ? given : [given];
}

/** Converts typed text for the file, in which a number has no quotes and a blank is left out. */
export function fileValue(typed: string): string | number | undefined {
  return /^[-+]?\d+$/.test(typed) ? Number(typed) : typed || undefined;
}

/** Compares as the server does, ignoring letter case, outer spaces and how accents are typed. */
export function isSameName(one: string | undefined, other: string | undefined): boolean {
  const folded = (name = ""): string => name.trim().normalize().toUpperCase();
  return folded(one) === folded(other);
}

export function valueNamed<T>(values: Named<T> | undefined, name: string): T | undefined {
  return Object.entries(values ?? {}).find(([key]) => isSameName(key, name))?.[1];
}

/** Returns nothing in place of a table that would be empty. */
function namedFrom<T>(pairs: [string | undefined, T | undefined][]): Named<T> | undefined {
  const kept = pairs.filter(([key, value]) => key !== undefined && value !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function withValue<T>(
  values: Named<T> | undefined,
  name: string,
  value: T | undefined,
): Named<T> | undefined {
  const key = Object.keys(values ?? {}).find((other) => isSameName(other, name)) ?? name;
  return namedFrom(Object.entries({ ...values, [key]: value }));
}

/** Renames a key, or with no name drops it. */
export function withKeyRenamed<T>(
  values: Named<T> | undefined,
  old: string,
  name: string | undefined,
): Named<T> | undefined {
  return namedFrom(
    Object.entries(values ?? {}).map(([key, value]) => [isSameName(key, old) ? name : key, value]),
  );
}

/** Returns a list with one item changed, or with no changes removed. */
export function withItem<T>(items: T[], item: T, changes: Partial<T> | undefined): T[] {
  return items.flatMap((other) =>
    other === item ? (changes ? [{ ...item, ...changes }] : []) : [other],
  );
}
