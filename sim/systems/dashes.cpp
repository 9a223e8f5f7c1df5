#include "sim/systems/dashes.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/blows.h"
#include "sim/systems/dice.h"
#include "sim/systems/events.h"
#include "sim/systems/exchanges.h"
#include "sim/systems/participation.h"
#include "sim/systems/roster.h"
#include "sim/systems/states.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

Doing& dash_to(Context& c, Fighter& fighter, Vec2 landing, const Fighter* circled) {
    Doing& doing = begin(c, fighter, Activity::dash, Action::reposition, c.tuning.dash_ticks);
    doing.area = {.origin = fighter.position,
                  .heading = heading_to(fighter.position, landing, fighter.facing)};
    doing.landing = landing;
    doing.circling = circled != nullptr;
    if (circled != nullptr) {
        doing.target = circled->id;
        doing.area.width = fighter.radius + circled->radius; // how wide the curve swings
    }
    fighter.facing = doing.area.heading;
    fighter.timers.iframes_until =
        std::max(fighter.timers.iframes_until, c.now + c.tuning.dash_iframe_ticks);
    raise_event(c, fighter, Event::dashed);
    return doing;
}

Doing& dash_along(Context& c, Fighter& fighter, Heading heading) {
    constexpr Length longest{12'000};
    const Length length = std::min(
        longest, modified(c.rules, fighter, Measure::dash_distance, c.tuning.dash_distance));
    return dash_to(c, fighter, fighter.position + heading * length, nullptr);
}

bool braced_foe_beside(Context& c, const Fighter& mover) {
    bool braced = false;
    for_each_in_reach(c, mover, opposite(mover.side), c.tuning.engaged_range,
                      [&](const Fighter& foe) { braced = braced || is_braced(foe); });
    return braced;
}

bool rolls_round(Context& c, Fighter& mover, Fighter& target, BlowId tell) {
    const Opposition opposition{target.states.has(State::guarded),
                                is_braced(target) || braced_foe_beside(c, mover)};
    return roll(c, RollKind::reposition, mover, &target,
                reposition_chance(c.rules, mover, opposition), tell)
        .passed;
}

Doing& get_round(Context& c, Fighter& mover, Fighter& target, BlowId tell) {
    emit(c, cue::Outflanked{}, &mover, &target, tell);
    raise_event(c, mover, Event::outflank, {&target});
    return dash_to(c, mover, flank_of(c.rules, mover, target), &target);
}

// It ends on the side that it came from.
Doing& bounce_off(Context& c, Fighter& mover, Fighter& target, BlowId tell) {
    const Heading toward = heading_to(mover.position, target.position, mover.facing);
    emit(c, cue::OutflankFailed{}, &mover, &target, tell);
    unbalance(c, &target, mover, tell);
    Doing& doing = dash_to(c, mover, mover.position - toward * mover.radius, nullptr);
    mover.facing = toward;
    return doing;
}

void outflank_at_once(Context& c, Fighter& player, Fighter& target, bool is_read) {
    take_part(c, player, Participation::engaged);
    begin_fight(c, player, target);
    if (cannot_be_flanked(c.rules, target) || (!is_read && !rolls_round(c, player, target, {}))) {
        bounce_off(c, player, target, {});
        return;
    }
    Doing& dash = get_round(c, player, target, {});
    knock_guard_aside(c, target);
    if (is_read) {
        dash.payoff = Payoff::outflank_guard;
        reel(c, &player, target, c.tuning.stagger_ticks);
        note_read(c, player, target, Feat::outflank_guard, {});
    } else {
        expose(c, &player, target, {});
    }
}

// The selected foe if the dash is aimed round it, unless it is aimed at another's guard instead.
Fighter* foe_to_circle(Context& c, Fighter& fighter, Heading aim, bool may_read) {
    const auto is_ahead = [&](const Fighter& foe) {
        return can_circle(c.rules, fighter, foe, c.tuning.engaged_range) &&
               within_angle(aim, foe.position - fighter.position, {c.tuning.outflank_aim_degrees});
    };
    const auto is_open = [&](const Fighter& foe) {
        return reads_stance(c.tuning, foe, Activity::guard, fighter.controls.pressed_at);
    };
    Fighter* chosen = find_foe(c, fighter, fighter.target);
    chosen =
        chosen != nullptr ? chosen : nearest_foe(c, fighter, c.tuning.engaged_range + widest_body);
    chosen = chosen != nullptr && is_ahead(*chosen) ? chosen : nullptr;
    if (fighter.player && may_read && (chosen == nullptr || !is_open(*chosen))) {
        for_each_in_reach(c, fighter, opposite(fighter.side), c.tuning.engaged_range + widest_body,
                          [&](Fighter& foe) {
                              chosen =
                                  can_be_hurt(foe) && is_open(foe) && is_ahead(foe) ? &foe : chosen;
                          });
    }
    return chosen;
}

} // namespace

bool can_circle(const Rules& rules, const Fighter& mover, const Fighter& target, Length range) {
    return within(mover.position, target.position, range + target.radius) &&
           can_walk(room_of(rules, mover), mover.position, target.position);
}

Vec2 flank_of(const Rules& rules, const Fighter& mover, const Fighter& target) {
    const Length bodies = mover.radius + target.radius;
    const Vec2 offset = target.position - mover.position;
    // Across the screen if it can be, where neither hides the other.
    const Heading beyond = heading_to({}, {offset.x * 3, offset.y}, mover.facing);
    for (const int turn : {0, 45, -45, 90, -90}) {
        const Vec2 spot = slide(room_of(rules, mover), target.position,
                                turned(beyond, {turn}) * (bodies + rules.tuning.melee_reach / 2));
        if (!within(spot, target.position, bodies + wall_clearance)) {
            return spot;
        }
    }
    return mover.position;
}

void start_reposition(Context& c, Fighter& fighter, bool may_read) {
    Heading aim = normalised(fighter.controls.aim ? fighter.controls.aim : fighter.controls.move);
    aim = aim ? aim : fighter.facing;
    Fighter* target = foe_to_circle(c, fighter, aim, may_read);
    const bool is_read =
        target != nullptr && may_read &&
        reads_stance(c.tuning, *target, Activity::guard, fighter.controls.pressed_at);
    if (target == nullptr) {
        dash_along(c, fighter, aim);
    } else if (fighter.player) {
        outflank_at_once(c, fighter, *target, is_read);
    } else {
        start_tell(c, fighter, Action::reposition, target).may_read = is_read;
    }
}

bool finish_outflank_tell(Context& c, Fighter& fighter) {
    const Doing tell = fighter.doing;
    Fighter* target = find_foe(c, fighter, tell.target);
    if (is_rooted(c.rules, fighter)) {
        break_off_action(c, nullptr, fighter);
        return false;
    }
    const bool arrives =
        target != nullptr &&
        can_circle(c.rules, fighter, *target, c.tuning.engaged_range + c.tuning.lunge_distance);
    if (arrives && is_reading(c.rules, *target, Activity::brace, c.now)) {
        emit(c, cue::OutflankFailed{}, &fighter, target, tell.blow);
        // With the tick's other blows, so that one brace reads all that arrive together.
        touch(c,
              {.source = &fighter, .target = target, .blow = tell.blow, .answer = Answer::brace});
        stand_idle(c, fighter);
        return false;
    }
    if (!arrives || c.now < target->timers.iframes_until) {
        if (arrives) {
            emit(c, cue::Evaded{}, &fighter, target, tell.blow);
            raise_event(c, *target, Event::evaded, {&fighter});
        }
        dash_along(c, fighter, tell.area.heading).blow = tell.blow;
        return true;
    }
    // Only a brace has a chance against one that was told.
    if (cannot_be_flanked(c.rules, *target) ||
        (is_braced(*target) && !rolls_round(c, fighter, *target, tell.blow))) {
        bounce_off(c, fighter, *target, tell.blow).blow = tell.blow;
        return false;
    }
    if (tell.may_read && tell.action == Action::reposition && target->states.has(State::guarded)) {
        note_read(c, fighter, *target, Feat::outflank_guard, tell.blow);
    }
    touch(c, {.source = &fighter,
              .target = target,
              .blow = tell.blow,
              .maneuver = tell.maneuver,
              .answer = Answer::brace,
              .payoff = Payoff::outflank});
    get_round(c, fighter, *target, tell.blow).blow = tell.blow;
    return true;
}

void strike_in_passing(Context& c, Fighter& fighter) {
    Doing& dash = fighter.doing;
    if (c.now - dash.since < (dash.until - dash.since) / 2) {
        return;
    }
    dash.payoff = Payoff::none;
    if (Fighter* target = find_foe(c, fighter, dash.target)) {
        const BlowId blow = new_blow(c.world, fighter);
        emit(c, cue::Swing{TellKind::attack, hit_style(fighter.stats)}, &fighter, target, blow)
            .position = fighter.position;
        touch(c, {.source = &fighter,
                  .target = target,
                  .blow = blow,
                  .answer = Answer::dash,
                  .payoff = Payoff::outflank_guard});
        select_target(c, fighter, *target);
    }
}

Vec2 travelled_to(const Doing& doing, Ticks elapsed) {
    // A step in front is over in the first quarter of its time.
    const int length = std::max(1, (doing.until - doing.since).value /
                                       (doing.activity == Activity::intercept ? 4 : 1));
    const int left = Heading::unit - std::min(elapsed.value, length) * Heading::unit / length;
    const int eased =
        Heading::unit - left * (left + Heading::unit) / (2 * Heading::unit); // fast, then slowing
    const Vec2 whole = doing.landing - doing.area.origin;
    const Vec2 straight{{whole.x.value * eased / Heading::unit},
                        {whole.y.value * eased / Heading::unit}};
    const int swing = 4 * eased * (Heading::unit - eased) / Heading::unit;
    // The curve always bows toward the back wall, where the telegraph's arrow is drawn.
    const Heading side = quarter_turn(doing.area.heading);
    return doing.area.origin + straight +
           (side.y > 0 ? -side : side) * (doing.area.width * swing / Heading::unit);
}

} // namespace riposte::sim
