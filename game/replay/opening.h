// What a replay says before its first step: enough to draw it, and to begin it again.
#pragma once

#include "game/match/match.h"
#include "game/replay/tables.h"

#include <functional>
#include <span>

namespace riposte::game {

// Adds to a chunk's ticks what an older format implies and does not store. It is also given the
// bytes that they were read from.
using Completion = std::function<void(std::string_view bytes, std::span<sim::Choreography> ticks)>;

struct Opening {
    Layout commands;
    Layout choreography;
    sim::Stage stage; // with the art's folder on this computer, if it is known
    sim::Setup setup;
    std::uint64_t pack_hash = 0;
    bool lacks_art = false; // which no shipped pack supplies, and this computer does not have
    std::string pack;       // for pack_from_bytes
    Completion complete;    // may be empty
};

// The body of the chunk that holds it. Reading throws Malformed.
std::string opening_to_bytes(const Match& start);
Opening opening_from_bytes(std::string_view body);

// The same for a file of format 1, which spreads it over the header and the pack's own text.
Opening upgrade_format_1(std::string_view header, std::string_view pack);
// Gives it the statuses that its bosses' bends and its players' granted reactions compile to.
Completion statuses_of_format_1(SharedPack pack, const Layout& choreography);

struct PackedChoreography {
    struct Chunk {
        sim::Ticks first;
        std::size_t ticks = 0;
        std::string bytes; // which need no other chunk to be read
    };
    Layout layout;
    Tables shared_tables;      // what both the file and this build have
    std::vector<Chunk> chunks; // in order, with no gaps
    Completion complete;
};

} // namespace riposte::game
