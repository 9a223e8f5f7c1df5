#include "ui/kit/parts.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr Point placard_margin{18, 9};

} // namespace

void draw_plate(const Pen& pen, Rect box, Rgba accent) {
    constexpr float cut = 9;
    constexpr float arm = 14;
    render::Canvas& canvas = pen.canvas;
    box = {std::round(box.x), std::round(box.y), std::round(box.width), std::round(box.height)};
    if (pen.transcript != nullptr) {
        pen.transcript->push_back({.box = box, .opacity = canvas.opacity(), .is_plate = true});
    }
    // Two thin caps and an opaque middle cost far less than one large blended shape.
    const Rgba top = rgb(0x211d36);
    const Rgba foot = rgb(0x151224);
    const auto cap = [&](float edge, float inward, Rgba ink) {
        const render::Path rim{{box.x, edge + inward},
                               {box.x + cut, edge},
                               {box.right() - cut, edge},
                               {box.right(), edge + inward}};
        canvas.fill(rim, ink);
        canvas.stroke(rim, 1.2F, colour::trim);
    };
    cap(box.y, cut + 1, top);
    cap(box.bottom(), -cut - 1, foot);
    canvas.fill(Rect{box.x, box.y + cut, box.width, box.height - 2 * cut}, {top, foot});
    canvas.fill(Rect{box.x - 0.5F, box.y + cut, 1, box.height - 2 * cut}, colour::trim);
    canvas.fill(Rect{box.right() - 0.5F, box.y + cut, 1, box.height - 2 * cut}, colour::trim);
    const float reach = std::min(arm, box.height / 2 - cut);
    const auto corner = [&](Point at, float way) {
        canvas.stroke({at + way * Point{0, cut + reach}, at + way * Point{0, cut},
                       at + way * Point{cut, 0}, at + way * Point{cut + arm, 0}},
                      1.7F, accent);
    };
    corner({box.x, box.y}, 1);
    corner({box.right(), box.bottom()}, -1);
}

float draw_chip(const Pen& pen, const Line& line, Point at, Type type, Rgba edge) {
    const float margin = std::round(type.size * 0.7F);
    type.width -= 2 * margin;
    const float width =
        std::ceil(std::min(width_of(pen, line, type.size), type.width)) + 2 * margin;
    const float height = std::round(type.size * pen.zoom * 1.3F + type.size * 0.6F);
    const float left = aligned_left(at.x, width, type.align);
    const Rect box{std::round(left), std::round(at.y - height / 2), width, height};
    const render::Path shape = render::chamfered_path(box, 5);
    pen.canvas.fill(shape, rgb(0x191629));
    pen.canvas.outline(shape, 1.1F, edge);
    type.align = Align::centre;
    write(pen, line, box.centre(), type);
    return width;
}

Rect draw_section(const Pen& pen, std::string_view caption, Rect box, float margin, Rgba accent) {
    draw_plate(pen, box, accent);
    box = box.inset(margin);
    const float head = line_height(pen, 12) + 4;
    write_caption(pen, caption, {box.x, box.y + head / 2 - 3}, {12, box.width}, colour::gold);
    draw_rule(pen, {box.x, box.y + head}, box.width);
    return {box.x, box.y + head + 10, box.width, box.height - head - 10};
}

Rect placard_box(const Pen& pen, const Line& line, float top, Type type) {
    constexpr float most_lines = 4;
    type.width = std::min(type.width, std::ceil(width_of(pen, line, type.size)) + 1);
    const float height =
        std::min(paragraph_height(pen, line, type), most_lines * line_height(pen, type.size));
    return {(render::screen_width - type.width) / 2 - placard_margin.x, top,
            type.width + 2 * placard_margin.x, height + 2 * placard_margin.y};
}

float draw_placard(const Pen& pen, const Line& line, float top, Type type, Rgba accent) {
    const Rect box = placard_box(pen, line, top, type);
    draw_plate(pen, box, accent);
    type.align = Align::centre;
    write_paragraph(pen, line, box.grown(-placard_margin), type);
    return box.height;
}

void draw_flourish(const Pen& pen, Point centre, float width, Rgba ink) {
    const float arm = width / 2 - 9;
    pen.canvas.fill(Rect{centre.x - width / 2, centre.y - 0.5F, arm, 1},
                    fading_in(ink, Flow::right));
    pen.canvas.fill(Rect{centre.x + 9, centre.y - 0.5F, arm, 1}, fading_out(ink, Flow::right));
    draw_diamond(pen, centre, 4, ink);
}

void draw_ribbon(const Pen& pen, Rect box, float notch, const Paint& paint, Rgba edge) {
    const float y = box.centre().y;
    const render::Path shape{box.corner(),     {box.right(), box.y},  {box.right() - notch, y},
                             box.far_corner(), {box.x, box.bottom()}, {box.x + notch, y}};
    pen.canvas.fill(shape, paint);
    pen.canvas.outline(shape, 4.2F, colour::ink);
    pen.canvas.outline(shape, 1.3F, edge);
}

void draw_rule(const Pen& pen, Point from, float width) {
    pen.canvas.fill(Rect{from.x, from.y, width, 1}, colour::rule);
}

void draw_diamond(const Pen& pen, Point centre, float radius, Rgba ink) {
    pen.canvas.fill(render::diamond_path(centre, Point{radius}), ink);
}

void draw_brackets(const Pen& pen, Rect box) {
    for (const Point way : {Point{-1, -1}, Point{1, -1}, Point{1, 1}, Point{-1, 1}}) {
        const Point corner = box.centre() + way * box.size() / 2.F;
        const render::Path bracket{corner - way * Point{18, 0}, corner - way * Point{5, 0},
                                   corner - way * Point{0, 5}, corner - way * Point{0, 18}};
        pen.canvas.stroke(bracket, 6, colour::ink);
        pen.canvas.stroke(bracket, 3, rgb(0xffe9a8));
    }
}

void draw_bar(const Pen& pen, Rect box, const Bar& bar) {
    render::Canvas& canvas = pen.canvas;
    // Anything left shows at least a sliver.
    const auto part = [&box](float share, float height) {
        return Rect{box.x, box.y, share > 0 ? std::max(1.F, box.width * share) : 0, height};
    };
    canvas.fill(box.inset(-1), colour::ink);
    canvas.fill(box, colour::well);
    if (bar.trail > bar.share) {
        canvas.fill(part(bar.trail, box.height), colour::ivory);
    }
    if (bar.shield > 0) {
        canvas.fill(part(bar.share + bar.shield, box.height), colour::shield);
        canvas.fill(part(bar.share + bar.shield, box.height * 0.4F), colour::white);
    }
    if (bar.share > 0) {
        canvas.fill(part(bar.share, box.height), bar.ink);
        canvas.fill(part(bar.share, box.height * 0.4F), mixed(bar.ink, colour::white, 0.28F));
    }
    for (int segment = 1; segment < bar.segments; ++segment) {
        canvas.fill(Rect{box.x + box.width * share_of(segment, bar.segments), box.y, 1, box.height},
                    faded(colour::ink, 0.7F));
    }
    if (bar.mark > 0) {
        const Rect notch{box.x + box.width * bar.mark - 1, box.y - 2, 2, box.height + 4};
        canvas.fill(notch.inset(-1), colour::ink);
        canvas.fill(notch, colour::ivory);
    }
}

void draw_disc(const Pen& pen, Point centre, float radius, const Paint& paint) {
    pen.canvas.fill(render::ellipse_path(centre, {radius, radius}), paint);
}

void draw_medallion(const Pen& pen, const sim::ActorLook& actor, Point centre, float radius,
                    Rgba ring) {
    const float rim = std::max(1.2F, radius / 18);
    draw_disc(pen, centre, radius + rim + 1, {rgb(0x343c72), rgb(0x171530)});
    pen.canvas.portrait(actor, centre, radius);
    pen.canvas.outline(render::ellipse_path(centre, Point{radius + rim}), rim + 2.5F, colour::ink);
    pen.canvas.outline(render::ellipse_path(centre, Point{radius + rim / 2}), rim, ring);
}

void draw_maneuver_icon(const Pen& pen, const std::string& icon, Point centre, float size,
                        Rgba tint) {
    if (!pen.canvas.icon("maneuver_" + icon, centre, size, tint)) {
        pen.canvas.icon("maneuver_power_attack", centre, size, tint);
    }
}

} // namespace riposte::ui
