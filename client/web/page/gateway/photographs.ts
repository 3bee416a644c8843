// Shrinks a photograph on the device, and sends it to the gateway in pieces.

import { hexOf } from "common/http/files";
import { type Connection, isRefused, type Refused, refuse } from "./connection";
import type { Story } from "./messages";

const MAX_SIDE_PX = 1600;
/** Each of these JPEG qualities is tried until the file is small enough. */
const QUALITIES = [0.82, 0.6, 0.35];
/** This is the most that fits in one request as hexadecimal. */
const PIECE_BYTES = 30 * 1024;

/** A drawing on a canvas has only the pixels, and nothing of where or when they were taken. */
async function shrunk(file: File, maxBytes: number): Promise<Blob | undefined> {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(MAX_SIDE_PX / Math.max(image.naturalWidth, image.naturalHeight), 1);
  const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale].map((side) =>
    Math.max(Math.round(side), 1),
  );
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) return undefined;
  // A JPEG would turn whatever is transparent black.
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  for (const quality of QUALITIES) {
    const jpeg = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, "image/jpeg", quality),
    );
    if (jpeg && jpeg.size <= maxBytes) return jpeg;
  }
  return undefined;
}

/** `onProgress` is given the share that has been sent. */
export async function sendPhotograph(
  connection: Connection,
  battle: number,
  file: File,
  maxBytes: number,
  onProgress: (share: number) => void,
): Promise<Story | Refused> {
  const jpeg = await shrunk(file, maxBytes).catch(() => undefined);
  if (!jpeg) return refuse(`${file.name} is not a picture that this browser can read.`);
  for (let offset = 0; ; offset += PIECE_BYTES) {
    onProgress(offset / jpeg.size);
    const contentHex = await hexOf(jpeg.slice(offset, offset + PIECE_BYTES));
    const addPhotograph = { offset, fileSize: jpeg.size, contentHex };
    const answer = await connection.ask("story", { battle, addPhotograph });
    if (isRefused(answer) || offset + PIECE_BYTES >= jpeg.size) return answer;
  }
}
