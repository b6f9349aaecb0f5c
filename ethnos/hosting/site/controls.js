// Taps and keys, and keeping the focus somewhere harmless.

import { subscribe } from "./attention.js";
import { cover, screen } from "./drawing.js";
import { hidesThePanes, isPlaying, skip, whenOver } from "./film.js";
import { listenToPointer, restOn } from "./pointing.js";
import { playSound } from "./sound.js";

const ARROWS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };
const PAGES = { pageup: -1, pagedown: 1 };
const OWN_DEEDS = { copy, share, notify };
const STAGE_KEYS = /^(.|space|escape|f1|f2|home|end|pageup|pagedown|backspace|ctrl\+z)$/;
const AFTER_A_SKIP_MS = 300; // so that the input which skips a film answers nothing that was yet to be seen

let tap = null;
let frame = null; // null while out of touch
let readyAt = new Map(); // for the controls that have only just appeared
let timer = null;
let spaceIsMain = true; // unless the player has moved the focus, and so means to press what has it
let isSteering = false; // whether the player is moving the focus, and so asks for tooltips
let beneathSheet = null; // what had the focus when the sheet opened

const controls = () => Array.from(document.querySelectorAll(":is(#screen, #cover) :is(button, select)"));
const byKeyboard = () => document.body.classList.contains("by-keyboard");
const inPanes = () => Array.from(screen.querySelectorAll("button"));
const isReady = (name, now = performance.now()) => frame !== null && (readyAt.get(name) ?? 0) <= now;
const isEnabled = (control) => control.getAttribute("aria-disabled") === "false";

export const goBack = () => frame && tap({ name: "", position: frame.position, fields: {}, gesture: "back" });

export function listen(onTap) {
  tap = onTap;
  addEventListener("click", skip, true);
  addEventListener("click", ({ target }) => (target === cover ? leaveSheet() : use(target.closest("button"))));
  addEventListener("change", ({ target }) => target.matches("select") && use(target));
  addEventListener("keydown", press);
  addEventListener("focusin", () => (spaceIsMain = false));
  addEventListener("pointerdown", point, true);
  addEventListener("pointerup", () => setTimeout(() => (spaceIsMain = true)));
  listenToPointer(gesture, () => isSteering);
}

// A phone's inset is skipped only once the finger is up, or the tap would fall on what lay beneath.
function point() {
  document.body.classList.remove("by-keyboard");
  isSteering = false;
  if (frame?.listens) skip();
}

// Only the window's own table takes these.
function gesture(kind, name, at = [0, 0]) {
  if (frame?.listens && cover.hidden) tap({ name, position: frame.position, fields: {}, gesture: kind, at });
}

// What a film has yet to show takes no input until the film is over.
export function offer(shown) {
  const held = [...readyAt].filter(([, at]) => at === Infinity);
  frame = shown;
  const waits = Object.entries(frame?.waits ?? {}).map(([name, seconds]) => [name, performance.now() + 1000 * seconds]);
  const unseen = frame && hidesThePanes() ? inPanes().filter(({ hasMoved }) => hasMoved) : [];
  const own = (readyAt = new Map([...waits, ...held, ...unseen.map(({ spec }) => [spec.name, Infinity])]));
  whenOver((wasSkipped) => {
    const [usual, soon] = [new Map(waits), performance.now() + wasSkipped * AFTER_A_SKIP_MS];
    for (const [name, at] of own) if (at === Infinity) own.set(name, Math.max(soon, usual.get(name) ?? 0));
    enable();
  });
  enable();
}

// A disabled button drops the focus and shows no tooltip, so those are only said to be disabled.
function enable() {
  const now = performance.now(); // once, or a guard that ran out between two readings would get no timer, and never lift
  for (const control of controls()) {
    const { name, action, gestures } = control.spec;
    const isOn = action ? isReady(name, now) : control.matches("select, [data-does]");
    control.setAttribute("aria-disabled", !isOn);
    control.disabled = !isOn && control !== document.activeElement && !gestures?.length;
  }
  clearTimeout(timer);
  const waits = Array.from(readyAt.values(), (at) => at - now).filter((ms) => ms > 0 && ms < Infinity);
  if (waits.length) timer = setTimeout(enable, Math.min(...waits) + 1);
}

function use(control) {
  if (!control || !isEnabled(control)) return;
  playSound(["click", frame?.volume]);
  if (control.dataset.gameLink) copyText(control.dataset.gameLink); // Safari allows it only during the tap
  if (control.dataset.does) OWN_DEEDS[control.dataset.does](control);
  else if (control.spec.action) send(control.spec.name, control.spec.commits);
}

// After a move, no other is on offer until the host has answered.
function send(name, commits) {
  tap({ name, position: frame.position, fields: fields() });
  for (const button of inPanes().filter(({ spec }) => commits && spec.commits)) {
    button.spec.action = false;
    button.removeAttribute("data-move");
  }
  enable();
}

export function copyText(text) {
  const write = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  if (!document.execCommand("copy")) navigator.clipboard?.writeText(text).catch(() => {});
  document.removeEventListener("copy", write);
}

// The newer clipboard is missing on plain HTTP.
function copy(button) {
  button.previousElementSibling.select();
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
  button.focus();
}

function share(button) {
  if (navigator.share) navigator.share({ text: button.previousElementSibling.value }).catch(() => null);
  else copy(button);
}

async function notify(button) {
  const subscription = await subscribe(button);
  if (subscription && frame) tap({ name: button.spec.name, position: frame.position, fields: subscription });
}

function fields() {
  const all = Array.from(cover.querySelectorAll("input:not([readonly]), select"));
  return Object.fromEntries(all.map((field) => [field.spec.name, field.value]));
}

function wayOut() {
  return cover.querySelector(".way-out");
}

function leaveSheet() {
  if (wayOut()) wayOut().click();
  else if (frame?.can_go_back) goBack();
}

// The focus

export function keepFocus({ focus: led, listens }, change) {
  isSteering = false;
  const had = document.activeElement;
  const box = had.getBoundingClientRect();
  const name = had.spec?.name;
  change();
  if (led && cover.hidden) {
    focus(inPanes().find(({ spec }) => spec.name === led));
    return (spaceIsMain = true);
  }
  if (had !== document.body && document.activeElement === had && !had.closest("[inert]")) return;
  if (!cover.hidden) {
    if (screen.contains(had)) beneathSheet = name;
    return focus(wayOut() ?? cover.querySelector(".body"));
  }
  if (listens && !byKeyboard()) return;
  const same = inPanes().find(({ spec }) => spec.name === name);
  const harmless = inPanes().filter(({ spec }) => spec.action && !spec.commits);
  const opener = harmless.find(({ spec }) => spec.name === beneathSheet);
  focus(same ?? opener ?? nearest(harmless, (other) => Math.hypot(...offset(box, other))));
  [beneathSheet, spaceIsMain] = [null, true];
}

function focus(element, preventScroll = true) {
  if (!element) return;
  element.disabled = false;
  element.focus({ preventScroll });
  enable();
}

function offset(from, to) {
  return [to.x + to.width / 2 - from.x - from.width / 2, to.y + to.height / 2 - from.y - from.height / 2];
}

function nearest(buttons, distance) {
  const measured = buttons.map((button) => [distance(button.getBoundingClientRect()), button]);
  return measured.filter(([far]) => far < Infinity).sort(([one], [other]) => one - other)[0]?.[1];
}

function neighbour([across, down]) {
  const here = document.activeElement.getBoundingClientRect();
  return nearest(
    inPanes().filter(({ spec }) => spec.action || spec.gestures.includes("point")),
    (box) => {
      const [x, y] = offset(here, box);
      const ahead = x * across + y * down;
      return ahead > 4 ? ahead + 3 * Math.abs(x * down + y * across) : Infinity;
    },
  );
}

// Keys

function press(event) {
  const plain = event.key === " " ? "space" : event.key?.toLowerCase().replace(/^arrow/, "");
  const key = (event.ctrlKey || event.metaKey) && plain === "z" && cover.hidden ? "ctrl+z" : plain;
  if (event.target.closest?.("#elsewhere")) return;
  if (key !== "ctrl+z" && (event.ctrlKey || event.metaKey || event.altKey || key === "shift")) return;
  const main = inPanes().find(({ spec }) => spec.name === frame?.keys.space);
  const wouldMove = frame?.listens && (key === "enter" ? event.target : key === "space" && main)?.spec?.commits;
  const onlySkips = isPlaying() && (!frame || wouldMove); // the player has not yet seen what the move would answer
  const isHeld = event.repeat && !(key in ARROWS) && key !== "tab" && !event.target.matches("input");
  const pressHere = cover.hidden ? (frame?.listens ? pressOnStage : pressAtTable) : pressOnSheet;
  document.body.classList.add("by-keyboard");
  isSteering = key === "tab" || key === "a" || (key in ARROWS && !frame?.keys[key]);
  if (!isSteering) restOn(null);
  skip();
  if (onlySkips || isHeld || pressHere(key, event.target, event.shiftKey)) event.preventDefault();
}

// The host knows what each key does there. The page keeps only the focus, and Enter on what has it.
function pressOnStage(key, target, isShifted) {
  const name = frame.keys[key];
  if (key in ARROWS && !name) {
    focus(neighbour(ARROWS[key]) ?? (screen.contains(target) ? null : inPanes().find(({ spec }) => spec.action)), false);
  } else if (key === "a" && name) {
    focus(inPanes().find(({ spec }) => spec.name === name), false);
  } else if (key === "enter" && isShifted && target.spec) {
    gesture("other", target.spec.name);
  } else if (key in ARROWS || (STAGE_KEYS.test(key) && (key !== "space" || spaceIsMain))) {
    if (name) playSound(["click", frame.volume]);
    if (!name || isReady(name)) gesture("key", key);
    spaceIsMain = true;
  } else {
    return false;
  }
  return true;
}

function pressOnSheet(key, target) {
  const body = cover.querySelector(".body");
  const down = ARROWS[key]?.[1] / 4 || PAGES[key];
  if (key === "escape") leaveSheet();
  else if (key === "enter" && target.matches("input:not([readonly])")) (target.closest(".form")?.querySelector(".submit") ?? cover.querySelector(".primary"))?.click();
  else if (down && !target.matches("input, select")) body.scrollBy(0, 0.8 * down * body.clientHeight);
  else return false;
  return true;
}

function pressAtTable(key) {
  const name = frame?.keys[key];
  const button = inPanes().find(({ spec }) => spec.name === name);
  if (key in ARROWS && !name) {
    focus(neighbour(ARROWS[key]), false);
  } else if (key in PAGES) {
    for (const pane of screen.children) pane.scrollBy(0, 0.8 * PAGES[key] * pane.clientHeight);
  } else if (key === "a" && button?.spec.commits) {
    focus(button, false);
  } else if (key === "space" ? spaceIsMain : name) {
    if (name && isReady(name)) send(name, button?.spec.commits);
    spaceIsMain = true;
  } else {
    return false;
  }
  return true;
}
