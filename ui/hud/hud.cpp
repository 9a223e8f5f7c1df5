#include "ui/hud/frame.h"

#include <algorithm>

namespace riposte::ui {
namespace {

std::optional<Contender> contender_at(const HudFrame& frame, const sim::PlayerPanel* panel) {
    const sim::Figure* figure =
        panel != nullptr ? sim::find_figure(frame.now, panel->fighter) : nullptr;
    if (figure == nullptr) {
        return std::nullopt;
    }
    return Contender{*panel, *figure, row_with(frame.view.seats, &Seat::player, panel->player)};
}

void draw_callouts(const HudFrame& frame, const Contender& player, float bottom, float width) {
    const float step = line_height(frame.pen, 14) + 12;
    float y = bottom - step / 2 - 2;
    for (const Line& line : callouts_for(frame, player)) {
        draw_chip(frame.pen, line, {hud_centre, y}, {14, width, Align::centre});
        y -= step;
    }
}

void draw_bottom_row(const HudFrame& frame, const Contender& player) {
    const bool plays = player.seat != nullptr && !frame.view.transport;
    const float middle = plays ? action_bar_width(player) : transport_width;
    const float side =
        std::min(300 * frame.pen.zoom + 20, (render::screen_width - middle) / 2 - hud_margin - 10);
    float top = draw_player_panel(frame, player, side);
    for (auto panel = frame.now.players.rbegin(); panel != frame.now.players.rend(); ++panel) {
        const std::optional<Contender> other = contender_at(frame, &*panel);
        if (other && panel->player != player.panel.player) {
            top = draw_party_card(frame, *other, top - 6);
        }
    }
    draw_target_panel(frame, player, side);
    if (plays) {
        draw_callouts(frame, player, draw_action_bar(frame, player), middle);
    }
}

// Returns the edge that the corners reach at their fullest, so that what hangs below keeps still.
float draw_top_row(const HudFrame& frame, const std::optional<Contender>& player) {
    const sim::Figure* boss = boss_in(frame, player ? player->figure.room : sim::RoomId{});
    const float corner = boss != nullptr ? 410 : 610;
    float bottom = 14 + real(log_lines) * line_height(frame.pen, 14);
    bottom = std::max(bottom, draw_log(frame, corner));
    bottom = std::max(bottom, draw_progress(frame, corner));
    return boss != nullptr ? std::max(bottom, draw_boss_bar(frame, *boss)) : bottom;
}

float draw_hint(const HudFrame& frame, const Contender& player, float top) {
    const Pen& pen = frame.pen;
    const std::string& hint = row_or_blank(frame.stage.encounters, frame.now.encounter).hint;
    const Line watching = who_fights_whom(frame, player);
    const Line line = watching.empty() ? hint_phrase(hint, player.seat->prompts) : watching;
    if (line.empty() || frame.now.outcome != sim::Outcome::unfinished) {
        return top;
    }
    const Type type{.size = 15, .width = 700 * std::min(pen.zoom, 1.3F)};
    const Fade fade(pen,
                    giving_way(frame, frame.overhangs.hint, placard_box(pen, line, top, type)));
    return top + draw_placard(pen, line, top, type) + 8;
}

void draw_placards(const HudFrame& frame, const std::optional<Contender>& player, float top) {
    if (!frame.view.pack_errors.empty()) {
        draw_pack_errors(frame, top);
        return;
    }
    if (player && player->seat != nullptr && !frame.view.transport) {
        top = draw_hint(frame, *player, top);
        if (frame.view.turn) {
            top = draw_turn(frame, *player, top);
        }
    }
    draw_announcement(frame, top);
}

} // namespace

void Hud::feed(const sim::Stage& stage, const sim::Choreography& now, sim::PlayerId viewer) {
    if (now.tick <= memory_.tick) {
        reset();
    }
    memory_.viewer = viewer;
    remember(memory_, stage, now);
}

float Hud::draw(render::Canvas& canvas, const HudView& view, const Settings& settings,
                double seconds, Transcript* transcript) {
    if (view.stage == nullptr || view.now == nullptr) {
        return 0;
    }
    const Pen pen = pen_for(canvas, settings, seconds, transcript);
    Tooltip tooltip;
    const HudFrame frame{pen, view, *view.stage, *view.now, memory_, memory_.overhangs, tooltip};
    const sim::PlayerId first = view.seats.empty() ? memory_.viewer : view.seats.front().player;
    const std::optional<Contender> player = contender_at(frame, sim::find_panel(frame.now, first));
    constexpr float gap = 8;
    const float top = draw_top_row(frame, player);
    draw_placards(frame, player, std::max(top, view.notices_bottom) + gap);
    for (const Seat& seat : view.seats) {
        draw_finisher_prompt(frame, seat);
    }
    if (player) {
        draw_chain(frame, *player, top + gap);
        draw_bottom_row(frame, *player);
    }
    if (view.transport) {
        draw_transport(frame.pen, *view.transport);
    }
    draw_tooltip(frame);
    return top + gap;
}

} // namespace riposte::ui
