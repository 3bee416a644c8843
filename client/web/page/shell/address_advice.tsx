import { useEffect, useState } from "react";
import { NO_ANSWER } from "../gateway/connection";

/** A restart of the server or a gap in the Wi-Fi is over sooner than this. */
const PATIENCE_MS = 60_000;
/** A browser that has forgotten the certificate fails at once, and asks again only on a reload. */
const RELOAD_AFTER_MS = 3000;

function useHasLasted(isSo: boolean, milliseconds: number): boolean {
  const [hasLasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!isSo) return;
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [isSo, milliseconds]);
  return isSo && hasLasted;
}

/** Says what to do once nothing has answered at this address for a while. */
export function AddressAdvice({ outage }: { outage: string | undefined }): JSX.Element {
  const isSilent = outage === NO_ANSWER;
  const mayReload = useHasLasted(isSilent && location.protocol === "https:", RELOAD_AFTER_MS);
  const hasWaited = useHasLasted(isSilent, PATIENCE_MS);
  return (
    <>
      {mayReload && (
        <div className="address-advice">
          <p>After about a week, a browser forgets that it accepted the club's certificate.</p>
          <button type="button" onClick={() => location.reload()}>
            Reload
          </button>
        </div>
      )}
      {hasWaited && (
        <p role="status" className="address-advice">
          Check that you are on the club's Wi-Fi. If you are, the host's address may have changed.
          Scan the small square on your slip, or open the new address from the host's screen and use
          your slip there.
        </p>
      )}
    </>
  );
}
