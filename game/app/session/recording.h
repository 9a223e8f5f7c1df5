// The recording of the fight in the window. Trouble with it never stops the fight.
#pragma once

#include "game/replay/recorder.h"

namespace riposte::game {

class FightRecording {
public:
    ~FightRecording() { finish(); }
    FightRecording() = default;
    FightRecording(const FightRecording&) = delete;
    FightRecording& operator=(const FightRecording&) = delete;

    // Finishes the last one. An empty path means the replays folder. Throws BadInput.
    void begin(const Match& start, const std::string& path);
    // The tick that brings an outcome is the last.
    void record(std::span<const sim::Command> commands, const Match& after);
    void finish();
    // Why it stopped early, given once, for the player to be told. Empty while all is well.
    std::string drain_failure();

    // Puts it out of reach of the folder's cap, and returns where it now is. Throws BadInput.
    const std::string& keep();
    [[nodiscard]] bool exists() const { return !path_.empty(); }
    [[nodiscard]] const std::string& path() const { return path_; }
    [[nodiscard]] bool kept() const { return kept_; }

private:
    std::optional<Recorder> recorder_;
    std::string path_;
    std::string failure_;
    sim::Ticks length_;
    bool kept_ = false;
};

} // namespace riposte::game
