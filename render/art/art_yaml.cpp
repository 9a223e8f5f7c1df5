#include "render/art/art_files.h"

#include "render/numbers.h"

#include <algorithm>
#include <charconv>
#include <fmt/core.h>
#include <stdexcept>
#include <yaml-cpp/yaml.h>

namespace riposte::render {

struct Rigs {
    YAML::Node root;
};

namespace {

using Node = YAML::Node;
constexpr float largest_picture = 1024;

[[noreturn]] void refuse(const Node& node, const std::string& why) {
    throw std::runtime_error(fmt::format("line {}: {}", node.Mark().line + 1, why));
}

// An absent key gives a null node, which is safe to ask for keys in turn.
Node child(const Node& node, const std::string& key) {
    return node.IsMap() && node[key] ? node[key] : Node{};
}

Node needed(const Node& node, const std::string& key) {
    Node found = child(node, key);
    if (found.IsNull()) {
        refuse(node, "'" + key + "' is missing");
    }
    return found;
}

float number(const Node& node, float least = -largest_picture, float most = largest_picture) {
    const std::optional<float> value = number_within(node.Scalar(), least, most);
    if (!value) {
        refuse(node, fmt::format("'{}' is not a number from {} to {}", node.Scalar(), least, most));
    }
    return *value;
}

float number_or(const Node& node, float otherwise, float least, float most) {
    return node.IsNull() ? otherwise : number(node, least, most);
}

const Node& list_of(const Node& node, std::size_t count) {
    if (!node.IsSequence() || node.size() != count) {
        refuse(node, "expected a list of " + std::to_string(count));
    }
    return node;
}

Point pair_at(const Node& list, std::size_t first, float least = -largest_picture) {
    return {number(list[first], least), number(list[first + 1], least)};
}

Point pair_of(const Node& node, float least = -largest_picture) {
    return pair_at(list_of(node, 2), 0, least);
}

Rgba colour_of(const Node& node) {
    const std::string& text = node.Scalar();
    std::uint32_t hex = 0;
    if (text.size() != 7 ||
        std::from_chars(&text[1], text.data() + 7, hex, 16).ptr != text.data() + 7) {
        refuse(node, "expected a colour in quotes, such as \"#ff8c1a\"");
    }
    return rgb(hex);
}

template <class Read> auto reading(const std::string& path, const Read& read) {
    try {
        const std::optional<std::string> text = read_art_file(path);
        if (!text) {
            throw std::runtime_error("cannot be read");
        }
        return read(YAML::Load(*text));
    } catch (const std::runtime_error& error) { // as yaml-cpp's are
        throw std::runtime_error(path + ": " + error.what());
    }
}

Prop prop_of(const Node& node) {
    Prop prop{.size = pair_of(needed(node, "size"), 1),
              .ground = pair_of(needed(node, "ground")),
              .on_wall = child(node, "wall").Scalar() == "true",
              .unlit = child(node, "unlit").Scalar() == "true",
              .flat = child(node, "flat").Scalar() == "true"};
    if (const Node flame = child(node, "flame"); !flame.IsNull()) {
        prop.flame_offset = pair_at(list_of(flame, 3), 0);
        prop.flame_zoom = number(flame[2], 0, 4);
    }
    if (const Node light = child(node, "light"); !light.IsNull()) {
        prop.lamp = Lamp{pair_at(list_of(light, 6), 0), pair_at(light, 2, 1), colour_of(light[4]),
                         number(light[5], 0, 4)};
    }
    if (const Node halo = child(node, "halo"); !halo.IsNull()) {
        prop.halo = pair_of(halo);
    } else if (prop.flame_zoom > 0) {
        prop.halo = prop.flame_offset - Point{0, 10};
    }
    return prop;
}

int bone_named(const Model& model, const std::string& name) {
    const auto found = std::find_if(model.bones.begin(), model.bones.end(),
                                    [&](const Bone& bone) { return bone.name == name; });
    return found == model.bones.end() ? -1 : static_cast<int>(found - model.bones.begin());
}

void add_bones(Model& model, const Node& rig, const Node& figure) {
    for (const Node& node : needed(rig, "bones")) {
        if (model.bones.size() == max_bones) {
            refuse(node, "too many bones");
        }
        Bone bone{.name = needed(node, "name").Scalar(),
                  .parent = bone_named(model, needed(node, "parent").Scalar()),
                  .held = child(node, "held").Scalar() == "true",
                  .leg = child(node, "leg").Scalar() == "true",
                  .sway = number_or(child(node, "sway"), 0, -90, 90)};
        const std::string at = child(node, "at").Scalar();
        const Node socket = child(child(figure, "sockets"), at);
        bone.socket = socket.IsNull()
                          ? Point{0, number_or(child(child(figure, "lengths"), at), 0, 0, 400)}
                          : pair_of(socket);
        model.bones.push_back(bone);
    }
}

// What a pose says, layer by layer: the pose it is `like` with that pose's styles, and then its
// own.
std::vector<Node> layers_of(const Rigs& rigs, const Node& rig, const Node& figure,
                            const std::string& name) {
    const Node poses = needed(rig, "poses");
    const Node own = child(poses, name);
    const std::string like = own.IsNull() ? "idle" : child(own, "like").Scalar();
    std::vector<Node> layers;
    for (const std::string& pose : {like, name}) {
        layers.push_back(child(poses, pose));
        for (const Node& style : child(figure, "styles")) {
            const Node known = child(child(rigs.root, "styles"), style.Scalar());
            if (known.IsNull()) {
                refuse(style, "there is no style '" + style.Scalar() + "'");
            }
            layers.push_back(child(known, pose));
        }
    }
    return layers;
}

Node topmost(const std::vector<Node>& layers, const std::string& key,
             const std::string& inner = "") {
    for (std::size_t count = layers.size(); count > 0; --count) {
        const Node& layer = layers[count - 1];
        Node found = inner.empty() ? child(layer, key) : child(child(layer, key), inner);
        if (!found.IsNull()) {
            return found;
        }
    }
    return {};
}

Pose pose_of(const Model& model, const std::vector<Node>& layers, float stride) {
    Pose pose{.offset = pair_of(topmost(layers, "offset")) * stride,
              .tilt = number_or(topmost(layers, "tilt"), 0, -360, 360)};
    std::array<float, max_bones> to_ground{};
    for (std::size_t index = 0; index < model.bones.size(); ++index) {
        const Bone& bone = model.bones[index];
        const float angle = number_or(topmost(layers, "angles", bone.name), 0, -360, 360);
        to_ground[index] =
            angle + (bone.parent < 0 ? 0 : to_ground[static_cast<std::size_t>(bone.parent)]);
        pose.angles[index] = bone.held ? to_ground[index] : angle;
    }
    return pose;
}

Layering layering_of(const Model& model, const std::vector<Node>& layers, const Node& rig,
                     const Node& parts) {
    Layering layering;
    for (const Node& name : needed(needed(rig, "orders"), topmost(layers, "order").Scalar())) {
        const int bone = bone_named(model, name.Scalar());
        if (bone < 0) {
            continue;
        }
        const std::string usual = needed(rig["bones"][bone], "part").Scalar();
        const std::string swap = topmost(layers, "swap", usual).Scalar();
        const Node swapped = child(parts, swap);
        const Node part = swapped.IsNull() ? child(parts, usual) : swapped;
        if (!part.IsNull() && swap != "nothing") {
            const Node rect = needed(part, "rect");
            const Point corner = pair_at(list_of(rect, 4), 0, 0);
            const Point size = pair_at(rect, 2, 1);
            layering.back_to_front.push_back(
                {static_cast<std::size_t>(bone),
                 {{corner.x, corner.y, size.x, size.y}, pair_of(needed(part, "pivot"))}});
        }
    }
    return layering;
}

std::optional<Tip> tip_of(const Model& model, const Node& figure, const std::string& name) {
    const Node tip = child(child(figure, "tips"), name);
    const int bone = bone_named(model, name);
    if (tip.IsNull() || bone < 0) {
        return std::nullopt;
    }
    return Tip{static_cast<std::size_t>(bone), pair_of(tip)};
}

} // namespace

std::vector<std::string> read_props(const std::string& folder, Props& props) {
    const std::string path = folder + "/props/props.yaml";
    return reading(path, [&](const Node& root) {
        if (!root.IsMap() && !root.IsNull()) {
            refuse(root, "expected a prop's name on each line");
        }
        std::vector<std::string> mistakes;
        for (const auto& entry : root) {
            try {
                Prop prop = prop_of(entry.second);
                prop.path = folder + "/props/" + entry.first.Scalar() + ".svg";
                props[entry.first.Scalar()] = prop;
            } catch (const std::runtime_error& error) {
                mistakes.push_back(path + ": " + error.what());
            }
        }
        return mistakes;
    });
}

std::shared_ptr<const Rigs> read_rigs(const std::string& path) {
    return reading(path, [](const Node& root) { return std::make_shared<const Rigs>(Rigs{root}); });
}

Model read_model(const std::string& folder, const std::string& name, const Rigs& rigs) {
    const std::string stem = folder + "/figures/" + name;
    return reading(stem + ".yaml", [&](const Node& figure) {
        const Node rig = child(child(rigs.root, "rigs"), needed(figure, "rig").Scalar());
        if (rig.IsNull()) {
            refuse(figure["rig"], "the rig must be humanoid, crawler or post");
        }
        Model model{.sheet = stem + ".svg",
                    .sheet_size = pair_of(needed(figure, "size"), 1),
                    .scale = number_or(child(figure, "scale"), 1, 0.1F, 4),
                    .height = number_or(child(figure, "height"), 100, 8, 400),
                    .shadow = number_or(child(figure, "shadow"), 32, 1, 200),
                    .opacity = static_cast<std::uint8_t>(
                        255 * number_or(child(figure, "opacity"), 1, 0.2F, 1))};
        add_bones(model, rig, figure);
        const float stride = number_or(child(figure, "stride"), 1, 0.1F, 4);
        for (std::size_t stance = 0; stance < stance_names.size(); ++stance) {
            const std::vector<Node> layers = layers_of(rigs, rig, figure, stance_names.at(stance));
            model.poses.at(stance) = pose_of(model, layers, stride);
            model.poses.at(stance).layering = static_cast<Stance>(stance);
            model.layerings.at(stance) = layering_of(model, layers, rig, needed(figure, "parts"));
        }
        model.blade = tip_of(model, figure, "weapon");
        model.muzzle = tip_of(model, figure, "offhand");
        return model;
    });
}

} // namespace riposte::render
