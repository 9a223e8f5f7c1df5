// What the window is busy with between two visits to the title: a fight, who sits at it, and how
// its time runs.
#pragma once

#include "game/app/app.h"
#include "game/app/fixed_step.h"
#include "game/app/input/hands.h"
#include "game/app/session/fight.h"
#include "game/app/session/recording.h"
#include "game/content/watcher.h"
#include "game/match/turns.h"

namespace riposte::game {

// All that it takes to begin the same fight again.
struct FightPlan {
    SharedPack pack;
    sim::Setup setup;
    std::optional<ClockKind> clock; // otherwise the one in the settings
    std::optional<BotKind> bot;     // plays the first seat
    bool in_campaign = false;
    // Picked in one of these lists, so leaving goes back to it.
    bool from_worlds = false;
    bool from_replays = false;
};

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

struct Pace {
    FixedStep steps;
    bool paused = false; // by the inspector or the replay viewer
    int speed_percent = 100;
    std::optional<TurnClock> turns;
    bool walking_turn = false; // the choice under way is only a walk
};

struct Session {
    explicit Session(Fight begun) : fight(std::move(begun)) {}

    // What the player is looking at.
    const sim::Choreography& seen() { return predicted ? *predicted : fight.seen(); }

    Fight fight;
    std::optional<sim::Choreography> predicted; // a guest's, which runs ahead of the fight
    FightPlan plan;
    FightRecording recording;
    Pace pace;
    std::array<std::optional<CouchSeat>, sim::max_players> seats; // by SeatIndex
    std::vector<sim::Command> queued; // joins, drops and a designer's, for the next tick
    sim::Ticks since_outcome;
    std::optional<PackWatcher> watcher;
    std::vector<std::string> pack_errors; // why the last save did not load
    std::string inspector_message;
    double preview_seconds_left = 0; // of a cue that plays over a paused fight
    bool looked_back = false;        // so the HUD has lost count of the fight
    bool scrubbing = false;          // the mouse holds the replay viewer's bar
};

} // namespace riposte::game
