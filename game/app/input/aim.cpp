#include "game/app/input/aim.h"

#include "game/match/danger.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace riposte::game {
namespace {

// Closer than any two fighters can stand, so it never names two.
constexpr sim::Length underfoot{140};

template <class Cost>
const sim::Figure* cheapest_foe(const sim::Choreography& seen, const sim::Figure& self, Cost cost) {
    const sim::Figure* best = nullptr;
    double least = std::numeric_limits<double>::infinity();
    for (const sim::Figure& other : seen.figures) {
        if (is_foe(self, other) && cost(other) < least) {
            least = cost(other);
            best = &other;
        }
    }
    return best;
}

const sim::Figure* nearest_foe(const sim::Choreography& seen, const sim::Figure& self,
                               sim::Vec2 point) {
    return cheapest_foe(seen, self, [point](const sim::Figure& foe) {
        return static_cast<double>(sim::distance_squared(foe.position, point));
    });
}

sim::FighterId id_or_nobody(const sim::Figure* figure) {
    return figure == nullptr ? sim::FighterId{} : figure->id;
}

} // namespace

sim::FighterId foe_under(const OnScreen& screen, const sim::Figure& self, render::Point cursor) {
    const sim::Vec2 floor = screen.scene.to_floor(cursor);
    const sim::Figure* nearest = nearest_foe(screen.seen, self, floor);
    // Pointing at its feet reaches a foe whom a larger one hides.
    if (nearest == nullptr || sim::within(nearest->position, floor, underfoot)) {
        return id_or_nobody(nearest);
    }
    const sim::Figure* under = sim::find_figure(screen.seen, screen.scene.pick(cursor));
    return under != nullptr && is_foe(self, *under) ? under->id : sim::FighterId{};
}

sim::FighterId foe_at(const OnScreen& screen, const sim::Figure& self, render::Point cursor) {
    if (const sim::FighterId under = foe_under(screen, self, cursor)) {
        return under;
    }
    return id_or_nobody(cheapest_foe(screen.seen, self, [&](const sim::Figure& foe) {
        const std::optional<render::Rect> body = screen.scene.body_of(foe.id);
        const render::Point off =
            (body ? body->centre() : screen.scene.to_screen(foe.position)) - cursor;
        return static_cast<double>(std::hypot(off.x, off.y));
    }));
}

sim::FighterId foe_toward(const sim::Choreography& seen, const sim::Figure& self, sim::Heading way,
                          sim::Degrees either_side) {
    const sim::Heading ahead = sim::normalised(way);
    const sim::Figure* pointed = cheapest_foe(seen, self, [&](const sim::Figure& foe) {
        const sim::Vec2 offset = foe.position - self.position;
        if (!way || !sim::within_angle(ahead, offset, either_side)) {
            return std::numeric_limits<double>::infinity();
        }
        // Being off the line counts for more than being far along it.
        const int aside = std::abs(sim::along(offset, sim::quarter_turn(ahead)).value);
        return static_cast<double>(sim::along(offset, ahead).value + 3 * aside);
    });
    if (pointed != nullptr) {
        return pointed->id;
    }
    const sim::Figure* target = sim::find_figure(seen, self.target);
    return target != nullptr && is_foe(self, *target)
               ? target->id
               : id_or_nobody(nearest_foe(seen, self, self.position));
}

sim::Heading snapped(sim::Heading heading) {
    constexpr double step = 2 * std::numbers::pi / 64;
    const double angle = std::round(std::atan2(heading.y, heading.x) / step) * step;
    return heading_of(render::Point(std::cos(angle), std::sin(angle)));
}

sim::Heading heading_of(render::Point tilt) {
    const render::Point scaled = tilt * static_cast<float>(sim::Heading::unit);
    return sim::Heading::of(static_cast<int>(std::lround(scaled.x)),
                            static_cast<int>(std::lround(scaled.y)));
}

sim::Heading eight_way(int across, int down) {
    return sim::normalised(
        sim::Heading::of(across * sim::Heading::unit, down * sim::Heading::unit));
}

} // namespace riposte::game
