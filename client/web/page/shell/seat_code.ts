// Finds a seat's code in what was typed, pasted or scanned. The gateway checks it.

function isLink(text: string): boolean {
  return /^\s*https?:\/\//i.test(text);
}

/** Extracts the code from what was typed, which may be a whole link. */
export function normaliseCode(typed: string): string {
  const code = typed.slice(typed.lastIndexOf("#") + 1).replace(/%../g, "");
  return code
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "")
    .slice(0, 40);
}

export function isLinkWithoutCode(typed: string): boolean {
  return isLink(typed) && !/#\s*\S/.test(typed);
}

/** Returns the code in a slip's link, whatever its address, or undefined for any other text. */
export function codeOfSlip(scanned: string): string | undefined {
  const isSlip = isLink(scanned) && /#([0-9A-Z]{5}-){3}[0-9A-Z]{5}$/i.test(scanned);
  return isSlip ? normaliseCode(scanned) : undefined;
}
