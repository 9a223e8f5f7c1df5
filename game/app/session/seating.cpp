#include "game/app/session/seating.h"

#include "game/app/menus/fight_screens.h"

#include <SDL_gamecontroller.h>
#include <fmt/core.h>
#include <utility>

namespace riposte::game {
namespace {

constexpr ui::Input come_or_go_button = ui::pad_input(SDL_CONTROLLER_BUTTON_BACK);

bool takes_guests(const App& app) {
    return app.session && app.session->fight.is_live() && !app.online.guest;
}

void frame_the_seated(App& app) {
    std::vector<sim::PlayerId> players;
    for (const std::optional<CouchSeat>& seat : app.session->seats) {
        if (seat) {
            players.push_back(seat->hands.player());
        }
    }
    set_local_players(app.view, std::move(players));
}

// Friends on the network may have taken any place but the host's.
sim::PlayerId player_for(App& app, SeatIndex seat) {
    if (!app.online.host) {
        return sim::PlayerId::at(seat);
    }
    sim::PlayerId& player = app.online.players[seat];
    player = app.online.host->claim_seat(player).value_or(sim::PlayerId{});
    return player;
}

// The seat has a pad, which gives it up if the game is full, and so can try again later.
void walk_in(App& app, SeatIndex seat) {
    Session& session = *app.session;
    const sim::PlayerId player = player_for(app, seat);
    if (!player) {
        app.view.notices.post("The game is full.", ui::Tone::warning);
        app.controls.pads.unseat(*app.controls.pads.pad_at(seat));
        return;
    }
    const sim::Encounter& encounter =
        session.fight.pack().rules.encounters[session.plan.setup.encounter.index()];
    session.seats[seat] = CouchSeat{.hands = Hands(player)};
    session.queued.push_back({player, sim::command::Join{encounter.party.front().entity}});
    frame_the_seated(app);
}

// `how` is drop, after which the AI covers, or quit.
void walk_out(App& app, SeatIndex seat, const sim::command::Any& how) {
    std::optional<CouchSeat>& left = app.session->seats[seat];
    if (!left) {
        return;
    }
    app.session->queued.push_back({left->hands.player(), how});
    if (app.online.host && std::holds_alternative<sim::command::Quit>(how)) {
        app.online.host->release_seat(std::exchange(app.online.players[seat], {}));
    }
    left.reset();
    frame_the_seated(app);
}

// A guest whose pad is unplugged keeps a place in the host's game only as long as a fighter.
void release_if_fighterless(App& app, SeatIndex seat) {
    sim::PlayerId& player = app.online.players[seat];
    if (player && sim::find_panel(app.session->seen(), player) == nullptr) {
        app.online.host->release_seat(std::exchange(player, {}));
    }
}

void take_a_seat(App& app, const Signal& signal) {
    const bool pressed = signal.kind == SignalKind::pressed;
    // Under the turns clock the same button waits.
    const bool as_guest = !app.controls.pads.may_take_first_seat(*signal.pad) ||
                          (signal.input == come_or_go_button && !app.session->pace.turns);
    if (!as_guest) {
        app.controls.pads.seat(*signal.pad, 0);
    } else if (pressed && takes_guests(app)) {
        if (const std::optional<SeatIndex> seat = app.controls.pads.seat(*signal.pad, 1)) {
            walk_in(app, *seat);
            if (app.session->seats[*seat]) {
                const ui::PadMake make = app.controls.pads.make_of(*signal.pad);
                app.view.notices.post(
                    fmt::format("Another player walks in. Their {} button leaves.",
                                ui::input_name(come_or_go_button, make)));
            }
        }
    }
}

} // namespace

void seat_bot(Session& session) {
    const FightPlan& plan = session.plan;
    if (std::optional<CouchSeat>& seat = session.seats[0]; seat && plan.bot) {
        seat->bot = make_bot(*plan.bot, plan.pack, seat->hands.player(), plan.setup.seed);
    }
}

void seat_players(App& app) {
    Session& session = *app.session;
    const sim::PlayerId first = app.online.players[0];
    // A key that is held through a retry goes on walking.
    Hands hands = session.seats[0] ? session.seats[0]->hands.carried_over() : Hands(first);
    session.seats = {};
    session.seats[0] = CouchSeat{.hands = std::move(hands)};
    seat_bot(session);
    for (SeatIndex seat = 1; seat < sim::max_players && takes_guests(app); ++seat) {
        const sim::PlayerId player = sim::PlayerId::at(seat);
        if (app.controls.pads.has_pad(seat)) {
            walk_in(app, seat);
        } else if (app.online.host) {
            release_if_fighterless(app, seat);
        } else if (sim::find_panel(session.seen(), player) != nullptr) {
            // It was somebody's in the replay, or before the rewind.
            session.queued.push_back({player, sim::command::Drop{}});
        }
    }
    frame_the_seated(app);
}

std::optional<SeatIndex> seat_for(App& app, const Signal& signal) {
    if (!signal.pad) {
        return 0;
    }
    Pads& pads = app.controls.pads;
    const std::optional<SeatIndex> seat = pads.seat_of(*signal.pad);
    if (!seat) {
        if (signal.kind != SignalKind::released) {
            take_a_seat(app, signal);
        }
        // The first seat's fighter is already there, and must not lose the press.
        return pads.seat_of(*signal.pad) == SeatIndex{0} ? std::optional<SeatIndex>(0)
                                                         : std::nullopt;
    }
    if (*seat > 0 && signal.kind == SignalKind::pressed && signal.input == come_or_go_button) {
        pads.unseat(*signal.pad);
        walk_out(app, *seat, sim::command::Quit{});
        return std::nullopt;
    }
    return seat;
}

void plug_pad(App& app, int device_index) {
    const std::optional<SeatIndex> seat = app.controls.pads.plug(device_index);
    if (seat > SeatIndex{0} && takes_guests(app)) {
        walk_in(app, *seat);
    }
    if (seat) {
        app.view.notices.post(fmt::format("Player {}'s pad is back.", *seat + 1));
    }
    if (seat == SeatIndex{0} || !app.controls.pads.has_pad(0)) {
        app.controls.device = ui::Device::pad;
        app.menu_data.pad_make =
            app.controls.pads.make_of(SDL_JoystickGetDeviceInstanceID(device_index));
    }
}

void unplug_pad(App& app, PadId pad) {
    const std::optional<SeatIndex> seat = app.controls.pads.unplug(pad);
    const bool was_in_use = app.controls.device == ui::Device::pad;
    app.controls.menu_keys.let_go();
    if (!app.controls.pads.has_pad(0)) {
        app.controls.device = app.controls.desk_device;
    }
    if (!seat || !app.session) {
        return;
    }
    app.view.notices.post(fmt::format("Player {}'s pad is unplugged.", *seat + 1),
                          ui::Tone::warning);
    if (*seat > 0 && takes_guests(app)) {
        walk_out(app, *seat, sim::command::Drop{});
    } else if (*seat == 0 && was_in_use) {
        app.session->seats[0]->hands.let_go();
        pause_for_absence(app);
    }
}

void let_go_of_everything(App& app) {
    app.controls.menu_keys.let_go();
    if (!app.session) {
        return;
    }
    app.session->scrubbing = false;
    for (std::optional<CouchSeat>& seat : app.session->seats) {
        if (seat) {
            seat->hands.let_go();
        }
    }
}

void rumble_for_blows(App& app) {
    constexpr int least_milliseconds = 60;
    for (const render::Fired& fired : app.view.scene.fired()) {
        const int percent = sim::percent_of(fired.rumble_percent, app.settings.rumble_percent);
        for (SeatIndex index = 0; index < sim::max_players; ++index) {
            const std::optional<CouchSeat>& seat = app.session->seats[index];
            const bool holds_pad = index > 0 || app.controls.device == ui::Device::pad;
            if (seat && holds_pad &&
                (seat->hands.player() == fired.cue.source_player ||
                 seat->hands.player() == fired.cue.target_player)) {
                app.controls.pads.rumble(index, percent, least_milliseconds + fired.rumble_percent);
            }
        }
    }
}

} // namespace riposte::game
