#include "game/cli/tick_files.h"

#include "game/replay/events.h"

namespace riposte::game {

std::vector<Option> tick_file_options() {
    return {output_option("--record", "Write a replay"),
            output_option("--hashes", "Write one line a tick: the tick and the world's hash"),
            output_option("--events", "Write what happens as JSON Lines")};
}

TickFiles::TickFiles(const Arguments& arguments, const Match& start) {
    if (arguments.has("--record")) {
        recorder_.emplace(arguments.text("--record"), start);
    }
    if (arguments.has("--hashes")) {
        hashes_.emplace(arguments.text("--hashes"));
    }
    if (arguments.has("--events")) {
        events_.emplace(arguments.text("--events"));
    }
}

void TickFiles::add(std::span<const sim::Command> commands, const Match& after) {
    if (recorder_) {
        recorder_->record(commands, after);
    }
    if (hashes_) {
        hashes_->add(after.world.progress.tick, after.hash);
    }
    if (events_) {
        events_->write(event_lines(after.pack->stage, after.choreography));
    }
}

void TickFiles::flush() {
    if (hashes_) {
        hashes_->flush();
    }
    if (events_) {
        events_->flush();
    }
}

void TickFiles::finish() {
    flush();
    if (hashes_) {
        hashes_->finish();
    }
    if (recorder_) {
        recorder_->finish();
    }
}

} // namespace riposte::game
