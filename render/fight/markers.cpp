// Players, foes and tells beyond the screen are marked at its edge.
#include "render/fight/frame.h"
#include "render/fight/tag.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

// Draws a pointer toward the actor, and returns its marker's place.
std::optional<Point> mark_edge(const Frame& frame, const Actor& actor, Rgba colour,
                               float distance) {
    const Point place = frame.to_screen(actor.chest());
    const std::optional<Point> at = marker_place(frame.canvas.visible(), place);
    if (at) {
        const float degrees = std::round(degrees_of(place - *at) / 15) * 15;
        const Path pointer =
            moved({rotated({distance + 10, 0}, degrees), rotated({distance, -7}, degrees),
                   rotated({distance, 7}, degrees)},
                  frame.canvas.textures().snap(*at));
        frame.canvas.outline(pointer, 2.4F, palette::ink);
        frame.canvas.fill(pointer, colour);
    }
    return at;
}

} // namespace

std::optional<Point> marker_place(Rect window, Point place) {
    if (Rect{window.x, window.y, window.width, window.height - 70}.contains(place)) {
        return std::nullopt;
    }
    const Rect rim{window.x + 34, window.y + 104, window.width - 68, window.height - 224};
    return Point{std::clamp(place.x, rim.x, rim.right()), std::clamp(place.y, rim.y, rim.bottom())};
}

void draw_edge_markers(const Frame& frame, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        const sim::Figure& figure = actor.figure;
        if (actor.fighting() && figure.player) {
            if (const auto at = mark_edge(frame, actor, scene.player_colour(figure.player), 14)) {
                draw_seat(frame.canvas, scene, figure.player, *at);
            }
        } else if (actor.fighting() && figure.side == sim::Side::enemies && !scene.crowded) {
            mark_edge(frame, actor, scene.signals().foe, 17);
        }
    }
    for (const sim::Telegraph& tell : scene.now.telegraphs) {
        const Actor* source = tell.side == sim::Side::enemies ? scene.actor(tell.source) : nullptr;
        if (const auto at = source != nullptr
                                ? mark_edge(frame, *source, colour_of(scene.signals(), tell), 17)
                                : std::nullopt) {
            draw_pin(frame.canvas, pin_of(scene, tell), *at);
        }
    }
}

} // namespace riposte::render
