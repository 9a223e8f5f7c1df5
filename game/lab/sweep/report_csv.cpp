#include "game/lab/names.h"
#include "game/lab/sweep/report.h"
#include "game/lab/sweep/summary.h"
#include "game/lab/table.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

struct Columns {
    Cells names;
    Cells values;

    void text(std::string name, std::string value) {
        names.push_back(std::move(name));
        values.push_back(std::move(value));
    }
    void whole(std::string name, int value) { text(std::move(name), std::to_string(value)); }
    void number(std::string name, std::optional<double> value) {
        text(std::move(name), value ? fmt::format("{:.4f}", *value) : "");
    }
    void estimate(const std::string& name, const std::optional<Estimate>& value) {
        number(name, value ? std::optional(value->value) : std::nullopt);
        number(name + "_low", value ? std::optional(value->low) : std::nullopt);
        number(name + "_high", value ? std::optional(value->high) : std::nullopt);
    }
};

Columns variant_columns(const SweepPlan& plan, const Variant& variant) {
    const Override first = variant.changes.empty() ? Override{} : variant.changes.front();
    Columns row{{"pack", "encounter", "bot", "path", "value"},
                {plan.pack, plan.encounter, variant.bot, first.path, first.value}};
    if (variant.changes.size() > 1) {
        row.text("second_path", variant.changes[1].path);
        row.text("second_value", variant.changes[1].value);
    }
    return row;
}

Columns summary_columns(const SweepPlan& plan, const Summary& summary) {
    Columns row = variant_columns(plan, summary.variant);
    row.whole("runs", summary.runs);
    row.whole("wins", count_of_outcome(summary, sim::Outcome::victory));
    row.whole("defeats", count_of_outcome(summary, sim::Outcome::defeat));
    row.whole("escapes", count_of_outcome(summary, sim::Outcome::escaped));
    row.whole("unfinished", count_of_outcome(summary, sim::Outcome::unfinished));
    row.estimate("win_rate", summary.win_rate);
    row.estimate("danger", summary.danger);
    const std::optional<Comparison>& change = summary.comparison;
    row.estimate("win_rate_change", change ? std::optional(change->win_rate) : std::nullopt);
    row.text("within_noise", !change ? "" : within_noise(change->win_rate) ? "true" : "false");
    row.number("ticks_mean", summary.ticks.mean);
    row.whole("ticks_p10", summary.ticks.p10);
    row.whole("ticks_median", summary.ticks.median);
    row.whole("ticks_p90", summary.ticks.p90);
    row.number("hits_to_kill", summary.hits_to_kill);
    row.number("hits_to_die", summary.hits_to_die);
    for (std::size_t intent = 0; intent < summary.intent_shares.size(); ++intent) {
        row.number(fmt::format("intent_{}", name_at<sim::Intent>(intent)),
                   summary.intent_shares[intent]);
    }
    for (std::size_t mechanic = 0; mechanic < sim::count_of<Mechanic>; ++mechanic) {
        row.number(fmt::format("{}_per_fight", name_at<Mechanic>(mechanic)),
                   per_fight(summary.variant, mechanic));
    }
    return row;
}

void append_row(std::string& csv, const Columns& row) {
    csv += (csv.empty() ? csv_line(row.names) : "") + csv_line(row.values);
}

} // namespace

std::string sweep_csv(const Sweep& sweep) {
    std::string csv;
    for (const Summary& summary : summarise(sweep)) {
        append_row(csv, summary_columns(sweep.plan, summary));
    }
    return csv;
}

std::string fights_csv(const Sweep& sweep) {
    std::string csv;
    for (const Variant& variant : sweep.variants) {
        for (std::size_t run = 0; run < variant.results.size(); ++run) {
            const BoutResult& result = variant.results[run];
            Columns row = variant_columns(sweep.plan, variant);
            row.text("seed", std::to_string(seed_at(sweep, run)));
            row.text("outcome", std::string(sim::name_of(result.outcome)));
            row.whole("ticks", result.ticks.value);
            row.number("health_lost", result.health_lost_permille / double{whole_permille});
            row.number("lowest_health", result.lowest_health_permille / double{whole_permille});
            append_row(csv, row);
        }
    }
    return csv;
}

} // namespace riposte::game
