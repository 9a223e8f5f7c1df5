// The five actions and the maneuvers, each with its key, its readiness and its odds.
#include "sim/narration/glossary.h"
#include "ui/hud/frame.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui {
namespace {

using sim::Action;

constexpr std::array bar_actions{Action::attack, Action::guard, Action::reposition, Action::brace,
                                 Action::disengage};
constexpr float slot_step = 62;
constexpr float slot_size = 58;
constexpr float disc_size = 52;
constexpr float bar_margin = 9;
constexpr float bar_height = 48;
constexpr float divider_room = 12;
constexpr sim::Ticks refusal_flash{30};

struct SlotWords {
    std::string key;
    Span label;
    bool is_urgent = false; // its label is news, and shows without the details
    SlotOdds odds;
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
    return why_out_of_reach(player);
}

std::optional<Span> attack_news(const HudFrame& frame, const Contender& player) {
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
    return std::nullopt;
}

SlotWords action_words(const HudFrame& frame, const Contender& player, Action action) {
    const bool attacks = action == Action::attack;
    const std::optional<Span> news = attacks ? attack_news(frame, player) : std::nullopt;
    const std::string name(attacks && is_doing(player, action) ? "Attacking"
                                                               : sim::label_of(action));
    return {player.seat->prompts.of(control_of(action)),
            news.value_or(Span{name, colour::text, Font::medium}), news.has_value(),
            odds_of(player, action)};
}

SlotWords maneuver_words(const HudFrame& frame, const Contender& player, std::size_t slot) {
    const auto control = static_cast<Control>(sim::index_of(Control::maneuver_1) + slot);
    SlotWords words{
        player.seat->prompts.of(control),
        {row_or_blank(frame.stage.maneuvers, player.panel.maneuvers[slot].maneuver).name,
         colour::text, Font::medium}};
    if (const auto& odds = player.seat->maneuver_forecasts[slot]) {
        words.odds = {percent_text(odds->hit.total), "for " + damage_text(*odds)};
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
        const Rect face{centre.x - 27, centre.y - 27, 54, 54};
        pen.canvas.fill(render::chamfered_path(face, 7.5F), faded(ink, 0.22F));
        pen.canvas.outline(render::chamfered_path(face, 7.5F), 2, mixed(ink, colour::ivory, 0.35F));
    }
    if (is_off_balance(player) && action != Action::disengage) {
        pen.canvas.icon(icon_of(sim::State::off_balance), centre + Point{19, -18}, 20);
    }
    if (action == Action::attack && player.panel.autoattack != sim::Autoattack::stopped) {
        draw_swing_timer(frame, player, {centre.x - 25, centre.y - 36, 50, 4});
    }
    explain(frame, render::box_around(centre, Point{slot_size / 2}),
            [&] { return meaning_of(frame, player, action); });
}

float odds_height(const HudFrame& frame) {
    const Pen pen = with_zoom_at_most(frame.pen, 1.3F);
    return frame.details || frame.view.turn ? line_height(pen, 13) + line_height(pen, 10) + 8 : 0;
}

float label_height(const Pen& pen) {
    return line_height(pen, 11) + 9;
}

void draw_slot_odds(const HudFrame& frame, const SlotOdds& odds, Point foot) {
    const Pen pen = with_zoom_at_most(frame.pen, 1.3F);
    const Rect box{foot.x - 30, foot.y - odds_height(frame) + 2, 60, odds_height(frame) - 2};
    pen.canvas.fill(render::chamfered_path(box, 5), colour::panel);
    pen.canvas.outline(render::chamfered_path(box, 5), 1, colour::trim);
    write(pen, {strong(odds.chance)}, {foot.x, box.y + 3 + line_height(pen, 13) / 2},
          {13, 56, Align::centre});
    write(pen, {quiet(odds.name)}, {foot.x, box.bottom() - 4 - line_height(pen, 10) / 2},
          {10, 56, Align::centre});
}

// Labels take turns on two rows, which gives each the width of two slots.
void draw_slot_words(const HudFrame& frame, const SlotWords& words, Point centre, std::size_t place,
                     Rect bar) {
    const Pen& pen = frame.pen;
    write(with_zoom_at_most(pen, 1.3F), {key_span(words.key)}, centre + Point{0, 32},
          {13.5F, slot_step - 5, Align::centre});
    Point foot = centre - Point{0, 39};
    if (odds_height(frame) > 0 && !words.odds.chance.empty()) {
        draw_slot_odds(frame, words.odds, foot);
    }
    if (words.label.text.empty() || (!frame.details && !words.is_urgent)) {
        return;
    }
    const float label_y =
        foot.y - odds_height(frame) - label_height(pen) * (real(place % 2) + 0.5F);
    if (frame.details) {
        foot.y -= words.odds.chance.empty() ? 0 : odds_height(frame) - 2;
        pen.canvas.fill(Rect{foot.x - 0.5F, label_y, 1, foot.y - label_y}, colour::trim);
    }
    const float to_a_card = std::min(foot.x - bar.x, bar.right() - foot.x) + 10;
    draw_chip(pen, {words.label}, {foot.x, label_y},
              {11, 2 * std::min(slot_step - 1, to_a_card), Align::centre});
}

} // namespace

SlotOdds odds_of(const Contender& player, Action action) {
    const sim::Forecast* odds = odds_of(player);
    if (odds == nullptr) {
        const std::optional<int> chance =
            action == Action::disengage ? player.seat->disengage_chance : std::nullopt;
        return {chance ? percent_text(*chance) : "", "get away"};
    }
    switch (action) {
    case Action::attack:
        return {percent_text(odds->hit.total), "for " + damage_text(*odds)};
    case Action::guard:
        return {percent_text(odds->attacker.counter), "counter"};
    case Action::reposition:
        return {percent_text(odds->outflank.total), "outflank"};
    case Action::brace:
        return {percent_text(odds->attacker.stabilize), "stabilize"};
    default:
        return {percent_text(odds->disengage.total), "get away"};
    }
}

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
    const Rect bar{hud_centre - width / 2, floor_of(frame) - bar_height, width, bar_height};
    draw_plate(pen, bar);
    Point centre{bar.x + bar_margin + slot_step / 2, bar.y + 2};
    std::size_t place = 0;
    for (const Action action : bar_actions) {
        draw_action_slot(frame, player, action, centre);
        draw_slot_words(frame, action_words(frame, player, action), centre, place++, bar);
        centre.x += slot_step;
    }
    if (centre.x + slot_step / 2 < bar.right()) {
        pen.canvas.fill(Rect{centre.x - (slot_step - divider_room) / 2, bar.y + 10, 1, 28},
                        colour::trim);
        centre.x += divider_room;
    }
    for (std::size_t slot = 0; slot < sim::maneuver_slots; ++slot) {
        if (player.panel.maneuvers[slot].maneuver || player.panel.has_deck) {
            draw_maneuver_slot(frame, player, slot, centre, disc_size);
            draw_slot_words(frame, maneuver_words(frame, player, slot), centre, place++, bar);
            centre.x += slot_step;
        }
    }
    if (player.panel.has_deck) {
        draw_piles(frame, player.panel,
                   {bar.right() - bar_margin - piles_width / 2, bar.centre().y});
    }
    return bar.y - 37 - odds_height(frame) - label_height(pen) * (frame.details ? 2.F : 1.F);
}

} // namespace riposte::ui
