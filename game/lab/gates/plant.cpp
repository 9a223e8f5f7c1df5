#include "game/lab/gates/plant.h"

namespace riposte::game {
namespace {

void hasten_windups(sim::Rules& rules) {
    const sim::Ticks too_short =
        std::max(sim::Ticks{1}, rules.tuning.tell_min_ticks - sim::Ticks{1});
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

} // namespace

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
