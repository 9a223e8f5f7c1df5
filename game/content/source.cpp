#include "game/content/source.h"

#include "game/content/installed.h"
#include "game/content/load.h"
#include "support/error.h"
#include "support/files.h"
#include "support/folders.h"
#include "support/lists.h"
#include "support/spelling.h"
#include "support/yaml/folder.h"

#include <algorithm>
#include <filesystem>

namespace riposte::game::content {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view flagship_pack = "gatehouse";
constexpr std::size_t most_folder_entries = 10'000;

std::vector<std::string> yaml_files_in(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code failure;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator at(folder, failure), end; !failure && at != end;
         at.increment(failure)) {
        if (++entries > most_folder_entries) {
            throw BadInput("this folder has over 10,000 files in it, so it is not a pack");
        }
        const std::string name = at->path().filename().string();
        if (is_hidden(name) || (at.depth() == 0 && contains(art_folders, name))) {
            at.disable_recursion_pending();
        } else if (yaml::is_yaml(at->path()) && !is_folder(at->path().string())) {
            names.push_back(at->path().lexically_relative(folder).string());
        }
    }
    if (failure) {
        throw BadInput("cannot read this folder: " + failure.message());
    }
    std::ranges::sort(names);
    return names;
}

void refuse_other_kinds_of_file(const fs::path& path) {
    const std::string extension = canonical_id(path.extension().string());
    if (extension == ".replay") {
        throw BadInput("this is a replay, not a pack; 'riposte replay' checks or plays it");
    }
    for (const char* archive : {".zip", ".7z", ".rar", ".tar", ".gz", ".tgz", ".xz", ".zst"}) {
        if (extension == archive) {
            throw BadInput("this is an archive; unpack it, and name the pack's folder{}",
                           extension == ".zip" ? ", or add it to your packs with 'riposte install'"
                                               : "");
        }
    }
}

std::string read_within_limit(const fs::path& path, std::size_t& bytes_so_far) {
    std::error_code failure;
    if (fs::exists(path, failure) && !fs::is_regular_file(path, failure)) {
        throw BadInput(path.filename().string() + " is not an ordinary file");
    }
    const std::uintmax_t size = fs::file_size(path, failure);
    bytes_so_far += failure ? 0 : size;
    if (bytes_so_far > max_pack_bytes) {
        throw BadInput(too_many_bytes);
    }
    return read_file(path.string(), max_pack_bytes);
}

} // namespace

bool is_hidden(const std::string& name) {
    return name.starts_with('.') || name.starts_with('~') || name == "__MACOSX";
}

std::string locate_pack(std::string_view name) {
    std::string path(name);
    const std::vector<std::string> shipped = shipped_packs();
    const auto match = std::ranges::find(shipped, canonical_id(name), canonical_id);
    const bool own_copy = is_folder(path) && match != shipped.end() && !yaml_files_in(path).empty();
    if (match != shipped.end() && !own_copy) {
        return data_root() + "/packs/" + *match;
    }
    // A shipped pack that is one file is an example: it has a name, but is not listed as a world.
    if (std::string example = data_root() + "/packs/" + canonical_id(name) + ".yaml";
        is_id(name) && !path_exists(path) && path_exists(example)) {
        return example;
    }
    if (const std::optional<InstalledPack> installed = find_installed(name);
        installed && (!path_exists(path) || (is_folder(path) && yaml_files_in(path).empty()))) {
        return installed->location;
    }
    if (!path_exists(path)) {
        std::vector<std::string> known = shipped;
        append(known, mapped(installed_packs(), &InstalledPack::id));
        throw BadInput("there is no pack, folder or file " + in_quotes(name) +
                       (known.empty() ? "" : "; " + suggestion(name, known)));
    }
    while (path.size() > 1 && path.back() == '/') {
        path.pop_back();
    }
    return path;
}

std::vector<PackFile> read_pack_files(const std::string& location) {
    std::size_t bytes = 0;
    if (!is_folder(location)) {
        refuse_other_kinds_of_file(location);
        return {{fs::path(location).filename().string(), read_within_limit(location, bytes)}};
    }
    std::vector<PackFile> files;
    for (const std::string& name : yaml_files_in(location)) {
        files.push_back({name, read_within_limit(fs::path(location) / name, bytes)});
    }
    if (files.empty()) {
        throw BadInput("there are no .yaml or .yml files in this folder");
    }
    return files;
}

std::string wrapped_pack_folder(const std::vector<PackFile>& files) {
    for (const PackFile& file : files) {
        const fs::path folder = fs::path(file.name).parent_path();
        const std::string above = folder.parent_path().string();
        const auto is_inside = [&](const PackFile& any) {
            return any.name.starts_with(above + '/');
        };
        if (contains(art_folders, folder.filename().string())) {
            return std::ranges::all_of(files, is_inside) ? above : "";
        }
    }
    return "";
}

std::string folder_of_pack(const std::string& location) {
    return is_folder(location) ? location : fs::path(location).parent_path().string();
}

std::string absolute_path(const std::string& path) {
    std::error_code failure;
    const fs::path absolute = fs::absolute(path, failure);
    return failure ? path : absolute.string();
}

} // namespace riposte::game::content

namespace riposte::game {

std::vector<std::string> files_of_pack(std::string_view name) try {
    const std::string location = content::locate_pack(name);
    if (!is_folder(location)) {
        return {location};
    }
    return mapped(content::yaml_files_in(location),
                  [&](const std::string& file) { return location + '/' + file; });
} catch (const BadInput&) {
    return {}; // loading it says why
}

std::string art_folder_named(const std::string& pack_id) {
    if (contains(shipped_packs(), pack_id)) {
        return data_root() + "/packs/" + pack_id;
    }
    const std::optional<InstalledPack> installed = find_installed(pack_id);
    return installed && is_folder(installed->location) ? installed->location : "";
}

std::vector<std::string> shipped_packs() {
    const std::string folder = data_root() + "/packs/";
    std::vector<std::string> ids = names_in(folder);
    std::erase_if(ids, [&](const std::string& id) {
        return content::is_hidden(id) || !is_folder(folder + id);
    });
    std::ranges::sort(
        ids, {}, [](const std::string& id) { return std::pair(id != content::flagship_pack, id); });
    return ids;
}

} // namespace riposte::game
