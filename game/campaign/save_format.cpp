#include "game/campaign/save_format.h"

#include "game/content/spelling.h"

#include <nlohmann/json.hpp>

namespace riposte::game {
namespace {

using Json = nlohmann::json;

constexpr int deepest_save = 16;

struct Damaged {};

template <class Row> const std::string& id_in(const Row& row) {
    if constexpr (std::is_same_v<Row, std::string>) {
        return row;
    } else {
        return row.id;
    }
}

// A pack may respell an id in any way that it would itself accept as the same.
bool same_id(std::string_view a, std::string_view b) {
    return a.size() == b.size() && content::folded(a) == content::folded(b);
}

// A save may hold two spellings of one id. The pack's own is the one that it last played with.
Json::iterator entry_for(Json& map, const std::string& id) {
    auto found = map.find(id);
    for (auto entry = map.begin(); found == map.end() && entry != map.end(); ++entry) {
        if (same_id(entry.key(), id)) {
            found = entry;
        }
    }
    return found;
}

template <class Id, class Row> Id row_with(const std::vector<Row>& table, const std::string& id) {
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (same_id(id_in(table[row]), id)) {
            return Id::at(row);
        }
    }
    return {};
}

template <class Id, class Row>
void put_ids(Json& list, const std::vector<Row>& table, const std::vector<Id>& ids) {
    Json all = Json::array();
    for (const Id id : ids) {
        all.push_back(table[id.index()].id);
    }
    if (list.is_array()) {
        all.insert(all.end(), list.begin(), list.end());
    }
    list = std::move(all);
}

Json& of_type(Json& json, Json::value_t type) {
    if (json.is_null()) {
        json = Json(type);
    }
    if (json.type() != type) {
        throw Damaged{};
    }
    return json;
}

// Each take_ removes from the document what this pack knows. The rest is written back as it was,
// so progress outlives a pack from which something is missing for a while.
template <class Id, class Row> std::vector<Id> take_ids(Json& list, const std::vector<Row>& table) {
    std::vector<Id> ids;
    Json unknown = Json::array();
    for (const Json& name : of_type(list, Json::value_t::array)) {
        const Id id = row_with<Id>(table, name.get<std::string>());
        if (!id) {
            unknown.push_back(name);
        } else if (std::ranges::find(ids, id) == ids.end()) {
            ids.push_back(id);
        }
    }
    list = std::move(unknown);
    return ids;
}

template <class Row, class Take>
void take_rows(Json& map, const std::vector<Row>& table, Take take) {
    of_type(map, Json::value_t::object);
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (const auto found = entry_for(map, id_in(table[row])); found != map.end()) {
            take(row, *found);
            map.erase(found);
        }
    }
}

int number_within(const Json& json, int least, int most) {
    if (!json.is_number_integer() || json.get<double>() < least || json.get<double>() > most) {
        throw Damaged{};
    }
    return json.get<int>();
}

sim::Opinion opinion_from(const Json& json, int least_alert, int most) {
    return {number_within(json.at("reputation"), -most, most),
            number_within(json.at("alert"), least_alert, most)};
}

sim::Standing take_standing(Json& save, const sim::Rules& rules) {
    constexpr int loudest_rumor = 1'000'000;
    sim::Standing standing = untouched_standing(rules);
    take_rows(save["factions"], rules.factions, [&](std::size_t row, const Json& opinion) {
        standing.factions[row] = opinion_from(opinion, 0, strongest_opinion);
    });
    take_rows(save["safety"], rules.districts, [&](std::size_t row, const Json& safety) {
        standing.safety[row] = number_within(safety, 0, sim::full_safety);
    });
    Json unknown = Json::array();
    for (const Json& rumor : of_type(save["rumors"], Json::value_t::array)) {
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
Id take_worn(Json& kit, const char* slot, const std::vector<Row>& table) {
    const std::string name = kit.value(slot, "");
    const Id id = row_with<Id>(table, name);
    if (id || name.empty()) {
        kit.erase(slot);
    }
    return id;
}

Kit take_kit(Json& kit, const sim::Rules& rules) {
    return {take_worn<sim::WeaponId>(kit, "weapon", rules.weapons),
            take_worn<sim::ArmorId>(kit, "armor", rules.armor),
            take_ids<sim::ManeuverId>(kit["maneuvers"], rules.maneuvers),
            take_ids<sim::EntityId>(kit["companions"], rules.entities)};
}

Campaign take_campaign(Json& save, const Pack& pack) {
    const sim::Rules& rules = pack.rules;
    Campaign campaign{.kit = new_campaign(pack).kit};
    campaign.finished = take_ids<sim::EncounterId>(save.at("finished"), rules.encounters);
    take_rows(save["experience"], rules.entities, [&](std::size_t row, const Json& experience) {
        campaign.veterans.push_back(
            {sim::EntityId::at(row), number_within(experience, 0, max_experience)});
    });
    campaign.owned = {take_ids<sim::WeaponId>(save["weapons"], rules.weapons),
                      take_ids<sim::ArmorId>(save["armor"], rules.armor),
                      take_ids<sim::ManeuverId>(save["maneuvers"], rules.maneuvers)};
    campaign.recruited = take_ids<sim::EntityId>(save["recruited"], rules.entities);
    campaign.standing = take_standing(save, rules);
    campaign.fights = number_within(save.at("fights"), 0, max_fights);
    grant_what_is_due(pack, campaign);
    equip(campaign, take_kit(save.at("kit"), rules));
    campaign.unknown = save.dump();
    return campaign;
}

// What the pack has lost keeps its slot until the player has something other than the stand-in.
template <class Id, class Row>
void put_worn(Json& slot, const std::vector<Row>& table, Id worn, Id stand_in) {
    if (slot.is_null() || worn != stand_in) {
        slot = worn ? table[worn.index()].id : "";
    }
}

void put_kit(Json& json, const Pack& pack, const Kit& kit) {
    const sim::Rules& rules = pack.rules;
    put_worn(json["weapon"], rules.weapons, kit.weapon, new_campaign(pack).kit.weapon);
    put_worn(json["armor"], rules.armor, kit.armor, sim::ArmorId{});
    put_ids(json["maneuvers"], rules.maneuvers, kit.maneuvers);
    put_ids(json["companions"], rules.entities, kit.companions);
}

void put_standing(Json& save, const sim::Rules& rules, const sim::Standing& standing) {
    const auto opinion_json = [](sim::Opinion opinion) {
        return Json{{"reputation", opinion.reputation}, {"alert", opinion.alert}};
    };
    for (std::size_t row = 0; row < standing.factions.size(); ++row) {
        save["factions"][rules.factions.at(row).id] = opinion_json(standing.factions[row]);
    }
    for (std::size_t row = 0; row < standing.safety.size(); ++row) {
        save["safety"][rules.districts.at(row)] = standing.safety[row];
    }
    for (const sim::Rumor& rumor : standing.rumors) {
        Json json = opinion_json(rumor.change);
        json["about"] = rules.factions[rumor.about.index()].id;
        save["rumors"].push_back(std::move(json));
    }
}

} // namespace

std::string encode_save(const Pack& pack, const Campaign& campaign) {
    const sim::Rules& rules = pack.rules;
    Json save = campaign.unknown.empty() ? Json::object() : Json::parse(campaign.unknown);
    save["format"] = save_format;
    save["pack"] = pack.stage.pack_id;
    save["fights"] = campaign.fights;
    put_ids(save["finished"], rules.encounters, campaign.finished);
    for (const Veteran& veteran : campaign.veterans) {
        save["experience"][rules.entities[veteran.entity.index()].id] = veteran.experience;
    }
    put_ids(save["weapons"], rules.weapons, campaign.owned.weapons);
    put_ids(save["armor"], rules.armor, campaign.owned.armor);
    put_ids(save["maneuvers"], rules.maneuvers, campaign.owned.maneuvers);
    put_ids(save["recruited"], rules.entities, campaign.recruited);
    put_kit(save["kit"], pack, campaign.kit);
    put_standing(save, rules, campaign.standing);
    return save.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

DecodedSave decode_save(const Pack& pack, std::string_view text) {
    const auto limit_depth = [](int depth, Json::parse_event_t, Json&) {
        return depth <= deepest_save ? true : throw Damaged{};
    };
    try {
        Json save = Json::parse(text, limit_depth);
        if (number_within(save.at("format"), 1, std::numeric_limits<int>::max()) > save_format) {
            return {SaveText::newer};
        }
        if (!same_id(save.at("pack").get<std::string>(), pack.stage.pack_id)) {
            return {SaveText::other_pack};
        }
        return {SaveText::good, take_campaign(save, pack)};
    } catch (const Json::exception&) {
        return {SaveText::damaged};
    } catch (const Damaged&) {
        return {SaveText::damaged};
    }
}

} // namespace riposte::game
