#include "game/lab/sweep/charts.h"

#include "game/lab/names.h"
#include "game/lab/sweep/tables.h"
#include "support/lists.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace riposte::game {
namespace {

// Rows of marks, with their labels on the left and a scale below.
struct Plot {
    double width = 0;
    double left = 0;
    double right = 0;
    double row_height = 0;
    std::vector<std::string> labels;

    [[nodiscard]] double x(double share) const { return left + share * (right - left); }
    [[nodiscard]] double top(std::size_t row) const {
        return static_cast<double>(row) * row_height;
    }
    [[nodiscard]] double middle(std::size_t row) const { return top(row) + row_height / 2; }
};

Plot plot_of(std::vector<std::string> labels, double width, double margin, double row_height) {
    constexpr double letter_width = 7.2;
    int longest = 0;
    for (const std::string& label : labels) {
        longest = std::max(longest, columns_in(label));
    }
    const double left = std::min(width * 0.45, longest * letter_width + 20);
    return {width, left, width - margin, row_height, std::move(labels)};
}

std::string svg_text(std::string_view style, double x, double y, std::string_view text) {
    return fmt::format(R"(<text class="{}" x="{:.1f}" y="{:.1f}">{}</text>)", style, x, y,
                       html_text(text));
}

struct Bar {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;
};

std::string svg_bar(std::string_view style, Bar bar, std::string_view tip) {
    return fmt::format(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}">)"
                       "<title>{}</title></rect>",
                       style, bar.x, bar.y, bar.width, bar.height, html_text(tip));
}

// The scale runs from 0 to `steps` times `step`.
std::string framed(const Plot& plot, const std::string& marks, int steps, int step,
                   std::string_view unit) {
    const double bottom = plot.top(plot.labels.size());
    std::string svg =
        fmt::format(R"(<svg role="img" viewBox="0 0 {:.0f} {:.0f}">)", plot.width, bottom + 24);
    for (int mark = 0; mark <= steps; ++mark) {
        const double x = plot.x(static_cast<double>(mark) / steps);
        svg += fmt::format(R"(<path class="grid" d="M{:.1f} 0V{:.1f}"/>)", x, bottom + 3);
        svg += svg_text("scale", x, bottom + 14, fmt::format("{}{}", mark * step, unit));
    }
    for (std::size_t row = 0; row < plot.labels.size(); ++row) {
        svg += svg_text("label", plot.left - 12, plot.middle(row), plot.labels[row]);
    }
    return svg + marks + "</svg>\n";
}

// The least of 1, 2, 5, 10, 20... that covers `span` in this many steps.
int round_step(int span, int steps) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * steps >= span) {
                return digit * power;
            }
        }
    }
}

using Bin = std::array<int, sim::count_of<sim::Outcome>>;

int fights_in(const Bin& bin) {
    return std::accumulate(bin.begin(), bin.end(), 0);
}

std::string histogram(const Plot& plot, std::size_t row, const std::vector<Bin>& bins,
                      double bin_seconds) {
    int tallest = 1;
    for (const Bin& bin : bins) {
        tallest = std::max(tallest, fights_in(bin));
    }
    const double width = (plot.right - plot.left) / static_cast<double>(bins.size());
    std::string marks = fmt::format(R"(<path class="grid" d="M{:.1f} {:.1f}H{:.1f}"/>)", plot.left,
                                    plot.top(row + 1), plot.right);
    for (std::size_t index = 0; index < bins.size(); ++index) {
        const auto place = static_cast<double>(index);
        double y = plot.top(row + 1);
        for (std::size_t outcome = 0; outcome < Bin{}.size(); ++outcome) {
            if (const int fights = bins[index][outcome]; fights > 0) {
                const std::string name = name_at<sim::Outcome>(outcome);
                const double height = std::max(1.0, (plot.row_height - 10) * fights / tallest);
                y -= height;
                marks += svg_bar(name, {plot.left + place * width + 0.5, y, width - 1, height},
                                 fmt::format("{}: {} fights of {:g} to {:g} s", name, fights,
                                             place * bin_seconds, (place + 1) * bin_seconds));
            }
        }
    }
    return marks;
}

std::string intent_bar(const Plot& plot, std::size_t row, const EntityCounts& entity) {
    constexpr double narrowest_labelled = 34;
    const IntentShares shares = intent_shares_of(entity);
    std::string marks = svg_text("note", plot.right + 12, plot.middle(row),
                                 fmt::format("{} decisions", decisions_of(entity)));
    double x = plot.left;
    for (std::size_t intent = 0; intent < shares.size(); ++intent) {
        const std::string name = name_at<sim::Intent>(intent);
        const double width = plot.x(shares[intent]) - plot.left;
        if (width > 0) {
            marks += svg_bar(name, {x, plot.top(row) + 3, width, plot.row_height - 6},
                             fmt::format("{}: {}", name, percent_text(shares[intent])));
        }
        if (width >= narrowest_labelled) {
            marks += svg_text("inside", x + width / 2, plot.middle(row),
                              fmt::format("{:.0f}%", shares[intent] * 100));
        }
        x += width;
    }
    return marks;
}

constexpr double half_page = 520;
constexpr double whole_page = 1100;

} // namespace

std::string interval_chart(const std::vector<Summary>& summaries, Estimate Summary::*share,
                           std::string_view style) {
    const Plot plot = plot_of(mapped(summaries, &Summary::label), half_page, 64, 32);
    std::string marks;
    for (std::size_t row = 0; row < summaries.size(); ++row) {
        const Estimate& estimate = summaries[row].*share;
        marks += svg_bar(style,
                         {plot.left, plot.middle(row) - 9, plot.x(estimate.value) - plot.left, 18},
                         interval_text(estimate));
        marks += fmt::format(R"(<path class="interval" d="M{:.1f} {:.1f}v10m0-5H{:.1f}m0-5v10"/>)",
                             plot.x(estimate.low), plot.middle(row) - 5, plot.x(estimate.high));
        marks += svg_text("figure", plot.width - 2, plot.middle(row), percent_text(estimate.value));
    }
    return framed(plot, marks, 4, 25, "%");
}

std::string length_chart(const std::vector<Summary>& summaries) {
    constexpr int bins_a_step = 10;
    int seconds = 1;
    for (const Summary& summary : summaries) {
        seconds = std::max(seconds, summary.ticks.most / sim::ticks_per_second + 1);
    }
    const int step = round_step(seconds, 8);
    const int steps = (seconds + step - 1) / step;
    const Plot plot = plot_of(mapped(summaries, &Summary::label), whole_page, 24,
                              summaries.size() > 2 ? 64 : 130);
    std::string marks;
    for (std::size_t row = 0; row < summaries.size(); ++row) {
        std::vector<Bin> bins(static_cast<std::size_t>(steps) * bins_a_step);
        for (const BoutResult& result : summaries[row].variant.results) {
            const auto bin =
                std::int64_t{result.ticks.value} * bins_a_step / step / sim::ticks_per_second;
            ++bins.at(static_cast<std::size_t>(bin))[sim::index_of(result.outcome)];
        }
        marks += histogram(plot, row, bins, double{1} * step / bins_a_step);
    }
    return framed(plot, marks, steps, step, " s");
}

std::string intent_chart(const std::vector<Summary>& summaries) {
    std::vector<std::string> labels;
    std::vector<const EntityCounts*> rows;
    for (std::size_t kind = 0; kind < summaries.front().variant.counts.entities.size(); ++kind) {
        for (const Summary& summary : summaries) {
            const EntityCounts& entity = summary.variant.counts.entities.at(kind);
            if (decisions_of(entity) > 0) {
                labels.push_back(entity.id +
                                 (summaries.size() > 1 ? " (" + summary.label + ")" : ""));
                rows.push_back(&entity);
            }
        }
    }
    const Plot plot = plot_of(std::move(labels), whole_page, 130, 26);
    std::string marks;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        marks += intent_bar(plot, row, *rows[row]);
    }
    return framed(plot, marks, 4, 25, "%");
}

} // namespace riposte::game
