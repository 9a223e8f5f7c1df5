// A study as JSON, and shards read back from it.
#include "game/gauntlet/fields.h"
#include "game/gauntlet/lookup.h"
#include "game/gauntlet/study/figures.h"
#include "support/lists.h"

#include <cmath>

namespace riposte::game::gauntlet {

RIPOSTE_STORED(StudyPlan, pack, pack_hash, game_version, rules_version, bot, draft, hero, heat,
               players, seed, runs, settings, heroes, patrons, boons, relics)
RIPOSTE_STORED(RunResult, seed, hero, ending, fights, fight_ticks, act, world, kind, worlds, patron,
               actions, offered, picked)

namespace {

constexpr const char* format_key = "gauntlet_format";

double rounded(double value) {
    return std::round(value * 10'000) / 10'000;
}

// NAME and NAME_ci95, which are null if there was nothing to count.
Json with_rate(Json row, const std::string& name, Share share) {
    const Estimate rate = share.rate();
    row[name] = share.whole > 0 ? Json(rounded(rate.value)) : Json();
    row[name + "_ci95"] = share.whole > 0 ? Json{rounded(rate.low), rounded(rate.high)} : Json();
    return row;
}

Json hero_json(const HeroFigures& hero) {
    Json row = with_rate({{"id", hero.id}, {"runs", hero.wins.whole}, {"wins", hero.wins.part}},
                         "win_rate", hero.wins);
    for (const auto& [action, share] : hero.actions) {
        row["actions"][action] = rounded(share);
    }
    return row;
}

Json pick_json(const PickFigures& pick) {
    const Json row{{"id", pick.id}, {"offered", pick.picks.whole}, {"picked", pick.picks.part}};
    return with_rate(with_rate(row, "pick_rate", pick.picks), "win_rate", pick.wins);
}

Json patron_json(const NamedShare& patron) {
    return with_rate({{"id", patron.id}, {"leads", patron.share.part}}, "share", patron.share);
}

Json place_json(const NamedShare& place) {
    return with_rate(
        {{"id", place.id}, {"reached", place.share.whole}, {"ended", place.share.part}}, "end_rate",
        place.share);
}

Json end_json(const EndFigures& end) {
    return with_rate({{"act", end.act},
                      {"world", end.world},
                      {"kind", sim::name_of(end.kind)},
                      {"runs", end.runs.part}},
                     "share", end.runs);
}

bool is_sound(const RunResult& result, const StudyPlan& plan) {
    constexpr int most_offers = 10'000;
    return contains(plan.heroes, result.hero) && result.fight_ticks >= 0 &&
           std::ranges::all_of(
               result.offered,
               [](const auto& one) { return one.second >= 0 && one.second < most_offers; }) &&
           std::ranges::all_of(result.picked, [&](const auto& one) {
               return one.second >= 0 && one.second <= count_in(result.offered, one.first);
           });
}

Study parse_study(const std::string& text) {
    const JsonInput json = parse_json(text);
    if (!json.is_object() || !json.contains(format_key) || !json.contains("shard")) {
        throw BadInput("it is not the output of 'gauntlet --shard I/N --json'");
    }
    if (json.at(format_key) != study_format) {
        throw BadInput("it is from another version of Riposte");
    }
    const JsonInput& part = json.at("shard");
    Study study;
    Shard shard;
    const auto read = [&](const char* key, auto& value) {
        require_stored(part.is_object() && part.contains(key), key);
        from_stored(part.at(key), key, value);
    };
    read("index", shard.index);
    read("count", shard.count);
    read("plan", study.plan);
    read("results", study.results);
    require_stored(shard.index >= 1 && shard.index <= shard.count, "index");
    require_stored(study.plan.runs >= 1 && study.plan.runs <= max_study_runs, "runs");
    require_stored(
        std::ssize(study.results) == runs_in(study.plan.runs, shard) &&
            std::ranges::all_of(study.results,
                                [&](const RunResult& one) { return is_sound(one, study.plan); }),
        "results");
    study.shard = shard;
    return study;
}

} // namespace

std::string study_json(const Study& study) {
    const StudyPlan& plan = study.plan;
    const Figures figures = figures_of(study);
    Json json = with_rate({{format_key, study_format},
                           {"pack", plan.pack},
                           {"pack_hash", plan.pack_hash},
                           {"game_version", plan.game_version},
                           {"bot", plan.bot},
                           {"draft", sim::name_of(plan.draft)},
                           {"heat", plan.heat},
                           {"players", plan.players},
                           {"seed", plan.seed},
                           {"runs", figures.wins.whole},
                           {"wins", figures.wins.part},
                           {"unfinished", figures.unfinished},
                           {"unfinished_seeds", figures.unfinished_seeds}},
                          "win_rate", figures.wins);
    json["heroes"] = plan.heroes;
    json["mean_fight_ticks"] = std::llround(figures.fight_ticks.value);
    json["mean_fight_ticks_ci95"] = {std::llround(figures.fight_ticks.low),
                                     std::llround(figures.fight_ticks.high)};
    json["mean_fights"] = rounded(figures.fights);
    json["by_hero"] = json_list(figures.heroes, hero_json);
    json["boons"] = json_list(figures.boons, pick_json);
    json["relics"] = json_list(figures.relics, pick_json);
    json["patrons"] = json_list(figures.patrons, patron_json);
    json["acts"] = json_list(figures.acts, place_json);
    json["worlds"] = json_list(figures.worlds, place_json);
    json["ends"] = json_list(figures.ends, end_json);
    if (study.shard) {
        json["shard"] = {{"index", study.shard->index},
                         {"count", study.shard->count},
                         {"plan", to_stored(plan)},
                         {"results", to_stored(study.results)}};
    }
    return json_line(json);
}

bool is_study(std::string_view json) {
    constexpr std::size_t opening = 200;
    return json.substr(0, opening).find(format_key) != std::string_view::npos;
}

Study merge_studies(const std::vector<StudyFile>& files) {
    std::vector<Study> parts;
    std::vector<ShardLabel> labels;
    for (const StudyFile& file : files) {
        try {
            parts.push_back(parse_study(file.text));
        } catch (const BadInput& fault) {
            throw BadInput("{}: {}", file.name, fault.what());
        }
        labels.push_back({file.name, parts.back().shard.value_or(Shard{})});
        fields(
            [&](const char* key, const auto& value) {
                labels.back().identity.emplace_back(key, json_line(to_stored(value)));
            },
            parts.back().plan);
    }
    const std::vector<std::size_t> order = shard_order(labels);
    Study whole{parts.front().plan};
    for (std::size_t run = 0; run < static_cast<std::size_t>(whole.plan.runs); ++run) {
        whole.results.push_back(parts[order[run % order.size()]].results.at(run / order.size()));
    }
    return whole;
}

} // namespace riposte::game::gauntlet
