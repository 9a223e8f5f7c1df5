#include "render/art/rig.h"

#include "render/dice.h"
#include "render/easing.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

// Each part is thrown its own way, and lands.
Joint flung(Joint joint, std::size_t bone, float share) {
    Dice dice{bone};
    const float rise = dice.between(30, 110);
    const float floor = dice.between(-12, 2);
    const float across = dice.between(-62, 40);
    const float spin = dice.between(-300, 300);
    const float fall = joint.position.y + (floor - joint.position.y) * share * share;
    return {{joint.position.x + across * share, fall - rise * share * (1 - share)},
            joint.degrees + spin * share};
}

// In degrees, opposite the side `c`.
float corner_of(float a, float b, float c) {
    const float cosine = std::clamp((a * a + b * b - c * c) / (2 * a * b), -1.0F, 1.0F);
    return degrees_of({cosine, std::sqrt(1 - cosine * cosine)});
}

float length_above(const Model& model, std::size_t bone) {
    return std::max(1.0F, length_of(model.bones[bone].socket));
}

float leg_length(const Model& model) {
    const std::size_t thigh = model.thighs.front();
    return length_above(model, thigh + 1) + length_above(model, thigh + 2);
}

} // namespace

Move Model::move(std::string_view name) const {
    const auto found = moves.find(name);
    return found != moves.end() ? found->second : Move{pose(Stance::windup), pose(Stance::strike)};
}

Joints joints_of(const Model& model, const Pose& pose) {
    const Joint root{pose.offset, pose.tilt};
    Joints joints;
    for (std::size_t index = 0; index < model.bones.size(); ++index) {
        const Bone& bone = model.bones[index];
        const Joint& parent =
            bone.parent < 0 ? root : joints[static_cast<std::size_t>(bone.parent)];
        joints[index] = {parent.position + rotated(bone.socket, parent.degrees),
                         (bone.held ? root : parent).degrees + pose.angles[index]};
    }
    for (std::size_t index = 0; pose.scattered > 0 && index < model.bones.size(); ++index) {
        joints[index] = flung(joints[index], index, pose.scattered);
    }
    return joints;
}

Point point_of(const Joints& joints, const Tip& tip) {
    return joints[tip.bone].position + rotated(tip.offset, joints[tip.bone].degrees);
}

Pose blended(const Pose& from, const Pose& to, float share) {
    Pose pose = share < 0.5F ? from : to;
    pose.offset = from.offset + (to.offset - from.offset) * share;
    pose.tilt = from.tilt + (to.tilt - from.tilt) * share;
    for (std::size_t bone = 0; bone < max_bones; ++bone) {
        const float turn = to.angles[bone] - from.angles[bone];
        const float shorter = turn - 360 * std::floor(turn / 360 + 0.5F);
        pose.angles[bone] = from.angles[bone] + shorter * share;
    }
    return pose;
}

Pose with_legs_of(const Model& model, Pose body, const Pose& legs) {
    body.offset.y = legs.offset.y;
    for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
        if (model.bones[bone].leg) {
            body.angles[bone] = legs.angles[bone];
        }
    }
    return body;
}

Pose aimed(const Model& model, Pose pose, float degrees) {
    for (std::size_t bone = 0; bone < model.bones.size(); ++bone) {
        const bool is_weapon = (model.blade && model.blade->bone == bone) ||
                               (model.muzzle && model.muzzle->bone == bone);
        if (is_weapon || !model.bones[bone].held) { // a shield stays upright
            pose.angles[bone] += model.bones[bone].aim * degrees;
        }
    }
    return pose;
}

void reach_for(const Model& model, Pose& pose, std::size_t upper, Point goal, Bend bend) {
    const Joint from = joints_of(model, pose)[upper];
    const float first = length_above(model, upper + 1);
    const float second = length_above(model, upper + 2);
    const float span = std::max(1.0F, length_of(goal - from.position));
    const float way = bend == Bend::knee ? 1 : -1;
    const float degrees =
        degrees_of(goal - from.position) - 90 - way * corner_of(first, span, second);
    pose.angles[upper] = std::remainder(pose.angles[upper] + degrees - from.degrees, 360.0F);
    pose.angles[upper + 1] = way * (180 - corner_of(first, second, span));
}

float cycle_length(const Model& model, Gait gait) {
    return gait.cycle * (model.thighs.empty() ? 0.8F * model.shadow : leg_length(model));
}

Pose striding(const Model& model, Pose pose, Gait gait, float phase, float across) {
    const Joints standing = joints_of(model, model.pose(Stance::idle));
    for (const std::size_t thigh : model.thighs) {
        const float step = cycle_length(model, gait) * gait.planted * across;
        const float swung = std::max(0.0F, (phase - gait.planted) / (1 - gait.planted));
        const float ahead = swung > 0 ? eased(swung) - 0.5F : 0.5F - phase / gait.planted;
        // The heel comes up early, and the foot reaches forward low.
        const float lifted = swung * (1 - swung) * (1 - swung) * 6.75F;
        const Point ankle{0.6F * model.bones[thigh].socket.x + step * (ahead - gait.lift * lifted),
                          standing[thigh + 2].position.y - gait.lift * leg_length(model) * lifted};
        reach_for(model, pose, thigh, ankle, Bend::knee);
        pose.angles[thigh + 2] =
            55 * lifted - pose.tilt - pose.angles[thigh] - pose.angles[thigh + 1];
        phase = fraction(phase + 0.5F);
    }
    return pose;
}

} // namespace riposte::render
