"""The 32 colours that every sprite, letter and backdrop is made of."""

Colour = tuple[int, int, int]

INK = (26, 20, 35)
NIGHT = (43, 37, 64)
SLATE = (70, 70, 96)
STONE = (111, 113, 137)
SILVER = (165, 169, 184)
MIST = (213, 219, 224)
WHITE = (251, 247, 236)
BARK = (59, 38, 32)
WOOD = (97, 59, 40)
OAK = (143, 93, 56)
TAN = (194, 147, 93)
SAND = (227, 196, 140)
PARCHMENT = (243, 227, 184)
WINE = (94, 27, 46)
RED = (179, 47, 58)
CORAL = (232, 104, 90)
SKIN = (240, 176, 138)
RUST = (176, 80, 30)
ORANGE = (232, 138, 46)
GOLD = (247, 205, 70)
PINE = (27, 64, 52)
GREEN = (47, 122, 69)
LEAF = (107, 176, 74)
LIME = (185, 217, 104)
NAVY = (28, 47, 94)
BLUE = (42, 92, 170)
SKY = (79, 159, 224)
TEAL = (31, 138, 143)
AQUA = (143, 224, 220)
PLUM = (71, 36, 94)
PURPLE = (127, 69, 168)
LILAC = (196, 138, 224)

PALETTE: tuple[Colour, ...] = (
    INK, NIGHT, SLATE, STONE, SILVER, MIST, WHITE,
    BARK, WOOD, OAK, TAN, SAND, PARCHMENT,
    WINE, RED, CORAL, SKIN,
    RUST, ORANGE, GOLD,
    PINE, GREEN, LEAF, LIME,
    NAVY, BLUE, SKY, TEAL, AQUA,
    PLUM, PURPLE, LILAC,
)  # fmt: skip
