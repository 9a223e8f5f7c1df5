// The player's display over a fight. Feed it every tick and draw it every frame. Positions are in
// the canvas's 1280x720 logical units.
#pragma once

#include "render/players.h"
#include "sim/choreography.h"
#include "sim/forecast.h"
#include "sim/reads.h"
#include "sim/stage.h"
#include "ui/hud/free_room.h"
#include "ui/hud/memory.h"
#include "ui/hud/transport.h"
#include "ui/kit/transcript.h"
#include "ui/settings.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace riposte::render {
class Canvas;
}

namespace riposte::ui {

// Whether a swing made now could touch the target. `blocked` is near enough, with a wall between.
enum class Reach : std::uint8_t { within, too_far, blocked };

// A player at this screen.
struct Seat {
    sim::PlayerId player;
    Prompts prompts;
    std::optional<sim::Forecast> forecast; // a swing at its target, if it has one
    // By slot: each damaging maneuver at that target. Only the turns clock shows these.
    std::array<std::optional<sim::Forecast>, sim::maneuver_slots> maneuver_forecasts;
    // Answers that a press now would not make a read with.
    sim::Flags<sim::Action> spoiled_reads;
    sim::Flags<sim::Action> unable; // those that it cannot pay for, or that a status forbids
    bool has_combo = false;         // its weapon has a chain to climb
    Reach reach = Reach::within;
    std::optional<sim::Length> range; // of its weapon, if that shoots
    sim::ReadOffer stance_read =
        sim::ReadOffer::open;                       // of the guard or brace that its target holds
    sim::ReadOffer finisher = sim::ReadOffer::none; // on its target
    bool too_far_to_outflank = false;
    std::optional<int> disengage_chance;     // which needs no target
    bool at_way_out = false;                 // the door that it stands at leaves the fight
    std::optional<render::Rect> target_body; // on the screen
};

// Fills in all but the player, the prompts and the target's body.
void consult_rules(Seat& seat, const sim::Rules& rules, const sim::World& world);

struct HudView {
    const sim::Stage* stage = nullptr;
    const sim::Choreography* now = nullptr;
    const sim::Tuning* tuning = nullptr; // null when only watching
    const sim::Rules* rules = nullptr; // for what things cost and do; without, they have only words
    // What so many stacks of a status do. Without it, a status has the words for one.
    std::function<std::string(sim::StatusId, int stacks)> describe_stacks;
    Clock clock = Clock::realtime;
    bool holds_details = false; // someone at this screen is holding that control
    std::vector<Seat> seats;    // local players; the first has the action bar
    std::optional<std::vector<sim::PendingAction>> turn; // set while the turns clock holds
    std::optional<Transport> transport;
    render::PlayerLooks players;
    std::vector<std::string> pack_errors; // a failed reload's, one a line
    std::string status;                   // a lasting line: "Hosting on port 7777, code ABCD"
    std::vector<render::Rect> focus;      // of the scene: what lies over it turns faint
    float notices_bottom = 0;             // a hint or a banner hangs below them
    std::optional<render::Point> pointer; // the mouse's
};

// The answers that would make no read for anyone at this screen.
sim::Flags<sim::Action> spoiled_for_all(const HudView& view);

class Hud {
public:
    // `viewer` is the first local player: "you" in the log. A tick that is not later than the last
    // one fed (a retry, a scrub) clears the log.
    void feed(const sim::Stage& stage, const sim::Choreography& now, sim::PlayerId viewer);
    void reset() { memory_ = {}; } // for a new fight

    // `seconds` is wall time, from any origin. Returns the top of the room left for notices.
    float draw(render::Canvas& canvas, const HudView& view, const Settings& settings,
               double seconds, Transcript* transcript = nullptr);

    // While Details is held: moves the tooltip on to the next thing that has one, for a player with
    // no pointer. False when it has come round to the first again.
    bool explain_next();

    [[nodiscard]] const FreeRoom& free_room() const { return free_room_; } // as last drawn
    [[nodiscard]] const FightSummary& summary() const { return memory_.summary; }

private:
    HudMemory memory_;
    std::optional<std::size_t> explained_; // in the order of drawing
    std::size_t explainable_ = 0;
    FreeRoom free_room_;
};

} // namespace riposte::ui
