#include "render/art/art_folder.h"

#include "render/raster/picture.h"
#include "support/files.h"
#include "support/spelling.h"
#include "support/yaml/folder.h"

#include <filesystem>
#include <set>
#include <utility>

namespace riposte::render {
namespace {

namespace fs = std::filesystem;

constexpr yaml::FolderLimits art_limits{
    .files = 1000, .mebibytes_each = most_picture_bytes / mebibyte, .mebibytes_in_all = 64};

std::string extension_of(const fs::path& file) {
    return canonical_id(file.extension().string());
}

bool is_picture(const fs::path& file) {
    return extension_of(file) == ".svg" || extension_of(file) == ".png";
}

bool is_json(const fs::path& file) {
    return extension_of(file) == ".json";
}

ByName<std::string> paths_in(const std::string& folder, bool (*wanted)(const fs::path&),
                             yaml::Diagnostics& mistakes) {
    ByName<std::string> paths;
    for (const fs::path& file : files_in(folder, wanted, art_limits, mistakes)) {
        const auto [entry, fresh] = paths.emplace(file.stem(), file);
        if (!fresh) {
            // A PNG beside an SVG is most likely an export of it.
            fs::path loser = file;
            if (extension_of(file) == ".svg" && format_of(entry->second) == PictureFormat::png) {
                loser = std::exchange(entry->second, file);
            }
            report_problem(loser,
                           "is not used, since " + fs::path(entry->second).filename().string() +
                               " has the same name",
                           mistakes);
        }
    }
    return paths;
}

// Empty for a file that the folder may hold.
std::string why_unread(const fs::path& file, Holds holds) {
    const std::string name = file.filename();
    if (name.starts_with('.') || is_picture(file) ||
        (yaml::is_yaml(file) &&
         (holds != Holds::pictures || file.parent_path().filename() != "icons")) ||
        (holds == Holds::figures && (is_json(file) || name == "gear"))) {
        return "";
    }
    if (is_folder(file)) {
        return "is a folder, and what is in it is not read; move its pictures up beside it";
    }
    if (extension_of(file) == ".ase" || extension_of(file) == ".aseprite") {
        return "is Aseprite's own, and is not read; export it as a PNG, with JSON data for a "
               "figure";
    }
    if (is_json(file) || yaml::is_yaml(file)) {
        return is_json(file) ? "is not read, since a sprite sheet belongs in figures/"
                             : "is not read, since this folder holds only pictures";
    }
    return "is not read, since a picture must be an SVG or a PNG";
}

} // namespace

bool report_problem(const std::string& path, const std::string& problem,
                    yaml::Diagnostics& mistakes) {
    if (!problem.empty()) {
        mistakes.push_back({.place = {path}, .message = "this file " + problem});
    }
    return !problem.empty();
}

ArtFolder list_art(const std::string& folder, Holds holds, yaml::Diagnostics& mistakes) {
    ArtFolder art{.pictures = paths_in(folder, is_picture, mistakes)};
    if (holds != Holds::pictures) {
        art.keys = paths_in(folder, yaml::is_yaml, mistakes);
    }
    if (holds == Holds::figures) {
        art.sheets = paths_in(folder, is_json, mistakes);
    }
    const std::vector<std::string> names = riposte::names_in(folder);
    std::size_t named = 0;
    for (const std::string& name : std::set(names.begin(), names.end())) {
        const fs::path file = fs::path(folder) / name;
        if (named < art_limits.files && report_problem(file, why_unread(file, holds), mistakes)) {
            ++named;
        }
    }
    return art;
}

} // namespace riposte::render
