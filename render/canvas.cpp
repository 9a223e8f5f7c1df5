#include "render/canvas.h"

#include "render/art/art.h"
#include "render/raster/textures.h"
#include "render/raster/type.h"
#include "sim/stage.h"

#include <algorithm>

namespace riposte::render {
namespace {

// Draws what `paint_on` makes of a path. The picture is cached by the path's place within one
// pixel, so the same shape is found again anywhere on the screen.
template <class PaintOn>
void draw_path(Textures& textures, const Path& path, float margin, Key key,
               const PaintOn& paint_on) {
    const Rect bounds = bounds_of(path).inset(-margin);
    if (path.empty() || !bounds.overlaps(textures.visible())) {
        return;
    }
    const float scale = textures.scale();
    const Point place = textures.snap(path.front());
    for (const Point point : path) {
        const Spot quarters = nearest((point - place) * scale * 4.0F);
        key = key.with(quarters.x, quarters.y);
    }
    const Sprite& sprite = textures.sprite(key, [&] {
        const Rect farthest = box_around({0, 0}, textures.visible().size() * 2.0F);
        Image image = image_around(intersection(bounds.moved(-place), farthest).scaled(scale));
        Painter painter{image, scale};
        paint_on(painter, moved(path, -place));
        return image;
    });
    textures.draw(sprite, place);
}

Key key_of(const sim::ActorLook& actor) {
    return Key::of(actor.figure, actor.role, actor.scale_percent, tint_of(actor));
}

// The middle of the face, and how much round it makes a portrait, in sheet units.
std::pair<Point, float> face_of(const Model& model) {
    const Joints joints = joints_of(model, model.pose(Stance::idle));
    const bool walks_upright = model.height > model.shadow * 2;
    for (const auto& [bone, part] : model.layerings.front()) {
        if (walks_upright && model.bones[bone].name == "head") {
            const float above = std::min(part.pivot.y - part.rect.y, 56.0F);
            return {joints[bone].position + Point{0, -above * 0.36F},
                    std::max(25.0F, above * 0.66F)};
        }
    }
    if (walks_upright && model.sprites) {
        return {{0, -model.height * 0.74F}, model.height * 0.34F};
    }
    return {{model.shadow * 0.1F, -model.height * 0.45F}, model.height * 0.62F};
}

} // namespace

struct Canvas::Parts {
    Parts(SDL_Renderer* renderer, const std::string& assets_folder)
        : art(assets_folder), textures(renderer) {}

    Typesetter type;
    Art art;
    Textures textures;
};

Canvas::Canvas(SDL_Renderer* renderer, const std::string& assets_folder)
    : parts_(std::make_unique<Parts>(renderer, assets_folder)) {}

Canvas::~Canvas() = default;

void Canvas::begin_frame() {
    textures().begin_frame();
}

void Canvas::set_viewport(std::optional<Rect> pixels) {
    textures().viewport = pixels;
}

void Canvas::end_frame() {
    textures().end_frame();
}

void Canvas::reset() {
    textures().forget();
}

void Canvas::set_art_folder(const std::string& folder) {
    if (art().set_pack_folder(folder, {})) {
        reset();
    }
}

std::vector<std::string> Canvas::drain_art_problems() {
    return art().drain_problems();
}

Capture Canvas::capture() const {
    return parts_->textures.capture();
}

Rect Canvas::visible() const {
    return parts_->textures.visible();
}

float Canvas::scale() const {
    return parts_->textures.scale();
}

Point Canvas::to_logical(Point pixel) const {
    return (pixel - parts_->textures.corner()) / parts_->textures.screen_scale();
}

Point Canvas::to_pixel(Point logical) const {
    return logical * parts_->textures.screen_scale() + parts_->textures.corner();
}

void Canvas::set_clip(std::optional<Rect> clip) {
    textures().set_clip(clip);
}

void Canvas::set_opacity(float opacity) {
    textures().opacity = opacity;
}

float Canvas::opacity() const {
    return parts_->textures.opacity;
}

void Canvas::fill(Rect box, const Paint& paint) {
    if (paint.from == paint.to) {
        textures().fill(box, paint.from);
        return;
    }
    const Rect snapped =
        bounds_of({textures().snap(box.corner()), textures().snap(box.far_corner())});
    fill(box_path(snapped), paint);
}

void Canvas::fill(const Path& outline, const Paint& paint) {
    draw_path(textures(), outline, 0, Key::of("fill", paint),
              [&](Painter& painter, const Path& path) { painter.fill(path, paint); });
}

void Canvas::stroke(const Path& line, float width, const Paint& paint) {
    draw_path(textures(), line, width, Key::of("stroke", width, paint),
              [&](Painter& painter, const Path& path) { painter.stroke(path, width, paint); });
}

void Canvas::outline(const Path& outline, float width, const Paint& paint) {
    draw_path(textures(), outline, width, Key::of("outline", width, paint),
              [&](Painter& painter, const Path& path) { painter.outline(path, width, paint); });
}

void Canvas::glow(Point centre, Point radii, Rgba colour) {
    const Point pixels{nearest(radii * scale())};
    const Sprite& sprite = textures().sprite(Key::of("glow", pixels, colour), [&] {
        Image image = image_around({-pixels.x, -pixels.y, 2 * pixels.x, 2 * pixels.y});
        Painter{image, 1}.glow({0, 0}, pixels, colour);
        return image;
    });
    textures().draw(sprite, centre);
}

bool Canvas::icon(std::string_view name, Point centre, float size, Rgba tint) {
    const int pixels = 2 * std::clamp(static_cast<int>(std::lround(size * scale() / 2)), 1, 1024);
    const Sprite& sprite = textures().sprite(Key::of("icon", name, pixels, tint), [&] {
        Image image = art().icon(name, pixels);
        multiply(image, tint);
        return image;
    });
    textures().draw(sprite, centre);
    return sprite.size.x > 0;
}

bool Canvas::picture(std::string_view folder, std::string_view name, Rect box) {
    const Spot pixels = nearest(box.size() * scale());
    const Sprite& sprite =
        textures().sprite(Key::of("picture", folder, name, pixels.x, pixels.y),
                          [&] { return art().large_picture(folder, name, pixels); });
    textures().draw(sprite, box.centre());
    return sprite.size.x > 0;
}

bool Canvas::prop(std::string_view name, Point ground, float zoom) {
    const Sprite& sprite = textures().sprite(Key::of("prop", name, zoom), [&] {
        const Prop* found = art().prop(name);
        return found != nullptr ? art().picture(*found, zoom * scale()) : Image{};
    });
    textures().draw(sprite, ground);
    return sprite.size.x > 0;
}

void Canvas::portrait(const sim::ActorLook& actor, Point centre, float radius) {
    const Sprite& sprite = textures().sprite(key_of(actor).with("portrait", radius), [&] {
        const auto model = art().model(actor);
        const auto [face, reach] = face_of(*model);
        const float pixels = std::max(1.0F, radius * scale());
        const Finish finish{.zoom = pixels / reach, .tint = tint_of(actor)};
        Image image = image_around({-pixels, -pixels, 2 * pixels, 2 * pixels});
        Painter{image, finish.zoom}.stamp(art().assemble(*model, model->pose(Stance::idle), finish),
                                          -face);
        cut_to_disc(image, {0, 0}, pixels);
        return image;
    });
    textures().draw(sprite, centre);
}

void Canvas::figure(const sim::ActorLook& actor, Point ground, float zoom, std::string_view pose,
                    Facing facing) {
    draw_figure(*this, actor, {}, ground, zoom, pose, facing);
}

void draw_figure(Canvas& canvas, const sim::ActorLook& actor, const Outfit& outfit, Point ground,
                 float zoom, std::string_view pose, Facing facing) {
    const Key key = key_of(actor).with("figure", outfit.held, outfit.worn, outfit.phase,
                                       outfit.disarmed, zoom, pose, facing);
    const Sprite& sprite = canvas.textures().sprite(key, [&] {
        const auto model = canvas.art().model(actor, outfit);
        const Stance stance = sim::parse_enum<Stance>(pose).value_or(Stance::idle);
        return canvas.art().assemble(*model, model->pose(stance),
                                     {.zoom = zoom_of(*model, actor) * zoom * canvas.scale(),
                                      .tint = tint_of(actor),
                                      .faces_left = facing == Facing::left});
    });
    canvas.textures().draw(sprite, ground);
}

float Canvas::text(std::string_view words, Point at, const TextStyle& style) {
    const float width = measure(words, style);
    if (words.empty()) {
        return width;
    }
    Rgba solid = style.colour;
    solid.alpha = 255;
    const Key key = Key::of("text", words, style.size, solid, style.font, style.outline,
                            style.tracking, style.slant, style.direction);
    at.x -= width * static_cast<float>(style.align) / 2;
    textures().draw(
        textures().sprite(key, [&] { return parts_->type.rasterise(words, style, scale()); }), at,
        static_cast<float>(style.colour.alpha) / 255);
    return width;
}

float Canvas::measure(std::string_view words, const TextStyle& style) const {
    return parts_->type.measure(words, style);
}

WrappedText Canvas::wrap(std::span<const TextRun> runs, float size, float width) const {
    return parts_->type.wrap(runs, size, width);
}

std::string Canvas::shorten(std::string_view words, float width, const TextStyle& style) const {
    return parts_->type.shorten(words, width, style);
}

Art& Canvas::art() {
    return parts_->art;
}

Typesetter& Canvas::type() {
    return parts_->type;
}

Textures& Canvas::textures() {
    return parts_->textures;
}

} // namespace riposte::render
