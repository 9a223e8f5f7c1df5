#include "render/art/art_keys.h"

#include "support/error.h"
#include "support/yaml/declare.h"

#include <algorithm>
#include <fmt/core.h>
#include <set>

namespace riposte::yaml {

template <> void store(render::Point& field, const Value& value) {
    field = {value.items[0].real, value.items[1].real};
}

template <> void store(render::Rect& field, const Value& value) {
    field = {value.items[0].real, value.items[1].real, value.items[2].real, value.items[3].real};
}

template <> void store(render::PropFlame& field, const Value& value) {
    field = {{value.items[0].real, value.items[1].real}, value.items[2].real};
}

template <> void store(render::Lamp& field, const Value& value) {
    field = {{value.items[0].real, value.items[1].real},
             {value.items[2].real, value.items[3].real},
             render::rgb(static_cast<std::uint32_t>(value.items[4].number)),
             value.items[5].real};
}

} // namespace riposte::yaml

namespace riposte::render {
namespace {

constexpr float largest_picture = 1024;
constexpr yaml::NameSet rig_names{"rig"};
constexpr yaml::NameSet style_names{"style"};

yaml::Type units(float least = -largest_picture) {
    return yaml::real(least, largest_picture);
}

yaml::Type point_type() {
    return yaml::tuple("[x, y]", {units(), units()});
}

yaml::Type size_type() {
    return yaml::tuple("[width, height]", {units(1), units(1)});
}

yaml::Type by_name(yaml::Type value) {
    return dictionary(yaml::short_text(), std::move(value));
}

const yaml::Record& rigs_record() {
    using yaml::flag, yaml::KeysOf, yaml::new_id, yaml::real, yaml::Record;
    const KeysOf<WrittenBone> bone;
    static const Record bone_keys{
        .name = "bone",
        .keys = {bone("name", &WrittenBone::name, new_id()).required(),
                 bone("parent", &WrittenBone::parent, new_id()).required(),
                 bone("at", &WrittenBone::at, new_id()),
                 bone("part", &WrittenBone::part, new_id()).required(),
                 bone("held", &WrittenBone::held, flag()), bone("leg", &WrittenBone::leg, flag()),
                 bone("sway", &WrittenBone::sway, real(-90, 90))}};
    const KeysOf<WrittenPose> pose;
    static const Record pose_keys{
        .name = "pose",
        .keys = {pose("like", &WrittenPose::like, new_id()),
                 pose("offset", &WrittenPose::offset, point_type()),
                 pose("tilt", &WrittenPose::tilt, real(-360, 360)),
                 pose("order", &WrittenPose::order, new_id()),
                 pose("angles", &WrittenPose::angles, by_name(real(-360, 360))),
                 pose("swap", &WrittenPose::swap, by_name(new_id()))}};
    const KeysOf<Rig> rig;
    static const Record rig_keys{
        .name = "rig",
        .keys = {rig("bones", &Rig::bones, list(record(bone_keys), max_bones)).required(),
                 rig("orders", &Rig::orders, by_name(list(new_id(), max_bones))).required(),
                 rig("poses", &Rig::poses, by_name(record(pose_keys))).required()}};
    const KeysOf<Rigs> key;
    static const Record keys{
        .name = "file of poses",
        .keys = {key("rigs", &Rigs::rigs, by_name(record(rig_keys))).required(),
                 key("styles", &Rigs::styles, by_name(by_name(record(pose_keys))))}};
    return keys;
}

const yaml::Record& figure_record() {
    using yaml::KeysOf, yaml::real, yaml::Record;
    const KeysOf<Part> part;
    const yaml::Type rect =
        yaml::tuple("[x, y, width, height]", {units(0), units(0), units(1), units(1)});
    static const Record part_keys{.name = "part",
                                  .keys = {part("rect", &Part::rect, rect).required(),
                                           part("pivot", &Part::pivot, point_type()).required()}};
    using Figure = WrittenFigure;
    const KeysOf<Figure> key;
    static const Record keys{
        .name = "figure",
        .keys = {key("size", &Figure::size, size_type()).required(),
                 key("rig", &Figure::rig, reference(rig_names)).required(),
                 key("styles", &Figure::styles, list(reference(style_names), 64)),
                 key("scale", &Figure::scale, real(0.1F, 4)),
                 key("stride", &Figure::stride, real(0.1F, 4)),
                 key("height", &Figure::height, real(8, 400)),
                 key("shadow", &Figure::shadow, real(1, 200)),
                 key("opacity", &Figure::opacity, real(0.2F, 1)),
                 key("lengths", &Figure::lengths, by_name(real(0, 400))),
                 key("sockets", &Figure::sockets, by_name(point_type())),
                 key("tips", &Figure::tips, by_name(point_type())),
                 key("parts", &Figure::parts, by_name(record(part_keys))).required()}};
    return keys;
}

const yaml::Record& prop_record() {
    using yaml::flag, yaml::real, yaml::tuple;
    const yaml::KeysOf<Prop> key;
    static const yaml::Record keys{
        .name = "prop",
        .keys = {key("size", &Prop::size, size_type()).required(),
                 key("ground", &Prop::ground, point_type()).required(),
                 key("wall", &Prop::on_wall, flag()), key("flat", &Prop::flat, flag()),
                 key("unlit", &Prop::unlit, flag()), key("halo", &Prop::halo, point_type()),
                 key("flame", &Prop::flame, tuple("[x, y, size]", {units(), units(), real(0, 4)})),
                 key("light", &Prop::lamp,
                     tuple("[x, y, x radius, y radius, colour, strength]",
                           {units(), units(), units(1), units(1), yaml::colour(), real(0, 4)}))}};
    return keys;
}

// What a rig can make use of.
struct RigWords {
    std::set<std::string> parts;
    std::set<std::string> joints;

    RigWords(const Rig& rig, const Rigs& rigs) {
        for (const WrittenBone& bone : rig.bones) {
            parts.insert(bone.part);
            joints.insert(bone.at);
        }
        joints.erase("");
        add_swaps(rig.poses);
        for (const auto& [name, poses] : rigs.styles) {
            add_swaps(poses);
        }
    }

    void add_swaps(const ByName<WrittenPose>& poses) {
        for (const auto& [name, pose] : poses) {
            for (const auto& [usual, other] : pose.swap) {
                if (parts.contains(usual) && other != "nothing") {
                    parts.insert(other);
                }
            }
        }
    }
};

// Spells each name as the rig does, and removes those that it does not know.
template <class Value>
void keep_known(ByName<Value>& written, const std::set<std::string>& words, const std::string& key,
                const yaml::File& file, yaml::Diagnostics& mistakes) {
    const std::vector<std::string> known(words.begin(), words.end());
    ByName<Value> kept;
    for (const auto& [name, value] : written) {
        const std::string path = yaml::path_to(key, name);
        if (const std::optional<std::size_t> word = position_of_id(known, name)) {
            kept.emplace(known[*word], value);
        } else {
            mistakes.push_back(
                file.error_at(path, fmt::format("the rig has no {}; {}", in_quotes(name),
                                                suggestion(name, known))));
        }
    }
    written = std::move(kept);
}

} // namespace

Rigs read_rigs(const std::string& path) {
    yaml::NodePool pool;
    yaml::Diagnostics mistakes;
    static const yaml::Type type = record(rigs_record());
    Rigs rigs;
    store(rigs, read_yaml_file(type, path, {}, pool, mistakes).value);
    if (!mistakes.empty()) {
        throw BadInput(to_text(mistakes.front()));
    }
    return rigs;
}

std::optional<WrittenFigure> read_figure(const std::string& path, const Rigs& rigs,
                                         yaml::Diagnostics& mistakes) {
    yaml::Names names;
    std::ranges::for_each(rigs.rigs, [&](const auto& rig) { names.add(&rig_names, rig.first); });
    std::ranges::for_each(rigs.styles,
                          [&](const auto& style) { names.add(&style_names, style.first); });
    yaml::NodePool pool;
    static const yaml::Type type = record(figure_record());
    const yaml::File file = read_yaml_file(type, path, names, pool, mistakes);
    WrittenFigure figure;
    store(figure, file.value);
    if (figure.rig.empty() || figure.size.x == 0) {
        return std::nullopt;
    }
    std::erase(figure.styles, "");
    std::erase_if(figure.parts, [](const auto& part) { return part.second.rect.width == 0; });
    const RigWords words(rigs.rigs.at(figure.rig), rigs);
    keep_known(figure.parts, words.parts, "parts", file, mistakes);
    keep_known(figure.lengths, words.joints, "lengths", file, mistakes);
    keep_known(figure.sockets, words.joints, "sockets", file, mistakes);
    keep_known(figure.tips, {"weapon", "offhand"}, "tips", file, mistakes);
    if (figure.parts.empty()) {
        mistakes.push_back(file.error_at("parts", "the figure has no part to draw"));
        return std::nullopt;
    }
    return figure;
}

ByName<Prop> read_props(const std::string& path, const ByName<std::string>& pictures,
                        yaml::Diagnostics& mistakes) {
    yaml::NodePool pool;
    static const yaml::Type type = by_name(record(prop_record()));
    const yaml::File file = read_yaml_file(type, path, {}, pool, mistakes);
    ByName<Prop> written;
    store(written, file.value);
    ByName<Prop> props;
    for (auto& [name, prop] : written) {
        const auto picture = pictures.find(name);
        if (picture == pictures.end()) {
            mistakes.push_back(
                file.error_at(name, fmt::format("there is no {}.svg beside this file; {}", name,
                                                suggestion(name, names_in(pictures)))));
        } else if (!file.report.unreadable(name + ".size") &&
                   !file.report.unreadable(name + ".ground")) {
            prop.path = picture->second;
            if (!prop.halo && prop.flame.zoom > 0) {
                prop.halo = prop.flame.offset - Point{0, 10};
            }
            props.emplace(name, prop);
        }
    }
    return props;
}

} // namespace riposte::render
