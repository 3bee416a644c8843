// Opens drafts in the workshop, and reads them from the server's folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Club } from "../club.mjs";
import { HostPage } from "../host_page.mjs";

export function folderOf(club) {
  return join(club.home, ".local/share/vedette/workshop");
}

function draftIdOf(host) {
  return host.page.locator("main.workshop").getAttribute("data-draft");
}

/** Returns what the server's folder has for the draft that is open in the tab. */
export async function storedDraft(club, host) {
  return JSON.parse(readFileSync(join(folderOf(club), `${await draftIdOf(host)}.json`)));
}

/** Waits until `action` has taken the tab from one draft to a new one. */
export async function inNewDraft(host, action) {
  const old = await draftIdOf(host);
  await action();
  await host.page.locator(`main[data-stored=true]:not([data-draft="${old}"])`).waitFor();
}

export function startFrom(host, start) {
  return inNewDraft(host, () => host.page.getByLabel("Start again from").selectOption(start));
}

/** Opens the workshop in a new club. `stored` returns the open draft's scenario, once stored. */
export async function openWorkshop(t, start) {
  const club = new Club(t);
  const host = await HostPage.open(club);
  await host.press("Workshop");
  await host.waitUntilStored();
  if (start) await startFrom(host, start);
  const stored = async () => {
    await host.waitUntilStored();
    return (await storedDraft(club, host)).scenario;
  };
  return { club, host, stored };
}
