#include "game/content/description.h"

#include "sim/rules/condition.h"
#include "support/text.h"

#include <algorithm>
#include <cstdlib>

namespace riposte::game::content {

int at_stacks(int value, Growth growth, int stacks) {
    constexpr std::int64_t most = std::int64_t{sim::no_limit} * 100;
    if (growth != Growth::compounds) {
        return static_cast<int>(
            std::clamp(std::int64_t{value} * (growth == Growth::adds ? stacks : 1), -most, most));
    }
    std::int64_t hundredths = 10'000;
    for (int stack = 0; stack < stacks; ++stack) {
        hundredths = std::min(hundredths * value / 100, most);
    }
    return static_cast<int>((hundredths + 50) / 100);
}

std::string text_of(const Description& description, int stacks) {
    std::string text;
    for (const DescribedNumber& number : description.numbers) {
        const int size =
            std::abs(at_stacks(number.value, number.growth, stacks) - (number.as_change ? 100 : 0));
        text += number.text_before;
        text += number.is_ticks ? seconds_figure(size) : short_decimal(size, number.decimals);
    }
    return text + description.text_after;
}

std::string seconds_figure(int ticks) {
    const std::int64_t hundredths =
        (std::int64_t{ticks} * 100 + sim::ticks_per_second / 2) / sim::ticks_per_second;
    return short_decimal(hundredths, 2);
}

} // namespace riposte::game::content
