#include "game/replay/summary.h"

#include "game/replay/format.h"
#include "game/replay/wire.h"

namespace riposte::game {
namespace {

std::optional<ReplaySummary> summarise_chunks(std::string_view in) {
    std::optional<Chunk> chunk = read_chunk(in);
    if (!chunk || chunk->kind != ChunkKind::header) {
        return std::nullopt;
    }
    ReplaySummary summary{header_from_json(chunk->body)};
    while ((chunk = read_chunk(in))) {
        summary.complete = chunk->kind == ChunkKind::end;
        if (chunk->kind == ChunkKind::play) {
            const PlayChunk play = play_from_bytes(chunk->body);
            summary.length = play.last - summary.header.first_tick;
            summary.outcome = play.outcome;
        }
    }
    return summary.header.format > replay_format ? std::nullopt : std::optional(summary);
}

} // namespace

std::optional<ReplaySummary> summarise_replay(const std::string& path) {
    try {
        const std::string bytes = read_replay_bytes(path);
        return bytes.starts_with(replay_signature)
                   ? summarise_chunks(std::string_view(bytes).substr(replay_signature.size()))
                   : std::nullopt;
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

} // namespace riposte::game
