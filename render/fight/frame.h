// One drawing of the scene, and the parts that it is drawn in.
#pragma once

#include "render/fight/scene_state.h"
#include "render/raster/textures.h"
#include "render/rooms/room_picture.h"

namespace riposte::render {

struct Frame {
    Canvas& canvas;
    const RoomPicture& picture;
    Lens lens;
    Point origin; // of the plane, through the lens
    Rect seen;    // the part of the plane that is in the window
    float blend = 1;
    float seconds = 0;

    [[nodiscard]] Point place_of(const Actor& actor) const {
        return actor.place_before + (actor.place - actor.place_before) * blend;
    }
    // Its feet, which in a leap are off the floor.
    [[nodiscard]] Point feet_of(const Actor& actor) const {
        return place_of(actor) - Point{0, actor.lift};
    }
    [[nodiscard]] bool sees(Point place, float margin) const {
        return seen.inset(-margin).contains(place);
    }
    // For labels, which are drawn without the lens so that they keep their size.
    [[nodiscard]] Point to_screen(Point place) const { return (origin + place) * lens.zoom; }
    // From -1 to 1, `rate` times a second.
    [[nodiscard]] float pulse(float rate, float phase = 0) const {
        return direction_at((seconds * rate + phase) * 360).y;
    }
};

void draw_scene(const Frame& frame, SceneState& scene);
// The room that was left: its ground, what always stands on it, and its fighters as they stood.
void draw_room_left(const Frame& frame, const SceneState& scene, float opacity);

// ambience.cpp
void draw_ground(const Frame& frame);
void draw_mists(const Frame& frame, const SceneState& scene);
void draw_flame(const Frame& frame, const Flame& flame, float phase);
void paint_ambience(Painter& paint, const Frame& frame);
void paint_zones(Painter& paint, const Frame& frame, const SceneState& scene);
void draw_zone_emblems(const Frame& frame, const SceneState& scene);
// auras.cpp: what clings to a body
void paint_auras(Painter& paint, const Frame& frame, const SceneState& scene);
void draw_echoes(const Frame& frame, const SceneState& scene);
void draw_burning(const Frame& frame, const SceneState& scene, const Actor& actor);
// speech.cpp
void draw_speech(const Frame& frame, const SceneState& scene);
// stances.cpp
void paint_stances(Painter& paint, const Frame& frame, const SceneState& scene);
void paint_dizziness(Painter& paint, const Frame& frame, const SceneState& scene);
// tells.cpp
void paint_tells(Painter& paint, const Frame& frame, const SceneState& scene);
void paint_glints(Painter& paint, const Frame& frame, const SceneState& scene);
// standing.cpp: fighters, props and flames, from the back of the room to its front
void draw_shadows(const Frame& frame, const SceneState& scene);
void draw_standing(const Frame& frame, SceneState& scene);
void draw_fighters_left(const Frame& frame, const SceneState& scene);
// The great shape of a read or a finisher never hides the player who made it.
void draw_players_over_flourishes(const Frame& frame, const SceneState& scene);
// missiles.cpp
void draw_missiles(const Frame& frame, const SceneState& scene);
// tag.cpp
void paint_tag_threads(Painter& paint, const Frame& frame, const SceneState& scene);
void draw_tags(const Frame& frame, const SceneState& scene);

// markers.cpp
void draw_edge_markers(const Frame& frame, const SceneState& scene);

// A signal on the floor has a dark line round it, so that it reads on any ground.
void keyed_stroke(Painter& paint, const Path& line, float width, Rgba colour);
void keyed_shape(Painter& paint, const Path& edge, Rgba fill, Rgba rim, float width);

} // namespace riposte::render
