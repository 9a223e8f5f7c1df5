#include "game/match/bots/standing.h"

#include "game/match/bots/answers.h"
#include "game/match/bots/footwork.h"
#include "game/match/bots/ground.h"
#include "game/match/bots/maneuvers.h"
#include "game/match/bots/offence.h"
#include "sim/paths.h"

#include <algorithm>
#include <cstdlib>

namespace riposte::game::bots {

using namespace sim;

namespace {

// The cost of a place is in millimetres, of which it would walk two to save one.
constexpr int cost_of_moving = 250;
constexpr int cost_of_hiding = 2400; // behind a foe or in front of one, on the screen
constexpr int cost_of_hazard = 6000;
constexpr int cost_of_danger = 8000;
constexpr int cost_per_own_harm = 25;
constexpr int gain_per_foe_harm = 70;
constexpr int percent_with_no_push_in_sight = 35;

constexpr Vec2 hiding_box{{1100}, {1900}};
constexpr Length inside_reach{450};
constexpr Length shooting_distance{6000};
constexpr Length approach{2500}; // from further off than this it just walks up
constexpr Length walk_to_brazier{3500};
constexpr Degrees orbit_step{45};
constexpr Ticks between_plans{16};
constexpr Ticks stillness_for_read{20};
constexpr int surrounded = 3; // foes at arm's length

// What it wants of a place.
struct Wish {
    const Figure& foe;
    Length distance;
    Length push;
    int ground_percent = 0;
    bool shoots = false;
};

struct Place {
    int cost = 0;
    bool lines_up = false;
};

int absolute_of(Length length) {
    return std::abs(length.value);
}

Place judge_place(const Duelist& bot, const Perception& view, const Wish& wish, Vec2 place) {
    const Figure& foe = wish.foe;
    int cost = distance(view.self.position, place).value / 2;
    cost += wish.shoots
                ? crowding(view, place) * 2
                : crowding(view, place, &foe) / 3 + absolute_of(place.y - foe.position.y) / 3;
    const bool hides = std::ranges::any_of(view.foes, [place](const Figure* other) {
        return contains(Box{place - hiding_box, place + hiding_box}, other->position);
    });
    cost += hides ? cost_of_hiding : 0;
    cost += is_hazardous(view, place, view.self.side) ? cost_of_hazard : 0;
    cost += is_in_any(view.room, bot.keep_out, place) ? cost_of_danger : 0;
    cost += cost_per_own_harm *
            harm_of_push(view, view.self, place, foe.position, view.tuning.dash_distance);
    const int harm =
        wish.ground_percent > 0 ? harm_of_push(view, foe, foe.position, place, wish.push) : 0;
    return {cost - percent_of(gain_per_foe_harm * harm, wish.ground_percent), harm > 0};
}

bool serves(const Perception& view, const Wish& wish, Vec2 place) {
    const Length reach = wish.shoots ? weapon_reach(view) : wish.distance + inside_reach / 2;
    return within(place, wish.foe.position, reach) &&
           has_line_of_effect(view.room, place, wish.foe.position);
}

// False when no place will do.
bool choose_footing(Duelist& bot, const Perception& view, const Wish& wish) {
    const Vec2 here = view.self.position;
    std::optional<int> least;
    const auto consider = [&](Vec2 place, bool stays) {
        if (!serves(view, wish, place)) {
            return;
        }
        const Place judged = judge_place(bot, view, wish, place);
        const int cost = judged.cost + (stays ? 0 : cost_of_moving);
        if ((!least || cost < *least) &&
            (stays || (on_floor(view.room, place) && can_walk(view.room, here, place)))) {
            least = cost;
            bot.footing = {.foe = wish.foe.id,
                           .offset =
                               stays ? std::nullopt : std::optional{place - wish.foe.position},
                           .chosen_at = view.seen.tick,
                           .lines_up = judged.lines_up};
        }
    };
    consider(here, true);
    for (int point = 0; point < compass_points; ++point) {
        consider(wish.shoots ? here + compass(point) * approach
                             : wish.foe.position + compass(point) * wish.distance,
                 false);
    }
    return least.has_value();
}

// It goes round a foe, not through it.
Heading way_to_footing(const Perception& view, const Wish& wish, Vec2 offset) {
    const Vec2 middle = wish.foe.position;
    const Heading bearing = heading_to(middle, view.self.position);
    if (wish.shoots || within_angle(bearing, offset, orbit_step)) {
        return way_to(view, middle + offset);
    }
    const bool clockwise = along(offset, quarter_turn(bearing)).value > 0;
    const Vec2 next =
        middle + turned(bearing, clockwise ? orbit_step : -orbit_step) * wish.distance;
    return way_to(view, on_floor(view.room, next) ? next : middle + offset);
}

// To the nearer of the foe's two sides, where there is one to stand on.
Heading way_to_side(const Perception& view, const Wish& wish) {
    const Vec2 middle = wish.foe.position;
    const Length out = wish.foe.states.has(State::fleeing) ? hiding_box.x : wish.distance;
    const Vec2 side{view.self.position.x < middle.x ? middle.x - out : middle.x + out, middle.y};
    const bool is_open =
        !wish.shoots && on_floor(view.room, side) && can_walk(view.room, middle, side);
    return way_to(view, is_open ? side : middle);
}

// The foe whose teal tell it means to stand firm against.
const Figure* foe_to_bounce(const Duelist& bot, const Perception& view) {
    for (const Danger& danger : bot.eyes.dangers) {
        if (danger.reaches_me && response_to(bot, view, danger) == Action::brace) {
            return find_foe(view, danger.source);
        }
    }
    return nullptr;
}

Wish wish_for(const Duelist& bot, const Perception& view, const Figure& target) {
    const Tuning& tuning = view.tuning;
    const Figure* bounced = bot.profile.ground_percent > 0 ? foe_to_bounce(bot, view) : nullptr;
    const Figure& foe = bounced != nullptr ? *bounced : target;
    const bool closes = bounced != nullptr || means_to_outflank(bot, view, foe);
    const Length reach =
        closes ? std::min(weapon_reach(view), tuning.engaged_range) : weapon_reach(view);
    const Length push = bounced != nullptr ? tuning.stand_firm_push : ready_push(bot, view);
    const bool shoots = view.weapon.ranged && !closes;
    int care = bot.profile.ground_percent;
    if (push == Length{}) {
        care = shoots ? 0 : percent_of(care, percent_with_no_push_in_sight);
    }
    return {.foe = foe,
            .distance = std::min(reach + foe.radius - inside_reach, shooting_distance),
            .push = push > Length{} ? push : tuning.stand_firm_push,
            .ground_percent = care,
            .shoots = shoots};
}

// A blow that it walks out of cannot be read.
bool waits_for_blow(const Duelist& bot, const Perception& view) {
    return std::ranges::any_of(bot.eyes.dangers, [&](const Danger& danger) {
        return danger.reaches_me && !danger.shot && danger.lands_in <= stillness_for_read &&
               response_to(bot, view, danger) != Action::reposition;
    });
}

// It backs off between swings when it is surrounded, or too winded to answer.
bool is_hard_pressed(const Duelist& bot, const Perception& view) {
    const Tuning& tuning = view.tuning;
    const int close = foes_within(view, view.self.position, tuning.engaged_range);
    const int answer =
        bot.without.has(Technique::guard) ? tuning.reposition_stamina : tuning.guard_stamina;
    return (close >= surrounded || (close > 0 && view.panel.stamina < answer)) &&
           view.panel.swing_in > tuning.player_windup_ticks * 2;
}

} // namespace

Heading fighting_step(Duelist& bot, const Perception& view, const Figure& target) {
    if (waits_for_blow(bot, view)) {
        return {};
    }
    if (is_hard_pressed(bot, view)) {
        return give_ground(view);
    }
    const Length detour{percent_of(walk_to_brazier.value, bot.profile.ground_percent)};
    if (const std::optional<Vec2> place = place_to_kick_from(view, detour)) {
        return way_to(view, *place);
    }
    const Wish wish = wish_for(bot, view, target);
    const Vec2 here = view.self.position;
    if (wish.shoots ? !serves(view, wish, here)
                    : wish.foe.states.has(State::fleeing) ||
                          !within(here, wish.foe.position, wish.distance + approach)) {
        bot.footing = {};
        return way_to_side(view, wish);
    }
    const Footing& footing = bot.footing;
    const bool stale = footing.foe != wish.foe.id ||
                       view.seen.tick - footing.chosen_at >= between_plans ||
                       (!footing.offset && !serves(view, wish, here));
    if (stale && !choose_footing(bot, view, wish)) {
        bot.footing = {};
        return way_to(view, wish.foe.position);
    }
    return footing.offset ? way_to_footing(view, wish, *footing.offset) : Heading{};
}

} // namespace riposte::game::bots
