#include "game/replay/replay.h"

#include "game/replay/carried.h"
#include "game/replay/film.h"
#include "game/replay/format.h"
#include "game/replay/wire.h"
#include "support/files.h"
#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace riposte::game {
namespace {

// Every file opens with these, once each. Chunks of play follow, then the end.
constexpr std::array opening_chunks{ChunkKind::header, ChunkKind::pack, ChunkKind::start};

struct ReplayParse {
    Replay replay;
    HeaderChunk head;
    Film film;
    std::size_t opening_chunks_read = 0;
    std::size_t commands = 0;
    std::size_t command_bytes_left = max_unpacked_command_bytes;
};

void require_signature(std::string_view bytes, const std::string& name) {
    if (bytes.empty()) {
        throw BadInput(fmt::format("'{}' is empty, so it is not a replay", name));
    }
    if (!replay_signature.starts_with(bytes.substr(0, replay_signature.size()))) {
        const char* cause = bytes.starts_with("RIPOSTE REPLAY")
                                ? "is damaged in its signature, as when a file is copied as text"
                                : "is not a Riposte replay";
        throw BadInput(fmt::format("'{}' {}", name, cause));
    }
}

// The chunk's checksum is good, so a world that does not fit was laid out by another build. The
// choreography does not depend on it.
void read_start_world(Replay& replay, std::string_view packed) {
    const ReplayHeader& header = replay.header;
    if (header.rules_version != sim::rules_version) {
        replay.why_no_start = fmt::format("it is from rules_version {} and this game has {}",
                                          header.rules_version, sim::rules_version);
        return;
    }
    std::optional<sim::World> world = unpack_world(replay.pack->rules, packed).world;
    if (world && sim::hash_world(*world) == header.first_hash &&
        world->progress.tick == header.first_tick) {
        replay.start = std::move(world);
        return;
    }
    replay.why_no_start = fmt::format("its start state, from Riposte {}, does not fit this build "
                                      "although both have rules_version {}",
                                      printable(header.game_version), sim::rules_version);
}

void read_start(ReplayParse& parse, std::string_view body) {
    Replay& replay = parse.replay;
    const std::string_view world = take_text(body);
    parse.film.reels.push_back({replay.header.first_tick, 1, std::string(take_text(body))});
    replay.outcome = develop(parse.film.reels[0], parse.film.layout, replay.pack->stage)[0].outcome;
    read_start_world(replay, world);
}

void read_commands(ReplayParse& parse, std::string_view packed, std::size_t ticks) {
    const std::string plain = decompress(packed, parse.command_bytes_left);
    parse.command_bytes_left -= plain.size();
    std::string_view in = plain;
    TableReader reader(tables_of<TickCommands>(), parse.head.commands);
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        TickCommands taken;
        reader.take(in, &taken);
        parse.commands += taken.commands.size();
        if (parse.commands > max_replay_commands) {
            throw Malformed(fmt::format("it has over {} commands", max_replay_commands));
        }
        parse.replay.commands.push_back(std::move(taken.commands));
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
        replay.hashes.push_back(take_fixed(hashes, sizeof(std::uint64_t)));
    }
    require_last_tick(replay, static_cast<std::uint64_t>(play.last.value));
    read_commands(parse, play.commands, ticks);
    parse.film.reels.push_back({first, ticks, std::string(play.choreography)});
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

void read_chunk(ReplayParse& parse, Chunk chunk, const std::string& name) {
    Replay& replay = parse.replay;
    switch (chunk.kind) {
    case ChunkKind::header:
        parse.head = header_from_json(chunk.body);
        replay.header = parse.head.header;
        parse.film.layout = parse.head.choreography;
        if (replay.header.format > replay_format) {
            throw BadInput(fmt::format("'{}' is in replay format {}, from Riposte {}; this version "
                                       "reads up to format {}",
                                       name, replay.header.format,
                                       printable(replay.header.game_version), replay_format));
        }
        break;
    case ChunkKind::pack:
        try {
            replay.pack = pack_from_bytes(chunk.body, replay.header.art_folder);
        } catch (const Malformed& error) {
            throw BadInput(fmt::format("'{}', from Riposte {}, has a pack that cannot be read:\n{}",
                                       name, printable(replay.header.game_version), error.what()));
        }
        break;
    case ChunkKind::start:
        read_start(parse, chunk.body);
        break;
    case ChunkKind::play:
        read_play(parse, chunk.body);
        break;
    case ChunkKind::end:
        require_last_tick(replay, take_number(chunk.body));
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
            const std::optional<Chunk> chunk = take_chunk(in);
            if (!chunk) {
                break;
            }
            require_in_order(parse, chunk->kind);
            read_chunk(parse, *chunk, name);
        }
    } catch (const Malformed& error) {
        throw BadInput(fmt::format("'{}' is damaged at byte {}: {}", name, offset, error.what()));
    }
    if (!parse.film.reels.empty()) {
        parse.replay.film = std::make_shared<const Film>(std::move(parse.film));
        return std::move(parse.replay);
    }
    throw CutBeforeStart(fmt::format(
        "'{}' is incomplete: it is cut off before its first tick, so nothing could be checked",
        name));
}

Replay read_replay(const std::string& path) {
    return parse_replay(read_replay_bytes(path), path);
}

std::string read_replay_bytes(const std::string& path) {
    return read_file(path, max_replay_bytes);
}

sim::Ticks last_tick(const Replay& replay) {
    return replay.header.first_tick + sim::Ticks{static_cast<int>(replay.hashes.size())};
}

std::uint64_t recorded_hash(const Replay& replay, sim::Ticks tick) {
    const int step = (tick - replay.header.first_tick).value;
    return step == 0 ? replay.header.first_hash
                     : replay.hashes.at(static_cast<std::size_t>(step - 1));
}

std::span<const sim::Command> recorded_commands(const Replay& replay, sim::Ticks tick) {
    if (tick <= replay.header.first_tick || tick > last_tick(replay)) {
        return {};
    }
    return replay.commands[static_cast<std::size_t>((tick - replay.header.first_tick).value - 1)];
}

std::vector<sim::Choreography> recorded_reel(const Replay& replay, sim::Ticks tick) {
    const std::vector<Reel>& reels = replay.film->reels;
    const auto next = std::partition_point(reels.begin() + 1, reels.end(),
                                           [&](const Reel& reel) { return reel.first <= tick; });
    try {
        return develop(*(next - 1), replay.film->layout, replay.pack->stage);
    } catch (const Malformed& error) {
        throw BadInput(
            fmt::format("the replay is damaged near tick {}: {}", tick.value, error.what()));
    }
}

Resimulation resimulate(const Replay& replay, const std::function<void(const Match&)>& on_tick,
                        sim::Ticks until) {
    Resimulation result{resume_match(replay.pack, replay.start.value())};
    const sim::Ticks& tick = result.match.world.progress.tick;
    while (!result.differs_at && tick < std::min(until, last_tick(replay))) {
        advance(result.match, recorded_commands(replay, tick + sim::Ticks{1}));
        if (result.match.hash != recorded_hash(replay, tick)) {
            result.differs_at = tick;
        }
        if (on_tick) {
            on_tick(result.match);
        }
    }
    return result;
}

std::optional<sim::World> recorded_world(const Replay& replay, sim::Ticks tick) {
    if (!replay.start) {
        return std::nullopt;
    }
    Resimulation again = resimulate(replay, {}, tick);
    return again.differs_at ? std::nullopt : std::optional(std::move(again.match.world));
}

sim::Choreography recorded_choreography(const Replay& replay, sim::Ticks tick) {
    const std::vector<sim::Choreography> reel = recorded_reel(replay, tick);
    return reel.at(static_cast<std::size_t>((tick - reel.front().tick).value));
}

} // namespace riposte::game
