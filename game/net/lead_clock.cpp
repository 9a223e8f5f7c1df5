#include "game/net/lead_clock.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::size_t echoes_kept = 90;
constexpr std::size_t covered_percent = 90; // of packets: the rest of the jitter is let go
constexpr double spare_ticks = 2;           // a lost command comes again a tick later
constexpr double far_off_ticks = 12;
constexpr double gentle_pull = 0.02; // of the pace, for each tick of error
constexpr double max_gentle_change = 0.1;
constexpr double pace_when_far_ahead = 0.5;

} // namespace

void LeadClock::add_echo(Echo echo) {
    if (echo.in_time_for == sim::Ticks{} ||
        (!offsets_.empty() && echo.sent_at_milliseconds == last_echo_)) {
        return;
    }
    last_echo_ = echo.sent_at_milliseconds;
    offsets_.push_back(echo.in_time_for.value -
                       echo.sent_at_milliseconds / milliseconds_per_second * sim::ticks_per_second);
    if (offsets_.size() > echoes_kept) {
        offsets_.pop_front();
    }
    std::vector<double> sorted(offsets_.begin(), offsets_.end());
    const auto chosen =
        sorted.begin() + static_cast<std::ptrdiff_t>(sorted.size() * covered_percent / 100);
    std::nth_element(sorted.begin(), chosen, sorted.end());
    offset_ = *chosen;
}

double LeadClock::advance_to(double now_seconds, sim::Ticks limit) {
    if (offsets_.empty()) {
        return 0;
    }
    const double aim = now_seconds * sim::ticks_per_second + offset_ + spare_ticks;
    const double passed = (now_seconds - now_.value_or(now_seconds)) * sim::ticks_per_second;
    const double error = aim - (position_ + passed);
    if (!now_ || error > far_off_ticks) {
        position_ = aim;
    } else if (error < -far_off_ticks) {
        position_ += passed * pace_when_far_ahead;
    } else {
        position_ +=
            passed * (1 + std::clamp(error * gentle_pull, -max_gentle_change, max_gentle_change));
    }
    now_ = now_seconds;
    position_ = std::clamp<double>(position_, 0, limit.value);
    return position_;
}

} // namespace riposte::game
