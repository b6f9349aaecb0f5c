// Puts a frame on show: its films first, if they lead up to it, and then its panes, its sheet and its sounds.

import { callAttention } from "./attention.js";
import { copyText, goBack, keepFocus, offer } from "./controls.js";
import { screen, showPanes, showSheet } from "./drawing.js";
import { keepsAnEnding, play, whenOver } from "./film.js";
import { remember } from "./greeting.js";
import { playMusic, playSound } from "./sound.js";

const ERRANDS = { copy: copyText, download };

let latest = null;
let shown = null; // the last frame of this connection
let hasWayBack = false; // whether the history has an entry of ours, which Back takes off instead of leaving the page

export const link = () => location.hash.match(/^#([\w-]{1,64}(\.(watch|\d))?)/)?.[1] ?? "";

export function loseTouch() {
  latest = shown = null;
  offer(null);
}

export function show(frame) {
  latest = frame;
  play(frame.films, frame.scale);
  whenOver(() => frame.sounds.forEach(playSound));
  for (const [errand, ...values] of frame.errands) ERRANDS[errand](...values);
  if (!keepsAnEnding()) return putUp(frame);
  offer(null);
  whenOver(() => latest === frame && putUp(frame));
}

function putUp(frame) {
  keepHistory(frame);
  if (shown && shown.language !== frame.language) remember("language", frame.language);
  if (shown && shown.volume !== frame.volume) remember("muted", frame.volume ? "" : "yes");
  keepFocus(frame, () => {
    showPanes(frame);
    showSheet(frame);
    offer(frame);
  });
  callAttention(frame);
  playMusic(frame.music);
  document.documentElement.lang = frame.language;
  screen.dataset.position = frame.position;
  for (const [id, words] of Object.entries({ ...frame.words, status: frame.status })) {
    const element = document.getElementById(id);
    if (element.textContent !== words) element.textContent = words;
  }
  shown = frame;
}

function keepHistory(frame) {
  hasWayBack = Boolean(history.state?.isWayBack);
  if (frame.link !== link()) {
    history[shown && !hasWayBack ? "pushState" : "replaceState"]({ ...history.state, isWayBack: false }, "", `#${frame.link}`);
    hasWayBack = false;
  }
  if (frame.can_go_back && !hasWayBack) history.pushState({ ...history.state, isWayBack: (hasWayBack = true) }, "");
}

// An entry that was left when its sheet closed is passed through.
addEventListener("popstate", () => {
  const hasGoneBack = hasWayBack && !history.state?.isWayBack && shown?.link === link();
  hasWayBack = Boolean(history.state?.isWayBack);
  if (hasGoneBack && shown.can_go_back) goBack();
  else if (hasGoneBack) history.back();
});

function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
