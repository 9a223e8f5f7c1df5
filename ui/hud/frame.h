// One frame of the HUD: what its parts read, and the parts themselves.
#pragma once

#include "ui/hud/hud.h"
#include "ui/hud/memory.h"
#include "ui/kit/parts.h"
#include "ui/kit/phrases.h"

namespace riposte::ui {

struct HudFrame {
    Pen pen;
    const HudView& view;
    const sim::Stage& stage;
    const sim::Choreography& now;
    const HudMemory& memory;
};

// A player who is in the fight.
struct Contender {
    const sim::PlayerPanel& panel;
    const sim::Figure& figure;
    const Seat* seat; // null for one who is not at this screen
};

inline constexpr float hud_margin = 14;
inline constexpr float hud_floor = render::screen_height - 11;
inline constexpr float hud_centre = render::screen_width / 2;

inline const sim::ActorLook& actor_of(const HudFrame& frame, const sim::Figure& figure) {
    return look_in(frame.stage.actors, figure.entity);
}

inline Bar health_bar(const HudFrame& frame, const sim::Figure& figure, int segments = 1) {
    return {share_of(figure.hp, figure.max_hp),
            figure.side == sim::Side::party ? frame.pen.signals.party : frame.pen.signals.foe,
            segments, health_trail(frame.memory, figure.id)};
}

// 1 until `life` is nearly over, then down to 0.
inline float fading(const HudFrame& frame, sim::Ticks since, sim::Ticks life) {
    constexpr int fade_ticks = 20;
    return frame.now.tick < since ? 0
                                  : share_of((life - (frame.now.tick - since)).value, fade_ticks);
}

// Those that return a float give the edge that they grew to.
float draw_player_panel(const HudFrame& frame, const Contender& player, float width);
float draw_party_card(const HudFrame& frame, const Contender& player, float bottom);
void draw_target_panel(const HudFrame& frame, const Contender& player, float width);

float action_bar_width(const Contender& player);
float draw_action_bar(const HudFrame& frame, const Contender& player);
void draw_maneuver_slot(const HudFrame& frame, const sim::ManeuverSlot& slot, Point centre,
                        float size);

// Why a press was refused, what the interact button would do, and the like; the most urgent first.
std::vector<Line> callouts_for(const HudFrame& frame, const Contender& player);

float draw_log(const HudFrame& frame, float width);
float draw_progress(const HudFrame& frame, float width);
const sim::Figure* boss_in(const HudFrame& frame, sim::RoomId room);
float draw_boss_bar(const HudFrame& frame, const sim::Figure& boss);
void draw_announcement(const HudFrame& frame, float top);
void draw_pack_errors(const HudFrame& frame, float top);

float draw_turn(const HudFrame& frame, const Contender& player, float top);
Line who_fights_whom(const HudFrame& frame, const Contender& observer);

inline constexpr float transport_width = 600;
void draw_transport(const Pen& pen, const Transport& transport);

} // namespace riposte::ui
