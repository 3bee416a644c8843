// Puts times and lists into words.

const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

/** Returns text such as "Thu 19 Mar, 19:05", with the year if it is not this one. */
export function timeText(iso: string): string {
  const time = new Date(iso);
  return time.toLocaleString("en-GB", {
    weekday: "short",
    day: "numeric",
    month: "short",
    year: time.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    hour: "2-digit",
    minute: "2-digit",
  });
}

/** Returns text such as "3 days ago". */
export function ageText(iso: string): string {
  const age = Date.now() - Date.parse(iso);
  const [unit, length] = UNITS.find(([, one]) => age >= one) ?? [];
  return unit && length
    ? new Intl.RelativeTimeFormat("en-GB").format(-Math.floor(age / length), unit)
    : "just now";
}

export function timeAndAgeText(iso: string): string {
  return `${timeText(iso)} (${ageText(iso)})`;
}

export function listText(items: string[]): string {
  return items.length < 2
    ? items.join("")
    : `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
