import random
from fractions import Fraction
from math import ceil

START = 100
GOAL = 200
BET = 1
P = Fraction(18, 37)
GAMES = 1000


def play() -> bool:
    purse, p = START, float(P)
    while BET <= purse < GOAL:
        purse += BET if random.random() < p else -BET
    return purse >= GOAL


def chance_of_success() -> Fraction:
    i = START // BET
    n = i + ceil((GOAL - START) / BET)
    if P == 0:
        return Fraction(0)
    r = (1 - P) / P
    return Fraction(i, n) if r == 1 else (1 - r**i) / (1 - r**n)


exact = chance_of_success()
shown = exact if exact.denominator < 10**300 else float(exact)
print("success:", sum(play() for _ in range(GAMES)), "of", GAMES, "exact", shown)
