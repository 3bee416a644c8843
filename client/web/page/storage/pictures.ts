// Keeps maps' pictures on the device. The browser's own cache will not do, since Chrome keeps
// nothing that came under a home-made certificate.
import { useEffect, useState } from "react";
import type { Connection } from "../gateway/connection";

/** Safari's private windows can store bytes, but not a Blob. */
interface StoredPicture {
  type: string;
  bytes: ArrayBuffer;
}

const OBJECT_STORE = "pictures";
const MAX_PICTURES = 8;
const RETRY_MS = 5000;

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openStore(mode: IDBTransactionMode): Promise<IDBObjectStore> {
  const opening = indexedDB.open("vedette");
  opening.onupgradeneeded = () => opening.result.createObjectStore(OBJECT_STORE);
  return (await resultOf(opening)).transaction(OBJECT_STORE, mode).objectStore(OBJECT_STORE);
}

async function loadPicture(hash: string): Promise<Blob | undefined> {
  const stored: StoredPicture | undefined = await resultOf((await openStore("readonly")).get(hash));
  return stored && new Blob([stored.bytes], { type: stored.type });
}

async function savePicture(hash: string, picture: Blob): Promise<void> {
  const stored: StoredPicture = { type: picture.type, bytes: await picture.arrayBuffer() };
  const store = await openStore("readwrite");
  if ((await resultOf(store.count())) >= MAX_PICTURES) store.clear();
  await resultOf(store.put(stored, hash));
}

/** A browser may refuse to store anything, and then the picture is fetched each time. */
async function pictureOf(connection: Connection, hash: string): Promise<Blob | undefined> {
  const cached = await loadPicture(hash).catch(() => undefined);
  const picture = cached ?? (await connection.picture(hash));
  if (picture && !cached) await savePicture(hash, picture).catch(() => undefined);
  return picture;
}

/** A photograph is not kept on the device, since it may be taken down. */
export function usePhotograph(connection: Connection, hash: string): string | undefined {
  return useAddressOf(connection, hash, fetchAfresh);
}

export function usePicture(connection: Connection, hash: string): string | undefined {
  return useAddressOf(connection, hash, pictureOf);
}

function fetchAfresh(connection: Connection, hash: string): Promise<Blob | undefined> {
  return connection.picture(hash);
}

/** Returns an address for the picture with that hash, once the picture has come. */
function useAddressOf(
  connection: Connection,
  hash: string,
  fetchPicture: typeof pictureOf,
): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    let [isCurrent, objectUrl, retry] = [hash !== "", "", 0];
    const load = async (): Promise<void> => {
      const picture = await fetchPicture(connection, hash);
      if (!isCurrent) return;
      if (picture) objectUrl = URL.createObjectURL(picture);
      else retry = window.setTimeout(load, RETRY_MS);
      setAddress(objectUrl || undefined);
    };
    if (isCurrent) void load();
    return () => {
      isCurrent = false;
      clearTimeout(retry);
      URL.revokeObjectURL(objectUrl);
    };
  }, [connection, hash, fetchPicture]);
  return address;
}
