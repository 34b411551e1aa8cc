import random
from fractions import Fraction

START = 100
GOAL = 200
P = Fraction(18, 37)
GAMES = 100000


def play() -> bool:
    purse, p = START, float(P)
    while 0 < purse < GOAL:
        stake = min(purse, GOAL - purse)
        purse += stake if random.random() < p else -stake
    return purse == GOAL


def chance_of_success() -> Fraction:
    purse, won, playing, seen = START, Fraction(0), Fraction(1), {}
    while purse > 0 and playing > 0:
        if purse in seen:
            won_then, playing_then = seen[purse]
            return won_then + (won - won_then) / (1 - playing / playing_then)
        seen[purse] = won, playing
        if 2 * purse < GOAL:
            purse, playing = 2 * purse, playing * P
        else:
            won += playing * P
            purse, playing = 2 * purse - GOAL, playing * (1 - P)
    return won


exact = chance_of_success()
shown = exact if exact.denominator < 10**300 else float(exact)
print("success:", sum(play() for _ in range(GAMES)), "of", GAMES, "exact", shown)
