#include "game/content/harm.h"

#include "sim/paths.h"
#include "sim/rules/damage.h"
#include "sim/systems/pushes.h"
#include "support/lists.h"

#include <algorithm>

namespace riposte::game {
namespace {

using sim::EffectKind;
using sim::Ticks;

// For this long, a status with no end of its own counts as part of the touch that gave it.
constexpr Ticks endless_status{10 * sim::ticks_per_second};

std::int64_t pulses_within(Ticks span, Ticks period) {
    return std::max<std::int64_t>(0, (std::int64_t{span.value} + period.value - 1) / period.value);
}

Ticks walking_time(const sim::Tuning& tuning, sim::Length length) {
    return {length.value * sim::ticks_per_second / std::max(1, tuning.walk_speed.value)};
}

// A room's zone is a circle, or a rectangle that runs east from the middle of its west side.
sim::Box bounds_of(const sim::Area& area) {
    const sim::Vec2 half_width{{}, area.width / 2};
    return area.shape == sim::Shape::circle
               ? grown(sim::Box{area.origin, area.origin}, area.reach)
               : sim::Box{area.origin - half_width,
                          area.origin + half_width + sim::Vec2{area.reach, {}}};
}

// A ring, or a zone that grows, is taken to cover any spot.
bool is_unbounded(const sim::Zone& zone) {
    return zone.area.shape == sim::Shape::ring || grows(zone);
}

// Looks at the middle of each zone, and of the part that each two zones share.
void add_room_stacks(const sim::Room& room, std::vector<HazardStack>& stacks) {
    std::vector<sim::Zone> zones = room.zones;
    std::erase_if(zones, [](const sim::Zone& zone) {
        return !zone.hazard || (zone.spares && zone.spared == sim::Side::party);
    });
    HazardStack everywhere;
    for (const sim::Zone& zone : zones) {
        if (is_unbounded(zone)) {
            everywhere.push_back(zone.hazard);
        }
    }
    std::erase_if(zones, is_unbounded);
    stacks.push_back(everywhere);
    for (std::size_t first = 0; first < zones.size(); ++first) {
        const sim::Box one = bounds_of(zones[first].area);
        for (const sim::Zone& second : std::span(zones).subspan(first)) {
            const sim::Box other = bounds_of(second.area);
            const sim::Box shared{clamped(other.min, one), clamped(other.max, one)};
            if (shared.min.x == shared.max.x || shared.min.y == shared.max.y) {
                continue;
            }
            HazardStack& stack = stacks.emplace_back(everywhere);
            for (const sim::Zone& zone : zones) {
                if (contains(zone.area, centre(shared))) {
                    stack.push_back(zone.hazard);
                }
            }
        }
    }
}

void add_drops(const sim::Room& room, Ground& ground) {
    constexpr sim::Length brink = sim::wall_clearance * 2; // where one who falls is left standing
    for (const sim::Obstacle& obstacle : room.obstacles) {
        const sim::Box around = grown(obstacle.box, brink);
        const auto is_near = [&](const sim::Zone& zone) {
            const sim::Box bounds = bounds_of(zone.area);
            return zone.hazard &&
                   (is_unbounded(zone) || contains(bounds, clamped(centre(bounds), around)));
        };
        if (!is_tall(obstacle)) {
            ground.has_drop = true;
            ground.has_hazard_by_drop |= std::ranges::any_of(room.zones, is_near);
        }
    }
}

// How often a trigger fires while its status lasts. One that waits for an event is counted once.
std::int64_t firings_within(const sim::Rules& rules, sim::StatusId id, const sim::Trigger& trigger,
                            Ticks span) {
    if (trigger.when != sim::Event::beat && trigger.when != sim::Event::pulse) {
        return trigger.when == sim::Event::defeated ? 0 : 1;
    }
    const Ticks period =
        trigger.when == sim::Event::beat ? rules.tuning.beat_ticks : trigger.period;
    std::int64_t firings = pulses_within(span, std::max(period * trigger.every, trigger.cooldown));
    for (const sim::Effect& effect : trigger.effects) {
        if (status_removed(effect, id) == id && !effect.conditions.only_if &&
            !effect.conditions.unless) {
            const int stacks = full_stacks(rules.statuses[id.index()]);
            firings = std::min(
                firings, pulses_within({stacks}, {effect.amount > 0 ? effect.amount : stacks}));
        }
    }
    return firings;
}

} // namespace

Ground ground_of(const sim::Rules& rules, const Cast& cast) {
    Ground ground;
    ground.terrain.set(sim::Terrain::hazard); // a brazier or a maneuver may make it anywhere
    for (const sim::RoomId id : rules.encounters[cast.encounter.index()].rooms) {
        const sim::Room& room = rules.rooms[id.index()];
        add_room_stacks(room, ground.hazards);
        add_drops(room, ground);
        ground.terrain = ground.terrain | room.tags;
        for (const sim::Zone& zone : room.zones) {
            ground.terrain = ground.terrain | zone.tags;
        }
    }
    for (const CastMember& member : cast.members) {
        for (const std::vector<sim::Effect>* effects : member.effects) {
            HazardStack& stack = ground.hazards.emplace_back();
            for (const sim::Effect& effect : *effects) {
                ground.terrain = ground.terrain | effect.tags;
                if (effect.hazard &&
                    (member.side == sim::Side::enemies || !effect.spares_own_side)) {
                    stack.push_back(effect.hazard);
                    ground.has_hazard_by_drop = true;
                }
            }
        }
    }
    std::ranges::sort(ground.hazards, [](const HazardStack& a, const HazardStack& b) {
        return std::ranges::lexicographical_compare(a, b, {}, &sim::HazardId::value,
                                                    &sim::HazardId::value);
    });
    ground.hazards.erase(std::ranges::unique(ground.hazards).begin(), ground.hazards.end());
    return ground;
}

std::int64_t Toll::pulse_damage(sim::HazardId id) const {
    const sim::Hazard& hazard = rules.hazards[id.index()];
    return hazard.damage > 0 ? hazard_damage(rules, hazard, player).dealt : 0;
}

void Toll::add_status(sim::StatusId id, std::optional<Ticks> lasts) {
    const sim::Status& status = rules.statuses[id.index()];
    const int affinity = affinity_to(rules, player, {}, status.tags).percent;
    if (affinity == 0 || std::ssize(given) >= std::ssize(player.statuses) || contains(given, id)) {
        return;
    }
    given.push_back(id);
    const Ticks span = lasts.value_or(status.duration.value_or(endless_status));
    if (status.flags.has(sim::Capability::cannot_move) ||
        status.flags.has(sim::Capability::unaware)) {
        held = std::max(held, Ticks{sim::percent_of(span.value, affinity)});
    }
    for (const sim::Trigger& trigger : status.triggers) {
        const Firing firing{
            {id, full_stacks(status)}, harm.blow, firings_within(rules, id, trigger, span)};
        for (const sim::Effect& effect : trigger.effects) {
            if (firing.times > 0 && effect.recipient == sim::Recipient::self) {
                add_effect(effect, &Harm::over_time, firing);
            }
        }
    }
}

void Toll::add_push(sim::Length distance) {
    pushed = std::max(pushed, push_length(rules, source, player, distance));
}

void Toll::add_effect(const sim::Effect& effect, std::int64_t Harm::*part, const Firing& firing) {
    if (effect.kind == EffectKind::damage) {
        const sim::StatusId status = firing.dose.status;
        const std::int64_t each = effect.percent_of_event != 0
                                      ? firing.amount * effect.percent_of_event / 100
                                      : effect.amount;
        const auto amount =
            static_cast<int>(std::min<std::int64_t>(each * firing.dose.stacks, sim::no_limit));
        // A maneuver's price to its own side meets no armor.
        const auto type =
            status || source.side != player.side ? effect.damage_type : sim::DamageTypeId{};
        const auto tags = status ? std::span(rules.statuses[status.index()].tags)
                                 : std::span<const std::string>{};
        harm.*part +=
            amount > 0
                ? firing.times * plain_damage(rules, amount, type, tags, &source, player).dealt
                : 0;
    } else if (effect.kind == EffectKind::push || effect.kind == EffectKind::pull) {
        add_push(effect.distance);
    } else if (effect.kind == EffectKind::apply_state && effect.state == sim::State::pinned) {
        held = std::max(held, effect.duration);
    } else if (effect.kind == EffectKind::apply_state && effect.state == sim::State::staggered) {
        held = std::max(held, std::min(effect.duration, rules.tuning.stagger_ticks));
    } else if (effect.kind == EffectKind::tag_zone && effect.hazard) {
        laid.push_back(&effect);
    } else if (const sim::StatusId status = status_given(effect)) {
        add_status(status, effect.lasts);
    }
}

Harm Toll::with_ground(const Ground& ground) const {
    const sim::Tuning& tuning = rules.tuning;
    Harm total = harm;
    const bool slams = pushed >= tuning.slam_distance;
    // A knockback of less than a body's radius leaves the victim where it chose to stand.
    const sim::Length way_back =
        std::max(pushed, knocked > player.radius ? knocked : sim::Length{});
    const Ticks stuck = std::max(held, way_back.value > 0 ? tuning.shove_ticks : Ticks{});
    const auto damage_within = [&](Ticks span, sim::HazardId hazard) {
        return pulses_within(span, rules.hazards[hazard.index()].period) * pulse_damage(hazard);
    };
    std::int64_t pulses = 0;
    std::int64_t burn = 0; // at once, where a hard push ends
    for (const sim::Effect* zone : laid) {
        const Ticks inside = std::min(zone->duration, stuck + walking_time(tuning, zone->radius));
        pulses += damage_within(inside - rules.hazards[zone->hazard.index()].windup, zone->hazard);
    }
    for (const HazardStack& stack : ground.hazards) {
        std::int64_t already_there = 0;
        for (const sim::HazardId hazard : stack) {
            already_there += damage_within(stuck + walking_time(tuning, way_back), hazard);
            burn = std::max(burn, slams ? pulse_damage(hazard) : 0);
        }
        pulses = std::max(pulses, already_there);
    }
    const auto slam_of = [&](int amount) {
        return slams && amount > 0 ? plain_damage(rules, amount, {}, {}, nullptr, player).dealt : 0;
    };
    const bool can_fall = ground.has_drop && !has_flag(rules, player, sim::Capability::never_falls);
    const int fall = slam_of(can_fall ? sim::percent_of(player.max_hp, tuning.fall_percent) : 0);
    total.slam = slam_of(tuning.slam_damage);
    if (ground.has_hazard_by_drop || fall <= total.slam + pulses + burn) {
        total.hazards += pulses + burn;
        total.slam = std::max<std::int64_t>(total.slam, ground.has_hazard_by_drop ? fall : 0);
    } else {
        total.slam = fall;
    }
    return total;
}

} // namespace riposte::game
