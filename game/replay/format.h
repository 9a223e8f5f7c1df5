// The frame of a replay file: a signature, then checksummed chunks. See docs/replays.md.
#pragma once

#include "game/replay/replay.h"

#include "support/files.h"

namespace riposte::game {

// Raised only for a change that an older reader could not skip.
inline constexpr int replay_format = 2;

inline constexpr std::string_view replay_signature = "RIPOSTE REPLAY\r\n\x1a\n";
inline constexpr std::size_t ticks_per_chunk = sim::ticks_per_second;

// Of a whole file, as is max_replay_ticks. A reader refuses more, so a Recorder stops short of
// them.
inline constexpr std::size_t max_replay_bytes = 1024 * mebibyte;
inline constexpr std::size_t max_replay_commands = 8'000'000;
inline constexpr std::size_t max_unpacked_command_bytes = 128 * mebibyte;

// A reader skips any other kind.
enum class ChunkKind : char { header = 'H', opening = 'P', start = 'S', play = 'T', end = 'E' };

struct Chunk {
    ChunkKind kind = ChunkKind::header;
    std::string_view body;
};

std::string chunk_bytes(ChunkKind kind, std::string_view body);
// Nothing when the bytes end, or turn to zeros, inside the chunk. Otherwise it throws Malformed
// when a checksum fails.
std::optional<Chunk> read_chunk(std::string_view& in);

// About a second of play.
struct PlayChunk {
    sim::Ticks last;
    sim::Outcome outcome = sim::Outcome::unfinished; // on the last tick
    std::string_view hashes;                         // 8 bytes a tick
    std::string_view commands;                       // compressed tables
    std::string_view choreography;                   // likewise
};

std::string play_to_bytes(const PlayChunk& play);
PlayChunk play_from_bytes(std::string_view body); // throws Malformed

ReplayHeader header_for(const Match& start);
std::string header_to_json(const ReplayHeader& header);
// Throws Malformed. From a newer format it reads only `format` and `game_version`.
ReplayHeader header_from_json(std::string_view text);

} // namespace riposte::game
