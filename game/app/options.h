// What the command line and the menus can ask the window to play.
#pragma once

#include "game/match/bot.h"

#include <cstdint>
#include <optional>
#include <string>

namespace riposte::game {

enum class ClockKind : std::uint8_t { realtime, turns };

struct PlayOptions {
    std::string pack; // a shipped id, a folder or a file
    std::string encounter;
    std::optional<std::uint64_t> seed; // otherwise a fresh one
    std::optional<ClockKind> clock;    // otherwise the one in the settings
    bool inspect = false;
    std::optional<BotKind> bot;
    std::string record; // where the first fight is recorded; empty for the replays folder
};

struct WatchOptions {
    std::string file;
    std::optional<sim::Ticks> tick; // opens paused there
    bool inspect = false;
};

// Empty and zero values take game/net's defaults.
struct HostOptions {
    PlayOptions fight;
    std::string bind;
    int port = 0;
    std::string code;
};

struct JoinOptions {
    std::string address; // HOST or HOST:PORT
    std::string code;
    std::optional<BotKind> bot;
    std::string record;
    std::string name; // lets the player reclaim a fighter from another address
};

} // namespace riposte::game
