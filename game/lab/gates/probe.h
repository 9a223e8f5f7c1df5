// One run for the view and feedback gates. It happens in a process of its own, which prints a log,
// so nothing that the view does can reach the run that it is compared with.
#pragma once

#include "game/lab/gates/gate.h"
#include "game/match/sensed.h"

namespace riposte::game {

// How the loop is run, and who plays.
struct ViewVariant {
    std::string_view name;
    int fps = 60;
    bool stalls = false;
    bool overlays = false;
    bool sound = true;
    bool measures_sounds = false; // fills in ProbeLog::silent
    bool by_hand = false;         // presses arrive as SDL events, also during holds
    std::optional<sim::Ticks> hit_stop;
    BotKind bot = BotKind::skilled;
};

inline constexpr ViewVariant view_variants[] = {
    {.name = "long-holds-by-hand", .by_hand = true, .hit_stop = sim::max_hit_stop},
    {.name = "30fps-stalls", .fps = 30, .stalls = true},
    {.name = "144fps", .fps = 144, .sound = false},
    {.name = "60fps-overlays", .overlays = true},
    {.name = "no-holds-by-hand", .fps = 30, .by_hand = true, .hit_stop = sim::Ticks{0}},
};

// Feedback is set off by ticks, not by frames, so few frames will do.
inline constexpr ViewVariant feedback_variants[] = {
    {.name = "skilled-feedback", .fps = 12, .measures_sounds = true},
    {.name = "auto-feedback", .fps = 12, .measures_sounds = true, .bot = BotKind::autoattack},
};

struct Probe {
    const ViewVariant* variant = nullptr;
    bool view = false;
    sim::Ticks ticks; // with the view off, at most this many; with it on, as many as fall due
};

std::string to_text(const Probe& probe);    // "30fps-stalls/on/900"
Probe parse_probe(const std::string& text); // throws BadInput

struct ProbeLog {
    std::vector<std::uint64_t> hashes; // of tick 1 onward
    int frames_drawn = 0;
    int frames_held = 0;
    int presses_in_hold = 0;
    int contracted_cues = 0; // that the simulation sent, in the player's room
    std::vector<Sensed> sensed;
    std::vector<sim::Impact> silent; // rows of the contract whose sound cannot be heard
};

std::string to_text(const ProbeLog& log);
std::optional<ProbeLog> parse_probe_log(const std::string& text); // nothing unless it is whole

// The variant's bot. One that plays by hand also dashes straight after each hit that
// involves it, which is when the view holds and shakes.
Bot probe_bot(const Bout& bout, const ViewVariant& variant);

// Runs a probe of the trial somewhere else. Throws std::runtime_error if that run dies.
using Prober = std::function<ProbeLog(const Trial& trial, const Probe& probe)>;

Verdict view_gate(const Trial& trial, const Prober& prober,
                  const std::vector<const ViewVariant*>& variants, sim::Ticks most_ticks);
Verdict feedback_gate(const Trial& trial, const Prober& prober, sim::Ticks most_ticks);

} // namespace riposte::game
