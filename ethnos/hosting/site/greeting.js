// What the page keeps in the browser, and the HTTP request that comes before each connection.

// Other programs may share this origin, so each name holds the page's path.
const stored = (name) => `ethnos ${location.pathname} ${name}`;
const isKey = (text) => /^[0-9a-f]{32}$/.test(text ?? "");

// Where site data is blocked, localStorage throws. The tab's history still outlasts a reload.
// Release 2.0.0 stored under the bare name.
export function recall(name) {
  try {
    return localStorage.getItem(stored(name)) ?? localStorage.getItem(name);
  } catch {
    return history.state?.[name];
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(stored(name), value);
  } catch {
    history.replaceState({ ...history.state, [name]: value }, "");
  }
}

// Gives { device }, or else { refusal } with the host's own words, or else { isHostDown } if only a proxy answered.
// Asking by HTTP first also spares Firefox the minute for which it delays a WebSocket that has failed.
export async function greet(isSocketBlocked) {
  const headers = { "Ethnos-Page": new URL(".", location).href, "Ethnos-Key": isKey(recall("device")) ? recall("device") : "" };
  try {
    const answer = await fetch(isSocketBlocked ? "hello?socket" : "hello", { headers, cache: "no-store" });
    const text = await answer.text();
    if (answer.ok && isKey(text)) {
      remember("device", text);
      return { device: text };
    }
    const isOwn = answer.status === 403 && answer.headers.get("Content-Type")?.startsWith("text/plain");
    return isOwn ? { refusal: text } : { isHostDown: true };
  } catch {
    return {};
  }
}
