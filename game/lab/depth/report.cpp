#include "game/lab/depth/report.h"

#include "game/lab/depth/verdict.h"
#include "game/lab/names.h"
#include "game/lab/page.h"
#include "game/lab/statistics.h"
#include "support/json.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/format.h>

#include <cmath>

namespace riposte::game {
namespace {

struct DepthSection {
    std::string heading;
    std::string note;
    TextTable table;
};

long points_of(double share) {
    return std::lround(share * 100);
}

std::string points_text(double share) {
    return std::to_string(points_of(share));
}

std::string rate_and_danger(const DepthTally& tally) {
    return fmt::format("{}/{:<3}", points_of(win_rate(tally)), points_of(danger(tally)));
}

std::vector<DepthFight> fights_and_overall(const Depth& depth) {
    std::vector<DepthFight> all = depth.fights;
    if (all.size() > 1) {
        all.push_back(overall_of(depth));
    }
    return all;
}

// One column of a table.
struct DepthColumn {
    std::string heading;
    std::function<std::string(const DepthFight&)> cell;
};

TextTable table_of(const Depth& depth, const std::vector<DepthColumn>& columns) {
    TextTable table{{"fight"}};
    append(table[0], mapped(columns, &DepthColumn::heading));
    for (const DepthFight& fight : fights_and_overall(depth)) {
        table.push_back({fight.kind == FightClass::fight
                             ? fight.name
                             : fmt::format("{} ({})", fight.name, sim::name_of(fight.kind))});
        for (const DepthColumn& column : columns) {
            table.back().push_back(column.cell(fight));
        }
    }
    return table;
}

std::vector<DepthColumn> result_columns(DepthRows rows) {
    return mapped(each_of(rows), [](DepthRow row) {
        return DepthColumn{std::string(sim::name_of(row)),
                           [row](const DepthFight& fight) { return rate_and_danger(fight[row]); }};
    });
}

void add_average_columns(std::vector<DepthColumn>& columns) {
    constexpr std::array<const char*, read_kinds> headings{"riposte", "firm", "outflank", "strike"};
    columns.push_back({"length", [](const DepthFight& fight) {
                           return fmt::format("{:.0f} s", mean_ticks(fight[DepthRow::average]) /
                                                              sim::ticks_per_second);
                       }});
    for (std::size_t kind = 0; kind < read_kinds; ++kind) {
        columns.push_back({headings.at(kind), [kind](const DepthFight& fight) {
                               return points_text(read_share(fight[DepthRow::average], kind));
                           }});
    }
    columns.push_back({"overlap", [](const DepthFight& fight) {
                           return fight.kind == FightClass::horde
                                      ? "-"
                                      : points_text(overlap_share(fight[DepthRow::average]));
                       }});
}

DepthSection people_section(const Depth& depth) {
    std::vector<DepthColumn> columns = result_columns(depth.rows & people_rows);
    if (depth.rows.has(DepthRow::average)) {
        add_average_columns(columns);
    }
    if (depth.rows.has(DepthRow::expert)) {
        columns.push_back({"ground", [](const DepthFight& fight) {
                               return points_text(ground_share(fight[DepthRow::expert]));
                           }});
    }
    columns.push_back({"unfinished", [](const DepthFight& fight) {
                           return std::to_string(unfinished_in(fight));
                       }});
    return {"People",
            "Win rate/danger. Length, the shares of the four reads and overlap are average's; "
            "ground is expert's.",
            table_of(depth, columns)};
}

DepthSection withheld_section(const Depth& depth) {
    const auto columns = mapped(each_of(depth.rows & withheld_rows), [&depth](DepthRow row) {
        const auto cell = [&depth, row](const DepthFight& fight) {
            const DepthTally& average = fight[DepthRow::average];
            const bool starred = fight.pack && answers_that_matter(depth, fight).has(row);
            return fmt::format("{}{:+}/{:<+4}", starred ? "*" : "",
                               points_of(win_rate(fight[row]) - win_rate(average)),
                               points_of(danger(fight[row]) - danger(average)));
        };
        return DepthColumn{std::string(sim::name_of(row)), cell};
    });
    return {"Withheld from average",
            fmt::format("The change in win rate/danger. * marks an answer that matters: {0} points "
                        "of win rate, or {0} of danger.",
                        mattering_points),
            table_of(depth, columns)};
}

std::vector<DepthSection> sections_of(const Depth& depth) {
    std::vector<DepthSection> sections;
    if ((depth.rows & people_rows).any()) {
        sections.push_back(people_section(depth));
    }
    if ((depth.rows & withheld_rows).any()) {
        sections.push_back(withheld_section(depth));
    }
    if ((depth.rows & cheap_rows).any()) {
        sections.push_back({"Cheap plans", "Win rate/danger.",
                            table_of(depth, result_columns(depth.rows & cheap_rows))});
    }
    return sections;
}

std::string scope_text(const Depth& depth) {
    const Estimate widest = rate_of(depth.runs / 2, depth.runs);
    return fmt::format("Seeds {} to {} of each fight, so one win rate is good to {} points either "
                       "way. Figures are percents.",
                       depth.seed, depth.seed + static_cast<std::uint64_t>(depth.runs - 1),
                       points_of((widest.high - widest.low) / 2));
}

std::string verdict_text(const Depth& depth, std::size_t shortfalls) {
    const bool every_row = depth.rows == rows_named({});
    return fmt::format("{} shortfall{}{}{}", shortfalls == 0 ? "No" : std::to_string(shortfalls),
                       shortfalls == 1 ? "" : "s",
                       every_row ? "" : ", judging only the rows that were played",
                       depth.whole_packs ? "" : "; what is asked of a whole pack was not judged");
}

TextTable shortfall_rows(const std::vector<Shortfall>& shortfalls) {
    return mapped(shortfalls, [](const Shortfall& shortfall) {
        return Cells{shortfall.where, std::string(sim::name_of(shortfall.check)), shortfall.text};
    });
}

Json tally_json(const DepthTally& tally) {
    const Estimate wins = rate_of(static_cast<int>(tally.wins), static_cast<int>(tally.runs));
    Json reads = Json::object();
    for (std::size_t kind = 0; kind < read_kinds; ++kind) {
        reads[name_at<sim::Feat>(kind)] = read_share(tally, kind);
    }
    return {{"runs", tally.runs},
            {"wins", tally.wins},
            {"unfinished", tally.unfinished},
            {"win_rate", win_rate(tally)},
            {"win_rate_ci95", {wins.low, wins.high}},
            {"danger", danger(tally)},
            {"mean_ticks", mean_ticks(tally)},
            {"read_shares", reads},
            {"overlap", overlap_share(tally)},
            {"surrounded", surrounded_share(tally)},
            {"ground", ground_share(tally)}};
}

Json rows_json(const Depth& depth, const DepthFight& fight) {
    Json rows = Json::object();
    for (const DepthRow row : each_of(depth.rows)) {
        rows[std::string(sim::name_of(row))] = tally_json(fight[row]);
    }
    return rows;
}

} // namespace

std::string depth_text(const Depth& depth) {
    std::string text = scope_text(depth) + "\n";
    for (const DepthSection& section : sections_of(depth)) {
        text +=
            fmt::format("\n{}\n{}\n{}", section.heading, section.note, aligned_text(section.table));
    }
    const std::vector<Shortfall> shortfalls = shortfalls_of(depth);
    text += "\n" + verdict_text(depth, shortfalls.size()) + "\n" +
            aligned_text(shortfall_rows(shortfalls), 3);
    text.pop_back();
    return text;
}

std::string depth_json(const Depth& depth) {
    const auto fight_json = [&depth](const DepthFight& fight) -> Json {
        const auto technique = [](DepthRow row) {
            return name_at<Technique>(sim::index_of(row) - sim::index_of(DepthRow::no_guard));
        };
        return {{"pack", fight.pack->stage.pack_id},
                {"encounter", fight.pack->rules.encounters[fight.encounter.index()].id},
                {"kind", sim::name_of(fight.kind)},
                {"matter", mapped(each_of(answers_that_matter(depth, fight)), technique)},
                {"rows", rows_json(depth, fight)}};
    };
    const auto shortfall_json = [](const Shortfall& shortfall) -> Json {
        return {{"check", sim::name_of(shortfall.check)},
                {"where", shortfall.where},
                {"text", shortfall.text}};
    };
    const std::vector<Shortfall> shortfalls = shortfalls_of(depth);
    return json_line({{"ok", shortfalls.empty()},
                      {"runs", depth.runs},
                      {"seed", depth.seed},
                      {"rules_version", sim::rules_version},
                      {"game_version", game_version()},
                      {"fights", json_list(depth.fights, fight_json)},
                      {"overall", rows_json(depth, overall_of(depth))},
                      {"ground_fights", ground_fights(depth)},
                      {"shortfalls", json_list(shortfalls, shortfall_json)}});
}

std::string depth_html(const Depth& depth) {
    const std::vector<Shortfall> shortfalls = shortfalls_of(depth);
    TextTable found{{"where", "check", "what"}};
    append(found, shortfall_rows(shortfalls));
    std::string body =
        html_panel("Verdict", html_text(verdict_text(depth, shortfalls.size())) + ".",
                   shortfalls.empty() ? "" : html_table(found, 3));
    for (const DepthSection& section : sections_of(depth)) {
        body += html_panel(section.heading, html_text(section.note), html_table(section.table, 1));
    }
    return html_page("What each answer is worth", "a Riposte depth report", scope_text(depth),
                     body);
}

} // namespace riposte::game
