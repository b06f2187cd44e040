// Leaves her no free choice, brainwashes her, and then answers each card with 14 minus that card.

#include <iostream>

// Writes our move: our own card, and the card that we force on her or 0.
void play(int card, int forced) {
    // She waits for this line, and std::endl flushes it.
    std::cout << card << ' ' << forced << std::endl;
}

int main() {
    int hers;
    for (int turn = 1; std::cin >> hers && hers != -1; turn++) {
        if (turn == 1) {
            // Her first card may have been a free choice. If it does not add up to 14 with ours,
            // her second card cannot be free: it must make N - S a multiple of 14.
            play(hers == 13 ? 2 : 1, 0);
        } else if (turn == 2) {
            play(1, 1);
        } else if (turn == 3) {
            // Our 1, her forced 1 and our 12 add up to 14, so now we leave the multiple of 14.
            play(12, 0);
        } else {
            // Each round adds 14 until S is N, and then her next card loses.
            play(14 - hers, 0);
        }
    }
}
