// Shows the players' address, and whether it has been reached.
import type { Received } from "common/http/messages";
import type { PhoneAccess } from "proto/admin/overview";
import { useState } from "react";
import { Button } from "../controls";
import { Dialog } from "../dialog";
import { useHost } from "../host_context";
import { Indicator, SvgImage } from "../layout";

export interface PhonesProps {
  phones: Received<PhoneAccess>;
}

export function AddressCode({ phones }: PhonesProps): JSX.Element {
  return <SvgImage className="qr" alt={`A QR code for ${phones.link}`} svg={phones.qrSvg} />;
}

export function Arrivals({ phones: { visitors } }: PhonesProps): JSX.Element {
  return visitors.length === 0 ? (
    <Indicator tone="none">No phone has arrived yet</Indicator>
  ) : (
    <Indicator tone="good">
      {visitors.length === 1 ? "A phone has arrived" : `${visitors.length} phones have arrived`}
    </Indicator>
  );
}

/** Fills the window with the address, so that a room can scan it. */
export function ShowLargeButton({ phones }: PhonesProps): JSX.Element {
  const [isShown, setShown] = useState(false);
  return (
    <>
      <Button onClick={() => setShown(true)}>Show it to the room</Button>
      {isShown && (
        <Dialog
          title="Point your phone's camera here"
          className="poster"
          onClose={() => setShown(false)}
        >
          <AddressCode phones={phones} />
          <p className="address">{phones.link}</p>
          {phones.earlierLink && <p>Then show your slip to the camera, or paste its link.</p>}
          {phones.warns && (
            <p>
              If your phone warns that it is not private, tap "Advanced" or "Show details", and go
              on.
            </p>
          )}
          <Button onClick={() => setShown(false)}>Close</Button>
        </Dialog>
      )}
    </>
  );
}

export function PhonesNotServed(): JSX.Element {
  const { overview, showScreen } = useHost();
  return overview.problem ? (
    <p>No, not until the problem above is put right.</p>
  ) : (
    <>
      <p>No. Serving phones is turned off, so only consoles can play.</p>
      <Button onClick={() => showScreen("Settings")}>Change the settings</Button>
    </>
  );
}
