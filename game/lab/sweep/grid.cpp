#include "game/lab/sweep/grid.h"

#include "game/lab/page.h"
#include "game/lab/sweep/tables.h"
#include "support/lists.h"

#include <fmt/format.h>

namespace riposte::game {
namespace {

struct ShareGrid {
    std::string heading;
    std::string_view colour; // of a share of 1, as red, green and blue
    std::vector<std::vector<Estimate>> rows;
};

std::vector<ShareGrid> grids_of(const SweepPlan& plan, const std::vector<Summary>& summaries) {
    std::vector<ShareGrid> grids;
    for (std::size_t cell = 0; plan.varied.size() == 2 && cell < summaries.size(); ++cell) {
        if (cell % cells_in(plan) == 0) {
            grids.push_back({"Win rate of " + summaries[cell].variant.bot, "20 130 124"});
            grids.push_back({"Danger to " + summaries[cell].variant.bot, "190 60 44"});
        }
        const auto add = [&](ShareGrid& grid, const Estimate& share) {
            if (cell % plan.varied[1].values.size() == 0) {
                grid.rows.emplace_back();
            }
            grid.rows.back().push_back(share);
        };
        add(grids[grids.size() - 2], summaries[cell].win_rate);
        add(grids.back(), summaries[cell].danger);
    }
    return grids;
}

std::string axes_of(const SweepPlan& plan) {
    return plan.varied[0].path + " down, " + plan.varied[1].path + " across";
}

std::string heat_map(const SweepPlan& plan, const ShareGrid& grid) {
    const auto heading = [](const std::string& value) {
        return "<th>" + html_text(value) + "</th>";
    };
    const auto cell = [&](const Estimate& share) {
        return fmt::format(
            R"html(<td style="background: rgb({} / {:.2f})" title="{}">{:.0f}%</td>)html",
            grid.colour, share.value, interval_text(share), share.value * 100);
    };
    std::string html = R"(<table class="heat"><tr><th></th>)" +
                       joined(plan.varied[1].values, "", heading) + "</tr>\n";
    for (std::size_t row = 0; row < grid.rows.size(); ++row) {
        html += "<tr>" + heading(plan.varied[0].values[row]) + joined(grid.rows[row], "", cell) +
                "</tr>\n";
    }
    return html_panel(html_text(grid.heading), html_text(axes_of(plan)), html + "</table>\n");
}

} // namespace

std::string grids_text(const SweepPlan& plan, const std::vector<Summary>& summaries) {
    return joined(grids_of(plan, summaries), "", [&](const ShareGrid& grid) {
        TextTable table{{""}};
        append(table[0], plan.varied[1].values);
        for (std::size_t row = 0; row < grid.rows.size(); ++row) {
            append(table.emplace_back(1, plan.varied[0].values[row]),
                   mapped(grid.rows[row],
                          [](const Estimate& share) { return percent_text(share.value); }));
        }
        return '\n' + printable(grid.heading + ": " + axes_of(plan)) + '\n' + aligned_text(table);
    });
}

std::string heat_maps(const SweepPlan& plan, const std::vector<Summary>& summaries) {
    const std::string maps = joined(grids_of(plan, summaries), "",
                                    [&](const ShareGrid& grid) { return heat_map(plan, grid); });
    return maps.empty() ? maps : html_columns(maps);
}

} // namespace riposte::game
