#include "game/app/session/seating.h"

#include "game/app/session/turn_taking.h"

#include <SDL_gamecontroller.h>
#include <fmt/format.h>
#include <utility>

namespace riposte::game {
namespace {

constexpr ui::Input come_or_go_button = ui::pad_input(SDL_CONTROLLER_BUTTON_BACK);

bool has_room_for_more(const Session& session) {
    return session.fight.is_live() && session.source.grants(Authority::fight);
}

void frame_the_seated(Session& session) {
    std::vector<sim::PlayerId> players;
    for (const std::optional<CouchSeat>& seat : session.seats) {
        if (seat) {
            players.push_back(seat->hands.player());
        }
    }
    set_local_players(session.view, std::move(players));
}

sim::PlayerId player_in_run(Session& session, SeatIndex seat) {
    const std::vector<sim::PlayerId>& couch = session.plan.couch;
    return seat < couch.size() &&
                   sim::find_player(session.fight.live().world, couch[seat]) != nullptr
               ? couch[seat]
               : sim::PlayerId{};
}

// The seat has a pad, which gives it up if the game is full, and so can try again later.
void walk_in(Session& session, SeatIndex seat) {
    const bool in_run = session.plan.in_run();
    const sim::PlayerId player =
        in_run ? player_in_run(session, seat) : session.source.claim_seat(seat);
    if (!player) {
        session.view.notices.post(
            in_run ? "To join a run, choose Add a player in its menu between two fights."
                   : "The game is full.",
            ui::Tone::warning);
        session.controls.pads.unseat(*session.controls.pads.pad_at(seat));
        return;
    }
    const sim::Encounter& encounter =
        session.fight.pack().rules.encounters[session.plan.setup.encounter.index()];
    session.seats[seat] = CouchSeat{.hands = Hands(player)};
    session.queued.push_back({player, sim::command::Join{encounter.party.front().entity}});
    frame_the_seated(session);
}

// `how` is Drop, after which the AI covers, or Quit.
void walk_out(Session& session, SeatIndex seat, const sim::command::Any& how) {
    std::optional<CouchSeat>& left = session.seats[seat];
    if (!left) {
        return;
    }
    session.queued.push_back({left->hands.player(), how});
    left.reset();
    frame_the_seated(session);
}

void seat_newcomer(Session& session, const Signal& signal) {
    const bool pressed = signal.kind == SignalKind::pressed;
    // Under the turns clock the same button waits.
    const bool as_another = !session.controls.pads.may_take_first_seat(*signal.pad) ||
                            (signal.input == come_or_go_button && !session.pace.turns);
    if (!as_another) {
        session.controls.pads.seat(*signal.pad, 0);
    } else if (pressed && has_room_for_more(session)) {
        if (const std::optional<SeatIndex> seat = session.controls.pads.seat(*signal.pad, 1)) {
            walk_in(session, *seat);
            if (session.seats[*seat]) {
                const ui::PadMake make = session.controls.pads.make_of(*signal.pad);
                session.view.notices.post(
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

void seat_players(Session& session) {
    session.seats = {};
    session.seats[0] = CouchSeat{.hands = Hands(session.source.claim_seat(0))};
    seat_bot(session);
    for (SeatIndex seat = 1; seat < sim::max_players && has_room_for_more(session); ++seat) {
        if (session.controls.pads.has_pad(seat)) {
            walk_in(session, seat);
        } else if (!session.plan.in_run()) {
            session.source.note_empty_seat(session, seat);
        } else if (const sim::PlayerId player = player_in_run(session, seat)) {
            session.queued.push_back({player, sim::command::Drop{}});
        }
    }
    frame_the_seated(session);
    follow_held(session);
}

std::optional<SeatIndex> seat_for(Session& session, const Signal& signal) {
    if (!signal.pad) {
        return 0;
    }
    Pads& pads = session.controls.pads;
    const std::optional<SeatIndex> seat = pads.seat_of(*signal.pad);
    if (!seat) {
        if (signal.kind != SignalKind::released) {
            seat_newcomer(session, signal);
        }
        // The first seat's fighter is already there, and must not lose the press.
        return pads.seat_of(*signal.pad) == SeatIndex{0} ? std::optional<SeatIndex>(0)
                                                         : std::nullopt;
    }
    if (*seat > 0 && signal.kind == SignalKind::pressed && signal.input == come_or_go_button) {
        pads.unseat(*signal.pad);
        if (session.plan.in_run()) {
            walk_out(session, *seat, sim::command::Drop{});
        } else {
            walk_out(session, *seat, sim::command::Quit{});
            session.source.release_seat(*seat);
        }
        return std::nullopt;
    }
    return seat;
}

void pad_returned(Session& session, SeatIndex seat) {
    if (seat > 0 && has_room_for_more(session)) {
        walk_in(session, seat);
    }
}

void pad_lost(Session& session, SeatIndex seat) {
    if (seat > 0 && has_room_for_more(session)) {
        walk_out(session, seat, sim::command::Drop{});
    }
    follow_held(session);
}

void follow_held(Session& session) {
    const ui::StanceMode stances = stance_mode(session);
    session.scrubbing = false;
    for (std::optional<CouchSeat>& seat : session.seats) {
        if (seat) {
            seat->hands.let_go(stances);
        }
    }
    if (session.cover != Cover::none) {
        return;
    }
    for (const Signal& held : session.controls.held) {
        const std::optional<SeatIndex> seat =
            held.pad ? session.controls.pads.seat_of(*held.pad) : 0;
        if (seat && session.seats[*seat]) {
            session.seats[*seat]->hands.keep_holding(held, session.settings.bindings, stances);
        }
    }
}

void set_cover(Session& session, Cover cover) {
    if (std::exchange(session.cover, cover) != cover) {
        follow_held(session);
    }
}

void rumble_for_blows(Session& session) {
    constexpr int least_milliseconds = 60;
    for (const render::Fired& fired : session.view.scene.fired()) {
        const int percent = sim::percent_of(fired.rumble_percent, session.settings.rumble_percent);
        for (SeatIndex index = 0; index < sim::max_players; ++index) {
            const std::optional<CouchSeat>& seat = session.seats[index];
            const bool holds_pad = index > 0 || session.controls.device == ui::Device::pad;
            if (seat && holds_pad &&
                (seat->hands.player() == fired.cue.source_player ||
                 seat->hands.player() == fired.cue.target_player)) {
                session.controls.pads.rumble(index, percent,
                                             least_milliseconds + fired.rumble_percent);
            }
        }
    }
}

} // namespace riposte::game
