#include "render/art/art.h"

#include "render/palette.h"
#include "render/raster/blend.h"
#include "render/raster/svg.h"
#include "render/rows.h"
#include "sim/stage.h"
#include "support/error.h"

#include <algorithm>
#include <utility>

namespace riposte::render {
namespace {

constexpr float largest_sheet = 3072;
constexpr float largest_prop = 4096;

constexpr sim::EnumTable<sim::Role, const char*> role_figures{
    "bandit",     "flea", "ogre",      "archer",   "healer",
    "controller", "boss", "bodyguard", "sentinel", "fencer"};

} // namespace

Art::Art(std::string assets_folder) : assets_(std::move(assets_folder)), files_(assets_) {}

bool Art::set_pack_folder(const std::string& folder, const std::vector<sim::UsedPack>& used) {
    const std::uint64_t own_stamp = art_stamp(folder);
    std::uint64_t stamp = own_stamp;
    for (const sim::UsedPack& pack : used) {
        stamp += Key::of(pack.id, art_stamp(pack.art_folder)).value;
    }
    if (stamp == pack_stamp_) {
        return false;
    }
    pack_stamp_ = stamp;
    files_.set_pack_folder(own_stamp == 0 ? "" : folder);
    files_.add_used_packs(used);
    pictures_.clear();
    reported_.clear();
    return true;
}

void Art::report(const std::string& problem) {
    if (reported_.insert(problem).second) {
        problems_.push_back(problem);
    }
}

std::vector<std::string> Art::drain_problems() {
    for (const yaml::Diagnostic& mistake : files_.drain_mistakes()) {
        report(to_text(mistake));
    }
    return std::exchange(problems_, {});
}

std::shared_ptr<const Model> Art::model(const sim::ActorLook& actor) {
    if (auto own = files_.figure(actor.figure)) {
        return own;
    }
    if (!actor.figure.empty()) {
        report("there is no figure '" + actor.figure + "' to draw; the role's figure stands in");
    }
    auto of_role = files_.figure(row_or_first(role_figures, actor.role));
    return of_role ? of_role : std::make_shared<const Model>();
}

// A file that fails is not tried again at another size, since a try may take seconds.
Image Art::draw_file(const std::string& path, Spot size) {
    const Key failure = Key::of("failure", path);
    if (pictures_.find(failure) != nullptr) {
        return {};
    }
    const bool shipped =
        path.starts_with(assets_ + "/") && path.find("/../", assets_.size()) == std::string::npos;
    try {
        return load_svg(path, size, shipped ? Author::game : Author::stranger);
    } catch (const BadInput& error) {
        report(error.what());
        return pictures_.add(failure, {});
    }
}

// Parts are turned from a sheet about twice as fine as the screen, which keeps their edges smooth.
const Image& Art::sheet(const Model& model, float zoom) {
    const float longest = std::max(model.sheet_size.x, model.sheet_size.y);
    const float closest = zoom * headroom_;
    const float fineness = std::min(std::ceil(closest * (closest > 1.5F ? 2.3F : 3.5F) - 0.01F) / 2,
                                    largest_sheet / longest);
    const Spot size = nearest(model.sheet_size * fineness);
    return pictures_.find_or_add(Key::of("sheet", model.sheet, size.x), [&] {
        return draw_file(model.sheet, {size.x, size.y + 2});
    });
}

Image Art::assemble(const Model& model, const Pose& pose, const Finish& finish) {
    const Image& parts = sheet(model, finish.zoom);
    if (parts.empty()) {
        return {};
    }
    const float fineness = static_cast<float>(parts.width) / model.sheet_size.x;
    const Joints joints = joints_of(model, pose);
    std::vector<Placing> placings;
    Path extent;
    for (const auto& [bone, part] : model.layerings.at(sim::index_of(pose.layering))) {
        placings.push_back({.source = part.rect.scaled(fineness),
                            .pivot = part.pivot * fineness,
                            .place = joints[bone].position * finish.zoom,
                            .degrees = joints[bone].degrees,
                            .zoom = Point{finish.zoom / fineness}});
        const Path corners = corners_of(placings.back());
        extent.insert(extent.end(), corners.begin(), corners.end());
    }
    const float ink = 0.9F * finish.zoom;
    const float halo = finish.halo.alpha == 0 ? 0 : 1.7F * finish.zoom;
    const float reach = 320 * finish.zoom;
    Image image = image_around(intersection(bounds_of(extent).inset(-ink - 2 * halo - 1),
                                            {-reach, -reach, 2 * reach, 2 * reach}));
    for (const Placing& placing : placings) {
        lay(image, parts, placing);
    }
    multiply(image, finish.tint);
    if (finish.flash.alpha != 0) {
        flash_with(image, finish.flash, Point{4, -0.45F * model.height} * finish.zoom,
                   0.55F * std::max(model.height, 70.0F) * finish.zoom);
    }
    add_rim(image, ink, palette::ink);
    if (halo > 0) {
        const Image body = finish.halo_only ? image : Image{};
        add_rim(image, halo, finish.halo);
        cut_out(image, body);
    }
    multiply(image, {255, 255, 255, model.opacity});
    if (finish.faces_left) {
        mirror(image);
    }
    return image;
}

const Prop* Art::prop(std::string_view name) {
    const auto found = files_.props().find(name);
    if (found == files_.props().end()) {
        report("no props/props.yaml lists a prop named '" + std::string{name} + "'");
        return nullptr;
    }
    return &found->second;
}

const Image& Art::picture(const Prop& prop, float zoom, bool flipped) {
    return pictures_.find_or_add(Key::of("prop", prop.path, zoom, flipped), [&] {
        const Spot size =
            nearest(prop.size * std::min(zoom, largest_prop / std::max(prop.size.x, prop.size.y)));
        Image image = draw_file(prop.path, {size.x, size.y + 2});
        image.anchor = nearest(prop.ground * (static_cast<float>(image.width) / prop.size.x));
        if (flipped) {
            mirror(image);
        }
        return image;
    });
}

Image Art::icon(std::string_view name, int pixels) {
    Image image;
    if (const auto found = files_.icons().find(name); found != files_.icons().end()) {
        for (const std::string& path : found->second) {
            image = image.empty() ? draw_file(path, {pixels, pixels}) : image;
        }
    }
    image.anchor = {image.width / 2, image.height / 2};
    return image;
}

const Image& Art::large_picture(std::string_view folder, std::string_view name, Spot size) {
    return pictures_.find_or_add(Key::of("large", folder, name, size.x, size.y), [&] {
        ByName<std::string> paths = files_.large_pictures(folder);
        paths.merge(files_.shipped_pictures(folder));
        const auto found = paths.find(name);
        Image image = found != paths.end() ? draw_file(found->second, size) : Image{};
        image.anchor = {image.width / 2, image.height / 2};
        return image;
    });
}

float zoom_of(const Model& model, const sim::ActorLook& actor) {
    return model.scale * static_cast<float>(std::clamp(actor.scale_percent, 25, 300)) / 100;
}

Rgba tint_of(const sim::ActorLook& actor) {
    return {actor.tint.red, actor.tint.green, actor.tint.blue};
}

} // namespace riposte::render
