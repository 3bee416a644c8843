const PATHS = {
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  army: "M5 21V3M5 4h14l-3 4.500 3 4.500H5",
  league: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 14v6M8 20h8",
  battles: "M4 4l13 13M20 4L7 17M14 19l5-5M5 14l5 5M17 17l3 3M7 17l-3 3",
  umpire: "M12 4v16M8 20h8M5 7h14M5 7l-3 7h6zM19 7l-3 7h6z",
  log: "M6 3h12v18H6zM9 8h6M9 12h6M9 16h4",
  talk: "M4 5h16v11H10l-4 4v-4H4z",
  menu: "M4 7h16M4 12h16M4 17h16",
  supply:
    "M3 7h15v7H3zM18 12h4M5 17a2.500 2.500 0 1 0 5 0 2.500 2.500 0 1 0-5 0M12 17a2.500 2.500 0 1 0 5 0 2.500 2.500 0 1 0-5 0M3 7c2-4 13-4 15 0",
  card: "M7 3h10v18H7zM12 8l3 4-3 4-3-4z",
  die: "M4 4h16v16H4zM8.500 8.500h.1M15.500 15.500h.1M12 12h.1",
  town: "M4 20V8h3v3h3V8h4v3h3V8h3v12zM10 20v-4h4v4",
  clock: "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M12 7v5l3 3",
  commander:
    "M12 3l2.600 6.200 6.400.5-4.900 4.300 1.500 6.500-5.600-3.500-5.600 3.500 1.500-6.500L3 9.700l6.400-.5z",
  section: "M3 6h18v12H3zL21 18M21 6L3 18",
  specialist: "M8.500 7a3.500 3.500 0 1 0 7 0 3.500 3.500 0 1 0-7 0M5 21v-3a7 5 0 0 1 14 0v3",
  vehicle: "M3 6h18v12H3zM9 9.500h6a2.500 2.500 0 0 1 0 5H9a2.500 2.500 0 0 1 0-5",
  transport:
    "M3 7h11v9H3zM14 10h4l3 3v3h-7M5.500 18a1.500 1.500 0 1 0 3 0M15.500 18a1.500 1.500 0 1 0 3 0",
  mortar: "M12 15V3M8 7l4-4 4 4M9 18a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  hmg: "M12 21V3M8 7l4-4 4 4M8 12h8M8 16h8",
  gun: "M3 6h18v12H3zM10.500 12a1.500 1.500 0 1 0 3 0 1.500 1.500 0 1 0-3 0",
  kit: "M4 8h16v11H4zM9 8V5h6v3M4 13h16",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 0 1 0 10h-3",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  whole: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  previousStep: "M15 5l-7 7 7 7",
  nextStep: "M9 5l7 7-7 7",
  previousCard: "M12 5l-7 7 7 7M19 5l-7 7 7 7",
  nextCard: "M12 5l7 7-7 7M5 5l7 7-7 7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function IconButton({
  name,
  label,
  isDisabled,
  isPressed,
  press,
}: {
  name: IconName;
  label: string;
  isDisabled?: boolean;
  isPressed?: boolean;
  press: () => void;
}): JSX.Element {
  // The button stays in reach of the keyboard when it is disabled, so that the focus is not lost.
  return (
    <button
      type="button"
      className="square"
      aria-label={label}
      title={label}
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      onClick={isDisabled ? undefined : press}
    >
      <Icon name={name} />
    </button>
  );
}
