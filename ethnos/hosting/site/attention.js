// Getting a player's attention for their turn. Notifications and Wake Lock exist only under HTTPS.

let shown = null; // the last frame
let dismissed = null; // the turn elsewhere that the player has put away
let wakeLock = null;

const banner = document.getElementById("elsewhere");

const isLooking = () => !document.hidden && document.hasFocus();

// A frame lists each table that waits for this person. Those that it does not show itself have words.
export function callAttention(frame) {
  const elsewhere = frame.turns.find(({ words }) => words);
  document.title = frame.your_turn || !elsewhere ? frame.title : elsewhere.words;
  document.querySelector("[name=theme-color]").content = frame.your_turn ? "#2f7a45" : "#1a1423";
  const hasCome = (frame.your_turn && shown?.your_turn === false) || frame.turns.length > shown?.turns.length;
  if (hasCome && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
  if (dismissed !== elsewhere?.link) dismissed = null;
  showBanner(Boolean(elsewhere) && dismissed === null);
  if (elsewhere) Object.assign(banner.firstElementChild, { textContent: elsewhere.words, href: `#${elsewhere.link}` });
  shown = { your_turn: frame.your_turn, turns: frame.turns, isAtTable: frame.panes.length > 0 };
  keepAwake();
  closeOldNotifications();
}

banner.lastElementChild.onclick = () => {
  dismissed = banner.firstElementChild.hash.slice(1);
  showBanner(false);
};

function showBanner(isOn) {
  banner.hidden = !isOn;
  document.body.classList.toggle("called", isOn);
}

// Whoever is looking needs only those that tell of a turn at another table.
async function closeOldNotifications() {
  if (!shown || !isLooking() || window.Notification?.permission !== "granted") return;
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.scope !== new URL(".", location).href) return;
  for (const each of await worker.getNotifications()) {
    if (!shown.turns.some(({ link, is_here }) => link === each.data && !is_here)) each.close();
  }
}

// Gives the fields that the host needs to send to this browser, or else says why it cannot.
export async function subscribe(button) {
  const say = (why) => void (button.nextElementSibling.textContent = button.dataset[why]);
  if (!window.PushManager || !window.Notification) return say("unable");
  if ((await Notification.requestPermission()) !== "granted") return say("refused");
  try {
    const worker = await navigator.serviceWorker.register("notified.js");
    const starting = worker.installing ?? worker.waiting;
    while (!worker.active) await new Promise((changed) => (starting.onstatechange = changed));
    await (await worker.pushManager.getSubscription())?.unsubscribe();
    const subscription = await worker.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: button.dataset.key });
    const { endpoint, keys } = subscription.toJSON();
    return { endpoint, ...keys };
  } catch {
    return say("failed");
  }
}

// The browser lets go of the lock whenever the page is hidden, and Safari grants it only just after a tap.
function keepAwake() {
  if (shown?.isAtTable && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => (wakeLock = null));
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

document.addEventListener("visibilitychange", keepAwake);
addEventListener("click", keepAwake);
addEventListener("focus", closeOldNotifications);
navigator.serviceWorker?.addEventListener("message", ({ data }) => data.url && location.assign(data.url));
