#include "game/app/session/ticking.h"

#include "game/app/input/events.h"
#include "game/app/menus/fight_screens.h"
#include "game/app/session/online.h"
#include "game/app/session/seating.h"
#include "game/app/session/starting.h"
#include "game/app/session/turn_taking.h"

namespace riposte::game {
namespace {

void send_assists(CouchSeat& seat, const ui::Settings& settings, const sim::World& world,
                  std::vector<sim::Command>& commands) {
    const sim::PlayerId player = seat.hands.player();
    const sim::Fighter* fighter = sim::find_player(world, player);
    if (fighter == nullptr) {
        return;
    }
    const Assists wanted{settings.wider_reads_ticks, settings.less_damage_percent};
    const Assists had{fighter->read_assist_ticks, fighter->damage_assist_percent};
    if (seat.assists.value_or(had) != wanted) {
        for (const auto& [assist, value] :
             {std::pair(sim::Assist::wider_reads, wanted.wider_reads_ticks),
              std::pair(sim::Assist::less_damage, wanted.less_damage_percent)}) {
            commands.push_back({player, sim::command::SetAssist{assist, value}});
        }
    }
    seat.assists = wanted;
}

void step_the_present(App& app) {
    Session& session = *app.session;
    std::vector<sim::Command> commands;
    gather_commands(app, commands);
    if (app.online.host) {
        app.online.host->add_commands(commands);
    }
    session.fight.step(commands);
    if (app.online.host) {
        app.online.host->publish(commands, session.fight.live());
    }
    session.recording.record(commands, session.fight.live());
    follow_new_tick(app);
    if (app.probes.after_tick) {
        app.probes.after_tick(commands);
    }
}

double speed_of(const App& app) {
    const Session& session = *app.session;
    if (is_online(app)) {
        return 1;
    }
    const int chosen = session.fight.is_live() ? app.settings.speed_percent : 100;
    return chosen / 100.0 * session.pace.speed_percent / 100.0;
}

} // namespace

bool awaits_choice(const Session& session) {
    return session.pace.turns && session.pace.turns->hold && session.fight.at_present();
}

bool time_runs(const App& app) {
    const Session* session = app.session.get();
    if (is_online(app)) {
        return session != nullptr && !host_is_holding(app);
    }
    return session != nullptr && !app.menus.screen() && !session->pace.paused &&
           !session->scrubbing && !awaits_choice(*session);
}

void run_due_ticks(App& app, double frame_seconds) {
    if (!app.session || app.online.guest) {
        return;
    }
    choose_clock(app);
    app.view.audio.set_paused(app.menus.began_at(ui::Screen::pause) || app.session->pace.paused);
    if (!time_runs(app)) {
        return;
    }
    const int due = app.session->pace.steps.advance(frame_seconds, speed_of(app));
    for (int tick = 0; tick < due && time_runs(app); ++tick) {
        if (app.probes.before_tick) {
            app.probes.before_tick();
        }
        // On a slow frame, a press that came during one tick still makes the next.
        read_events(app);
        if (time_runs(app)) {
            run_one_tick(app);
        }
    }
}

void run_one_tick(App& app) {
    Session& session = *app.session;
    if (session.fight.at_present()) {
        step_the_present(app);
        return;
    }
    seek_to(app, session.fight.shown_tick() + sim::Ticks{1});
    // A replay is over, or the past has caught up with a present that nobody is ready for.
    if (session.fight.shown_tick() == session.fight.timeline().last_tick()) {
        session.pace.paused = true;
    }
}

void gather_commands(App& app, std::vector<sim::Command>& commands) {
    Session& session = *app.session;
    commands.insert(commands.end(), session.queued.begin(), session.queued.end());
    session.queued.clear();
    for (std::optional<CouchSeat>& seat : session.seats) {
        if (seat && seat->bot) {
            seat->bot(session.seen(), commands);
        } else if (seat) {
            send_assists(*seat, app.settings, session.fight.live().world, commands);
            seat->hands.watch(session.seen());
            seat->hands.take(commands);
        }
    }
    if (app.probes.on_commands) {
        app.probes.on_commands(commands);
    }
}

void follow_new_tick(App& app) {
    Session& session = *app.session;
    show_tick(app.view, session.fight.pack().stage, session.seen());
    if (const std::string failure = session.recording.take_failure(); !failure.empty()) {
        app.view.notices.post("The recording stops here: " + failure, ui::Tone::warning);
    }
    rumble_for_blows(app);
    watch_turn(session);
    if (session.seen().outcome != sim::Outcome::unfinished) {
        follow_outcome(app);
    }
}

} // namespace riposte::game
