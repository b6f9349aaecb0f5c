// Taps and keys, and keeping the focus somewhere harmless.

import { askToNotify } from "./attention.js";
import { cover, screen } from "./drawing.js";

const ARROWS = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, -1], arrowdown: [0, 1] };
const PAGES = { pageup: -1, pagedown: 1 };
const OWN_DEEDS = { copy, notify: askToNotify };

let tap = null;
let frame = null; // null while out of touch
let readyAt = new Map(); // for the controls that have only just appeared
let timer = null;
let spaceIsMain = true; // unless the player has moved the focus, and so means to press what has it
let beneathSheet = null; // what had the focus when the sheet opened

const controls = () => Array.from(document.querySelectorAll("button, select"));
const inPanes = () => Array.from(screen.querySelectorAll("button"));
const isReady = (name) => frame !== null && (readyAt.get(name) ?? 0) <= performance.now();
const isEnabled = (control) => control.getAttribute("aria-disabled") === "false";

export function listen(onTap) {
  tap = onTap;
  addEventListener("click", ({ target }) => (target === cover ? wayOut()?.click() : use(target.closest("button"))));
  addEventListener("change", ({ target }) => target.matches("select") && use(target));
  addEventListener("keydown", press);
  addEventListener("focusin", () => (spaceIsMain = false));
  addEventListener("pointerup", () => setTimeout(() => (spaceIsMain = true)));
}

export function offer(shown) {
  frame = shown;
  const waits = Object.entries(frame?.waits ?? {});
  readyAt = new Map(waits.map(([name, seconds]) => [name, performance.now() + 1000 * seconds]));
  enable();
}

// A disabled button drops the focus, so the one that has it is only said to be disabled.
function enable() {
  for (const control of controls()) {
    const { name, action } = control.spec;
    const isOn = action ? isReady(name) : control.matches("select, [data-does]");
    control.setAttribute("aria-disabled", !isOn);
    control.disabled = !isOn && control !== document.activeElement;
  }
  clearTimeout(timer);
  const waits = Array.from(readyAt.values(), (at) => at - performance.now()).filter((ms) => ms > 0);
  if (waits.length) timer = setTimeout(enable, Math.min(...waits) + 1);
}

function use(control) {
  if (!control || !isEnabled(control)) return;
  if (control.dataset.does) OWN_DEEDS[control.dataset.does](control);
  else if (control.spec.action) send(control.spec.name, control.spec.commits);
}

// After a move, no other is on offer until the host has answered.
function send(name, commits) {
  tap(name, fields());
  for (const button of inPanes().filter(({ spec }) => commits && spec.commits)) {
    button.spec.action = false;
    button.removeAttribute("data-move");
  }
  enable();
}

// The newer clipboard is missing on plain HTTP.
function copy(button) {
  button.previousElementSibling.select();
  if (document.execCommand("copy")) button.textContent = button.dataset.done;
  button.focus();
}

function fields() {
  const all = Array.from(cover.querySelectorAll("input:not([readonly]), select"));
  return Object.fromEntries(all.map((field) => [field.spec.name, field.value]));
}

function wayOut() {
  return cover.querySelector(".way-out");
}

// The focus

export function keepFocus(change) {
  const had = document.activeElement;
  const box = had.getBoundingClientRect();
  const name = had.spec?.name;
  change();
  if (had !== document.body && document.activeElement === had && !had.closest("[inert]")) return;
  if (!cover.hidden) {
    if (screen.contains(had)) beneathSheet = name;
    return focus(wayOut() ?? cover.querySelector(".body"));
  }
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
    inPanes().filter(({ spec }) => spec.action),
    (box) => {
      const [x, y] = offset(here, box);
      const ahead = x * across + y * down;
      return ahead > 4 ? ahead + 3 * Math.abs(x * down + y * across) : Infinity;
    },
  );
}

// Keys

function press(event) {
  const key = event.key === " " ? "space" : event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const isHeld = event.repeat && !(key in ARROWS) && key !== "tab" && !event.target.matches("input");
  if (isHeld || (cover.hidden ? pressAtTable(key) : pressOnSheet(key, event.target))) event.preventDefault();
}

function pressOnSheet(key, target) {
  const body = cover.querySelector(".body");
  const down = ARROWS[key]?.[1] / 4 || PAGES[key];
  if (key === "escape") wayOut()?.click();
  else if (key === "enter" && target.matches("input:not([readonly])")) (target.closest(".form")?.querySelector(".submit") ?? cover.querySelector(".primary"))?.click();
  else if (down && !target.matches("input, select")) body.scrollBy(0, 0.8 * down * body.clientHeight);
  else return false;
  return true;
}

function pressAtTable(key) {
  const name = frame?.keys[key];
  const button = inPanes().find(({ spec }) => spec.name === name);
  if (key in ARROWS) {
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
