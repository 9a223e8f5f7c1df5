// The replay and hash log readers. Checksums and compression would stop nearly every mutation at
// the door, so most inputs are dressed as a sound chunk of a real file.
#include "game/content/load.h"
#include "game/replay/carried.h"
#include "game/replay/events.h"
#include "game/replay/format.h"
#include "game/replay/hash_log.h"
#include "game/replay/wire.h"

namespace {

using namespace riposte;
using namespace riposte::game;

std::string stored_tick(const sim::Choreography& choreography) {
    std::string bytes;
    TableCells cells;
    put_tables(bytes, tables_of<sim::Choreography>(), &choreography, cells);
    return bytes;
}

// The input's bytes, laid over a sound part.
std::string overlaid(std::string part, std::string_view input) {
    part.resize(std::max(part.size(), input.size()));
    for (std::size_t at = 0; at < input.size(); ++at) {
        part[at] = static_cast<char>(part[at] ^ input[at]);
    }
    return part;
}

std::string dressed(int part, std::string_view input) {
    static const Match start = start_match(
        compile_pack_text(
            "{id: p, entities: [{id: a}], encounters: [{id: e, party: [a], enemies: [a]}]}"),
        {sim::EncounterId{0}});
    const auto mutated = [&](int which, const std::string& sound) {
        return which == part ? overlaid(sound, input) : sound;
    };
    const auto repacked = [&](int which, const std::string& sound) {
        return compress(mutated(which, decompress(sound, SIZE_MAX)));
    };
    const HeaderChunk head{
        {.format = replay_format, .rules_version = sim::rules_version, .first_hash = start.hash},
        "",
        layout_of(tables_of<TickCommands>()),
        layout_of(tables_of<sim::Choreography>())};
    const std::string choreography = compress(mutated(0, stored_tick(start.choreography)));
    std::string opening;
    put_text(opening, repacked(1, world_to_bytes(start.world)));
    put_text(opening, choreography);
    const std::string play = play_to_bytes({{1},
                                            sim::Outcome::unfinished,
                                            "8 bytes.",
                                            compress(mutated(2, std::string("\1\0\1\0", 4))),
                                            choreography});
    return std::string(replay_signature) +
           chunk_bytes(ChunkKind::header, mutated(3, header_to_json(head))) +
           chunk_bytes(ChunkKind::pack, repacked(4, pack_to_bytes(*start.pack))) +
           chunk_bytes(ChunkKind::start, mutated(5, opening)) +
           chunk_bytes(ChunkKind::play, mutated(6, play));
}

void read_whole(const std::string& file) {
    const Replay replay = parse_replay(file, "input");
    for (const sim::Choreography& seen : recorded_reel(replay, last_tick(replay))) {
        event_lines(replay.pack->stage, seen);
    }
    if (replay.start) {
        resimulate(replay);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) {
        return 0;
    }
    const int part = data[0] % 9;
    const std::string input(reinterpret_cast<const char*>(data) + 1, size - 1);
    try {
        if (part == 8) {
            parse_hash_log(input, "input");
        } else {
            read_whole(part == 7 ? std::string(replay_signature) + input : dressed(part, input));
        }
    } catch (const BadInput&) {
        return 0; // refusing is right; anything else that escapes is a finding
    }
    return 0;
}
