// The art's YAML files as they are written: poses.yaml, a figure's file and props.yaml.
#pragma once

#include "render/art/art_files.h"
#include "support/yaml/folder.h"

namespace riposte::render {

struct WrittenBone {
    std::string name;
    std::string parent;
    std::string at; // a socket or a length of the figure
    std::string part;
    bool held = false;
    bool leg = false;
    float sway = 0;
};

// Whatever it leaves out comes from the pose that it is laid over.
struct WrittenPose {
    std::string like;
    std::optional<Point> offset;
    std::optional<float> tilt;
    std::string order;
    ByName<float> angles;
    ByName<std::string> swap;
};

struct Rig {
    std::vector<WrittenBone> bones;
    ByName<std::vector<std::string>> orders;
    ByName<WrittenPose> poses;
};

struct Rigs {
    ByName<Rig> rigs;
    ByName<ByName<WrittenPose>> styles;
};

struct WrittenFigure {
    Point size{0, 0};
    std::string rig;
    std::vector<std::string> styles;
    float scale = 1;
    float stride = 1;
    float height = 100;
    float shadow = 32;
    float opacity = 1;
    ByName<float> lengths;
    ByName<Point> sockets;
    ByName<Point> tips;
    ByName<Part> parts;
};

// Throws BadInput if it has any mistake.
Rigs read_rigs(const std::string& path);

// A key with a mistake keeps its default, and a part with one is left out. Nothing, if no figure
// can be made of what is left.
std::optional<WrittenFigure> read_figure(const std::string& path, const Rigs& rigs,
                                         yaml::Diagnostics& mistakes);

// Without those that lack a size, a ground point or a picture among `pictures`.
ByName<Prop> read_props(const std::string& path, const ByName<std::string>& pictures,
                        yaml::Diagnostics& mistakes);

// The figure in each of its rig's poses.
Model posed(const WrittenFigure& figure, const Rigs& rigs);

} // namespace riposte::render
