// Writes a replay as play goes on. After a kill, the file lacks less than a second of the fight.
#pragma once

#include "game/match/match.h"

namespace riposte::game {

class Recorder {
public:
    // A recording may start on any tick. Throws BadInput if the file cannot be written, and then
    // leaves none.
    Recorder(const std::string& path, const Match& start);
    Recorder(Recorder&& other) noexcept;
    Recorder& operator=(Recorder&& other) = delete;
    ~Recorder(); // finishes, and only logs a failure

    // Call it after each advance, with that tick's commands. A full disk or a replay's size limit
    // ends the recording with a warning, not the fight, and what was written stays readable.
    void record(std::span<const sim::Command> commands, const Match& after);

    // Marks the file complete. Throws BadInput if any of it could not be written.
    void finish();

    [[nodiscard]] const std::string& failure() const; // why it has stopped, if it has
    [[nodiscard]] const std::string& path() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace riposte::game
