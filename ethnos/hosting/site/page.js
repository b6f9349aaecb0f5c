// Keeps in touch with the host, and shows the frames that it sends. It knows no rule.

import { callAttention } from "./attention.js";
import { keepFocus, listen, offer } from "./controls.js";
import { loadPictures, screen, showPanes, showSheet } from "./drawing.js";
import { greet, recall, remember } from "./greeting.js";

const HEARTBEAT_MS = 2000;
const MOST_UNANSWERED = 3;
const SLOWEST_RETRY_MS = 3000;
const GREETING_MS = 15000;
const MOST_BLOCKED = 3;
const ADVICE_MS = 10000;

const byId = (id) => document.getElementById(id);

let socket = null;
let unanswered = 0;
let attempt = 0;
let blockedSockets = 0; // how many in a row never opened, although the host answered by HTTP
let retry = null;
let retryMs = 0;
let heardAt = Date.now();
let drawing = Promise.resolve();
let shown = null; // the last frame of this connection

function viewport() {
  return { width: screen.clientWidth, height: screen.clientHeight, density: devicePixelRatio };
}

function link() {
  return location.hash.match(/^#([\w-]{1,64}(\.(watch|\d))?)/)?.[1] ?? "";
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

async function connect() {
  hangUp();
  const own = attempt;
  retry = setTimeout(connectLater, GREETING_MS);
  const { device, refusal, isHostDown } = await greet(blockedSockets === MOST_BLOCKED);
  if (own !== attempt) return;
  clearTimeout(retry);
  if (blockedSockets === MOST_BLOCKED || !device) blockedSockets = 0;
  if (refusal || !device) byId("refusal").textContent = refusal ?? "";
  byId("down").hidden = !isHostDown;
  if (!device) return connectLater();
  blockedSockets += 1;
  const languages = [recall("language"), ...navigator.languages].slice(0, 20).join();
  socket = new WebSocket(new URL("socket", location).href.replace(/^http/, "ws"));
  socket.onopen = () => {
    [blockedSockets, byId("refusal").textContent] = [0, ""];
    send({ type: "hello", device, link: link(), languages, ...viewport() });
  };
  socket.onmessage = receive;
  socket.onclose = connectLater;
}

function hangUp() {
  clearTimeout(retry);
  attempt += 1;
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  [socket, shown, unanswered] = [null, null, 0];
  offer(null);
}

function connectLater() {
  hangUp();
  if (retryMs > 0) byId("waiting").hidden = false; // a single hiccup is not worth a word
  byId("refusal").hidden = !byId("refusal").textContent;
  byId("advice").hidden = Date.now() - heardAt < ADVICE_MS || !byId("refusal").hidden || !byId("down").hidden;
  retry = setTimeout(connect, retryMs);
  retryMs = Math.min(SLOWEST_RETRY_MS, 2 * retryMs + 200);
}

function receive({ data, target }) {
  const message = JSON.parse(data);
  [unanswered, heardAt] = [0, Date.now()];
  if (message.type === "frame") drawing = drawing.then(() => show(message, target)).catch(fail);
}

function fail(error) {
  reportError(error);
  connectLater();
}

async function show(frame, from) {
  await loadPictures(frame.pictures);
  if (from !== socket) return;
  if (frame.link !== link()) history[shown ? "pushState" : "replaceState"](history.state, "", `#${frame.link}`);
  if (shown && shown.language !== frame.language) remember("language", frame.language);
  keepFocus(() => {
    showPanes(frame);
    showSheet(frame);
    offer(frame);
  });
  callAttention(frame);
  document.documentElement.lang = frame.language;
  screen.dataset.position = frame.position;
  for (const [id, words] of Object.entries({ ...frame.words, status: frame.status })) {
    if (byId(id).textContent !== words) byId(id).textContent = words;
  }
  byId("waiting").hidden = true;
  [shown, retryMs] = [frame, 0];
}

// A sleeping phone's socket dies without a word. Beats are counted, not seconds, since a hidden page's timers are slow.
function beat() {
  if (socket && unanswered++ >= MOST_UNANSWERED) connectLater();
  else send({ type: "heartbeat" });
}

function wake() {
  if (!socket) return connect();
  unanswered = MOST_UNANSWERED - 1;
  beat();
}

listen((name, fields) => send({ type: "tap", name, position: shown.position, fields }));
setInterval(beat, HEARTBEAT_MS);
onresize = () => send({ type: "viewport", ...viewport() });
onhashchange = onpageshow = ononline = connect;
document.addEventListener("visibilitychange", () => document.hidden || wake());
window.hasStarted = true;
