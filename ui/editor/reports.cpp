// What `check` finds, and how the bots did.
#include "ui/editor/desk.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui::editor {
namespace {

int percent_of(double share) {
    return static_cast<int>(std::lround(share * 100));
}

void draw_sweep_line(const Row& row, const SweepLine& line) {
    row.text(2, line.bot, bold_ink);
    const Row bar = row.part(70, row.width - 400).band(4, row.height - 8);
    const auto x_of = [&](double share) { return bar.width * static_cast<float>(share); };
    bar.meter(percent_of(line.win_rate), 100, tint::chosen);
    bar.part(x_of(line.low), x_of(line.high - line.low))
        .band(bar.height / 2 - 1, 2)
        .fill(tint::text);
    bar.tip(fmt::format("The true rate is {}% to {}%, 19 times in 20", percent_of(line.low),
                        percent_of(line.high)));
    const Row figures = row.part(row.width - 322, 322);
    const float x = figures.text(0, fmt::format("wins {}%", percent_of(line.win_rate)));
    if (line.win_rate_before) {
        bar.part(x_of(*line.win_rate_before) - 1, 2).band(-2, bar.height + 4).fill(tint::gold);
        figures.text(x, fmt::format("was {}%", percent_of(*line.win_rate_before)),
                     {.colour = tint::gold});
    }
    figures.text(132, fmt::format("lasts {:.0f} s", line.median_seconds), quiet_ink);
    figures.text(204, fmt::format("loses {}% of health", percent_of(line.health_lost)), quiet_ink);
}

void draw_findings(Desk& desk) {
    Pen& pen = desk.pen;
    const std::span<const Finding> findings = desk.view.findings;
    if (findings.empty()) {
        pen.paragraph("The pack has no errors and no warnings.", tint::good);
    }
    pen.scrolling("findings", pen.height_left(), [&] {
        pen.rows(findings.size(), 17, [&](std::size_t index) {
            const Finding& finding = findings[index];
            const Row row = pen.list_row(fmt::format("finding {}", index + 1), Lit::no, 17);
            draw_dot(row, 6, finding.is_error ? tint::bad : tint::amber);
            const float x =
                row.text(14, finding.key, {.colour = tint::quiet, .room = row.width / 3});
            row.text(x, finding.message);
            row.tip(finding.place + ": " + finding.message);
            if (row.clicked) {
                select_path(desk.picks, finding.path);
            }
        });
    });
}

void draw_sweep(Desk& desk) {
    Pen& pen = desk.pen;
    const SweepView& sweep = desk.view.sweep;
    if (sweep.encounter.empty()) {
        pen.paragraph("Press F3, and three bots play this fight many times while you work on.");
        return;
    }
    const Row title = pen.row(20);
    const float x = title.text(2, sweep.encounter, bold_ink);
    if (sweep.lines.empty()) {
        title.text(x, fmt::format("{} of {} fights", sweep.done, sweep.total), quiet_ink);
        pen.row(12).band(2, 8).meter(sweep.done, sweep.total, tint::accent);
        return;
    }
    title.text(title.text(x, fmt::format("{} fights", sweep.total), quiet_ink),
               sweep.is_stale ? "The pack has changed since. F3 sweeps again." : "",
               {.colour = tint::gold});
    for (std::size_t index = 0; index < sweep.lines.size(); ++index) {
        draw_sweep_line(pen.striped_row(index, 21), sweep.lines[index]);
    }
}

} // namespace

void draw_reports(Desk& desk) {
    const Row tabs = desk.pen.row(21);
    const std::size_t found = desk.view.findings.size();
    const sim::EnumTable<Report, const char*> names{"Waves", "Findings", "Results"};
    for (const Report report : sim::values_of<Report>) {
        const Row tab = tabs.part(92 * static_cast<float>(report), 90);
        const bool counts = report == Report::findings && found > 0;
        if (tab.button(names[report], counts ? fmt::format("Findings {}", found) : names[report],
                       lit_if(report == desk.picks.report))) {
            desk.picks.report = report;
        }
        draw_dot(tab, 7, counts ? mark_within(desk, {}) : 0);
    }
    desk.pen.gap(2);
    constexpr sim::EnumTable<Report, void (*)(Desk&)> panels{draw_waves, draw_findings, draw_sweep};
    panels[desk.picks.report](desk);
}

} // namespace riposte::ui::editor
