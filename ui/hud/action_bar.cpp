// The five actions and the maneuvers, each with its key, its readiness and its odds.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>
#include <fmt/core.h>

namespace riposte::ui {
namespace {

using sim::Action;

constexpr std::array bar_actions{Action::attack, Action::guard, Action::reposition, Action::brace,
                                 Action::disengage};
constexpr float slot_step = 63;
constexpr float slot_size = 50;
constexpr float bar_margin = 9;
constexpr float divider_room = 15;
constexpr sim::Ticks refusal_flash{30};

// Large labels take turns on two rows, which gives each the width of two slots.
bool staggers(const Pen& pen) {
    return pen.zoom > 1.15F;
}

struct SlotWords {
    std::string key;
    Span label;
    std::string odds; // with `odds_name`, shown while the turns clock holds
    std::string odds_name;
    bool always_shown = false; // the odds of a roll that a press commits to
};

bool is_doing(const Contender& player, Action action) {
    switch (action) {
    case Action::attack:
        return player.panel.autoattack == sim::Autoattack::attacking;
    case Action::guard:
        return player.figure.activity == sim::Activity::guard;
    case Action::brace:
        return player.figure.activity == sim::Activity::brace;
    case Action::reposition:
        return player.figure.activity == sim::Activity::dash;
    default:
        return player.figure.activity == sim::Activity::retreat;
    }
}

bool can_do(const Contender& player, Action action) {
    return player.figure.presence == sim::Presence::fighting && !player.seat->unable.has(action);
}

const char* why_not_swinging(const HudFrame& frame, const Contender& player) {
    const sim::Figure* target = sim::find_figure(frame.now, player.figure.target);
    if (target == nullptr || target->presence != sim::Presence::fighting) {
        return "No target";
    }
    if (player.seat->unable.has(Action::attack) ||
        (target->states.has(sim::State::guarded) &&
         !falls_short(player, *target, Action::attack))) {
        return "Waiting";
    }
    return is_walled_off(player) ? "Blocked" : "Too far";
}

Span attack_label(const HudFrame& frame, const Contender& player, Span label) {
    if (player.seat->finisher == sim::ReadOffer::open) {
        return strong("Finish!", colour::gold);
    }
    if (player.panel.autoattack == sim::Autoattack::paused) {
        return strong(why_not_swinging(frame, player), colour::warning);
    }
    if (is_time_to_combo(frame, player)) {
        return strong("Now!", colour::white);
    }
    if (player.panel.combo > 0) {
        return strong(fmt::format("Combo {}", player.panel.combo), colour::gold);
    }
    if (player.panel.autoattack == sim::Autoattack::attacking) {
        label.text = "Attacking";
    }
    return label;
}

SlotWords action_words(const HudFrame& frame, const Contender& player, Action action) {
    SlotWords words{player.seat->prompts.of(control_of(action)),
                    {std::string(sim::label_of(action)),
                     is_doing(player, action) ? colour::ivory : colour::quiet, Font::medium}};
    if (action == Action::attack) {
        words.label = attack_label(frame, player, words.label);
    }
    if (const auto& odds = player.seat->forecast) {
        // In the order of bar_actions.
        const std::array<std::pair<int, std::string>, 5> chances{
            {{odds->hit.total, damage_text(*odds) + " dmg"},
             {odds->attacker.counter, "counter"},
             {odds->outflank.total, "outflank"},
             {odds->attacker.stabilize, "stabilize"},
             {odds->disengage.total, "get away"}}};
        const auto place = std::ranges::find(bar_actions, action);
        const auto& [chance, name] =
            chances.at(static_cast<std::size_t>(place - bar_actions.begin()));
        words.odds = percent_text(chance);
        words.odds_name = name;
        words.always_shown = action == Action::reposition || action == Action::disengage;
    } else if (action == Action::disengage && player.seat->disengage_chance) {
        words.odds = percent_text(*player.seat->disengage_chance);
        words.odds_name = "get away";
        words.always_shown = true;
    }
    return words;
}

SlotWords maneuver_words(const HudFrame& frame, const Contender& player, std::size_t slot) {
    const auto control = static_cast<Control>(sim::index_of(Control::maneuver_1) + slot);
    SlotWords words{
        player.seat->prompts.of(control),
        {row_or_blank(frame.stage.maneuvers, player.panel.maneuvers[slot].maneuver).name,
         colour::quiet, Font::medium}};
    if (const auto& odds = player.seat->maneuver_forecasts[slot]) {
        words.odds = percent_text(odds->hit.total);
        words.odds_name = damage_text(*odds) + " dmg";
    }
    return words;
}

void draw_action_slot(const HudFrame& frame, const Contender& player, Action action, Point centre) {
    const Pen& pen = frame.pen;
    const SeatMemory& seat = seat_memory(frame, player);
    const bool refused =
        seat.refused_action == action && fading(frame, seat.refused_at, refusal_flash) > 0;
    const bool doing = is_doing(player, action);
    const Rgba ink = refused ? colour::warning : action_colour(pen, action);
    if (doing) {
        pen.canvas.glow(centre, {44, 40}, faded(ink, 0.55F));
    }
    pen.canvas.icon(icon_of(action), centre, slot_size,
                    doing || can_do(player, action) ? colour::white : colour::unready);
    if (doing || refused || player.figure.buffered == action) {
        const Rect face{centre.x - 23, centre.y - 23, 46, 46};
        pen.canvas.fill(render::chamfered_path(face, 7.5F), faded(ink, 0.22F));
        pen.canvas.outline(render::chamfered_path(face, 7.5F), 2, mixed(ink, colour::ivory, 0.35F));
    }
    if (is_off_balance(player) && action != Action::disengage) {
        pen.canvas.icon(icon_of(sim::State::off_balance), centre + Point{17, -16}, 20);
    }
    if (action == Action::attack && player.panel.autoattack != sim::Autoattack::stopped) {
        draw_swing_timer(frame, player, {centre.x - 25, centre.y - 33, 50, 5});
    }
}

float odds_height(const Pen& pen) {
    return line_height(pen, 13) + line_height(pen, 10) + 6;
}

void draw_slot_words(const HudFrame& frame, const SlotWords& words, Point centre, std::size_t place,
                     Rect bar) {
    const Pen& pen = frame.pen;
    const float row = line_height(pen, 11);
    const float key_y = centre.y + 19 + 4 * pen.zoom;
    write(pen, {key_span(words.key)}, {centre.x, key_y}, {12, slot_step - 4, Align::centre});
    const float to_edge = 2 * std::min(centre.x - bar.x, bar.right() - centre.x) - 6;
    const float width = staggers(pen) ? std::min(2 * slot_step - 10, to_edge) : slot_step - 2;
    const float drop = staggers(pen) && place % 2 == 1 ? row - 2 : 0;
    write(pen, {words.label}, {centre.x, key_y + 10 * pen.zoom + row / 2 + drop},
          {11, width, Align::centre});
    if (frame.view.turn && !words.odds.empty()) {
        const Rect box{centre.x - 30, bar.y - 14 - odds_height(pen), 60, odds_height(pen)};
        pen.canvas.fill(render::chamfered_path(box, 5), colour::panel);
        pen.canvas.outline(render::chamfered_path(box, 5), 1, colour::trim);
        write(pen, {strong(words.odds)}, {centre.x, box.y + 3 + line_height(pen, 13) / 2},
              {13, 56, Align::centre});
        write(pen, {quiet(words.odds_name)},
              {centre.x, box.bottom() - 4 - line_height(pen, 10) / 2}, {10, 56, Align::centre});
    } else if (words.always_shown) {
        write(pen, {strong(words.odds, colour::text)}, {centre.x, centre.y - 25 - 6 * pen.zoom},
              {11, 56, Align::centre, true});
    }
}

} // namespace

float action_bar_width(const Contender& player) {
    const auto maneuvers =
        std::ranges::count_if(player.panel.maneuvers, [&player](const auto& slot) {
            return slot.maneuver || player.panel.has_deck;
        });
    return 2 * bar_margin + slot_step * (real(bar_actions.size()) + real(maneuvers)) +
           (maneuvers > 0 ? divider_room : 0) + (player.panel.has_deck ? piles_width : 0);
}

float draw_action_bar(const HudFrame& frame, const Contender& player) {
    const Pen& pen = frame.pen;
    const float width = action_bar_width(player);
    const float row = line_height(pen, 11);
    const float height = 44 + 14 * pen.zoom + (staggers(pen) ? 2 * row - 2 : row);
    const Rect bar{hud_centre - width / 2, hud_floor - height, width, height};
    draw_plate(pen, bar);
    Point centre{bar.x + bar_margin + slot_step / 2, bar.y + 19};
    std::size_t place = 0;
    for (const Action action : bar_actions) {
        draw_action_slot(frame, player, action, centre);
        draw_slot_words(frame, action_words(frame, player, action), centre, place++, bar);
        centre.x += slot_step;
    }
    if (centre.x < bar.right()) {
        pen.canvas.fill(Rect{centre.x - (slot_step - divider_room) / 2, bar.y + 10, 1, 40},
                        colour::trim);
        centre.x += divider_room;
    }
    for (std::size_t slot = 0; slot < sim::maneuver_slots; ++slot) {
        if (player.panel.maneuvers[slot].maneuver || player.panel.has_deck) {
            draw_maneuver_slot(frame, player, slot, centre, slot_size);
            draw_slot_words(frame, maneuver_words(frame, player, slot), centre, place++, bar);
            centre.x += slot_step;
        }
    }
    if (player.panel.has_deck) {
        draw_piles(frame, player.panel,
                   {bar.right() - bar_margin - piles_width / 2, bar.centre().y});
    }
    return bar.y - (frame.view.turn ? odds_height(pen) + 16 : 8 + 13 * pen.zoom);
}

} // namespace riposte::ui
