// Draws the sprites that the table lists for one seat, with real buttons over them. It knows no rule.

const HEARTBEAT_MS = 2000;
const SILENCE_MS = 7000;
const SLOWEST_RETRY_MS = 3000;
const REST_MS = 400; // longer than the gap in a double tap

const byId = (id) => document.getElementById(id);
const screen = byId("screen");
const device = (localStorage.device ||= randomKey());

let socket = null;
let heardAt = 0;
let retry = null;
let retryMs = 0;
let drawing = Promise.resolve();
let shown = null; // the frame on show
let answered = true; // whether a frame has come since the last tap
const resting = { moves: null, all: null }; // timers, during which those buttons take no tap
const pictures = new Map(); // by the numbers that the table gives them

function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// The connection

function viewport() {
  return { width: screen.clientWidth, height: screen.clientHeight, density: devicePixelRatio };
}

function send(message) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function connect(code = "") {
  hangUp();
  heardAt = Date.now();
  socket = new WebSocket(`ws://${location.host}/socket`);
  socket.onopen = () => send({ type: "hello", device, link: location.hash.slice(1, 65), code, ...viewport() });
  socket.onmessage = (event) => receive(JSON.parse(event.data));
  socket.onclose = connectLater;
}

function hangUp() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  answered = false;
  enableButtons();
}

function connectLater() {
  hangUp();
  byId("waiting").hidden = retryMs === 0 || !byId("door").hidden; // a single hiccup is not worth a word
  retry = setTimeout(connect, retryMs);
  retryMs = Math.min(SLOWEST_RETRY_MS, 2 * retryMs + 200);
}

function receive(message) {
  heardAt = Date.now();
  if (message.type === "frame") {
    retryMs = 0;
    drawing = drawing.then(() => show(message)).catch(connectLater);
  } else if (message.type === "seated") {
    history.replaceState(null, "", `#${message.link}`);
    byId("door").hidden = byId("waiting").hidden = true;
  } else if (message.type === "refused") {
    showDoor(message.text, "join");
    retryMs = SLOWEST_RETRY_MS; // the table may yet open this link's game
  } else if (message.type === "replaced") {
    hangUp();
    showDoor(message.text, "here");
  }
}

function showDoor(reason, offer) {
  if (byId("door").hidden || !byId("reason").textContent) byId("reason").textContent = reason;
  for (const id of ["join", "here"]) byId(id).hidden = id !== offer;
  byId("door").hidden = false;
  byId("waiting").hidden = true;
  drawing = drawing.then(() => {
    screen.replaceChildren();
    byId("status").textContent = "";
    document.title = "Ethnos";
  });
}

// A sleeping phone's socket dies without a word, so silence counts as a close.
setInterval(() => {
  if (socket && Date.now() - heardAt > SILENCE_MS) connectLater();
  else send({ type: "heartbeat" });
}, HEARTBEAT_MS);

// The screen

async function show(frame) {
  await Promise.all(Object.entries(frame.pictures).map(loadPicture));
  keepChildren(screen, frame.panes, newPane, (element, pane) => showPane(element, pane, frame.scale));
  if (shown && frame.position !== shown.position) rest("moves");
  if (frame.your_turn && shown && !shown.your_turn) navigator.vibrate?.([120, 60, 120]);
  document.title = frame.title;
  document.querySelector("[name=theme-color]").content = frame.your_turn ? "#2f7a45" : "#1a1423";
  if (byId("status").textContent !== frame.status) byId("status").textContent = frame.status;
  shown = frame;
  answered = socket !== null;
  enableButtons();
}

function loadPicture([number, png]) {
  return new Promise((onload, onerror) => {
    const src = `data:image/png;base64,${png}`;
    pictures.set(Number(number), Object.assign(new Image(), { onload, onerror, src }));
  });
}

// Elements last from frame to frame, so that focus, scrolling and a finger that is coming down keep their places.
function keepChildren(parent, items, create, update) {
  const old = new Map(Array.from(parent.children, (child) => [child.dataset.name, child]));
  const wanted = items.map((item) => old.get(item.name) ?? create());
  for (const child of old.values()) if (!wanted.includes(child)) child.remove();
  wanted.forEach((element, index) => {
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    element.dataset.name = items[index].name;
    update(element, items[index]);
  });
}

function place(element, rect, scale) {
  const [left, top, width, height] = rect.map((value) => `${value * scale}px`);
  Object.assign(element.style, { left, top, width, height });
}

function newPane() {
  const pane = Object.assign(document.createElement("section"), { className: "pane" });
  pane.append(...["canvas", "p", "div"].map((tag) => document.createElement(tag)));
  pane.children[1].className = "unseen";
  pane.onscroll = () => pane.classList.toggle("more", pane.scrollHeight - pane.scrollTop > pane.clientHeight + 16);
  return pane;
}

function showPane(element, pane, screenScale) {
  const [canvas, words, buttons] = element.children;
  const scale = (screenScale * pane.place[2]) / pane.size[0];
  place(element, pane.place, screenScale);
  place(canvas, [0, 0, ...pane.size], scale);
  // Enlarged by a whole number and then smoothed down, the art's pixels stay even at any scale.
  draw(canvas, pane, Math.ceil(scale * devicePixelRatio - 0.01));
  words.textContent = pane.text;
  const newButton = () => Object.assign(document.createElement("button"), { onclick: tap });
  keepChildren(buttons, pane.buttons, newButton, (button, spec) => showButton(button, spec, scale));
  element.onscroll();
}

function draw(canvas, pane, times) {
  [canvas.width, canvas.height] = pane.size.map((side) => side * times);
  const context = canvas.getContext("2d");
  context.imageSmoothingEnabled = false;
  context.scale(times, times);
  for (const [number, x, y, opacity] of pane.sprites) {
    context.globalAlpha = opacity;
    context.drawImage(pictures.get(number), x, y);
  }
}

function showButton(button, spec, scale) {
  button.spec = spec;
  place(button, spec.rect, scale);
  const attributes = { "aria-label": spec.label, "aria-pressed": spec.pressed, "data-move": spec.move, "data-card": spec.card };
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) button.removeAttribute(name);
    else button.setAttribute(name, value);
  }
}

// Taps

function tap(event) {
  const { name, move } = event.currentTarget.spec;
  const position = shown.position;
  send(move ? { type: "play", move, position } : { type: "tap", name, position });
  if (move) rest("all");
  answered = false;
  enableButtons();
}

// What has just appeared under a finger takes no tap: it was meant for what was there before.
function rest(which) {
  clearTimeout(resting[which]);
  resting[which] = setTimeout(() => {
    resting[which] = null;
    enableButtons();
  }, REST_MS);
}

function enableButtons() {
  const allWait = socket?.readyState !== WebSocket.OPEN || resting.all !== null;
  const movesWait = !answered || resting.moves !== null;
  for (const button of screen.querySelectorAll("button")) {
    button.disabled = !button.spec.enabled || allWait || (button.spec.move !== null && movesWait);
  }
}

byId("join").onsubmit = (event) => {
  event.preventDefault();
  byId("reason").textContent = "";
  connect(byId("code").value);
};
byId("here").onclick = () => connect();
onhashchange = () => location.reload();
onresize = () => send({ type: "viewport", ...viewport() });
onpageshow = ononline = () => connect();
document.addEventListener("visibilitychange", () => document.hidden || connect());
