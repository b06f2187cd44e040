#!/usr/bin/env python3
"""Leaves her no free choice, brainwashes her, and then answers each card with 14 minus that card."""


def reply(turn, hers):
    """Returns our reply to her card: our own card, and the card that we force on her or 0."""
    if turn == 1:
        # Her first card may have been a free choice. If it does not add up to 14 with ours,
        # her second card cannot be free: it must make N - S a multiple of 14.
        return (2 if hers == 13 else 1), 0
    # Our 1, her forced 1 and our 12 add up to 14, so now we leave the multiple of 14.
    if turn == 2:
        return 1, 1
    if turn == 3:
        return 12, 0
    # Each round adds 14 until S is N, and then her next card loses.
    return 14 - hers, 0


turn = 1
hers = int(input())
while hers != -1:
    # She waits for this line, so it must not stay in a buffer.
    print(*reply(turn, hers), flush=True)
    turn += 1
    hers = int(input())
