#include "sim/systems/dashes.h"

#include "sim/paths.h"
#include "sim/rules/formulas.h"
#include "sim/systems/blows.h"
#include "sim/systems/dice.h"
#include "sim/systems/participation.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"
#include "sim/systems/tells.h"

#include <algorithm>

namespace riposte::sim {
namespace {

void dash_to(Context& c, Fighter& fighter, Vec2 landing, const Fighter* circled) {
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
}

bool braced_foe_beside(Context& c, const Fighter& mover) {
    bool braced = false;
    for_each_in_reach(c, mover, opposite(mover.side), c.tuning.engaged_range,
                      [&](const Fighter& foe) { braced = braced || is_braced(foe); });
    return braced;
}

// Only a telegraphed outflank can be read, and only by a brace in the tell's last ticks.
bool is_read_by_brace(const Context& c, const Fighter& target, BlowId tell) {
    return tell && target.doing.activity == Activity::brace && target.doing.may_read &&
           c.now - target.doing.since < read_window(c.tuning, target);
}

bool gets_round(Context& c, Fighter& mover, Fighter& target, bool certain, BlowId tell) {
    if (is_read_by_brace(c, target, tell)) {
        note_read(c, target, mover, Feat::stand_firm, tell);
        return false;
    }
    if (cannot_be_flanked(c.rules, target)) {
        return false;
    }
    if (certain) {
        note_read(c, mover, target, Feat::outflank_guard, tell);
        return true;
    }
    const Opposition opposition{target.states.has(State::guarded),
                                is_braced(target) || braced_foe_beside(c, mover)};
    return roll(c, RollKind::reposition, mover, &target,
                reposition_chance(c.tuning, mover, opposition), tell)
        .passed;
}

void outflank(Context& c, Fighter& mover, Fighter& target, bool certain, BlowId tell) {
    take_part(c, mover, Participation::engaged);
    if (gets_round(c, mover, target, certain, tell)) {
        emit(c, cue::Outflanked{}, &mover, &target, tell);
        clear_state(c, target, State::guarded);
        expose(c, &mover, target, tell);
        trigger(c, mover, Trigger::outflank);
    } else {
        emit(c, cue::OutflankFailed{}, &mover, &target, tell);
        unbalance(c, &target, mover, tell);
    }
    dash_to(c, mover, flank_of(c.rules, mover, target), &target);
}

} // namespace

bool can_circle(const Rules& rules, const Fighter& mover, const Fighter& target, Length range) {
    return within(mover.position, target.position, range) &&
           can_walk(room_of(rules, mover), mover.position, target.position);
}

Vec2 flank_of(const Rules& rules, const Fighter& mover, const Fighter& target) {
    const Length behind = std::max(rules.tuning.melee_reach * 2 / 3, mover.radius + target.radius);
    return slide(room_of(rules, mover), target.position,
                 heading_to(mover.position, target.position) * behind);
}

void start_reposition(Context& c, Fighter& fighter, bool deliberate) {
    Heading aim = normalised(fighter.controls.aim ? fighter.controls.aim : fighter.controls.move);
    aim = aim ? aim : fighter.facing;
    Fighter* target = find_foe(c, fighter, fighter.target);
    target = target != nullptr ? target : nearest_foe(c, fighter, c.tuning.engaged_range);
    const bool circles =
        target != nullptr && can_circle(c.rules, fighter, *target, c.tuning.engaged_range) &&
        within_angle(aim, target->position - fighter.position, {c.tuning.outflank_aim_degrees});
    const bool may_read =
        circles && deliberate &&
        reads_stance(c.tuning, *target, Activity::guard, fighter.controls.pressed_at);
    if (!circles) {
        dash_to(c, fighter, fighter.position + aim * c.tuning.dash_distance, nullptr);
    } else if (fighter.player) {
        outflank(c, fighter, *target, may_read, {});
    } else {
        start_tell(c, fighter, Action::reposition, target).may_read = may_read;
    }
}

void finish_outflank_tell(Context& c, Fighter& fighter) {
    const Doing tell = fighter.doing;
    Fighter* target = find_foe(c, fighter, tell.target);
    if (target != nullptr && c.now >= target->timers.iframes_until &&
        can_circle(c.rules, fighter, *target, c.tuning.dash_distance)) {
        outflank(c, fighter, *target, tell.may_read, tell.blow);
    } else {
        dash_to(c, fighter, fighter.position + tell.area.heading * c.tuning.dash_distance, nullptr);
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
