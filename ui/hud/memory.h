// What the HUD remembers between ticks. Its clock is the tick, so a pause keeps what is shown.
#pragma once

#include "render/stirs.h"
#include "sim/narration/narration.h"
#include "ui/kit/giving_way.h"
#include "ui/summary.h"

namespace riposte::ui {

struct LogEntry {
    sim::Narration narration;
    sim::Ticks tick;
    int repeats = 1;
};

// A bar's recent value, which sinks to the true one so that a loss can be seen.
struct HealthTrail {
    sim::FighterId fighter;
    float share = 0;
    sim::Ticks hurt_at = sim::long_ago;
};

struct SeatMemory {
    sim::Refusal refusal = sim::Refusal::none;
    sim::Action refused_action = sim::Action::none;
    sim::Ticks refused_at = sim::long_ago;
    sim::Action mistimed = sim::Action::none; // in a drill
    sim::Ticks mistimed_at = sim::long_ago;
    std::vector<sim::Feat> chain; // its latest reads, the oldest first
    sim::Ticks read_at = sim::long_ago;
    std::array<sim::Ticks, sim::maneuver_slots> drawn_at{sim::long_ago, sim::long_ago,
                                                         sim::long_ago, sim::long_ago};
};

struct Announcement {
    std::string title;
    std::string detail;
    sim::Ticks tick = sim::long_ago;
    bool of_phase = false;
};

inline constexpr std::size_t log_lines = 3;
inline constexpr std::size_t chain_links_shown = 3;

// The parts that hang over the room. These alone go by wall time, so they clear in a pause too.
struct Overhangs {
    std::array<GivingWay, log_lines> log;
    GivingWay objective;
    GivingWay status;
    GivingWay round;
    GivingWay prompt;
    GivingWay turn;
    GivingWay hint;
    GivingWay chain;
    GivingWay own_badges;
    GivingWay target_badges;
    GivingWay announcement;
};

struct HudMemory {
    sim::Ticks tick{-1};
    sim::PlayerId viewer{0};
    std::vector<LogEntry> log;     // oldest first
    std::optional<sim::Cue> round; // the latest summary
    int dealt_before_round = 0;
    bool has_boss = false;
    sim::Ticks boss_since = sim::long_ago; // if it was seen to enter
    Announcement announcement;
    std::array<SeatMemory, sim::max_players> seats;
    std::vector<HealthTrail> trails; // of players, their targets and bosses
    render::Stirs stirs;
    FightSummary summary;
    Overhangs overhangs;
};

inline constexpr sim::Ticks log_life{7 * sim::ticks_per_second};

// The first that fights in the room, or with no room in any. Null for none.
const sim::Figure* boss_in(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room);

void remember(HudMemory& memory, const sim::Stage& stage, const sim::Choreography& now);

} // namespace riposte::ui
