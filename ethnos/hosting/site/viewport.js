// What the host needs to know of this browser's window.

import { screen } from "./drawing.js";
import { recall, remember } from "./greeting.js";

const SETTLING_MS = 120; // dragging a window's edge resizes it a hundred times a second

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const [storedDensity, storedZoom] = (recall("zoom") ?? "").split(" ").map(Number);
let zoom = (storedDensity === devicePixelRatio && storedZoom) || 1;
let last = null;

// No browser tells its zoom. But zooming, unlike resizing, changes the density and leaves the real pixels as they were.
export function viewport() {
  const box = screen.getBoundingClientRect();
  const [width, height, density] = [Math.floor(box.width), Math.floor(box.height), devicePixelRatio];
  if (last && density !== last.density) {
    if (Math.abs((width * density) / (last.width * last.density) - 1) < 0.02) zoom *= density / last.density;
    zoom = Math.min(5, Math.max(0.25, Number(zoom.toFixed(3))));
    remember("zoom", `${density} ${zoom}`);
  }
  last = { width, height, density, zoom, is_calm: calm.matches, is_looking: !document.hidden && document.hasFocus() };
  return last;
}

export function onViewportChange(tell) {
  let timer = null;
  const changed = () => {
    clearTimeout(timer);
    timer = setTimeout(() => tell(viewport()), SETTLING_MS);
  };
  for (const kind of ["resize", "focus", "blur"]) addEventListener(kind, changed);
  new ResizeObserver(() => last && Math.floor(screen.getBoundingClientRect().height) !== last.height && changed()).observe(screen);
  document.addEventListener("visibilitychange", changed);
  calm.onchange = changed;
}
