// A service worker: a tap on a notification brings the game's page forward.

onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(clients.matchAll({ includeUncontrolled: true }).then(([page]) => page?.focus()));
};
