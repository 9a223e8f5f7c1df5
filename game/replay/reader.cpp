// Reads a replay's file, chunk by chunk.
#include "game/replay/replay.h"

#include "game/content/load.h"
#include "game/replay/carried.h"
#include "game/replay/format.h"
#include "game/replay/opening.h"
#include "game/replay/wire.h"
#include "support/files.h"
#include "support/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace riposte::game {
namespace {

// Every file opens with these, once each. Chunks of play follow, then the end.
constexpr std::array opening_chunks{ChunkKind::header, ChunkKind::opening, ChunkKind::start};

struct ReplayParse {
    Replay replay;
    std::string_view header_json;
    Opening opening;
    PackedChoreography packed;
    std::size_t opening_chunks_read = 0;
    std::size_t commands = 0;
    std::size_t command_bytes_left = max_unpacked_command_bytes;
};

void require_signature(std::string_view bytes, const std::string& name) {
    if (bytes.empty()) {
        throw BadInput("'{}' is empty, so it is not a replay", name);
    }
    if (!replay_signature.starts_with(bytes.substr(0, replay_signature.size()))) {
        const char* cause = bytes.starts_with("RIPOSTE REPLAY")
                                ? "is damaged in its signature, as when a file is copied as text"
                                : "is not a Riposte replay";
        throw BadInput("'{}' {}", name, cause);
    }
}

// The chunks' checksums are good, so a pack that is refused or a world that does not fit comes from
// another build. The stage and the choreography depend on neither.
std::string why_no_start(ReplayParse& parse, std::string_view packed_world) {
    const ReplayHeader& header = parse.replay.header;
    if (header.rules_version != sim::rules_version) {
        return fmt::format("it is from rules_version {} and this game has {}", header.rules_version,
                           sim::rules_version);
    }
    const Opening& opening = parse.opening;
    const LoadResult loaded = try_compile_pack(source_from_bytes(opening.pack, opening.stage.uses),
                                               opening.stage.art_folder);
    if (!loaded.pack) {
        return fmt::format("its pack, from Riposte {}, is one that this build refuses",
                           printable(header.game_version));
    }
    std::optional<sim::World> world = unpack_world(loaded.pack->rules, packed_world).world;
    if (!world || sim::hash_world(*world) != header.first_hash ||
        world->progress.tick != header.first_tick ||
        !sim::is_sound(loaded.pack->rules, opening.setup)) {
        return fmt::format("its start state, from Riposte {}, does not fit this build although "
                           "both have rules_version {}",
                           printable(header.game_version), sim::rules_version);
    }
    parse.replay.start = resume_match(loaded.pack, std::move(*world),
                                      std::make_shared<const sim::Setup>(opening.setup));
    return "";
}

void read_start(ReplayParse& parse, std::string_view body) {
    Replay& replay = parse.replay;
    Opening& opening = parse.opening;
    replay.why_no_start = why_no_start(parse, read_text(body));
    replay.lacks_art = opening.lacks_art;
    replay.pack =
        replay.start ? replay.start->pack
                     : std::make_shared<const Pack>(Pack{.rules = {.tuning = sim::default_tuning()},
                                                         .stage = std::move(opening.stage),
                                                         .hash = opening.pack_hash});
    parse.packed = {opening.choreography,
                    shared_with(opening.choreography, choreography_tables()),
                    {{replay.header.first_tick, 1, std::string(read_text(body))}},
                    opening.complete};
    RecordedChoreography first(std::make_shared<const PackedChoreography>(parse.packed),
                               replay.pack);
    replay.outcome = first.at(replay.header.first_tick).outcome;
}

void read_commands(ReplayParse& parse, std::string_view packed, std::size_t ticks) {
    const std::string plain = decompress(packed, parse.command_bytes_left);
    parse.command_bytes_left -= plain.size();
    std::string_view in = plain;
    TableReader reader(command_tables(), parse.opening.commands);
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        TickCommands step;
        reader.read(in, &step);
        parse.commands += step.commands.size();
        if (parse.commands > max_replay_commands) {
            throw Malformed("it has over {} commands", max_replay_commands);
        }
        parse.replay.commands.push_back(std::move(step.commands));
    }
}

void require_last_tick(const Replay& replay, std::uint64_t stated) {
    if (stated != static_cast<std::uint64_t>(last_tick(replay).value)) {
        throw Malformed("a chunk is missing or out of order");
    }
}

void read_play(ReplayParse& parse, std::string_view body) {
    Replay& replay = parse.replay;
    const sim::Ticks first = last_tick(replay) + sim::Ticks{1};
    const PlayChunk play = play_from_bytes(body);
    std::string_view hashes = play.hashes;
    const std::size_t ticks = hashes.size() / sizeof(std::uint64_t);
    if (ticks == 0 || replay.hashes.size() + ticks > max_replay_ticks) {
        throw Malformed("a chunk has no ticks, or runs past the limit of 24 hours");
    }
    while (!hashes.empty()) {
        replay.hashes.push_back(read_fixed(hashes, sizeof(std::uint64_t)));
    }
    require_last_tick(replay, static_cast<std::uint64_t>(play.last.value));
    read_commands(parse, play.commands, ticks);
    parse.packed.chunks.push_back({first, ticks, std::string(play.choreography)});
    replay.outcome = play.outcome;
}

void require_in_order(ReplayParse& parse, ChunkKind kind) {
    const bool opens = std::ranges::count(opening_chunks, kind) > 0;
    const bool opened = parse.opening_chunks_read == opening_chunks.size();
    if (!opens && kind != ChunkKind::play && kind != ChunkKind::end) {
        return; // a later version's may come anywhere
    }
    if (opened ? opens : kind != opening_chunks[parse.opening_chunks_read++]) {
        throw Malformed("a chunk is missing or out of order");
    }
}

void use_chunk(ReplayParse& parse, Chunk chunk, const std::string& name) {
    Replay& replay = parse.replay;
    switch (chunk.kind) {
    case ChunkKind::header:
        parse.header_json = chunk.body;
        replay.header = header_from_json(chunk.body);
        if (replay.header.format > replay_format) {
            throw BadInput("'{}' is in replay format {}, from Riposte {}; this version "
                           "reads up to format {}",
                           name, replay.header.format, printable(replay.header.game_version),
                           replay_format);
        }
        break;
    case ChunkKind::opening:
        parse.opening = replay.header.format == 1 ? upgrade_format_1(parse.header_json, chunk.body)
                                                  : opening_from_bytes(chunk.body);
        break;
    case ChunkKind::start:
        read_start(parse, chunk.body);
        break;
    case ChunkKind::play:
        read_play(parse, chunk.body);
        break;
    case ChunkKind::end:
        require_last_tick(replay, read_number(chunk.body));
        replay.complete = true;
        break;
    }
}

} // namespace

Replay parse_replay(std::string_view bytes, const std::string& name) {
    require_signature(bytes, name);
    std::string_view in = bytes.substr(std::min(bytes.size(), replay_signature.size()));
    ReplayParse parse;
    std::size_t offset = 0;
    try {
        while (!in.empty()) {
            offset = bytes.size() - in.size();
            if (parse.replay.complete) {
                throw Malformed("there is more after its end");
            }
            const std::optional<Chunk> chunk = read_chunk(in);
            if (!chunk) {
                break;
            }
            require_in_order(parse, chunk->kind);
            use_chunk(parse, *chunk, name);
        }
    } catch (const Malformed& error) {
        throw BadInput("'{}' is damaged at byte {}: {}", name, offset, error.what());
    }
    if (!parse.packed.chunks.empty()) {
        parse.replay.choreography = {
            std::make_shared<const PackedChoreography>(std::move(parse.packed)), parse.replay.pack};
        return std::move(parse.replay);
    }
    throw CutBeforeStart(
        "'{}' is incomplete: it is cut off before its first tick, so nothing could be checked",
        name);
}

Replay read_replay(const std::string& path) {
    return parse_replay(read_replay_bytes(path), path);
}

std::string read_replay_bytes(const std::string& path) {
    return read_file(path, max_replay_bytes);
}

} // namespace riposte::game
