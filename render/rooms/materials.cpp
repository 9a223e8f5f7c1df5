#include "render/rooms/materials.h"

#include "render/easing.h"
#include "render/palette.h"
#include "render/raster/key.h"

#include <algorithm>
#include <array>
#include <climits>

namespace riposte::render {
namespace {

void specks(Drawing& paint, Dice& dice, Rect box, Rgba colour) {
    for (const Point place : dice.scatter(box, 520)) {
        const Point radii{dice.between(0.9F, 2.6F), dice.between(0.6F, 1.3F)};
        paint.fill(diamond_path(place, radii), colour);
    }
}

// The rows of one column that no stone covers yet.
struct FreeRows {
    int first = 0;
    int end = 0;
};

// Covers all of the free rows. Returns each stone's first column and row, and its size.
std::vector<std::pair<Spot, Spot>> pack_stones(Dice& dice, std::vector<FreeRows> columns) {
    const auto next_row = [](FreeRows free) {
        return free.first < free.end ? free.first : INT_MAX;
    };
    std::vector<std::pair<Spot, Spot>> stones;
    for (auto start = std::ranges::min_element(columns, {}, next_row); start->first < start->end;
         start = std::ranges::min_element(columns, {}, next_row)) {
        const int row = start->first;
        const auto wanted =
            dice.one_of<Spot>({{2, 2}, {3, 2}, {3, 3}, {4, 3}, {4, 3}, {4, 4}, {5, 3}, {5, 4}});
        // A stone grows by one rather than leave a sliver.
        auto end = std::find_if(start, columns.end(),
                                [&](FreeRows free) { return next_row(free) != row; });
        end = end - start > wanted.x + 1 ? start + wanted.x : end;
        const int depth = std::ranges::min_element(start, end, {}, &FreeRows::end)->end - row;
        const int height = depth > wanted.y + 1 ? wanted.y : depth;
        stones.emplace_back(Spot{start - columns.begin(), row}, Spot{end - start, height});
        std::for_each(start, end, [height](FreeRows& free) { free.first += height; });
    }
    return stones;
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

void crack(Drawing& paint, Dice& dice, Point from, Point pace, Rgba colour) {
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

void stone(Drawing& drawing, Dice& source, Rect box, Rgba base) {
    box = box.inset(0.9F);
    const float shorter = std::min(box.width, box.height);
    if (shorter < 2) {
        return;
    }
    const Rect bounds = box.grown({3 + box.height * 0.3F, 3}); // a crack may wander out
    drawing.defer(bounds, source, [=](Drawing& paint, Dice& dice) {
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
            const Point knee{box.x + box.width * dice.between(0.4F, 0.7F),
                             box.y + box.height * 0.66F};
            paint.fill(Path{edge[3], edge[4], edge[5], edge[6], knee},
                       faded(darker(tint, 0.6F), 0.15F));
        }
        paint.stroke(moved({edge[0], edge[1], edge[2]}, {0.3F, 0.6F}), 1.2F,
                     faded(lighter(tint, 0.32F), 0.65F));
        paint.stroke({edge[4], edge[5], edge[6], edge[7]}, 1.8F, faded(darker(tint, 0.5F), 0.7F));
        specks(paint, dice, box.inset(std::min(3.0F, shorter / 3)),
               faded(darker(tint, 0.6F), 0.4F));
        if (dice.chance(shorter > 22 ? 0.3F : 0.12F)) {
            crack(paint, dice, {box.x + box.width * dice.between(0.25F, 0.75F), box.y},
                  {0, box.height / 4}, faded(rgb(0x2b2738), 0.75F));
        }
    });
}

// Blocks of stones are packed apart from each other. The borders between them are staggered and
// jagged, so that no long joint gives a block away.
void flagstones(Drawing& drawing, Dice& source, Rect box, Rgba base) {
    drawing.fill(box, darker(base, 0.56F));
    const Spot cells = cells_in(box, {19, 12.6F});
    const Spot blocks = cells_in(box, {420, 160});
    const Point cell = box.size() / Point{cells};
    const Key seed{source.bits()};
    const auto first_column = [=](Spot block) {
        const bool inner = block.x > 0 && block.x < blocks.x;
        return block.x * cells.x / blocks.x + (inner ? block.y % 2 * 9 - 4 : 0);
    };
    const auto first_row = [=](int band, int column) {
        const bool inner = band > 0 && band < blocks.y;
        Dice jag{seed.with(band, (column + 3 * band) / 4).value};
        return band * cells.y / blocks.y + (inner ? jag.one_of({-2, 0, 2}) : 0);
    };
    drawing.grid(
        box, blocks, cell * Point{8, 4}, source, [=](Drawing& paint, Dice& dice, Rect, Spot block) {
            const int left = first_column(block);
            std::vector<FreeRows> columns;
            for (int column = left; column < first_column(block + Spot{1, 0}); ++column) {
                columns.push_back({first_row(block.y, column), first_row(block.y + 1, column)});
            }
            for (const auto& [place, size] : pack_stones(dice, std::move(columns))) {
                const Point corner = box.corner() + Point{place + Spot{left, 0}} * cell;
                stone(paint, dice, bounds_of({corner, corner + Point{size} * cell}), base);
            }
        });
}

void courses(Drawing& drawing, Dice& source, Rect box, Point size,
             const Drawing::Brush<Rect>& brush) {
    const Spot cells = cells_in(box.grown({size.x / 8, 0}), size); // a narrow box gets a joint too
    const Key seed{source.bits()};
    drawing.grid(
        box, cells, {size.x, 7}, source, [=](Drawing& paint, Dice& dice, Rect cell, Spot at) {
            const auto joint = [&](int column) {
                const float shift = (at.y % 2 == 0 ? 0.25F : -0.25F) +
                                    Dice{seed.with(column, at.y).value}.between(-0.24F, 0.24F);
                const bool inner = column > 0 && column < cells.x;
                return box.x + (static_cast<float>(column) + (inner ? shift : 0)) * cell.width;
            };
            brush(paint, dice, {joint(at.x), cell.y, joint(at.x + 1) - joint(at.x), cell.height});
        });
}

void brickwork(Drawing& drawing, Dice& source, Rect box, Rgba base, float course) {
    drawing.fill(box, darker(base, 0.8F));
    courses(drawing, source, box, {course * 2.1F, course},
            [base](Drawing& paint, Dice& dice, Rect brick) { stone(paint, dice, brick, base); });
}

void plank(Drawing& drawing, Dice& source, Rect box, Rgba base) {
    drawing.fill(box, darker(base, 0.78F));
    box = box.inset(0.7F);
    drawing.defer(box.inset(-3), source, [=](Drawing& paint, Dice& dice) {
        const Rgba hue = dice.one_of({rgb(0x5a3a2c), rgb(0xb89468), rgb(0x7a6a62), rgb(0x3c2c30)});
        const Rgba tint = mixed(base, hue, dice.between(0, 0.3F));
        paint.fill(box, tint);
        const bool lying = box.width >= box.height;
        const Point along = lying ? Point{1, 0} : Point{0, 1};
        const Point corner = box.corner();
        const Point size = box.size();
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
    });
}

void planking(Drawing& drawing, Dice& source, Rect box, Rgba base, float course) {
    courses(drawing, source, box, {215, course},
            [base](Drawing& paint, Dice& dice, Rect board) { plank(paint, dice, board, base); });
}

void boarding(Drawing& paint, Dice& dice, Rect box, Rgba base) {
    const float width = box.width / std::max(1.0F, std::round(box.width / 19));
    for (const float x : steps(box.x, box.right() - 1, width)) {
        plank(paint, dice, {x, box.y, width, box.height}, base);
    }
}

void boulder(Drawing& drawing, Dice& source, Point ground, Point radii, Rgba base) {
    const Rect bounds = box_around(ground, radii * Point{1.2F, 1.7F} + 2.0F);
    drawing.defer(bounds, source, [=](Drawing& paint, Dice& dice) {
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
        paint.outline(edge, radii.x > 7 ? 1.2F : 0.7F,
                      faded(palette::ink, radii.x > 7 ? 0.85F : 0.5F));
    });
}

void tuft(Drawing& paint, Dice& dice, Point ground, float height, Rgba colour) {
    for (const float lean : {-0.55F, -0.15F, 0.2F, 0.6F}) {
        const Point root = ground + Point{lean * 5, 0};
        const Point tip =
            root + Point{lean + dice.between(-0.2F, 0.2F), -dice.between(0.6F, 1.1F)} * height;
        paint.fill(Path{root - Point{1.1F, 0}, tip, root + Point{1.1F, 0}}, colour);
    }
}

void bush(Drawing& drawing, Dice& source, Point centre, float radius, Rgba colour) {
    const Rect bounds = box_around(centre, Point{radius * 1.2F + 2});
    drawing.defer(bounds, source, [=](Drawing& paint, Dice& dice) {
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
    });
}

void voussoirs(Drawing& paint, Dice& dice, Point centre, Point inner, Point thickness,
               Point degrees, int count, Rgba base) {
    const float each = (degrees.y - degrees.x) / static_cast<float>(count);
    for (const float from : steps(degrees.x, degrees.y - each / 2, each)) {
        const Path outer = arc_path(centre, inner + thickness, from + each, -each);
        const Path edge = chained({arc_path(centre, inner, from, each), outer});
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
