#include "game/lab/sweep/grid.h"
#include "game/lab/sweep/report.h"
#include "game/lab/sweep/tables.h"
#include "support/text.h"

namespace riposte::game {
namespace {

// Nothing, for a table that is only its heading.
std::string text_section(const std::string& heading, const TextTable& table,
                         std::size_t text_columns) {
    return table.size() > 1 ? "\n" + heading + "\n" + aligned_text(table, text_columns) : "";
}

} // namespace

std::string sweep_text(const Sweep& sweep) {
    const std::vector<Summary> summaries = summarise(sweep);
    const SweepPlan& plan = sweep.plan;
    const std::string& pack = plan.pack_as_given.empty() ? plan.pack : plan.pack_as_given;
    return printable(title_of(sweep) + ": " + scope_of(sweep)) + "\n" +
           printable(origin_of(sweep)) + "\n\n" + aligned_text(results_table(summaries)) +
           grids_text(plan, summaries) +
           text_section("Differences, seed by seed", comparisons_table(summaries), 2) +
           text_section("Intents", fighters_table(summaries), 2) +
           text_section("Maneuvers, in one fight", maneuvers_table(summaries), 2) +
           text_section("Statuses, in one fight", statuses_table(summaries), 2) +
           text_section("Mechanics", mechanics_table(summaries), 1) +
           "Never fired: " + mechanics_never_fired(summaries) + "\n" +
           text_section("Seeds worth opening", seeds_table(summaries), 3) +
           "The command below is for the first; for another, put in its bot and seed" +
           (plan.varied.empty() ? ".\n" : ", and its value.\n") +
           "To open one: " + printable(command_to_open(sweep, summaries.front(), pack));
}

} // namespace riposte::game
