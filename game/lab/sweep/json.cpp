// A sweep's JSON, written and read back.
#include "support/json.h"
#include "game/lab/names.h"
#include "game/lab/sweep/report.h"
#include "game/lab/sweep/summary.h"
#include "support/error.h"
#include "support/json_reader.h"

#include <cmath>

namespace riposte::game {
namespace {

double rounded(double value) {
    constexpr double millionths = 1e6;
    return std::round(value * millionths) / millionths + 0.0; // adding 0 turns -0 into 0
}

Json number_or_null(std::optional<double> value) {
    return value ? Json(rounded(*value)) : Json();
}

void put_estimate(Json& json, const std::string& name, const Estimate& estimate) {
    json[name] = rounded(estimate.value);
    json[name + "_ci95"] = {rounded(estimate.low), rounded(estimate.high)};
}

Json shares_json(const IntentShares& shares) {
    Json json;
    for (std::size_t intent = 0; intent < shares.size(); ++intent) {
        json[name_at<sim::Intent>(intent)] = rounded(shares[intent]);
    }
    return json;
}

Json comparison_json(const Comparison& comparison) {
    Json json{{"baseline", comparison.baseline}};
    put_estimate(json, "win_rate_change", comparison.win_rate);
    json["within_noise"] = within_noise(comparison.win_rate);
    put_estimate(json, "danger_change", comparison.danger);
    json["danger_within_noise"] = within_noise(comparison.danger);
    return json;
}

template <class Count> Json rows_json(const CountsById& rows) {
    return json_list(rows, [](const auto& row) {
        Json json{{"id", row.first}};
        for (const Count count : sim::values_of<Count>) {
            json[sim::name_of(count)] = row.second[sim::index_of(count)];
        }
        return json;
    });
}

void put_counts(Json& json, const Variant& variant) {
    json["entities"] = Json::array();
    for (const EntityCounts& entity : variant.counts.entities) {
        if (decisions_of(entity) > 0 || entity.felled > 0) {
            json["entities"].push_back({{"id", entity.id},
                                        {"felled", entity.felled},
                                        {"hits_to_kill", number_or_null(hits_to_kill_of(entity))},
                                        {"decisions", decisions_of(entity)},
                                        {"intent_shares", shares_json(intent_shares_of(entity))}});
        }
    }
    for (std::size_t mechanic = 0; mechanic < sim::count_of<Mechanic>; ++mechanic) {
        json["mechanics"][name_at<Mechanic>(mechanic)] = variant.counts.mechanics[mechanic];
    }
    json["maneuvers"] = rows_json<ManeuverCount>(variant.counts.maneuvers);
    json["statuses"] = rows_json<StatusCount>(variant.counts.statuses);
}

Json variant_json(const Summary& summary) {
    const Variant& variant = summary.variant;
    Json json{
        {"bot", variant.bot},
        {"value", variant.changes.empty() ? Json() : Json(variant.changes[0].value)},
        {"second_value", variant.changes.size() < 2 ? Json() : Json(variant.changes[1].value)},
        {"runs", summary.runs},
        {"wins", count_of_outcome(summary, sim::Outcome::victory)},
        {"defeats", count_of_outcome(summary, sim::Outcome::defeat)},
        {"escapes", count_of_outcome(summary, sim::Outcome::escaped)},
        {"unfinished", count_of_outcome(summary, sim::Outcome::unfinished)},
        {"deaths", summary.deaths}};
    put_estimate(json, "win_rate", summary.win_rate);
    put_estimate(json, "danger", summary.danger);
    json["ticks"] = {{"mean", rounded(summary.ticks.mean)},
                     {"p10", summary.ticks.p10},
                     {"median", summary.ticks.median},
                     {"p90", summary.ticks.p90},
                     {"max", summary.ticks.most}};
    json["hits_to_kill"] = number_or_null(summary.hits_to_kill);
    json["hits_to_die"] = number_or_null(summary.hits_to_die);
    json["intent_shares"] = shares_json(summary.intent_shares);
    put_counts(json, variant);
    for (const NotableSeed& notable : summary.seeds) {
        json["seeds"].push_back({{"seed", notable.seed},
                                 {"why", notable.why},
                                 {"outcome", sim::name_of(notable.result.outcome)},
                                 {"ticks", notable.result.ticks.value}});
    }
    json["comparison"] = summary.comparison ? comparison_json(*summary.comparison) : Json();
    return json;
}

// The one list of the plan's keys, for writing and for reading.
template <class Plan, class Visit> void visit_plan(Plan& plan, const Visit& visit) {
    visit("pack", plan.pack);
    visit("pack_hash", plan.pack_hash);
    visit("encounter", plan.encounter);
    visit("rules_version", plan.rules_version);
    visit("game_version", plan.game_version);
    visit("seed", plan.seed);
    visit("total_runs", plan.runs);
    visit("bots", plan.bots);
    visit("set", plan.settings);
}

// The keys of each --vary's path and values.
constexpr std::array<std::pair<const char*, const char*>, 2> variation_keys{
    {{"vary", "values"}, {"second_vary", "second_values"}}};

Json raw_json(const Variant& variant) {
    const auto entity_json = [](const EntityCounts& entity) {
        return Json::array({entity.id, entity.felled, entity.hits_to_fell, entity.intents});
    };
    const auto fight_json = [](const BoutResult& result) {
        return Json::array({sim::index_of(result.outcome), result.ticks.value,
                            result.health_lost_permille, result.lowest_health_permille});
    };
    return {{"mechanics", variant.counts.mechanics},
            {"player_damage", variant.counts.player_damage},
            {"player_health_at_hits", variant.counts.player_health_at_hits},
            {"entities", json_list(variant.counts.entities, entity_json)},
            {"maneuvers", variant.counts.maneuvers},
            {"statuses", variant.counts.statuses},
            {"fights", json_list(variant.results, fight_json)}};
}

// Far more than any sweep counts, and small enough that sums cannot overflow.
constexpr std::int64_t max_count = std::int64_t{1} << 42;

void require_sound(bool sound, std::string_view what) {
    if (!sound) {
        throw BadInput("a damaged shard: {}; run that shard again", what);
    }
}

std::int64_t read_count(const JsonInput& json, std::int64_t most = max_count) {
    require_sound(json.is_number_unsigned() && json <= most, "a number is out of range");
    return json.get<std::int64_t>();
}

int read_int(const JsonInput& json, int most) {
    return static_cast<int>(read_count(json, most));
}

template <std::size_t size>
void read_row(const JsonInput& json, std::array<std::int64_t, size>& row) {
    require_sound(json.size() == size, "a list has the wrong length");
    for (std::size_t index = 0; index < size; ++index) {
        row[index] = read_count(json.at(index));
    }
}

void read_variant(const JsonInput& json, int runs, Variant& variant) {
    read_row(json.at("mechanics"), variant.counts.mechanics);
    variant.counts.player_damage = read_count(json.at("player_damage"));
    variant.counts.player_health_at_hits = read_count(json.at("player_health_at_hits"));
    for (const JsonInput& entity : json.at("entities")) {
        variant.counts.entities.push_back(
            {entity.at(0).get<std::string>(), read_count(entity.at(1)), read_count(entity.at(2))});
        read_row(entity.at(3), variant.counts.entities.back().intents);
    }
    for (const auto& [key, rows] : {std::pair{"maneuvers", &variant.counts.maneuvers},
                                    {"statuses", &variant.counts.statuses}}) {
        const JsonInput table = json.value(key, JsonInput::object());
        for (const auto& row : table.items()) {
            read_row(row.value(), (*rows)[row.key()]);
        }
    }
    for (const JsonInput& fight : json.at("fights")) {
        const int outcome = read_int(fight.at(0), sim::count_of<sim::Outcome> - 1);
        variant.results.push_back({static_cast<sim::Outcome>(outcome),
                                   {read_int(fight.at(1), sim::forever.value)},
                                   read_int(fight.at(2), whole_permille),
                                   read_int(fight.at(3), whole_permille)});
    }
    require_sound(std::ssize(variant.results) == runs, "it holds the wrong number of fights");
}

Sweep read_shard(const JsonInput& json) {
    if (!json.is_object() || !json.contains("sweep_format")) {
        throw BadInput("not the output of 'riposte sweep --shard I/N --json'");
    }
    if (json.at("sweep_format") != sweep_format) {
        throw BadInput("written by a newer version of Riposte; merge it with that version");
    }
    if (!json.contains("shard")) {
        throw BadInput("a whole sweep, not a shard; shards come from 'riposte sweep --shard I/N'");
    }
    Sweep sweep;
    visit_plan(sweep.plan, [&](const char* key, auto& field) { json.at(key).get_to(field); });
    // A shard of 0.2.0 has no second variation and no `without`.
    for (const auto& [path, values] : variation_keys) {
        if (!json.value(path, "").empty()) {
            sweep.plan.varied.push_back({json.at(path).get<std::string>(),
                                         json.at(values).get<std::vector<std::string>>()});
        }
    }
    sweep.plan.without = json.value("without", std::vector<std::string>{});
    const JsonInput& data = json.at("shard");
    const int count = read_int(data.at("count"), read_int(json.at("total_runs"), max_sweep_runs));
    sweep.shard = Shard{read_int(data.at("index"), count), count};
    require_sound(sweep.shard->index > 0, "shards are numbered from 1");
    const std::size_t variants = sweep.plan.bots.size() * cells_in(sweep.plan);
    require_sound(variants > 0 && data.at("variants").size() == variants,
                  "its results do not match its bots and values");
    sweep.variants = variants_of(sweep.plan);
    for (std::size_t row = 0; row < variants; ++row) {
        read_variant(data.at("variants").at(row), runs_in(sweep.plan.runs, *sweep.shard),
                     sweep.variants[row]);
    }
    return sweep;
}

JsonInput shard_json(const std::string& text) {
    try {
        return parse_json(text);
    } catch (const BadInput& error) {
        throw BadInput("not JSON, or cut short ({}); was its sweep run with --json, "
                       "and did it finish?",
                       error.what());
    }
}

} // namespace

std::string sweep_json(const Sweep& sweep) {
    Json json{{"sweep_format", sweep_format}};
    visit_plan(sweep.plan, [&](const char* key, const auto& field) { json[key] = field; });
    std::vector<Variation> varied = sweep.plan.varied;
    varied.resize(variation_keys.size());
    for (std::size_t axis = 0; axis < varied.size(); ++axis) {
        json[variation_keys[axis].first] = varied[axis].path;
        json[variation_keys[axis].second] = varied[axis].values;
    }
    json["without"] = sweep.plan.without;
    const Json variants = json_list(summarise(sweep), variant_json);
    json.update(variants.front());
    json["variants"] = variants;
    if (sweep.shard) {
        json["shard"] = {{"index", sweep.shard->index},
                         {"count", sweep.shard->count},
                         {"variants", json_list(sweep.variants, raw_json)}};
    }
    return json_line(json);
}

ShardFile parse_shard_file(const std::string& name, const std::string& text) {
    try {
        return {name, read_shard(shard_json(text))};
    } catch (const Json::exception& error) {
        throw BadInput("{}: a damaged shard: {}", name, cause_of(error));
    } catch (const BadInput& error) {
        throw BadInput("{}: {}", name, error.what());
    }
}

} // namespace riposte::game
