#include "render/art/art_files.h"

#include "render/raster/key.h"

#include <SDL_rwops.h>
#include <filesystem>

namespace riposte::render {

std::optional<std::string> read_art_file(const std::string& path) {
    constexpr std::uintmax_t most_bytes = 4U << 20U;
    std::error_code failure;
    if (std::filesystem::file_size(path, failure) > most_bytes || failure) {
        return std::nullopt;
    }
    std::size_t size = 0;
    const std::unique_ptr<void, decltype(&SDL_free)> data{SDL_LoadFile(path.c_str(), &size),
                                                          SDL_free};
    if (!data) {
        return std::nullopt;
    }
    return std::string{static_cast<const char*>(data.get()), size};
}

std::uint64_t art_stamp(const std::string& folder) {
    std::uint64_t stamp = 0;
    if (folder.empty()) {
        return stamp;
    }
    for (const char* kind : {"/figures", "/props", "/icons"}) {
        std::error_code failure;
        for (std::filesystem::directory_iterator entry{folder + kind, failure}, end; entry != end;
             entry.increment(failure)) {
            stamp += Key::of(entry->path().native(), entry->file_size(failure),
                             entry->last_write_time(failure).time_since_epoch().count())
                         .value;
        }
    }
    return stamp;
}

} // namespace riposte::render
