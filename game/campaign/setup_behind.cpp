#include "game/campaign/setup_behind.h"

#include "game/campaign/campaign.h"

#include <algorithm>

namespace riposte::game {
namespace {

// Only what differs from its entity, so that a change to that entity still shows.
sim::Loadout loadout_behind(const sim::Rules& rules, const sim::Fighter& fighter) {
    const sim::Entity& entity = rules.entities[fighter.entity.index()];
    std::vector<sim::ManeuverId> maneuvers(fighter.maneuvers.begin(), fighter.maneuvers.end());
    std::erase(maneuvers, sim::ManeuverId{});
    return {.entity = fighter.entity,
            .weapon = fighter.weapon != entity.weapon ? fighter.weapon : sim::WeaponId{},
            .armor = fighter.armor != entity.armor ? fighter.armor : sim::ArmorId{},
            .maneuvers = maneuvers != entity.maneuvers ? std::optional(maneuvers) : std::nullopt,
            .level = 1 + (fighter.max_hp - entity.hp) / std::max(1, rules.tuning.level_hp)};
}

// Otherwise it arrived later, or was summoned.
bool began_in_party(const Pack& pack, const sim::Encounter& encounter, sim::EntityId entity) {
    const auto cast = std::ranges::find(encounter.party, entity, &sim::Spawn::entity);
    if (cast != encounter.party.end()) {
        return cast->delay == sim::Ticks{0};
    }
    return std::ranges::count(pack.story.companions, entity) > 0 ||
           std::ranges::any_of(pack.story.chapters, [entity](const Chapter& chapter) {
               return std::ranges::count(chapter.recruits, entity) > 0;
           });
}

std::vector<sim::Loadout> party_behind(const Pack& pack, const sim::Encounter& encounter,
                                       const sim::World& world) {
    const sim::Fighter* hero = sim::find_player(world, sim::PlayerId::at(0));
    if (hero == nullptr) {
        return {};
    }
    std::vector<sim::Loadout> party{loadout_behind(pack.rules, *hero)};
    // Slots are in the order of mustering, which the fighters themselves are not.
    for (const sim::Slot& slot : world.slots) {
        if (slot.place == sim::Slot::vacant) {
            continue;
        }
        const sim::Fighter& fighter = world.fighters[slot.place];
        if (fighter.side == sim::Side::party && !fighter.player &&
            began_in_party(pack, encounter, fighter.entity) &&
            std::ranges::count(party.begin() + 1, party.end(), fighter.entity,
                               &sim::Loadout::entity) == 0) {
            party.push_back(loadout_behind(pack.rules, fighter));
        }
    }
    return party;
}

sim::Standing standing_behind(const sim::Rules& rules, const sim::Encounter& encounter,
                              const sim::Progress& progress) {
    const auto is_in_force = [&](const sim::Consequence& consequence) {
        return ((progress.consequences >> (&consequence - encounter.consequences.data())) & 1) != 0;
    };
    // The least alert and the most safety that will do set off the fewest others.
    sim::Standing standing = untouched_standing(rules);
    for (const sim::Consequence& consequence : encounter.consequences) {
        if (is_in_force(consequence) && consequence.faction) {
            int& alert = standing.factions[consequence.faction.index()].alert;
            alert = std::max(alert, consequence.alert_at_least.value_or(alert));
        }
        if (is_in_force(consequence) && encounter.district) {
            int& safety = standing.safety[encounter.district.index()];
            safety = std::min(safety, consequence.safety_at_most.value_or(safety));
        }
    }
    // Reputation is tested from both sides, so it is searched for.
    for (std::size_t faction = 0; faction < standing.factions.size(); ++faction) {
        const auto comes_out_right = [&](const sim::Consequence& consequence) {
            return consequence.faction != sim::FactionId::at(faction) ||
                   sim::applies(consequence, encounter, standing) == is_in_force(consequence);
        };
        int& reputation = standing.factions[faction].reputation;
        reputation = -strongest_opinion;
        while (reputation < strongest_opinion &&
               !std::ranges::all_of(encounter.consequences, comes_out_right)) {
            ++reputation;
        }
    }
    return standing;
}

} // namespace

sim::Setup setup_behind(const Pack& pack, const sim::World& world) {
    const sim::Encounter& encounter = pack.rules.encounters[world.progress.encounter.index()];
    return {.encounter = world.progress.encounter,
            .seed = world.progress.seed,
            .party = party_behind(pack, encounter, world),
            .standing = standing_behind(pack.rules, encounter, world.progress)};
}

} // namespace riposte::game
