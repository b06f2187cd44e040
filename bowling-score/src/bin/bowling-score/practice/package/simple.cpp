// Turns each mark into pins, and looks ahead from each frame for its bonus.

#include <iostream>
#include <string>
#include <vector>

std::vector<int> pins_of(const std::string& marks) {
    std::vector<int> pins;
    for (char mark : marks) {
        if (mark == 'S') {
            pins.push_back(10);
        } else if (mark == 'P') {
            pins.push_back(10 - pins.back());
        } else if (mark == '-') {
            pins.push_back(0);
        } else {
            pins.push_back(mark - '0');
        }
    }
    return pins;
}

int score(const std::vector<int>& pins) {
    int total = 0;
    int first = 0;  // The index of the frame's first ball.
    for (int frame = 0; frame < 10; frame++) {
        total += pins[first] + pins[first + 1];
        // A strike counts two more balls and a spare one more, so both count three in all.
        // One test finds both. The two balls of a spare make exactly 10. A strike is 10 by itself,
        // so with the ball after it the sum is 10 or more. An open frame makes at most 9.
        if (pins[first] + pins[first + 1] >= 10) {
            total += pins[first + 2];
        }
        first += pins[first] == 10 ? 1 : 2;
    }
    return total;
}

int main() {
    std::string marks;
    std::cin >> marks;
    std::cout << score(pins_of(marks)) << '\n';
}
