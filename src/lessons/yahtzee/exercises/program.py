import random
from collections import Counter
from fractions import Fraction

DICE = 5
FACES = 6
ROLLS = 3
GAMES = 100000


def play() -> bool:
    held = []
    for _ in range(ROLLS):
        dice = held + random.choices(range(FACES), k=DICE - len(held))
        face, size = Counter(dice).most_common(1)[0]
        held = [face] * size
    return len(held) == DICE


def matrix_row(held: int) -> Counter:
    ways = Counter({(0,) * (FACES - 1) + (held,): 1})
    for _ in range(DICE - held):
        before, ways = ways, Counter()
        for groups in before:
            for face in range(FACES):
                grown = list(groups)
                grown[face] += 1
                ways[tuple(sorted(grown))] += before[groups]
    row = Counter()
    for groups in ways:
        row[max(groups)] += Fraction(ways[groups], FACES ** (DICE - held))
    return row


matrix = [matrix_row(held) for held in range(DICE + 1)]
chances = Counter({0: Fraction(1)})
for _ in range(ROLLS):
    before, chances = chances, Counter()
    for state in before:
        for after in matrix[state]:
            chances[after] += before[state] * matrix[state][after]

exact = chances[DICE]
shown = exact if exact.denominator < 10**300 else float(exact)
print("success:", sum(play() for _ in range(GAMES)), "of", GAMES, "exact", shown)
