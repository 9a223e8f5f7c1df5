#include "render/raster/tiles.h"

#include "render/raster/textures.h"

#include <algorithm>
#include <glm/common.hpp>
#include <optional>
#include <utility>

namespace riposte::render {
namespace {

// In units beyond the screen. They differ so that a shake does not drop what was just painted.
constexpr float painted_ahead = 96;
constexpr float kept_behind = 140;
constexpr float largest_kept_whole = 2 * screen_width * screen_height; // in area

// A picture's tiles at one scale. A tile is named by its corner, in pixels from the picture's.
// Boxes are in units from the picture's origin.
class TileGrid {
public:
    TileGrid(Textures& textures, const TiledPicture& picture, float stop)
        : textures_(&textures), picture_(&picture), scale_(textures.screen_scale() * stop),
          side_(64 * std::clamp(static_cast<int>(2 * textures.screen_scale()), 1, 4)),
          anchor_(-nearest(picture.bounds.corner() * scale_)),
          size_(nearest(picture.bounds.far_corner() * scale_) + anchor_),
          key_(picture.key.with(scale_)) {}

    [[nodiscard]] std::vector<Spot> tiles_over(Rect box) const {
        const Spot first = glm::max(nearest(box.corner() * scale_) + anchor_, 0) / side_ * side_;
        const Spot end = glm::min(nearest(box.far_corner() * scale_) + anchor_, size_);
        std::vector<Spot> tiles;
        for (int y = first.y; y < end.y; y += side_) {
            for (int x = first.x; x < end.x; x += side_) {
                tiles.emplace_back(x, y);
            }
        }
        return tiles;
    }
    [[nodiscard]] Rect box_of(Spot tile) const {
        return bounds_of({Point{tile - anchor_} / scale_, Point{tile + side_ - anchor_} / scale_});
    }
    // Negative when they overlap.
    [[nodiscard]] float gap_between(Spot tile, Rect view) const {
        const Point gaps = glm::max(view.corner() - Point{tile + side_ - anchor_} / scale_,
                                    Point{tile - anchor_} / scale_ - view.far_corner());
        return std::max(gaps.x, gaps.y);
    }
    [[nodiscard]] float side() const { return static_cast<float>(side_) / scale_; }

    [[nodiscard]] const Sprite* find(Spot tile) const { return textures_->find(key_of(tile)); }
    void erase(Spot tile) const { textures_->erase(key_of(tile)); }
    void paint(Spot tile) const {
        Image image{glm::min(size_ - tile, side_), anchor_ - tile};
        picture_->paint(image, scale_);
        textures_->add(key_of(tile), std::move(image), scale_);
    }

private:
    [[nodiscard]] Key key_of(Spot tile) const { return key_.with(tile.x, tile.y); }

    Textures* textures_;
    const TiledPicture* picture_;
    float scale_;
    int side_;
    Spot anchor_;
    Spot size_;
    Key key_;
};

// Paints some of the tiles in and near the view, the nearest first. Returns how many.
int paint_toward(const TileGrid& grid, Rect view, std::optional<int> most, bool drops_far_tiles) {
    std::vector<std::pair<float, Spot>> missing;
    for (const Spot tile : grid.tiles_over(view.inset(-kept_behind - 2 * grid.side()))) {
        const float gap = grid.gap_between(tile, view);
        if (gap < painted_ahead && grid.find(tile) == nullptr) {
            missing.emplace_back(gap, tile);
        } else if (gap > kept_behind && drops_far_tiles) {
            grid.erase(tile);
        }
    }
    std::ranges::stable_sort(missing, {}, &std::pair<float, Spot>::first);
    int painted = 0;
    for (const auto& [gap, tile] : missing) {
        // The nearer the screen has come, the more tiles a frame may paint.
        if (gap * static_cast<float>(painted + 1) < painted_ahead && (!most || painted < *most)) {
            grid.paint(tile);
            ++painted;
        }
    }
    return painted;
}

// Marks the tiles as in use, and in an idle frame paints one that is missing.
void keep_in_reserve(const TileGrid& grid, Rect view, bool idle) {
    for (const Spot tile : grid.tiles_over(view)) {
        if (grid.find(tile) == nullptr && std::exchange(idle, false)) {
            grid.paint(tile);
        }
    }
}

// False, and nothing drawn, unless the grid has every tile that the box needs.
bool draw_part(Textures& textures, const TileGrid& grid, Rect box, Point origin, Rgba tint) {
    const std::vector<Spot> tiles = grid.tiles_over(box.inset(-0.5F));
    if (!std::ranges::all_of(tiles, [&](Spot tile) { return grid.find(tile) != nullptr; })) {
        return false;
    }
    for (const Spot tile : tiles) {
        textures.draw_within(box.moved(origin), *grid.find(tile), origin, tint);
    }
    return true;
}

} // namespace

void draw_tiled(Textures& textures, const TiledPicture& picture, Point origin, Rgba tint) {
    const Lens& lens = textures.lens();
    origin = textures.snap(origin);
    const Rect view = textures.visible().moved(-origin);
    const Rect coming = lens.bound_for.value_or(textures.visible()).moved(-origin);
    const float goal_stop = lens.stops.at(lens.goal);
    const TileGrid goal{textures, picture, goal_stop};
    // A frame that is stretched has less time to spare.
    const int share = lens.zoom == goal_stop ? 2 : 1;
    const bool kept_whole = picture.bounds.area() <= largest_kept_whole;
    const int painted =
        paint_toward(goal, coming, lens.spreads_work ? std::optional{share} : std::nullopt,
                     !kept_whole && !picture.has_copies && !lens.bound_for);
    if (kept_whole) { // or the figures' pictures, which are always new, would crowd them out
        keep_in_reserve(goal, picture.bounds, false);
    }
    if (lens.goal > 0) { // the widest stop's tiles can stand in for any others
        keep_in_reserve({textures, picture, lens.stops.front()},
                        coming.grown(coming.size() * (goal_stop / lens.stops.front() - 1)),
                        painted == 0 && lens.spreads_work);
    }

    auto stops = lens.stops;
    std::ranges::sort(stops, {}, [&lens](float stop) { return std::abs(stop - lens.zoom); });
    for (const Spot tile : goal.tiles_over(view)) {
        const auto serves = [&](float stop) {
            return stop == goal_stop ? goal.find(tile) != nullptr
                                     : draw_part(textures, {textures, picture, stop},
                                                 goal.box_of(tile), origin, tint);
        };
        const auto* const served = std::ranges::find_if(stops, serves);
        if (served == stops.end()) {
            goal.paint(tile);
        }
        if (served == stops.end() || *served == goal_stop) {
            textures.draw(*goal.find(tile), origin, tint);
        }
    }
}

} // namespace riposte::render
