#include "game/app/session/turn_taking.h"

#include <algorithm>

namespace riposte::game {

void choose_clock(Session& session) {
    const bool asked = session.plan.clock ? session.plan.clock == ClockKind::turns
                                          : session.settings.clock == ui::Clock::turns;
    const bool solo =
        std::ranges::count_if(session.seats, [](const std::optional<CouchSeat>& seat) {
            return seat.has_value();
        }) == 1;
    if (!asked || !solo || session.plan.bot || !session.fight.is_live() ||
        session.since_outcome > sim::Ticks{0}) {
        session.pace.turns.reset();
    } else if (!session.pace.turns) {
        session.pace.turns = start_turns(session.fight.pack().rules.tuning, sim::PlayerId{0});
    }
}

bool awaits_choice(const Session& session) {
    return session.pace.turns && session.pace.turns->hold && session.fight.at_present();
}

std::vector<OpenRead> reads_on_offer(Session& session) {
    return awaits_choice(session) ? open_reads(*session.fight.match(), session.pace.turns->player)
                                  : std::vector<OpenRead>{};
}

ui::StanceMode stance_mode(const Session& session) {
    return session.pace.turns ? ui::StanceMode::toggle : session.settings.stances;
}

void choose_turn(Session& session, const Signal& signal) {
    const Hands& hands = session.seats[0]->hands;
    if (!session.pace.turns) {
        return;
    }
    const std::optional<ui::Control> control = pressed_control(signal, session.settings.bindings);
    const bool walks =
        (control && ui::is_movement(*control)) ||
        (signal.kind == SignalKind::left_stick && hands.walking() && !session.pace.walking_turn);
    if ((!control && !walks) || control == ui::Control::details) {
        return;
    }
    if (control && ui::sent_by(*control).is_free) {
        // It is not a choice, but it takes a tick for it to show.
        if (awaits_choice(session)) {
            session.source.step(session);
        }
        return;
    }
    if (!walks) {
        session.pace.walking_turn = false;
    }
    if (awaits_choice(session)) {
        session.pace.walking_turn = walks;
        resume(*session.pace.turns);
    }
}

void watch_turn(Session& session) {
    if (!session.pace.turns || session.pace.turns->hold) {
        return;
    }
    TurnClock& clock = *session.pace.turns;
    watch(clock, *session.fight.match());
    if (!session.pace.walking_turn) {
        return;
    }
    // A walk lasts as long as its key is held, so a step aside does not cost a whole beat.
    if (!session.seats[0]->hands.walking()) {
        session.pace.walking_turn = false;
        clock.hold = clock.hold.value_or(HoldReason::action_ended);
    } else if (clock.hold == HoldReason::beat) {
        resume(clock);
    }
}

} // namespace riposte::game
