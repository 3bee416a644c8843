// Takes a seat from a slip that is shown to the camera. Only the slip's code is used, because the
// address on it may be out of date.
import { useEffect, useRef, useState } from "react";
import { canReadQrCodes, watchForQrCodes } from "./qr_reader";
import { codeOfSlip } from "./seat_code";

function describeCameraError(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "NotAllowedError")
    return "This page was not allowed to use the camera. Allow it in the browser's settings for this site and try again, or type the code.";
  if (name === "NotFoundError") return "This device has no camera. Type the code instead.";
  return "The camera could not be read. Close any other app that is using it and try again, or type the code.";
}

interface ScannerProps {
  onCode: (code: string) => void;
}

/** The camera is on for as long as this is shown. */
function Viewfinder(props: ScannerProps & { onClose: (problem: string) => void }): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const [problem, setProblem] = useState("");
  useEffect(() => {
    const watch = new AbortController();
    const close = (reason: string): void => {
      if (watch.signal.aborted) return;
      watch.abort();
      latest.current.onClose(reason);
    };
    const read = (texts: string[]): void => {
      const [code, another] = new Set(texts.map(codeOfSlip).filter(Boolean));
      if (another) setProblem("More than one slip is in view. Show only your own.");
      else if (!code) setProblem("That QR code is not a seat's slip. Show the one on your slip.");
      else {
        close("");
        latest.current.onCode(code);
      }
    };
    const closeIfHidden = (): void => {
      if (document.hidden) close("");
    };
    document.addEventListener("visibilitychange", closeIfHidden);
    if (video.current) {
      video.current.parentElement?.scrollIntoView({ block: "center" });
      watchForQrCodes(video.current, watch.signal, read).catch((error) =>
        close(describeCameraError(error)),
      );
    }
    return () => {
      watch.abort();
      document.removeEventListener("visibilitychange", closeIfHidden);
    };
  }, []);
  return (
    <div className="viewfinder">
      <video ref={video} muted playsInline aria-label="What the camera sees" />
      <p role="status" className={problem ? "problem" : ""}>
        {problem || "Hold the large square on your slip in front of the camera."}
      </p>
      <button type="button" onClick={() => props.onClose("")}>
        Stop the camera
      </button>
    </div>
  );
}

export function SlipScanner({ onCode }: ScannerProps): JSX.Element | null {
  const [canScan, setCanScan] = useState<boolean>();
  const [isScanning, setScanning] = useState(false);
  const [problem, setProblem] = useState("");
  useEffect(() => void canReadQrCodes().then(setCanScan), []);
  const close = (reason: string): void => {
    setScanning(false);
    setProblem(reason);
  };
  if (canScan === undefined) return null;
  if (!canScan)
    return (
      <p>
        Point your phone's camera app at the large square on your slip. If that no longer opens, use
        the small square, which finds the host's laptop by its name. You can also type the code.
      </p>
    );
  if (isScanning) return <Viewfinder onCode={onCode} onClose={close} />;
  return (
    <>
      <button type="button" className="main" onClick={() => setScanning(true)}>
        Show your slip to the camera
      </button>
      {problem && (
        <p role="alert" className="problem">
          {problem}
        </p>
      )}
      <p>An old slip works too. You can also type its code, or paste its link.</p>
    </>
  );
}
