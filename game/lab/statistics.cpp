#include "game/lab/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace riposte::game {
namespace {

constexpr double z95 = 1.959963984540054;

// The two-sided 95% point of Student's t: from the table, then by Fisher's expansion.
double t95(std::size_t freedom) {
    constexpr std::array small{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    if (freedom <= small.size()) {
        return small.at(freedom - 1);
    }
    const auto degrees = static_cast<double>(freedom);
    return z95 + 2.3723 / degrees + 2.8225 / (degrees * degrees);
}

} // namespace

Estimate rate_of(int successes, int trials) {
    if (trials == 0) {
        return {0, 0, 1};
    }
    const double count = trials;
    const double rate = successes / count;
    const double shrink = 1 + z95 * z95 / count;
    const double middle = (rate + z95 * z95 / (2 * count)) / shrink;
    const double half =
        z95 * std::sqrt(rate * (1 - rate) / count + z95 * z95 / (4 * count * count)) / shrink;
    return {rate, successes == 0 ? 0 : middle - half, successes == trials ? 1 : middle + half};
}

Estimate paired_change(int gained, int lost, int trials) {
    const double count = trials + 2.0;
    const double net = gained - lost;
    const double half = z95 * std::sqrt(gained + lost + 1 - net * net / count) / count;
    return {net / std::max(1, trials), std::max(-1.0, net / count - half),
            std::min(1.0, net / count + half)};
}

Estimate mean_of(std::span<const double> values, double least, double most) {
    const auto count = static_cast<double>(values.size());
    const double sum = std::accumulate(values.begin(), values.end(), 0.0);
    if (values.size() < 2) {
        return {sum, least, most};
    }
    const double mean = sum / count;
    double squares = 0;
    for (const double value : values) {
        squares += (value - mean) * (value - mean);
    }
    const double half = t95(values.size() - 1) * std::sqrt(squares / (count - 1) / count);
    return {mean, std::max(least, mean - half), std::min(most, mean + half)};
}

} // namespace riposte::game
