// Noticing that a pack, one that it uses, or their art or sound has been saved, whether by
// overwrite, rename or delete-and-create.
#pragma once

#include "game/content/load.h"

namespace riposte::game {

class PackWatcher {
public:
    explicit PackWatcher(const Pack& pack);

    // Call it every frame with any steady clock; it looks at the disk a few times a second. It
    // answers once a change has settled. With no pack in the answer, keep the last good one.
    std::optional<LoadResult> poll(std::int64_t now_milliseconds);

private:
    using Files = std::vector<std::vector<PackFile>>; // the pack's own, then each used pack's

    void watch_used(const content::Uses* uses);

    std::vector<std::string> locations_; // in the same order
    std::vector<std::string> added_;
    std::optional<std::int64_t> looked_at_;
    // Whole files, since a file's time and size can both stay the same through a save.
    Files reported_;
    Files last_seen_;
};

} // namespace riposte::game
