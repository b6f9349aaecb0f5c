"""Ages are numbered as on the board."""


def age_numeral(age: int) -> str:
    return ("I", "II", "III", "IV")[age - 1]
