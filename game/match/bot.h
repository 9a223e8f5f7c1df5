// Bots play through commands and see only the choreography, as a player does.
#pragma once

#include "game/content/pack.h"
#include "sim/choreography.h"
#include "sim/command.h"

#include <functional>

namespace riposte::game {

// `no_counters` is `skilled` without the counter cycle, to measure what the cycle is worth.
enum class BotKind : std::uint8_t { idle, autoattack, flail, skilled, no_counters };

std::string_view bot_name(BotKind kind); // "auto" for autoattack
std::optional<BotKind> parse_bot(std::string_view name);

// Call it once before every tick, with the latest choreography. It appends that tick's commands.
using Bot = std::function<void(const sim::Choreography& seen, std::vector<sim::Command>& commands)>;

Bot make_bot(BotKind kind, SharedPack pack, sim::PlayerId player, std::uint64_t seed);

} // namespace riposte::game
