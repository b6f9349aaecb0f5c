// Keeps in touch with the host, and shows the frames that it sends. It knows no rule.

import { listen } from "./controls.js";
import { greet, recall } from "./greeting.js";
import { keep, loadPictures } from "./pictures.js";
import { Reader } from "./reading.js";
import { link, loseTouch, show } from "./showing.js";
import { onViewportChange, viewport } from "./viewport.js";

const HEARTBEAT_MS = 2000;
const MOST_UNANSWERED = 3;
const MOST_WHILE_LOADING = 15; // on a slow link, the answers wait behind the pictures
const SLOWEST_RETRY_MS = 3000;
const GREETING_MS = 15000;
const MOST_BLOCKED = 3;
const SILENCE_MS = 2000;
const ADVICE_MS = 10000;

const byId = (id) => document.getElementById(id);
const page = Math.random().toString(36).slice(2);

let socket = null;
let unanswered = 0;
let attempt = 0;
let blockedSockets = 0; // how many in a row never opened, although the host answered by HTTP
let retry = null;
let retryMs = 0;
let heardAt = Date.now();
let drawing = Promise.resolve();
let silence = null;
let reader = null;
let takePictures = null; // while some have been asked for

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
    send({ type: "hello", device, link: link(), languages, page, muted: recall("muted") === "yes", ...viewport() });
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
  [socket, takePictures, unanswered, reader, drawing] = [null, null, 0, new Reader(), Promise.resolve()];
  loseTouch();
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
  if (silence) byId("waiting").hidden = true;
  clearTimeout(silence);
  [unanswered, heardAt, silence] = [0, Date.now(), null];
  if (message.type === "pictures") takePictures?.(message.pictures);
  if (message.type !== "frame") return;
  if (message.pictures) keep(message.pictures);
  const frame = reader.read(message);
  drawing = drawing.then(() => showWhenReady(frame, target)).catch(fail);
}

function fail(error) {
  reportError(error);
  connectLater();
}

async function showWhenReady(frame, from) {
  await loadPictures(frame.needs, (names) => {
    send({ type: "want", names });
    return new Promise((take) => from === socket && (takePictures = take));
  });
  if (from !== socket) return;
  [takePictures, retryMs, byId("waiting").hidden] = [null, 0, true];
  show(frame);
}

// A sleeping phone's socket dies without a word. Beats are counted, not seconds, since a hidden page's timers are slow.
function beat() {
  const most = takePictures || !reader?.said.panes ? MOST_WHILE_LOADING : MOST_UNANSWERED;
  if (socket && unanswered++ >= most) connectLater();
  else send({ type: "heartbeat" });
}

function wake() {
  if (!socket) return connect();
  unanswered = MOST_UNANSWERED - 1;
  beat();
}

// The host answers every tap, so one that meets silence is worth a word long before the heartbeats give up.
listen((tap) => {
  send({ type: "tap", ...tap });
  silence ??= setTimeout(() => (byId("waiting").hidden = false), SILENCE_MS);
});
setInterval(beat, HEARTBEAT_MS);
onViewportChange((now) => send({ type: "viewport", ...now }));
onhashchange = onpageshow = ononline = connect;
document.addEventListener("visibilitychange", () => document.hidden || wake());
window.hasStarted = true;
