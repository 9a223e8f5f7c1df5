// Arrows and whatever else flies.
#include "render/art/art.h"
#include "render/fight/frame.h"

namespace riposte::render {
namespace {

constexpr Point flying_height{0, -44};

// The prop with a streak behind it, pointing along `degrees`.
Image missile_picture(Canvas& canvas, const std::string& name, float degrees, Rgba colour) {
    const float scale = canvas.scale();
    Image image = image_around(Rect{-80, -80, 160, 160}.scaled(scale));
    Painter paint{image, scale};
    paint.fill(
        Path{rotated({-76, 0}, degrees), rotated({4, -5}, degrees), rotated({4, 5}, degrees)},
        faded(colour, 0.4F));
    paint.glow(rotated({8, 0}, degrees), {16, 16}, faded(colour, 0.6F));
    Art& art = canvas.art();
    const Prop* prop = name.empty() ? nullptr : art.prop(name);
    prop = prop != nullptr ? prop : art.prop("arrow");
    const Image sheet = prop != nullptr ? art.picture(*prop, 2 * scale) : Image{};
    lay(image, sheet, about_anchor(sheet, degrees, {0.5F, 0.5F}));
    return image;
}

} // namespace

void draw_missiles(const Frame& frame, const SceneState& scene) {
    Textures& textures = frame.canvas.textures();
    for (const sim::Missile& missile : scene.now.missiles) {
        const Point step = on_plane(missile.heading) * static_cast<float>(missile.speed.value) *
                           units_a_millimetre;
        const Point place = on_plane(missile.position) - step * (1 - frame.blend);
        if (missile.room != scene.room || !frame.sees(place, 80)) {
            continue;
        }
        const std::string& name = row_or_blank(scene.stage.weapons, missile.weapon).missile;
        const float degrees = std::round(degrees_of(on_plane(missile.heading)) / 3) * 3;
        const Rgba colour = missile.unguardable                ? scene.signals().unguardable
                            : missile.returned                 ? palette::gold
                            : missile.side == sim::Side::party ? palette::ivory
                                                               : scene.signals().attack;
        frame.canvas.glow(frame.origin + place, {16, 6}, faded(palette::ink, 0.7F));
        const Sprite& sprite = textures.sprite(Key::of("missile", name, degrees, colour), [&] {
            return missile_picture(frame.canvas, name, degrees, colour);
        });
        textures.draw(sprite, frame.origin + place + flying_height);
        if (missile.returned) {
            frame.canvas.glow(frame.origin + place + flying_height, {30, 30},
                              faded(palette::gold, 0.6F));
        }
    }
}

} // namespace riposte::render
