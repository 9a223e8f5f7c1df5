// Noticing that a pack has been saved, whether by overwrite, rename or delete-and-create.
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
    std::string location_;
    std::optional<std::int64_t> looked_at_;
    // Whole files, since a file's time and size can both stay the same through a save.
    std::vector<PackFile> reported_;
    std::vector<PackFile> last_seen_;
};

} // namespace riposte::game
