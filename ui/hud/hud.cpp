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

float draw_callouts(const HudFrame& frame, const Contender& player, float bottom, float width) {
    const float step = line_height(frame.pen, 14) + 12;
    float y = bottom - step / 2 - 2;
    for (const Line& line : callouts_for(frame, player)) {
        draw_chip(frame.pen, line, {hud_centre, y}, {14, width, Align::centre});
        y -= step;
    }
    return y + step / 2;
}

struct BottomRow {
    float left_top = 0;   // of the players' cards
    float middle_top = 0; // of the action bar
    float callouts_top = middle_top;
    float right_top = left_top; // of the target's card
};

// The action bar goes first, since a tour of the tooltips follows the order of drawing.
BottomRow draw_bottom_row(const HudFrame& frame, const Contender& player) {
    const bool plays = player.seat != nullptr && !frame.view.transport;
    const float middle = plays ? action_bar_width(player) : transport_width;
    const float room = (frame.screen.width - middle) / 2 - hud_margin - 10;
    BottomRow row{.middle_top = plays ? draw_action_bar(frame, player) : floor_of(frame) - 110};
    row.left_top = draw_player_panel(frame, player, std::min(20 + 300 * frame.pen.zoom, room));
    row.right_top = draw_target_panel(frame, player, std::min(280 * frame.pen.zoom, room));
    for (auto panel = frame.now.players.rbegin(); panel != frame.now.players.rend(); ++panel) {
        const std::optional<Contender> other = contender_at(frame, &*panel);
        if (other && panel->player != player.panel.player) {
            row.left_top = draw_party_card(frame, *other, row.left_top - 6);
        }
    }
    if (plays) {
        row.callouts_top = draw_callouts(frame, player, row.middle_top, middle);
    }
    return row;
}

// Words on the wall need the wall dark, whatever the room.
void draw_top_shade(const HudFrame& frame) {
    const Rect& screen = frame.screen;
    frame.pen.canvas.fill(Rect{screen.x, screen.y, screen.width, 124},
                          fading_out(faded(colour::night, 0.85F)));
}

float draw_hint(const HudFrame& frame, const Contender& player, float top) {
    const Pen& pen = frame.pen;
    const std::string& hint = row_or_blank(frame.stage.encounters, frame.now.encounter).hint;
    const Line watching = who_fights_whom(frame, player);
    const Line line =
        watching.empty() ? hint_phrase(hint, player.seat->prompts, frame.view.clock) : watching;
    if (line.empty() || frame.now.outcome != sim::Outcome::unfinished) {
        return top;
    }
    const Type type{.size = 15, .width = centre_width - 36};
    const Fade fade(pen,
                    giving_way(frame, frame.overhangs.hint, placard_box(pen, line, top, type)));
    return top + draw_placard(pen, line, top, type) + 8;
}

float draw_placards(const HudFrame& frame, const std::optional<Contender>& player, float top) {
    if (!frame.view.pack_errors.empty()) {
        draw_pack_errors(frame, top);
        return top;
    }
    if (player && player->seat != nullptr && !frame.view.transport) {
        if (frame.view.turn) {
            top = draw_turn(frame, *player, top);
        }
        top = draw_hint(frame, *player, top);
    }
    return draw_announcement(frame, top);
}

Rect column_between(float x, float width, float top, float bottom) {
    return {x, top, width, std::max(0.F, bottom - top - 6)};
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
    if (!view.holds_details) {
        explained_.reset();
    }
    Tooltip tooltip{.chosen = explained_};
    const HudFrame frame{pen,
                         view,
                         *view.stage,
                         *view.now,
                         memory_,
                         memory_.overhangs,
                         tooltip,
                         pen.canvas.visible(),
                         view.holds_details || settings.hud_details};
    const sim::PlayerId first = view.seats.empty() ? memory_.viewer : view.seats.front().player;
    const std::optional<Contender> player = contender_at(frame, sim::find_panel(frame.now, first));
    const sim::Figure* boss =
        boss_in(frame.stage, frame.now, player ? player->figure.room : sim::RoomId{});
    if (boss != nullptr) {
        draw_top_shade(frame);
    }
    BottomRow bottom{floor_of(frame), floor_of(frame)};
    if (player) {
        bottom = draw_bottom_row(frame, *player);
        draw_chain(frame, *player);
    }
    for (const Seat& seat : view.seats) {
        draw_finisher_prompt(frame, seat, bottom.callouts_top);
    }
    if (view.transport) {
        draw_transport(frame.pen, *view.transport);
    }
    const float under_top_row = frame.screen.y + 106;
    Rect log{frame.screen.x + hud_margin, under_top_row, corner_width, 0};
    if (frame.details) {
        log.height = std::clamp(bottom.left_top - log.y - 6, 30.F, 150 * pen.zoom);
        draw_log(frame, log);
    }
    const float under_progress = std::max(draw_progress(frame), under_top_row);
    const float top = (boss != nullptr ? draw_boss_bar(frame, *boss) : frame.screen.y + 6) + 6;
    const float under_placards = draw_placards(
        frame, player, view.notices_bottom > 0 ? std::max(top, view.notices_bottom + 6) : top);
    draw_tooltip(frame);
    explainable_ = tooltip.offered;
    free_room_ = {column_between(log.x, corner_width, log.bottom() + 6, bottom.left_top),
                  column_between(hud_centre - centre_width / 2, centre_width, under_placards + 12,
                                 bottom.callouts_top),
                  column_between(frame.screen.right() - hud_margin - corner_width, corner_width,
                                 under_progress + 6, bottom.right_top)};
    return top;
}

bool Hud::explain_next() {
    const std::size_t next = explained_ ? *explained_ + 1 : 0;
    const bool wraps = explained_ && next >= explainable_;
    explained_ = wraps ? 0 : next;
    return !wraps;
}

} // namespace riposte::ui
