// What clings to a body: a shield, a brace's gathered force, and the statuses that will pass.
#include "render/badge.h"
#include "render/fight/frame.h"
#include "support/qualified.h"

namespace riposte::render {
namespace {

constexpr std::string_view burning_icon = "status_burn";
constexpr int most_wisp_colours = 2;

void paint_shield(Painter& paint, const Frame& frame, const Actor& actor, Point middle) {
    const Point radii{actor.girth() + 12, actor.height() * 0.6F};
    paint.outline(ellipse_path(middle, radii), 7, faded(palette::shield, 0.12F));
    paint.outline(ellipse_path(middle, radii), 1.4F,
                  faded(palette::shield, 0.55F + 0.15F * frame.pulse(0.8F)));
    paint.stroke(arc_path(middle, radii - 6.0F, -150, 38), 2.4F, faded(palette::white, 0.6F));
}

// Sparks are drawn in while it gathers, and stream up from it once it has.
void paint_gathering(Painter& paint, const Frame& frame, const Actor& actor, Point middle,
                     Rgba colour) {
    const float share = from_percent(actor.figure.gathered_percent);
    const float far = actor.girth() + 58;
    paint.glow(middle, Point{actor.girth(), actor.height() * 0.5F} * (0.5F + 0.6F * share),
               faded(colour, 0.3F * share));
    for (const float spark : steps(0, 9, 1)) {
        const float cycle = fraction(frame.seconds * 1.7F + spark * 0.37F);
        const Point way = share < 1 ? -direction_at(spark * 40 + 11) : Point{0, -1};
        const Point head = share < 1 ? middle - way * far * (1 - 0.8F * cycle)
                                     : middle + Point{(spark / 4 - 1) * actor.girth(),
                                                      actor.height() * (0.4F - cycle)};
        const Point side = Point{-way.y, way.x} * (1.4F + 1.2F * share);
        paint.fill(Path{head - way * 20.0F, head + side, head + way * 4.0F, head - side},
                   faded(mixed(colour, palette::ivory, 0.4F), 4 * cycle * (1 - cycle)));
    }
}

// They rise from one whom the status helps, and drip from one whom it harms.
void paint_wisps(Painter& paint, const Frame& frame, const Actor& actor, Point middle,
                 const sim::StatusLook& look, float phase) {
    for (const float wisp : {0.0F, 0.31F, 0.58F, 0.83F}) {
        const float cycle = fraction(frame.seconds * 0.7F + wisp + phase);
        const Point place =
            middle + Point{actor.girth() * 0.9F * direction_at((wisp * 3 + phase) * 360).x,
                           actor.height() * 0.7F * (look.harmful ? cycle - 0.5F : 0.5F - cycle)};
        paint.fill(
            look.harmful ? diamond_path(place, {2.8F, 5}) : star_path(place, 6, 2, 4, 0),
            faded(mixed(rgba_of(look.colour), palette::white, 0.2F), 4 * cycle * (1 - cycle)));
    }
}

} // namespace

void paint_auras(Painter& paint, const Frame& frame, const SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        if (!actor.fighting() || !frame.sees(actor.place, 120) ||
            (scene.crowded && !actor.figure.player && actor.figure.gathered_percent == 0)) {
            continue;
        }
        const Point middle = frame.feet_of(actor) - Point{0, actor.height() * 0.46F};
        if (actor.figure.shield > 0) {
            paint_shield(paint, frame, actor, middle);
        }
        if (actor.figure.gathered_percent > 0) {
            paint_gathering(paint, frame, actor, middle, scene.signals().attack);
        }
        int colours = 0;
        for (const sim::Badge& badge : actor.badges) {
            const sim::StatusLook& look = row_or_blank(scene.stage.statuses, badge.status);
            if (is_timed(badge) && local_part(look.icon) != burning_icon &&
                colours++ < most_wisp_colours) {
                paint_wisps(paint, frame, actor, middle, look, 0.13F * static_cast<float>(colours));
            }
        }
    }
}

// They are the fighter's own picture, so they cost no new one.
void draw_echoes(const Frame& frame, const SceneState& scene) {
    const Echo& echo = scene.echo;
    const Actor* actor = echo.ticks_left > 0 ? scene.actor(echo.of) : nullptr;
    Textures& textures = frame.canvas.textures();
    const Sprite* sprite = actor != nullptr ? textures.find(actor->sprite) : nullptr;
    if (sprite == nullptr) {
        return;
    }
    const float left = progress_of(echo.ticks_left, echo_life);
    for (const float back : {3.0F, 2.0F, 1.0F}) {
        textures.draw(*sprite,
                      frame.origin + frame.feet_of(*actor) - echo.way * back * (24 - 8 * left),
                      faded(echo.colour, (0.75F - 0.18F * back) * eased_out(left)));
    }
}

// A flame for each stack, up to three.
void draw_burning(const Frame& frame, const SceneState& scene, const Actor& actor) {
    int stacks = 0;
    for (const sim::Badge& badge : actor.badges) {
        stacks += local_part(row_or_blank(scene.stage.statuses, badge.status).icon) == burning_icon
                      ? badge.stacks
                      : 0;
    }
    constexpr std::array<std::array<float, 3>, 3> flames{
        {{0.42F, -0.52F, 0.62F}, {-0.45F, -0.42F, 0.5F}, {0.05F, -0.2F, 0.5F}}};
    const int shown = actor.fighting() ? std::min(stacks, scene.crowded ? 1 : 3) : 0;
    for (const auto& [across, up, zoom] :
         std::span{flames}.first(static_cast<std::size_t>(shown))) {
        draw_flame(
            frame,
            {.base = frame.feet_of(actor) + Point{across * actor.girth(), up * actor.height()},
             .zoom = zoom},
            across);
    }
}

} // namespace riposte::render
