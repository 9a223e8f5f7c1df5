// Bots play through commands and see only the choreography, as a player does. The win rates in
// docs/worlds.md rest on their every decision.
#pragma once

#include "game/content/pack.h"
#include "sim/choreography.h"
#include "sim/command.h"

#include <array>
#include <functional>

namespace riposte::game {

// `no_counters` is `skilled` with none of the four reads. From `one_trick` on they are cheap plans,
// which a good fight should beat.
enum class BotKind : std::uint8_t {
    idle,
    autoattack,
    flail,
    skilled,
    no_counters,
    novice,
    average,
    expert,
    one_trick,
    hold_guard,
    circle,
    back_away,
    camp_corner,
    camp_doorway,
    mash_attack,
    mash_all,
};

// In the order of BotKind.
inline constexpr std::array<std::string_view, 16> bot_names{
    "idle",        "auto",         "flail",       "skilled",    "no_counters", "novice",
    "average",     "expert",       "one_trick",   "hold_guard", "circle",      "back_away",
    "camp_corner", "camp_doorway", "mash_attack", "mash_all"};

std::string_view bot_name(BotKind kind);
std::optional<BotKind> parse_bot(std::string_view name);

// What can be withheld from a bot. It then does the best that is left to it.
RIPOSTE_ENUM(Technique, guard, brace, outflank, strike_brace, maneuvers)
using Techniques = sim::Flags<Technique>;

// A word that names no technique is ignored.
Techniques techniques_named(std::span<const std::string> names);

// Call it once before every tick, with the latest choreography. It appends that tick's commands.
using Bot = std::function<void(const sim::Choreography& seen, std::vector<sim::Command>& commands)>;

Bot make_bot(BotKind kind, SharedPack pack, sim::PlayerId player, std::uint64_t seed,
             Techniques without = {});

} // namespace riposte::game
