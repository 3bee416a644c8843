import type { ReactNode } from "react";
import type { Action, Button } from "../gateway/messages";
import { useSeat } from "./seat_context";

interface RowOptions {
  /** True if the first button should stand out. */
  hasMain?: boolean;
  positionEtag?: string;
}

/** A row of buttons, each of which gives an order or opens a battle or a platoon. */
export function Buttons({
  buttons,
  hasMain,
  positionEtag,
}: RowOptions & { buttons: Button[] }): JSX.Element | null {
  const { orders, navigate } = useSeat();
  const press = ({ action, battle, platoon }: Button): void => {
    if (action) void orders.run({ action }, { positionEtag });
    else navigate(battle ? { tab: "battles", battle } : { tab: "league", platoon });
  };
  if (buttons.length === 0) return null;
  return (
    <div className="buttons">
      {buttons.map((button, index) => (
        <button
          key={button.label}
          type="button"
          className={hasMain && index === 0 ? "main" : ""}
          onClick={() => press(button)}
        >
          {button.label}
        </button>
      ))}
    </div>
  );
}

export function ActionButtons({
  actions,
  ...options
}: RowOptions & { actions: Action[] }): JSX.Element {
  return (
    <Buttons buttons={actions.map((action) => ({ label: action.label, action }))} {...options} />
  );
}

/** A line of a list, which can be tapped. */
export function ListItem({
  title,
  children,
  className = "",
  press,
}: {
  title: ReactNode;
  children?: ReactNode;
  className?: string;
  press?: () => void;
}): JSX.Element {
  return (
    <li>
      <button type="button" className={`item ${className}`} disabled={!press} onClick={press}>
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
  const { orders } = useSeat();
  return (
    <ul className="items">
      {actions.map((action) => (
        <ListItem
          key={action.label}
          title={action.label}
          press={() => (run ? run(action) : orders.run({ action }))}
        >
          {action.help}
        </ListItem>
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
