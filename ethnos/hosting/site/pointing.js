// What a mouse or a finger does besides tapping: resting for a tooltip, dragging, the other button and the wheel.

import { screen } from "./drawing.js";
import { picture } from "./pictures.js";

const TIP_MS = 350;
const LEAST_DRAG = 8;
const GAP_MS = 60; // between the messages of a drag or a wheel

const cargo = Object.assign(new Image(), { id: "cargo", hidden: true, alt: "" });
let send = null;
let resting = null;
let restingOn = null;
let hasTip = false;
let press = null;
let swallowsClick = false;
let sentAt = 0;

document.body.append(cargo);

const can = (button, gesture) => button?.spec?.gestures.includes(gesture);
const buttonAt = ({ target }) => target.closest?.("#screen button");
const scaleOf = (button) => button.getBoundingClientRect().width / button.spec.rect[2];

export function listenToPointer(onGesture, isSteering) {
  send = onGesture;
  screen.addEventListener("pointermove", (event) => press || buttonAt(event) === restingOn || restOn(buttonAt(event)));
  screen.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || restOn(null));
  screen.addEventListener("focusin", ({ target }) => isSteering() && restOn(target, "focus"));
  screen.addEventListener("pointerdown", down);
  addEventListener("pointermove", move);
  addEventListener("pointerup", up);
  addEventListener("pointercancel", up);
  screen.addEventListener("click", (event) => swallowsClick && event.stopPropagation());
  screen.addEventListener("contextmenu", otherButton);
  screen.addEventListener("wheel", wheel, { passive: true });
}

// The tooltip that is on show goes at once, and the next is asked for after a moment.
export function restOn(button, gesture = "point") {
  clearTimeout(resting);
  restingOn = button;
  screen.classList.add("no-tip");
  const wants = can(button, "point") || (button && gesture === "focus");
  const ask = () => {
    send(gesture, wants ? button.spec.name : "");
    hasTip = screen.wantsTip = wants;
    if (press && press.isTouch && !press.hasMoved) swallowsClick = true; // a long press only asks
  };
  screen.wantsTip = false;
  if (wants || hasTip) resting = setTimeout(ask, wants && gesture === "point" ? TIP_MS : GAP_MS);
}

function down(event) {
  const button = buttonAt(event);
  swallowsClick = false;
  if (event.pointerType === "touch") restOn(button);
  if (!button || event.button) return;
  press = { button, x: event.clientX, y: event.clientY, isTouch: event.pointerType === "touch", hasMoved: false };
  if (!press.isTouch && button.spec.action) {
    restOn(null);
    restingOn = button;
  }
  if (can(button, "drag")) send("drag", button.spec.name, pointIn(event));
}

function move(event) {
  if (!press || (!press.hasMoved && Math.hypot(event.clientX - press.x, event.clientY - press.y) < LEAST_DRAG)) return;
  const { spec } = press.button;
  if (!press.hasMoved) restOn(null);
  press.hasMoved = true;
  if (spec.cargo && spec.action) {
    const { src, width } = picture(spec.cargo);
    Object.assign(cargo, { src, hidden: false, width: width * scaleOf(press.button) });
    Object.assign(cargo.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
  } else if (can(press.button, "drag") && isDue()) {
    send("drag", spec.name, pointIn(event));
  }
}

function up(event) {
  if (!press) return;
  const { button, hasMoved, isTouch } = press;
  if (event.type === "pointerup" && hasMoved && (!cargo.hidden || can(button, "drag"))) {
    send(cargo.hidden ? "drag" : "drop", button.spec.name, pointIn(event));
    swallowsClick = true;
  }
  if (isTouch && !swallowsClick && button.spec.action) restOn(null); // a tap on what cannot be pressed explains it
  [press, cargo.hidden] = [null, true];
  setTimeout(() => (swallowsClick = false), GAP_MS);
}

// In the pixels of the pane.
function pointIn({ clientX, clientY }) {
  const { x, y, width } = screen.querySelector(".pane canvas").getBoundingClientRect();
  const scale = width / screen.querySelector(".pane").spec.size[0];
  return [Math.floor((clientX - x) / scale), Math.floor((clientY - y) / scale)];
}

function isDue() {
  if (performance.now() - sentAt < GAP_MS) return false;
  sentAt = performance.now();
  return true;
}

function otherButton(event) {
  const button = buttonAt(event);
  if (can(button, "other") || press?.isTouch) event.preventDefault();
  if (can(button, "other") && !press?.isTouch) send("other", button.spec.name);
}

function wheel({ deltaY, ctrlKey }) {
  const scrollsItself = screen.scrollHeight > screen.clientHeight + 4;
  if (deltaY && !ctrlKey && !scrollsItself && isDue()) send("wheel", "", [0, Math.sign(deltaY)]);
}
