// Requests to the server. proto/admin/routes.proto defines them.
import type { Received, Sent } from "common/http/messages";
import type { RequestRefusal } from "proto/admin/refusal";
import type { AdminRequest, AdminResponse } from "proto/admin/routes";

type Requests = Required<Sent<AdminRequest>>;
export type Results = Required<Received<AdminResponse>>;
type MessageRoute = keyof Requests & keyof Results;
type FileRoute = Exclude<keyof Requests, MessageRoute>;

/** No answer came, so the request may or may not have been carried out. */
export class NetworkError extends Error {}

/** The server did not carry out the request, and says why. */
export class RefusalError extends Error {
  constructor(readonly refusal: Received<RequestRefusal>) {
    super(refusal.problems.map(({ text }) => text).join(" "));
  }
}

/** Moves the key from the address bar to the browser's storage, so that a bookmark works. */
function accessKey(): string {
  if (location.hash) {
    localStorage.setItem("key", location.hash.slice(1).replace(/[^0-9a-f]/g, ""));
    history.replaceState(null, "", location.pathname);
  }
  return localStorage.getItem("key") ?? "";
}

async function post(route: keyof Requests, body: BodyInit): Promise<Response> {
  const response = await fetch(`api/${route}`, {
    method: "POST",
    headers: { Authorization: `Bearer ${accessKey()}` },
    body,
  }).catch(() => {
    throw new NetworkError("The server cannot be reached. Is it still running?");
  });
  if (response.ok) return response;
  // A wrong key or an oversized body is refused in plain text, before any route sees it.
  if (response.headers.get("Content-Type") !== "application/json")
    throw new Error(await response.text());
  const { refusal }: Results = await response.json();
  throw new RefusalError(refusal);
}

/** Returns the route's result, or throws an Error whose message is written for the user. */
export async function request<Route extends MessageRoute>(
  route: Route,
  message: Requests[Route],
): Promise<Results[Route]> {
  const results: Results = await (await post(route, JSON.stringify(message))).json();
  return results[route];
}

/** Sends a backup's bytes, and throws as `request` does. */
export async function uploadBackup(file: File): Promise<Results["uploadBackup"]> {
  const results: Results = await (await post("uploadBackup", file)).json();
  return results.uploadBackup;
}

/** Returns the file that the route answers with, and throws as `request` does. */
export async function download<Route extends FileRoute>(
  route: Route,
  message: Requests[Route],
): Promise<Blob> {
  return (await post(route, JSON.stringify(message))).blob();
}
