"""Whole games recorded by a second implementation of the rules. Run as a module, this replays them all."""

import hashlib
import json
from pathlib import Path

from attrs import evolve

from ethnos import legal_moves, new_game, parse_move, play
from ethnos.state.rules import RULE_SETS

GAMES = Path(__file__).parents[1] / "data" / "games"
EXPECTED = json.loads((GAMES / "expected.json").read_text(encoding="utf-8"))


def replay(name):
    """What the game came to, in the form of expected.json, and a digest of every list of moves in its order."""
    record = json.loads((GAMES / name).read_text(encoding="utf-8"))
    rules = evolve(RULE_SETS[record.get("rules", "classic")], **record.get("house_rules", {}))
    state = new_game(len(record["players"]), record["seed"], rules, record.get("tribes"))
    seats, counts, digest = "", [], hashlib.sha256()
    for text in record["moves"]:
        moves = legal_moves(state)
        seats += str(state.to_move)
        counts.append(len(moves))
        digest.update(",".join(map(str, moves)).encode())
        state, _ = play(state, parse_move(text))
    return {
        "to_move": seats,
        "legal_moves": counts,
        "glory_after_age": [list(result.glory) for result in state.history],
        "winners": list(state.winners),
        "order_of_moves": digest.hexdigest(),
    }


if __name__ == "__main__":
    print(json.dumps({name: replay(name) for name in EXPECTED}))
