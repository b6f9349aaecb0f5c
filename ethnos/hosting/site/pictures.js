// The pictures, which are named for their pixels and kept from visit to visit, and how to draw a list of them.

const STORE = "ethnos pictures";
const MOST_IN_MEMORY = 3000;
const MOST_STORED = 900;
const MOST_ASKED_FOR = 120;
const MOST_PATCHES = 200;

const files = new Map(stored()); // in base 64, the most recently used last
const images = new Map();
const patches = new Map();
let storing = null;

// Where site data is blocked or full, pictures are only fetched again.
function stored() {
  try {
    return Object.entries(JSON.parse(localStorage[STORE]));
  } catch {
    return [];
  }
}

function store() {
  storing = null;
  try {
    localStorage[STORE] = JSON.stringify(Object.fromEntries([...files].slice(-MOST_STORED)));
  } catch {}
}

addEventListener("pagehide", store);

export const picture = (name) => images.get(name);

export function keep(pictures) {
  for (const [name, file] of Object.entries(pictures)) files.set(name, file);
  storing ??= setTimeout(store, 3000);
}

// `ask` gets some of the named pictures from the host.
export async function loadPictures(names, ask) {
  await Promise.all(names.map(decode));
  for (let missing; (missing = names.filter((name) => !images.has(name))).length; ) {
    const answer = await ask(missing.slice(0, MOST_ASKED_FOR));
    keep(answer);
    await Promise.all(Object.keys(answer).map(decode));
    if (!missing.some(picture)) throw new Error("a picture cannot be had");
  }
  for (const name of [...files.keys()].slice(0, -MOST_IN_MEMORY)) files.delete(name) && images.delete(name);
}

function decode(name) {
  const file = files.get(name);
  if (!files.delete(name)) return;
  files.set(name, file);
  if (images.has(name)) return;
  return new Promise((done) => {
    const onload = ({ target }) => done(images.set(name, target));
    Object.assign(new Image(), { onload, onerror: done, src: `data:image/webp;base64,${file}` });
  });
}

// Enlarged by a whole number and then smoothed down, the art's pixels stay even at any scale.
export function surface(canvas, size, scale) {
  const times = Math.ceil(scale - 0.01);
  const [width, height] = size.map((side) => side * times);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  context.imageSmoothingEnabled = false;
  context.setTransform(times, 0, 0, times, 0, 0);
  context.clearRect(0, 0, ...size);
  return context;
}

export function draw(context, items) {
  for (const [look, x, y, opacity = 1, ...more] of items) {
    context.globalAlpha = opacity;
    if (look[0] === "#") {
      context.fillStyle = look;
      context.fillRect(x, y, more[0], more[1]);
    } else if (more.length === 2) {
      turned(context, images.get(look), x, y, ...more);
    } else {
      context.drawImage(more.length ? patch(look, ...more) : images.get(look), x, y);
    }
  }
  context.globalAlpha = 1;
}

function turned(context, image, x, y, scale, degrees) {
  context.save();
  context.translate(x + image.width / 2, y + image.height / 2);
  context.rotate((degrees * Math.PI) / 180);
  context.scale(scale, scale);
  context.drawImage(image, -image.width / 2, -image.height / 2);
  context.restore();
}

// A panel at any size: its corners kept, its edges and centre tiled.
function patch(name, width, height, corner) {
  const key = [name, width, height].join();
  if (!patches.has(key)) {
    if (patches.size > MOST_PATCHES) patches.clear();
    const image = images.get(name);
    const context = surface(document.createElement("canvas"), [Math.max(1, width), Math.max(1, height)], 1);
    for (const [top, y, h] of tiles(image.height, height, corner)) {
      for (const [left, x, w] of tiles(image.width, width, corner)) context.drawImage(image, left, top, w, h, x, y, w, h);
    }
    patches.set(key, context.canvas);
  }
  return patches.get(key);
}

// Along one side: where each piece is taken from, where it goes, and its length.
function tiles(have, want, corner) {
  const pieces = [[0, 0, corner], [have - corner, want - corner, corner]];
  const step = have - 2 * corner;
  for (let at = corner; at < want - corner; at += step) pieces.push([corner, at, Math.min(step, want - corner - at)]);
  return pieces;
}
