#include "render/rooms/materials.h"

#include "render/palette.h"

#include "render/easing.h"
#include <algorithm>
#include <array>

namespace riposte::render {
namespace {

void specks(Painter& paint, Dice& dice, Rect box, Rgba colour) {
    for (const Point place : dice.scatter(box, 520)) {
        const Point radii{dice.between(0.9F, 2.6F), dice.between(0.6F, 1.3F)};
        paint.fill(Path{place - Point{radii.x, 0}, place - Point{0, radii.y},
                        place + Point{radii.x, 0}, place + Point{0, radii.y}},
                   colour);
    }
}

} // namespace

Rgba lighter(Rgba colour, float share) {
    return mixed(colour, rgb(0xfff0cf), share);
}

Rgba darker(Rgba colour, float share) {
    return mixed(colour, rgb(0x1d1638), share);
}

Rgba weathered(Dice& dice, Rgba base) {
    const Rgba hue = dice.one_of({rgb(0x8d8076), rgb(0x687a80), rgb(0x6f6a88), rgb(0x7b8574)});
    const Rgba tinted = mixed(base, hue, dice.between(0, 0.42F));
    const Rgba value = dice.one_of({rgb(0x222233), rgb(0xaaa6a8)});
    return mixed(tinted, value, dice.between(0, 0.22F));
}

Path blob(Dice& dice, Point centre, Point radii, float roughness) {
    const Point phases{dice.between(0, 360), dice.between(0, 360)};
    Path path;
    for (const float degrees : steps(0, 360, radii.x > 14 ? 10 : 30)) {
        const float swell = 0.6F * direction_at(3 * degrees + phases.x).y +
                            0.4F * direction_at(5 * degrees + phases.y).y;
        path.push_back(centre + direction_at(degrees) * radii * (1 + roughness * swell));
    }
    return path;
}

Path ragged(Dice& dice, const Path& outline, float wander) {
    Path corners;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Point from = outline[index];
        const Point to = outline[(index + 1) % outline.size()];
        for (const float share :
             steps(0, 0.999F, 1 / std::ceil(length_of(to - from) / 26 + 0.01F))) {
            corners.push_back(from + (to - from) * share + dice.jitter(wander));
        }
    }
    Path smooth;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Point corner = corners[index];
        const Point before =
            (corners[(index + corners.size() - 1) % corners.size()] + corner) / 2.0F;
        const Path bend =
            curve_path(before, corner, (corner + corners[(index + 1) % corners.size()]) / 2.0F);
        smooth.insert(smooth.end(), bend.begin(), bend.end() - 1);
    }
    return smooth;
}

void crack(Painter& paint, Dice& dice, Point from, Point pace, Rgba colour) {
    Path line{from};
    for (int segment = 0; segment < 3; ++segment) {
        line.push_back(line.back() + pace + Point{-pace.y, pace.x} * dice.between(-0.7F, 0.7F));
    }
    paint.stroke(line, 1, colour);
    if (dice.chance(0.5F)) {
        paint.stroke({line[1], line[1] + rotated(pace, dice.one_of({-60.0F, 60.0F}))}, 0.8F,
                     colour);
    }
}

void stone(Painter& paint, Dice& dice, Rect box, Rgba base) {
    box = box.inset(0.9F);
    const float shorter = std::min(box.width, box.height);
    if (shorter < 2) {
        return;
    }
    std::array<float, 4> cuts{};
    for (float& cut : cuts) {
        cut = std::min(dice.one_of({1.5F, 2.0F, 2.5F, 3.0F, 3.0F, 7.0F}), 0.3F * shorter);
    }
    Path edge{{box.x, box.y + cuts[0]},
              {box.x + cuts[0], box.y},
              {box.right() - cuts[1], box.y},
              {box.right(), box.y + cuts[1]},
              {box.right(), box.bottom() - cuts[2]},
              {box.right() - cuts[2], box.bottom()},
              {box.x + cuts[3], box.bottom()},
              {box.x, box.bottom() - cuts[3]}};
    for (Point& point : edge) {
        point += dice.jitter(shorter > 22 ? 1.2F : 0.6F);
    }
    const Rgba tint = weathered(dice, base);
    paint.fill(edge, tint);
    if (dice.chance(0.6F)) {
        const Point knee{box.x + box.width * dice.between(0.4F, 0.7F), box.y + box.height * 0.66F};
        paint.fill(Path{edge[3], edge[4], edge[5], edge[6], knee},
                   faded(darker(tint, 0.6F), 0.15F));
    }
    paint.stroke(moved({edge[0], edge[1], edge[2]}, {0.3F, 0.6F}), 1.2F,
                 faded(lighter(tint, 0.32F), 0.65F));
    paint.stroke({edge[4], edge[5], edge[6], edge[7]}, 1.8F, faded(darker(tint, 0.5F), 0.7F));
    specks(paint, dice, box.inset(std::min(3.0F, shorter / 3)), faded(darker(tint, 0.6F), 0.4F));
    if (dice.chance(shorter > 22 ? 0.3F : 0.12F)) {
        crack(paint, dice, {box.x + box.width * dice.between(0.25F, 0.75F), box.y},
              {0, box.height / 4}, faded(rgb(0x2b2738), 0.75F));
    }
}

void flagstones(Painter& paint, Dice& dice, Rect box, Rgba base) {
    paint.fill(box, darker(base, 0.56F));
    const Spot cells = nearest(Point{box.width / 19, box.height / 12.6F} + 0.5F);
    const Point cell = Point{box.width, box.height} / Point{cells};
    std::vector<int> free_from(static_cast<std::size_t>(cells.x));
    for (int row = 0; row < cells.y; ++row) {
        for (auto column = free_from.begin(); column != free_from.end(); ++column) {
            if (*column > row) {
                continue;
            }
            Spot size =
                dice.one_of<Spot>({{2, 2}, {3, 2}, {3, 3}, {4, 3}, {4, 3}, {4, 4}, {5, 3}, {5, 4}});
            const auto free =
                std::find_if(column, free_from.end(), [&](int from) { return from > row; }) -
                column;
            size = {free <= size.x + 1 ? static_cast<int>(free) : size.x,
                    std::min(size.y, cells.y - row)};
            std::fill_n(column, size.x, row + size.y);
            const Point corner =
                Point{box.x, box.y} + Point{column - free_from.begin(), row} * cell;
            stone(paint, dice, {corner.x, corner.y, Point{size}.x * cell.x, Point{size}.y * cell.y},
                  base);
        }
    }
}

void brickwork(Painter& paint, Dice& dice, Rect box, Rgba base, float course) {
    paint.fill(box, darker(base, 0.8F));
    course = box.height / std::max(1.0F, std::round(box.height / course));
    for (const float y : steps(box.y, box.bottom() - 1, course)) {
        float x = box.x;
        float width = course * dice.between(0.9F, 2.6F);
        while (x < box.right()) {
            width = box.right() - x - width < course * 0.7F ? box.right() - x + 0.01F : width;
            stone(paint, dice, {x, y, width, course}, base);
            x += width;
            width = course * dice.between(1.5F, 2.9F);
        }
    }
}

void plank(Painter& paint, Dice& dice, Rect box, Rgba base) {
    const Rgba hue = dice.one_of({rgb(0x5a3a2c), rgb(0xb89468), rgb(0x7a6a62), rgb(0x3c2c30)});
    const Rgba tint = mixed(base, hue, dice.between(0, 0.3F));
    paint.fill(box, darker(base, 0.78F));
    box = box.inset(0.7F);
    paint.fill(box, tint);
    const bool lying = box.width >= box.height;
    const Point along = lying ? Point{1, 0} : Point{0, 1};
    const Point corner{box.x, box.y};
    const Point size{box.width, box.height};
    paint.fill(bounds_of({corner, corner + size * along + Point{along.y, along.x} * 1.3F}),
               faded(lighter(tint, 0.3F), 0.6F));
    const float length = std::max(box.width, box.height);
    for (const Point from : dice.scatter(box.inset(2), 420)) {
        const Point left = (corner + size - from) * along;
        const Point run = along * std::min(left.x + left.y, length * dice.between(0.1F, 0.4F));
        paint.stroke({from, from + run / 2.0F + dice.jitter(1), from + run}, 0.8F,
                     faded(darker(tint, 0.6F), 0.34F));
    }
    if (std::min(box.width, box.height) > 9 && length > 30) {
        const Point middle = box.centre();
        for (const float end : {4 - length / 2, length / 2 - 4}) {
            paint.fill(ellipse_path(middle + along * end, {1.1F, 1.1F}),
                       faded(palette::ink, 0.55F));
        }
        if (dice.chance(0.22F)) {
            paint.outline(ellipse_path(middle + along * length * dice.between(-0.3F, 0.3F),
                                       along * 2.5F + 2.0F),
                          1, faded(darker(tint, 0.6F), 0.55F));
        }
    }
}

void planking(Painter& paint, Dice& dice, Rect box, Rgba base, float course) {
    course = box.height / std::max(1.0F, std::round(box.height / course));
    for (const float y : steps(box.y, box.bottom() - 1, course)) {
        float x = box.x;
        while (x < box.right()) {
            float length = dice.between(x == box.x ? 40 : 150, 300);
            length = box.right() - x - length < 40 ? box.right() - x + 0.01F : length;
            plank(paint, dice, {x, y, length, course}, base);
            x += length;
        }
    }
}

void boarding(Painter& paint, Dice& dice, Rect box, Rgba base) {
    const float width = box.width / std::max(1.0F, std::round(box.width / 19));
    for (const float x : steps(box.x, box.right() - 1, width)) {
        plank(paint, dice, {x, box.y, width, box.height}, base);
    }
}

void boulder(Painter& paint, Dice& dice, Point ground, Point radii, Rgba base) {
    Path edge;
    for (const float degrees : steps(20, 370, 45)) {
        Point point = direction_at(degrees + dice.between(-13, 13));
        point *= radii * dice.between(0.85F, 1.15F);
        edge.push_back(ground +
                       Point{point.x, std::min(point.y, radii.y * 0.55F) - radii.y * 0.5F});
    }
    const Rgba tint = mixed(base, weathered(dice, base), 0.6F);
    const Point heart = ground + Point{radii.x * dice.between(-0.2F, 0.3F), -radii.y * 0.6F};
    paint.fill(ellipse_path(ground, radii * Point{1.2F, 0.36F}), faded(palette::ink, 0.35F));
    paint.fill(edge, tint);
    paint.fill(Path{edge[4], edge[5], edge[6], heart}, lighter(tint, 0.2F));
    paint.fill(Path{edge[7], edge[0], edge[1], heart}, darker(tint, 0.32F));
    paint.outline(edge, radii.x > 7 ? 1.2F : 0.7F, faded(palette::ink, radii.x > 7 ? 0.85F : 0.5F));
}

void tuft(Painter& paint, Dice& dice, Point ground, float height, Rgba colour) {
    for (const float lean : {-0.55F, -0.15F, 0.2F, 0.6F}) {
        const Point root = ground + Point{lean * 5, 0};
        const Point tip =
            root + Point{lean + dice.between(-0.2F, 0.2F), -dice.between(0.6F, 1.1F)} * height;
        paint.fill(Path{root - Point{1.1F, 0}, tip, root + Point{1.1F, 0}}, colour);
    }
}

void bush(Painter& paint, Dice& dice, Point centre, float radius, Rgba colour) {
    const Path edge = blob(dice, centre, {radius, radius * 0.72F}, 0.2F);
    paint.fill(edge, darker(colour, 0.42F));
    paint.outline(edge, 1.2F, faded(palette::ink, 0.7F));
    for (int leaf = 0; leaf < 9; ++leaf) {
        const Point offset = dice.jitter(0.55F) * Point{1, 0.7F};
        const Rgba tint =
            offset.y < 0 ? lighter(colour, -offset.y * 0.45F) : darker(colour, offset.y * 0.7F);
        paint.fill(blob(dice, centre + (offset - Point{0, 0.1F}) * radius,
                        Point{0.34F, 0.2F} * radius, 0.3F),
                   tint);
    }
}

void voussoirs(Painter& paint, Dice& dice, Point centre, Point inner, Point thickness,
               Point degrees, int count, Rgba base) {
    const float each = (degrees.y - degrees.x) / static_cast<float>(count);
    for (const float from : steps(degrees.x, degrees.y - each / 2, each)) {
        Path edge = arc_path(centre, inner, from, each);
        const Path outer = arc_path(centre, inner + thickness, from + each, -each);
        edge.insert(edge.end(), outer.begin(), outer.end());
        const Rgba tint = weathered(dice, base);
        paint.fill(edge, tint);
        paint.stroke(moved(outer, {0, 1.4F}), 1.1F, faded(lighter(tint, 0.3F), 0.5F));
        paint.outline(edge, 1.5F, darker(base, 0.68F));
    }
}

Path archway(Point ground, float half_width, float height) {
    Path path = arc_path(ground - Point{0, height - half_width}, Point{half_width}, 180, 180);
    path.insert(path.end(), {ground + Point{half_width, 0}, ground - Point{half_width, 0}});
    return path;
}

} // namespace riposte::render
