#include "render/rooms/site.h"
#include "render/art/art.h"
#include "render/rooms/materials.h"
#include <algorithm>

namespace riposte::render {
namespace {

Image picture_of(Site& site, std::string_view name, const Prop& prop, float scale) {
    const auto [entry, fresh] = site.prop_pictures.try_emplace({std::string{name}, scale});
    if (fresh) {
        entry->second = site.art.picture(prop, scale);
    }
    return entry->second;
}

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
    site.unlit.emplace_back([place, colour](Painter& paint) {
        paint.glow(place, {92, 92}, faded(colour, 0.26F));
        paint.glow(place, {36, 36}, faded(lighter(colour, 0.55F), 0.5F));
    });
}

} // namespace

bool claim_wall(Site& site, float x, float half_width) {
    const bool free = std::none_of(site.taken.begin(), site.taken.end(), [&](WallStretch stretch) {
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
    site.lamps.push_back({place, radii, colour, strength});
}

void add_moonbeam(Site& site, Point from, float width, Point to) {
    site.unlit.emplace_back([=](Painter& paint) {
        for (const float share : {0.5F, 0.36F, 0.2F}) {
            const Point half{width * share, 0};
            paint.fill(Path{from - half, from + half, to + half * 2.0F, to - half * 2.0F},
                       {faded(rgb(0x8ab4f0), 0.075F), faded(rgb(0x8ab4f0), 0)});
        }
    });
}

void stamp_prop(Site& site, std::string_view name, Point ground) {
    if (const Prop* prop = site.art.prop(name)) {
        site.paint.stamp(picture_of(site, name, *prop, site.paint.scale()), ground);
    }
}

void put_prop(Site& site, std::string_view name, Point ground, Presence presence, bool flipped) {
    const Prop* prop = site.art.prop(name);
    if (prop == nullptr) {
        return;
    }
    const bool painted_in =
        (prop->on_wall || prop->flat) && presence.when == Presence::When::always;
    Image image = picture_of(site, name, *prop, painted_in ? site.paint.scale() : site.scale);
    if (flipped) {
        mirror(image);
    }
    const float depth = prop->on_wall ? -1 : ground.y;
    if (!painted_in) {
        site.picture.pieces.push_back(
            {std::move(image), ground, depth, presence, prop->unlit ? 0.0F : 0.8F});
    } else if (prop->unlit) {
        site.unlit.emplace_back([image, ground](Painter& paint) { paint.stamp(image, ground); });
    } else {
        site.paint.stamp(image, ground);
    }
    if (prop->flame_zoom > 0) {
        site.picture.flames.push_back({ground + turned(prop->flame_offset, flipped),
                                       prop->flame_zoom, depth + 0.1F, presence});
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
