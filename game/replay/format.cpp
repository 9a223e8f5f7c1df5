#include "game/replay/format.h"

#include "game/replay/wire.h"
#include "support/files.h"
#include "support/json.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "support/version.h"

#define XXH_INLINE_ALL

#include <xxhash.h>

#include <charconv>

namespace riposte::game {
namespace {

constexpr std::size_t kind_bytes = 1;
constexpr std::size_t length_bytes = 4;
constexpr std::size_t body_sum_bytes = 8;
constexpr std::size_t head_sum_bytes = 4;
constexpr std::size_t summed_head_bytes = kind_bytes + length_bytes + body_sum_bytes;
constexpr std::size_t chunk_head_bytes = summed_head_bytes + head_sum_bytes;

constexpr std::size_t max_ticks_in_chunk = 10 * ticks_per_chunk;
constexpr std::size_t max_header_bytes = mebibyte / 4;

std::uint64_t checksum(std::string_view bytes) {
    return XXH64(bytes.data(), bytes.size(), 0);
}

// A power cut can leave a file that ends in zeros where its last bytes should be. No sound chunk
// ends in this many.
bool turns_to_zeros_within(std::string_view file, std::size_t bytes) {
    const std::size_t written = file.find_last_not_of('\0') + 1;
    return written < bytes && file.size() - written >= chunk_head_bytes;
}

int header_number(const JsonInput& json, const char* key, std::uint64_t max) {
    const JsonInput& value = json.at(key);
    if (!value.is_number_unsigned() || value.get<std::uint64_t>() > max) {
        throw Malformed(std::string("its header's ") + key + " is out of range");
    }
    return value.get<int>();
}

// 64-bit numbers are stored as text, which every JSON reader keeps exact.
std::uint64_t header_wide_number(const JsonInput& json, const char* key, int base) {
    const auto text = json.at(key).get<std::string>();
    std::uint64_t number = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), number, base).ec != std::errc{}) {
        throw Malformed(std::string("its header's ") + key + " is not a number");
    }
    return number;
}

ReplayHeader read_header_fields(const JsonInput& json) {
    ReplayHeader header;
    header.format = header_number(json, "format", INT32_MAX);
    header.game_version = json.at("game_version").get<std::string>();
    if (header.format > replay_format) {
        return header;
    }
    header.rules_version = header_number(json, "rules_version", INT32_MAX);
    header.pack = json.at("pack").get<std::string>();
    header.encounter = json.at("encounter").get<std::string>();
    header.pack_name = json.value("pack_name", header.pack);
    header.encounter_name = json.value("encounter_name", header.encounter);
    header.seed = header_wide_number(json, "seed", 10);
    header.first_tick = {header_number(json, "first_tick", sim::forever.value / 2)};
    header.first_hash = header_wide_number(json, "first_hash", 16);

    return header;
}

} // namespace

std::string chunk_bytes(ChunkKind kind, std::string_view body) {
    std::string bytes(kind_bytes, static_cast<char>(kind));
    put_fixed(bytes, body.size(), length_bytes);
    put_fixed(bytes, checksum(body), body_sum_bytes);
    put_fixed(bytes, checksum(bytes), head_sum_bytes);
    return bytes.append(body);
}

std::optional<Chunk> read_chunk(std::string_view& in) {
    if (in.size() < chunk_head_bytes) {
        return std::nullopt;
    }
    std::string_view rest = in;
    const auto kind = static_cast<ChunkKind>(read_fixed(rest, kind_bytes));
    const std::size_t size = read_fixed(rest, length_bytes);
    const std::uint64_t body_sum = read_fixed(rest, body_sum_bytes);
    // The head has a sum of its own, or a damaged length would pass for a file cut short.
    if (read_fixed(rest, head_sum_bytes) !=
        (checksum(in.substr(0, summed_head_bytes)) & UINT32_MAX)) {
        if (turns_to_zeros_within(in, chunk_head_bytes)) {
            return std::nullopt;
        }
        throw Malformed("a chunk's head fails its checksum");
    }
    if (size > rest.size()) {
        return std::nullopt;
    }
    if (checksum(rest.substr(0, size)) != body_sum) {
        if (turns_to_zeros_within(rest, size)) {
            return std::nullopt;
        }
        throw Malformed("a chunk fails its checksum");
    }
    in = rest.substr(size);
    return Chunk{kind, rest.substr(0, size)};
}

std::string play_to_bytes(const PlayChunk& play) {
    std::string body;
    put_number(body, static_cast<std::uint64_t>(play.last.value));
    put_number(body, sim::index_of(play.outcome));
    put_text(body, play.hashes);
    put_text(body, play.commands);
    put_text(body, play.choreography);
    return body;
}

PlayChunk play_from_bytes(std::string_view body) {
    PlayChunk play{{static_cast<int>(read_number(body, sim::forever.value))}};
    if (const std::uint64_t outcome = read_number(body); outcome < sim::count_of<sim::Outcome>) {
        play.outcome = static_cast<sim::Outcome>(outcome);
    }
    play.hashes = read_text(body, max_ticks_in_chunk * sizeof(std::uint64_t));
    play.commands = read_text(body);
    play.choreography = read_text(body);
    return play;
}

ReplayHeader header_for(const Match& start) {
    const sim::Progress& progress = start.world.progress;
    const sim::Stage& stage = start.pack->stage;
    const sim::EncounterLook& encounter = stage.encounters[progress.encounter.index()];
    return {.format = replay_format,
            .rules_version = sim::rules_version,
            .game_version = std::string(game_version()),
            .pack = stage.pack_id,
            .encounter = encounter.id,
            .pack_name = stage.pack_name,
            .encounter_name = encounter.name,
            .seed = progress.seed,
            .first_tick = progress.tick,
            .first_hash = start.hash};
}

std::string header_to_json(const ReplayHeader& header) {
    return json_line({{"format", header.format},
                      {"game_version", header.game_version},
                      {"rules_version", header.rules_version},
                      {"pack", header.pack},
                      {"encounter", header.encounter},
                      {"pack_name", header.pack_name},
                      {"encounter_name", header.encounter_name},
                      {"seed", std::to_string(header.seed)},
                      {"first_tick", header.first_tick.value},
                      {"first_hash", hash_text(header.first_hash)}});
}

ReplayHeader header_from_json(std::string_view text) {
    if (text.size() > max_header_bytes) {
        throw Malformed("its header is too long");
    }
    ReplayHeader header;
    read_json(text, [&](const JsonInput& json) { header = read_header_fields(json); });
    return header;
}

} // namespace riposte::game
