#include "render/rooms/site.h"
#include "render/art/art.h"
#include "render/rooms/materials.h"
#include <algorithm>

namespace riposte::render {
namespace {

Point turned(Point offset, bool flipped) {
    return {flipped ? -offset.x : offset.x, offset.y};
}

void cast_light(Site& site, const Prop& prop, Point ground, bool flipped) {
    const Lamp lamp = *prop.lamp;
    add_lamp(site, ground + turned(lamp.offset, flipped), lamp.radii, lamp.colour, lamp.strength);
    if (prop.on_wall && ground.y < -10) {
        add_lamp(site, {ground.x, 40}, {210, 135}, lamp.colour, lamp.strength * 0.45F);
    }
}

void add_halo(Site& site, Point place, Rgba colour) {
    site.unlit.glow(place, {92, 92}, faded(colour, 0.26F));
    site.unlit.glow(place, {36, 36}, faded(lighter(colour, 0.55F), 0.5F));
}

} // namespace

bool claim_wall(Site& site, float x, float half_width) {
    const bool free = std::ranges::none_of(site.taken, [&](WallStretch stretch) {
        return x + half_width > stretch.left && x - half_width < stretch.right;
    });
    if (free) {
        site.taken.push_back({x - half_width, x + half_width});
    }
    return free;
}

std::vector<float> bays(const Site& site, float pace) {
    const float span = std::max(1.0F, site.floor.width - 150);
    return steps(75, span + 76, span / std::max(1.0F, std::round(span / pace)));
}

void add_lamp(Site& site, Point place, Point radii, Rgba colour, float strength) {
    site.picture.light.lamps.push_back({place, radii, colour, strength});
}

void add_moonbeam(Site& site, Point from, float width, Point to) {
    for (const float share : {0.5F, 0.36F, 0.2F}) {
        const Point half{width * share, 0};
        site.unlit.fill(Path{from - half, from + half, to + half * 2.0F, to - half * 2.0F},
                        fading_out(faded(rgb(0x8ab4f0), 0.075F)));
    }
}

void PropStamp::paint(Drawing& drawing, Point ground) const {
    if (art != nullptr) {
        drawing.add(bounds.moved(ground), [*this, ground](Painter& on) {
            on.stamp(art->picture(prop, scale, flipped), ground, on.scale() / scale);
        });
    }
}

PropStamp stamp_of(Site& site, std::string_view name, bool flipped) {
    const Prop* prop = site.art.prop(name);
    if (prop == nullptr) {
        return {};
    }
    const Image& image = site.art.picture(*prop, site.prop_scale, flipped);
    return {&site.art, *prop, flipped, site.prop_scale,
            bounds_of({Point{-image.anchor} / site.prop_scale,
                       Point{image.size() - image.anchor} / site.prop_scale})};
}

TiledPicture tiled(Key key, Rect bounds, Drawing drawing) {
    return {key, bounds, [shapes = std::move(drawing)](Image& tile, float scale) {
                shapes.paint({tile, scale});
            }};
}

void put_prop(Site& site, std::string_view name, Point ground, Presence presence, bool flipped) {
    const Prop* prop = site.art.prop(name);
    if (prop == nullptr) {
        return;
    }
    const PropStamp stamp = stamp_of(site, name, flipped);
    const float depth = prop->on_wall ? -1 : ground.y;
    if ((prop->on_wall || prop->flat) && presence.when == Presence::When::always) {
        stamp.paint(prop->unlit ? site.unlit : site.paint, ground);
    } else {
        Drawing alone;
        stamp.paint(alone, {0, 0});
        TiledPicture picture =
            tiled(Key::of("piece", name, flipped, stamp.scale), stamp.bounds, std::move(alone));
        picture.has_copies = true;
        site.picture.pieces.push_back(
            {std::move(picture), ground, depth, presence, prop->unlit ? 0.0F : 0.8F});
    }
    if (prop->flame.zoom > 0) {
        site.picture.flames.push_back({ground + turned(prop->flame.offset, flipped),
                                       prop->flame.zoom, depth + 0.1F, presence});
    }
    // Light is painted into the ground for good. A door that starts shut casts none, and a brazier
    // that may be kicked over keeps its light but has no halo to leave hanging in the air.
    if (prop->lamp && presence.when != Presence::When::unlocked) {
        cast_light(site, *prop, ground, flipped);
    }
    if (prop->lamp && prop->halo && presence.when == Presence::When::always) {
        add_halo(site, ground + turned(*prop->halo, flipped), prop->lamp->colour);
    }
}

} // namespace riposte::render
