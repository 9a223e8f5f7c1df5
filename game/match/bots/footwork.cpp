#include "game/match/bots/footwork.h"

#include "game/match/bots/ground.h"
#include "sim/paths.h"

#include <algorithm>
#include <array>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr Length stride{400};
constexpr Length longest_escape{5200};
constexpr Length personal_space{3500};
constexpr int outflank_margin_degrees = 10;

bool clear_walk(const Perception& view, Vec2 to) {
    return on_floor(view.room, to) && can_walk(view.room, view.self.position, to);
}

} // namespace

Heading compass(int point) {
    static const auto headings = [] {
        std::array<Heading, compass_points> all{};
        for (int index = 0; index < compass_points; ++index) {
            all[static_cast<std::size_t>(index)] = heading_at({index * 360 / compass_points});
        }
        return all;
    }();
    return headings[static_cast<std::size_t>(point)];
}

int crowding(const Perception& view, Vec2 point, const Figure* but_for) {
    int total = 0;
    for (const Figure* foe : view.foes) {
        if (foe != but_for && within(foe->position, point, personal_space)) {
            total += (personal_space - distance(foe->position, point)).value;
        }
    }
    return total;
}

bool is_in_any(const Room& room, std::span<const Area> areas, Vec2 point) {
    return std::any_of(areas.begin(), areas.end(),
                       [&](const Area& area) { return covers(room, area, point); });
}

std::optional<Heading> way_out(const Perception& view, std::span<const Area> areas) {
    for (Length length = stride; length <= longest_escape; length += stride) {
        std::optional<Heading> best;
        int least_crowd = 0;
        for (int point = 0; point < compass_points; ++point) {
            const Vec2 end = view.self.position + compass(point) * length;
            if (is_in_any(view.room, areas, end) || !clear_walk(view, end)) {
                continue;
            }
            if (const int crowd = crowding(view, end); !best || crowd < least_crowd) {
                best = compass(point);
                least_crowd = crowd;
            }
        }
        if (best) {
            return best;
        }
    }
    return std::nullopt;
}

Heading dash_heading(const Perception& view, std::span<const Area> areas) {
    constexpr int still_inside = 20'000;
    const Vec2 here = view.self.position;
    const Figure* target = find_foe(view, view.self.target);
    target = target != nullptr ? target : nearest_foe(view);
    const bool closes = target != nullptr && !view.weapon.ranged;
    const bool could_circle =
        target != nullptr &&
        within(here, target->position, view.tuning.engaged_range + target->radius + stride);
    const Degrees circling{view.tuning.outflank_aim_degrees + outflank_margin_degrees};
    Heading best = east;
    std::optional<int> least_cost;
    for (int point = 0; point < compass_points; ++point) {
        const Heading heading = compass(point);
        if (could_circle && within_angle(heading, target->position - here, circling)) {
            continue;
        }
        const Vec2 end = slide(view.room, here, heading * view.tuning.dash_distance);
        const int way_back = closes ? distance(end, target->position).value : 0;
        const int cost = (is_in_any(view.room, areas, end) ? still_inside : 0) +
                         crowding(view, end) / 2 + way_back +
                         (is_hazardous(view, end, view.self.side) ? still_inside / 4 : 0);
        if (!least_cost || cost < *least_cost) {
            best = heading;
            least_cost = cost;
        }
    }
    return best;
}

Heading step_round(const Perception& view, Heading wanted, std::span<const Area> areas) {
    if (!wanted || !is_in_any(view.room, areas, view.self.position + wanted * stride)) {
        return wanted;
    }
    for (const int bend : {35, -35, 70, -70}) {
        const Heading heading = turned(wanted, {bend});
        const Vec2 next = view.self.position + heading * stride;
        if (!is_in_any(view.room, areas, next) && clear_walk(view, next)) {
            return heading;
        }
    }
    return {};
}

Heading give_ground(const Perception& view) {
    Heading best;
    int least_crowd = crowding(view, view.self.position);
    for (int point = 0; point < compass_points; ++point) {
        const Vec2 end = view.self.position + compass(point) * (stride * 3);
        const bool by_a_door =
            std::any_of(view.room.doors.begin(), view.room.doors.end(), [&](const Door& door) {
                return within(door.position, end, view.tuning.interact_range);
            });
        if (by_a_door || !clear_walk(view, end) || is_hazardous(view, end, view.self.side)) {
            continue;
        }
        if (const int crowd = crowding(view, end); crowd < least_crowd) {
            best = compass(point);
            least_crowd = crowd;
        }
    }
    return best;
}

} // namespace riposte::game::bots
