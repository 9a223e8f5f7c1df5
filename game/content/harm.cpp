#include "game/content/harm.h"

#include "sim/rules/damage.h"

namespace riposte::game {
namespace {

using sim::EffectKind;
using sim::Ticks;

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

// Looks at the middle of each zone, and of the part that each two zones share.
void add_room_stacks(const sim::Room& room, std::vector<HazardStack>& stacks) {
    std::vector<sim::Zone> zones = room.zones;
    std::erase_if(zones, [](const sim::Zone& zone) {
        return !zone.hazard || (zone.spares && zone.spared == sim::Side::party);
    });
    for (std::size_t first = 0; first < zones.size(); ++first) {
        const sim::Box one = bounds_of(zones[first].area);
        for (const sim::Zone& second : std::span(zones).subspan(first)) {
            const sim::Box other = bounds_of(second.area);
            const sim::Box shared{clamped(other.min, one), clamped(other.max, one)};
            if (shared.min.x == shared.max.x || shared.min.y == shared.max.y) {
                continue;
            }
            HazardStack& stack = stacks.emplace_back();
            for (const sim::Zone& zone : zones) {
                if (contains(zone.area, centre(shared))) {
                    stack.push_back(zone.hazard);
                }
            }
        }
    }
}

// How long the effects keep their victim from walking, and how far they move it.
struct Hindrance {
    Ticks held;
    sim::Length moved;
};

Hindrance hindrance_of(const sim::Tuning& tuning, Effects effects, const sim::Fighter& victim) {
    // A knockback of less than a body's radius leaves the victim where it chose to stand.
    Hindrance worst{.moved = tuning.knockback > victim.radius ? tuning.knockback : sim::Length{}};
    for (const sim::Effect& effect : effects) {
        if (effect.kind == EffectKind::push || effect.kind == EffectKind::pull) {
            worst.moved = std::max(worst.moved, effect.distance);
        } else if (effect.kind == EffectKind::apply_state && effect.state == sim::State::pinned) {
            worst.held = std::max(worst.held, effect.duration);
        } else if (effect.kind == EffectKind::apply_state &&
                   effect.state == sim::State::staggered) {
            worst.held = std::max(worst.held, std::min(effect.duration, tuning.stagger_ticks));
        }
    }
    worst.held = std::max(worst.held, worst.moved.value > 0 ? tuning.shove_ticks : Ticks{});
    return worst;
}

} // namespace

std::vector<HazardStack> hazard_stacks(const sim::Rules& rules, const sim::Encounter& encounter,
                                       const Cast& cast) {
    std::vector<HazardStack> stacks;
    for (const sim::RoomId room : encounter.rooms) {
        add_room_stacks(rules.rooms[room.index()], stacks);
    }
    for (const CastMember& member : cast.members) {
        for (const std::vector<sim::Effect>* effects : effect_lists(rules, member)) {
            HazardStack& stack = stacks.emplace_back();
            for (const sim::Effect& effect : *effects) {
                if (effect.kind == EffectKind::tag_zone && effect.hazard &&
                    member.side == sim::Side::enemies) {
                    stack.push_back(effect.hazard);
                }
            }
        }
    }
    std::ranges::sort(stacks, [](const HazardStack& a, const HazardStack& b) {
        return std::ranges::lexicographical_compare(a, b, {}, &sim::HazardId::value,
                                                    &sim::HazardId::value);
    });
    stacks.erase(std::unique(stacks.begin(), stacks.end()), stacks.end());
    return stacks;
}

std::int64_t pulse_damage(const sim::Rules& rules, sim::HazardId id, const sim::Fighter& victim) {
    const sim::Hazard& hazard = rules.hazards[id.index()];
    return hazard.damage > 0 ? sim::hazard_damage(rules, hazard, victim).dealt : 0;
}

std::int64_t flat_damage(Effects effects) {
    std::int64_t total = 0;
    for (const sim::Effect& effect : effects) {
        total += effect.kind == EffectKind::damage ? effect.amount : 0;
    }
    return total;
}

std::int64_t damage_over_time(Effects effects) {
    std::int64_t total = 0;
    for (const sim::Effect& effect : effects) {
        if (effect.kind != EffectKind::damage_over_time) {
            continue;
        }
        // Effects of one amount merge: the first sets the pace, and a later one the end.
        const auto first = std::ranges::find_if(effects, [&](const sim::Effect& other) {
            return other.kind == effect.kind && other.amount == effect.amount;
        });
        const int stacks = effect.stacking == sim::Stacking::stack ? effect.max_stacks : 1;
        total += pulses_within(effect.duration, first->period) * effect.amount * stacks;
    }
    return total;
}

std::int64_t forced_hazard_damage(const sim::Rules& rules, Effects effects,
                                  std::span<const HazardStack> stacks, const sim::Fighter& victim) {
    const auto [held, moved] = hindrance_of(rules.tuning, effects, victim);
    const auto damage_within = [&](Ticks span, sim::HazardId hazard) {
        return pulses_within(span, rules.hazards[hazard.index()].period) *
               pulse_damage(rules, hazard, victim);
    };
    std::int64_t newly_laid = 0;
    for (const sim::Effect& effect : effects) {
        if (effect.kind == EffectKind::tag_zone && effect.hazard) {
            const Ticks inside =
                std::min(effect.duration, held + walking_time(rules.tuning, effect.distance));
            const Ticks first_pulse = rules.hazards[effect.hazard.index()].windup;
            newly_laid += damage_within(inside - first_pulse, effect.hazard);
        }
    }
    std::int64_t worst = newly_laid;
    for (const HazardStack& stack : stacks) {
        std::int64_t already_there = 0;
        for (const sim::HazardId hazard : stack) {
            already_there += damage_within(held + walking_time(rules.tuning, moved), hazard);
        }
        worst = std::max(worst, already_there);
    }
    return worst;
}

} // namespace riposte::game
