// A description that a pack wrote, with a number from its row in place of each placeholder.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace riposte::game::content {

// What further stacks of a status do to one of its numbers.
enum class Growth : std::uint8_t { none, adds, compounds };

struct DescribedNumber {
    std::string text_before;
    int value = 0;
    std::size_t decimals = 0;
    bool is_ticks = false;  // it is shown as seconds
    bool as_change = false; // a percent that is shown as its distance from 100
    Growth growth = Growth::none;
};

struct Description {
    std::vector<DescribedNumber> numbers;
    std::string text_after;
};

int at_stacks(int value, Growth growth, int stacks);
std::string text_of(const Description& description, int stacks = 1);

std::string seconds_figure(int ticks); // 90 is "1.5"

} // namespace riposte::game::content
