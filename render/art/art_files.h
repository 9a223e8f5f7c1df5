// Reads the art's files. A pack's may be missing, huge or malformed, and none of that is fatal.
#pragma once

#include "render/art/rig.h"
#include "render/raster/image.h"

#include <memory>

namespace riposte::render {

// Nothing, unless it is a plain file of a sensible size.
std::optional<std::string> read_art_file(const std::string& path);
// Changes when a file under the folder's figures/, props/ or icons/ does.
std::uint64_t art_stamp(const std::string& folder);

struct Lamp {
    Point offset{0, 0};
    Point radii{1, 1};
    Rgba colour;
    float strength = 0;
};

struct Prop {
    std::string path;
    Point size{1, 1};
    Point ground{0, 0};
    bool on_wall = false;
    bool unlit = false;
    bool flat = false; // lies on the floor, under everybody's feet
    Point flame_offset{0, 0};
    float flame_zoom = 0;
    std::optional<Lamp> lamp;
    std::optional<Point> halo; // where its light is seen to come from
};
using Props = std::map<std::string, Prop, std::less<>>;

struct Rigs; // poses.yaml, parsed

// These throw std::runtime_error, naming the file and what is wrong with it.
std::shared_ptr<const Rigs> read_rigs(const std::string& path);
Model read_model(const std::string& folder, const std::string& name, const Rigs& rigs);
// A prop with a mistake is left out and the rest are kept. Returns those mistakes.
std::vector<std::string> read_props(const std::string& folder, Props& props);

} // namespace riposte::render
