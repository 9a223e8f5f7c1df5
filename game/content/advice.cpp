#include "game/content/advice.h"

#include "game/content/adviser.h"
#include "sim/controls.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::game::content {
namespace {

constexpr std::size_t most_warnings = 500;

void advise_on_doors(const sim::Room& room, sim::RoomId id, Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    for (const auto& [door, path] : with_paths(room.doors, "rooms." + room.id + ".doors")) {
        if (door.locked && !contains(room.fixtures, sim::FixtureKind::lever, &sim::Fixture::kind)) {
            adviser.warn(path + ".locked", "this room has no lever, so the door never opens");
        }
        const auto joins_both = [id, to = door.to](const sim::Encounter& encounter) {
            return contains(encounter.rooms, id) && contains(encounter.rooms, to);
        };
        if (door.to && !contains(rules.rooms[door.to.index()].doors, id, &sim::Door::to) &&
            std::ranges::any_of(rules.encounters, joins_both)) {
            adviser.warn(path + ".to", in_quotes(rules.rooms[door.to.index()].id) +
                                           " has no door back to this room");
        }
    }
}

void advise_on_hint(std::string_view hint, const std::string& path, Adviser& adviser) {
    std::vector<std::string> buttons(sim::hint_shorthands.begin(), sim::hint_shorthands.end());
    for (const sim::Control control : sim::values_of<sim::Control>) {
        buttons.emplace_back(sim::name_of(control));
    }
    for (std::size_t open = hint.find('{'); open != std::string_view::npos;
         open = hint.find('{', open + 1)) {
        const std::size_t close = hint.find('}', open);
        const std::string_view name = hint.substr(open + 1, close - open - 1);
        if (close != std::string_view::npos && is_id(name) && !contains(buttons, name)) {
            adviser.warn(path, "{{{}}} is no button, so it is shown as typed; {}", name,
                         suggestion(name, buttons));
        }
    }
}

void advise_on_bypass(const std::vector<sim::Bypass>& list, const std::string& owner,
                      Adviser& adviser) {
    const auto materials = mapped(adviser.pack.rules.armor, &sim::Armor::material);
    for (const sim::Bypass& bypass : list) {
        if (!contains(materials, bypass.material)) {
            adviser.warn(owner + ".bypass." + bypass.material, "no armor is made of {}; {}",
                         in_quotes(bypass.material), suggestion(bypass.material, materials));
        }
    }
}

// A row that was meant to change a built-in one makes a new one if its id is misspelt.
template <class Row, class Uses>
void advise_on_near_misses(std::string_view table, const std::vector<Row>& rows,
                           std::size_t built_in, const Uses& uses, Adviser& adviser) {
    const auto ids = mapped(std::span(rows).first(built_in), &Row::id);
    for (std::size_t row = built_in; row < rows.size(); ++row) {
        const std::string meant = near_miss(rows[row].id, ids);
        const auto is_user = [&](const sim::Entity& entity) { return uses(entity, row); };
        if (!meant.empty() && pack_part(rows[row].id).empty() &&
            std::ranges::none_of(adviser.pack.rules.entities, is_user)) {
            adviser.warn(yaml::path_to(table, rows[row].id) + ".id",
                         "no entity has {}; did you mean the built-in {}?", in_quotes(rows[row].id),
                         in_quotes(meant));
        }
    }
}

void advise_on_misspelt_rows(Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    const sim::Rules built_in = sim::built_in_rules();
    const auto has_bias = [](const sim::Entity& entity, std::size_t row) {
        return contains(entity.biases, sim::BiasId::at(row));
    };
    const auto has_weapon = [](const sim::Entity& entity, std::size_t row) {
        return entity.weapon == sim::WeaponId::at(row);
    };
    advise_on_near_misses("biases", rules.biases, built_in.biases.size(), has_bias, adviser);
    advise_on_near_misses("weapons", rules.weapons, built_in.weapons.size(), has_weapon, adviser);
}

} // namespace

void Adviser::warn(const std::string& path, std::string message) {
    if (warnings.size() < most_warnings && !contains(warnings, path, &Diagnostic::path)) {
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
    for (std::size_t row = 0; row < rules.encounters.size(); ++row) {
        const sim::Encounter& encounter = rules.encounters[row];
        for (const std::string_view side : {"party", "enemies"}) {
            const std::string path = fmt::format("encounters.{}.{}", encounter.id, side);
            if (!place_of(pack, path)) {
                adviser.warn(path, "this is left out, so a default fighter stands in");
            }
        }
        advise_on_hint(pack.stage.encounters[row].hint, "encounters." + encounter.id + ".hint",
                       adviser);
        advise_on_floors(sim::EncounterId::at(row), adviser);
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
        const bool moves = maneuver.motion != sim::Motion::none;
        if (maneuver.effects.empty() && is_named(maneuver) && !maneuver.next &&
            !is_stance(maneuver) && !moves) {
            adviser.warn("maneuvers." + maneuver.id + ".effects", "with none, it does nothing");
        }
    }
    advise_on_costs(adviser);
    if (pack.gauntlet) {
        advise_on_gauntlet(adviser);
    }
    advise_on_misspelt_rows(adviser);
    advise_on_statuses(adviser);
    advise_on_fairness(adviser);
    return std::move(adviser.warnings);
}

} // namespace riposte::game
