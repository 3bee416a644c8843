const PATHS = {
  learn: "M12 6.5C10 5 6.5 4.5 3 5v13c3.5-.5 7 0 9 1.5 2-1.5 5.5-2 9-1.5V5c-3.5-.5-7 0-9 1.5v13",
  campaign: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  league:
    "M7 4h10v5a5 5 0 0 1-10 0zM7 6H4c0 3 1 4.5 3.3 4.8M17 6h3c0 3-1 4.5-3.3 4.8M12 14v4M8 20h8l-1-2H9z",
  alone: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21v-1.5C4 16.500 7.500 15 12 15s8 1.500 8 4.500V21",
  own: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5M5 15.5 8.5 19M13 20h7",
};

export type EmblemName = keyof typeof PATHS;

export function Emblem({ name }: { name: EmblemName }): JSX.Element {
  return (
    <svg className="icon emblem" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
