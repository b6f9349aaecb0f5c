// Draws a frame's panes, with real buttons over them, and its sheet. What the host sends is only ever text.

import { draw, picture, surface } from "./pictures.js";

const FONT_PIXELS = 56 / 3; // the size at which a pixel of Jersey is a pixel of the art

export const screen = document.getElementById("screen");
export const cover = document.getElementById("cover");

// Elements last from frame to frame, so that focus, scrolling and a finger that is coming down keep their places.
function keepChildren(parent, items, create, update) {
  const keys = items.map((item, index) => item.name || `${item.tag} ${index}`);
  const old = new Map(Array.from(parent.childNodes, (child) => [child.key, child]));
  for (const [key, child] of old) if (!keys.includes(key) && !child.id) child.remove();
  items.forEach((item, index) => {
    const element = old.get(keys[index]) ?? Object.assign(create(item), { key: keys[index] });
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    update(element, item);
  });
}

export function place(element, rect, scale) {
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
  showOutline(document.getElementById("outline"), frame.outline);
  screen.inert = frame.sheet !== null;
  if (screen.wantsTip) screen.classList.remove("no-tip");
}

function newPane() {
  const pane = Object.assign(document.createElement("section"), { className: "pane" });
  pane.append(...["canvas", "div", "div", "canvas"].map((tag) => document.createElement(tag)));
  pane.children[1].className = "unseen";
  pane.children[3].className = "tip";
  return pane;
}

function showPane(element, pane, screenScale) {
  const [canvas, words, buttons, tip] = element.children;
  const scale = (screenScale * pane.place[2]) / pane.size[0];
  const isAtEnd = element.scrollHeight - element.scrollTop < element.clientHeight + 16;
  element.spec = pane;
  place(element, pane.place, screenScale);
  showPicture(canvas, pane.drawn, pane.size, scale);
  showPicture(tip, pane.tip, pane.size, scale);
  showOutline(words, pane.outline);
  const newButton = () => document.createElement("button");
  keepChildren(buttons, pane.buttons, newButton, (button, spec) => showButton(button, spec, scale));
  if (pane.atEnd && isAtEnd) element.scrollTop = element.scrollHeight;
  markMore(element);
}

function showPicture(canvas, items, size, scale) {
  const fit = [size, scale, devicePixelRatio].join();
  canvas.hidden = items.length === 0;
  if (canvas.hidden || (canvas.items === items && canvas.fit === fit)) return;
  Object.assign(canvas, { items, fit });
  place(canvas, [0, 0, ...size], scale);
  draw(surface(canvas, size, scale * devicePixelRatio), items);
}

function showButton(button, spec, scale) {
  const gone = (button.spec?.data ?? []).map(([key]) => [key, null]);
  const data = Object.fromEntries([...gone, ...spec.data].map(([key, value]) => [`data-${key}`, value]));
  button.hasMoved = String(button.spec?.rect) !== String(spec.rect);
  button.spec = spec;
  button.className = spec.gestures.includes("drag") ? "slides" : spec.cargo ? "carried" : "";
  place(button, spec.rect, scale);
  setAttributes(button, { "aria-label": spec.label, "aria-pressed": spec.pressed, tabindex: spec.action ? null : -1, ...data });
}

// For a screen reader: headings, each with a list beneath it.
function showOutline(element, passages) {
  if (element.passages === passages) return;
  element.passages = passages;
  element.replaceChildren();
  for (const [tag, textContent] of passages) {
    if (tag === "li" && element.lastChild?.tagName !== "UL") element.append(document.createElement("ul"));
    (tag === "li" ? element.lastChild : element).append(Object.assign(document.createElement(tag), { textContent }));
  }
}

// The sheet

export function showSheet(frame) {
  cover.hidden = frame.sheet === null;
  cover.className = frame.sheet_place ? `over ${frame.listens ? "middle" : ""}` : "alone";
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
  } else if (content.picture) {
    if (element.picture !== content.picture) element.src = picture((element.picture = content.picture)).src;
    element.style.width = `${picture(content.picture).width / FONT_PIXELS}em`;
  } else if (isChanged) {
    element.textContent = content;
  }
  if (spec.tag === "select" && (spec.action || before.value !== attributes.value)) element.value = attributes.value;
  if (attributes.role === "alert" && isChanged) element.scrollIntoView({ block: "nearest" });
}
