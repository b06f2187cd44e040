#!/usr/bin/env python3
"""Tries every finish in order, and takes the first that wins."""

import itertools
import sys


def score(balls):
    """The score of a game, or None if it needs more balls."""
    total = 0
    first = 0  # The index of the frame's first ball.
    for _frame in range(10):
        if first + 2 > len(balls):
            return None
        # A strike counts two more balls and a spare one more, so both count three in all.
        # This test catches a strike too: its first ball alone is 10, whatever the next ball is.
        counted = 3 if balls[first] + balls[first + 1] >= 10 else 2
        if first + counted > len(balls):
            return None
        total += sum(balls[first : first + counted])
        first += 1 if balls[first] == 10 else 2
    return total


def first_win(balls, opponent, standing=10, is_new_rack=True):
    """The whole game that starts with `balls` and wins first, or None."""
    total = score(balls)
    if total is not None:
        return balls if total > opponent else None
    for pins in range(standing + 1):
        if is_new_rack and pins < 10:
            game = first_win(balls + [pins], opponent, 10 - pins, False)
        else:
            game = first_win(balls + [pins], opponent)
        if game:
            return game
    return None


# Line breaks may fall anywhere, so the input is taken as one run of numbers.
numbers = map(int, sys.stdin.read().split())
for case in itertools.count(1):
    opponent = next(numbers)
    if opponent < 0:
        break
    balls = []
    for _frame in range(8):
        balls.append(next(numbers))
        if balls[-1] < 10:
            balls.append(next(numbers))
    game = first_win(balls, opponent)
    if game:
        print(f"Case {case}:", *game[len(balls) :])
    else:
        print(f"Case {case}: impossible")
