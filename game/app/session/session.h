// One fight on show: who sits at it, how its time runs, and its recording.
#pragma once

#include "game/app/input/controls.h"
#include "game/app/input/hands.h"
#include "game/app/options.h"
#include "game/app/session/fight.h"
#include "game/app/session/fixed_step.h"
#include "game/app/session/recording.h"
#include "game/app/session/tick_source.h"
#include "game/app/view.h"
#include "game/content/watcher.h"
#include "game/match/turns.h"

namespace riposte::game {

// All that it takes to begin the same fight again.
struct FightPlan {
    SharedPack pack;
    sim::Setup setup;
    std::optional<ClockKind> clock; // otherwise the one in the settings
    std::optional<BotKind> bot;     // plays the first seat
    // In a gauntlet's run: who each place on the couch is. Nobody else walks in, and there is no
    // retry and no inspector.
    std::vector<sim::PlayerId> couch;

    [[nodiscard]] bool in_run() const { return !couch.empty(); }
};

std::uint64_t fresh_seed();

struct Assists {
    int wider_reads_ticks = 0;
    int less_damage_percent = 0;
    friend bool operator==(Assists, Assists) = default;
};

struct CouchSeat {
    Hands hands;
    Bot bot;
    std::optional<Assists> assists; // as the simulation has them; none when that is not known
};

// Only a source that grants Authority::time has a pace of its players' choosing.
struct Pace {
    FixedStep steps;
    bool paused = false; // by the inspector or the replay viewer
    sim::Ticks encore;   // for which the scene has played on past the end of a replay
    int speed_percent = 100;
    std::optional<TurnClock> turns;
    bool walking_turn = false; // the choice under way is only a walk
};

// What the menus have put over the fight.
enum class Cover : std::uint8_t { none, pause, results };

// Places where whoever drives the loop can look on or step in. Any may be empty.
struct Probes {
    std::function<void()> before_tick;
    std::function<void(std::vector<sim::Command>&)> on_commands;
    std::function<void(std::span<const sim::Command>)> after_tick;
};

// What a session borrows. All of it outlives the session.
struct SessionLinks {
    View& view;
    const ui::Settings& settings;
    Controls& controls;
    const Probes& probes;
    TickSource& source;
    std::function<void()> on_step;    // called after each step of the present
    std::function<void()> on_outcome; // called after each new tick that has an outcome
    bool records = true;              // each fight, in the replays folder
};

struct Session : SessionLinks {
    Session(SessionLinks links, Fight begun, FightPlan planned);

    // What the player is looking at.
    const sim::Choreography& seen() { return predicted ? *predicted : fight.seen(); }

    Fight fight;
    std::optional<sim::Choreography> predicted; // a guest's, which runs ahead of the fight
    FightPlan plan;
    FightRecording recording;
    Pace pace;
    Cover cover = Cover::none;
    std::array<std::optional<CouchSeat>, sim::max_players> seats; // by SeatIndex
    std::vector<sim::Command> queued; // joins, drops and a designer's, for the next tick
    sim::Ticks since_outcome;
    double ready_seconds = 0; // for which time holds while the players get ready
    std::optional<PackWatcher> watcher;
    std::vector<std::string> pack_errors; // why the last save did not load
    std::string inspector_message;
    double preview_seconds_left = 0; // of a cue that plays over a paused fight
    bool looked_back = false;        // so the HUD has lost count of the fight
    bool scrubbing = false;          // the mouse holds the replay viewer's bar
};

// Stops time with no menu over the fight. False if that is not for this screen to decide.
bool try_pause(Session& session);
void record_from_here(Session& session);
// The plan from its start, keeping the seats and the inspector's pace.
void restart_fight(Session& session);
// Shows another tick of the timeline.
void seek_to(Session& session, sim::Ticks tick);
// Shows the latest tick again, with the HUD as it would be had nobody looked back.
void return_to_present(Session& session);
// Plays on from the tick on show. Throws BadInput for a replay that can only be watched.
void branch_here(Session& session);
// The world on show carries on under other rules. Throws BadInput if it cannot.
void change_rules(Session& session, const SharedPack& pack);

} // namespace riposte::game
