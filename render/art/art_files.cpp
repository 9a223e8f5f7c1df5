#include "render/art/art_files.h"

#include "render/art/art_folder.h"
#include "render/art/art_keys.h"
#include "render/raster/key.h"
#include "render/raster/picture.h"
#include "sim/stage.h"
#include "support/files.h"
#include "support/qualified.h"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>
#include <iterator>
#include <set>
#include <utility>

namespace riposte::render {

namespace fs = std::filesystem;

std::uint64_t art_stamp(const std::string& folder) {
    std::uint64_t stamp = 0;
    if (folder.empty()) {
        return stamp;
    }
    for (const char* kind :
         {"/figures", "/figures/gear", "/props", "/icons", "/maps", "/portraits"}) {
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
    gear_.clear();
    written_.clear();
    models_.clear();
    large_pictures_.clear();
    props_.clear();
    icons_.clear();
    own_ = {};
    if (!pack_.empty()) {
        own_ = art_in(pack_, mistakes_);
        add(own_, "");
        for (const char* kind : {"maps", "portraits"}) {
            large_pictures_[kind] =
                list_art(fs::path(pack_) / kind, Holds::pictures, mistakes_).pictures;
        }
    }
    built_in_ = art_in(assets_, mistakes_);
    add(built_in_, "");
    std::error_code unreadable;
    yaml::Diagnostics of_other_packs;
    const fs::directory_iterator worlds(assets_ + "/../packs", unreadable);
    for (const fs::path& world : std::set<fs::path>(worlds, fs::directory_iterator{})) {
        if (!same_file(world, pack_)) {
            add({.figures = figures_in(world / "figures", of_other_packs)}, "");
        }
    }
}

void ArtFiles::add_used_packs(const std::vector<sim::UsedPack>& used) {
    yaml::Diagnostics of_other_packs;
    for (const sim::UsedPack& pack : used) {
        ByName<std::string> maps;
        if (!pack.art_folder.empty()) {
            add(art_in(pack.art_folder, of_other_packs), pack.id + '/');
            maps = list_art(pack.art_folder + "/maps", Holds::pictures, of_other_packs).pictures;
        }
        add(built_in_, pack.id + '/');
        maps.merge(shipped_pictures("maps"));
        for (const auto& [name, path] : maps) {
            large_pictures_["maps"].emplace(qualified(pack.id, name), path);
        }
    }
}

ByName<FigureFiles> ArtFiles::figures_in(const std::string& folder,
                                         yaml::Diagnostics& mistakes) const {
    const ArtFolder files = list_art(folder, Holds::figures, mistakes);
    const bool shipped = folder.starts_with(assets_ + "/figures");
    ByName<FigureFiles> figures;
    for (const auto& [name, path] : files.pictures) {
        if (files.keys.contains(name) || format_of(path) == PictureFormat::png) {
            figures[name] = {.picture = path, .shipped = shipped};
        } else {
            report_problem(path, "has no " + name + ".yaml beside it", mistakes);
        }
    }
    for (const auto& [name, path] : files.keys) {
        if (figures.contains(name)) {
            figures[name].keys = path;
        } else {
            report_problem(path, fmt::format("has no {0}.svg or {0}.png beside it", name),
                           mistakes);
        }
    }
    for (const auto& [name, path] : files.sheets) {
        if (figures.contains(name)) {
            figures[name].frames = path;
        } else {
            report_problem(path, "has no " + name + ".png beside it", mistakes);
        }
    }
    return figures;
}

ArtFiles::Folder ArtFiles::art_in(const std::string& folder, yaml::Diagnostics& mistakes) const {
    Folder art{.figures = figures_in(folder + "/figures", mistakes),
               .gear = figures_in(folder + "/figures/gear", mistakes),
               .icons = list_art(folder + "/icons", Holds::pictures, mistakes).pictures};
    const ArtFolder props = list_art(folder + "/props", Holds::pictures_and_keys, mistakes);
    for (const auto& [name, path] : props.keys) {
        if (name == "props") {
            art.props = read_props(path, props.pictures, mistakes);
        } else {
            report_problem(path, "is not read, since props are listed in props.yaml", mistakes);
        }
    }
    for (const auto& [name, path] : props.pictures) {
        if (!props.keys.contains("props")) {
            report_problem(path, "is not used, since no props.yaml beside it lists it", mistakes);
        }
    }
    return art;
}

void ArtFiles::add(const Folder& art, const std::string& prefix) {
    for (const auto& [name, files] : art.figures) {
        figures_[prefix + name].push_back(files);
    }
    for (const auto& [name, files] : art.gear) {
        gear_[prefix + name].push_back(files);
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

const WrittenFigure* ArtFiles::written(const Candidates& among, std::string_view name) {
    const auto found = among.find(among.contains(name) ? name : local_part(name));
    if (found == among.end()) {
        return nullptr;
    }
    for (const FigureFiles& files : found->second) {
        const auto [entry, fresh] = written_.try_emplace(files.picture);
        if (auto figure = fresh ? read_figure_files(files, *rigs_, mistakes_) : std::nullopt) {
            entry->second = std::make_shared<const WrittenFigure>(std::move(*figure));
        }
        if (entry->second) {
            return entry->second.get();
        }
    }
    return nullptr;
}

// Gear that is not found, as in a replay of a pack that is not here, leaves the figure as it is.
Model ArtFiles::dressed(WrittenFigure figure, const Outfit& outfit) {
    enter_phases(figure, outfit.phase);
    const WrittenFigure* held = written(gear_, outfit.held);
    held = held != nullptr ? held : written(figures_, outfit.held);
    if (outfit.disarmed) {
        take_in_hand(figure, {.swings = {"punch", "hook"}}, *rigs_);
    } else if (held != nullptr && !held->sprites && figure.holds != local_part(outfit.held) &&
               held->sheets.front().path != figure.sheets.front().path) {
        take_in_hand(figure, *held, *rigs_);
    }
    const bool changes = !figure.wears.empty() && figure.wears != local_part(outfit.worn);
    if (const WrittenFigure* worn = changes ? written(gear_, outfit.worn) : nullptr) {
        put_on(figure, *worn);
    }
    return posed(figure, *rigs_);
}

std::shared_ptr<const Model> ArtFiles::figure(const std::string& name, const Outfit& outfit) {
    const Key key = Key::of(name, outfit.held, outfit.worn, outfit.phase, outfit.disarmed);
    const auto [entry, fresh] = models_.try_emplace(key.value);
    if (const WrittenFigure* found = fresh ? written(figures_, name) : nullptr) {
        Model model = dressed(*found, outfit);
        model.key = key;
        entry->second = std::make_shared<const Model>(std::move(model));
    }
    return entry->second;
}

std::vector<std::string> ArtFiles::move_names() const {
    return render::move_names(*rigs_);
}

ByName<std::string> ArtFiles::large_pictures(std::string_view folder) const {
    const auto found = large_pictures_.find(folder);
    return found != large_pictures_.end() ? found->second : ByName<std::string>{};
}

ByName<std::string> ArtFiles::shipped_pictures(std::string_view folder) {
    return list_art(fs::path(assets_) / folder, Holds::pictures, mistakes_).pictures;
}

void ArtFiles::check_pack() {
    for (const auto& [folder, pictures] : large_pictures_) {
        for (const auto& [name, path] : pictures) {
            if (pack_part(name).empty()) {
                report_problem(path, file_problem(path, {128, 128}), mistakes_);
            }
        }
    }
    for (const auto& [name, files] : own_.figures) {
        written(figures_, name);
    }
    for (const auto& [name, files] : own_.gear) {
        written(gear_, name);
    }
    for (const auto& [name, prop] : own_.props) {
        // A blank picture serves for a prop that is only a light.
        const std::string problem = file_problem(prop.path, prop.size);
        if (problem != "draws nothing" || (!prop.lamp && !prop.halo)) {
            report_problem(prop.path, problem, mistakes_);
        }
    }
    for (const auto& [name, path] : own_.icons) {
        report_problem(path, file_problem(path, {64, 64}), mistakes_);
    }
}

std::vector<std::pair<std::string, std::string>> ArtFiles::additions() const {
    std::vector<std::pair<std::string, std::string>> all;
    for (const auto kind : {&Folder::figures, &Folder::gear}) {
        for (const auto& [name, files] : own_.*kind) {
            if (!(built_in_.*kind).contains(name)) {
                all.emplace_back(name, files.picture);
            }
        }
    }
    for (const auto& [name, path] : own_.icons) {
        if (!built_in_.icons.contains(name)) {
            all.emplace_back(name, path);
        }
    }
    for (const auto& [folder, pictures] : large_pictures_) {
        std::ranges::copy_if(pictures, std::back_inserter(all),
                             [](const auto& named) { return pack_part(named.first).empty(); });
    }
    return all;
}

yaml::Diagnostics ArtFiles::drain_mistakes() {
    return std::exchange(mistakes_, {});
}

} // namespace riposte::render
