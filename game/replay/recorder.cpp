#include "game/replay/recorder.h"

#include "game/replay/carried.h"
#include "game/replay/format.h"
#include "game/replay/wire.h"
#include "game/support/files.h"
#include "game/support/folders.h"
#include "game/support/log.h"
#include "game/support/version.h"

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

// A path says something about its owner, so it is recorded only when the viewer needs it.
std::string own_art_folder(const sim::Stage& stage) {
    const std::string& folder = stage.art_folder;
    if (folder.empty() || same_file(folder, data_root() + "/packs/" + stage.pack_id)) {
        return "";
    }
    for (const char* kind : {"/figures", "/props", "/icons", "/sounds"}) {
        if (is_folder(folder + kind)) {
            return folder;
        }
    }
    return "";
}

HeaderChunk header_for(const Match& start) {
    const sim::Progress& progress = start.world.progress;
    return {
        .header = {.format = replay_format,
                   .rules_version = sim::rules_version,
                   .game_version = std::string(game_version()),
                   .pack = start.pack->stage.pack_id,
                   .encounter = start.pack->rules.encounters[progress.encounter.index()].id,
                   .pack_name = start.pack->stage.pack_name,
                   .encounter_name = start.pack->stage.encounters[progress.encounter.index()].name,
                   .seed = progress.seed,
                   .first_tick = progress.tick,
                   .first_hash = start.hash},
        .art_folder = own_art_folder(start.pack->stage),
        .commands = layout_of(tables_of<TickCommands>()),
        .choreography = layout_of(tables_of<sim::Choreography>())};
}

std::string start_body(const Match& start) {
    std::string choreography;
    TableCells cells;
    put_tables(choreography, tables_of<sim::Choreography>(), &start.choreography, cells);
    std::string body;
    put_text(body, world_to_bytes(start.world));
    put_text(body, compress(choreography));
    return body;
}

} // namespace

struct Recorder::State {
    OutputFile file;
    sim::Ticks tick;
    sim::Outcome outcome = sim::Outcome::unfinished;
    UnwrittenTicks unwritten;
    TickCommands scratch;
    std::string failure;
    bool finished = false;

    void write_ticks() {
        if (unwritten.count > 0) {
            file.write(chunk_bytes(
                ChunkKind::play,
                play_to_bytes({tick, outcome, unwritten.hashes, compress(unwritten.commands),
                               compress(unwritten.choreography)})));
            file.flush();
            unwritten = {};
        }
    }
};

Recorder::Recorder(const std::string& path, const Match& start)
    : state_(std::make_unique<State>(State{OutputFile(path), start.world.progress.tick})) {
    OutputFile& file = state_->file;
    file.write(replay_signature);
    file.write(chunk_bytes(ChunkKind::header, header_to_json(header_for(start))));
    file.write(chunk_bytes(ChunkKind::pack, pack_to_bytes(*start.pack)));
    file.write(chunk_bytes(ChunkKind::start, start_body(start)));
    file.flush();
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
    UnwrittenTicks& ticks = state.unwritten;
    put_fixed(ticks.hashes, after.hash, sizeof after.hash);
    put_tables(ticks.commands, tables_of<TickCommands>(), &state.scratch, ticks.command_cells);
    put_tables(ticks.choreography, tables_of<sim::Choreography>(), &after.choreography,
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
    state.file.write(chunk_bytes(ChunkKind::end, body));
    state.file.close();
}

const std::string& Recorder::path() const {
    return state_->file.path();
}

} // namespace riposte::game
