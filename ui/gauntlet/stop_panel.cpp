#include "ui/gauntlet/stop_panel.h"

#include "support/lists.h"
#include "ui/gauntlet/run_page.h"
#include "ui/kit/clip.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <span>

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
    const Rect go = go_button_in(pen.canvas.visible());
    if (!key.empty()) {
        draw_face(pen, go, Look::selected);
        write(pen, {key_span(key), named("  Go")}, go.centre(), {16, go.width - 12, Align::centre});
    }
    const float used = key.empty() ? 0 : go.width;
    const float name =
        write(pen, {named(stop.name)}, {box.x + 50, y}, {25, box.width - used - 136});
    write_caption(pen, sim::name_of(stop.kind), {box.x + 62 + name, y + 2}, {11, 62},
                  mixed(ink, colour::ivory, 0.3F));
}

std::string counted(const Token& foe) {
    return foe.stacks > 1 ? fmt::format("{}×\u00a0{}", foe.stacks, foe.name) : foe.name;
}

// One or two kinds have room to stand.
void draw_standing_foes(const Pen& pen, const std::vector<Token>& foes, Rect box) {
    const float step = box.width / real(foes.size());
    const Clip clip(pen, box.grown({8, 2}));
    for (std::size_t index = foes.size(); index-- > 0;) {
        if (const std::optional<sim::ActorLook>& figure = foes[index].figure) {
            draw_figure_within(pen, *figure,
                               {box.x + step * real(index), box.y, step, box.height - 30},
                               Facing::left);
        }
    }
    write_paragraph(pen, {strong(joined(foes, ", ", counted))},
                    {box.x, box.bottom() - 34, box.width, 34}, {.size = 12, .align = Align::centre},
                    0.5F);
}

// The last row counts those that there is no row for.
void draw_listed_foes(const Pen& pen, std::span<const Token> foes, Rect box) {
    constexpr std::size_t most_rows = 4;
    const std::size_t listed = foes.size() > most_rows ? most_rows - 1 : foes.size();
    const float step = box.height / real(std::min(foes.size(), most_rows));
    const Type type{13, box.width - 36};
    Point at{box.x + 36, box.y + step / 2};
    for (const Token& foe : foes.first(listed)) {
        draw_token(pen, foe, at - Point{21, 0}, 32);
        write(pen, {strong(counted(foe))}, at, type);
        at.y += step;
    }
    int more = 0;
    for (const Token& foe : foes.subspan(listed)) {
        more += foe.stacks;
    }
    if (more > 0) {
        write(pen, {quiet(fmt::format("and {} more", more))}, at, type);
    }
}

void draw_stop_calls(const Pen& pen, const Stop& stop, Rect box) {
    constexpr float step = 55;
    write_caption(pen, "Calls for", {box.x, box.y + 10}, {11, box.width}, colour::gold);
    Rect row{box.x + 42, box.y + 22, box.width - 42, step};
    for (const Token& call : stop.calls) {
        pen.canvas.icon(call.icon, {box.x + 17, row.y + 21}, 40);
        write(pen, {strong(call.name, action_colour(pen, call.answer))}, {row.x, row.y + 10},
              {14, row.width});
        write_paragraph(pen, {quiet(call.description)}, {row.x, row.y + 19, row.width, 35}, {12});
        row.y += step;
    }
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

} // namespace

Rect sky_in(Rect screen) {
    return {490, screen.y + 8, 470, 180};
}

void draw_sky_notes(const Pen& pen, const std::string& waiting, const Stop* stop,
                    float notices_bottom) {
    constexpr Point margin{14, 7};
    Line line;
    const auto add = [&line](const Line& more) {
        line.push_back(plain(line.empty() ? "" : "\n"));
        append(line, more);
    };
    if (!waiting.empty()) {
        add({icon_span("glyph_wait", colour::gold), strong(waiting)});
    }
    if (stop != nullptr) {
        if (!stop->goal.empty()) {
            add({{stop->goal, colour::gold, Font::medium}});
        }
        for (const Token& foe : stop->foes) {
            for (const Token& affix : foe.keywords) {
                add(titled_sentence(pen, affix));
            }
        }
    }
    if (line.empty()) {
        return;
    }
    const Rect sky = sky_in(pen.canvas.visible()).grown(-margin);
    const float top = notices_bottom > 0 ? notices_bottom + 6 + margin.y : sky.y;
    const float width = std::min(sky.width, width_of(pen, line, 14) + 2);
    const Rect words{sky.centre().x - width / 2, top, width,
                     std::clamp(sky.bottom() - top, 0.F, paragraph_height(pen, line, {14, width}))};
    draw_plate(pen, words.grown(margin), stop != nullptr ? stop_colours[stop->kind] : colour::gold);
    write_paragraph(pen, line, words, {14}, 0.5F);
}

std::string short_name(const std::string& name) {
    return name.starts_with("The ") || name.starts_with("the ") ? name.substr(4) : name;
}

Rect stop_panel_in(Rect screen) {
    return Rect{std::round(screen.right()) - 490, 457, 476, 183}.moved(drop_in(screen));
}

Rect go_button_in(Rect screen) {
    const Rect panel = stop_panel_in(screen);
    return {panel.right() - 114, panel.y + 6, 106, 32};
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
    pen.canvas.fill(Rect{body.x + 340, body.y + 6, 1, body.height - 14}, colour::rule);
    draw_stop_reward(pen, stop.reward, {body.x + 346, body.y, body.width - 342, body.height});
    if (stop.foes.empty()) {
        constexpr const char* unseen = "Its foes show once it is one step away.";
        constexpr sim::EnumTable<StopState, const char*> reasons{"This lies behind you.",
                                                                 "You are here.", unseen, unseen,
                                                                 "Your road does not lead here."};
        write_paragraph(large, {quiet(reasons[stop.state])},
                        {body.x + 10, body.y, 320, body.height},
                        {.size = 16, .align = Align::centre}, 0.5F);
        return;
    }
    const Rect cast{body.x, body.y, 166, body.height};
    if (stop.foes.size() > 2) {
        draw_listed_foes(pen, stop.foes, cast);
    } else {
        draw_standing_foes(pen, stop.foes, cast);
    }
    pen.canvas.fill(Rect{body.x + 171, body.y + 6, 1, body.height - 14}, colour::rule);
    draw_stop_calls(pen, stop, {body.x + 182, body.y, 155, body.height});
}

} // namespace riposte::ui
