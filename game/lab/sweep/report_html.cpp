#include "game/lab/names.h"
#include "game/lab/sweep/charts.h"
#include "game/lab/sweep/report.h"
#include "game/lab/sweep/tables.h"
#include "support/lists.h"

#include <fmt/core.h>

namespace riposte::game {
namespace {

constexpr std::string_view page_style = R"css(
:root { color-scheme: dark; }
body { margin: 0 auto; max-width: 1144px; padding: 32px 24px; background: #120f1d; color: #ece8f7;
       font: 15px/1.5 Inter, system-ui, sans-serif; font-variant-numeric: tabular-nums; }
h1, h2 { font-family: "EB Garamond", Georgia, serif; font-weight: 600; margin: 0; }
h1 { font-size: 40px; line-height: 1.2; color: #fff6e0; overflow-wrap: anywhere; }
h2 { font-size: 23px; color: #e9c46a; }
p { margin: 2px 0 12px; color: #a6a1bd; overflow-wrap: anywhere; }
table + p { margin: 12px 0 0; }
section { background: #1d1a30; border: 1px solid #35304f; border-radius: 8px; padding: 16px 20px;
          margin-top: 16px; overflow-x: auto; }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(420px, 100%), 1fr));
        column-gap: 16px; }
table { border-collapse: collapse; width: 100%; font-size: 14px; }
th, td { padding: 4px 8px; text-align: right; white-space: nowrap; }
th { color: #a6a1bd; font-weight: 500; }
td { border-top: 1px solid #2c2844; }
.words { text-align: left; }
summary { color: #a6a1bd; cursor: pointer; margin-top: 8px; }
code { color: #ece8f7; font-size: 13px; }
svg { display: block; width: 100%; }
text { fill: #ece8f7; font-size: 13px; dominant-baseline: central; }
.label, .figure { text-anchor: end; }
.scale, .inside { text-anchor: middle; font-size: 12px; }
.scale, .note { fill: #a6a1bd; }
.inside { fill: #120f1d; font-weight: 600; pointer-events: none; }
.grid { stroke: #35304f; }
.interval { stroke: #fff6e0; stroke-width: 1.5; fill: none; }
rect { fill: var(--tone); }
.key { margin-right: 16px; display: inline-block; }
.key::before { content: ""; display: inline-block; width: 10px; height: 10px; margin-right: 6px;
               border-radius: 2px; background: var(--tone); }
.victory { --tone: #2fb8b0; } .defeat { --tone: #e2624f; }
.escaped { --tone: #f2dc6b; } .unfinished { --tone: #a6a1bd; }
.attack { --tone: #ffb02e; } .guard { --tone: #4da6ff; } .brace { --tone: #b97a45; }
.disengage { --tone: #e3e0f2; } .reposition { --tone: #2fe0c0; } .pressure { --tone: #b9a2f5; }
.protect { --tone: #8fd06a; } .finish { --tone: #f0607a; }
)css";

std::string html_table(const TextTable& table, std::size_t text_columns) {
    std::string html = "<table>\n";
    for (const Cells& row : table) {
        html += "<tr>";
        for (std::size_t column = 0; column < row.size(); ++column) {
            html += fmt::format("<{0}{1}>{2}</{0}>", &row == &table.front() ? "th" : "td",
                                column < text_columns ? R"( class="words")" : "",
                                html_text(row[column]));
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

template <sim::NamedEnum Enum> std::string colour_key() {
    return joined(every_name<Enum>(), "", [](const std::string& name) {
        return fmt::format(R"(<span class="key {0}">{0}</span>)", name);
    });
}

// The note and the body are HTML already.
std::string panel(std::string_view heading, std::string_view note, std::string_view body) {
    return fmt::format("<section><h2>{}</h2><p>{}</p>\n{}</section>\n", heading, note, body);
}

std::string side_by_side(const std::string& left, const std::string& right) {
    return "<div class=\"pair\">\n" + left + right + "</div>\n";
}

std::string page_body(const Sweep& sweep) {
    const std::vector<Summary> summaries = summarise(sweep);
    std::string body = side_by_side(
        panel("Win rate",
              fmt::format("Of {} fights each. Whiskers are 95% intervals.", summaries[0].runs),
              interval_chart(summaries, &Summary::win_rate, "victory")),
        panel("Danger", "The mean share of the party&#39;s health that is lost.",
              interval_chart(summaries, &Summary::danger, "defeat")));
    if (const TextTable comparisons = comparisons_table(summaries); comparisons.size() > 1) {
        body += panel("Differences",
                      "Measured seed by seed. One whose interval holds zero is within noise.",
                      html_table(comparisons, 2));
    }
    body += panel("Results", "Length is the median, with the 10th and 90th percentiles.",
                  html_table(results_table(summaries), 1));
    body += panel("Fight length", colour_key<sim::Outcome>(), length_chart(summaries));
    body += panel("Intents", colour_key<sim::Intent>(),
                  intent_chart(summaries) +
                      "<details><summary>As a table, with hits to kill</summary>" +
                      html_table(fighters_table(summaries), 2) + "</details>");
    const std::string command = command_to_open(sweep, summaries[0], sweep.plan.pack);
    return body +
           side_by_side(panel("Mechanics", "How often each fired, on either side.",
                              html_table(mechanics_table(summaries), 1) +
                                  "<p>Never fired: " + mechanics_never_fired(summaries) + ".</p>"),
                        panel("Seeds worth opening",
                              "<code>" + html_text(command) +
                                  "</code><br>For a pack of your own, put its folder or file in "
                                  "place of its id.",
                              html_table(seeds_table(summaries), 3)));
}

} // namespace

std::string sweep_html(const Sweep& sweep) {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}: a Riposte sweep</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
<p>A sweep of {2}. {3}.</p>
{4}</body>
</html>
)",
                       html_text(title_of(sweep)), page_style, html_text(scope_of(sweep)),
                       html_text(origin_of(sweep)), page_body(sweep));
}

} // namespace riposte::game
