#include "render/raster/tiles.h"

#include "render/raster/textures.h"

#include <algorithm>
#include <glm/common.hpp>

namespace riposte::render {
namespace {

// In units beyond the screen. They differ so that a shake does not drop what was just painted.
constexpr float painted_ahead = 96;
constexpr float kept_behind = 140;

struct NearTile {
    int gap; // pixels from the screen; negative when it is in view
    Key key;
    Spot corner;
};

} // namespace

void draw_tiled(Textures& textures, const TiledPicture& picture, Point origin, Rgba tint) {
    const float scale = textures.scale();
    const int side = 64 * std::clamp(static_cast<int>(2 * scale), 1, 4);
    const int ahead = static_cast<int>(painted_ahead * scale);
    const int kept = static_cast<int>(kept_behind * scale);
    // From here on, places are pixels from the picture's top left.
    const Spot anchor = -nearest(picture.bounds.corner() * scale);
    const Spot size = nearest(picture.bounds.far_corner() * scale) + anchor;
    const Spot least = anchor - nearest(origin * scale);
    const Spot most = least + textures.size();
    const Spot first = glm::max((least - kept) / side - 2, 0) * side;
    const Spot end = glm::min(most + kept + 2 * side, size);

    std::vector<NearTile> near;
    for (int y = first.y; y < end.y; y += side) {
        for (int x = first.x; x < end.x; x += side) {
            const Spot gaps = glm::max(least - side - Spot{x, y}, Spot{x, y} - most);
            const NearTile tile{std::max(gaps.x, gaps.y), picture.key.with(x, y), {x, y}};
            if (tile.gap < ahead) {
                near.push_back(tile);
            } else if (tile.gap > kept && !picture.has_copies) {
                textures.erase(tile.key);
            }
        }
    }
    std::ranges::stable_sort(near, {}, [](const NearTile& tile) { return std::max(tile.gap, -1); });
    int painted = 0;
    for (const NearTile& tile : near) {
        const Sprite* sprite = textures.find(tile.key);
        // The nearer the screen has come, the more tiles a frame may paint.
        if (sprite == nullptr && tile.gap * (painted + 1) < ahead) {
            Image image{glm::min(size - tile.corner, side), anchor - tile.corner};
            picture.paint(image);
            sprite = &textures.add(tile.key, std::move(image));
            ++painted;
        }
        if (sprite != nullptr && tile.gap < 0) {
            textures.draw(*sprite, origin, tint);
        }
    }
}

} // namespace riposte::render
