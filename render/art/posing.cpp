// Lays a rig's poses and a figure's styles over one another, to make its model.
#include "render/art/art_keys.h"

#include <algorithm>

namespace riposte::render {
namespace {

template <class Value>
Value value_or(const ByName<Value>& map, std::string_view name, Value otherwise = {}) {
    const auto found = map.find(name);
    return found == map.end() ? otherwise : found->second;
}

int bone_named(const Rig& rig, const std::string& name) {
    const auto found = std::ranges::find(rig.bones, name, &WrittenBone::name);
    return found == rig.bones.end() ? -1 : static_cast<int>(found - rig.bones.begin());
}

void lay_over(WrittenPose& pose, WrittenPose top) {
    top.angles.merge(pose.angles);
    top.swap.merge(pose.swap);
    top.offset = top.offset ? top.offset : pose.offset;
    top.tilt = top.tilt ? top.tilt : pose.tilt;
    top.order = top.order.empty() ? pose.order : top.order;
    pose = std::move(top);
}

// The pose that it is `like` with that pose's styles, and then its own.
WrittenPose styled_pose(const WrittenFigure& figure, const Rigs& rigs, const std::string& name) {
    const Rig& rig = rigs.rigs.at(figure.rig);
    WrittenPose pose;
    for (const std::string& layer : {value_or(rig.poses, name, {.like = "idle"}).like, name}) {
        lay_over(pose, value_or(rig.poses, layer));
        for (const std::string& style : figure.styles) {
            lay_over(pose, value_or(rigs.styles.at(style), layer));
        }
    }
    return pose;
}

Pose pose_of(const std::vector<Bone>& bones, const WrittenPose& written, float stride) {
    Pose pose{.offset = written.offset.value_or(Point{0, 0}) * stride,
              .tilt = written.tilt.value_or(0)};
    std::array<float, max_bones> to_ground{};
    for (std::size_t index = 0; index < bones.size(); ++index) {
        const Bone& bone = bones[index];
        const float angle = value_or(written.angles, bone.name);
        to_ground[index] =
            angle + (bone.parent < 0 ? 0 : to_ground[static_cast<std::size_t>(bone.parent)]);
        pose.angles[index] = bone.held ? to_ground[index] : angle;
    }
    return pose;
}

Layering layering_of(const WrittenFigure& figure, const Rig& rig, const WrittenPose& pose) {
    Layering layering;
    for (const std::string& name : value_or(rig.orders, pose.order)) {
        if (const int found = bone_named(rig, name); found >= 0) {
            const auto bone = static_cast<std::size_t>(found);
            const std::string& usual = rig.bones[bone].part;
            const std::string swap = value_or(pose.swap, usual);
            const auto part = figure.parts.find(figure.parts.contains(swap) ? swap : usual);
            if (part != figure.parts.end() && swap != "nothing") {
                layering.push_back({bone, part->second});
            }
        }
    }
    return layering;
}

std::optional<Tip> tip_of(const WrittenFigure& figure, const Rig& rig, const std::string& name) {
    const int bone = bone_named(rig, name);
    if (bone < 0 || !figure.tips.contains(name)) {
        return std::nullopt;
    }
    return Tip{static_cast<std::size_t>(bone), figure.tips.at(name)};
}

} // namespace

Model posed(const WrittenFigure& figure, const Rigs& rigs) {
    const Rig& rig = rigs.rigs.at(figure.rig);
    Model model{.sheet_size = figure.size,
                .scale = figure.scale,
                .height = figure.height,
                .shadow = figure.shadow,
                .opacity = static_cast<std::uint8_t>(255 * figure.opacity),
                .blade = tip_of(figure, rig, "weapon"),
                .muzzle = tip_of(figure, rig, "offhand")};
    for (const WrittenBone& bone : rig.bones) {
        model.bones.push_back(
            {bone.name, bone_named(rig, bone.parent),
             value_or(figure.sockets, bone.at, Point{0, value_or(figure.lengths, bone.at)}),
             bone.held, bone.leg, bone.sway});
    }
    for (std::size_t stance = 0; stance < sim::count_of<Stance>; ++stance) {
        const WrittenPose pose =
            styled_pose(figure, rigs, std::string{sim::name_of(static_cast<Stance>(stance))});
        model.poses.at(stance) = pose_of(model.bones, pose, figure.stride);
        model.poses.at(stance).layering = static_cast<Stance>(stance);
        model.layerings.at(stance) = layering_of(figure, rig, pose);
    }
    return model;
}

} // namespace riposte::render
