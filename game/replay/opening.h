// What a replay says before its first step: enough to draw it, and to begin it again.
#pragma once

#include "game/match/match.h"
#include "game/replay/tables.h"

namespace riposte::game {

struct Opening {
    Layout commands;
    Layout choreography;
    sim::Stage stage; // with the art's folder on this computer, if it is known
    sim::Setup setup;
    std::uint64_t pack_hash = 0;
    bool has_own_art = false; // which no shipped pack supplies
    std::string pack;         // for pack_from_bytes
};

// The body of the chunk that holds it. Reading throws Malformed.
std::string opening_to_bytes(const Match& start);
Opening opening_from_bytes(std::string_view body);

// The same for a file of format 1, which spreads it over the header and the pack's own text.
Opening upgrade_format_1(std::string_view header, std::string_view pack);

struct PackedChoreography {
    struct Chunk {
        sim::Ticks first;
        std::size_t ticks = 0;
        std::string bytes; // which need no other chunk to be read
    };
    Layout layout;
    Tables shared_tables;      // what both the file and this build have
    std::vector<Chunk> chunks; // in order, with no gaps
};

} // namespace riposte::game
