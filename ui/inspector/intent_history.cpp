// How one fighter's eight scores have moved, and how often each has won.
#include "ui/inspector/panels.h"

namespace riposte::ui::inspector {
namespace {

constexpr std::size_t charted_choices = 40;
constexpr float axis_width = 24;

struct Chart {
    Row area;
    const std::deque<Choice>& choices;
    std::size_t first = 0;
    std::size_t end = 0;
    int least = 0;
    int most = 1;

    [[nodiscard]] float column_width() const {
        return area.width / static_cast<float>(std::max<std::size_t>(end - first, 8));
    }
    [[nodiscard]] float x_of(std::size_t index) const {
        return (static_cast<float>(index - first) + 0.5F) * column_width();
    }
    [[nodiscard]] float y_of(int score) const {
        return 6 + (area.height - 22) * real(most - score) / real(most - least);
    }
};

Chart chart_for(const Row& area, const std::deque<Choice>& choices, std::size_t made) {
    // A page at a time, so that the lines stand still while the designer steps through them.
    const std::size_t page_end = (made / (charted_choices / 2) + 1) * (charted_choices / 2);
    Chart chart{.area = area, .choices = choices, .end = std::min(page_end, choices.size())};
    chart.first = chart.end - std::min(chart.end, charted_choices);
    for (std::size_t index = chart.first; index < chart.end; ++index) {
        for (const Choice::Option& option : choices[index].options) {
            if (option.refusal_word == 0) {
                chart.least = std::min(chart.least, option.score);
                chart.most = std::max(chart.most, option.score);
            }
        }
    }
    return chart;
}

void draw_line(const Chart& chart, sim::Intent intent, bool faded) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float scale = chart.area.pen->scale();
    const ImU32 colour = dimmed(colour_of(intent), faded ? 0.3F : 1);
    std::optional<ImVec2> before;
    for (std::size_t index = chart.first; index < chart.end; ++index) {
        const Choice& choice = chart.choices[index];
        const Choice::Option& option = choice.options[sim::index_of(intent)];
        if (option.refusal_word != 0) {
            before.reset();
            continue;
        }
        const ImVec2 point = chart.area.at(chart.x_of(index), chart.y_of(option.score));
        if (before) {
            list.AddLine(*before, point, colour, scale);
        }
        if (choice.chosen == intent || !before) {
            list.AddCircleFilled(point, (choice.chosen == intent ? 2.5F : 1.2F) * scale, colour, 8);
        }
        before = point;
    }
}

void draw_columns(Context& context, const Chart& chart, std::size_t made) {
    const float width = chart.column_width();
    for (std::size_t index = chart.first; index < chart.end; ++index) {
        const Choice& choice = chart.choices[index];
        const Row column = chart.area.part(chart.x_of(index) - width / 2, width)
                               .control(fmt::format("decision {}", index + 1));
        if (index + 1 == made || column.hovered) {
            column.fill(index + 1 == made ? tint::button : tint::well);
        }
        column.part(0, width - 1).band(column.height - 9, 9).fill(colour_of(choice.chosen));
        if (column.hovered) {
            column.tip(fmt::format("t={}: {} at {}", choice.tick.value, words_of(choice.chosen),
                                   choice.options[sim::index_of(choice.chosen)].score));
        }
        if (column.clicked) {
            go_to(context, choice.tick);
        }
    }
}

void draw_shares(Context& context, const std::deque<Choice>& choices, std::size_t made) {
    std::array<std::size_t, sim::count_of<sim::Intent>> wins{};
    for (std::size_t index = 0; index < made; ++index) {
        ++wins[sim::index_of(choices[index].chosen)];
    }
    context.pen.row(18).text(0, fmt::format("Chosen, of {} decisions so far", made), quiet_ink);
    context.pen.grid<sim::Intent>(4, line_height, [&](const Row& place, sim::Intent intent) {
        const Row cell = place.control("line " + words_of(intent));
        if (context.picks.intent == intent || cell.hovered) {
            cell.fill(tint::field);
        }
        cell.text(cell.key(1, colour_of(intent), words_of(intent)) - 5,
                  std::to_string(wins[sim::index_of(intent)]));
        if (cell.clicked) {
            context.picks.intent =
                context.picks.intent == intent ? std::nullopt : std::optional(intent);
        }
    });
}

} // namespace

void draw_intent_history(Context& context) {
    draw_decision_header(context);
    const std::deque<Choice>& choices = context.history.track(context.picks.fighter).choices;
    if (choices.empty()) {
        context.pen.paragraph(why_no_decision(context));
        return;
    }
    const std::size_t made = count_through(choices, context.now.tick);
    context.pen.gap(2);
    const Row whole = context.pen.row(std::max(context.pen.height_left() - 68, 60.0F));
    const Chart chart = chart_for(whole.part(axis_width, whole.width - axis_width), choices, made);
    chart.area.fill(tint::stripe);
    draw_columns(context, chart, made);
    const int step = 20 * (1 + (chart.most - chart.least) / 160);
    for (int score = chart.least / step * step; score <= chart.most; score += step) {
        chart.area.band(chart.y_of(score), 1).fill(tint::well);
        whole.band(chart.y_of(score) - 6, 12)
            .text(axis_width - 3, std::to_string(score), {tint::quiet, Face::small, Align::right});
    }
    for (const sim::Intent intent : sim::values_of<sim::Intent>) {
        draw_line(chart, intent, context.picks.intent && context.picks.intent != intent);
    }
    const Row ticks = context.pen.row(13);
    ticks.text(axis_width, fmt::format("t={}", choices[chart.first].tick.value),
               {tint::quiet, Face::small});
    ticks.text(axis_width + std::max(70.0F, chart.x_of(chart.end - 1) + chart.column_width() / 2),
               fmt::format("t={}", choices[chart.end - 1].tick.value),
               {tint::quiet, Face::small, Align::right});
    draw_shares(context, choices, made);
}

void draw_decision_header(Context& context) {
    const std::deque<Choice>& choices = context.history.track(context.picks.fighter).choices;
    const std::size_t made = count_through(choices, context.now.tick);
    const std::size_t earlier = count_through(choices, context.now.tick - sim::Ticks{1});
    const Row row = context.pen.row(18);
    const Row words = row.part(0, row.width - 46);
    const std::string name = choices.empty()
                                 ? tag_of(context, context.picks.fighter)
                                 : tag_of(context, context.picks.fighter, choices.front().entity);
    float x = words.text(0, name, {.face = Face::bold, .room = 140});
    if (made > 0) {
        const Choice& choice = choices[made - 1];
        if (const sim::Role role = look_of(context, choice.entity).role; role != sim::Role::none) {
            x = words.text(x + 2, words_of(role), quiet_ink);
        }
        words.text(x + 2, fmt::format("decided at t={}", choice.tick.value), quiet_ink);
    }
    const bool back = earlier > 0 && can_reach(context, choices[earlier - 1].tick);
    const bool on = made < choices.size() && can_reach(context, choices[made].tick);
    if (row.part(row.width - 42, 20).button("previous decision", "←", enabled_if(back))) {
        seek(context, choices[earlier - 1].tick);
    }
    if (row.part(row.width - 20, 20).button("next decision", "→", enabled_if(on))) {
        seek(context, choices[made].tick);
    }
}

std::string_view why_no_decision(const Context& context) {
    const sim::Figure* const figure = sim::find_figure(context.now, context.picks.fighter);
    if (context.view.world == nullptr) {
        return "This replay cannot be re-simulated, so it holds no scores.";
    }
    if (figure != nullptr && figure->player) {
        return "A player makes this fighter's choices. Select another to see the AI's scores.";
    }
    return "It has made no decision by this tick.";
}

} // namespace riposte::ui::inspector
