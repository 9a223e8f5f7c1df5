// The cues that have lately been played. A corrected prediction sends some of them again.
#pragma once

#include "sim/cue.h"

#include <deque>
#include <unordered_set>

namespace riposte::render {

class PlayedCues {
public:
    // False when it is already among them.
    bool add(const sim::Cue& cue) {
        if (!ids_.insert(cue.id).second) {
            return false;
        }
        oldest_first_.push_back(cue.id);
        if (oldest_first_.size() > most_kept) {
            ids_.erase(oldest_first_.front());
            oldest_first_.pop_front();
        }
        return true;
    }

private:
    static constexpr std::size_t most_kept = 16384;

    std::unordered_set<std::uint32_t> ids_;
    std::deque<std::uint32_t> oldest_first_;
};

} // namespace riposte::render
