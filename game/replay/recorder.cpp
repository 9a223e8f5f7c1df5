#include "game/replay/recorder.h"

#include "game/replay/carried.h"
#include "game/replay/format.h"
#include "game/replay/opening.h"
#include "game/replay/wire.h"
#include "support/files.h"
#include "support/log.h"

#include <filesystem>

namespace riposte::game {
namespace {

// The ticks that are not in the file yet.
struct UnwrittenTicks {
    std::size_t count = 0;
    std::string hashes;
    std::string commands;
    std::string choreography;
    TableCells command_cells;
    TableCells choreography_cells;
};

struct RecordingSize {
    std::size_t bytes = 0;
    std::size_t ticks = 0;
    std::size_t commands = 0;
    std::size_t unpacked_command_bytes = 0;
};

bool is_too_large_to_read(const RecordingSize& size) {
    return size.bytes > max_replay_bytes || size.ticks > max_replay_ticks ||
           size.commands > max_replay_commands ||
           size.unpacked_command_bytes > max_unpacked_command_bytes;
}

std::string start_body(const Match& start) {
    sim::Choreography standing = start.choreography;
    standing.cues.clear(); // they belong to a step that is not in the file
    std::string choreography;
    TableCells cells;
    put_tables(choreography, choreography_tables(), &standing, cells);
    std::string body;
    put_text(body, world_to_bytes(start.world));
    put_text(body, compress(choreography));
    return body;
}

std::string first_chunks(const Match& start) {
    return std::string(replay_signature) +
           chunk_bytes(ChunkKind::header, header_to_json(header_for(start))) +
           chunk_bytes(ChunkKind::opening, opening_to_bytes(start)) +
           chunk_bytes(ChunkKind::start, start_body(start));
}

// A device or a link is not the recording's to remove.
void remove_if_plain_file(const std::string& path) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(std::filesystem::symlink_status(path, ignored))) {
        std::filesystem::remove(path, ignored);
    }
}

} // namespace

struct Recorder::State {
    OutputFile file;
    sim::Ticks tick;
    sim::Outcome outcome = sim::Outcome::unfinished;
    UnwrittenTicks unwritten;
    RecordingSize size;
    TickCommands scratch;
    std::string failure;
    bool finished = false;

    void write(std::string_view bytes) {
        size.bytes += bytes.size();
        if (is_too_large_to_read(size)) {
            throw BadInput("'{}' is as long as a replay can be", file.path());
        }
        file.write(bytes);
        file.flush();
    }

    void write_ticks() {
        if (unwritten.count > 0) {
            size.unpacked_command_bytes += unwritten.commands.size();
            write(chunk_bytes(ChunkKind::play, play_to_bytes({tick, outcome, unwritten.hashes,
                                                              compress(unwritten.commands),
                                                              compress(unwritten.choreography)})));
            unwritten = {};
        }
    }
};

Recorder::Recorder(const std::string& path, const Match& start) {
    const std::string opening = first_chunks(start);
    state_ = std::make_unique<State>(State{OutputFile(path), start.world.progress.tick});
    try {
        state_->write(opening);
    } catch (const BadInput&) {
        remove_if_plain_file(path);
        throw;
    }
}

Recorder::Recorder(Recorder&& other) noexcept = default;

Recorder::~Recorder() {
    if (!state_ || !state_->failure.empty()) {
        return;
    }
    try {
        finish();
    } catch (const std::exception& error) {
        log_warning(error.what());
    }
}

void Recorder::record(std::span<const sim::Command> commands, const Match& after) {
    State& state = *state_;
    if (state.finished || !state.failure.empty()) {
        return;
    }
    state.tick = after.world.progress.tick;
    state.outcome = after.world.progress.outcome;
    state.scratch.commands.assign(commands.begin(), commands.end());
    ++state.size.ticks;
    state.size.commands += commands.size();
    UnwrittenTicks& ticks = state.unwritten;
    put_fixed(ticks.hashes, after.hash, sizeof after.hash);
    put_tables(ticks.commands, command_tables(), &state.scratch, ticks.command_cells);
    put_tables(ticks.choreography, choreography_tables(), &after.choreography,
               ticks.choreography_cells);
    if (++ticks.count < ticks_per_chunk) {
        return;
    }
    try {
        state.write_ticks();
    } catch (const BadInput& error) {
        state.failure = error.what();
        log_warning("the recording stops here: " + state.failure);
    }
}

void Recorder::finish() {
    State& state = *state_;
    if (!state.failure.empty()) {
        throw BadInput(state.failure);
    }
    if (state.finished) {
        return;
    }
    state.finished = true;
    state.write_ticks();
    std::string body;
    put_number(body, static_cast<std::uint64_t>(state.tick.value));
    state.write(chunk_bytes(ChunkKind::end, body));
    state.file.close();
}

const std::string& Recorder::failure() const {
    return state_->failure;
}

const std::string& Recorder::path() const {
    return state_->file.path();
}

} // namespace riposte::game
