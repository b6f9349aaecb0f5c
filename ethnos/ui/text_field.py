"""A line of text being edited."""

import unicodedata


class TextField:
    def __init__(self, text: str = "", limit: int = 64) -> None:
        self.limit = limit
        self.text = text
        self.caret = len(text)
        self.all_selected = False
        """Then the next edit replaces the whole text."""

    def set(self, text: str) -> None:
        self.select_all()
        self.insert(text)

    def select_all(self) -> None:
        self.all_selected, self.caret = bool(self.text), len(self.text)

    def insert(self, typed: str) -> bool:
        """Adds what was typed or pasted, without control characters. Says whether all of that fitted."""
        if self.all_selected:
            self.text, self.caret, self.all_selected = "", 0, False
        typed = "".join(c for c in typed if unicodedata.category(c) not in ("Cc", "Cs"))
        before, after = unicodedata.normalize("NFC", self.text[: self.caret] + typed), self.text[self.caret :]
        kept = before[: max(0, self.limit - len(after))]
        self.text, self.caret = kept + after, len(kept)
        return kept == before

    def press(self, key: str) -> bool:
        """Says whether the key was one for editing."""
        carets = {"left": self.caret - 1, "right": self.caret + 1, "home": 0, "end": len(self.text)}
        if key in carets:
            self.caret, self.all_selected = max(0, min(carets[key], len(self.text))), False
        elif key == "ctrl+a":
            self.select_all()
        elif key not in ("backspace", "delete"):
            return False
        elif self.all_selected:
            self.insert("")
        elif key == "delete" or self.caret:
            if key == "backspace":
                self.caret -= 1
            self.text = self.text[: self.caret] + self.text[self.caret + 1 :]
        return True
