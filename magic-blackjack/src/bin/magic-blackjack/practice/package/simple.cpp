// Probes with a card that leaves her bound, brainwashes, and then answers each card with its partner.

#include <iostream>

// Plays our card, and forces a card on her unless that is 0.
void play(int card, int forced) {
    // She waits for this line, and std::endl flushes it.
    std::cout << card << ' ' << forced << std::endl;
}

int main() {
    int hers;
    for (int turn = 1; std::cin >> hers && hers != -1; turn++) {
        if (turn == 1) {
            // Her first card may have been a free one. Unless ours makes 14 with it, her next is not.
            play(hers == 13 ? 2 : 1, 0);
        } else if (turn == 2) {
            play(1, 1);
        } else if (turn == 3) {
            // 1 + 1 + 12 is 14, so the position that she had taken is now ours.
            play(12, 0);
        } else {
            play(14 - hers, 0);
        }
    }
}
