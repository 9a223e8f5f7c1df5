#include "render/art/art_files.h"

#include "render/art/art_keys.h"
#include "render/raster/key.h"
#include "render/raster/svg.h"
#include "support/error.h"
#include "support/files.h"
#include "support/spelling.h"

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

namespace riposte::render {
namespace {

namespace fs = std::filesystem;

constexpr yaml::FolderLimits art_limits{
    .files = 1000, .mebibytes_each = most_svg_bytes / mebibyte, .mebibytes_in_all = 64};

bool is_svg(const fs::path& file) {
    return canonical_id(file.extension().string()) == ".svg";
}

// Each file's path, by its name without the extension.
ByName<std::string> paths_in(const std::string& folder, bool (*wanted)(const fs::path&),
                             yaml::Diagnostics& mistakes) {
    ByName<std::string> paths;
    for (const fs::path& file : files_in(folder, wanted, art_limits, mistakes)) {
        paths.emplace(file.stem(), file);
    }
    return paths;
}

std::string picture_problem(const std::string& path, Point size,
                            const std::map<std::string, Rect>& parts = {}) try {
    return svg_problem(read_file(path, most_svg_bytes), size, parts);
} catch (const BadInput& failure) {
    return failure.what();
}

// True if it has one.
bool report_problem(const std::string& path, const std::string& problem,
                    yaml::Diagnostics& mistakes) {
    if (!problem.empty()) {
        mistakes.push_back({.place = {path}, .message = "this file " + problem});
    }
    return !problem.empty();
}

} // namespace

std::uint64_t art_stamp(const std::string& folder) {
    std::uint64_t stamp = 0;
    if (folder.empty()) {
        return stamp;
    }
    for (const char* kind : {"/figures", "/props", "/icons"}) {
        std::error_code failure;
        for (fs::directory_iterator entry{folder + kind, failure}, end; entry != end;
             entry.increment(failure)) {
            stamp += Key::of(entry->path().native(), entry->file_size(failure),
                             entry->last_write_time(failure).time_since_epoch().count())
                         .value;
        }
    }
    return stamp;
}

ArtFiles::ArtFiles(std::string assets_folder)
    : assets_(std::move(assets_folder)),
      rigs_(std::make_shared<const Rigs>(read_rigs(assets_ + "/poses.yaml"))) {
    set_pack_folder("");
}

void ArtFiles::set_pack_folder(const std::string& folder) {
    pack_ = folder;
    figures_.clear();
    models_.clear();
    props_.clear();
    icons_.clear();
    for (const std::string& own : {pack_, assets_}) {
        if (!own.empty()) {
            add_figures(own, mistakes_);
            add_props_and_icons(own);
        }
    }
    std::error_code unreadable;
    yaml::Diagnostics of_other_packs;
    const fs::directory_iterator worlds(assets_ + "/../packs", unreadable);
    for (const fs::path& world : std::set<fs::path>(worlds, fs::directory_iterator{})) {
        if (!same_file(world, pack_)) {
            add_figures(world, of_other_packs);
        }
    }
}

void ArtFiles::add_figures(const std::string& folder, yaml::Diagnostics& mistakes) {
    const ByName<std::string> sheets = paths_in(folder + "/figures", is_svg, mistakes);
    const ByName<std::string> keys = paths_in(folder + "/figures", yaml::is_yaml, mistakes);
    for (const auto& [name, path] : keys) {
        if (sheets.contains(name)) {
            figures_[name].push_back({folder, path, sheets.at(name)});
        } else {
            report_problem(path, "has no " + name + ".svg beside it", mistakes);
        }
    }
    for (const auto& [name, path] : sheets) {
        if (!keys.contains(name)) {
            report_problem(path, "has no " + name + ".yaml beside it", mistakes);
        }
    }
}

void ArtFiles::add_props_and_icons(const std::string& folder) {
    const ByName<std::string> lists = paths_in(folder + "/props", yaml::is_yaml, mistakes_);
    if (const auto list = lists.find("props"); list != lists.end()) {
        props_.merge(
            read_props(list->second, paths_in(folder + "/props", is_svg, mistakes_), mistakes_));
    }
    for (const auto& [name, path] : paths_in(folder + "/icons", is_svg, mistakes_)) {
        icons_[name].push_back(path);
    }
}

std::shared_ptr<const Model> ArtFiles::read_model(const FigureFiles& files) {
    const std::optional<WrittenFigure> figure = read_figure(files.keys, *rigs_, mistakes_);
    if (!figure) {
        return nullptr;
    }
    Model model = posed(*figure, *rigs_);
    model.sheet = files.sheet;
    std::map<std::string, Rect> parts;
    for (const auto& [name, part] : figure->parts) {
        parts.emplace(name, part.rect);
    }
    const auto is_drawn = [&](const PartOnBone& slot) {
        return picture_problem(files.sheet, figure->size, {{"", slot.part.rect}}).empty();
    };
    const auto& standing = model.layerings.front();
    bool seen = !standing.empty();
    if (!seen) {
        report_problem(files.keys, "has no part that is shown while the figure stands", mistakes_);
    } else if (files.folder != assets_ &&
               report_problem(files.sheet, picture_problem(files.sheet, figure->size, parts),
                              mistakes_)) {
        seen = picture_problem(files.sheet, figure->size).empty() &&
               std::ranges::any_of(standing, is_drawn);
    }
    return seen ? std::make_shared<const Model>(std::move(model)) : nullptr;
}

std::shared_ptr<const Model> ArtFiles::figure(const std::string& name) {
    const auto [entry, fresh] = models_.try_emplace(name);
    if (const auto found = figures_.find(name); fresh && found != figures_.end()) {
        for (const FigureFiles& files : found->second) {
            entry->second = entry->second ? entry->second : read_model(files);
        }
    }
    return entry->second;
}

void ArtFiles::check_pack() {
    for (const auto& [name, files] : figures_) {
        if (files.front().folder == pack_) {
            figure(name);
        }
    }
    for (const auto& [name, prop] : props_) {
        // A blank picture serves for a prop that is only a light.
        const std::string problem =
            prop.path.starts_with(pack_ + "/props/") ? picture_problem(prop.path, prop.size) : "";
        if (problem != "draws nothing" || (!prop.lamp && !prop.halo)) {
            report_problem(prop.path, problem, mistakes_);
        }
    }
    for (const auto& [name, paths] : icons_) {
        if (paths.front().starts_with(pack_ + "/icons/")) {
            report_problem(paths.front(), picture_problem(paths.front(), {64, 64}), mistakes_);
        }
    }
}

yaml::Diagnostics ArtFiles::drain_mistakes() {
    return std::exchange(mistakes_, {});
}

} // namespace riposte::render
