import type { ReactNode } from "react";
import type { Action, Button } from "../parts";
import { useDesk } from "./desk";

/** In a row. With `leads`, the first stands out. */
export function Buttons({
  buttons,
  leads,
  position,
}: {
  buttons: Button[];
  leads?: boolean;
  position?: string;
}): JSX.Element | null {
  const { orders, go } = useDesk();
  const press = (button: Button): void => {
    if ("battle" in button) go({ tab: "battles", battle: button.battle });
    else if ("platoon" in button) go({ tab: "league", platoon: button.platoon });
    else void orders.run(button, { position });
  };
  if (buttons.length === 0) return null;
  return (
    <div className="buttons">
      {buttons.map((button, place) => (
        <button
          key={button.label}
          type="button"
          className={leads && place === 0 ? "main" : ""}
          onClick={() => press(button)}
        >
          {button.label}
        </button>
      ))}
    </div>
  );
}

/** A line of a list, which can be tapped. */
export function Item({
  title,
  children,
  look = "",
  press,
}: {
  title: ReactNode;
  children?: ReactNode;
  look?: string;
  press?: () => void;
}): JSX.Element {
  return (
    <li>
      <button type="button" className={`item ${look}`} disabled={!press} onClick={press}>
        <b>{title}</b> {children && <small>{children}</small>}
      </button>
    </li>
  );
}

export function ActionList({
  actions,
  run,
}: {
  actions: Action[];
  run?: (action: Action) => void;
}): JSX.Element {
  const { orders } = useDesk();
  return (
    <ul className="items">
      {actions.map((action) => (
        <Item key={action.label} title={action.label} press={() => (run ?? orders.run)(action)}>
          {action.help}
        </Item>
      ))}
    </ul>
  );
}

export function BackButton({ label, press }: { label: string; press: () => void }): JSX.Element {
  return (
    <button type="button" className="back" onClick={press}>
      <span aria-hidden="true">‹ </span>
      {label}
    </button>
  );
}
