"""What a kingdom, a band and a move are worth, by formula.

It keeps to + - * / `sqrt` and `fsum`, which give the same bits on every machine.
"""
