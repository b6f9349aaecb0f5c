"""The codex: the rules in brief, and a page for each tribe."""
