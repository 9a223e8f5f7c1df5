// The left column: who is in the fight, the key to their badges, and the scene's layers.
#include "sim/narration/glossary.h"
#include "sim/rules/rules.h"
#include "ui/inspector/panels.h"

#include <bit>

namespace riposte::ui::inspector {
namespace {

constexpr float fighter_row_height = 24;

std::string doing_icon(const sim::Figure& figure) {
    if (!figure.player) {
        return fmt::format("glyph_{}", sim::name_of(figure.intent));
    }
    if (figure.action == sim::Action::none || figure.activity == sim::Activity::idle) {
        return "glyph_wait";
    }
    return figure.action == sim::Action::maneuver
               ? "glyph_cast"
               : fmt::format("glyph_{}", sim::name_of(figure.action));
}

void draw_badges(const Row& row, const sim::Figure& figure) {
    if (figure.presence != sim::Presence::fighting) {
        row.text(2, words_of(figure.presence), quiet_ink);
        return;
    }
    row.icon(0, doing_icon(figure), 19, figure.player ? tint::text : colour_of(figure.intent));
    const float step = std::min(
        15.0F, (row.width - 33) / real(std::max(1, std::popcount(figure.states.bits) - 1)));
    float x = 19;
    for (const sim::State state : members_of(figure.states)) {
        row.icon(x, state_icon(state), 16);
        x += step;
    }
}

void draw_fighter_row(Context& context, const sim::Figure& figure) {
    const Row row =
        context.pen.list_row(fmt::format("fighter {}", figure.id.number()),
                             lit_if(figure.id == context.picks.fighter), fighter_row_height);
    if (row.clicked) {
        select_fighter(context, figure.id);
    }
    const sim::ActorLook& look = look_of(context, figure.entity);
    const std::string number = std::to_string(figure.id.number());
    const float indent = std::max(15.0F, context.pen.measure(number, Face::small) + 1);
    row.text(indent, number, {tint::quiet, Face::small, Align::right});
    row.portrait(indent + 1, look);
    const float bars = row.width - 92;
    const bool fighting = figure.presence == sim::Presence::fighting;
    row.text(indent + 27, look.name,
             {.colour = fighting ? tint::text : tint::quiet, .room = bars - indent - 29});
    const Row health = row.part(bars, 42).band(4, 12);
    health.meter(figure.hp, figure.max_hp,
                 figure.side == sim::Side::party ? tint::party : tint::foe);
    health.centred(fmt::format("{}/{}", figure.hp, figure.max_hp), {.face = Face::small});
    row.part(bars, 42).band(17, 3).meter(figure.morale, 100, tint::violet);
    draw_badges(row.part(bars + 43, 49), figure);
    const bool reuses = figure.id.generation > 1;
    row.part(0, bars).tip(tag_of(context, figure.id, figure.entity) +
                          (reuses ? ". It arrived in the place of one who had left, which adds "
                                    "65536 to that one's number."
                                  : ""));
}

void draw_side(Context& context, sim::Side side, std::string_view title) {
    auto listed = rows_where(context.now.figures, [&](const sim::Figure& figure) {
        return figure.side == side &&
               mentions(tag_of(context, figure.id, figure.entity), context.picks.fighter_filter);
    });
    std::ranges::sort(listed, {}, [](const sim::Figure* figure) { return figure->id.number(); });
    if (context.pen.section(title, fmt::format("{} ({})", title, listed.size()))) {
        context.pen.rows(listed.size(), fighter_row_height,
                         [&](std::size_t index) { draw_fighter_row(context, *listed[index]); });
    }
}

void draw_state_key(Context& context) {
    context.pen.grid<sim::State>(2, 17, [&](const Row& cell, sim::State state) {
        cell.icon(1, state_icon(state), 16);
        cell.text(20, sim::label_of(state));
        if (context.view.rules != nullptr && cell.under_pointer()) {
            cell.tip(sim::explain(state, context.view.rules->tuning));
        }
    });
}

void draw_layer_switches(Context& context) {
    context.pen.grid<Layer>(2, 17, [&](const Row& cell, Layer layer) {
        bool on = context.picks.layers.has(layer);
        cell.checkbox(words_of(layer), on);
        context.picks.layers.set(layer, on);
    });
}

} // namespace

void draw_fighter_list(Context& context) {
    Pen& pen = context.pen;
    pen.row(18).field("fighter filter", "filter…", context.picks.fighter_filter);
    constexpr float foot_height = 2 * 20 + 7 * 17 + 4;
    pen.scrolling("fighters", pen.height_left() - foot_height, [&] {
        draw_side(context, sim::Side::party, "Party");
        draw_side(context, sim::Side::enemies, "Foes");
    });
    if (pen.section("State key", "State key")) {
        draw_state_key(context);
    }
    if (pen.section("Layers", "Layers")) {
        draw_layer_switches(context);
    }
}

} // namespace riposte::ui::inspector
