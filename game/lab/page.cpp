#include "game/lab/page.h"

#include "support/text.h"

#include <fmt/format.h>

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
.heat td { text-align: center; padding: 10px 6px; border: 2px solid #1d1a30; color: #fff6e0; }
.heat th { text-align: center; }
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

} // namespace

std::string html_text(std::string_view text) {
    std::string safe;
    for (const char letter : printable(text)) {
        const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        safe += special ? fmt::format("&#{};", int{letter}) : std::string(1, letter);
    }
    return safe;
}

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

std::string html_panel(std::string_view heading, std::string_view note, std::string_view body) {
    return fmt::format("<section><h2>{}</h2><p>{}</p>\n{}</section>\n", heading, note, body);
}

std::string html_columns(std::string_view panels) {
    return fmt::format("<div class=\"pair\">\n{}</div>\n", panels);
}

std::string html_page(std::string_view title, std::string_view kind, std::string_view introduction,
                      std::string_view body) {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}: {2}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
<p>{3}</p>
{4}</body>
</html>
)",
                       html_text(title), page_style, html_text(kind), html_text(introduction),
                       body);
}

} // namespace riposte::game
