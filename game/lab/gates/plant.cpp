#include "game/lab/gates/plant.h"

#include <algorithm>

namespace riposte::game {
namespace {

sim::Ticks a_tick_under(sim::Ticks length) {
    return std::max(sim::Ticks{1}, length - sim::Ticks{1});
}

void hasten_windups(sim::Rules& rules) {
    const sim::Ticks too_short = a_tick_under(rules.tuning.tell_min_ticks);
    rules.tuning.tell_min_ticks = too_short;
    rules.tuning.heavy_tell_min_ticks = too_short;
    for (sim::Entity& entity : rules.entities) {
        entity.windup = too_short;
    }
}

void make_party_immortal(sim::Rules& rules) {
    for (const sim::Encounter& encounter : rules.encounters) {
        for (const sim::Spawn& member : encounter.party) {
            rules.entities[member.entity.index()].immortal = true;
        }
    }
}

// Once a second, toward the north wall.
void push_player(const sim::Rules& rules, sim::World& world) {
    sim::Fighter* player = find_player(world, sim::PlayerId{0});
    if (player != nullptr && world.progress.tick.value % sim::ticks_per_second == 0) {
        player->shove = {.offset = {{}, {-400}}, .by = world.fighters.back().id};
        player->timers.shoved_until = world.progress.tick + rules.tuning.shove_ticks;
    }
}

} // namespace

void plant_in_tick(Plant plant, const sim::Rules& rules, sim::World& world,
                   sim::Choreography& seen) {
    if (plant == Plant::stray_push) {
        push_player(rules, world);
    } else if (plant == Plant::hidden_status) {
        seen.badges.clear();
    } else if (plant == Plant::untold_burst) {
        std::erase_if(seen.telegraphs, [](const sim::Telegraph& tell) { return !tell.source; });
    }
    for (sim::Telegraph& tell : seen.telegraphs) {
        if (plant == Plant::long_reach) {
            tell.area.reach = tell.area.reach / 2;
        } else if (plant == Plant::false_colour) {
            tell.kind = sim::TellKind::attack;
        }
    }
}

SharedPack with_plant(const SharedPack& pack, Plant plant) {
    if (plant == Plant::none) {
        return pack;
    }
    auto played = std::make_shared<Pack>(*pack);
    sim::Rules& rules = played->rules;
    switch (plant) {
    case Plant::short_tell:
        hasten_windups(rules);
        break;
    case Plant::short_step:
        for (sim::Maneuver& step : rules.maneuvers) {
            step.windup = step.step > 0 ? a_tick_under(rules.tuning.tell_min_ticks) : step.windup;
        }
        break;
    case Plant::short_heavy_tell:
        rules.tuning.heavy_tell_min_ticks = a_tick_under(rules.tuning.heavy_tell_min_ticks);
        break;
    case Plant::bunched_tells:
        rules.tuning.tell_gap_ticks = {};
        break;
    case Plant::long_buffer:
    case Plant::short_buffer:
        rules.tuning.buffer_ticks += {plant == Plant::long_buffer ? 1 : -1};
        break;
    case Plant::long_iframes:
    case Plant::short_iframes:
        rules.tuning.dash_iframe_ticks += {plant == Plant::long_iframes ? 1 : -1};
        rules.tuning.wound_iframe_ticks += {plant == Plant::long_iframes ? 1 : -1};
        break;
    case Plant::spongy_foes:
        for (sim::Entity& entity : rules.entities) {
            entity.hp *= 10;
        }
        break;
    case Plant::harmless_foes:
        make_party_immortal(rules);
        break;
    default:
        break;
    }
    return played;
}

} // namespace riposte::game
