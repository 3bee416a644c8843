// Holds a panel. On a small screen it rises over the map, and a tap or a pull lowers it.
import { type PointerEvent, type ReactNode, useRef } from "react";
import { useSeat } from "./seat_context";

/** A pull on the handle lowers the sheet once it has gone this far. */
const PULL_PX = 30;

export function Sheet({
  isOverMap,
  children,
}: {
  isOverMap: boolean;
  children: ReactNode;
}): JSX.Element {
  const { navigate } = useSeat();
  const pulledFrom = useRef(0);
  const lower = (): void => navigate({ tab: "map" });
  const startPull = ({ clientY }: PointerEvent): void => {
    pulledFrom.current = clientY;
  };
  return (
    <div className={isOverMap ? "side over-map" : "side"}>
      {isOverMap && (
        <button
          type="button"
          className="handle"
          aria-label="Back to the map"
          onClick={lower}
          onPointerDown={startPull}
          onPointerUp={({ clientY }) => clientY - pulledFrom.current > PULL_PX && lower()}
        />
      )}
      {children}
    </div>
  );
}
