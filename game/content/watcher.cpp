#include "game/content/watcher.h"

#include "game/content/source.h"
#include "game/content/uses.h"
#include "support/error.h"
#include "support/lists.h"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <utility>

namespace riposte::game {
namespace {

// A change is reported on the second look that finds it, so a save in progress is left to finish.
constexpr std::int64_t milliseconds_between_looks = 200;

// Pictures and sounds are too large to read on every look, so a size and a time stand for each.
std::vector<PackFile> with_media(std::vector<PackFile> files, const std::string& location) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_watched = 20'000;
    std::error_code failure;
    const fs::path home = content::folder_of_pack(location);
    std::vector<PackFile> media;
    for (const std::string_view folder : content::media_folders) {
        for (fs::recursive_directory_iterator at(home / folder, failure), end;
             at != end && media.size() < most_watched; at.increment(failure)) {
            if (!content::is_hidden(at->path().filename()) && at->is_regular_file(failure)) {
                media.push_back(
                    {at->path(),
                     fmt::format("{} {}", at->file_size(failure),
                                 at->last_write_time(failure).time_since_epoch().count())});
            }
        }
    }
    std::ranges::sort(media, {}, &PackFile::name);
    append(files, media);
    return files;
}

std::vector<PackFile> files_on_disk(const std::string& location) try {
    return with_media(content::read_pack_files(location), location);
} catch (const BadInput& failure) {
    return {{.text = failure.what()}}; // so that each new failure is a change
}

} // namespace

PackWatcher::PackWatcher(const Pack& pack)
    : locations_{pack.location}, added_(pack.source.added),
      reported_{with_media(pack.source.files, pack.location)} {
    watch_used(pack.source.uses.get());
}

void PackWatcher::watch_used(const content::Uses* uses) {
    locations_.resize(1);
    reported_.resize(1);
    for (std::size_t next = 0; uses != nullptr && next < uses->packs.size(); ++next) {
        const content::UsedPack& used = uses->packs[next];
        locations_.push_back(used.location);
        reported_.push_back(used.files.empty() ? files_on_disk(used.location)
                                               : with_media(used.files, used.location));
    }
    last_seen_ = reported_;
}

std::optional<LoadResult> PackWatcher::poll(std::int64_t now_milliseconds) {
    if (locations_.front().empty() ||
        (looked_at_ && now_milliseconds - *looked_at_ < milliseconds_between_looks)) {
        return std::nullopt;
    }
    looked_at_ = now_milliseconds;
    const Files before = std::exchange(last_seen_, mapped(locations_, files_on_disk));
    if (last_seen_ != before || last_seen_ == reported_) {
        return std::nullopt;
    }
    reported_ = last_seen_;
    LoadResult result = try_load_pack(locations_.front());
    watch_used(result.uses.get());
    for (std::size_t next = 0; result.pack && next < added_.size(); ++next) {
        const LoadResult more = try_add_yaml(*result.pack, added_[next]);
        result.pack = more.pack;
        result.diagnostics = more.pack ? result.diagnostics : more.diagnostics;
    }
    return result;
}

} // namespace riposte::game
