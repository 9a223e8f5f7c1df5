// What host and join share when they run with no display.
#pragma once

#include "game/cli/tick_files.h"

#include <chrono>

namespace riposte::game {

// `own`, then --headless and what goes with it.
std::vector<Option> with_headless_options(std::vector<Option> own);
// Throws BadInput if any of these, or of the shared ones, was given without --headless.
void require_headless_for(const Arguments& arguments, std::vector<std::string> own);

// A peer's fight goes on when whoever read its output has gone, as with `host | head -1`.
void ignore_closed_pipes();
void print_peer_result(std::string_view line); // it is no error that nobody is left to read it

// Seconds on a steady clock, with a short sleep between looks at the network. While it lives,
// Ctrl-C and SIGTERM ask for a clean stop, so that peers are told and files are finished.
class PeerClock {
public:
    PeerClock();
    PeerClock(const PeerClock&) = delete;
    PeerClock& operator=(const PeerClock&) = delete;
    ~PeerClock();

    [[nodiscard]] double now_seconds() const;
    static bool nap(); // false once a stop has been asked for

private:
    std::chrono::steady_clock::time_point began_;
};

// A peer always keeps a replay: in the recordings folder, unless --record names a file.
class PeerFiles {
public:
    explicit PeerFiles(const Arguments& arguments) : arguments_(arguments) {}

    // The files that options name hold the first fight; later ones are only recorded.
    void begin_fight(const Match& start);
    // A file that fails is warned of, and the fight goes on; finish() then throws BadInput.
    void add(std::span<const sim::Command> commands, const Match& after);
    void finish();

private:
    const Arguments& arguments_;
    int fights_ = 0;
    std::optional<TickFiles> named_;
    std::string named_failure_;
    std::optional<Recorder> automatic_;
};

} // namespace riposte::game
