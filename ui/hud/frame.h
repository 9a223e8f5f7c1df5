// One frame of the HUD: what its parts read, and the parts themselves.
#pragma once

#include "ui/hud/hud.h"
#include "ui/kit/parts.h"
#include "ui/kit/phrases.h"

#include <algorithm>

namespace riposte::ui {

// What something on the HUD is, and what it does.
struct Meaning {
    Line heading; // empty: there is none
    Line text;
    Rgba accent = colour::gold;
};

// The one thing that is being explained. It is drawn last, over everything else.
struct Tooltip {
    std::optional<std::size_t> chosen; // by key or pad, in the order of drawing
    std::size_t offered = 0;           // so far in this frame
    Rect about;
    Meaning meaning;
};

struct HudFrame {
    Pen pen;
    const HudView& view;
    const sim::Stage& stage;
    const sim::Choreography& now;
    const HudMemory& memory;
    Overhangs& overhangs;
    Tooltip& tooltip;
    Rect screen;
    bool details = false; // it shows the log, the round, the names and the terms too
};

// A player who is in the fight.
struct Contender {
    const sim::PlayerPanel& panel;
    const sim::Figure& figure;
    const Seat* seat; // null for one who is not at this screen
};

inline constexpr float hud_margin = 14;
inline constexpr float hud_foot = 13; // under the cards
inline constexpr float hud_centre = render::screen_width / 2;
inline constexpr float centre_width = 700; // of what hangs between the corners
inline constexpr float corner_width = 262;
// One row of badges keeps its room when it is empty, so that what is above it keeps still.
inline constexpr float badge_row = 44;

inline float floor_of(const HudFrame& frame) {
    return frame.screen.bottom() - hud_foot;
}

inline const sim::ActorLook& actor_of(const HudFrame& frame, const sim::Figure& figure) {
    return row_or_blank(frame.stage.actors, figure.entity);
}

inline Bar health_bar(const HudFrame& frame, const sim::Figure& figure, int segments = 1) {
    const HealthTrail* trail = row_with(frame.memory.trails, &HealthTrail::fighter, figure.id);
    // A shield that would overflow the bar squeezes all of it.
    const float whole = std::max(real(figure.max_hp), real(figure.hp) + real(figure.shield));
    return {share_of(real(figure.hp), whole), render::health_colour(frame.pen.signals, figure.side),
            segments, trail != nullptr ? trail->share * share_of(real(figure.max_hp), whole) : 0,
            share_of(real(figure.shield), whole)};
}

inline Bar morale_bar(const sim::Figure& figure) {
    return figure.broken ? Bar{.ink = colour::morale}
                         : Bar{.share = share_of(int{figure.morale}, 100),
                               .ink = colour::morale,
                               .mark = share_of(int{figure.morale_threshold}, 100)};
}

inline bool is_pointed_at(const HudFrame& frame, Rect box) {
    return frame.view.pointer && box.contains(*frame.view.pointer);
}

// Gives what is drawn in `box` a tooltip. `meaning` is called only when that is asked for.
template <class Make> void explain(const HudFrame& frame, Rect box, Make meaning) {
    Tooltip& tip = frame.tooltip;
    const std::size_t place = tip.offered++;
    if (tip.chosen ? place == *tip.chosen : is_pointed_at(frame, box)) {
        tip.about = box;
        tip.meaning = meaning();
    }
}

inline bool is_off_balance(const Contender& player) {
    return player.figure.states.has(sim::State::off_balance);
}

inline bool can_read_with(const Contender& player, sim::Action stance) {
    return !is_off_balance(player) &&
           (player.seat == nullptr || !player.seat->spoiled_reads.has(stance));
}

// Of a swing at its target. Null without one, and for a player who is not at this screen.
inline const sim::Forecast* odds_of(const Contender& player) {
    return player.seat != nullptr && player.seat->forecast ? &*player.seat->forecast : nullptr;
}

// Only the odds against the player's own target are known.
inline bool cannot_outflank(const Contender& player, const sim::Figure& foe) {
    const sim::Forecast* odds = odds_of(player);
    return foe.id == player.figure.target && odds != nullptr && odds->outflank.total == 0;
}

// Whether the answer to a foe's stance would fall short. It is known of the player's own target.
inline bool falls_short(const Contender& player, const sim::Figure& foe, sim::Action answer) {
    return foe.id == player.figure.target && player.seat != nullptr &&
           (answer == sim::Action::reposition ? player.seat->too_far_to_outflank
                                              : player.seat->reach != Reach::within);
}

inline bool is_walled_off(const Contender& player) {
    return player.seat != nullptr && player.seat->reach == Reach::blocked;
}

inline const char* why_out_of_reach(const Contender& player) {
    const bool shoots = player.seat != nullptr && player.seat->range;
    return is_walled_off(player) ? "Blocked" : shoots ? "Out of range" : "Too far";
}

// The opacity of a part that is about to be drawn in `box`.
inline float giving_way(const HudFrame& frame, GivingWay& part, Rect box) {
    return part.opacity(box, frame.view.focus, frame.pen.seconds);
}

// 1 until `life` is nearly over, then down to 0.
inline float fading(const HudFrame& frame, sim::Ticks since, sim::Ticks life) {
    constexpr int fade_ticks = 20;
    return frame.now.tick < since ? 0
                                  : share_of((life - (frame.now.tick - since)).value, fade_ticks);
}

inline const SeatMemory& seat_memory(const HudFrame& frame, const Contender& player) {
    return frame.memory.seats[player.panel.player.index() % sim::max_players];
}

// Those below that return a float give the edge that they grew to.

// player_panel.cpp
void draw_name_and_health(const HudFrame& frame, const Span& name, const sim::Figure& figure,
                          Point at, Type type);
float draw_player_panel(const HudFrame& frame, const Contender& player, float width);
float draw_party_card(const HudFrame& frame, const Contender& player, float bottom);
// target_panel.cpp
float draw_target_panel(const HudFrame& frame, const Contender& player, float width);
// action_bar.cpp
struct SlotOdds {
    std::string chance; // empty: it has none
    std::string name;   // of what may come off
};
SlotOdds odds_of(const Contender& player, sim::Action action);
float action_bar_width(const Contender& player);
float draw_action_bar(const HudFrame& frame, const Contender& player);
// maneuver_slots.cpp: a maneuver, or the card that stands for one in a hand
void draw_maneuver_slot(const HudFrame& frame, const Contender& player, std::size_t slot,
                        Point centre, float size);
inline constexpr float piles_width = 46;
void draw_piles(const HudFrame& frame, const sim::PlayerPanel& panel, Point centre);
// badges.cpp: states and statuses. The rows stand on `foot`, and fill from its left or, if
// `from_right`, from its right.
float draw_badges(const HudFrame& frame, GivingWay& part, const sim::Figure& bearer, Rect foot,
                  bool from_right);
void draw_weapon(const HudFrame& frame, const sim::Figure& figure, Point centre);
void draw_armor(const HudFrame& frame, const sim::Figure& figure, Point centre);

// tooltip.cpp
void draw_tooltip(const HudFrame& frame);

// meanings.cpp
Meaning meaning_of(const HudFrame& frame, const Contender& player, sim::Action action);
Meaning meaning_of(const HudFrame& frame, const sim::ManeuverSlot& slot);
Meaning meaning_of(const HudFrame& frame, const sim::ResourceBar& bar);
Meaning meaning_of(const HudFrame& frame, const sim::Badge& badge);
Meaning meaning_of(const HudFrame& frame, sim::State state);
Meaning weapon_meaning(const HudFrame& frame, const sim::Figure& figure);
Meaning armor_meaning(const HudFrame& frame, const sim::Figure& figure);
Meaning gathered_meaning(const HudFrame& frame);
Meaning stamina_meaning(const HudFrame& frame, const sim::PlayerPanel& panel);
Meaning morale_meaning(const sim::Figure& figure);
Meaning chain_meaning(const HudFrame& frame);
// The rules of a maneuver that costs a resource. Null for any other, and without the rules.
const sim::Maneuver* priced_maneuver(const HudFrame& frame, sim::ManeuverId id);
std::string price_text(const HudFrame& frame, const sim::Maneuver& maneuver); // "3 Torchlight"
// duel.cpp
void draw_chain(const HudFrame& frame, const Contender& player);
void draw_finisher_prompt(const HudFrame& frame, const Seat& seat, float lowest);
// swing_timer.cpp
void draw_swing_timer(const HudFrame& frame, const Contender& player, Rect box);
bool is_time_to_combo(const HudFrame& frame, const Contender& player); // for a press made now
// callouts.cpp: why a press was refused, what the interact button would do, and the like; the most
// urgent first
std::vector<Line> callouts_for(const HudFrame& frame, const Contender& player);
Line who_fights_whom(const HudFrame& frame, const Contender& observer);
// log.cpp
Line with_numbers_apart(Line line);
void draw_log(const HudFrame& frame, Rect room);

// progress.cpp
float draw_progress(const HudFrame& frame);

// boss_bar.cpp
float draw_boss_bar(const HudFrame& frame, const sim::Figure& boss);

// placards.cpp
float draw_announcement(const HudFrame& frame, float top);
void draw_pack_errors(const HudFrame& frame, float top);
// turn_preview.cpp
float draw_turn(const HudFrame& frame, const Contender& player, float top);
// replay_bar.cpp
inline constexpr float transport_width = 600;
void draw_transport(const Pen& pen, const Transport& transport);

} // namespace riposte::ui
