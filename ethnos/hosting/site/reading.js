// Turns the host's messages back into whole frames. Each says only what has changed: see writer.py.

const BUTTON = ["name", "label", "rect", "action", "pressed", "commits", "data", "gestures", "cargo"];
const NOTHING = [];
const ONCE = { films: [], lists: {}, sounds: [], errands: [], focus: null, waits: {} };

export class Reader {
  lists = new Map();
  said = {};

  // The frame, with the names of the pictures that it needs.
  read(message) {
    const { films, lists, sounds, errands, focus, waits, pictures, ...lasting } = { ...ONCE, ...message };
    Object.assign(this.said, lasting);
    this.needs = new Set();
    const frame = { ...this.said, sounds, errands, focus, waits, films: films.map((film) => this.film(film)) };
    for (const [key, changes] of Object.entries(lists)) this.list(key, changes);
    frame.panes = this.said.panes.map((pane) => this.pane(pane));
    frame.outline = this.list("outline");
    if (frame.sheet) this.element(frame.sheet);
    return { ...frame, needs: [...this.needs] };
  }

  list(key, changes = null) {
    const old = this.lists.get(key) ?? NOTHING;
    if (changes === null) return old;
    const items = [];
    for (let at = 0; at < changes.length; at++) {
      if (typeof changes[at] === "number") items.push(...old.slice(changes[at], changes[at] + changes[++at]));
      else items.push(changes[at]);
    }
    this.lists.set(key, items);
    return items;
  }

  drawn(key, changes) {
    const items = this.list(key, changes);
    for (const [look] of items) if (look[0] !== "#") this.needs.add(look);
    return items;
  }

  film(film) {
    const key = film.is_inset ? "inset drawn" : "stage drawn";
    const shot = ([still, moving, sounds]) => ({ still: this.drawn(key, still), moving: this.drawn("moving", moving), sounds });
    return { ...film, shots: film.shots.map(shot) };
  }

  pane([name, place, size, atEnd]) {
    const [key] = name.split(" ");
    const named = (values) => Object.fromEntries(BUTTON.map((field, index) => [field, values[index]]));
    const buttons = this.list(`${key} buttons`).map(named);
    for (const { cargo } of buttons) if (cargo) this.needs.add(cargo);
    const [drawn, tip] = ["drawn", "tip"].map((part) => this.drawn(`${key} ${part}`));
    return { name, place, size, atEnd, drawn, tip, buttons, outline: this.list(`${key} outline`) };
  }

  element({ content }) {
    if (Array.isArray(content)) content.forEach((child) => this.element(child));
    else if (content.picture) this.needs.add(content.picture);
  }
}
