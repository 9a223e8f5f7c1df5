// Whatever the bytes, the reader of sprite sheets gives an error, or a sheet whose every clip can
// be played and whose every frame lies in the picture.
#include "render/art/sprite_sheet.h"
#include "support/error.h"
#include "tests/fuzz/require.h"

#include <cstdint>
#include <string>

namespace {

using namespace riposte;
using game::require;

constexpr render::Spot picture{96, 16}; // that of tests/render/sheets

void play(const render::SpriteSheet& sheet) {
    require(sheet.clip("idle") != nullptr, "an idle clip");
    for (const auto& [tag, clip] : sheet.clips) {
        require(!clip.empty(), "frames in every clip");
        const int length = sheet.milliseconds_of(clip);
        require(length > 0, "every clip to last");
        for (const int time : {0, length / 2, length}) {
            const render::Rect box = sheet.frames.at(sheet.frame_at(clip, time)).source;
            require(box.x >= 0 && box.y >= 0 && box.right() <= static_cast<float>(picture.x) &&
                        box.bottom() <= static_cast<float>(picture.y),
                    "every frame inside the picture");
        }
    }
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    play(render::read_sprite_sheet(R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}]})",
                                   picture));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        play(render::read_sprite_sheet(std::string(data, data + size), picture));
    } catch (const BadInput& refusal) {
        require(*refusal.what() != '\0', "a reason for every refusal");
    }
    return 0;
}
