// The bottom left: the player's own plate, and a card for each other player above it.
#include "render/badge.h"
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

Span player_name(const HudFrame& frame, const Contender& player) {
    const std::string& own = frame.view.players.of(player.panel.player).name;
    return named(own.empty() ? actor_of(frame, player.figure).name : own);
}

constexpr int most_pips = 8;
constexpr std::size_t badges_beside_face = 5;
constexpr sim::Ticks spent_flash{45};

void draw_gauge(const HudFrame& frame, const sim::ResourceBar& bar, Point at, float width) {
    const Pen& pen = frame.pen;
    const sim::ResourceLook& look = row_or_blank(frame.stage.resources, bar.resource);
    const Rgba ink = render::rgba_of(look.colour);
    const float label = write_caption(pen, look.name, at, {10, width * 0.5F});
    const float row = line_height(pen, 10);
    explain(frame, {at.x, at.y - row / 2, width, row}, [&] { return meaning_of(frame, bar); });
    const float left = at.x + label + 10;
    const float right = at.x + width;
    if (look.max <= most_pips) {
        const float step = std::min(19.F, (right - left) / real(std::max(1, look.max)));
        for (int pip = 0; pip < look.max; ++pip) {
            draw_diamond(pen, {right - step * (real(look.max - pip) - 0.5F), at.y},
                         std::min(6.F, step * 0.42F), pip < bar.amount ? ink : rgb(0x37324f));
        }
        return;
    }
    const float room = 22 * pen.zoom;
    write(pen, {strong(std::to_string(bar.amount))}, {right, at.y}, {11, room, Align::right});
    draw_bar(pen, {left, at.y - 2.5F, right - room - 4 - left, 5},
             {share_of(bar.amount, look.max), ink});
}

bool is_near_death(const sim::Figure& figure) {
    return figure.hp <= figure.max_hp / 4;
}

Line health_phrase(const sim::Figure& figure) {
    return {strong(std::to_string(std::max(0, figure.hp)),
                   is_near_death(figure) ? colour::warning : colour::ivory),
            strong(figure.shield > 0 ? fmt::format("+{}", figure.shield) : "", colour::shield),
            quiet(fmt::format(" / {}", figure.max_hp))};
}

// Lit while this round's reaction is unspent.
void draw_reaction_badge(const HudFrame& frame, const sim::PlayerPanel& panel, Point centre) {
    const Pen& pen = frame.pen;
    const Rgba ink = !panel.has_reaction ? rgb(0x4a455f)
                     : panel.readied     ? colour::gold
                                         : pen.signals.guard;
    draw_disc(pen, centre, 12, colour::ink);
    pen.canvas.outline(render::ellipse_path(centre, {10.5F, 10.5F}), 1.3F, ink);
    pen.canvas.icon("glyph_protect", centre, 16, ink);
    explain(frame, render::box_around(centre, {12, 12}), [&] {
        const char* state = !panel.has_reaction ? "spent" : panel.readied ? "readied" : "unspent";
        return Meaning{{strong("Reaction   "), quiet(state)},
                       {plain("You have one a round. Ready it, and you step in front of an ally or "
                              "strike a foe who breaks away.")},
                       ink};
    });
}

// Under metered rolls a chance is added to its meter, which fires on reaching 100.
float draw_meters(const HudFrame& frame, const Contender& player, Point foot, float width) {
    const Pen& pen = frame.pen;
    static const sim::Forecast no_target{};
    const sim::Forecast& odds = odds_of(player) != nullptr ? *odds_of(player) : no_target;
    struct Meter {
        sim::RollKind kind;
        std::string_view label;
        int chance;
    };
    const std::array<Meter, 6> meters{{
        {sim::RollKind::hit, "Hit", odds.hit.total},
        {sim::RollKind::critical, "Critical", odds.crit},
        {sim::RollKind::counter, "Counter", odds.attacker.counter},
        {sim::RollKind::reposition, "Outflank", odds.outflank.total},
        {sim::RollKind::stabilize, "Stabilize", odds.attacker.stabilize},
        {sim::RollKind::disengage, "Disengage", odds.disengage.total},
    }};
    const float step = line_height(pen, 10) + 10;
    const Rect box{foot.x, foot.y - 2 * step - 14, width, 2 * step + 10};
    draw_plate(pen, box);
    explain(frame, box, [] {
        return Meaning{{strong("Meters")},
                       {plain("This fight has no dice. Each chance adds to its meter, and succeeds "
                              "when that reaches 100. A gold one will next time.")}};
    });
    const float column = (width - 14) / 3;
    for (std::size_t index = 0; index < meters.size(); ++index) {
        const Meter& meter = meters[index];
        const int filled = player.panel.meters[sim::index_of(meter.kind)];
        const bool fires_next = filled + meter.chance >= 100;
        const Point at{box.x + 12 + column * real(index % 3), box.y + 5 + step * real(index / 3)};
        write(pen,
              {plain(fmt::format("{} {}", meter.label, filled),
                     fires_next ? colour::gold : colour::quiet)},
              {at.x, at.y + (step - 8) / 2}, {10, column - 10});
        draw_bar(pen, {at.x, at.y + step - 8, column - 10, 4},
                 {share_of(filled, 100), fires_next ? colour::gold : colour::dim, 1,
                  share_of(filled + meter.chance, 100)});
    }
    return box.y;
}

Line card_note(const HudFrame& frame, const Contender& player) {
    if (player.seat != nullptr) {
        if (const std::vector<Line> callouts = callouts_for(frame, player); !callouts.empty()) {
            return callouts.front();
        }
        if (const auto& odds = player.seat->forecast) {
            return {plain(fmt::format("Hit {}% · {} dmg", odds->hit.total, damage_text(*odds)))};
        }
    }
    if (player.panel.away) {
        return {quiet("Away: the AI covers")};
    }
    if (player.figure.presence != sim::Presence::fighting) {
        return {quiet(capitalised(sim::name_of(player.figure.presence)))};
    }
    // With no foe near, the rules count one who breaks away as observing.
    const sim::Participation part = player.panel.flee_window_left > sim::Ticks{0}
                                        ? sim::Participation::disengaging
                                        : player.figure.participation;
    return {quiet(capitalised(sim::name_of(part)) + " in " +
                  row_or_blank(frame.stage.rooms, player.figure.room).name)};
}

} // namespace

void draw_name_and_health(const HudFrame& frame, const Span& name, const sim::Figure& figure,
                          Point at, Type type) {
    const float numbers = write(frame.pen, health_phrase(figure), {at.x + type.width, at.y},
                                {type.size * 0.68F, type.width / 2, Align::right});
    write(frame.pen, {name}, at, {type.size, type.width - numbers - 8});
}

float draw_player_panel(const HudFrame& frame, const Contender& player, float width) {
    const Pen& pen = frame.pen;
    const auto gauges =
        rows_where(player.panel.resources, [](const auto& bar) { return bool{bar.resource}; });
    const float name_row = 5 + 26 * pen.zoom;
    const float gauge_row = line_height(pen, 10) + 3;
    const float height = name_row + 38 + gauge_row * real(gauges.size());
    const float edge = frame.screen.x + hud_margin;
    const Rect box{edge + 46, floor_of(frame) - height, width - 46, height};
    const Point face{edge + 46, floor_of(frame) - 37};
    const bool alone = frame.now.players.size() == 1;
    draw_plate(pen, box);
    if (is_near_death(player.figure)) {
        pen.canvas.glow(face, {78, 70}, pen.signals.foe);
    }
    draw_medallion(pen, actor_of(frame, player.figure), face, 36,
                   alone ? colour::gold : frame.view.players.of(player.panel.player).colour);
    draw_weapon(frame, player.figure, face + Point{29, 27});
    draw_armor(frame, player.figure, face + Point{-29, 27});
    if (frame.details || player.panel.readied) {
        draw_reaction_badge(frame, player.panel, face + Point{-31, -25});
    }

    const float left = box.x + 50;
    const float inner = box.right() - 13 - left;
    draw_name_and_health(frame, player_name(frame, player), player.figure,
                         {left, box.y + name_row * 0.56F}, {22, inner});
    float y = box.y + name_row;
    draw_bar(pen, {left, y, inner, 13}, health_bar(frame, player.figure, 6));
    const SeatMemory& seat = seat_memory(frame, player);
    const bool spent =
        seat.refusal == sim::Refusal::stamina && fading(frame, seat.refused_at, spent_flash) > 0;
    draw_bar(pen, {left, y + 20, inner, 7},
             {share_of(player.panel.stamina, player.panel.max_stamina),
              spent ? colour::warning : colour::stamina, 5});
    explain(frame, {left, y + 16, inner, 14}, [&] { return stamina_meaning(frame, player.panel); });
    y += 32;
    for (const sim::ResourceBar* gauge : gauges) {
        draw_gauge(frame, *gauge, {left, y + gauge_row / 2}, inner);
        y += gauge_row;
    }

    // Many badges take the room over the portrait too.
    Rect foot{left, box.y, box.right() - left, 0};
    const float top = std::min(box.y, face.y - 40);
    if (frame.now.metered && frame.details) {
        foot = {edge, draw_meters(frame, player, {edge, top}, width), width, 0};
    } else if (sim::badges_of(frame.now, player.figure.id).size() > badges_beside_face) {
        foot = {edge, top, width, 0};
    }
    return std::min(std::min(foot.y, top) - badge_row,
                    draw_badges(frame, frame.overhangs.own_badges, player.figure, foot, false));
}

float draw_party_card(const HudFrame& frame, const Contender& player, float bottom) {
    const Pen& pen = frame.pen;
    const float name_row = 19 * pen.zoom;
    const float note_row = line_height(pen, 11) + 4;
    const float height = name_row + 18 + note_row;
    const Rect box{frame.screen.x + hud_margin + 22, bottom - height, 130 + 100 * pen.zoom, height};
    const Rgba ink = frame.view.players.of(player.panel.player).colour;
    draw_plate(pen, box, ink);
    draw_medallion(pen, actor_of(frame, player.figure), {box.x, box.centre().y}, 20, ink);
    const float left = box.x + 29;
    const float inner = box.right() - 10 - left;
    const float seat =
        5 + write(pen, {strong(fmt::format("P{}", player.panel.player.value + 1), ink)},
                  {left, box.y + name_row * 0.6F}, {11});
    draw_name_and_health(frame, player_name(frame, player), player.figure,
                         {left + seat, box.y + name_row * 0.6F}, {16, inner - seat});
    const float y = box.y + name_row + 1;
    draw_bar(pen, {left, y, inner, 6}, health_bar(frame, player.figure));
    draw_bar(pen, {left, y + 9, inner, 3},
             {share_of(player.panel.stamina, player.panel.max_stamina), colour::stamina});
    write(pen, card_note(frame, player), {left, y + 14 + note_row / 2}, {11, inner});

    Point slot_at{box.right() + 17, box.y + 14};
    for (std::size_t slot = 0; slot < sim::maneuver_slots && player.seat != nullptr; ++slot) {
        if (player.panel.maneuvers[slot].maneuver) {
            draw_maneuver_slot(frame, player, slot,
                               slot_at + 28.F * Point{real(slot / 2), real(slot % 2)}, 27);
        }
    }
    return box.y;
}

} // namespace riposte::ui
