#include "game/app/session/recording.h"

#include "game/replay/recordings.h"
#include "support/error.h"

#include <cstdio>
#include <utility>

namespace riposte::game {

void FightRecording::begin(const Match& start, const std::string& path) {
    finish();
    path_.clear();
    length_ = {};
    kept_ = !path.empty();
    recorder_.emplace(kept_ ? path : new_recording_path(start), start);
    path_ = recorder_->path();
}

void FightRecording::record(std::span<const sim::Command> commands, const Match& after) {
    if (!recorder_) {
        return;
    }
    recorder_->record(commands, after);
    length_ += sim::Ticks{1};
    if (after.choreography.outcome == sim::Outcome::unfinished && recorder_->failure().empty()) {
        return;
    }
    try {
        recorder_->finish();
    } catch (const BadInput& error) {
        failure_ = error.what();
    }
    recorder_.reset();
}

std::string FightRecording::drain_failure() {
    return std::exchange(failure_, {});
}

void FightRecording::finish() {
    // Dragging a number in the inspector starts one a frame; those must not crowd out real fights.
    constexpr sim::Ticks too_short_to_matter{sim::ticks_per_second / 2};
    const bool discard = recorder_ && !kept_ && length_ < too_short_to_matter;
    recorder_.reset();
    if (discard) {
        std::remove(path_.c_str());
        path_.clear();
    }
}

const std::string& FightRecording::keep() {
    if (exists() && !kept_) {
        path_ = keep_recording(path_);
        kept_ = true;
    }
    return path_;
}

} // namespace riposte::game
