// The library of figures, props and icons: a pack's own first, then the game's.
#pragma once

#include "render/art/art_files.h"
#include "render/raster/cache.h"
#include "render/raster/image.h"

#include <set>
#include <string_view>

namespace riposte::sim {
struct ActorLook;
}

namespace riposte::render {

// How a posed figure is finished.
struct Finish {
    float zoom = 1; // pixels a sheet unit
    Rgba tint;
    bool faces_left = false;
    Rgba flash{255, 255, 255, 0}; // strongest at the chest
    Rgba halo{255, 255, 255, 0};  // a second rim, outside the ink
    bool halo_only = false;
};

class Art {
public:
    explicit Art(std::string assets_folder); // throws BadInput if it is not one

    // True when that changes the art; whatever was made from the old is then stale.
    bool set_pack_folder(const std::string& folder, const std::vector<sim::UsedPack>& used);
    [[nodiscard]] std::uint64_t stamp() const { return pack_stamp_; } // changes with the art
    std::vector<std::string> drain_problems();

    // The actor's own figure or, failing that, its role's.
    std::shared_ptr<const Model> model(const sim::ActorLook& actor, const Outfit& outfit = {});
    // Anchored at the ground point.
    Image assemble(const Model& model, const Pose& pose, const Finish& finish);

    const Prop* prop(std::string_view name);
    // Anchored at its ground point, and valid until more art is drawn.
    const Image& picture(const Prop& prop, float zoom, bool flipped = false);
    Image icon(std::string_view name, int pixels); // anchored at its centre
    // Anchored at its centre. It may take a second to draw, so it outlasts the canvas's copy.
    const Image& large_picture(std::string_view folder, std::string_view name, Spot size);
    // Figures may come to be drawn this many times larger, and are all cut from the one sheet.
    void set_headroom(float times) { headroom_ = times; }
    [[nodiscard]] std::size_t bytes_held() const { return pictures_.bytes(); }

private:
    Image draw_file(const std::string& path, Spot size);
    const Image& sheet(const Sheet& source, float zoom);
    Image lay_parts(const Model& model, const Pose& pose, const Finish& finish, float margin);
    Image lay_frame(const Model& model, const Pose& pose, const Finish& finish, float margin);
    void report(const std::string& problem);

    std::string assets_;
    std::uint64_t pack_stamp_ = 0;
    float headroom_ = 1;
    ArtFiles files_;
    Cache<Image> pictures_{std::size_t{128} << 20U}; // of sheets and props
    std::set<std::string> reported_;
    std::vector<std::string> problems_;
};

// Logical units a sheet unit.
float zoom_of(const Model& model, const sim::ActorLook& actor);
Rgba tint_of(const sim::ActorLook& actor);

} // namespace riposte::render
