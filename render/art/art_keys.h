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
    float aim = 0;
};

// Whatever it leaves out comes from the pose that it is laid over.
struct WrittenPose {
    std::string like;
    std::optional<Point> offset;
    std::optional<float> tilt;
    std::optional<bool> haft; // the far hand joins the near one on a two-handed weapon
    std::string order;
    ByName<float> angles;
    ByName<std::string> swap;
};

struct Rig {
    std::vector<WrittenBone> bones;
    ByName<std::vector<std::string>> orders;
    ByName<WrittenPose> poses;
    std::vector<std::string> swings;
};

// A style that comes with a weapon.
struct Grip {
    bool both_hands = false;
    std::vector<std::string> swings;
};

struct Rigs {
    ByName<Rig> rigs;
    ByName<ByName<WrittenPose>> styles;
    ByName<Grip> grips;
};

struct WrittenPhase {
    ByName<Part> parts;
    ByName<Point> tips;
    std::vector<std::string> drop;
    std::optional<std::vector<std::string>> styles;
    std::optional<std::vector<std::string>> swings;
    std::optional<float> scale;
    std::optional<float> height;
};

// With no parts it is a whole picture, whose height and shadow are 0 until they are known.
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
    std::optional<Death> death;
    std::string holds; // the gear that its own weapon stands for
    std::string wears; // the armor that it is drawn in; empty if it can wear no other
    std::vector<std::string> swings;
    ByName<WrittenPose> poses;
    std::vector<WrittenPhase> phases;
    std::optional<Point> ground; // of a whole picture

    // From the files beside the YAML.
    std::vector<Sheet> sheets;
    std::shared_ptr<const SpriteSheet> sprites;
};

WrittenFigure whole_figure();

// Throws BadInput if it has any mistake.
Rigs read_rigs(const std::string& path);

// A key with a mistake keeps its default, and a part with one is left out. Nothing, if no figure
// can be made of what is left.
std::optional<WrittenFigure> read_figure(const std::string& path, const Rigs& rigs,
                                         yaml::Diagnostics& mistakes, bool may_be_whole = false);

// Without those that lack a size, a ground point or a picture among `pictures`.
ByName<Prop> read_props(const std::string& path, const ByName<std::string>& pictures,
                        yaml::Diagnostics& mistakes);

// figure_files.cpp
// Nothing, if the figure could not be seen.
std::optional<WrittenFigure> read_figure_files(const FigureFiles& files, const Rigs& rigs,
                                               yaml::Diagnostics& mistakes);
std::string file_problem(const std::string& path, Point size, // see picture_problem
                         const std::map<std::string, Rect>& parts = {});

// outfits.cpp
void enter_phases(WrittenFigure& figure, std::size_t count);
void take_in_hand(WrittenFigure& figure, const WrittenFigure& gear, const Rigs& rigs);
void put_on(WrittenFigure& figure, const WrittenFigure& gear);

// posing.cpp
Model posed(const WrittenFigure& figure, const Rigs& rigs); // in each of its poses
Layering standing_parts(const WrittenFigure& figure, const Rigs& rigs);
Grip grip_of(const WrittenFigure& figure, const Rigs& rigs);
std::vector<std::string> move_names(const ByName<WrittenPose>& poses);
std::vector<std::string> move_names(const Rigs& rigs);

} // namespace riposte::render
