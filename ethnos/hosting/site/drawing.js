// Draws a frame's panes, with real buttons over them, and its sheet. What the host sends is only ever text.

import { canNotify } from "./attention.js";

const FONT_PIXELS = 56 / 3; // the size at which a pixel of Jersey is a pixel of the art

export const screen = document.getElementById("screen");
export const cover = document.getElementById("cover");
const pictures = new Map(); // by the numbers that the host gives them

export function loadPictures(encoded) {
  const load = ([number, png]) =>
    new Promise((onload, onerror) => {
      const src = `data:image/png;base64,${png}`;
      pictures.set(Number(number), Object.assign(new Image(), { onload, onerror, src }));
    });
  return Promise.all(Object.entries(encoded).map(load));
}

// Elements last from frame to frame, so that focus, scrolling and a finger that is coming down keep their places.
function keepChildren(parent, items, create, update) {
  const keys = items.map((item, index) => item.name || `${item.tag} ${index}`);
  const old = new Map(Array.from(parent.childNodes, (child) => [child.key, child]));
  for (const [key, child] of old) if (!keys.includes(key)) child.remove();
  items.forEach((item, index) => {
    const element = old.get(keys[index]) ?? Object.assign(create(item), { key: keys[index] });
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    update(element, item);
  });
}

function place(element, rect, scale) {
  const [left, top, width, height] = rect?.map((value) => `${value * scale}px`) ?? ["", "", "", ""];
  Object.assign(element.style, { left, top, width, height });
}

function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

// An arrow at the foot of whatever has more below.
function markMore(element) {
  element.onscroll = () =>
    element.classList.toggle("more", element.scrollHeight - element.scrollTop > element.clientHeight + 16);
  element.onscroll();
}

// Panes

export function showPanes(frame) {
  keepChildren(screen, frame.panes, newPane, (element, pane) => showPane(element, pane, frame.scale));
  screen.inert = frame.sheet !== null;
}

function newPane() {
  const pane = Object.assign(document.createElement("section"), { className: "pane" });
  pane.append(...["canvas", "p", "div"].map((tag) => document.createElement(tag)));
  pane.children[1].className = "unseen";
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
  const newButton = () => document.createElement("button");
  keepChildren(buttons, pane.buttons, newButton, (button, spec) => {
    button.spec = spec;
    place(button, spec.rect, scale);
    setAttributes(button, { "aria-label": spec.label, "aria-pressed": spec.pressed });
    setAttributes(button, { "data-move": spec.move, "data-card": spec.card });
  });
  markMore(element);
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

// The sheet

export function showSheet(frame) {
  cover.hidden = frame.sheet === null;
  cover.className = frame.sheet_place ? "over" : "alone";
  cover.style.fontSize = frame.sheet_place ? `${FONT_PIXELS * frame.scale}px` : "";
  showElements(cover, frame.sheet ? [frame.sheet] : []);
  if (frame.sheet) {
    place(cover.firstChild, frame.sheet_place, frame.scale);
    markMore(cover.querySelector(".body"));
  }
}

function showElements(parent, specs) {
  keepChildren(parent, specs, (spec) => document.createElement(spec.tag), showElement);
}

function showElement(element, spec) {
  const { content, attributes } = spec;
  const before = element.spec?.attributes ?? {};
  const isChanged = element.spec?.content !== content;
  element.spec = spec;
  for (const name of Object.keys({ ...before, ...attributes })) {
    if (before[name] !== attributes[name]) setAttributes(element, { [name]: attributes[name] ?? null });
  }
  if (Array.isArray(content)) {
    showElements(element, content);
  } else if (typeof content === "number") {
    element.src = pictures.get(content).src;
    element.style.width = `${pictures.get(content).width / FONT_PIXELS}em`;
  } else if (isChanged) {
    element.textContent = content;
  }
  if (spec.tag === "select" && before.value !== attributes.value) element.value = attributes.value;
  if (attributes.role === "alert" && isChanged) element.scrollIntoView({ block: "nearest" });
  if (attributes["data-does"] === "notify" && isChanged) element.hidden = !canNotify();
}
