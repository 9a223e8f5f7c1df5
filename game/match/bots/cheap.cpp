#include "game/match/bots/cheap.h"

#include "game/match/bots/footwork.h"
#include "sim/paths.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

constexpr Ticks between_mashes{7};
constexpr Ticks camp_patience{480}; // with nobody coming, it goes out for as long again
constexpr Length orbit_margin{500};
constexpr Length look_ahead{700};

bool only_has_to_last(const Perception& view) {
    return view.seen.objective.kind == ObjectiveKind::survive;
}

Heading orbit(Habit& habit, const Perception& view, Vec2 middle, Length radius) {
    constexpr Degrees ahead{35};
    const Heading bearing = heading_to(middle, view.self.position);
    const Vec2 next = middle + turned(bearing, habit.clockwise ? ahead : -ahead) * radius;
    const Heading heading = heading_to(view.self.position, next);
    if (!on_floor(view.room, view.self.position + heading * look_ahead)) {
        habit.clockwise = !habit.clockwise;
    }
    return heading;
}

Heading run_laps(Habit& habit, const Perception& view) {
    const Vec2 middle = view.room.size / 2;
    return orbit(habit, view, middle, std::min(middle.x, middle.y) - look_ahead * 2);
}

Heading circle_step(Habit& habit, const Perception& view, const Figure& target) {
    const Length reach = std::min(weapon_reach(view), view.tuning.near_range);
    return can_strike(view, target, reach + orbit_margin)
               ? orbit(habit, view, target.position, reach + target.radius - orbit_margin)
               : way_into_reach(view, target);
}

// It steps in for each swing, and out again.
Heading backward_step(Habit& habit, const Perception& view, const Figure& target) {
    if (only_has_to_last(view)) {
        return run_laps(habit, view);
    }
    const bool spent = view.panel.swing_in > view.tuning.player_windup_ticks;
    return spent || (view.weapon.ranged && can_strike(view, target, view.tuning.near_range))
               ? give_ground(view)
               : way_into_reach(view, target);
}

// The nearest of the plan's kind of place: a chokepoint, or else a door, or else a corner.
Vec2 find_camp(const Perception& view, Plan plan) {
    const Room& room = view.room;
    const Vec2 here = view.self.position;
    std::optional<Vec2> best;
    const auto consider = [&](Vec2 wanted) {
        const Vec2 place = nearest_floor(room, wanted);
        if ((!best || distance_squared(here, place) < distance_squared(here, *best)) &&
            is_reachable(view.pack.rules, view.self.room, here, place)) {
            best = place;
        }
    };
    if (plan == Plan::camp_doorway) {
        for (const Zone& zone : room.zones) {
            if (zone.tags.has(Terrain::chokepoint)) {
                const Area& area = zone.area;
                consider(area.origin +
                         area.heading * (area.shape == Shape::line ? area.reach / 2 : Length{}));
            }
        }
        for (const Door& door : best ? std::span<const Door>{} : room.doors) {
            consider(door.position);
        }
    }
    if (!best) {
        for (const Vec2 corner :
             {Vec2{}, Vec2{room.size.x, {}}, Vec2{{}, room.size.y}, room.size}) {
            consider(corner);
        }
    }
    return best.value_or(here);
}

Heading camping_step(Habit& habit, const Perception& view, Plan plan, const Figure& target) {
    const Ticks now = view.seen.tick;
    if (habit.room != view.self.room) {
        habit = {.room = view.self.room, .camp = find_camp(view, plan), .fought_at = now};
    }
    if (can_strike(view, target, weapon_reach(view) + view.tuning.step_in_distance) ||
        only_has_to_last(view)) {
        habit.fought_at = now;
    } else if (now - habit.fought_at > camp_patience) {
        habit.sally_until = now + camp_patience;
    }
    return now < habit.sally_until ? way_into_reach(view, target) : way_to(view, habit.camp);
}

// It lowers its guard only to swing, and only when no blow is near. True while the guard is up.
bool keep_guard_up(Duelist& bot, const Perception& view, const Hands& hands, const Figure& target) {
    const bool swings = view.panel.swing_in == Ticks{} && !target.states.has(State::guarded) &&
                        can_strike(view, target, weapon_reach(view)) &&
                        !danger_within(bot.eyes, view.tuning.player_windup_ticks * 2);
    const bool threatened =
        !bot.eyes.dangers.empty() || can_strike(view, target, view.tuning.ai_stance_range);
    const bool wanted = threatened && !swings && !bot.without.has(Technique::guard);
    if (bot.held == Action::guard && (!wanted || is_free(bot, view))) {
        hands.release(Action::guard);
        bot.held = Action::none;
    }
    if (wanted && bot.held == Action::none && is_free(bot, view) &&
        view.panel.stamina >= view.tuning.guard_stamina) {
        press(bot, view, hands, Action::guard);
        bot.held = Action::guard;
    }
    return bot.held == Action::guard;
}

} // namespace

const Figure* handiest_foe(const Duelist& bot, const Perception& view) {
    const Figure* current = find_foe(view, bot.target);
    return current != nullptr && can_strike(view, *current, weapon_reach(view)) ? current
                                                                                : nearest_foe(view);
}

Heading cheap_step(Duelist& bot, const Perception& view, const Figure& target) {
    switch (bot.plan) {
    case Plan::circle:
        return circle_step(bot.habit, view, target);
    case Plan::back_away:
        return backward_step(bot.habit, view, target);
    case Plan::camp_corner:
    case Plan::camp_doorway:
        return camping_step(bot.habit, view, bot.plan, target);
    default:
        return way_into_reach(view, target);
    }
}

void cheap_attack(Duelist& bot, const Perception& view, const Hands& hands, const Figure& target) {
    if (target.id != view.self.target) {
        hands.select(target.id);
    }
    if ((bot.plan == Plan::hold_guard && keep_guard_up(bot, view, hands, target)) ||
        (target.activity == Activity::brace && bot.without.has(Technique::strike_brace))) {
        return;
    }
    const bool presses = bot.plan == Plan::mash_attack
                             ? view.seen.tick - bot.pressed_at >= between_mashes
                             : view.panel.autoattack == Autoattack::stopped && is_free(bot, view);
    if (presses && can_strike(view, target, weapon_reach(view))) {
        press(bot, view, hands, Action::attack, target.id);
    }
}

} // namespace riposte::game::bots
