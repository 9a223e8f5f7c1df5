#include "render/art/art.h"

#include "render/art/sprite_sheet.h"
#include "render/palette.h"
#include "render/raster/blend.h"
#include "render/raster/picture.h"
#include "render/raster/png.h"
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

Placing facing(const Finish& finish, const Placing& placing) {
    return finish.faces_left ? mirrored(placing) : placing;
}

// From the ground up, along a ragged edge of embers.
void burn_away(Image& image, float share, float zoom) {
    constexpr float glow = 0.08F;
    std::vector<float> ripple; // along a diagonal, from 0 to 1
    for (int step = 0; step < 2 * (image.width + image.height); ++step) {
        const float along = static_cast<float>(step) / zoom;
        ripple.push_back(0.5F + 0.3F * direction_at(7 * along).y +
                         0.2F * direction_at(17 * along).y);
    }
    const auto ripple_at = [&](int step) { return ripple[static_cast<std::size_t>(step)]; };
    const float front = share * (1 + glow) - glow;
    for (int y = 0; y < image.height; ++y) {
        const float up = 0.7F * (1 - static_cast<float>(y) / static_cast<float>(image.height));
        for (int x = 0; x < image.width && up < front + glow; ++x) {
            Pixel& pixel = image.row(y)[x];
            const float rough = ripple_at(2 * x + y) + ripple_at(x + 2 * (image.height - y));
            const float left = (up + 0.15F * rough - front) / glow;
            if (pixel != 0 && left < 1) {
                const Rgba heat = faded(mixed(rgb(0xfff4d0), rgb(0xf06a2a), std::max(left, 0.0F)),
                                        std::clamp(6 * left, 0.0F, 1.0F));
                pixel = scaled(premultiplied(heat), (pixel >> 24U) + 1);
            }
        }
    }
}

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

std::shared_ptr<const Model> Art::model(const sim::ActorLook& actor, const Outfit& outfit) {
    if (auto own = files_.figure(actor.figure, outfit)) {
        return own;
    }
    if (!actor.figure.empty()) {
        report("there is no figure '" + actor.figure + "' to draw; the role's figure stands in");
    }
    auto of_role = files_.figure(row_or_first(role_figures, actor.role), outfit);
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
        return load_picture(path, size, shipped ? Author::game : Author::stranger);
    } catch (const BadInput& error) {
        report(error.what());
        return pictures_.add(failure, {});
    }
}

// Parts are turned from a sheet about twice as fine as the screen, which keeps their edges smooth.
const Image& Art::sheet(const Sheet& source, float zoom) {
    const float longest = std::max(source.size.x, source.size.y);
    const float closest = zoom * headroom_;
    const float fineness = std::min(std::ceil(closest * (closest > 1.5F ? 2.3F : 3.5F) - 0.01F) / 2,
                                    largest_sheet / longest);
    const Spot size = nearest(source.size * fineness);
    return pictures_.find_or_add(Key::of("sheet", source.path, size.x), [&] {
        return draw_file(source.path, {size.x, size.y + 2});
    });
}

Image Art::lay_parts(const Model& model, const Pose& pose, const Finish& finish, float margin) {
    const float zoom = finish.zoom;
    const Joints joints = joints_of(model, pose);
    const auto placing = [&](const PartOnBone& slot, float fineness) {
        return facing(finish, {.source = slot.part.rect.scaled(fineness),
                               .pivot = slot.part.pivot * fineness,
                               .place = joints[slot.bone].position * zoom,
                               .degrees = joints[slot.bone].degrees,
                               .zoom = Point{zoom / fineness}});
    };
    const Layering& layering = model.layerings.at(pose.layering);
    Path extent;
    for (const PartOnBone& slot : layering) {
        const Path corners = corners_of(placing(slot, 1));
        extent.insert(extent.end(), corners.begin(), corners.end());
    }
    if (extent.empty()) {
        return {};
    }
    const float reach = 320 * zoom;
    Image image = image_around(
        intersection(bounds_of(extent).inset(-margin), {-reach, -reach, 2 * reach, 2 * reach}));
    for (const PartOnBone& slot : layering) {
        const Sheet& source = model.sheets.at(slot.part.sheet);
        if (const Image& parts = sheet(source, zoom); !parts.empty()) {
            lay(image, parts, placing(slot, static_cast<float>(parts.width) / source.size.x));
        }
    }
    return image;
}

// A frame is resized once, straight to the screen's pixels, and is moved only by whole ones.
Image Art::lay_frame(const Model& model, const Pose& pose, const Finish& finish, float margin) {
    const float zoom = finish.zoom;
    const SpriteSheet& sprites = *model.sprites;
    const std::string& path = model.sheets.front().path;
    const Image& pixels =
        pictures_.find_or_add(Key::of("pixels", path), [&] { return draw_file(path, own_size); });
    const SpriteFrame& frame =
        sprites.frames.at(pose.frame.value_or(sprites.clips.at("idle").front()));
    const Point corner = frame.corner - sprites.ground;
    const Spot least = nearest(corner * sprites.unit * zoom);
    const Spot size = nearest((corner + frame.source.size()) * sprites.unit * zoom) - least;
    Image padded{size + 4, 2 - least};
    if (const Image drawn = resized(pixels, frame.source, size, sprites.crisp); !drawn.empty()) {
        blend(target_of(padded), drawn, {2, 2});
    }
    Placing placing = about_anchor(padded, pose.tilt, {1, 1});
    placing.place = nearest(pose.offset * zoom);
    placing = facing(finish, placing);
    Image image = image_around(bounds_of(corners_of(placing)).inset(-margin));
    lay(image, padded, placing);
    return image;
}

Image Art::assemble(const Model& model, const Pose& pose, const Finish& finish) {
    const float ink = 0.9F * finish.zoom;
    const float halo = finish.halo.alpha == 0 ? 0 : 1.7F * finish.zoom;
    const float margin = ink + 2 * halo + 1;
    Image image = model.sprites ? lay_frame(model, pose, finish, margin)
                                : lay_parts(model, pose, finish, margin);
    if (image.empty()) {
        return {};
    }
    multiply(image, finish.tint);
    if (finish.flash.alpha != 0) {
        flash_with(image, finish.flash,
                   Point{finish.faces_left ? -4 : 4, -0.45F * model.height} * finish.zoom,
                   0.55F * std::max(model.height, 70.0F) * finish.zoom);
    }
    if (!model.sprites) { // whose outline is the artist's
        add_rim(image, ink, palette::ink);
    }
    if (halo > 0) {
        const Image body = finish.halo_only ? image : Image{};
        add_rim(image, halo, finish.halo);
        cut_out(image, body);
    }
    if (pose.burnt > 0) {
        burn_away(image, pose.burnt, finish.zoom);
    }
    multiply(image, {255, 255, 255, model.opacity});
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
