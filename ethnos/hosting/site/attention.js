// Getting a player's attention for their turn. Notifications and Wake Lock exist only under HTTPS.

let wasYourTurn = null;
let isAtTable = false;
let wakeLock = null;

export function canNotify() {
  return isSecureContext && window.Notification?.permission === "default";
}

export async function askToNotify(button) {
  const isGranted = (await Notification.requestPermission()) === "granted";
  button.textContent = isGranted ? button.dataset.done : button.dataset.refused;
}

export function callAttention(frame) {
  document.title = frame.title;
  document.querySelector("[name=theme-color]").content = frame.your_turn ? "#2f7a45" : "#1a1423";
  if (frame.your_turn && wasYourTurn === false) {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([120, 60, 120]);
    if (!document.hasFocus() && window.Notification?.permission === "granted") notify(frame).catch(console.warn);
  }
  wasYourTurn = frame.your_turn;
  isAtTable = frame.panes.length > 0;
  keepAwake();
}

// Phones show a notification only through a service worker.
async function notify({ title, status }) {
  await navigator.serviceWorker.register("notified.js");
  const worker = await navigator.serviceWorker.ready;
  await worker.showNotification(title, { body: status, icon: "icon.png", tag: "turn", renotify: true });
}

// The browser lets go of the lock whenever the page is hidden, and Safari grants it only just after a tap.
function keepAwake() {
  if (isAtTable && !document.hidden) {
    wakeLock ??= navigator.wakeLock?.request("screen").catch(() => (wakeLock = null));
  } else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = null;
  }
}

document.addEventListener("visibilitychange", keepAwake);
addEventListener("click", keepAwake);
