#include "render/art/art_files.h"

#include "render/art/art_keys.h"
#include "render/raster/key.h"
#include "render/raster/svg.h"
#include "sim/stage.h"
#include "support/error.h"
#include "support/files.h"
#include "support/qualified.h"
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
    for (const char* kind : {"/figures", "/props", "/icons", "/maps", "/portraits"}) {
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
    if (!pack_.empty()) {
        add(art_in(pack_, mistakes_), "");
    }
    built_in_ = art_in(assets_, mistakes_);
    add(built_in_, "");
    std::error_code unreadable;
    yaml::Diagnostics of_other_packs;
    const fs::directory_iterator worlds(assets_ + "/../packs", unreadable);
    for (const fs::path& world : std::set<fs::path>(worlds, fs::directory_iterator{})) {
        if (!same_file(world, pack_)) {
            add({.figures = figures_in(world, of_other_packs)}, "");
        }
    }
}

void ArtFiles::add_used_packs(const std::vector<sim::UsedPack>& used) {
    yaml::Diagnostics of_other_packs;
    for (const sim::UsedPack& pack : used) {
        if (!pack.art_folder.empty()) {
            add(art_in(pack.art_folder, of_other_packs), pack.id + '/');
        }
        add(built_in_, pack.id + '/');
    }
}

ByName<ArtFiles::FigureFiles> ArtFiles::figures_in(const std::string& folder,
                                                   yaml::Diagnostics& mistakes) {
    ByName<FigureFiles> figures;
    const ByName<std::string> sheets = paths_in(folder + "/figures", is_svg, mistakes);
    const ByName<std::string> keys = paths_in(folder + "/figures", yaml::is_yaml, mistakes);
    for (const auto& [name, path] : keys) {
        if (sheets.contains(name)) {
            figures[name] = {folder, path, sheets.at(name)};
        } else {
            report_problem(path, "has no " + name + ".svg beside it", mistakes);
        }
    }
    for (const auto& [name, path] : sheets) {
        if (!keys.contains(name)) {
            report_problem(path, "has no " + name + ".yaml beside it", mistakes);
        }
    }
    return figures;
}

ArtFiles::Folder ArtFiles::art_in(const std::string& folder, yaml::Diagnostics& mistakes) {
    Folder art{.figures = figures_in(folder, mistakes)};
    const ByName<std::string> lists = paths_in(folder + "/props", yaml::is_yaml, mistakes);
    if (const auto list = lists.find("props"); list != lists.end()) {
        art.props =
            read_props(list->second, paths_in(folder + "/props", is_svg, mistakes), mistakes);
    }
    art.icons = paths_in(folder + "/icons", is_svg, mistakes);
    return art;
}

void ArtFiles::add(const Folder& art, const std::string& prefix) {
    for (const auto& [name, files] : art.figures) {
        figures_[prefix + name].push_back(files);
    }
    for (const auto& [name, prop] : art.props) {
        props_.emplace(prefix + name, prop);
    }
    for (const auto& [name, path] : art.icons) {
        icons_[prefix + name].push_back(path);
        // A maneuver whose icon is ronin/cut asks for maneuver_ronin/cut.
        constexpr std::string_view maneuver = "maneuver_";
        if (!prefix.empty() && name.starts_with(maneuver)) {
            icons_[std::string(name).insert(maneuver.size(), prefix)].push_back(path);
        }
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
    const auto found =
        figures_.find(figures_.contains(name) ? std::string_view(name) : local_part(name));
    if (fresh && found != figures_.end()) {
        for (const FigureFiles& files : found->second) {
            entry->second = entry->second ? entry->second : read_model(files);
        }
    }
    return entry->second;
}

ByName<std::string> ArtFiles::large_pictures(std::string_view folder) {
    return pack_.empty() ? ByName<std::string>{}
                         : paths_in(pack_ + '/' + std::string(folder), is_svg, mistakes_);
}

ByName<std::string> ArtFiles::shipped_pictures(std::string_view folder) {
    return paths_in(assets_ + '/' + std::string(folder), is_svg, mistakes_);
}

void ArtFiles::check_pack() {
    for (const char* folder : {"maps", "portraits"}) {
        for (const auto& [name, path] : large_pictures(folder)) {
            report_problem(path, picture_problem(path, {128, 128}), mistakes_);
        }
    }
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
