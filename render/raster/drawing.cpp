#include "render/raster/drawing.h"

#include "render/raster/key.h"

#include <glm/common.hpp>

namespace riposte::render {

void Drawing::add(Rect bounds, std::function<void(Painter&)> paint) {
    steps_.push_back({bounds, clip_, std::move(paint)});
}

void Drawing::fill(Path outline, const Paint& paint) {
    const Rect bounds = bounds_of(outline);
    add(bounds, [path = std::move(outline), paint](Painter& on) { on.fill(path, paint); });
}

void Drawing::stroke(Path line, float width, const Paint& paint) {
    const Rect bounds = bounds_of(line).inset(-width);
    add(bounds, [=, path = std::move(line)](Painter& on) { on.stroke(path, width, paint); });
}

void Drawing::outline(Path outline, float width, const Paint& paint) {
    const Rect bounds = bounds_of(outline).inset(-width);
    add(bounds, [=, path = std::move(outline)](Painter& on) { on.outline(path, width, paint); });
}

void Drawing::glow(Point centre, Point radii, Rgba colour) {
    add(box_around(centre, radii), [=](Painter& on) { on.glow(centre, radii, colour); });
}

void Drawing::defer(Rect bounds, Dice& dice, Brush<> brush) {
    add(bounds, [seed = dice.bits(), draw = std::move(brush)](Painter& on) {
        Drawing part;
        Dice own{seed};
        draw(part, own);
        part.paint(on);
    });
}

void Drawing::grid(Rect box, Spot cells, Point reach, Dice& dice, Brush<Rect, Spot> brush) {
    if (box.width <= 0 || box.height <= 0) {
        return;
    }
    const Point size = box.size() / Point{cells};
    add(box.grown(reach), [=, seed = Key{dice.bits()}, draw = std::move(brush)](Painter& on) {
        const Rect near = on.view().grown(reach);
        const Point from = (near.corner() - box.corner()) / size;
        const Spot first = glm::max(nearest(from - 0.5F), 0);
        const Spot last = glm::min(nearest(from + near.size() / size - 0.5F), cells - 1);
        Drawing part;
        for (int row = first.y; row <= last.y; ++row) {
            for (int column = first.x; column <= last.x; ++column) {
                Dice own{seed.with(column, row).value};
                const Point corner = box.corner() + Point{Spot{column, row}} * size;
                draw(part, own, {corner.x, corner.y, size.x, size.y}, {column, row});
            }
        }
        part.paint(on);
    });
}

void Drawing::scatter(Rect box, float area_each, Point reach, Dice& dice, Brush<Point> brush) {
    const Spot cells = nearest(box.size() / std::sqrt(area_each) + 0.5F);
    grid(box, glm::max(cells, 1), reach, dice,
         [area_each, draw = std::move(brush)](Drawing& part, Dice& own, Rect cell, Spot) {
             if (own.chance(cell.width * cell.height / area_each)) {
                 draw(part, own, own.inside(cell));
             }
         });
}

void Drawing::paint(const Painter& painter) const {
    const Rect view = painter.view();
    for (const Step& step : steps_) {
        if (step.bounds.overlaps(view) && (!step.clip || step.clip->overlaps(view))) {
            Painter clipped = step.clip ? painter.clipped(*step.clip) : painter;
            step.paint(clipped);
        }
    }
}

Spot cells_in(Rect box, Point size) {
    return glm::max(nearest(box.size() / size), 1);
}

} // namespace riposte::render
