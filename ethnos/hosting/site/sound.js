// Sounds and music. Each is fetched when it is first wanted, and a browser plays none before the first tap or key.

const LATEST_MS = 600; // a sound that comes later than this would no longer belong to what is seen

const buffers = new Map();
let audio = null;
let wanted = null;
let tune = null;

for (const kind of ["pointerup", "keydown"]) addEventListener(kind, wake, true);

function wake() {
  audio ??= new AudioContext();
  audio.resume();
  playMusic(wanted);
}

function load(path) {
  const fetched = async () => audio.decodeAudioData(await (await fetch(new URL(path, import.meta.url))).arrayBuffer());
  if (!buffers.has(path)) buffers.set(path, fetched().catch(() => void buffers.delete(path)));
  return buffers.get(path);
}

function voice(volume) {
  const [source, level] = [audio.createBufferSource(), audio.createGain()];
  level.gain.value = volume;
  source.connect(level).connect(audio.destination);
  return { source, level };
}

export async function playSound([name, volume]) {
  if (!audio || !volume) return;
  const asked = performance.now();
  const buffer = await load(`sounds/${name}.wav`);
  if (buffer && (name === "turn" || performance.now() - asked < LATEST_MS)) {
    Object.assign(voice(volume).source, { buffer }).start();
  }
}

export async function playMusic(music) {
  wanted = music;
  const [name, volume] = music ?? [];
  if (tune?.name === name) return tune?.level.gain.setValueAtTime(volume, 0);
  tune?.level.disconnect();
  const mine = (tune = audio && name ? { name, ...voice(volume) } : null);
  const buffer = mine && (await load(`music/${name}.wav`));
  if (buffer && tune === mine) Object.assign(mine.source, { buffer, loop: true }).start();
}
