// Keeps maps' pictures on the device. The browser's own cache will not do, since Chrome keeps
// nothing that came under a home-made certificate.
import { useEffect, useState } from "react";
import type { Connection } from "./connection";

/** Safari's private windows can store bytes, but not a Blob. */
interface Stored {
  type: string;
  bytes: ArrayBuffer;
}

const SHELF = "pictures";
const MOST_KEPT = 8;
const RETRY_MS = 5000;

function outcome<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function shelf(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const opening = indexedDB.open("vedette");
  opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF);
  return (await outcome(opening)).transaction(SHELF, mode).objectStore(SHELF);
}

async function kept(hash: string): Promise<Blob | undefined> {
  const stored: Stored | undefined = await outcome((await shelf("readonly")).get(hash));
  return stored && new Blob([stored.bytes], { type: stored.type });
}

async function keep(hash: string, picture: Blob): Promise<void> {
  const stored: Stored = { type: picture.type, bytes: await picture.arrayBuffer() };
  const store = await shelf("readwrite");
  if ((await outcome(store.count())) >= MOST_KEPT) store.clear();
  await outcome(store.put(stored, hash));
}

/** A browser may refuse to store anything, and then the picture is fetched each time. */
async function pictureOf(connection: Connection, hash: string): Promise<Blob | undefined> {
  const held = await kept(hash).catch(() => undefined);
  const picture = held ?? (await connection.picture());
  if (picture && !held) await keep(hash, picture).catch(() => undefined);
  return picture;
}

/** An address for the picture with that hash, once it has come. */
export function usePicture(connection: Connection, hash: string): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    let [isWanted, made, retry] = [hash !== "", "", 0];
    const seek = async (): Promise<void> => {
      const picture = await pictureOf(connection, hash);
      if (!isWanted) return;
      if (picture) made = URL.createObjectURL(picture);
      else retry = window.setTimeout(seek, RETRY_MS);
      setAddress(made || undefined);
    };
    if (isWanted) void seek();
    return () => {
      isWanted = false;
      clearTimeout(retry);
      URL.revokeObjectURL(made);
    };
  }, [connection, hash]);
  return address;
}
