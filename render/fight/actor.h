// A fighter as the view remembers it: its pose, its holds and what just befell it.
#pragma once

#include "render/art/rig.h"
#include "render/easing.h"
#include "render/raster/key.h"
#include "sim/choreography.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace riposte::render {

RIPOSTE_ENUM(Motion, idle, run, windup, strike, flinch, guard, brace, dash, retreat, sidestep,
             off_balance, staggered, reel, pinned, flee, fall, yield, cheer)

// A hit-stop. One that is running can be lengthened only to the longest single request, and a
// rest follows it, so holds never add up.
struct Hold {
    int spent = 0;
    int length = 0;
    int rest = 0;

    [[nodiscard]] int left() const { return length - spent; }
};

// Where its tag hangs. Shifts are from the usual place, over its head.
struct TagPlace {
    bool shown = false;
    bool holds_room = false; // other labels keep off it
    Rect box;                // on the plane, unshifted
    Point goal{0, 0};
    Point shift{0, 0};
    Point shift_before{0, 0};
    float opacity = 1;
};

struct Speech {
    std::string text;
    int ticks_left = 0;
    bool to_the_left = false;
};

inline constexpr int plunge_ticks = 26;
inline constexpr float plunge_reach = 46; // past the brink
inline constexpr int long_past = 1000;    // ticks
inline constexpr int strike_ticks = 15;
inline constexpr int flourish_ticks = 28; // for which a read or a finisher is followed through
inline constexpr float dash_tilt = 13;    // degrees

struct Actor {
    sim::Figure figure;
    std::vector<sim::Badge> badges;
    std::shared_ptr<const Model> model;
    float zoom = 1;
    Rgba tint;
    bool ranged = false;
    Death death = Death::topple;
    bool seen = false; // on the latest tick
    int ticks_seen = 0;

    Point place{0, 0}; // on the plane, as shown
    Point place_before{0, 0};
    Point lag{0, 0};                  // from its true place, after a hold or a jump
    std::array<Point, 9> footsteps{}; // its latest places, newest first
    bool faces_left = false;
    float lift = 0; // off the floor, in a leap
    int air_ticks = 0;
    float aside = 0;             // across the screen from its true place, to give room in a clinch
    std::optional<float> to_foe; // how far across the screen the one that it faces is
    float aim = 0;               // degrees that its blow is turned down the screen
    Point ground{0, 0};          // its true place, and `aside`
    Point step{0, 0};            // the floor that it covered on its latest move
    int stepped_ago = long_past;
    bool runs = false;
    float stride = 0; // through the cycle of its gait, from 0 to 1
    float walked = 0; // in all

    std::string coming_move = "strike"; // of poses.yaml: the one that it winds up
    std::string move = "strike";        // and the one that it last let go
    int swings = 0;
    bool flourishes = false;    // that move is a read or a finisher
    sim::Heading flourished_at; // the way to the one who was read, who may not be its target

    Motion motion = Motion::idle;
    int motion_ticks = 0;
    Pose pose;
    Pose faded_from;
    Hold hold;
    int struck_ago = long_past;
    int hurt_ago = long_past;
    int blocked_ago = long_past;
    int dodged_ago = long_past;
    int flashed_ago = long_past;
    int dashed_ago = long_past;
    int feinted_ago = long_past;
    int flourished_ago = long_past;
    std::optional<int> plunged_ago; // into a pit or water, for good
    Point plunge_way{1, 0};
    Speech speech;
    Rgba flash;
    Point knocked{1, 0};
    float draining_hp = 0; // trails behind its health
    TagPlace tag;

    Key sprite; // the last one drawn, which stands in when there is no time to make the next
    int stale_frames = 0;

    [[nodiscard]] float height() const { return model->height * zoom; }
    [[nodiscard]] float girth() const { return model->shadow * zoom; }
    [[nodiscard]] Point chest() const { return place - Point{0, lift + height() * 0.46F}; }
    [[nodiscard]] bool fighting() const { return figure.presence == sim::Presence::fighting; }
    [[nodiscard]] bool walks() const { return stepped_ago < 3; }
    [[nodiscard]] bool towers_over(const Actor& other) const {
        return height() > 1.15F * other.height();
    }
    [[nodiscard]] Rect body() const {
        return {place.x - girth() * 0.85F, place.y - height(), girth() * 1.7F, height() + 10};
    }
};

struct Mood {
    bool crowded = false; // many fighters share few poses, so that they share pictures
    bool won = false;
    int tick = 0;
};

// Takes up the figure's place and pose at once, as when it is first seen.
void cut_to(Actor& actor);
// Asks for a hit-stop.
void hold(Actor& actor, int ticks);
// One tick on, after that tick's cues.
void animate(Actor& actor, const Mood& mood);
// The pose that its motion asks for now.
Pose wanted_pose(const Actor& actor, const Mood& mood);
// With legs that walk, if it is covering ground on them.
Pose with_feet_planted(const Actor& actor, const Pose& pose, const Mood& mood);
// Where the point of its weapon is, from its feet.
Point weapon_tip(const Actor& actor, const Pose& pose);
// Where that point went in its latest move, from the wind-up to the follow-through.
Path swing_path(const Actor& actor);
// deaths.cpp
Pose dying(const Model& model, Death death, int tick);
// sprites.cpp: picks the frame. A motion that the sheet has no tag for keeps the pose's lean.
Pose framed(const Actor& actor, Pose pose);

} // namespace riposte::render
