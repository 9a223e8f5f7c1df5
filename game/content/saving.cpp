#include "game/content/saving.h"

#include "game/content/source.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/lists.h"

#include <algorithm>
#include <array>
#include <filesystem>

namespace riposte::game {
namespace {

std::string path_of_file(const std::string& location, const PackFile& file) {
    return is_folder(location) ? location + '/' + file.name : location;
}

void require_writable(const std::string& path) {
    namespace fs = std::filesystem;
    std::error_code unknown;
    if (is_shipped(path)) {
        throw BadInput("'{}' comes with the game, so it is never written; save a copy", path);
    }
    if ((fs::status(path, unknown).permissions() & fs::perms::owner_write) == fs::perms::none) {
        throw BadInput("'{}' is read-only", path);
    }
    require_replaceable(path);
}

} // namespace

bool is_shipped(const std::string& location) {
    return std::ranges::any_of(std::array{"/packs", "/assets"}, [&](const char* folder) {
        return resolved_path(location).starts_with(resolved_path(data_root() + folder) + '/');
    });
}

std::vector<std::string> save_pack(const std::string& location,
                                   const std::vector<PackFile>& as_read,
                                   const std::vector<PackFile>& files) {
    std::vector<PackFile> changed = files;
    std::erase_if(changed, [&](const PackFile& file) { return contains(as_read, file); });
    if (changed.empty()) {
        return {};
    }
    for (const PackFile& file : changed) {
        if (path_exists(path_of_file(location, file))) {
            require_writable(path_of_file(location, file));
        }
    }
    const auto require_unchanged = [&](const PackFile& file) {
        const std::optional<std::string> text =
            read_if_present(path_of_file(location, file), content::max_pack_bytes);
        if (!text || !contains(as_read, PackFile{file.name, *text})) {
            throw ChangedMeanwhile("{} has changed on the disk since it was read", file.name);
        }
    };
    std::ranges::for_each(changed, require_unchanged);
    for (const PackFile& file : changed) {
        const std::string path = path_of_file(location, file);
        const FileLock lock = lock_folder_of(path);
        require_unchanged(file);
        write_atomically(path, file.text);
    }
    return mapped(changed, &PackFile::name);
}

} // namespace riposte::game
