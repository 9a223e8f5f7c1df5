#include "game/content/watcher.h"

#include "game/content/source.h"
#include "support/error.h"

#include <utility>

namespace riposte::game {
namespace {

// A change is reported on the second look that finds it, so a save in progress is left to finish.
constexpr std::int64_t milliseconds_between_looks = 200;

std::vector<PackFile> files_on_disk(const std::string& location) try {
    return content::read_pack_files(location);
} catch (const BadInput& failure) {
    return {{.text = failure.what()}}; // so that each new failure is a change
}

} // namespace

PackWatcher::PackWatcher(const Pack& pack)
    : location_(pack.location), reported_(pack.source.files), last_seen_(reported_) {}

std::optional<LoadResult> PackWatcher::poll(std::int64_t now_milliseconds) {
    if (location_.empty() ||
        (looked_at_ && now_milliseconds - *looked_at_ < milliseconds_between_looks)) {
        return std::nullopt;
    }
    looked_at_ = now_milliseconds;
    const std::vector<PackFile> before = std::exchange(last_seen_, files_on_disk(location_));
    if (last_seen_ != before || last_seen_ == reported_) {
        return std::nullopt;
    }
    reported_ = last_seen_;
    return try_load_pack(location_);
}

} // namespace riposte::game
