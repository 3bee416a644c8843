import { IconButton } from "./icons";
import { useSeat } from "./seat_context";

/** Gives the advice for a first game, until the player hides it. */
export function Guide({ hide }: { hide: () => void }): JSX.Element | null {
  const { displayed, pick } = useSeat();
  const { guide } = displayed.situation;
  if (!guide) return null;
  return (
    <div className={pick.formation || pick.area ? "guide beside-pick" : "guide"}>
      <p>{guide}</p>
      <IconButton name="close" label="Hide the guide" press={hide} />
    </div>
  );
}
