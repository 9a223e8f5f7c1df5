// Everyone and everything that an encounter can bring into play, whether or not one fight does.
#pragma once

#include "game/content/pack.h"

#include <algorithm>
#include <optional>

namespace riposte::game {

struct CastMember {
    sim::EntityId entity;
    sim::Side side = sim::Side::enemies;
    std::optional<std::size_t> consequence; // the first that it takes to bring this one in
    sim::EntityId summoner;
    std::vector<sim::ManeuverId> maneuvers; // of every phase; none for a puppet
};

struct Cast {
    std::vector<CastMember> members;     // the player first; one for each entity and side
    Gear gear;                           // all that the campaign can equip the player with
    std::vector<sim::EntityId> recruits; // companions whom the campaign lets the player bring
};

// Later waves, every consequence's reinforcements, recruits, and whatever any of them can summon.
// A finished chapter can be played again, so gear and recruits are those of the whole campaign.
Cast cast_of(const Pack& pack, sim::EncounterId id);

// The chapter that plays this encounter with the player's choice of gear and companions.
std::optional<std::size_t> equipped_chapter(const Story& story, sim::EncounterId encounter);

// The starting gear, and the rewards and loot of the first `chapters` chapters.
Gear campaign_gear(const Pack& pack, std::size_t chapters);

// Each list of effects that the member can set off: its maneuvers', then its phases'.
std::vector<const std::vector<sim::Effect>*> effect_lists(const sim::Rules& rules,
                                                          const CastMember& member);

// The first wave, later waves and the reinforcements of every consequence.
std::vector<sim::Spawn> all_enemy_spawns(const sim::Encounter& encounter);

// False for a puppet that only stands, guards or braces.
bool can_attack(const sim::Entity& entity);

// The most of a resource that anyone can hold: its start, if nothing in the pack raises it.
int most_held(const sim::Rules& rules, sim::ResourceId id);

// Sorts the ids, and drops repeats and those that name nothing.
template <class Id> void make_distinct(std::vector<Id>& ids) {
    std::erase(ids, Id{});
    std::ranges::sort(ids, {}, &Id::value);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

} // namespace riposte::game
