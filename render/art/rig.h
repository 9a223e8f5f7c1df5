// Skeletons, poses and the figures that wear them.
#pragma once

#include "render/raster/key.h"
#include "render/shapes.h"
#include "sim/vocabulary.h"

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::render {

inline constexpr std::size_t max_bones = 24;

template <class Value> using ByName = std::map<std::string, Value, std::less<>>;

// The key poses that the game itself asks for, spelt as in poses.yaml.
RIPOSTE_ENUM(Stance, idle, run_a, run_b, run_pass, windup, strike, guard, brace, reposition, flinch,
             defeated, aim, shoot, cast, flee, off_balance, staggered, exposed, yielded, fallen,
             reel, cheer, bowed, crumpled, curled, tuck)

RIPOSTE_ENUM(Death, topple, crumple, curl, shatter, dissolve, grand)

struct Bone {
    std::string name;
    int parent = -1; // -1 is the root
    Point socket{0, 0};
    bool held = false; // a weapon: its angle is to the ground, so that it never spins in a blend
    bool leg = false;
    float sway = 0; // degrees that it moves with a breath
    float aim = 0;  // its share of the turn toward a foe up or down the screen
};

// A picture that parts are cut from.
struct Sheet {
    std::string path;
    Point size{1, 1};
};

struct Part {
    Rect rect;
    Point pivot{0, 0};
    std::size_t sheet = 0; // among the model's
};

struct PartOnBone {
    std::size_t bone = 0;
    Part part;
};
using Layering = std::vector<PartOnBone>; // from back to front

struct Pose {
    Point offset{0, 0}; // of the root, from the ground point
    float tilt = 0;     // of the whole body, about the root
    std::array<float, max_bones> angles{};
    std::size_t layering = 0;         // the model's pose whose parts and draw order it uses
    std::optional<std::size_t> frame; // of a sprite sheet; none is its first idle one
    float scattered = 0;              // how far its parts have flown apart, from 0 to 1
    float burnt = 0;                  // how much of it has burnt away, from 0 to 1
};

// A blow, or anything else with a tell.
struct Move {
    Pose windup;
    Pose release;
};

struct Tip {
    std::size_t bone = 0;
    Point offset{0, 0};
};

struct SpriteSheet;

struct Model {
    Key key;                                    // names it among cached pictures
    std::vector<Sheet> sheets;                  // the figure's own, and then its gear's
    std::shared_ptr<const SpriteSheet> sprites; // whole frames, in place of parts
    float scale = 1;
    float height = 100;
    float shadow = 32;
    std::uint8_t opacity = 255;
    std::optional<Death> death;
    std::vector<Bone> bones;
    std::vector<std::size_t> thighs; // each has a shin and a foot as the next two bones
    // One for each Stance, and then those of its moves.
    std::vector<Pose> poses = std::vector<Pose>(sim::count_of<Stance>);
    std::vector<Layering> layerings = std::vector<Layering>(sim::count_of<Stance>);
    ByName<Move> moves;
    std::vector<std::string> swings; // the moves of its plain blows, in turn
    std::optional<Tip> blade;
    std::optional<Tip> muzzle;

    [[nodiscard]] const Pose& pose(Stance stance) const { return poses.at(sim::index_of(stance)); }
    [[nodiscard]] Move move(std::string_view name) const; // a plain strike, if it has no such move
};

struct Joint {
    Point position{0, 0}; // from the ground point, in sheet units, facing right
    float degrees = 0;
};
using Joints = std::array<Joint, max_bones>;

Joints joints_of(const Model& model, const Pose& pose);
Point point_of(const Joints& joints, const Tip& tip);
// A share outside 0..1 overshoots.
Pose blended(const Pose& from, const Pose& to, float share);
Pose with_legs_of(const Model& model, Pose body, const Pose& legs);
// Turned toward a foe who is that many degrees down the screen.
Pose aimed(const Model& model, Pose pose, float degrees);

enum class Bend : std::uint8_t { knee, elbow };
// Turns the bone `upper` and the next, so that the one after those comes as near as it can.
void reach_for(const Model& model, Pose& pose, std::size_t upper, Point goal, Bend bend);

// A walk or a run.
struct Gait {
    float cycle;   // the ground that two steps cover, in lengths of a leg
    float planted; // the share of the cycle for which a foot is down
    float lift;    // of a swinging foot, in lengths of a leg
};
inline constexpr Gait walking_gait{1.9F, 0.54F, 0.2F};
inline constexpr Gait running_gait{2.8F, 0.36F, 0.42F};

float cycle_length(const Model& model, Gait gait); // in sheet units
// The legs at `phase` of the cycle, from 0 to 1, so that a foot that is down keeps its place on the
// floor. `across` is the share of the way that runs across the screen.
Pose striding(const Model& model, Pose pose, Gait gait, float phase, float across);

} // namespace riposte::render
