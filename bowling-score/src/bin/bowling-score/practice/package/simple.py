#!/usr/bin/env python3
"""Turns each mark into pins, and looks ahead from each frame for its bonus."""


def pins_of(marks):
    pins = []
    for mark in marks:
        if mark == "S":
            pins.append(10)
        elif mark == "P":
            pins.append(10 - pins[-1])
        elif mark == "-":
            pins.append(0)
        else:
            pins.append(int(mark))
    return pins


def score(pins):
    total = 0
    first = 0  # The index of the frame's first ball.
    for _frame in range(10):
        own = 1 if pins[first] == 10 else 2
        # A strike counts two more balls and a spare one more, so both count three in all.
        # One test finds both, because it adds up only the frame's own balls: the one ball of a
        # strike makes 10, and so do the two balls of a spare. An open frame makes at most 9.
        counted = 3 if sum(pins[first : first + own]) == 10 else 2
        total += sum(pins[first : first + counted])
        first += own
    return total


print(score(pins_of(input().strip())))
