import random
from fractions import Fraction

DOORS = 3
OPENS = 1
HOST_KNOWS = True
OFFERS_IF_CAR = Fraction(1)
OFFERS_IF_GOAT = Fraction(1)
GAMES = 100000


def play() -> str:
    car = random.randrange(DOORS)
    pick = random.randrange(DOORS)
    others = [door for door in range(DOORS) if door != pick]
    allowed = [door for door in others if door != car or not HOST_KNOWS]
    opened = set(random.sample(allowed, OPENS))
    offers = OFFERS_IF_CAR if pick == car else OFFERS_IF_GOAT
    if car in opened or random.random() >= offers:
        return "no offer"
    if pick == car:
        return "stay"
    shut = [door for door in others if door not in opened]
    return "switch" if random.choice(shut) == car else "neither"


left = DOORS - 1 - OPENS
car_stays_hidden = 1 if HOST_KNOWS else Fraction(left, DOORS - 1)
holding_car = Fraction(1, DOORS) * OFFERS_IF_CAR
holding_goat = Fraction(DOORS - 1, DOORS) * OFFERS_IF_GOAT * car_stays_hidden
offer = holding_car + holding_goat

results = [play() for _ in range(GAMES)]
offers_made = GAMES - results.count("no offer")
print("offer:", offers_made, "of", GAMES, "exact", offer)
if offer > 0:
    for name, joint in [("stay", holding_car), ("switch", holding_goat / left)]:
        print(name + ":", results.count(name), "of", offers_made, "exact", joint / offer)
