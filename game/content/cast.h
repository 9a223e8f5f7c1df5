// Everyone and everything that an encounter can bring into play, whether or not one fight does.
#pragma once

#include "game/content/pack.h"
#include "sim/start.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>

namespace riposte::game {

// A kind of fighter, and how it comes to be in the fight.
struct Entrant {
    sim::EntityId entity;
    sim::Side side = sim::Side::enemies;
    std::optional<std::size_t> consequence; // the first that it takes to bring this one in
    sim::EntityId summoner;
    std::vector<sim::Dose> affixes; // from its spawn or its loadout
    bool is_player = false;
};

struct Holding {
    int from_phase = 0;
    bool gained = false; // in mid-fight, so it may have any number of stacks, or none
};

struct CastMember : Entrant {
    std::vector<sim::ManeuverId> maneuvers;               // of every phase; none for a puppet
    std::map<std::size_t, Holding> statuses;              // all that it can ever have, by row
    std::vector<const std::vector<sim::Effect>*> effects; // each list that it can set off
};

struct Cast {
    sim::EncounterId encounter;
    std::vector<CastMember> members;     // the player first; one for each entity, side and affixes
    Gear gear;                           // all that the player can be equipped with
    std::vector<sim::EntityId> recruits; // companions whom the campaign lets the player bring
};

// Later waves, every consequence's reinforcements, recruits, and whatever any of them can summon.
// A finished chapter can be played again, so gear and recruits are those of the whole campaign.
// `party` is as in sim::Setup, and adds to those.
Cast cast_of(const Pack& pack, sim::EncounterId id, std::span<const sim::Loadout> party = {});

// Whom an effect can reach, as its user sees them.
RIPOSTE_ENUM(Whom, self, allies, foes)
sim::Flags<Whom> reached_by(const sim::Effect& effect, const sim::Maneuver& step);
sim::Flags<Whom> reached_by(const sim::Effect& effect, const sim::Trigger& trigger);
sim::Flags<Whom> reached_by(const sim::Effect& effect, const sim::Phase& phase);

// Its own, its deck's and those of every phase.
std::vector<sim::ManeuverId> all_maneuvers(const sim::Entity& entity);

// Every step of these maneuvers' strings.
std::vector<sim::ManeuverId> steps_of(const sim::Rules& rules, std::vector<sim::ManeuverId> firsts);

// The encounter's statuses for everyone, and those for the side.
std::vector<sim::StatusId> statuses_for(const sim::Encounter& encounter, sim::Side side);

// The chapter that plays this encounter with the player's choice of gear and companions.
std::optional<std::size_t> equipped_chapter(const Story& story, sim::EncounterId encounter);

// The starting gear, and the rewards and loot of the first `chapters` chapters.
Gear campaign_gear(const Pack& pack, std::size_t chapters);

// The first wave, later waves and the reinforcements of every consequence.
std::vector<sim::Spawn> all_enemy_spawns(const sim::Encounter& encounter);

// False for a puppet that only stands, guards or braces.
bool can_attack(const sim::Entity& entity);

// Sorts the ids, and drops repeats and those that name nothing.
template <class Id> void make_distinct(std::vector<Id>& ids) {
    std::erase(ids, Id{});
    std::ranges::sort(ids, {}, &Id::value);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
}

} // namespace riposte::game
