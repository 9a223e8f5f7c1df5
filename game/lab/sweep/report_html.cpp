#include "game/lab/names.h"
#include "game/lab/page.h"
#include "game/lab/sweep/charts.h"
#include "game/lab/sweep/grid.h"
#include "game/lab/sweep/report.h"
#include "game/lab/sweep/tables.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

template <sim::NamedEnum Enum> std::string colour_key() {
    return joined(every_name<Enum>(), "", [](const std::string& name) {
        return fmt::format(R"(<span class="key {0}">{0}</span>)", name);
    });
}

std::string page_body(const Sweep& sweep) {
    const std::vector<Summary> summaries = summarise(sweep);
    std::string body =
        heat_maps(sweep.plan, summaries) +
        html_columns(html_panel("Win rate",
                                fmt::format("Of {} fights each. Whiskers are 95% intervals.",
                                            summaries[0].runs),
                                interval_chart(summaries, &Summary::win_rate, "victory")) +
                     html_panel("Danger", "The mean share of the party&#39;s health that is lost.",
                                interval_chart(summaries, &Summary::danger, "defeat")));
    if (const TextTable comparisons = comparisons_table(summaries); comparisons.size() > 1) {
        body += html_panel("Differences",
                           "Measured seed by seed. One whose interval holds zero is within noise.",
                           html_table(comparisons, 2));
    }
    body += html_panel("Results", "Length is the median, with the 10th and 90th percentiles.",
                       html_table(results_table(summaries), 1));
    body += html_panel("Fight length", colour_key<sim::Outcome>(), length_chart(summaries));
    body += html_panel("Intents", colour_key<sim::Intent>(),
                       intent_chart(summaries) +
                           "<details><summary>As a table, with hits to kill</summary>" +
                           html_table(fighters_table(summaries), 2) + "</details>");
    body += html_columns(html_panel("Maneuvers", "In one fight, on either side.",
                                    html_table(maneuvers_table(summaries), 2)) +
                         html_panel("Statuses", "In one fight, on either side.",
                                    html_table(statuses_table(summaries), 2)));
    const std::string command = command_to_open(sweep, summaries[0], sweep.plan.pack);
    return body + html_columns(
                      html_panel("Mechanics", "How often each fired, on either side.",
                                 html_table(mechanics_table(summaries), 1) + "<p>Never fired: " +
                                     mechanics_never_fired(summaries) + ".</p>") +
                      html_panel("Seeds worth opening",
                                 "<code>" + html_text(command) +
                                     "</code><br>For a pack of your own, put its folder or file in "
                                     "place of its id.",
                                 html_table(seeds_table(summaries), 3)));
}

} // namespace

std::string sweep_html(const Sweep& sweep) {
    return html_page(title_of(sweep), "a Riposte sweep",
                     fmt::format("A sweep of {}. {}.", scope_of(sweep), origin_of(sweep)),
                     page_body(sweep));
}

} // namespace riposte::game
