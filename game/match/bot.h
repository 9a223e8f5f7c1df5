// Bots play through commands and see only the choreography, as a player does. The win rates in
// docs/worlds.md rest on their every decision.
#pragma once

#include "game/content/pack.h"
#include "sim/choreography.h"
#include "sim/command.h"

#include <array>
#include <functional>

namespace riposte::game {

// `no_counters` is `skilled` without the counter cycle, to measure what the cycle is worth.
enum class BotKind : std::uint8_t { idle, autoattack, flail, skilled, no_counters };

// In the order of BotKind.
inline constexpr std::array<std::string_view, 5> bot_names{"idle", "auto", "flail", "skilled",
                                                           "no_counters"};

std::string_view bot_name(BotKind kind);
std::optional<BotKind> parse_bot(std::string_view name);

// Call it once before every tick, with the latest choreography. It appends that tick's commands.
using Bot = std::function<void(const sim::Choreography& seen, std::vector<sim::Command>& commands)>;

Bot make_bot(BotKind kind, SharedPack pack, sim::PlayerId player, std::uint64_t seed);

} // namespace riposte::game
