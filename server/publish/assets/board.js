// Asks for the page's changing part every two seconds, and swaps it in if it differs.
let shown = null;

async function refresh() {
  try {
    const response = await fetch(`${location.pathname}?part`, { signal: AbortSignal.timeout(8000) });
    if (!response.ok) throw new Error(response.statusText);
    const html = await response.text();
    if (html !== shown) document.getElementById("board").innerHTML = shown = html;
    document.getElementById("away").hidden = true;
  } catch {
    document.getElementById("away").hidden = false;
  }
  setTimeout(refresh, 2000);
}

setTimeout(refresh, 2000);
