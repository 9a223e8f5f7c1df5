#include "game/app/session/hud_view.h"

#include "game/app/session/turn_taking.h"
#include "game/app/session/viewer.h"
#include "game/content/describe.h"

#include <algorithm>

namespace riposte::game {
namespace {

ui::Prompts prompts_at(const Session& session, SeatIndex seat) {
    const Pads& pads = session.controls.pads;
    const std::optional<PadId> pad = pads.pad_at(seat);
    ui::Prompts prompts = ui::prompts_for(session.settings.bindings,
                                          seat == 0 ? session.controls.device : ui::Device::pad,
                                          pad ? pads.make_of(*pad) : session.controls.pad_make);
    prompts.stances_toggle = stance_mode(session) == ui::StanceMode::toggle;
    return prompts;
}

std::vector<ui::Seat> hud_seats(Session& session) {
    std::vector<ui::Seat> seats;
    for (SeatIndex index = 0; index < session.seats.size(); ++index) {
        if (const std::optional<CouchSeat>& seat = session.seats[index]) {
            seats.push_back(
                {.player = seat->hands.player(), .prompts = prompts_at(session, index)});
            if (const Match* match = session.source.match_on_show(session)) {
                ui::consult_rules(seats.back(), match->pack->rules, match->world);
            }
            if (const sim::Figure* figure =
                    ui::player_figure(session.seen(), seats.back().player)) {
                seats.back().target_body = session.view.scene.body_of(figure->target);
            }
        }
    }
    return seats;
}

} // namespace

bool holds_details(const Session& session) {
    return std::ranges::any_of(session.controls.held, [&session](const Signal& held) {
        return pressed_control(held, session.settings.bindings) == ui::Control::details;
    });
}

ui::HudView hud_view(Session& session) {
    ui::HudView view{.stage = &session.fight.pack().stage,
                     .seats = hud_seats(session),
                     .pack_errors = session.pack_errors,
                     .status = session.source.status(),
                     .focus = session.view.scene.focus(),
                     .notices_bottom = session.view.notices.bottom()};
    if (session.fight.is_live()) {
        view.tuning = &session.fight.pack().rules.tuning;
    } else {
        view.transport = transport_of(session);
    }
    if (const Match* match = session.fight.match()) {
        view.rules = &match->pack->rules;
        view.describe_stacks = [&pack = *match->pack](sim::StatusId status, int stacks) {
            return content::describe_status(pack, status, stacks);
        };
    }
    view.clock = session.pace.turns ? ui::Clock::turns : ui::Clock::realtime;
    view.holds_details = holds_details(session);
    view.players = session.view.scene_options.players;
    view.now = &session.seen();
    if (awaits_choice(session)) {
        view.turn = pending_actions(*session.fight.match(), session.pace.turns->player);
    }
    return view;
}

} // namespace riposte::game
