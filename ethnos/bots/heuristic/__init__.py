"""What a kingdom, a band and a move are worth, by formula."""
