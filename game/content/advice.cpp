#include "game/content/advice.h"

#include "game/content/report.h"
#include "game/content/spelling.h"
#include "sim/paths.h"

#include <algorithm>
#include <fmt/core.h>

namespace riposte::game::content {
namespace {

constexpr std::size_t most_warnings = 500;

void advise_on_doors(const sim::Room& room, sim::RoomId id, Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    const bool has_lever =
        std::ranges::count(room.fixtures, sim::FixtureKind::lever, &sim::Fixture::kind) > 0;
    for (std::size_t index = 0; index < room.doors.size(); ++index) {
        const sim::Door& door = room.doors[index];
        const std::string path = path_to("rooms." + room.id + ".doors", index);
        if (!within(door.position, sim::nearest_floor(room, door.position),
                    rules.tuning.interact_range)) {
            adviser.warn(path, "an obstacle keeps everyone out of reach of this door");
        }
        if (door.locked && !has_lever) {
            adviser.warn(path + ".locked", "this room has no lever, so the door never opens");
        }
        const auto joins_both = [&](const sim::Encounter& encounter) {
            return std::ranges::count(encounter.rooms, id) > 0 &&
                   std::ranges::count(encounter.rooms, door.to) > 0;
        };
        if (door.to &&
            std::ranges::count(rules.rooms[door.to.index()].doors, id, &sim::Door::to) == 0 &&
            std::ranges::any_of(rules.encounters, joins_both)) {
            adviser.warn(path + ".to", in_quotes(rules.rooms[door.to.index()].id) +
                                           " has no door back to this room");
        }
    }
}

void advise_on_route(const sim::Encounter& encounter, Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    for (const sim::RoomId room : std::span(encounter.rooms).subspan(1)) {
        if (sim::door_toward(rules, encounter, encounter.rooms.front(), room) == nullptr) {
            const std::string& id = rules.rooms[room.index()].id;
            adviser.warn(fmt::format("encounters.{}.rooms.{}", encounter.id, id),
                         "no door leads here from the room where the party starts");
        }
    }
}

void advise_on_bypass(const std::vector<sim::Bypass>& list, const std::string& owner,
                      Adviser& adviser) {
    std::vector<std::string> materials;
    materials.reserve(adviser.pack.rules.armor.size());
    for (const sim::Armor& armor : adviser.pack.rules.armor) {
        materials.push_back(armor.material);
    }
    for (const sim::Bypass& bypass : list) {
        if (std::ranges::count(materials, bypass.material) == 0) {
            adviser.warn(owner + ".bypass." + bypass.material,
                         fmt::format("no armor is made of {}; {}", in_quotes(bypass.material),
                                     suggestion(bypass.material, materials)));
        }
    }
}

void advise_on_gear(const Gear& gear, const std::string& path, Adviser& adviser) {
    const Pack& pack = adviser.pack;
    for (const sim::ManeuverId id : gear.maneuvers) {
        const sim::Maneuver& maneuver = pack.rules.maneuvers[id.index()];
        if (maneuver.resource_cost > 0 &&
            std::ranges::count(pack.rules.entities[pack.story.hero.index()].resources,
                               maneuver.resource) == 0) {
            adviser.warn(path + ".maneuvers." + maneuver.id,
                         "the hero lacks the resource that this maneuver costs");
        }
    }
}

} // namespace

void Adviser::warn(const std::string& path, std::string message) {
    if (warnings.size() < most_warnings &&
        std::ranges::count(warnings, path, &Diagnostic::path) == 0) {
        warnings.push_back(
            {Severity::warning, nearest_place(pack.places, path), path, std::move(message)});
    }
}

} // namespace riposte::game::content

namespace riposte::game {

std::vector<Diagnostic> advice_on(const Pack& pack) {
    using namespace content;
    Adviser adviser{pack};
    const sim::Rules& rules = pack.rules;
    if (rules.encounters.empty()) {
        adviser.warn("encounters", "this pack has no encounters to play");
    }
    for (const sim::Encounter& encounter : rules.encounters) {
        for (const std::string_view side : {"party", "enemies"}) {
            const std::string path = fmt::format("encounters.{}.{}", encounter.id, side);
            if (!place_of(pack, path)) {
                adviser.warn(path, "this is left out, so a default fighter stands in");
            }
        }
        advise_on_route(encounter, adviser);
    }
    for (std::size_t row = 0; row < rules.rooms.size(); ++row) {
        advise_on_doors(rules.rooms[row], sim::RoomId::at(row), adviser);
    }
    for (const sim::Weapon& weapon : rules.weapons) {
        advise_on_bypass(weapon.bypass, "weapons." + weapon.id, adviser);
    }
    for (const sim::DamageType& type : rules.damage_types) {
        advise_on_bypass(type.bypass, "damage_types." + type.id, adviser);
    }
    for (const sim::Maneuver& maneuver : rules.maneuvers) {
        if (maneuver.effects.empty()) {
            adviser.warn("maneuvers." + maneuver.id + ".effects", "with none, it does nothing");
        }
    }
    advise_on_gear(pack.story.gear, "campaign.gear", adviser);
    for (std::size_t index = 0; index < pack.story.chapters.size(); ++index) {
        advise_on_gear(pack.story.chapters[index].rewards,
                       path_to("campaign.chapters", index) + ".rewards", adviser);
    }
    advise_on_fairness(adviser);
    advise_on_art(adviser);
    return std::move(adviser.warnings);
}

} // namespace riposte::game
