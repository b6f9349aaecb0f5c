// A service worker: it shows what the host pushes, and a tap on a notification opens its table.

oninstall = () => skipWaiting();

onpush = (event) => event.waitUntil(show(event.data.json()));

// A message with no title takes a table's notification back. Browsers insist that each push shows one, so it is
// replaced by a silent one, which is closed at once.
async function show({ tag, title, body, link }) {
  await registration.showNotification(title ?? "Ethnos", { tag, body, data: link, icon: "app-icon.png", renotify: !!title, silent: !title });
  if (!title) for (const each of await registration.getNotifications({ tag })) each.close();
}

onnotificationclick = (event) => {
  event.notification.close();
  event.waitUntil(open(`${registration.scope}#${event.notification.data ?? ""}`));
};

// Other programs may share this origin, so only a page at the game's own path is brought forward.
async function open(url) {
  const all = await clients.matchAll({ type: "window", includeUncontrolled: true });
  const own = all.filter((page) => page.url.split(/[?#]/)[0] === registration.scope);
  const page = own.find((each) => each.url === url) ?? own[0];
  if (!page) return clients.openWindow(url);
  page.postMessage({ url });
  return page.focus();
}
