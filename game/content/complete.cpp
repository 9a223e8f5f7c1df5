#include "game/content/compile.h"
#include "game/content/keys/store.h"
#include "support/spelling.h"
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
    draft.weapons[sim::default_weapon.index()].name = "Plain weapon";

    NodePool pool;
    Report report;
    const std::string contract = "id: built-in\n" + std::string(default_feedback_yaml());
    store(draft, read_text(pack_type(), "feedback.yaml", contract, {}, pool, report));
    if (report.failed()) {
        throw std::logic_error(to_text(report.diagnostics().front()));
    }
    return draft;
}

// reef_crab is shown as "Reef crab".
void name_from_id(std::string& name, const std::string& id) {
    if (!name.empty() || id.empty()) {
        return;
    }
    name = id;
    std::ranges::replace_if(
        name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    if (name[0] >= 'a' && name[0] <= 'z') {
        name[0] = static_cast<char>(name[0] - 'a' + 'A');
    }
}

// A row's id is spelt as the built-in one is, and is there even if the row could not be read.
template <class Row> void set_ids(std::vector<Row>& rows, const std::vector<std::string>& ids) {
    rows.resize(ids.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].id = ids[row];
    }
}

template <class Row> void name_rows(std::vector<Row>& rows) {
    for (Row& row : rows) {
        if constexpr (requires { row.name; }) {
            name_from_id(row.name, row.id);
        } else {
            name_from_id(row.look.name, row.id);
        }
    }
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
    for (ManeuverDraft& maneuver : draft.maneuvers) {
        if (maneuver.aim == sim::Aim::enemy &&
            !report.given("maneuvers." + maneuver.id + ".effects")) {
            maneuver.effects.emplace_back();
        }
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
            player.proper_name = canonical_id(player.look.name) != canonical_id(player.id);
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

Draft draft_of(const Value& pack, const Names& names) {
    static const Draft built_in = read_built_in_draft();
    Draft draft = built_in;
    store(draft, pack);
    set_ids(draft.biases, names.ids(&Table::bias));
    set_ids(draft.damage_types, names.ids(&Table::damage_type));
    set_ids(draft.weapons, names.ids(&Table::weapon));
    set_ids(draft.armor, names.ids(&Table::armor));
    set_ids(draft.hazards, names.ids(&Table::hazard));
    set_ids(draft.resources, names.ids(&Table::resource));
    set_ids(draft.maneuvers, names.ids(&Table::maneuver));
    set_ids(draft.entities, names.ids(&Table::entity));
    set_ids(draft.rooms, names.ids(&Table::room));
    set_ids(draft.districts, names.ids(&Table::district));
    set_ids(draft.factions, names.ids(&Table::faction));
    set_ids(draft.encounters, names.ids(&Table::encounter));
    return draft;
}

void complete_draft(Draft& draft, const Report& report) {
    complete_arms(draft, report);
    for (EncounterDraft& encounter : draft.encounters) {
        complete_encounter(encounter, draft, report);
    }
    complete_campaign(draft, report);
    name_from_id(draft.name, draft.id);
    name_rows(draft.weapons);
    name_rows(draft.armor);
    name_rows(draft.hazards);
    name_rows(draft.resources);
    name_rows(draft.maneuvers);
    name_rows(draft.entities);
    name_rows(draft.rooms);
    name_rows(draft.districts);
    name_rows(draft.factions);
    name_rows(draft.encounters);
}

} // namespace riposte::game::content
