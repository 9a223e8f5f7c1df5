// The game's real loop with no display and a fake clock, for `--view on` and the view gate.
#pragma once

#include "game/harness/by_hand.h"
#include "game/match/bot.h"
#include "game/match/match.h"
#include "game/match/sensed.h"
#include "game/replay/replay.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace riposte::game {

enum class InputRoute : std::uint8_t {
    commands,   // the source's commands go straight to the simulation
    sdl_events, // they become key and mouse events for the real input; see by_hand
};

// One frame in every `every_frames` takes this much longer.
struct Stalls {
    int every_frames = 0; // 0 is never
    double seconds = 0.5;
};

// What the view is doing as a tampering hook is called.
struct ViewState {
    double wall_seconds = 0;
    bool holding = false; // a hit-stop is on
    float shake_x = 0;    // how far the camera is shaken, in logical pixels
    float shake_y = 0;
};

// Hooks round the loop, through which a test plants the faults that the view gate must catch.
struct Tampering {
    // After each frame is drawn: write to the world, or let wall time into it.
    std::function<void(Match& match, const ViewState& state)> after_frame;
    // The seconds that the loop is told have passed since the last frame: pause during a hold.
    std::function<double(double seconds, const ViewState& state)> frame_seconds;
    // A tick's commands on their way from the input to the step: drop a press during a hold.
    std::function<void(std::vector<sim::Command>& commands, const ViewState& state)> commands;
    // The cursor on its way to the input, under sdl_events: aim through the shaken camera.
    std::function<void(float& x, float& y, const ViewState& state)> cursor;
};

// The ticks to make pictures of: `from`, and each `every` after it as far as `to`.
struct Strip {
    sim::Ticks from;
    sim::Ticks to;
    sim::Ticks every{1};
};

struct ViewOptions {
    int width = 1280;
    int height = 720;
    double fps = 60;
    Stalls stalls;
    bool overlays = false; // the inspector, with every scene layer
    bool sound = true;
    std::optional<sim::Ticks> hit_stop; // replaces every hit-stop of the feedback contract
    InputRoute route = InputRoute::commands;
    // The run ends when the fake clock says that this many ticks are due, so a loop that falls
    // behind the clock ends with fewer.
    sim::Ticks ticks = sim::forever;
    std::string screenshot; // a PNG of the last frame; empty for none
    // Instead of the last frame: each is named as the screenshot, with its tick added. Other ticks
    // are not drawn.
    std::optional<Strip> strip;
    Tampering tampering;
};

struct ViewReport {
    Match match; // as it ended
    int frames_drawn = 0;
    int frames_held = 0;     // drawn during a hit-stop
    int presses_in_hold = 0; // presses that arrived during one
    std::vector<Sensed> fired;
};

// Called after every tick with the commands that it ran. Returning false ends the run.
using TickObserver =
    std::function<bool(const Match& match, std::span<const sim::Command> commands)>;

// `source` is asked once before every tick: a bot, or a function that reads a replay's commands.
// Throws BadInput when the screenshot cannot be written.
ViewReport run_headless_view(const Match& match, const Bot& source, const TickObserver& observer,
                             const ViewOptions& options);

// The replay viewer, for `options.ticks`: this draws even a replay that cannot be re-simulated.
// Returns the frames drawn. Throws BadInput for damage, or when the screenshot cannot be written.
int watch_headless(Replay replay, const ViewOptions& options);

} // namespace riposte::game
