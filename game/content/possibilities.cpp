#include "game/content/possibilities.h"

#include "game/content/cast.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>
#include <array>
#include <set>
#include <string_view>

namespace riposte::game {
namespace {

// The words written in the parts of a pack that are not rules, such as a list of boons.
std::set<std::string> words_outside_rules(const Pack& pack) {
    constexpr std::array<std::string_view, 12> tables{
        "statuses", "entities",  "weapons", "armor",      "maneuvers", "hazards",
        "rooms",    "resources", "biases",  "encounters", "feedback",  "campaign"};
    std::set<std::string> words;
    for (const yaml::PlacedKey& key : pack.places) {
        const std::size_t dot = key.path.find('.');
        const bool is_look = key.path.ends_with(".icon") || key.path.ends_with(".name");
        if (dot != std::string::npos && !is_look &&
            !contains(tables, std::string_view(key.path).substr(0, dot))) {
            words.insert(canonical_id(key.text));
        }
    }
    return words;
}

struct PossibilityFinder {
    const sim::Rules& rules;
    Possibilities found{mapped(rules.resources, &sim::Resource::start),
                        std::vector<Bearers>(rules.statuses.size())};
    std::vector<sim::StatusId> unfollowed;
    std::set<std::string_view> removed_tags;

    // With no entity, anyone can have them.
    void note(std::span<const sim::StatusId> statuses, const Bearers& how = {},
              sim::EntityId entity = {}) {
        for (const sim::StatusId id : statuses) {
            if (!id) {
                continue;
            }
            Bearers& bearers = found.bearers[id.index()];
            if (!bearers.exist()) {
                unfollowed.push_back(id);
            }
            if (entity) {
                bearers.entities.push_back(entity);
            }
            bearers.anyone = bearers.anyone || !entity;
            bearers.longest = std::max(bearers.longest, how.longest);
            bearers.is_taken_back = bearers.is_taken_back || how.is_taken_back;
        }
    }

    void note_zone(const sim::ZoneStatuses& statuses) {
        note(statuses, {.longest = sim::forever, .is_taken_back = true});
    }

    void note_change(sim::ResourceId id, int amount) {
        if (id && amount > 0) {
            found.most_held[id.index()] = rules.resources[id.index()].max;
        }
    }

    void note_effects(const std::vector<sim::Effect>& effects, sim::StatusId owner = {}) {
        for (const sim::Effect& effect : effects) {
            found.effects.set(effect.kind);
            note_change(effect.resource, std::max(effect.amount, effect.percent_of_event));
            note_zone(effect.zone_statuses);
            note(std::array{status_given(effect)},
                 {.longest = effect.lasts.value_or(sim::Ticks{})});
            removed_tags.insert(effect.tag);
            if (const sim::StatusId removed = status_removed(effect, owner)) {
                found.bearers[removed.index()].is_removed = true;
            }
        }
    }

    void note_fighters() {
        for (std::size_t row = 0; row < rules.entities.size(); ++row) {
            note(rules.entities[row].statuses, {}, sim::EntityId::at(row));
            for (const sim::Phase& phase : rules.entities[row].phases) {
                note(phase.statuses, {.is_taken_back = true}, sim::EntityId::at(row));
                note_effects(phase.effects);
            }
        }
        for (const sim::Encounter& encounter : rules.encounters) {
            std::vector<sim::Spawn> spawns = all_enemy_spawns(encounter);
            append(spawns, encounter.party);
            for (const sim::Spawn& spawn : spawns) {
                note(spawn.statuses, {}, spawn.entity);
            }
            note(statuses_for(encounter, sim::Side::party));
            note(encounter.enemy_statuses);
        }
    }

    void note_arms_and_ground() {
        const auto note_each = [this](const auto& rows) {
            std::ranges::for_each(rows, [this](const auto& row) { note(row.statuses); });
        };
        note_each(rules.weapons);
        note_each(rules.armor);
        note_each(rules.resources);
        note_each(rules.hazards);
        for (const sim::Hazard& hazard : rules.hazards) {
            note_change(hazard.resource, hazard.resource_change);
        }
        for (const sim::Maneuver& maneuver : rules.maneuvers) {
            note_effects(maneuver.effects);
        }
        for (const sim::Room& room : rules.rooms) {
            for (const sim::Zone& zone : room.zones) {
                note_zone(zone.statuses);
            }
        }
    }

    void follow_triggers() {
        while (!unfollowed.empty()) {
            const sim::StatusId id = unfollowed.back();
            unfollowed.pop_back();
            found.flags = found.flags | rules.statuses[id.index()].flags;
            for (const sim::Trigger& trigger : rules.statuses[id.index()].triggers) {
                note_effects(trigger.effects, id);
            }
        }
    }
};

} // namespace

Possibilities possibilities_of(const Pack& pack) {
    const std::vector<sim::Status>& statuses = pack.rules.statuses;
    PossibilityFinder finder{pack.rules};
    finder.note_fighters();
    finder.note_arms_and_ground();
    finder.note(mapped(pack.story.talents, &Talent::status), {}, pack.story.hero);
    const std::set<std::string> words = words_outside_rules(pack);
    for (std::size_t row = 0; row < statuses.size(); ++row) {
        const bool is_built_in = row <= sim::harsh_status.index();
        if (is_built_in || words.contains(canonical_id(statuses[row].id))) {
            finder.note(std::array{sim::StatusId::at(row)});
        }
    }
    finder.follow_triggers();
    for (std::size_t row = 0; row < statuses.size(); ++row) {
        for (const std::string& tag : statuses[row].tags) {
            finder.found.bearers[row].is_removed |= finder.removed_tags.contains(tag);
        }
    }
    return std::move(finder.found);
}

} // namespace riposte::game
