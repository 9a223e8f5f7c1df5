// All that the scene remembers of a fight, and the steps that change it.
#pragma once

#include "render/boss.h"
#include "render/fight/actor.h"
#include "render/fight/camera.h"
#include "render/fight/particles.h"
#include "render/fight/words.h"
#include "render/palette.h"
#include "render/plane.h"
#include "render/rows.h"
#include "render/scene.h"
#include "render/stirs.h"

#include <algorithm>
#include <map>

namespace riposte::render {

class Art;

inline constexpr int alarm_life = 18; // ticks

inline constexpr int room_fade_ticks = 20;

// The room that was shown before this one, while it fades away.
struct RoomLeft {
    sim::RoomId room;
    Shot shot;
    int ticks_left = 0;
    std::map<std::uint32_t, Actor> actors; // as they stood
};

inline constexpr int echo_life = 18;

// The afterimages that trail a fighter's coup.
struct Echo {
    sim::FighterId of;
    Rgba colour;
    Point way{1, 0};
    int ticks_left = 0;
};

struct SceneState {
    sim::Stage stage;
    SceneOptions options;
    sim::Choreography now; // but for the tells of other rooms
    sim::RoomId room;
    RoomLeft left;
    std::map<std::uint32_t, Actor> actors; // those in the room, by FighterId::number
    std::vector<sim::Telegraph> tells_before;
    Particles particles;
    Words words;
    Camera camera;
    bool crowded = false;
    int alarm_ticks = 0;   // the screen's edges redden when a local player is wounded
    float hush = 0;        // how dark the room has gone for a read, from 0 to 1
    sim::Ticks titled_for; // how much longer the HUD shows the title of a phase
    Stirs stirs;
    Echo echo;
    sim::Flags<sim::Action> spoiled_reads; // see Scene::set_spoiled_reads

    [[nodiscard]] const Actor* actor(sim::FighterId id) const {
        const auto found = actors.find(id.number());
        return found == actors.end() ? nullptr : &found->second;
    }
    [[nodiscard]] Actor* actor(sim::FighterId id) {
        const auto found = actors.find(id.number());
        return found == actors.end() ? nullptr : &found->second;
    }
    [[nodiscard]] bool is_local(sim::PlayerId player) const {
        return is_among(options.local_players, player);
    }
    [[nodiscard]] bool is_boss(const Actor& one) const {
        return render::is_boss(stage, one.figure);
    }
    [[nodiscard]] sim::PlayerId targeter_of(const Actor& target) const; // a local player, or none
    [[nodiscard]] bool hides_a_player(Rect label) const;                // on the plane
    [[nodiscard]] float text_zoom() const {
        return static_cast<float>(std::clamp(options.text_percent, 50, 250)) / 100;
    }
    [[nodiscard]] Rgba player_colour(sim::PlayerId player) const {
        return options.players.of(player).colour;
    }
    [[nodiscard]] const Signals& signals() const {
        return options.colour_blind ? colour_blind_signals : usual_signals;
    }
};

// A white edge asks for a press, so these say whether one now would be a read. The simulation marks
// the party's own tells and stances readable too, though no player answers those.
bool calls_for_a_read(const SceneState& scene, const sim::Telegraph& tell);
bool calls_for_a_read(const SceneState& scene, const sim::Figure& holder, sim::Action answer);

Rgba colour_of(const Signals& signals, const sim::Telegraph& tell); // tells.cpp
// The crimson tell that keeps a player from going for this foe, or null.
const sim::Telegraph* crimson_round(const SceneState& scene, const sim::Figure& foe);

// A tick is shown in these three steps. `play_cue` sets off a cue's particles, holds and shake, and
// says which.
void observe(SceneState& scene, const sim::Choreography& now, Art& art);
Fired play_cue(SceneState& scene, const sim::Cue& cue);
void finish_tick(SceneState& scene);
void stage_bosses(SceneState& scene);       // bosses.cpp: entrances and deaths
void drop_stale_notices(SceneState& scene); // duel_cues.cpp: those that are no longer true

// framing.cpp
void aim_camera(SceneState& scene);
void push_for_entrance(SceneState& scene, const Actor& actor);
void push_for(SceneState& scene, const sim::Cue& cue, sim::Impact impact);

// acting.cpp
void dress(Actor& actor, const sim::Stage& stage, const sim::Figure& figure, Art& art);
void act_out(SceneState& scene, const sim::Cue& cue); // the move of whoever made it
void direct_actors(SceneState& scene);                // after the tick's cues

// placing.cpp
void place_tags(SceneState& scene);
bool place_words(SceneState& scene, Word word);      // near its place; false if it is dropped
std::vector<Rect> focus_of(const SceneState& scene); // on the screen

} // namespace riposte::render
