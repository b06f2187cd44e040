// Tries every finish in order, and takes the first that wins.

#include <iostream>
#include <vector>

const int UNFINISHED = -1;

// The score of a game, or UNFINISHED if it needs more balls.
int score(const std::vector<int>& balls) {
    int count = balls.size();
    int total = 0;
    int first = 0;  // The index of the frame's first ball.
    for (int frame = 0; frame < 10; frame++) {
        if (first + 2 > count) return UNFINISHED;
        total += balls[first] + balls[first + 1];
        // A strike counts two more balls and a spare one more, so both count three in all.
        // This test catches a strike too: its first ball alone is 10, whatever the next ball is.
        if (balls[first] + balls[first + 1] >= 10) {
            if (first + 3 > count) return UNFINISHED;
            total += balls[first + 2];
        }
        first += balls[first] == 10 ? 1 : 2;
    }
    return total;
}

// Adds the first winning finish to `balls`, if there is one.
bool wins(std::vector<int>& balls, int opponent, int standing = 10, bool is_new_rack = true) {
    int total = score(balls);
    if (total != UNFINISHED) return total > opponent;
    for (int pins = 0; pins <= standing; pins++) {
        balls.push_back(pins);
        bool rack_goes_on = is_new_rack && pins < 10;
        if (rack_goes_on ? wins(balls, opponent, 10 - pins, false) : wins(balls, opponent)) {
            return true;
        }
        balls.pop_back();
    }
    return false;
}

// Line breaks may fall anywhere, and >> passes over them.
int read_number() {
    int number;
    std::cin >> number;
    return number;
}

int main() {
    for (int number = 1;; number++) {
        int opponent = read_number();
        if (opponent < 0) break;
        std::vector<int> balls;
        for (int frame = 0; frame < 8; frame++) {
            balls.push_back(read_number());
            if (balls.back() < 10) balls.push_back(read_number());
        }
        std::size_t given = balls.size();
        std::cout << "Case " << number << ':';
        if (wins(balls, opponent)) {
            for (std::size_t ball = given; ball < balls.size(); ball++) {
                std::cout << ' ' << balls[ball];
            }
        } else {
            std::cout << " impossible";
        }
        std::cout << '\n';
    }
}
