#include "game/replay/recorded_choreography.h"

#include "game/replay/opening.h"
#include "game/replay/wire.h"
#include "support/files.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::size_t max_unpacked_chunk_bytes = 64 * mebibyte;

// What the view assumes of a row, beyond each field's own range.
void drop_undrawable_rows(const sim::Stage& stage, sim::Choreography& seen) {
    if (!seen.encounter) {
        throw Malformed("its choreography names no encounter of its pack");
    }
    const auto is_nowhere = [](const auto& row) { return !row.room; };
    std::erase_if(seen.figures, [](const sim::Figure& row) {
        return !row.entity || !row.room || row.max_hp <= 0;
    });
    std::erase_if(seen.badges, [](const sim::Badge& row) { return !row.status; });
    std::erase_if(seen.telegraphs, is_nowhere);
    std::erase_if(seen.missiles, is_nowhere);
    std::erase_if(seen.zones, is_nowhere);
    std::erase_if(seen.players, [](const sim::PlayerPanel& row) { return !row.player; });
    seen.rooms.resize(stage.rooms.size());
}

std::vector<sim::Choreography> unpack(const PackedChoreography::Chunk& chunk,
                                      const PackedChoreography& packed, const sim::Stage& stage) {
    const std::string plain = decompress(chunk.bytes, max_unpacked_chunk_bytes);
    std::string_view in = plain;
    TableReader reader(choreography_tables(), packed.layout, &stage);
    std::vector<sim::Choreography> ticks(chunk.ticks);
    sim::Ticks tick = chunk.first;
    for (sim::Choreography& seen : ticks) {
        reader.read(in, &seen);
        drop_undrawable_rows(stage, seen);
        seen.tick = tick;
        tick += {1};
    }
    if (packed.complete) {
        packed.complete(plain, ticks);
    }
    return ticks;
}

} // namespace

RecordedChoreography::RecordedChoreography(std::shared_ptr<const PackedChoreography> packed,
                                           SharedPack pack)
    : packed_(std::move(packed)), pack_(std::move(pack)) {}

const sim::Choreography& RecordedChoreography::at(sim::Ticks tick) {
    if (unpacked_.empty() || tick < unpacked_.front().tick || tick > unpacked_.back().tick) {
        const auto next =
            std::partition_point(packed_->chunks.begin() + 1, packed_->chunks.end(),
                                 [&](const auto& chunk) { return chunk.first <= tick; });
        try {
            unpacked_ = unpack(*(next - 1), *packed_, pack_->stage);
        } catch (const Malformed& error) {
            throw BadInput("the replay is damaged near tick {}: {}", tick.value, error.what());
        }
    }
    return unpacked_.at(static_cast<std::size_t>((tick - unpacked_.front().tick).value));
}

bool RecordedChoreography::matches(const sim::Choreography& seen) {
    const auto bytes_of = [this](const sim::Choreography& choreography) {
        std::string bytes;
        TableCells cells;
        put_tables(bytes, packed_->shared_tables, &choreography, cells);
        return bytes;
    };
    return bytes_of(seen) == bytes_of(at(seen.tick));
}

} // namespace riposte::game
