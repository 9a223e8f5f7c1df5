#include "game/content/advice.h"
#include "game/content/fairness.h"
#include "game/content/spelling.h"
#include "sim/forecast.h"
#include "sim/start.h"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace riposte::game::content {
namespace {

constexpr std::size_t most_matchups = 4000;

void advise_on_weapon(const sim::Weapon& weapon, Adviser& adviser) {
    const std::string path = "weapons." + weapon.id;
    if (spreads_too_wide(weapon)) {
        adviser.warn(path + ".damage_max",
                     fmt::format("{} to {} is a spread of {}% either way; beyond {}% luck starts "
                                 "to outweigh play",
                                 weapon.damage_min, weapon.damage_max, spread_percent(weapon),
                                 widest_spread_percent));
    }
    if (weapon.crit_percent > frequent_critical_percent &&
        adviser.pack.rules.tuning.critical_percent > heavy_critical_percent) {
        adviser.warn(path + ".crit_chance",
                     "a chance over 0.2 and a critical_percent over 150 should not go together");
    }
}

void advise_on_feedback(const sim::Feedback& row, sim::Impact impact, Adviser& adviser) {
    const std::string path = fmt::format("feedback.{}", name_of(impact));
    const int senses = (row.flash_percent + row.sparks > 0 ? 1 : 0) + (row.sound.empty() ? 0 : 1) +
                       (row.shake_pixels + row.rumble_percent > 0 ? 1 : 0);
    if (senses < senses_needed) {
        adviser.warn(path, "this reaches fewer than two of sight, sound and touch");
    }
    if (row.hit_stop < shortest_hit_stop || row.hit_stop > longest_usual_hit_stop) {
        adviser.warn(path + ".hit_stop_ticks", "hit-stop feels right from 3 to 8 ticks");
    }
}

struct Tell {
    std::string path;
    sim::Ticks length;
    bool unguardable = false;
    int worst_damage = 0;
};

void advise_on_tell(const Tell& tell, const sim::Entity& player, Adviser& adviser) {
    const sim::Tuning& tuning = adviser.pack.rules.tuning;
    const bool heavy = tell.unguardable || is_heavy_blow(tell.worst_damage, player.hp);
    const sim::Ticks fair = heavy ? tuning.heavy_tell_min_ticks : tuning.tell_min_ticks;
    if (tell.length >= fair) {
        return;
    }
    std::string why = "a player";
    if (heavy) {
        why = tell.unguardable ? "it cannot be guarded, so a player"
                               : fmt::format("it can take {} of the {} hp of {}, so a player",
                                             tell.worst_damage, player.hp, in_quotes(player.id));
    }
    adviser.warn(tell.path, fmt::format("a tell of {} ticks is too short; {} needs at least {}",
                                        tell.length.value, why, fair.value));
}

// `arena` is the pack's rules with one encounter, which this fills with the two of them.
void advise_on_matchup(sim::Rules& arena, sim::EntityId foe_id, sim::EntityId player_id,
                       Adviser& adviser) {
    const sim::Entity& foe = arena.entities[foe_id.index()];
    const sim::Entity& player = arena.entities[player_id.index()];
    if (foe.puppet && *foe.puppet != sim::Action::attack) {
        return;
    }
    arena.encounters.front().party = {{player_id}};
    arena.encounters.front().enemies = {{foe_id}};
    const sim::World world = sim::start_world(arena, {sim::EncounterId::at(0)});
    const sim::Fighter* victim = sim::find_player(world, sim::PlayerId::at(0));
    const sim::Fighter& attacker = world.fighters.at(victim == world.fighters.data() ? 1 : 0);

    const std::string own_path = "entities." + foe.id + ".windup_ticks";
    const sim::Ticks own_tell = foe.windup.value_or(arena.tuning.windup_ticks);
    const bool bends_guard =
        std::ranges::count(foe.phases, sim::Bend::unguardable, &sim::Phase::bend) > 0;
    advise_on_tell({own_path, own_tell,
                    arena.weapons[foe.weapon.index()].unguardable || bends_guard,
                    sim::worst_damage(arena, attacker, *victim)},
                   player, adviser);
    std::vector<sim::ManeuverId> maneuvers = foe.maneuvers;
    for (const sim::Phase& phase : foe.phases) {
        maneuvers.insert(maneuvers.end(), phase.maneuvers.begin(), phase.maneuvers.end());
    }
    for (const sim::ManeuverId id : maneuvers) {
        const sim::Maneuver& maneuver = arena.maneuvers[id.index()];
        if (maneuver.aim == sim::Aim::enemy) {
            advise_on_tell({"maneuvers." + maneuver.id + ".windup_ticks",
                            maneuver.windup.value_or(own_tell), maneuver.unguardable,
                            sim::worst_damage(arena, attacker, *victim, id)},
                           player, adviser);
        }
    }
}

void advise_on_matchups(Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    std::set<std::pair<std::size_t, std::size_t>> matchups;
    for (const sim::Encounter& encounter : rules.encounters) {
        const auto add = [&](const std::vector<sim::Spawn>& foes) {
            for (const sim::Spawn& foe : foes) {
                if (matchups.size() < most_matchups) {
                    matchups.emplace(foe.entity.index(), encounter.party.front().entity.index());
                }
            }
        };
        add(encounter.enemies);
        for (const sim::Consequence& consequence : encounter.consequences) {
            add(consequence.reinforcements);
        }
    }
    sim::Rules arena = rules;
    arena.rooms = {sim::plain_room(2)};
    arena.encounters = {{.rooms = {sim::RoomId::at(0)}}};
    sim::finish_rules(arena);
    for (const auto& [foe, player] : matchups) {
        advise_on_matchup(arena, sim::EntityId::at(foe), sim::EntityId::at(player), adviser);
    }
}

} // namespace

void advise_on_fairness(Adviser& adviser) {
    const Pack& pack = adviser.pack;
    for (const sim::Weapon& weapon : pack.rules.weapons) {
        advise_on_weapon(weapon, adviser);
    }
    for (std::size_t impact = 0; impact < pack.stage.feedback.size(); ++impact) {
        advise_on_feedback(pack.stage.feedback[impact], static_cast<sim::Impact>(impact), adviser);
    }
    for (const sim::Hazard& hazard : pack.rules.hazards) {
        if (hazard.damage > 0) {
            advise_on_tell({"hazards." + hazard.id + ".windup_ticks", hazard.windup}, {}, adviser);
        }
    }
    advise_on_matchups(adviser);
}

} // namespace riposte::game::content
