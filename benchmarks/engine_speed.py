"""Moves a second in uniformly random games, beside python-chess in the same run; then time and memory over many games.

Run with `python -m benchmarks.engine_speed`.
"""

import random
from collections.abc import Callable
from time import process_time

import chess
import psutil  # type: ignore[import-untyped]

import ethnos

ROUNDS = 10
"""The two engines take turns, so that a busy machine slows both alike."""
GAMES_A_ROUND = 20
LONG_RUN = (250, 500, 1000, 2000)


def random_ethnos_game(seed: int) -> int:
    choose, moves = random.Random(seed).choice, 0
    state = ethnos.new_game(players=4, seed=seed)
    while not state.is_over:
        state, _ = ethnos.play(state, choose(ethnos.legal_moves(state)))
        moves += 1
    return moves


def random_chess_game(seed: int) -> int:
    choose, board = random.Random(seed).choice, chess.Board()
    while not board.is_game_over():
        board.push(choose(list(board.legal_moves)))
    return board.ply()


def compare(engines: dict[str, Callable[[int], int]]) -> dict[str, float]:
    """Each engine's moves a second of CPU time."""
    moves, seconds = dict.fromkeys(engines, 0), dict.fromkeys(engines, 0.0)
    for first in range(0, ROUNDS * GAMES_A_ROUND, GAMES_A_ROUND):
        for name, play_game in engines.items():
            start = process_time()
            moves[name] += sum(map(play_game, range(first, first + GAMES_A_ROUND)))
            seconds[name] += process_time() - start
    return {name: moves[name] / seconds[name] for name in engines}


def main() -> None:
    speeds = compare({"ethnos": random_ethnos_game, "python-chess": random_chess_game})
    for name, speed in speeds.items():
        print(f"{name:13} {speed:7,.0f} moves a second")
    print(f"ratio         {speeds['ethnos'] / speeds['python-chess']:7.2f}")

    start = process_time()
    for games in range(1, LONG_RUN[-1] + 1):
        random_ethnos_game(games)
        if games in LONG_RUN:
            megabytes = psutil.Process().memory_info().rss / 1e6
            print(f"{games:5} games {process_time() - start:6.1f} s {megabytes:6.1f} MB")


if __name__ == "__main__":
    main()
