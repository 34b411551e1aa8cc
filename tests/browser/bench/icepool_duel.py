"""Prints the milliseconds that Icepool takes over 300d6 against 299d6."""

import time

from icepool import d6

start = time.perf_counter()
chance = (300 @ d6 > 299 @ d6).probability(True)
print(1000 * (time.perf_counter() - start))
