#include "game/app/drawing.h"

#include "game/app/session/ticking.h"
#include "game/app/session/viewer.h"

namespace riposte::game {
namespace {

void add_forecasts(ui::Seat& seat, const Match& match) {
    const sim::Fighter* self = sim::find_player(match.world, seat.player);
    const sim::Fighter* target =
        self == nullptr ? nullptr : sim::find_fighter(match.world, self->target);
    if (target == nullptr || !sim::is_fighting(*target) || !sim::is_fighting(*self)) {
        return;
    }
    const sim::Rules& rules = match.pack->rules;
    seat.forecast = sim::forecast(rules, match.world, *self, *target);
    for (std::size_t slot = 0; slot < sim::maneuver_slots; ++slot) {
        if (!self->maneuvers[slot]) {
            continue;
        }
        sim::Forecast forecast =
            sim::forecast(rules, match.world, *self, *target, self->maneuvers[slot]);
        if (forecast.damage_max.total > 0) {
            seat.maneuver_forecasts[slot] = std::move(forecast);
        }
    }
}

std::vector<ui::Seat> hud_seats(App& app) {
    std::vector<ui::Seat> seats;
    for (const sim::PlayerId player : app.view.scene_options.local_players) {
        const ui::Device device = seats.empty() ? app.controls.device : ui::Device::pad;
        seats.push_back(
            {.player = player, .prompts = ui::prompts_for(app.settings.bindings, device)});
        if (const Match* match = app.session->fight.match()) {
            add_forecasts(seats.back(), *match);
        }
    }
    return seats;
}

std::vector<ui::PendingAction> turn_preview(const sim::Choreography& seen, sim::PlayerId player) {
    std::vector<ui::PendingAction> preview;
    for (const PendingAction& pending : pending_actions(seen, player)) {
        preview.push_back({.fighter = pending.fighter,
                           .target = pending.target,
                           .action = pending.action,
                           .maneuver = pending.maneuver,
                           .lands_in = pending.ends_in,
                           .tell = pending.tell,
                           .threatens_player = pending.threatens_player,
                           .readable = pending.readable});
    }
    return preview;
}

ui::HudView hud_view(App& app) {
    Session& session = *app.session;
    ui::HudView view{.stage = &session.fight.pack().stage,
                     .seats = hud_seats(app),
                     .pack_errors = session.pack_errors,
                     .status = app.online.status};
    if (session.fight.is_live()) {
        view.tuning = &session.fight.pack().rules.tuning;
    } else {
        view.transport = transport_of(session);
    }
    view.now = &session.seen();
    if (awaits_choice(session)) {
        view.turn = turn_preview(*view.now, session.pace.turns->player);
    }
    return view;
}

float blend_of(const App& app) {
    if (app.online.guest) {
        return static_cast<float>(app.online.guest->blend());
    }
    return time_runs(app) ? app.session->pace.steps.blend() : 1;
}

} // namespace

void draw_game(App& app) {
    View& view = app.view;
    view.canvas.set_viewport(view.inspector.is_open() ? std::optional(view.inspector.scene_pixels())
                                                      : std::nullopt);
    view.canvas.begin_frame();
    const bool menu_is_open = app.menus.screen().has_value();
    if (app.session) {
        view.scene.draw(blend_of(app));
        if (menu_is_open) {
            app.menu_data.fight.stage = &app.session->fight.pack().stage;
            app.menu_data.fight.now = &app.session->seen();
        } else {
            view.hud.draw(view.canvas, hud_view(app), app.settings, app.seconds);
        }
    } else if (app.backdrop) {
        view.scene.draw_backdrop(app.backdrop, static_cast<float>(app.seconds));
    }
    if (menu_is_open) {
        app.menus.draw(view.canvas, app.controls.device, app.seconds);
    }
    view.notices.draw(view.canvas, app.settings, app.seconds);
    view.canvas.end_frame();
}

} // namespace riposte::game
