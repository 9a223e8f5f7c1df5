#include "sim/systems/pushes.h"

#include "sim/paths.h"
#include "sim/rules/damage.h"
#include "sim/systems/events.h"
#include "sim/systems/health.h"
#include "sim/systems/movement.h"
#include "sim/systems/states.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// What lies just ahead of a fighter that could not be pushed on.
Barrier barrier_ahead(const Room& room, Vec2 position, Heading heading) {
    constexpr Length probe{50};
    std::optional<Barrier> drop;
    for (const Obstacle& obstacle : room.obstacles) {
        if (contains(grown(obstacle.box, wall_clearance - Length{1}), position + heading * probe)) {
            if (is_tall(obstacle)) {
                return Barrier::wall;
            }
            drop = obstacle.kind == ObstacleKind::pit ? Barrier::pit : Barrier::water;
        }
    }
    return drop.value_or(Barrier::wall);
}

Fighter* body_ahead(Context& c, const Fighter& fighter, Heading heading) {
    Fighter* found = nullptr;
    for (const Side side : values_of<Side>) {
        for_each_in_reach(c, fighter, side, fighter.radius + widest_body, [&](Fighter& other) {
            const Vec2 offset = other.position - fighter.position;
            if (found == nullptr && &other != &fighter && other.id != fighter.shove.by &&
                other.hp > 0 && can_be_hurt(other) && !is_travelling(other) &&
                within(fighter.position, other.position, fighter.radius + other.radius) &&
                within_angle(heading, offset, {60})) {
                found = &other;
            }
        });
    }
    return found;
}

Damage slam_damage(const Context& c, const Fighter& victim, Barrier barrier) {
    const Entity& entity = entity_of(c.rules, victim);
    const bool falls = barrier == Barrier::pit || barrier == Barrier::water;
    if (falls && !victim.player && entity.role != Role::boss && !entity.immortal) {
        return {victim.hp};
    }
    const int amount =
        falls ? percent_of(victim.max_hp, c.tuning.fall_percent) : c.tuning.slam_damage;
    return amount > 0 ? plain_damage(c.rules, amount, {}, {}, nullptr, victim) : Damage{};
}

void slam(Context& c, Fighter* pusher, Fighter& victim, Barrier barrier, const Shove& push) {
    const Damage damage = slam_damage(c, victim, barrier);
    emit(c, cue::Slammed{barrier}, pusher, &victim, push.blow).direction =
        heading_to({}, push.offset);
    auto marks = Flags<Mark>::of(Mark::hazard, Mark::slam);
    marks.set(Mark::lethal, is_lethal(c.rules, victim, damage.dealt));
    emit(c,
         cue::Hit{.damage = damage.dealt, .marks = marks, .shield_stopped = damage.shield_stopped},
         nullptr, &victim, push.blow);
    if (c.trace != nullptr) {
        c.trace->blows.push_back({.tick = c.now,
                                  .blow = push.blow,
                                  .target = victim.id,
                                  .target_entity = victim.entity,
                                  .result = "slam",
                                  .damage = {{std::string(name_of(barrier)), damage.dealt}}});
    }
    raise_event(c, victim, Event::slammed, {.other = pusher, .amount = damage.dealt});
    if (pusher != nullptr) {
        raise_event(c, *pusher, Event::slam, {.other = &victim, .amount = damage.dealt});
    }
    take_damage(c, pusher, victim, damage, push.blow);
    suffer_wound(c, pusher, victim, damage.dealt, push.blow);
    if (victim.hp == 0) {
        break_off_action(c, pusher, victim); // or it would still strike later in this tick
    } else {
        unbalance(c, pusher, victim, push.blow);
    }
}

void burn_in_hazards(Context& c, Fighter& fighter) {
    const Room& room = room_of(c.rules, fighter);
    const auto zone = std::ranges::find_if(c.world.zones, [&](const Zone& one) {
        return one.hazard && one.room == fighter.room &&
               !(one.spares && one.spared == fighter.side) &&
               covers(room, one.area, fighter.position);
    });
    if (zone != c.world.zones.end()) {
        c.scratch.contacts.push_back({.target = &fighter,
                                      .blow = fighter.shove.blow,
                                      .hazard = zone->hazard,
                                      .answer = Answer::dash,
                                      .pushed_in = true});
    }
}

// True if the push ends here.
bool meets_barrier(Context& c, Fighter& fighter, Vec2 from) {
    const Shove push = fighter.shove;
    const Heading heading = heading_to({}, push.offset);
    Fighter* pusher = find_fighter(c.world, push.by);
    // A glancing wall only turns the push aside.
    if (along(fighter.position - from, heading) * 2 < distance({}, push.offset)) {
        const Barrier ahead = barrier_ahead(room_of(c.rules, fighter), fighter.position, heading);
        slam(c, pusher, fighter,
             has_flag(c.rules, fighter, Capability::never_falls) ? Barrier::wall : ahead, push);
        return true;
    }
    Fighter* other = body_ahead(c, fighter, heading);
    if (other == nullptr) {
        return false;
    }
    slam(c, pusher, fighter, Barrier::fighter, push);
    // A player who only stood in the way had no tell.
    if (other->side == fighter.side && !other->player) {
        slam(c, pusher, *other, Barrier::fighter, push);
    }
    return true;
}

} // namespace

Length push_length(const Rules& rules, const Fighter& pusher, const Fighter& victim,
                   Length length) {
    constexpr Length longest{20'000};
    return std::min(longest, modified(rules, pusher, Measure::push_distance, length, {&victim}));
}

void shove(Context& c, Fighter* source, Fighter& victim, Heading heading, Length distance,
           BlowId blow) {
    if (is_rooted(c.rules, victim) || has_flag(c.rules, victim, Capability::unstoppable) ||
        victim.doing.airborne || holds_firm(c, source, victim, blow)) {
        return;
    }
    Length length{
        percent_of(distance.value, std::max(0, 100 - role_of(c.rules, victim).soak_percent))};
    if (victim.terrain.has(Terrain::slick)) {
        length = {percent_of(length.value, c.tuning.slick_knockback_percent)};
    }
    send_sliding(c, victim, heading, length);
    // A heavy body goes less far, but what it meets on the way still hurts.
    if (source != nullptr && distance >= c.tuning.slam_distance && victim.shove.offset != Vec2{}) {
        victim.shove.by = source->id;
        victim.shove.blow = blow;
    }
}

void send_sliding(Context& c, Fighter& fighter, Heading heading, Length distance) {
    if (!is_rooted(c.rules, fighter)) {
        fighter.shove = {heading * (distance / c.tuning.shove_ticks.value)};
        fighter.timers.shoved_until = c.now + c.tuning.shove_ticks + Ticks{1};
    }
}

// Out of line, because few are being pushed and move_fighters inlines all else.
[[gnu::noinline]] void slide_on(Context& c, Fighter& fighter) {
    const Vec2 from = fighter.position;
    displace(c, fighter, fighter.shove.offset);
    if (!fighter.shove.by || fighter.hp == 0 || fighter.doing.airborne || is_over(c.world)) {
        return;
    }
    if (meets_barrier(c, fighter, from) || c.now + Ticks{1} == fighter.timers.shoved_until) {
        burn_in_hazards(c, fighter);
        fighter.timers.shoved_until = {};
        fighter.shove = {};
    }
}

} // namespace riposte::sim
