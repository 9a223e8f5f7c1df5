// All that the scene remembers of a fight, and the steps that change it and draw it.
#pragma once

#include "render/fight/actor.h"
#include "render/fight/camera.h"
#include "render/fight/effects.h"
#include "render/palette.h"
#include "render/plane.h"
#include "render/rooms/room_picture.h"
#include "render/scene.h"

#include <algorithm>
#include <map>

namespace riposte::render {

struct Show {
    sim::Stage stage;
    SceneOptions options;
    sim::Choreography now;
    sim::RoomId room;
    std::map<std::uint32_t, Actor> actors; // those in the room, by FighterId::number
    std::vector<sim::Telegraph> tells_before;
    Effects effects;
    Camera camera;
    bool crowded = false;
    int alarm_ticks = 0; // the screen's edges redden when a local player is wounded

    [[nodiscard]] const Actor* actor(sim::FighterId id) const {
        const auto found = actors.find(id.number());
        return found == actors.end() ? nullptr : &found->second;
    }
    [[nodiscard]] Actor* actor(sim::FighterId id) {
        const auto found = actors.find(id.number());
        return found == actors.end() ? nullptr : &found->second;
    }
    [[nodiscard]] bool is_local(sim::PlayerId player) const {
        const auto& local = options.local_players;
        return player && std::find(local.begin(), local.end(), player) != local.end();
    }
    [[nodiscard]] const Signals& signals() const {
        return options.colour_blind ? colour_blind_signals : usual_signals;
    }
};

// One drawing of a show.
struct Frame {
    Canvas& canvas;
    const RoomPicture& picture;
    Point origin; // of the plane, on the screen
    float blend = 1;
    float seconds = 0;

    [[nodiscard]] Point place_of(const Actor& actor) const {
        return actor.place_before + (actor.place - actor.place_before) * blend;
    }
    [[nodiscard]] bool sees(Point place, float margin) const {
        return whole_screen.inset(-margin).contains(origin + place);
    }
    // From -1 to 1, `rate` times a second.
    [[nodiscard]] float pulse(float rate, float phase = 0) const {
        return direction_at((seconds * rate + phase) * 360).y;
    }
};

inline Rgba player_colour(sim::PlayerId player) {
    return palette::players.at(player.index() % palette::players.size());
}
Rgba colour_of(const Signals& signals, const sim::Telegraph& tell);

// Sets off a cue's sights, holds and shake, and says which.
Fired play(Show& show, const sim::Cue& cue);

void draw_ground(const Frame& frame);
void draw_mist(const Frame& frame, Rect box);
void draw_flame(const Frame& frame, const Flame& flame);
void paint_ambience(Painter& paint, const Frame& frame);
void paint_zones(Painter& paint, const Frame& frame, const Show& show);
void paint_stances(Painter& paint, const Frame& frame, const Show& show);
void paint_tells(Painter& paint, const Frame& frame, const Show& show);
void draw_shadows(const Frame& frame, const Show& show);
// Fighters, props and flames, from the back of the room to its front.
void draw_standing(const Frame& frame, Show& show);
void draw_missiles(const Frame& frame, const Show& show);
void paint_glints(Painter& paint, const Frame& frame, const Show& show);
enum class Tier : std::uint8_t { behind, in_front }; // of the fighters
void draw_badges(const Frame& frame, const Show& show, Tier tier);
void draw_edge_markers(const Frame& frame, const Show& show);

} // namespace riposte::render
