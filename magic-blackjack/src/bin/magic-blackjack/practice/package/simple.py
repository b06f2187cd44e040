#!/usr/bin/env python3
"""Probes with a card that leaves her bound, brainwashes, and then answers each card with its partner."""


def reply(turn, hers):
    """Our card, and the card that we force on her or 0."""
    if turn == 1:
        # Her first card may have been a free one. Unless ours makes 14 with it, her next is not.
        return (2 if hers == 13 else 1), 0
    # 1 + 1 + 12 is 14, so the position that she has just taken is then ours.
    if turn == 2:
        return 1, 1
    if turn == 3:
        return 12, 0
    return 14 - hers, 0


turn = 1
hers = int(input())
while hers != -1:
    # She waits for this line, so it must not stay in a buffer.
    print(*reply(turn, hers), flush=True)
    turn += 1
    hers = int(input())
