#include "render/art/rig.h"

#include <cmath>

namespace riposte::render {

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

} // namespace riposte::render
