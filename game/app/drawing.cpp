#include "game/app/drawing.h"

#include "game/app/menus/fight_screens.h"
#include "game/app/session/ticking.h"
#include "game/app/session/turn_taking.h"
#include "game/app/session/viewer.h"
#include "sim/paths.h"
#include "sim/rules/lookup.h"
#include "sim/systems/actions.h"
#include "sim/systems/interact.h"

#include <algorithm>

namespace riposte::game {
namespace {

ui::Reach reach_between(const sim::Rules& rules, const sim::Fighter& self,
                        const sim::Fighter& target) {
    const sim::Length reach = sim::reach_of(rules, self);
    if (sim::in_reach(rules, self, target, reach)) {
        return ui::Reach::within;
    }
    return sim::within(self.position, target.position, reach) ? ui::Reach::blocked
                                                              : ui::Reach::too_far;
}

void add_ways_to_leave(ui::Seat& seat, const Match& match) {
    const sim::Fighter* self = sim::find_player(match.world, seat.player);
    if (self == nullptr || !sim::is_fighting(*self)) {
        return;
    }
    const sim::Rules& rules = match.pack->rules;
    if (std::ranges::any_of(match.world.fighters, [self](const sim::Fighter& other) {
            return sim::can_target(*self, other);
        })) {
        seat.disengage_chance = sim::sheet_of(rules, match.world, *self).disengage;
    }
    const sim::Interaction offered = sim::interaction_for(rules, match.world, *self);
    seat.at_way_out = offered.prompt == sim::Prompt::door &&
                      sim::leads_out(sim::encounter_of(rules, match.world),
                                     sim::room_of(rules, *self).doors[offered.index]);
}

void add_forecasts(ui::Seat& seat, const Match& match) {
    const sim::Fighter* self = sim::find_player(match.world, seat.player);
    const sim::Fighter* target =
        self == nullptr ? nullptr : sim::find_fighter(match.world, self->target);
    if (target == nullptr || !sim::is_fighting(*target) || !sim::is_fighting(*self)) {
        return;
    }
    const sim::Rules& rules = match.pack->rules;
    seat.has_combo = !sim::weapon_of(rules, *self).combo_percents.empty();
    seat.reach = reach_between(rules, *self, *target);
    seat.too_far_to_outflank =
        !sim::within(self->position, target->position, rules.tuning.engaged_range);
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

sim::Flags<sim::Action> spoiled_reads(const Match& match, sim::PlayerId player) {
    sim::Flags<sim::Action> spoiled;
    const sim::Fighter* self = sim::find_player(match.world, player);
    if (self == nullptr) {
        return spoiled;
    }
    const sim::Ticks next = match.world.progress.tick + sim::Ticks{1};
    for (const sim::Action stance : {sim::Action::guard, sim::Action::brace}) {
        spoiled.set(stance, self->doing.action == stance ||
                                sim::just_dropped(match.pack->rules.tuning, *self, stance, next));
    }
    return spoiled;
}

ui::Prompts prompts_at(const App& app, SeatIndex seat) {
    const Pads& pads = app.controls.pads;
    const std::optional<PadId> pad = pads.pad_at(seat);
    ui::Prompts prompts =
        ui::prompts_for(app.settings.bindings, seat == 0 ? app.controls.device : ui::Device::pad,
                        pad ? pads.make_of(*pad) : app.menu_data.pad_make);
    prompts.stances_toggle = stance_mode(app) == ui::StanceMode::toggle;
    return prompts;
}

// The world of the picture, which for a guest runs ahead of what the host has confirmed.
const Match* match_on_show(App& app) {
    return app.online.guest ? &app.online.guest->predicted() : app.session->fight.match();
}

std::vector<ui::Seat> hud_seats(App& app) {
    Session& session = *app.session;
    std::vector<ui::Seat> seats;
    for (SeatIndex index = 0; index < session.seats.size(); ++index) {
        if (const std::optional<CouchSeat>& seat = session.seats[index]) {
            seats.push_back({.player = seat->hands.player(), .prompts = prompts_at(app, index)});
            if (const Match* match = match_on_show(app)) {
                add_forecasts(seats.back(), *match);
                add_ways_to_leave(seats.back(), *match);
                seats.back().spoiled_reads = spoiled_reads(*match, seats.back().player);
            }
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

float blend_of(const App& app) {
    if (app.online.guest) {
        return static_cast<float>(app.online.guest->blend());
    }
    return time_runs(app) ? app.session->pace.steps.blend() : 1;
}

} // namespace

ui::HudView hud_view(App& app) {
    Session& session = *app.session;
    ui::HudView view{.stage = &session.fight.pack().stage,
                     .seats = hud_seats(app),
                     .pack_errors = session.pack_errors,
                     .status = app.online.status,
                     .focus = app.view.scene.focus(),
                     .notices_bottom = app.view.notices.bottom()};
    if (session.fight.is_live()) {
        view.tuning = &session.fight.pack().rules.tuning;
    } else {
        view.transport = transport_of(app);
    }
    view.now = &session.seen();
    if (awaits_choice(session)) {
        view.turn = turn_preview(*view.now, session.pace.turns->player);
    }
    return view;
}

void draw_game(App& app) {
    View& view = app.view;
    view.canvas.set_viewport(view.inspector.is_open() ? std::optional(view.inspector.scene_pixels())
                                                      : std::nullopt);
    view.canvas.begin_frame();
    const bool menu_is_open = app.menus.screen().has_value();
    ui::NoticeRoom for_notices;
    if (app.session) {
        view.scene.draw(blend_of(app));
        if (!menu_is_open) {
            const ui::HudView shown = hud_view(app);
            for_notices = {view.hud.draw(view.canvas, shown, app.settings, app.seconds),
                           shown.focus};
        }
    } else if (app.backdrop) {
        view.scene.draw_backdrop(app.backdrop, static_cast<float>(app.seconds));
    }
    if (menu_is_open) {
        point_menus_at_fight(app);
        app.menus.draw(view.canvas, app.controls.device, app.seconds);
    }
    view.notices.draw(view.canvas, app.settings, app.seconds, for_notices);
    view.canvas.end_frame();
}

} // namespace riposte::game
