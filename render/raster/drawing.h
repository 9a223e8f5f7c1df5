// A display list: shapes are recorded once, and any part of them can then be painted by itself.
// What covers an area is recorded as a rule and worked out only where it is painted, so neither
// memory nor time grows with that area.
#pragma once

#include "render/dice.h"
#include "render/raster/painter.h"

#include <functional>
#include <optional>

namespace riposte::render {

class Drawing {
public:
    // A brush runs when its place is painted, so it must capture by value. It gets the same dice
    // every time, which is why parts that are painted apart still match.
    template <class... Where> using Brush = std::function<void(Drawing&, Dice&, Where...)>;

    void clip(Rect box) { clip_ = box; }
    void unclip() { clip_.reset(); }

    void fill(Path outline, const Paint& paint);
    void fill(Rect box, const Paint& paint) { fill(box_path(box), paint); }
    void stroke(Path line, float width, const Paint& paint);
    void outline(Path outline, float width, const Paint& paint);
    void glow(Point centre, Point radii, Rgba colour);

    // These two must paint nothing outside `bounds`.
    void add(Rect bounds, std::function<void(Painter&)> paint);
    void defer(Rect bounds, Dice& dice, Brush<> brush);
    // Brushes each cell of a grid over the box, in reading order, given its box and its column and
    // row. It must paint nothing farther than `reach` outside the cell.
    void grid(Rect box, Spot cells, Point reach, Dice& dice, Brush<Rect, Spot> brush);
    // Brushes one place in each `area_each` of the box, painting no farther than `reach` from it.
    void scatter(Rect box, float area_each, Point reach, Dice& dice, Brush<Point> brush);

    void paint(const Painter& painter) const;

private:
    struct Step {
        Rect bounds;
        std::optional<Rect> clip;
        std::function<void(Painter&)> paint;
    };

    std::vector<Step> steps_;
    std::optional<Rect> clip_;
};

// How many cells of about `size` fit in the box, and at least one each way.
Spot cells_in(Rect box, Point size);

} // namespace riposte::render
