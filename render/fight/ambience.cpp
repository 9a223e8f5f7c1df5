// The living parts of a room: flames, embers, water, mist and hazards.
#include "render/art/art.h"
#include "render/badge.h"
#include "render/dice.h"
#include "render/fight/frame.h"
#include "render/fight/wall_shadows.h"

namespace riposte::render {
namespace {

// Fixed places in the part of a box that is on the screen, about `pace` apart.
template <class Visit>
void for_spots(const Frame& frame, Rect box, Point pace, const Visit& visit) {
    const Rect seen = intersection(box, frame.seen.inset(-pace.x));
    if (seen.width < 1 || seen.height < 1) {
        return;
    }
    const Point size = box.size();
    pace = size / Point{std::ceil(size.x / pace.x), std::ceil(size.y / pace.y)};
    for (const float row : steps(std::floor((seen.y - box.y) / pace.y),
                                 (seen.bottom() - box.y) / pace.y - 0.01F, 1)) {
        for (const float column : steps(std::floor((seen.x - box.x) / pace.x),
                                        (seen.right() - box.x) / pace.x - 0.01F, 1)) {
            Dice dice{Key::of(row, column, box.x).value};
            const Point within = dice.inside({0.2F, 0.2F, 0.6F, 0.6F});
            visit(box.corner() + (Point{column, row} + within) * pace, dice.share());
        }
    }
}

void paint_tongue(Painter& paint, Point base, float height, float lean) {
    for (const auto& [share, colour] : {std::pair{1.0F, rgb(0xff7a2a)}, {0.58F, rgb(0xffd860)}}) {
        const Point tip = base + Point{lean, -height} * share;
        paint.fill(chained({curve_path(base, base + Point{-height * 0.5F, -2} * share, tip),
                            curve_path(tip, base + Point{height * 0.5F, -2} * share, base)}),
                   colour);
    }
}

// It seethes between pulses and leaps as one lands.
void paint_seething(Painter& paint, const Frame& frame, sim::HazardStyle style, float heat,
                    Point place, float phase) {
    const Rgba colour = colour_of(style);
    const float cycle = fraction(frame.seconds * 0.8F + phase);
    const float height = 9 + 26 * heat;
    if (style == sim::HazardStyle::fire) {
        paint.fill(ellipse_path(place, {15, 7}), faded(colour, 0.3F));
        paint_tongue(paint, place, (height + 8 + 12 * phase) * (1 + 0.22F * frame.pulse(3, phase)),
                     3 * frame.pulse(2, phase));
    } else if (style == sim::HazardStyle::spikes && heat > 0) {
        const Path spike{place - Point{4, 0}, place - Point{0, 30 * heat}, place + Point{4, 0}};
        paint.fill(spike, colour);
        paint.outline(spike, 1, palette::ink);
    } else if (style == sim::HazardStyle::poison) {
        paint.outline(ellipse_path(place - Point{0, cycle * height}, Point{2 + 4 * cycle}), 1.4F,
                      faded(colour, 1 - cycle));
    } else if (style == sim::HazardStyle::dust) {
        paint.stroke(arc_path(place - Point{0, cycle * height}, round_on_floor(8 + 12 * cycle),
                              frame.seconds * 400 + phase * 360, 200),
                     2 + 2 * heat, faded(colour, 0.7F * (1 - cycle)));
    } else if (style == sim::HazardStyle::wave) {
        const Point crest = place + Point{0, 14 * cycle - 7};
        paint.stroke(
            curve_path(crest - Point{15, 0}, crest - Point{0, height * 0.7F}, crest + Point{15, 0}),
            2 + 3 * heat, faded(palette::white, 2.6F * cycle * (1 - cycle)));
    }
}

// All the floor that the zone ever covers, so that what is scattered on it keeps still as it grows.
Rect extent_of(const sim::Room& room, const sim::Zone& zone) {
    sim::Area largest = zone.area;
    largest.reach = sim::grows(zone) ? std::max(zone.grows_from, zone.grows_to) : largest.reach;
    return intersection(bounds_of(outline_of(largest)), on_plane(sim::Box{{}, room.size}));
}

// Places on the floor, just outside a ring's hole.
Path along_the_brink(const sim::Room& room, const sim::Area& ring, float margin, int count) {
    const Point radii =
        round_on_floor(static_cast<float>(ring.reach.value) * units_a_millimetre + margin);
    Path places;
    for (int index = 0; index < count; ++index) {
        const Point place =
            on_plane(ring.origin) + direction_at(360 * progress_of(index, count)) * radii;
        if (on_plane(sim::Box{{}, room.size}).contains(place)) {
            places.push_back(place);
        }
    }
    return places;
}

void paint_hazard(Painter& paint, const Frame& frame, const sim::Room& room, const sim::Zone& zone,
                  sim::HazardStyle style, float heat) {
    const Rect box = extent_of(room, zone);
    const float area = std::min(box.width, screen_width) * std::min(box.height, screen_height);
    const float spread = std::max(1.0F, std::sqrt(area / 50'000)); // so that few are in view
    for_spots(frame, box, Point{40, 26} * spread, [&](Point place, float phase) {
        if (sim::covers(room, zone.area, from_plane(place))) {
            paint_seething(paint, frame, style, heat, place, phase);
        }
    });
    if (zone.area.shape == sim::Shape::ring) {
        Dice dice{1};
        for (const Point place : along_the_brink(room, zone.area, 12, 44)) {
            paint_seething(paint, frame, style, heat, place, dice.share());
        }
    }
}

float heat_of(const SceneState& scene, const sim::Zone& zone) {
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        if (tell.kind == sim::TellKind::hazard && tell.area.origin == zone.area.origin) {
            return eased(progress_of(tell.elapsed.value, tell.length.value) * 4 - 3);
        }
    }
    return 0;
}

// The first that has a badge, or null.
const sim::StatusLook* status_shown_by(const SceneState& scene, const sim::Zone& zone) {
    for (const sim::StatusId status : zone.statuses) {
        if (const auto* look = row_of(scene.stage.statuses, status);
            look != nullptr && !look->hidden) {
            return look;
        }
    }
    return nullptr;
}

Rgba zone_colour(const SceneState& scene, const sim::Zone& zone) {
    const sim::StatusLook* status = status_shown_by(scene, zone);
    return zone.hazard                             ? colour_of(style_of(scene.stage, zone.hazard))
           : status != nullptr                     ? rgba_of(status->colour)
           : zone.tags.has(sim::Terrain::slick)    ? rgb(0x7cc8f0)
           : zone.tags.has(sim::Terrain::obscured) ? rgb(0xc0c4dc)
                                                   : palette::morale;
}

float fade_of(const SceneState& scene, const sim::Zone& zone) {
    const auto left = static_cast<int>(
        std::clamp<std::int64_t>(std::int64_t{zone.until.value} - scene.now.tick.value, 0, 30));
    return progress_of(left, 30);
}

// Calls visit(zone, whether the room's picture has it) for each zone of the room, as it is now.
template <class Visit> void for_zones(const SceneState& scene, const Visit& visit) {
    for (const sim::Zone& zone : row_or_blank(scene.stage.rooms, scene.room).zones) {
        if (!sim::grows(zone)) {
            visit(zone, is_painted_in(zone));
        }
    }
    for (const sim::Zone& zone : scene.now.zones) {
        if (zone.room == scene.room) {
            visit(zone, false);
        }
    }
}

void paint_zone_ground(Painter paint, const SceneState& scene, const sim::Zone& zone) {
    const sim::Room& room = row_or_blank(scene.stage.rooms, scene.room);
    const Rgba colour = zone_colour(scene, zone);
    const float fade = fade_of(scene, zone);
    const Path ground = outline_in(room, zone.area);
    paint.fill(ground, faded(mixed(colour, palette::ink, zone.hazard ? 0.78F : 0.45F),
                             (zone.hazard ? 0.66F : 0.4F) * fade));
    // Stripes in a status's colour could be taken for a tell.
    if (!zone.hazard && !zone.tags.has(sim::Terrain::obscured) &&
        status_shown_by(scene, zone) == nullptr) {
        paint.hatch(ground, 34, faded(colour, 0.16F * fade));
    }
    for (const Path& edge : edges_in(room, zone.area)) {
        if (sim::grows(zone)) {
            paint.outline(edge, 9, faded(colour, 0.2F * fade));
        }
        paint.outline(edge, 1.8F, faded(colour, 0.75F * fade));
    }
}

struct Puff {
    Rect box; // on the plane
    float opacity = 0;
};

template <class Covers>
void add_puffs(std::vector<Puff>& puffs, const Frame& frame, Rect box, const Covers& covers) {
    const bool wide = box.width > 600;
    const Point radii = wide ? Point{190, 64} : Point{96, 46};
    for_spots(frame, box, radii * (wide ? 1.7F : 0.85F), [&](Point place, float phase) {
        const Point drift{radii.x * 0.24F * frame.pulse(0.09F, phase),
                          5 * frame.pulse(0.13F, phase * 3) - 14};
        if (covers(place)) {
            puffs.push_back({box_around(place + drift, radii), wide ? 0.2F : 0.27F});
        }
    });
}

// Puffs lie five deep and have no detail, so they are painted small, together, and stretched once.
void draw_puffs(const Frame& frame, const std::vector<Puff>& puffs) {
    if (puffs.empty()) {
        return;
    }
    const float scale = 0.2F * std::min(1.0F, frame.lens.zoom);
    Rect all = puffs.front().box;
    for (const Puff& puff : puffs) {
        all = united(all, puff.box);
    }
    Image mist = image_around(intersection(all, frame.seen).scaled(scale).inset(-1));
    Painter paint{mist, scale};
    for (const Puff& puff : puffs) {
        paint.glow(puff.box.centre(), puff.box.size() / 2.0F, faded(rgb(0xb4bcd8), puff.opacity));
    }
    Textures& textures = frame.canvas.textures();
    textures.draw(textures.add(Key::of("mist"), std::move(mist), scale), frame.origin);
}

} // namespace

void draw_ground(const Frame& frame) {
    const RoomPicture& room = frame.picture;
    if (room.bounds.contains(frame.seen.corner()) &&
        room.bounds.contains(frame.seen.far_corner())) {
        frame.canvas.textures().will_be_covered();
    }
    draw_tiled(frame.canvas.textures(),
               {room.key, room.bounds,
                [&room](Image& tile, float scale) { room.paint_ground(tile, scale); }},
               frame.origin);
}

void draw_mists(const Frame& frame, const SceneState& scene) {
    std::vector<Puff> puffs;
    for (const Rect mist : frame.picture.mists) {
        add_puffs(puffs, frame, mist, [](Point) { return true; });
    }
    for_zones(scene, [&](const sim::Zone& zone, bool painted_in) {
        if (!painted_in && zone.tags.has(sim::Terrain::obscured)) {
            const sim::Room& room = row_or_blank(scene.stage.rooms, scene.room);
            add_puffs(puffs, frame, extent_of(room, zone), [&](Point place) {
                return is_painted_in(zone) || sim::contains(zone.area, from_plane(place));
            });
        }
    });
    draw_puffs(frame, puffs);
}

void draw_flame(const Frame& frame, const Flame& flame, float phase) {
    const Point base = frame.origin + flame.base;
    frame.canvas.glow(base - Point{0, 14 * flame.zoom},
                      Point{std::round(33 + 2 * frame.pulse(3.1F, phase))} * flame.zoom,
                      faded(rgb(0xffb050), 0.4F));
    const float step = std::floor(fraction(frame.seconds * 1.4F + phase) * 16);
    Textures& textures = frame.canvas.textures();
    const Sprite& sprite = textures.sprite(Key::of("flame", flame.zoom, step), [&] {
        const float zoom = flame.zoom * textures.scale();
        Image image = image_around(Rect{-22, -48, 44, 54}.scaled(zoom));
        const Prop* prop = frame.canvas.art().prop("flame");
        const Image sheet = prop != nullptr ? frame.canvas.art().picture(*prop, zoom * 2) : Image{};
        const float swell =
            0.08F * direction_at(step * 67.5F).y + 0.05F * direction_at(step * 157.5F).x;
        lay(image, sheet,
            about_anchor(sheet, 5 * direction_at(step * 45).y,
                         Point{1 - swell / 2, 1 + swell} / 2.0F));
        return image;
    });
    textures.draw(sprite, base);
}

void paint_ambience(Painter& paint, const Frame& frame) {
    for (const Rect water : frame.picture.waters) {
        for_spots(frame, water.inset(std::min(22.0F, water.height / 3)), {90, 52},
                  [&](Point place, float phase) {
                      const float cycle = fraction(frame.seconds * 0.3F + phase);
                      place.y += 10 * cycle;
                      paint.stroke(curve_path(place - Point{5 + 8 * cycle, 0}, place + Point{0, 3},
                                              place + Point{5 + 8 * cycle, 0}),
                                   1.3F, faded(rgb(0xb8f0ff), 2.2F * cycle * (1 - cycle)));
                  });
    }
    for (const Flame& flame : frame.picture.flames) {
        if (flame.presence.when != Presence::When::always || !frame.sees(flame.base, 80)) {
            continue;
        }
        for (const float ember : {0.0F, 0.37F, 0.71F}) {
            const float phase = ember + flame.base.x * 0.137F;
            const float cycle = fraction(frame.seconds * 0.55F + phase);
            const Point place =
                flame.base + Point{16 * cycle * frame.pulse(0.7F, phase * 5), -26 - 52 * cycle};
            paint.fill(star_path(place, 1.9F, 1.2F, 2, 0),
                       faded(rgb(0xffc860), 1.4F - 1.4F * cycle));
        }
    }
}

void paint_zones(Painter& paint, const Frame& frame, const SceneState& scene) {
    const sim::Room& room = row_or_blank(scene.stage.rooms, scene.room);
    for_zones(scene, [&](const sim::Zone& zone, bool painted_in) {
        if (!painted_in || (!zone.hazard && status_shown_by(scene, zone) != nullptr)) {
            paint_zone_ground(paint.clipped(on_plane(sim::Box{{}, room.size})), scene, zone);
        }
        if (zone.hazard) {
            paint_hazard(paint, frame, room, zone, style_of(scene.stage, zone.hazard),
                         heat_of(scene, zone));
        }
    });
}

void draw_zone_emblems(const Frame& frame, const SceneState& scene) {
    const sim::Room& room = row_or_blank(scene.stage.rooms, scene.room);
    for_zones(scene, [&](const sim::Zone& zone, bool) {
        const sim::StatusLook* look = status_shown_by(scene, zone);
        if (look == nullptr) {
            return;
        }
        frame.canvas.set_opacity(0.75F * fade_of(scene, zone));
        for (const Point place : zone.area.shape == sim::Shape::ring
                                     ? along_the_brink(room, zone.area, 36, 6)
                                     : Path{extent_of(room, zone).centre()}) {
            draw_emblem(frame.canvas, *look, frame.origin + place, 28);
        }
    });
    frame.canvas.set_opacity(1);
}

} // namespace riposte::render
