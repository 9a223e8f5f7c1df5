#include "ui/gauntlet/stop_panel.h"

#include "sim/narration/glossary.h"
#include "support/lists.h"
#include "ui/gauntlet/run_page.h"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

constexpr sim::EnumTable<StopKind, Rgba> stop_colours{rgb(0x8e9ac4), rgb(0xf0506a), rgb(0xa98ae8),
                                                      rgb(0xe9c46a), rgb(0x8fd06a), rgb(0xf0506a)};

void draw_stop_head(const Pen& pen, const Stop& stop, const std::string& key, Rect panel) {
    const Rgba ink = stop_colours[stop.kind];
    const Rect box{panel.x + 2, panel.y + 2, panel.width - 4, 39};
    const float y = box.centre().y;
    pen.canvas.fill(render::chamfered_path(box, 8), fading_out(faded(ink, 0.5F), Flow::right));
    pen.canvas.icon(icon_of(stop.kind), {box.x + 24, y}, 38);
    const Line go{key_span(key), named("  Go")};
    const float used =
        key.empty() ? 0 : write(pen, go, {box.right() - 16, y}, {17, 110, Align::right});
    const float name =
        write(pen, {named(stop.name)}, {box.x + 50, y}, {25, box.width - used - 136});
    write_caption(pen, sim::name_of(stop.kind), {box.x + 62 + name, y + 2}, {11, 62},
                  mixed(ink, colour::ivory, 0.3F));
}

// As many as fit under their figures, and then how many more there are.
std::string roll_call(const std::vector<Token>& foes) {
    constexpr int most_columns = 50;
    std::string names;
    int unnamed = 0;
    for (const Token& foe : foes) {
        const std::string name =
            foe.stacks > 1 ? fmt::format("{}×\u00a0{}", foe.stacks, foe.name) : foe.name;
        if (names.empty() || (unnamed == 0 && columns_in(names + name) <= most_columns)) {
            names += (names.empty() ? "" : ", ") + name;
        } else {
            unnamed += std::max(1, foe.stacks);
        }
    }
    return unnamed == 0 ? names : fmt::format("{} and {}\u00a0more", names, unnamed);
}

void draw_stop_foes(const Pen& pen, const Stop& stop, Rect box) {
    constexpr std::size_t most_figures = 4;
    const std::size_t shown = std::min(stop.foes.size(), most_figures);
    const float step = box.width / real(shown);
    pen.canvas.set_clip(box.grown({8, 2}));
    for (std::size_t index = shown; index-- > 0;) {
        if (const std::optional<sim::ActorLook>& figure = stop.foes[index].figure) {
            draw_figure_within(pen, *figure,
                               {box.x + step * real(index) - 8, box.y, step + 16, box.height - 36},
                               Facing::left);
        }
    }
    pen.canvas.set_clip(std::nullopt);
    write_paragraph(with_zoom_at_most(pen, 1), {strong(roll_call(stop.foes))},
                    {box.x - 4, box.bottom() - 51, box.width + 6, 53},
                    {.size = 12, .align = Align::centre, .rimmed = true}, 0.85F);
}

Span answer_word(const Pen& pen, const Token& call) {
    return strong(std::string(sim::label_of(call.answer)), action_colour(pen, call.answer));
}

// False if there was room for the answers, but not for the reasons.
bool draw_stop_calls(const Pen& pen, const Stop& stop, Rect box) {
    write_caption(pen, "Calls for", {box.x, box.y + 10}, {11, box.width}, colour::gold);
    const float step = std::min(44.F, (box.height - 22) / real(stop.calls.size()));
    const float left = box.x + step;
    const float room = box.right() - left;
    const bool explains = step > 34 && std::ranges::all_of(stop.calls, [&](const Token& call) {
                              return width_of(pen, {quiet(call.description)}, 11) <= room;
                          });
    float y = box.y + 22 + step / 2;
    for (const Token& call : stop.calls) {
        pen.canvas.icon(icon_of(call.answer), {box.x + step / 2 - 3, y}, step - 2);
        write(pen, {answer_word(pen, call)}, {left, explains ? y - 9 : y}, {14, room});
        if (explains) {
            write(pen, {quiet(call.description)}, {left, y + 9}, {12, room});
        }
        y += step;
    }
    return explains;
}

void draw_stop_reward(const Pen& pen, const Token& reward, Rect box) {
    const float x = box.centre().x;
    write_caption(pen, "Reward", {x, box.y + 10}, {11, box.width, Align::centre}, colour::gold);
    pen.canvas.glow({x, box.y + 50}, {44, 40}, faded(reward.colour, 0.25F));
    pen.canvas.icon(reward.icon.empty() ? "node_boss" : reward.icon, {x, box.y + 50}, 56);
    write(pen, {named(short_name(reward.name), mixed(reward.colour, colour::ivory, 0.3F))},
          {x, box.y + 88}, {19, box.width, Align::centre});
    write_paragraph(pen, {plain(reward.description)}, {box.x, box.y + 99, box.width, 34},
                    {.size = 12, .align = Align::centre});
}

// The objective, an elite's affixes and any reasons that the panel had no room for, in the sky,
// where they hide no stop.
void draw_stop_terms(const Pen& pen, const Stop& stop, bool with_reasons) {
    Line line;
    if (!stop.goal.empty()) {
        line.push_back({stop.goal, colour::gold, Font::medium});
    }
    for (const Token& foe : stop.foes) {
        for (const Token& affix : foe.keywords) {
            line.push_back(plain(line.empty() ? "" : "\n"));
            append(line, titled_sentence(pen, affix));
        }
    }
    for (std::size_t index = 0; with_reasons && index < stop.calls.size(); ++index) {
        const Token& call = stop.calls[index];
        append(line,
               {plain(index == 0 && !line.empty() ? "\n" : ""), answer_word(pen, call),
                plain(" " + call.description + (call.description.ends_with('!') ? " " : ". "))});
    }
    if (line.empty()) {
        return;
    }
    const float width = std::min(440.F, width_of(pen, line, 13) + 2);
    const float height = std::min(104.F, paragraph_height(pen, line, {13, width}));
    const Rect words{724 - width / 2, pen.canvas.visible().y + 22, width, height};
    draw_plate(pen, words.grown({14, 7}), stop_colours[stop.kind]);
    write_paragraph(pen, line, words, {13}, 0.5F);
}

} // namespace

std::string short_name(const std::string& name) {
    return name.starts_with("The ") || name.starts_with("the ") ? name.substr(4) : name;
}

Rect stop_panel_in(Rect screen) {
    return Rect{std::round(screen.right()) - 490, 457, 476, 183}.moved(drop_in(screen));
}

void draw_stop_panel(const Pen& large, const Stop& stop, const std::string& key) {
    const Pen pen = with_zoom_at_most(large, 1.15F);
    const Rect panel = stop_panel_in(pen.canvas.visible());
    const Rect body{panel.x + 12, panel.y + 46, panel.width - 24, 132};
    draw_plate(pen, panel, stop_colours[stop.kind]);
    draw_stop_head(pen, stop, key, panel);
    const bool is_fought =
        stop.kind == StopKind::fight || stop.kind == StopKind::elite || stop.kind == StopKind::boss;
    if (!is_fought) {
        pen.canvas.icon(icon_of(stop.kind), {body.x + 64, body.centre().y}, 112);
        write_paragraph(large, {named(stop.reward.name + "\n"), plain(stop.reward.description)},
                        {body.x + 136, body.y, body.width - 140, body.height}, {18}, 0.5F);
        return;
    }
    pen.canvas.fill(Rect{body.x + 340, body.y + 6, 1, body.height - 14}, rgb(0x473e3f));
    draw_stop_reward(pen, stop.reward, {body.x + 346, body.y, body.width - 342, body.height});
    if (stop.foes.empty()) {
        const bool is_past = stop.state != StopState::ahead && stop.state != StopState::open;
        write_paragraph(
            large,
            {quiet(is_past ? "This lies behind you." : "Its foes show once it is one step away.")},
            {body.x + 10, body.y, 320, body.height}, {.size = 16, .align = Align::centre}, 0.5F);
        return;
    }
    draw_stop_foes(pen, stop, {body.x, body.y, 166, body.height});
    pen.canvas.fill(Rect{body.x + 171, body.y + 6, 1, body.height - 14}, rgb(0x473e3f));
    const bool explained = draw_stop_calls(pen, stop, {body.x + 182, body.y, 155, body.height});
    draw_stop_terms(large, stop, !explained);
}

} // namespace riposte::ui
