// The files that run, replay, host and join write as the ticks go by.
#pragma once

#include "game/cli/command.h"
#include "game/replay/hash_log.h"
#include "game/replay/recorder.h"
#include "support/files.h"

namespace riposte::game {

std::vector<Option> tick_file_options(); // --record, --hashes and --events

class TickFiles {
public:
    TickFiles(const Arguments& arguments, const Match& start);

    void add(std::span<const sim::Command> commands, const Match& after);
    void flush();
    void finish(); // throws BadInput if anything could not be written

private:
    std::optional<Recorder> recorder_;
    std::optional<HashLogWriter> hashes_;
    std::optional<OutputFile> events_;
};

} // namespace riposte::game
