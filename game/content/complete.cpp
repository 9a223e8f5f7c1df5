#include "game/content/compile.h"
#include "game/content/keys/store.h"
#include "support/qualified.h"
#include "support/spelling.h"
#include "support/text.h"
#include "support/yaml/reader.h"

#include <algorithm>
#include <stdexcept>

namespace riposte::game::content {
namespace {

constexpr sim::Length default_weapon_range{10'000};

Draft read_built_in_draft() {
    const sim::Rules rules = sim::built_in_rules();
    Draft draft{.tuning = rules.tuning,
                .roles = rules.roles,
                .biases = rules.biases,
                .damage_types = rules.damage_types};
    for (const sim::Weapon& weapon : rules.weapons) {
        draft.weapons.push_back({weapon});
    }
    for (const sim::Status& status : rules.statuses) {
        draft.statuses.push_back({status});
    }
    draft.weapons[sim::default_weapon.index()].look.name = "Plain weapon";

    NodePool pool;
    Report report;
    const std::string contract = "id: built-in\n" + std::string(default_feedback_yaml());
    store(draft, read_text(pack_type(), "feedback.yaml", contract, {}, pool, report));
    if (report.failed()) {
        throw std::logic_error(to_text(report.diagnostics().front()));
    }
    return draft;
}

template <class Visit> void for_each_table(Draft& draft, const Visit& visit) {
    visit(draft.biases, Table::bias);
    visit(draft.damage_types, Table::damage_type);
    visit(draft.weapons, Table::weapon);
    visit(draft.armor, Table::armor);
    visit(draft.hazards, Table::hazard);
    visit(draft.resources, Table::resource);
    visit(draft.maneuvers, Table::maneuver);
    visit(draft.statuses, Table::status);
    visit(draft.entities, Table::entity);
    visit(draft.rooms, Table::room);
    visit(draft.districts, Table::district);
    visit(draft.factions, Table::faction);
    visit(draft.encounters, Table::encounter);
}

void fold_materials(std::vector<sim::Bypass>& list) {
    for (sim::Bypass& bypass : list) {
        bypass.material = folded_id(bypass.material);
    }
}

void complete_arms(Draft& draft, const Report& report) {
    for (WeaponDraft& weapon : draft.weapons) {
        if (!report.given("weapons." + weapon.id + ".damage_min")) {
            weapon.damage_min = std::min(weapon.damage_min, weapon.damage_max);
        } else if (!report.given("weapons." + weapon.id + ".damage_max")) {
            weapon.damage_max = std::max(weapon.damage_min, weapon.damage_max);
        }
        if (weapon.ranged && !weapon.reach) {
            weapon.reach = default_weapon_range;
        }
        fold_materials(weapon.bypass);
    }
    for (sim::DamageType& type : draft.damage_types) {
        fold_materials(type.bypass);
    }
    for (ArmorDraft& armor : draft.armor) {
        armor.material = folded_id(armor.material.empty() ? armor.id : armor.material);
    }
}

sim::Spawn default_fighter(Draft& draft) {
    const std::string id = "fighter";
    if (!sim::find_id<sim::EntityId>(draft.entities, id)) {
        draft.entities.emplace_back().id = id;
    }
    return {sim::find_id<sim::EntityId>(draft.entities, id)};
}

void complete_encounter(EncounterDraft& encounter, Draft& draft, const Report& report) {
    const std::string path = "encounters." + encounter.id;
    if (!report.given(path + ".party")) {
        encounter.party.push_back(default_fighter(draft));
    }
    if (!report.given(path + ".enemies")) {
        encounter.enemies.push_back(default_fighter(draft));
    }
    if (encounter.room && encounter.rooms.empty()) {
        encounter.rooms.push_back(encounter.room);
    }
    if (!encounter.party.empty() && encounter.party.front().entity) {
        EntityDraft& player = draft.entities[encounter.party.front().entity.index()];
        if (!player.proper_name && !player.look.name.empty()) {
            player.proper_name =
                canonical_id(player.look.name) != canonical_id(local_part(player.id));
        }
    }
}

void complete_campaign(Draft& draft, const Report& report) {
    Story& story = draft.campaign;
    sim::EntityId first_player;
    for (std::size_t index = 0; index < story.chapters.size(); ++index) {
        Chapter& chapter = story.chapters[index];
        if (!chapter.encounter) {
            continue;
        }
        const EncounterDraft& encounter = draft.encounters[chapter.encounter.index()];
        if (!report.given(path_to("campaign.chapters", index) + ".fixed_party")) {
            chapter.fixed_party = encounter.kind == sim::EncounterKind::drill;
        }
        const sim::EntityId player =
            encounter.party.empty() ? sim::EntityId{} : encounter.party.front().entity;
        first_player = first_player ? first_player : player;
        if (!story.hero && !chapter.fixed_party) {
            story.hero = player;
        }
    }
    story.hero = story.hero ? story.hero : first_player;
}

} // namespace

void name_from_id(std::string& name, const std::string& id) {
    if (!name.empty() || id.empty()) {
        return;
    }
    name = replace_all(replace_all(local_part(id), "_", " "), "-", " ");
    if (name[0] >= 'a' && name[0] <= 'z') {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
}

Draft draft_of(const Value& pack, const Names& names) {
    static const Draft built_in = read_built_in_draft();
    Draft draft = built_in;
    store(draft, pack);
    // A row's id is spelt as the built-in one is, and is there even if the row could not be read.
    for_each_table(draft, [&](auto& rows, const NameSet& table) {
        rows.resize(names.ids(&table).size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            rows[row].id = names.ids(&table)[row];
        }
    });
    return draft;
}

void complete_draft(Draft& draft, const Report& report) {
    complete_arms(draft, report);
    for (EncounterDraft& encounter : draft.encounters) {
        complete_encounter(encounter, draft, report);
    }
    complete_campaign(draft, report);
    name_from_id(draft.name, draft.id);
    for_each_table(draft, [](auto& rows, const NameSet& /*table*/) {
        for (auto& row : rows) {
            if constexpr (requires { row.name; }) {
                name_from_id(row.name, row.id);
            } else if constexpr (requires { row.look; }) {
                name_from_id(row.look.name, row.id);
            }
        }
    });
}

} // namespace riposte::game::content
