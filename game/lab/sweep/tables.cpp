#include "game/lab/sweep/tables.h"

#include "game/lab/names.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace riposte::game {
namespace {

std::string hits_text(std::optional<double> hits) {
    return hits ? fmt::format("{:.1f}", *hits) : "-";
}

std::string change_text(const Estimate& change) {
    return fmt::format("{:+.1f} ({:+.1f} to {:+.1f})", change.value * 100, change.low * 100,
                       change.high * 100);
}

std::string verdict_on(const Estimate& change) {
    return within_noise(change) ? "within noise" : change.value > 0 ? "higher" : "lower";
}

std::string per_fight_text(double times) {
    return times > 0 && times < 0.01 ? "<0.01" : fmt::format("{:.2f}", times);
}

void sort_by_first_column(TextTable& table) {
    std::stable_sort(table.begin() + 1, table.end(),
                     [](const Cells& a, const Cells& b) { return a[0] < b[0]; });
}

bool ever_fired(const std::vector<Summary>& summaries, std::size_t mechanic) {
    return std::ranges::any_of(summaries, [&](const Summary& summary) {
        return per_fight(summary.variant, mechanic) > 0;
    });
}

template <class Count>
TextTable rows_table(std::string_view noun, const std::vector<Summary>& summaries,
                     CountsById Counts::*rows) {
    TextTable table{{std::string(noun), ""}};
    append(table[0], every_name<Count>());
    for (const Summary& summary : summaries) {
        for (const auto& [id, counts] : summary.variant.counts.*rows) {
            Cells& cells = table.emplace_back(Cells{id, summary.label});
            for (const std::int64_t count : counts) {
                cells.push_back(per_fight_text(static_cast<double>(count) / summary.runs));
            }
        }
    }
    sort_by_first_column(table);
    return table;
}

} // namespace

std::string percent_text(double share) {
    return fmt::format("{:.1f}%", share * 100);
}

std::string seconds_text(double ticks) {
    return fmt::format("{:.1f} s", ticks / sim::ticks_per_second);
}

std::string interval_text(const Estimate& share) {
    return fmt::format("{} ({:.1f}-{:.1f})", percent_text(share.value), share.low * 100,
                       share.high * 100);
}

std::string title_of(const Sweep& sweep) {
    return sweep.plan.pack + " / " + sweep.plan.encounter;
}

std::string scope_of(const Sweep& sweep) {
    const SweepPlan& plan = sweep.plan;
    std::string scope = fmt::format("seeds {} to {}", plan.seed,
                                    plan.seed + static_cast<std::uint64_t>(plan.runs - 1));
    if (sweep.shard) {
        scope += fmt::format(", shard {}/{}", sweep.shard->index, sweep.shard->count);
    }
    if (!plan.varied.empty()) {
        scope += ", varying " + joined(plan.varied, " and ", &Variation::path);
        scope += plan.bots.size() == 1 ? " for " + plan.bots.front() : "";
    }
    for (const std::string& technique : plan.without) {
        scope += ", without " + technique;
    }
    for (const std::string& setting : plan.settings) {
        scope += ", with " + setting;
    }
    return scope;
}

std::string origin_of(const Sweep& sweep) {
    return fmt::format("Riposte {}, pack hash {}", sweep.plan.game_version, sweep.plan.pack_hash);
}

std::string command_to_open(const Sweep& sweep, const Summary& first, const std::string& pack) {
    const SweepPlan& plan = sweep.plan;
    const std::uint64_t seed = first.seeds.front().seed;
    const std::string fight =
        fmt::format("{} {} --bot {} --seed {}", shell_word(pack), shell_word(plan.encounter),
                    shell_word(plan.bots.front()), seed);
    std::vector<std::string> changes = plan.settings;
    for (const Override& change : sweep.variants.front().changes) {
        changes.push_back(change.path + '=' + change.value);
    }
    if (changes.empty() && plan.without.empty()) {
        return fmt::format("riposte play {} --inspect", fight);
    }
    // `play` takes the pack and the bot as they are, and a replay carries the changes.
    const auto flagged = [](const std::string& flag, const std::vector<std::string>& values) {
        return joined(values, "",
                      [&](const std::string& value) { return flag + shell_word(value); });
    };
    return fmt::format("riposte run {0}{1} --record seed-{2}.replay && "
                       "riposte replay seed-{2}.replay --watch --inspect",
                       fight, flagged(" --without ", plan.without) + flagged(" --set ", changes),
                       seed);
}

TextTable results_table(const std::vector<Summary>& summaries) {
    TextTable table{{"", "fights", "win rate (95%)", "defeats", "escapes", "unfinished",
                     "danger (95%)", "length (10-90%)", "hits to kill", "to die"}};
    for (const Summary& summary : summaries) {
        const auto count = [&](sim::Outcome outcome) {
            return std::to_string(count_of_outcome(summary, outcome));
        };
        table.push_back(
            {summary.label, std::to_string(summary.runs), interval_text(summary.win_rate),
             count(sim::Outcome::defeat), count(sim::Outcome::escaped),
             count(sim::Outcome::unfinished), interval_text(summary.danger),
             fmt::format("{} ({}-{})", seconds_text(summary.ticks.median),
                         summary.ticks.p10 / sim::ticks_per_second,
                         (summary.ticks.p90 + sim::ticks_per_second - 1) / sim::ticks_per_second),
             hits_text(summary.hits_to_kill), hits_text(summary.hits_to_die)});
    }
    return table;
}

TextTable comparisons_table(const std::vector<Summary>& summaries) {
    TextTable table{{"", "against", "win rate, points (95%)", "", "danger, points (95%)", ""}};
    for (const Summary& summary : summaries) {
        if (const std::optional<Comparison>& change = summary.comparison) {
            table.push_back({summary.label, summaries[change->baseline].label,
                             change_text(change->win_rate), verdict_on(change->win_rate),
                             change_text(change->danger), verdict_on(change->danger)});
        }
    }
    return table;
}

TextTable fighters_table(const std::vector<Summary>& summaries) {
    TextTable table{{"fighter", "", "hits to kill", "decisions"}};
    append(table[0], every_name<sim::Intent>());
    for (const Summary& summary : summaries) {
        for (const EntityCounts& entity : summary.variant.counts.entities) {
            if (decisions_of(entity) == 0 && entity.felled == 0) {
                continue;
            }
            Cells& cells = table.emplace_back(Cells{entity.id, summary.label,
                                                    hits_text(hits_to_kill_of(entity)),
                                                    std::to_string(decisions_of(entity))});
            for (const double share : intent_shares_of(entity)) {
                cells.push_back(share > 0 ? percent_text(share) : "-");
            }
        }
    }
    sort_by_first_column(table);
    return table;
}

TextTable maneuvers_table(const std::vector<Summary>& summaries) {
    return rows_table<ManeuverCount>("maneuver", summaries, &Counts::maneuvers);
}

TextTable statuses_table(const std::vector<Summary>& summaries) {
    return rows_table<StatusCount>("status", summaries, &Counts::statuses);
}

TextTable mechanics_table(const std::vector<Summary>& summaries) {
    TextTable table{{"times a fight"}};
    append(table[0], mapped(summaries, &Summary::label));
    for (std::size_t mechanic = 0; mechanic < sim::count_of<Mechanic>; ++mechanic) {
        if (!ever_fired(summaries, mechanic)) {
            continue;
        }
        Cells& cells = table.emplace_back(1, name_at<Mechanic>(mechanic));
        for (const Summary& summary : summaries) {
            cells.push_back(per_fight_text(per_fight(summary.variant, mechanic)));
        }
    }
    return table;
}

TextTable seeds_table(const std::vector<Summary>& summaries) {
    TextTable table{{"", "why", "outcome", "seed", "length", "lowest health"}};
    for (const Summary& summary : summaries) {
        for (const NotableSeed& notable : summary.seeds) {
            const BoutResult& result = notable.result;
            table.push_back({summary.label, std::string(notable.why),
                             std::string(sim::name_of(result.outcome)),
                             std::to_string(notable.seed), seconds_text(result.ticks.value),
                             percent_text(result.lowest_health_permille / double{whole_permille})});
        }
    }
    return table;
}

std::string mechanics_never_fired(const std::vector<Summary>& summaries) {
    std::vector<std::string> names;
    for (std::size_t mechanic = 0; mechanic < sim::count_of<Mechanic>; ++mechanic) {
        if (!ever_fired(summaries, mechanic)) {
            names.push_back(name_at<Mechanic>(mechanic));
        }
    }
    return names.empty() ? "none" : joined(names, ", ");
}

} // namespace riposte::game
