// Plays the films of what moves, one after another and by the page's own clock, so that no delay makes them stutter.

import { place, screen } from "./drawing.js";
import { draw, picture, surface } from "./pictures.js";
import { playSound } from "./sound.js";

const SHOT_MS = 1000 / 30;
const MOST_WAITING = 6;
const LEAST_GLIDING = 10; // pixels wide. Smaller things are sparks, which cannot be told apart from shot to shot

const canvas = Object.assign(document.createElement("canvas"), { id: "film", hidden: true });
const still = document.createElement("canvas");
const reel = [];
let afterwards = [];
let [shot, heard, ticked, stillShown, request] = [0, -1, 0, null, 0];

screen.append(canvas);
document.addEventListener("visibilitychange", skip);
addEventListener("resize", skip);

export const isPlaying = () => reel.length > 0;
export const hidesThePanes = () => reel.some((film) => !film.is_inset);
export const keepsAnEnding = () => reel.some((film) => film.comes_first);

// At once, if nothing is playing.
export function whenOver(then) {
  if (isPlaying()) afterwards.push(then);
  else then(false);
}

export function play(films, scale) {
  const wasPlaying = isPlaying();
  reel.push(...films.map((film) => ({ ...film, scale })));
  if (document.hidden) return skip();
  if (reel.length > MOST_WAITING && !reel[1].comes_first) reel.splice(1, 1);
  if (isPlaying() && !wasPlaying) tick((ticked = performance.now()));
}

export function skip() {
  if (isPlaying()) end(true);
}

function end(wasSkipped) {
  cancelAnimationFrame(request);
  [reel.length, shot, heard, canvas.hidden] = [0, 0, -1, true];
  for (const then of afterwards.splice(0)) then(wasSkipped);
}

// A page that has fallen behind the game hurries, but not through an Age's end.
function tick(now) {
  const haste = reel[0].comes_first ? 1 : Math.min(2, 0.75 + reel.length / 4);
  shot += (haste * Math.max(0, now - ticked)) / SHOT_MS;
  ticked = now;
  if (shot >= reel[0].shots.length) {
    if (reel.length === 1) return end(false);
    [shot, heard] = [0, -1];
    reel.shift();
  }
  show(reel[0], Math.floor(shot), shot % 1);
  request = requestAnimationFrame(tick);
}

function show(film, index, fraction) {
  const now = film.shots[index];
  while (heard < index) film.shots[++heard].sounds.forEach(playSound);
  if (stillShown !== now.still) draw(surface(still, film.size, 1), (stillShown = now.still));
  place(canvas, film.place, film.scale);
  Object.assign(canvas, { hidden: false, className: film.is_inset ? `inset ${film.comes_first ? "alone" : ""}` : "" });
  const context = surface(canvas, film.size, (devicePixelRatio * film.scale * film.place[2]) / film.size[0]);
  context.drawImage(still, 0, 0);
  draw(context, between(now.moving, film.shots[index + 1]?.moving ?? [], fraction));
}

// Each piece glides towards where the next shot has it, since a screen shows more pictures a second than a film has.
function between(items, next, fraction) {
  return items.map((item) => {
    const [look, x, y, ...rest] = item;
    const far = (other) => Math.hypot(other[1] - x, other[2] - y);
    if (rest.length > 3 || picture(look).width < LEAST_GLIDING) return item;
    const [to] = next.filter((other) => other[0] === look).sort((one, other) => far(one) - far(other));
    return to && far(to) < 80 ? [look, x + (to[1] - x) * fraction, y + (to[2] - y) * fraction, ...rest] : item;
  });
}
