// Estimates with their 95% intervals.
#pragma once

#include <span>

namespace riposte::game {

struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
};

// Wilson's score interval, which stays honest at 0% and 100%.
Estimate rate_of(int successes, int trials);

// The change in a rate over the same trials: `gained` failed before and succeed now, `lost` the
// reverse. The interval is Agresti and Min's.
Estimate paired_change(int gained, int lost, int trials);

// The mean, with Student's interval, of values that all lie within least..most.
Estimate mean_of(std::span<const double> values, double least, double most);

// A difference is within noise when its interval holds zero.
constexpr bool within_noise(const Estimate& difference) {
    return difference.low <= 0 && difference.high >= 0;
}

} // namespace riposte::game
