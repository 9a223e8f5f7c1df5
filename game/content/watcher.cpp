#include "game/content/watcher.h"

#include "game/content/hash.h"
#include "game/content/source.h"
#include "support/error.h"

namespace riposte::game {
namespace {

// A change is reported on the second look that finds it, so a save in progress is left to finish.
constexpr std::int64_t milliseconds_between_looks = 200;

// By content, since a file's time and size can both stay the same through a save.
std::uint64_t fingerprint_of(const std::vector<PackFile>& files) {
    std::string summary;
    for (const PackFile& file : files) {
        summary += file.name + '\n' + std::to_string(content::hash_bytes(file.text)) + '\n';
    }
    return content::hash_bytes(summary);
}

std::uint64_t fingerprint_on_disk(const std::string& location) {
    try {
        return fingerprint_of(content::read_pack_files(location));
    } catch (const BadInput& failure) {
        return content::hash_bytes(failure.what());
    }
}

} // namespace

PackWatcher::PackWatcher(const Pack& pack)
    : location_(pack.location), reported_(fingerprint_of(pack.source.files)),
      last_seen_(reported_) {}

std::optional<LoadResult> PackWatcher::poll(std::int64_t now_milliseconds) {
    if (location_.empty() ||
        (looked_at_ && now_milliseconds - *looked_at_ < milliseconds_between_looks)) {
        return std::nullopt;
    }
    looked_at_ = now_milliseconds;
    const std::uint64_t before = last_seen_;
    last_seen_ = fingerprint_on_disk(location_);
    if (last_seen_ != before || last_seen_ == reported_) {
        return std::nullopt;
    }
    reported_ = last_seen_;
    return try_load_pack(location_);
}

} // namespace riposte::game
