// Lays a rig's poses and a figure's styles over one another, to make its model.
#include "render/art/art_keys.h"
#include "support/lists.h"

#include <algorithm>

namespace riposte::render {
namespace {

template <class Value>
Value value_or(const ByName<Value>& map, std::string_view name, const Value& otherwise = {}) {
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
    top.haft = top.haft ? top.haft : pose.haft;
    top.order = top.order.empty() ? pose.order : top.order;
    pose = std::move(top);
}

// The poses that it is `like`, and then its own: each from the rig, the styles and the figure.
WrittenPose styled_pose(const WrittenFigure& figure, const Rigs& rigs, const std::string& name) {
    constexpr std::size_t most_layers = 6;
    const Rig& rig = rigs.rigs.at(figure.rig);
    std::vector<std::string> layers;
    for (std::string next = name; !next.empty() && layers.size() < most_layers;) {
        layers.insert(layers.begin(), next);
        const std::string own = value_or(figure.poses, next).like;
        next = own.empty() ? value_or(rig.poses, next, {.like = "idle"}).like : own;
    }
    WrittenPose pose;
    for (const std::string& layer : layers) {
        lay_over(pose, value_or(rig.poses, layer));
        for (const std::string& style : figure.styles) {
            lay_over(pose, value_or(rigs.styles.at(style), layer));
        }
        lay_over(pose, value_or(figure.poses, layer));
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
    for (const std::string& name :
         value_or(rig.orders, rig.orders.contains(pose.order) ? pose.order : "normal")) {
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

// Puts the far hand on the nearest spot of the weapon's haft, if it can reach one.
bool grasp_haft(const Model& model, const Rig& rig, Pose& pose) {
    const int found = bone_named(rig, "arm_far");
    if (found < 0 || !model.blade) {
        return false;
    }
    const auto arm = static_cast<std::size_t>(found);
    const Joints joints = joints_of(model, pose);
    const auto spot = [&](float along) {
        return point_of(joints, {model.blade->bone, {0, along}});
    };
    const auto gap = [&](float along) { return length_of(spot(along) - joints[arm].position); };
    const float along = std::ranges::min({-18.0F, -12.0F, 7.0F, 12.0F}, {}, gap);
    if (gap(along) > length_of(model.bones[arm + 1].socket + model.bones[arm + 2].socket) + 3) {
        return false;
    }
    reach_for(model, pose, arm, spot(along), Bend::elbow);
    return true;
}

Pose add_pose(Model& model, const WrittenFigure& figure, const Rigs& rigs,
              const std::string& name) {
    const Rig& rig = rigs.rigs.at(figure.rig);
    WrittenPose written = styled_pose(figure, rigs, name);
    Pose pose = pose_of(model.bones, written, figure.stride);
    if (written.haft.value_or(false) && grip_of(figure, rigs).both_hands &&
        grasp_haft(model, rig, pose)) {
        written.order = "two_hands";
    }
    pose.layering = model.poses.size();
    model.poses.push_back(pose);
    model.layerings.push_back(layering_of(figure, rig, written));
    return pose;
}

void add_bones(Model& model, const WrittenFigure& figure, const Rig& rig) {
    for (const WrittenBone& bone : rig.bones) {
        const int parent = bone_named(rig, bone.parent);
        const std::size_t index = model.bones.size();
        model.bones.push_back(
            {bone.name, parent,
             value_or(figure.sockets, bone.at, Point{0, value_or(figure.lengths, bone.at)}),
             bone.held, bone.leg, bone.sway, bone.aim});
        if (bone.leg && parent >= 1 &&
            model.bones[index - 1].parent + 2 == static_cast<int>(index)) {
            model.thighs.push_back(index - 2);
        }
    }
}

} // namespace

Grip grip_of(const WrittenFigure& figure, const Rigs& rigs) {
    Grip grip{.swings = rigs.rigs.at(figure.rig).swings};
    for (const std::string& style : figure.styles) {
        grip = value_or(rigs.grips, style, grip);
    }
    return grip;
}

std::vector<std::string> move_names(const ByName<WrittenPose>& poses) {
    constexpr std::string_view ending = "_windup";
    std::vector<std::string> names;
    for (const auto& [name, pose] : poses) {
        if (name.ends_with(ending)) {
            names.push_back(name.substr(0, name.size() - ending.size()));
        }
    }
    return names;
}

std::vector<std::string> move_names(const Rigs& rigs) {
    std::vector<std::string> names;
    for (const auto& [name, rig] : rigs.rigs) {
        append(names, move_names(rig.poses));
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

Layering standing_parts(const WrittenFigure& figure, const Rigs& rigs) {
    return layering_of(figure, rigs.rigs.at(figure.rig), styled_pose(figure, rigs, "idle"));
}

Model posed(const WrittenFigure& figure, const Rigs& rigs) {
    const Rig& rig = rigs.rigs.at(figure.rig);
    Model model{.sheets = figure.sheets,
                .sprites = figure.sprites,
                .scale = figure.scale,
                .height = figure.height,
                .shadow = figure.shadow,
                .opacity = static_cast<std::uint8_t>(255 * figure.opacity),
                .death = figure.death,
                .poses = {},
                .layerings = {},
                .swings = figure.swings.empty() ? grip_of(figure, rigs).swings : figure.swings,
                .blade = tip_of(figure, rig, "weapon"),
                .muzzle = tip_of(figure, rig, "offhand")};
    add_bones(model, figure, rig);
    for (const Stance stance : sim::values_of<Stance>) {
        add_pose(model, figure, rigs, std::string{sim::name_of(stance)});
    }
    std::vector<std::string> moves = move_names(rig.poses);
    append(moves, move_names(figure.poses));
    for (const std::string& name : moves) {
        model.moves[name] = {add_pose(model, figure, rigs, name + "_windup"),
                             add_pose(model, figure, rigs, name)};
    }
    return model;
}

} // namespace riposte::render
