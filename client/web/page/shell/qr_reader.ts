// Reads QR codes through the device's camera, where the browser can do so by itself.

/** TypeScript has no types for this API, which Chrome on Android has and Safari lacks. */
declare class BarcodeDetector {
  static getSupportedFormats(): Promise<string[]>;
  constructor(options: { formats: string[] });
  detect(source: HTMLVideoElement): Promise<{ rawValue: string }[]>;
}

const QR_FORMAT = "qr_code";
const LOOK_INTERVAL_MS = 150;

export async function canReadQrCodes(): Promise<boolean> {
  if (typeof BarcodeDetector === "undefined" || !navigator.mediaDevices) return false;
  const formats = await BarcodeDetector.getSupportedFormats().catch((): string[] => []);
  return formats.includes(QR_FORMAT);
}

/**
 * Shows the camera in `video`, and reports the texts of the QR codes in view until `stop` is
 * aborted. The camera is released however this ends.
 */
export async function watchForQrCodes(
  video: HTMLVideoElement,
  stop: AbortSignal,
  onSeen: (texts: string[]) => void,
): Promise<void> {
  const stream = await navigator.mediaDevices.getUserMedia({
    video: { facingMode: "environment" },
  });
  const release = (): void => {
    for (const track of stream.getTracks()) track.stop();
  };
  stop.addEventListener("abort", release);
  try {
    // The user may have cancelled while the browser was asking for permission.
    if (stop.aborted) return;
    video.srcObject = stream;
    await video.play();
    const detector = new BarcodeDetector({ formats: [QR_FORMAT] });
    while (!stop.aborted) {
      if (!stream.active) throw new Error("The camera has stopped.");
      const codes = await detector.detect(video);
      if (!stop.aborted && codes.length > 0) onSeen(codes.map(({ rawValue }) => rawValue));
      await new Promise((resolve) => setTimeout(resolve, LOOK_INTERVAL_MS));
    }
  } finally {
    release();
  }
}
