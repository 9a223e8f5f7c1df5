// A figure that is drawn frame by frame: a PNG, and the JSON that Aseprite exports with it.
#pragma once

#include "render/art/rig.h"
#include "render/raster/image.h"

#include <string_view>

namespace riposte::render {

inline constexpr std::size_t most_sheet_json_bytes = 1U << 20U;
inline constexpr std::size_t most_sprite_frames = 1024;
inline constexpr std::size_t most_sprite_tags = 256;

struct SpriteFrame {
    Rect source;        // in the PNG
    Point corner{0, 0}; // of what is left after trimming, in the canvas that it was drawn on
    int milliseconds = 100;
};

using Clip = std::vector<std::size_t>; // frames, in the order of playing; never empty

struct SpriteSheet {
    std::vector<SpriteFrame> frames;
    ByName<Clip> clips; // by tag, in lower case with underscores. There is always an `idle`
    Point canvas{1, 1};
    Point ground{0, 0}; // in the canvas
    float unit = 1;     // sheet units a pixel
    bool crisp = false;

    [[nodiscard]] const Clip* clip(std::string_view tag) const; // or null
    [[nodiscard]] int milliseconds_of(const Clip& clip) const;
    [[nodiscard]] std::size_t frame_at(const Clip& clip, int milliseconds) const; // the last stays
};

// For a PNG of that size. Throws BadInput, naming the frame or tag and the cause.
SpriteSheet read_sprite_sheet(std::string_view json, Spot picture);
// A PNG with no JSON is one frame.
SpriteSheet single_frame(Spot picture);

// The tags that stand for motions, as a sheet's `clips` spells them.
std::vector<std::string> motion_tags();

} // namespace riposte::render
