// Finds and reads the art's files. A pack's may be missing, huge or malformed, and none of that is
// fatal.
#pragma once

#include "render/art/rig.h"
#include "render/outfit.h"
#include "support/yaml/report.h"

#include <memory>
#include <vector>

namespace riposte::sim {
struct UsedPack;
}

namespace riposte::render {

// Changes when a file under the folder's figures/, props/, icons/, maps/ or portraits/ does.
std::uint64_t art_stamp(const std::string& folder);

struct Lamp {
    Point offset{0, 0};
    Point radii{1, 1};
    Rgba colour;
    float strength = 0;
};

struct PropFlame {
    Point offset{0, 0};
    float zoom = 0; // 0 has none
};

struct Prop {
    std::string path;
    Point size{1, 1};
    Point ground{0, 0};
    bool on_wall = false;
    bool unlit = false;
    bool flat = false; // lies on the floor, under everybody's feet
    PropFlame flame;
    std::optional<Lamp> lamp;
    std::optional<Point> halo; // where its light is seen to come from
};

template <class Value> std::vector<std::string> names_in(const ByName<Value>& map) {
    std::vector<std::string> names;
    names.reserve(map.size());
    for (const auto& entry : map) {
        names.push_back(entry.first);
    }
    return names;
}

// Paths. A whole PNG needs no keys, and only a sprite sheet has frames.
struct FigureFiles {
    std::string picture;
    std::string keys;
    std::string frames;
    bool shipped = false;
};

struct Rigs;
struct WrittenFigure;

// A pack's own art comes first, then the game's. A figure may also be any shipped world's: the
// menus show several worlds' heroes at once, and a guest or a replay has a pack's rules but not its
// folder. The name ronin/NAME is NAME of the used pack ronin, or else the game's.
class ArtFiles {
public:
    explicit ArtFiles(std::string assets_folder); // throws BadInput if it is not one

    void set_pack_folder(const std::string& folder); // empty for none
    void add_used_packs(const std::vector<sim::UsedPack>& used);

    // The first of that name that can be seen, or null.
    std::shared_ptr<const Model> figure(const std::string& name, const Outfit& outfit = {});
    [[nodiscard]] std::vector<std::string> gear_names() const { return names_in(gear_); }
    [[nodiscard]] std::vector<std::string> move_names() const; // of the rigs
    [[nodiscard]] std::vector<std::string> figure_names() const { return names_in(figures_); }
    [[nodiscard]] const ByName<Prop>& props() const { return props_; }
    [[nodiscard]] const ByName<std::vector<std::string>>& icons() const { return icons_; } // paths
    // Paths, in the pack's own maps or portraits.
    [[nodiscard]] ByName<std::string> large_pictures(std::string_view folder) const;
    ByName<std::string> shipped_pictures(std::string_view folder); // the game's own

    // Reads and draws each of the pack's own files, so that all their mistakes are known.
    void check_pack();

    // The pack's own figures, gear, icons, maps and portraits that stand in for none of the game's,
    // so that only the pack can ask for them. Each is a name and a path.
    [[nodiscard]] std::vector<std::pair<std::string, std::string>> additions() const;

    // Those found since the last call.
    yaml::Diagnostics drain_mistakes();

private:
    using Candidates = ByName<std::vector<FigureFiles>>;

    // The art of one folder, by its plain names.
    struct Folder {
        ByName<FigureFiles> figures;
        ByName<FigureFiles> gear;
        ByName<Prop> props;
        ByName<std::string> icons;
    };

    ByName<FigureFiles> figures_in(const std::string& folder, yaml::Diagnostics& mistakes) const;
    Folder art_in(const std::string& folder, yaml::Diagnostics& mistakes) const;
    void add(const Folder& art, const std::string& prefix); // behind any of the same name
    const WrittenFigure* written(const Candidates& among, std::string_view name); // or null
    Model dressed(WrittenFigure figure, const Outfit& outfit);

    std::string assets_;
    std::string pack_;
    std::shared_ptr<const Rigs> rigs_;
    Folder built_in_;
    Folder own_;
    Candidates figures_;
    Candidates gear_;
    ByName<std::shared_ptr<const WrittenFigure>> written_; // by the picture's path
    std::map<std::uint64_t, std::shared_ptr<const Model>> models_;
    ByName<Prop> props_;
    ByName<std::vector<std::string>> icons_;
    ByName<ByName<std::string>> large_pictures_; // by folder
    yaml::Diagnostics mistakes_;
};

} // namespace riposte::render
