#include "game/app/ticks/local_ticks.h"

#include "game/app/session/ticking.h"
#include "game/app/session/turn_taking.h"

namespace riposte::game {
namespace {

// A replay ends on its last blow. The scene is shown that tick again and again, so that the blow's
// flash fades and whoever fell lies down.
void play_encore(Session& session, double frame_seconds) {
    Fight& fight = session.fight;
    Pace& pace = session.pace;
    if (fight.is_live() || fight.shown_tick() != fight.timeline().last_tick() ||
        fight.seen().outcome == sim::Outcome::unfinished) {
        pace.encore = {};
        return;
    }
    for (int due = pace.steps.advance(frame_seconds, 1);
         due > 0 && pace.encore < results_delay(session); --due) {
        pace.encore += sim::Ticks{1};
        sim::Choreography still = fight.seen();
        still.tick += pace.encore;
        still.cues.clear();
        session.view.scene.feed(still);
    }
}

} // namespace

int LocalTicks::poll(Session* session, double /*now_seconds*/, double frame_seconds) {
    if (session == nullptr) {
        return 0;
    }
    Pace& pace = session->pace;
    choose_clock(*session);
    session->view.audio.set_paused(session->cover == Cover::pause || pace.paused);
    play_encore(*session, frame_seconds);
    const int chosen = session->fight.is_live() ? session->settings.speed_percent : 100;
    const double speed = chosen / 100.0 * pace.speed_percent / 100.0;
    return runs(*session) ? pace.steps.advance(frame_seconds, speed) : 0;
}

void LocalTicks::step(Session& session) {
    Fight& fight = session.fight;
    if (fight.at_present()) {
        std::vector<sim::Command> commands;
        gather_commands(session, commands);
        step_fight(session, commands);
        present_tick(session);
        if (session.probes.after_tick) {
            session.probes.after_tick(commands);
        }
        return;
    }
    seek_to(session, fight.shown_tick() + sim::Ticks{1});
    // A replay is over, or the past has caught up with a present that nobody is ready for.
    if (fight.shown_tick() == fight.timeline().last_tick()) {
        session.pace.paused = true;
    }
}

bool LocalTicks::runs(const Session& session) const {
    return session.cover == Cover::none && !session.pace.paused && !session.scrubbing &&
           session.ready_seconds <= 0 && !awaits_choice(session);
}

float LocalTicks::blend(const Session& session) const {
    return runs(session) ? session.pace.steps.blend() : 1;
}

void LocalTicks::note_empty_seat(Session& session, SeatIndex seat) {
    const sim::PlayerId player = sim::PlayerId::at(seat);
    // It was somebody's in the replay, or before the rewind.
    if (sim::find_panel(session.seen(), player) != nullptr) {
        session.queued.push_back({player, sim::command::Drop{}});
    }
}

} // namespace riposte::game
