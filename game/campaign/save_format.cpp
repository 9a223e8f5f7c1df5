#include "game/campaign/save_format.h"

#include "game/campaign/levels.h"
#include "support/error.h"
#include "support/json.h"
#include "support/json_reader.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>

namespace riposte::game {
namespace {

template <class Row> std::vector<std::string> ids_in(const std::vector<Row>& table) {
    return mapped(table, &Row::id);
}

template <class Id, class Row> Id row_with(const std::vector<Row>& table, const std::string& id) {
    const std::optional<std::size_t> row = position_of_id(ids_in(table), id);
    return row ? Id::at(*row) : Id{};
}

template <class Id, class Row>
void put_ids(JsonInput& list, const std::vector<Row>& table, const std::vector<Id>& ids) {
    JsonInput all = mapped(ids, [&](Id id) { return table[id.index()].id; });
    if (list.is_array()) {
        all.insert(all.end(), list.begin(), list.end());
    }
    list = std::move(all);
}

[[noreturn]] void refuse_value(const JsonInput& json, const std::string& expected) {
    constexpr std::size_t longest_shown = 40;
    throw BadInput(json_line(Json(json)).substr(0, longest_shown) + " is not " + expected);
}

JsonInput& of_type(JsonInput& json, JsonInput::value_t type) {
    if (json.is_null()) {
        json = JsonInput(type);
    }
    if (json.type() != type) {
        refuse_value(json, std::string("an ") + JsonInput(type).type_name());
    }
    return json;
}

// Each extract_ removes from the document what this pack knows. The rest is written back as it was,
// so progress outlives a pack from which something is missing for a while.
template <class Id, class Row>
std::vector<Id> extract_ids(JsonInput& list, const std::vector<Row>& table) {
    std::vector<Id> ids;
    JsonInput unknown = JsonInput::array();
    for (const JsonInput& name : of_type(list, JsonInput::value_t::array)) {
        const Id id = row_with<Id>(table, name.get<std::string>());
        if (!id) {
            unknown.push_back(name);
        } else if (!contains(ids, id)) {
            ids.push_back(id);
        }
    }
    list = std::move(unknown);
    return ids;
}

// A save may hold two spellings of one id. The pack's own is the one that it last played with.
template <class Read>
void extract_rows(JsonInput& map, const std::vector<std::string>& ids, Read read) {
    std::map<std::size_t, std::string> keys; // by row
    for (const auto& entry : of_type(map, JsonInput::value_t::object).items()) {
        const std::optional<std::size_t> row = position_of_id(ids, entry.key());
        if (row && (!keys.contains(*row) || entry.key() == ids[*row])) {
            keys[*row] = entry.key();
        }
    }
    for (const auto& [row, key] : keys) {
        read(row, map[key]);
        map.erase(key);
    }
}

int number_within(const JsonInput& json, int least, int most) {
    if (!json.is_number() || json.get<double>() < least || json.get<double>() > most ||
        json != json.get<int>()) {
        refuse_value(json, fmt::format("a whole number from {} to {}", least, most));
    }
    return json.get<int>();
}

sim::Opinion opinion_from(const JsonInput& json, int least_alert, int most) {
    return {number_within(json.at("reputation"), -most, most),
            number_within(json.at("alert"), least_alert, most)};
}

sim::Standing extract_standing(JsonInput& save, const sim::Rules& rules) {
    constexpr int loudest_rumor = 1'000'000;
    sim::Standing standing = untouched_standing(rules);
    extract_rows(save["factions"], ids_in(rules.factions),
                 [&](std::size_t row, const JsonInput& opinion) {
                     standing.factions[row] = opinion_from(opinion, 0, strongest_opinion);
                 });
    extract_rows(save["safety"], rules.districts, [&](std::size_t row, const JsonInput& safety) {
        standing.safety[row] = number_within(safety, 0, sim::full_safety);
    });
    JsonInput unknown = JsonInput::array();
    for (const JsonInput& rumor : of_type(save["rumors"], JsonInput::value_t::array)) {
        const auto about =
            row_with<sim::FactionId>(rules.factions, rumor.at("about").get<std::string>());
        if (about) {
            standing.rumors.push_back({about, opinion_from(rumor, -loudest_rumor, loudest_rumor)});
        } else {
            unknown.push_back(rumor);
        }
    }
    save["rumors"] = std::move(unknown);
    return standing;
}

template <class Id, class Row>
Id extract_worn(JsonInput& kit, const char* slot, const std::vector<Row>& table) {
    const std::string name = kit.value(slot, "");
    const Id id = row_with<Id>(table, name);
    if (id || name.empty()) {
        kit.erase(slot);
    }
    return id;
}

Kit extract_kit(JsonInput& kit, const sim::Rules& rules) {
    return {extract_worn<sim::WeaponId>(kit, "weapon", rules.weapons),
            extract_worn<sim::ArmorId>(kit, "armor", rules.armor),
            extract_ids<sim::ManeuverId>(kit["maneuvers"], rules.maneuvers),
            extract_ids<sim::EntityId>(kit["companions"], rules.entities)};
}

Difficulty extract_difficulty(JsonInput& save) {
    const std::string name = save.value("difficulty", "normal");
    const std::optional<Difficulty> difficulty = sim::parse_enum<Difficulty>(name);
    if (!difficulty) {
        refuse_value(name, "gentle, normal or harsh");
    }
    save.erase("difficulty");
    return *difficulty;
}

// In format 1 a level offered no choice, and was health.
std::vector<std::string> extract_levels(JsonInput& save, int level) {
    if (save.at("format") == 1) {
        return {static_cast<std::size_t>(level - 1), std::string()};
    }
    const JsonInput& levels = of_type(save.at("levels"), JsonInput::value_t::array);
    if (levels.size() >= sim::max_level) {
        refuse_value(levels, fmt::format("a list of fewer than {} levels", sim::max_level));
    }
    return levels.get<std::vector<std::string>>();
}

// `rest` is what is left once the pack's own has been extracted. Every save holds its hero's first
// weapon, and one renamed chapter is an ordinary edit.
Fit fit_of_rest(JsonInput& rest, const Campaign& known) {
    if ((known.owned.weapons.empty() && !rest["weapons"].empty()) ||
        (known.finished.empty() && rest["finished"].size() > 1)) {
        return Fit::foreign;
    }
    constexpr std::array lists{"finished", "experience", "weapons",
                               "armor",    "maneuvers",  "recruited"};
    return std::ranges::all_of(lists, [&](const char* key) { return rest[key].empty(); })
               ? Fit::whole
               : Fit::partial;
}

DecodedSave extract_campaign(JsonInput& save, const Pack& pack) {
    const sim::Rules& rules = pack.rules;
    Campaign campaign{.kit = new_campaign(pack).kit};
    campaign.finished = extract_ids<sim::EncounterId>(save.at("finished"), rules.encounters);
    extract_rows(save["experience"], ids_in(rules.entities),
                 [&](std::size_t row, const JsonInput& experience) {
                     campaign.veterans.push_back(
                         {sim::EntityId::at(row), number_within(experience, 0, max_experience)});
                 });
    campaign.levels = extract_levels(save, hero_level(pack, campaign));
    campaign.owned = {extract_ids<sim::WeaponId>(save["weapons"], rules.weapons),
                      extract_ids<sim::ArmorId>(save["armor"], rules.armor),
                      extract_ids<sim::ManeuverId>(save["maneuvers"], rules.maneuvers)};
    campaign.recruited = extract_ids<sim::EntityId>(save["recruited"], rules.entities);
    campaign.standing = extract_standing(save, rules);
    campaign.fights = number_within(save.at("fights"), 0, max_fights);
    campaign.difficulty = extract_difficulty(save);
    const Fit fit = fit_of_rest(save, campaign);
    grant_what_is_due(pack, campaign);
    equip(campaign, extract_kit(save.at("kit"), rules));
    campaign.unknown = json_line(Json(save));
    return {SaveText::good, std::move(campaign), fit};
}

// What the pack has lost keeps its slot until the player has something other than the stand-in.
template <class Id, class Row>
void put_worn(JsonInput& slot, const std::vector<Row>& table, Id worn, Id stand_in) {
    if (slot.is_null() || worn != stand_in) {
        slot = worn ? table[worn.index()].id : "";
    }
}

void put_kit(JsonInput& json, const Pack& pack, const Kit& kit) {
    const sim::Rules& rules = pack.rules;
    put_worn(json["weapon"], rules.weapons, kit.weapon, new_campaign(pack).kit.weapon);
    put_worn(json["armor"], rules.armor, kit.armor, sim::ArmorId{});
    put_ids(json["maneuvers"], rules.maneuvers, kit.maneuvers);
    put_ids(json["companions"], rules.entities, kit.companions);
}

void put_standing(JsonInput& save, const sim::Rules& rules, const sim::Standing& standing) {
    const auto opinion_json = [](sim::Opinion opinion) {
        return JsonInput{{"reputation", opinion.reputation}, {"alert", opinion.alert}};
    };
    for (std::size_t row = 0; row < standing.factions.size(); ++row) {
        save["factions"][rules.factions.at(row).id] = opinion_json(standing.factions[row]);
    }
    for (std::size_t row = 0; row < standing.safety.size(); ++row) {
        save["safety"][rules.districts.at(row)] = standing.safety[row];
    }
    for (const sim::Rumor& rumor : standing.rumors) {
        JsonInput json = opinion_json(rumor.change);
        json["about"] = rules.factions[rumor.about.index()].id;
        save["rumors"].push_back(std::move(json));
    }
}

JsonInput save_json(const Pack& pack, const Campaign& campaign) {
    const sim::Rules& rules = pack.rules;
    JsonInput save = campaign.unknown.empty() ? JsonInput::object() : parse_json(campaign.unknown);
    save["format"] = save_format;
    save["pack"] = pack.stage.pack_id;
    save["fights"] = campaign.fights;
    if (campaign.difficulty != Difficulty::normal) {
        save["difficulty"] = sim::name_of(campaign.difficulty);
    }
    put_ids(save["finished"], rules.encounters, campaign.finished);
    for (const Veteran& veteran : campaign.veterans) {
        save["experience"][rules.entities[veteran.entity.index()].id] = veteran.experience;
    }
    save["levels"] = campaign.levels;
    put_ids(save["weapons"], rules.weapons, campaign.owned.weapons);
    put_ids(save["armor"], rules.armor, campaign.owned.armor);
    put_ids(save["maneuvers"], rules.maneuvers, campaign.owned.maneuvers);
    put_ids(save["recruited"], rules.entities, campaign.recruited);
    put_kit(save["kit"], pack, campaign.kit);
    put_standing(save, rules, campaign.standing);
    return save;
}

// Through a save and back, so that what a new campaign leaves out is filled in.
JsonInput progress_json(const Pack& pack, const Campaign& campaign) {
    JsonInput save = save_json(pack, campaign);
    save = save_json(pack, extract_campaign(save, pack).campaign);
    save.erase("kit");
    save.erase("levels");
    save.erase("fights");
    save.erase("difficulty");
    return save;
}

} // namespace

bool same_id(std::string_view a, std::string_view b) {
    return folded_id(a) == folded_id(b);
}

bool same_progress(const Pack& pack, const Campaign& a, const Campaign& b) {
    return progress_json(pack, a) == progress_json(pack, b);
}

std::string encode_save(const Pack& pack, const Campaign& campaign) {
    return json_indented(Json(save_json(pack, campaign)));
}

DecodedSave decode_save(const Pack& pack, std::string_view text) {
    try {
        JsonInput save = parse_json(text);
        if (number_within(save.at("format"), 1, std::numeric_limits<int>::max()) > save_format) {
            return {SaveText::newer};
        }
        if (!same_id(save.at("pack").get<std::string>(), pack.stage.pack_id)) {
            return {SaveText::other_pack};
        }
        return extract_campaign(save, pack);
    } catch (const JsonInput::exception& error) {
        return {.fault = cause_of(error)};
    } catch (const BadInput& damage) {
        return {.fault = damage.what()};
    }
}

} // namespace riposte::game
