from ethnos.state.moves import DRAW, Band


class MyBot:
    def choose(self, view):
        bands = [move for move in view.legal_moves if isinstance(move, Band)]
        largest = max(bands, key=lambda band: band.size, default=None)
        if largest and (largest.size >= 4 or DRAW not in view.legal_moves):
            return largest
        return view.legal_moves[0]
