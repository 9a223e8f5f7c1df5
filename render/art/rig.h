// Skeletons, poses and the figures that wear them.
#pragma once

#include "render/shapes.h"
#include "sim/vocabulary.h"

#include <array>
#include <map>
#include <optional>
#include <string>

namespace riposte::render {

inline constexpr std::size_t max_bones = 24;

// The key poses, spelt as in poses.yaml.
RIPOSTE_ENUM(Stance, idle, run_a, run_b, run_pass, windup, strike, guard, brace, reposition, flinch,
             defeated, aim, shoot, cast, flee, follow_through, off_balance, staggered, exposed,
             yielded, fallen)

struct Bone {
    std::string name;
    int parent = -1; // -1 is the root
    Point socket{0, 0};
    bool held = false; // a weapon: its angle is to the ground, so that it never spins in a blend
    bool leg = false;
    float sway = 0; // degrees that it moves with a breath
};

struct Part {
    Rect rect;
    Point pivot{0, 0};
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
    Stance layering = Stance::idle; // whose parts and draw order it uses
};

struct Tip {
    std::size_t bone = 0;
    Point offset{0, 0};
};

struct Model {
    std::string sheet; // the SVG file's path
    Point sheet_size{1, 1};
    float scale = 1;
    float height = 100;
    float shadow = 32;
    std::uint8_t opacity = 255;
    std::vector<Bone> bones;
    std::array<Pose, sim::count_of<Stance>> poses;
    std::array<Layering, sim::count_of<Stance>> layerings;
    std::optional<Tip> blade;
    std::optional<Tip> muzzle;

    [[nodiscard]] const Pose& pose(Stance stance) const { return poses.at(sim::index_of(stance)); }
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

} // namespace riposte::render
