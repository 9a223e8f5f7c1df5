#include "sim/start.h"

#include "sim/math/random.h"
#include "sim/rules/holding.h"
#include "sim/systems/deck.h"
#include "sim/systems/roster.h"

#include <algorithm>

namespace riposte::sim {
namespace {

constexpr int initiative_die = 20;

void send_in(const Rules& rules, World& world, const Spawn& spawn, Side side, int morale_shift) {
    const Arrival wave{.at = spawn.delay,
                       .position = spawn.position.value_or(Vec2{}),
                       .count = spawn.count,
                       .morale_shift = morale_shift,
                       .statuses = spawn.statuses,
                       .entity = spawn.entity,
                       .room = spawn.room ? spawn.room : encounter_of(rules, world).rooms[0],
                       .side = side,
                       .placed = spawn.position.has_value()};
    if (spawn.delay.value > 0) {
        world.arrivals.push_back(wave);
    } else {
        add_wave(rules, world, wave);
    }
}

void equip(const Rules& rules, World& world, Fighter& fighter, const Loadout& loadout) {
    fighter.base_hp =
        std::min(hp_ceiling, fighter.base_hp + rules.tuning.level_hp *
                                                   (std::clamp(loadout.level, 1, max_level) - 1));
    fighter.hp = fighter.max_hp = fighter.base_hp;
    change_gear(rules, fighter, loadout.weapon ? loadout.weapon : fighter.weapon,
                loadout.armor ? loadout.armor : fighter.armor, {});
    for (const Dose dose : loadout.statuses) {
        start_with(rules, fighter, dose, {});
    }
    refresh_statuses(rules, fighter);
    fighter.hp = std::clamp(loadout.hp.value_or(fighter.max_hp), 1, fighter.max_hp);
    if (loadout.deck) {
        deal_deck(world, fighter, *loadout.deck);
    } else if (loadout.maneuvers && !fighter.traits.has(Trait::has_deck)) {
        set_maneuvers(fighter, *loadout.maneuvers);
    }
    if (loadout.player) {
        fighter.player = loadout.player;
        fighter.mind.is_puppet = false;
        fighter.traits.set(Trait::away);
    }
}

void muster_party(const Rules& rules, World& world, const Setup& setup) {
    std::vector<Spawn> party = encounter_of(rules, world).party;
    party[0].delay = {};
    for (const Spawn& spawn : party) {
        send_in(rules, world, spawn, Side::party, 0);
    }
    world.fighters[0].player = PlayerId::at(0);
    world.fighters[0].mind.is_puppet = false;
    for (std::size_t index = 0; index < setup.party.size(); ++index) {
        const Loadout& loadout = setup.party[index];
        auto member = index == 0 ? world.fighters.begin()
                                 : std::find_if(world.fighters.begin() + 1, world.fighters.end(),
                                                [&](const Fighter& companion) {
                                                    return !loadout.player && !companion.player &&
                                                           companion.entity == loadout.entity;
                                                });
        if (member == world.fighters.end() && loadout.entity) {
            send_in(rules, world,
                    {.entity = loadout.entity,
                     .room = party[0].room,
                     .position = world.fighters[0].position},
                    Side::party, 0);
            member = world.fighters.end() - 1;
        }
        if (member != world.fighters.end()) {
            equip(rules, world, *member, loadout);
        }
    }
}

void muster_enemies(const Rules& rules, World& world, const Standing& standing) {
    const Encounter& encounter = encounter_of(rules, world);
    std::vector<Spawn> spawns = encounter.enemies;
    std::vector<const Consequence*> in_force;
    for (std::size_t index = 0; index < encounter.consequences.size(); ++index) {
        const Consequence& consequence = encounter.consequences[index];
        if (applies(consequence, encounter, standing)) {
            world.progress.consequences =
                static_cast<std::uint16_t>(world.progress.consequences | (1U << index));
            in_force.push_back(&consequence);
            std::erase_if(spawns, [&](const Spawn& spawn) {
                return std::ranges::find(consequence.absent, spawn.entity) !=
                       consequence.absent.end();
            });
            spawns.insert(spawns.end(), consequence.reinforcements.begin(),
                          consequence.reinforcements.end());
        }
    }
    for (const Spawn& spawn : spawns) {
        int morale_shift = 0;
        for (const Consequence* consequence : in_force) {
            const bool theirs =
                !consequence->faction ||
                consequence->faction == rules.entities[spawn.entity.index()].faction;
            morale_shift += theirs ? consequence->morale : 0;
        }
        send_in(rules, world, spawn, Side::enemies, morale_shift);
    }
}

void lay_out_zones(const Rules& rules, World& world) {
    for (const RoomId room : encounter_of(rules, world).rooms) {
        for (Zone zone : rules.rooms[room.index()].zones) {
            zone.room = room;
            zone.until = forever;
            // Hazards wait for the fight's opening, and neighbours pulse out of step.
            const Ticks wait =
                rules.tuning.opening_ticks * static_cast<int>(1 + world.zones.size() % 3);
            zone.since += wait;
            zone.grown_at += grows(zone) ? wait : Ticks{};
            world.zones.push_back(zone);
        }
    }
}

void roll_initiative(World& world) {
    for (Fighter& fighter : world.fighters) {
        fighter.initiative = draw(world.progress.seed, key_for(Purpose::initiative, fighter.id, {}),
                                  1, initiative_die) +
                             fighter.stats.precision;
    }
    std::ranges::stable_sort(world.fighters, std::ranges::greater{}, &Fighter::initiative);
    index_places(world);
}

void note_company(const Rules& rules, World& world) {
    const Objective& objective = encounter_of(rules, world).objective;
    std::vector<std::array<int, count_of<Side>>> heads(rules.rooms.size());
    for (const Fighter& fighter : world.fighters) {
        ++heads[fighter.room.index()][index_of(fighter.side)];
    }
    for (Fighter& fighter : world.fighters) {
        fighter.traits.set(Trait::had_allies,
                           heads[fighter.room.index()][index_of(fighter.side)] > 1);
        if (objective.kind == ObjectiveKind::protect && fighter.side == Side::party &&
            fighter.entity == objective.ward && !world.progress.ward) {
            world.progress.ward = fighter.id;
        }
    }
}

} // namespace

bool is_sound(const Rules& rules, const Setup& setup) {
    const auto names_row = [](auto id, const auto& rows) { return id && id.index() < rows.size(); };
    const auto is_maneuver = [&](ManeuverId id) { return names_row(id, rules.maneuvers); };
    const auto is_sound_dose = [&](Dose dose) {
        return names_row(dose.status, rules.statuses) && dose.stacks >= 1 &&
               dose.stacks <= most_stacks;
    };
    const auto is_sound_loadout = [&](const Loadout& loadout) {
        const std::vector<ManeuverId> deck = loadout.deck.value_or(std::vector<ManeuverId>{});
        const std::vector<ManeuverId> maneuvers =
            loadout.maneuvers.value_or(std::vector<ManeuverId>{});
        return (!loadout.entity || names_row(loadout.entity, rules.entities)) &&
               (!loadout.weapon || names_row(loadout.weapon, rules.weapons)) &&
               (!loadout.armor || names_row(loadout.armor, rules.armor)) &&
               (!loadout.player ||
                (loadout.entity && loadout.player.value > 0 &&
                 loadout.player.index() < max_players &&
                 std::ranges::count(setup.party, loadout.player, &Loadout::player) == 1)) &&
               loadout.statuses.size() <= max_held_statuses &&
               std::ranges::all_of(loadout.statuses, is_sound_dose) &&
               loadout.hp.value_or(1) >= 1 && deck.size() <= max_deck_cards &&
               std::ranges::all_of(deck, is_maneuver) && loadout.level >= 1 &&
               loadout.level <= max_level && maneuvers.size() <= maneuver_slots &&
               std::ranges::all_of(maneuvers, is_maneuver);
    };
    return names_row(setup.encounter, rules.encounters) && setup.party.size() <= max_fighters / 2 &&
           (setup.party.empty() || !setup.party[0].player) &&
           std::ranges::all_of(setup.party, is_sound_loadout);
}

World start_world(const Rules& rules, const Setup& setup) {
    World world;
    world.progress.seed = setup.seed;
    world.progress.encounter = setup.encounter;
    world.progress.metered = encounter_of(rules, world).metered.value_or(rules.metered);
    world.rooms.resize(rules.rooms.size());
    lay_out_zones(rules, world);
    muster_party(rules, world, setup);
    muster_enemies(rules, world, setup.standing);
    note_company(rules, world);
    roll_initiative(world);
    return world;
}

} // namespace riposte::sim
