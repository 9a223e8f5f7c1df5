#include "render/fight/frame.h"

namespace riposte::render {
namespace {

void shade_sides(Canvas& canvas, Rgba colour, float width) {
    const Rect all = canvas.visible();
    canvas.fill(Rect{all.x, all.y, width, all.height}, fading_out(colour, Flow::right));
    canvas.fill(Rect{all.right() - width, all.y, width, all.height},
                fading_in(colour, Flow::right));
}

void draw_alarm(Canvas& canvas, const SceneState& scene) {
    const float strength = std::ceil(progress_of(scene.alarm_ticks, alarm_life) *
                                     from_percent(scene.options.flash_percent) * 5) /
                           5;
    if (strength > 0) {
        shade_sides(canvas, faded(rgb(0xe0203c), 0.5F * strength), 90);
    }
}

// A whole room is lit to be darkest at its edges. A closer shot is given that back, so that the eye
// goes to the fight and the HUD has dark ground.
void draw_vignette(Canvas& canvas, const Lens& lens) {
    const float depth = std::min(1.0F, (lens.zoom / lens.stops.front() - 1) * 1.6F);
    if (depth < 0.02F) {
        return;
    }
    canvas.textures().set_lens({});
    const Rect all = canvas.visible();
    const Rgba dark = faded(rgb(0x0c0a1c), 0.62F);
    const Point band = all.size() * Point{0.17F, 0.26F};
    canvas.set_opacity(depth);
    shade_sides(canvas, dark, band.x);
    canvas.fill(Rect{all.x, all.y, all.width, band.y}, fading_out(dark, Flow::down));
    canvas.fill(Rect{all.x, all.bottom() - band.y * 0.7F, all.width, band.y * 0.7F},
                fading_in(dark));
    canvas.set_opacity(1);
    canvas.textures().set_lens(lens);
}

// The room darkens for a moment behind a read. Fighters and signals are drawn over it.
void draw_hush(Canvas& canvas, const SceneState& scene) {
    const float depth = scene.hush * from_percent(scene.options.flash_percent);
    if (depth > 0.02F) {
        canvas.fill(canvas.visible(), faded(palette::ink, depth));
    }
}

} // namespace

void keyed_stroke(Painter& paint, const Path& line, float width, Rgba colour) {
    paint.stroke(line, width + 2.2F, faded(palette::ink, static_cast<float>(colour.alpha) / 330));
    paint.stroke(line, width, colour);
}

void keyed_shape(Painter& paint, const Path& edge, Rgba fill, Rgba rim, float width) {
    paint.fill(edge, fill);
    paint.outline(edge, width + 2.2F, faded(palette::ink, 0.75F));
    paint.outline(edge, width, rim);
}

void draw_room_left(const Frame& frame, const SceneState& scene, float opacity) {
    Textures& textures = frame.canvas.textures();
    textures.set_lens(frame.lens);
    frame.canvas.set_opacity(opacity);
    draw_ground(frame);
    for (const Piece& piece : frame.picture.pieces) {
        if (piece.presence.when == Presence::When::always &&
            piece.picture.bounds.moved(piece.ground).overlaps(frame.seen)) {
            draw_tiled(textures, piece.picture, frame.origin + piece.ground, piece.tint);
        }
    }
    draw_fighters_left(frame, scene);
    frame.canvas.set_opacity(1);
    textures.set_lens({});
}

void draw_scene(const Frame& frame, SceneState& scene) {
    Textures& textures = frame.canvas.textures();
    textures.set_lens(frame.lens);
    draw_ground(frame);
    draw_vignette(frame.canvas, frame.lens);
    draw_hush(frame.canvas, scene);
    draw_shadows(frame, scene);
    Painter paint = textures.layer(frame.origin);
    paint_ambience(paint, frame);
    paint_zones(paint, frame, scene);
    scene.particles.paint_ground(paint, frame.blend);
    paint_tells(paint, frame, scene);
    paint_stances(paint, frame, scene);
    textures.show_layer();

    draw_zone_emblems(frame, scene);
    draw_echoes(frame, scene);
    draw_standing(frame, scene);
    draw_mists(frame, scene);
    draw_missiles(frame, scene);
    paint_auras(paint, frame, scene);
    paint_dizziness(paint, frame, scene);
    scene.particles.paint_air(paint, frame.blend);
    paint_glints(paint, frame, scene); // over any flourish, since they tell of a blow to come
    paint_tag_threads(paint, frame, scene);
    textures.show_layer();
    draw_players_over_flourishes(frame, scene);

    textures.set_lens({});
    draw_speech(frame, scene);
    scene.words.draw(frame.canvas, {frame.origin, frame.lens}, frame.blend);
    draw_tags(frame, scene); // no word hides a pin
    draw_edge_markers(frame, scene);
    draw_alarm(frame.canvas, scene);
}

} // namespace riposte::render
