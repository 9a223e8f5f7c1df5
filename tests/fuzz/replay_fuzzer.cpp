// The replay and hash log readers. Checksums and compression would stop nearly every mutation at
// the door, so most inputs are dressed as a sound chunk of a real file.
#include "game/replay/carried.h"
#include "game/replay/events.h"
#include "game/replay/format.h"
#include "game/replay/hash_log.h"
#include "game/replay/opening.h"
#include "game/replay/wire.h"
#include "tests/fuzz/require.h"
#include "tests/fuzz/tiny_fight.h"

namespace {

using namespace riposte;
using namespace riposte::game;

// What the input stands for, chosen by its first byte.
RIPOSTE_ENUM(Part, choreography, world, commands, header, description, pack, start, play, chunks,
             hash_log)

std::string stored_tick(const sim::Choreography& choreography) {
    std::string bytes;
    TableCells cells;
    put_tables(bytes, choreography_tables(), &choreography, cells);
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

std::string dressed(Part part, std::string_view input) {
    const Match& start = tiny_fight();
    const auto mutated = [&](Part which, const std::string& sound) {
        return which == part ? overlaid(sound, input) : sound;
    };
    const auto repacked = [&](Part which, const std::string& sound) {
        return compress(mutated(which, decompress(sound, SIZE_MAX)));
    };
    // The reader keeps only a world that the header agrees with.
    const std::string packed_world = repacked(Part::world, world_to_bytes(start.world));
    const sim::World world =
        unpack_world(start.pack->rules, packed_world).world.value_or(start.world);
    const ReplayHeader head{.format = replay_format,
                            .rules_version = sim::rules_version,
                            .first_tick = world.progress.tick,
                            .first_hash = sim::hash_world(world)};
    const std::string choreography =
        compress(mutated(Part::choreography, stored_tick(start.choreography)));
    static const std::string sound_opening = opening_to_bytes(start);
    std::string_view parts = sound_opening;
    std::string opening;
    put_text(opening, repacked(Part::description, std::string(read_text(parts))));
    put_text(opening, repacked(Part::pack, std::string(read_text(parts))));
    std::string first_tick;
    put_text(first_tick, packed_world);
    put_text(first_tick, choreography);
    const std::string play = play_to_bytes(
        {world.progress.tick + sim::Ticks{1}, sim::Outcome::unfinished, "8 bytes.",
         compress(mutated(Part::commands, std::string("\1\0\1\0", 4))), choreography});
    return std::string(replay_signature) +
           chunk_bytes(ChunkKind::header, mutated(Part::header, header_to_json(head))) +
           chunk_bytes(ChunkKind::opening, opening) +
           chunk_bytes(ChunkKind::start, mutated(Part::start, first_tick)) +
           chunk_bytes(ChunkKind::play, mutated(Part::play, play));
}

// Whether there was a world to step.
bool read_whole(const std::string& file) {
    Replay replay = parse_replay(file, "input");
    event_lines(replay.pack->stage, replay.choreography.at(last_tick(replay)));
    if (replay.start) {
        resimulate(replay);
    }
    return replay.start.has_value();
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    require(read_whole(dressed(Part::world, "")), "its sound replay to be stepped");
    require(read_whole(dressed(Part::world, "another!\7")), "another seed and tick to be stepped");
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) {
        return 0;
    }
    const auto part = static_cast<Part>(data[0] % sim::count_of<Part>);
    const std::string whole(reinterpret_cast<const char*>(data), size);
    const std::string input = whole.substr(1);
    try {
        if (whole.starts_with(replay_signature)) { // as the corpus's real files do
            read_whole(whole);
        } else if (part == Part::hash_log) {
            parse_hash_log(input, "input");
        } else {
            read_whole(part == Part::chunks ? std::string(replay_signature) + input
                                            : dressed(part, input));
        }
    } catch (const BadInput&) {
        return 0; // refusing is right; anything else that escapes is a finding
    }
    return 0;
}
