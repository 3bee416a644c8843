import { useEffect, useState } from "react";
import { NO_ANSWER } from "../gateway/connection";

/** A restart of the server or a gap in the Wi-Fi is over sooner than this. */
const PATIENCE_MS = 60_000;

/** Says what to do once nothing has answered at this address for a good while. */
export function AddressAdvice({ outage }: { outage: string | undefined }): JSX.Element | null {
  const isSilent = outage === NO_ANSWER;
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    setWaited(false);
    if (!isSilent) return;
    const timer = setTimeout(() => setWaited(true), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isSilent]);
  if (!isSilent || !hasWaited) return null;
  return (
    <p role="status" className="address-advice">
      Check that you are on the club's Wi-Fi. If you are, the host's address may have changed. Scan
      the small square on your slip, or open the new address from the host's screen and use your
      slip there.
    </p>
  );
}
