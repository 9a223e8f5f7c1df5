#include "render/art/art_keys.h"

#include "render/art/art_folder.h"
#include "support/error.h"
#include "support/yaml/declare.h"

#include <algorithm>
#include <fmt/format.h>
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
constexpr std::size_t most_swings = 8;
constexpr std::size_t most_own_poses = 64;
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

yaml::Type ids(std::size_t most) {
    return list(yaml::new_id(), most);
}

yaml::Type poses_type() {
    using yaml::new_id, yaml::real;
    const yaml::KeysOf<WrittenPose> pose;
    static const yaml::Record keys{
        .name = "pose",
        .keys = {pose("like", &WrittenPose::like, new_id()),
                 pose("offset", &WrittenPose::offset, point_type()),
                 pose("tilt", &WrittenPose::tilt, real(-360, 360)),
                 pose("haft", &WrittenPose::haft, yaml::flag()),
                 pose("order", &WrittenPose::order, new_id()),
                 pose("angles", &WrittenPose::angles, by_name(real(-360, 360))),
                 pose("swap", &WrittenPose::swap, by_name(new_id()))}};
    return by_name(record(keys));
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
                 bone("sway", &WrittenBone::sway, real(-90, 90)),
                 bone("aim", &WrittenBone::aim, real(-1, 1))}};
    const KeysOf<Rig> rig;
    static const Record rig_keys{
        .name = "rig",
        .keys = {rig("bones", &Rig::bones, list(record(bone_keys), max_bones)).required(),
                 rig("orders", &Rig::orders, by_name(ids(max_bones))).required(),
                 rig("swings", &Rig::swings, ids(most_swings)),
                 rig("poses", &Rig::poses, poses_type()).required()}};
    const KeysOf<Grip> grip;
    static const Record grip_keys{.name = "grip",
                                  .keys = {grip("both_hands", &Grip::both_hands, flag()),
                                           grip("swings", &Grip::swings, ids(most_swings))}};
    const KeysOf<Rigs> key;
    static const Record keys{
        .name = "file of poses",
        .keys = {key("rigs", &Rigs::rigs, by_name(record(rig_keys))).required(),
                 key("grips", &Rigs::grips, by_name(record(grip_keys))),
                 key("styles", &Rigs::styles, by_name(poses_type()))}};
    return keys;
}

yaml::Type parts_type() {
    const yaml::KeysOf<Part> part;
    const yaml::Type rect =
        yaml::tuple("[x, y, width, height]", {units(0), units(0), units(1), units(1)});
    static const yaml::Record keys{.name = "part",
                                   .keys = {part("rect", &Part::rect, rect).required(),
                                            part("pivot", &Part::pivot, point_type()).required()}};
    return by_name(record(keys));
}

const yaml::Record& phase_record() {
    const yaml::KeysOf<WrittenPhase> key;
    static const yaml::Record keys{
        .name = "phase",
        .keys = {key("parts", &WrittenPhase::parts, parts_type()),
                 key("drop", &WrittenPhase::drop, ids(max_bones)),
                 key("tips", &WrittenPhase::tips, by_name(point_type())),
                 key("styles", &WrittenPhase::styles, list(reference(style_names), 64)),
                 key("swings", &WrittenPhase::swings, ids(most_swings)),
                 key("scale", &WrittenPhase::scale, yaml::real(0.1F, 4)),
                 key("height", &WrittenPhase::height, yaml::real(8, 400))}};
    return keys;
}

yaml::Record figure_record(bool needs_parts) {
    using yaml::real;
    using Figure = WrittenFigure;
    const yaml::KeysOf<Figure> key;
    const auto for_parts = [needs_parts](yaml::Key one) {
        one.is_required = needs_parts;
        return one;
    };
    return {.name = "figure",
            .keys = {for_parts(key("size", &Figure::size, size_type())),
                     for_parts(key("rig", &Figure::rig, reference(rig_names))),
                     key("styles", &Figure::styles, list(reference(style_names), 64)),
                     key("scale", &Figure::scale, real(0.1F, 4)),
                     key("stride", &Figure::stride, real(0.1F, 4)),
                     key("height", &Figure::height, real(8, 400)),
                     key("shadow", &Figure::shadow, real(1, 200)),
                     key("opacity", &Figure::opacity, real(0.2F, 1)),
                     key("death", &Figure::death, yaml::keyword<Death>()),
                     key("holds", &Figure::holds, yaml::new_id()),
                     key("wears", &Figure::wears, yaml::new_id()),
                     key("swings", &Figure::swings, ids(most_swings)),
                     key("lengths", &Figure::lengths, by_name(real(0, 400))),
                     key("sockets", &Figure::sockets, by_name(point_type())),
                     key("tips", &Figure::tips, by_name(point_type())),
                     key("ground", &Figure::ground, point_type()),
                     for_parts(key("parts", &Figure::parts, parts_type())),
                     key("poses", &Figure::poses, poses_type()),
                     key("phases", &Figure::phases, list(record(phase_record()), 16))}};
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
    std::set<std::string> bones;
    std::set<std::string> moves;

    RigWords(const WrittenFigure& figure, const Rigs& rigs) {
        const Rig& rig = rigs.rigs.at(figure.rig);
        for (const WrittenBone& bone : rig.bones) {
            parts.insert(bone.part);
            joints.insert(bone.at);
            bones.insert(bone.name);
        }
        joints.erase("");
        add_poses(rig.poses);
        add_poses(figure.poses);
        for (const auto& [name, poses] : rigs.styles) {
            add_poses(poses);
        }
    }

    void add_poses(const ByName<WrittenPose>& poses) {
        for (const std::string& move : move_names(poses)) {
            moves.insert(move);
        }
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

void keep_known(std::vector<std::string>& written, const std::set<std::string>& words,
                const std::string& key, const yaml::File& file, yaml::Diagnostics& mistakes) {
    std::erase(written, "");
    for (std::string& name : written) {
        ByName<bool> one{{name, true}};
        keep_known(one, words, key, file, mistakes);
        name = one.empty() ? "" : one.begin()->first;
    }
    std::erase(written, "");
}

void keep_what_the_rig_has(WrittenFigure& figure, const Rigs& rigs, const yaml::File& file,
                           yaml::Diagnostics& mistakes) {
    if (figure.poses.size() > most_own_poses) {
        mistakes.push_back(file.error_at(
            "poses", fmt::format("a figure may have {} poses of its own", most_own_poses)));
        figure.poses.clear();
    }
    const RigWords words(figure, rigs);
    const auto keep = [&](auto& written, const std::set<std::string>& known,
                          const std::string& key) {
        keep_known(written, known, key, file, mistakes);
    };
    const auto keep_parts = [&](auto& owner, const std::string& path) {
        std::erase_if(owner.parts, [](const auto& part) { return part.second.rect.width == 0; });
        keep(owner.parts, words.parts, path + "parts");
        keep(owner.tips, {"weapon", "offhand"}, path + "tips");
    };
    std::erase(figure.styles, "");
    keep_parts(figure, "");
    keep(figure.lengths, words.joints, "lengths");
    keep(figure.sockets, words.joints, "sockets");
    keep(figure.swings, words.moves, "swings");
    for (auto& [name, pose] : figure.poses) {
        keep(pose.angles, words.bones, "poses." + name + ".angles");
    }
    for (std::size_t index = 0; index < figure.phases.size(); ++index) {
        WrittenPhase& phase = figure.phases[index];
        const std::string path = yaml::path_to("phases", index) + '.';
        keep_parts(phase, path);
        keep(phase.drop, words.parts, path + "drop");
        if (phase.styles) {
            std::erase(*phase.styles, "");
        }
        if (phase.swings) {
            keep(*phase.swings, words.moves, path + "swings");
        }
    }
}

// Only its size and its death are in its YAML's hands.
WrittenFigure as_a_whole(const WrittenFigure& written, const yaml::Report& report) {
    WrittenFigure figure = whole_figure();
    figure.scale = written.scale;
    figure.opacity = written.opacity;
    figure.death = written.death;
    figure.ground = written.ground;
    figure.height = report.given("height") ? written.height : 0;
    figure.shadow = report.given("shadow") ? written.shadow : 0;
    return figure;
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

WrittenFigure whole_figure() {
    return {.rig = "sprite", .height = 0, .shadow = 0};
}

std::optional<WrittenFigure> read_figure(const std::string& path, const Rigs& rigs,
                                         yaml::Diagnostics& mistakes, bool may_be_whole) {
    yaml::Names names;
    std::ranges::for_each(rigs.rigs, [&](const auto& rig) { names.add(&rig_names, rig.first); });
    std::ranges::for_each(rigs.styles,
                          [&](const auto& style) { names.add(&style_names, style.first); });
    yaml::NodePool pool;
    static const yaml::Record cut_up = figure_record(true);
    static const yaml::Record either = figure_record(false);
    static const std::array types{record(cut_up), record(either)};
    const yaml::File file =
        read_yaml_file(may_be_whole ? types[1] : types[0], path, names, pool, mistakes);
    WrittenFigure figure;
    store(figure, file.value);
    if (may_be_whole && !file.report.given("parts") && !file.report.given("rig")) {
        return as_a_whole(figure, file.report);
    }
    if (figure.rig.empty() || figure.size.x == 0) {
        if (may_be_whole && !file.report.failed()) {
            mistakes.push_back(file.error_at("parts", "a figure of parts needs `size` and `rig`"));
        }
        return std::nullopt;
    }
    keep_what_the_rig_has(figure, rigs, file, mistakes);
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
    for (const auto& [name, picture] : pictures) {
        if (file.value.type != nullptr && !written.contains(name) && !file.report.given(name)) {
            report_problem(picture, "is not used, since props.yaml has no line for it", mistakes);
        }
    }
    ByName<Prop> props;
    for (auto& [name, prop] : written) {
        const auto picture = pictures.find(name);
        if (picture == pictures.end()) {
            mistakes.push_back(file.error_at(
                name, fmt::format("there is no {0}.svg or {0}.png beside this file; {1}", name,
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
