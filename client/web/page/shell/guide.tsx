import { formationOf } from "../map/picking";
import { IconButton } from "./icons";
import { useSeat } from "./seat_context";

/** Gives the advice for a first game, until the player hides it. */
export function Guide({ hide }: { hide: () => void }): JSX.Element | null {
  const { displayed, pick } = useSeat();
  const { guide, battlefield } = displayed.situation;
  if (!guide) return null;
  // The advice on scouting is about the very formation that is picked.
  const isAboutPick =
    battlefield &&
    !battlefield.orders[0]?.isWriting &&
    formationOf(battlefield, pick.formation)?.status;
  return (
    <div className={(pick.formation || pick.area) && !isAboutPick ? "guide beside-pick" : "guide"}>
      <p>{guide}</p>
      <IconButton name="close" label="Hide the guide" press={hide} />
    </div>
  );
}
