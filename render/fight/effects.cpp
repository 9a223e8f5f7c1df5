#include "render/fight/effects.h"

#include "render/dice.h"
#include "render/fight/actor.h"
#include "render/palette.h"
#include "render/plane.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr std::size_t most_effects = 260;

float ticks_old(const Effect& effect, float blend) {
    return effect.age == 0 ? 0 : static_cast<float>(effect.age - 1) + blend;
}

float spent_of(const Effect& effect, float blend) {
    return ticks_old(effect, blend) / static_cast<float>(effect.life);
}

// It sets off at its velocity, and slows to rest at the end of its life.
Point place_at(const Effect& effect, float spent) {
    return effect.place +
           effect.velocity * static_cast<float>(effect.life) * eased_out(spent) / 3.0F;
}

Rect box_of(const Effect& words) {
    const float half = std::max(words.size * 0.33F * static_cast<float>(words.text.size()),
                                2.7F * static_cast<float>(words.note.size())) +
                       2;
    return {words.place.x - half, words.place.y - words.size / 2 - 18, 2 * half,
            words.size + 18 + (words.note.empty() ? 0.0F : 12.0F)};
}

void paint_spark(Painter& paint, const Effect& spark, float spent) {
    const auto at = [&](float share) {
        return place_at(spark, share) + Point{0, 26 * share * share};
    };
    const Point head = at(spent + 0.12F);
    const Point tail = at(spent * 0.9F + 0.02F);
    const Point along = unit(head - tail);
    const Point side = Point{-along.y, along.x} * spark.size * (1 - spent * 0.7F);
    paint.fill(Path{tail, head + side, head + along * 3.0F, head - side},
               faded(mixed(palette::ivory, spark.colour, 0.3F + spent * 2), 3 - 3 * spent));
}

void paint_star(Painter& paint, const Effect& star, float spent) {
    const float size = star.size * (1 + 0.35F * eased_out(spent));
    const float body = 1 - spent;
    paint.glow(star.place, Point{size * 1.15F},
               faded(mixed(star.colour, palette::ivory, 0.3F), 0.6F * body));
    const Path rays = star_path(star.place, size, size * 0.3F * body, 8, star.degrees);
    paint.fill(rays, faded(star.colour, 2.5F * body));
    paint.fill(star_path(star.place, size * 0.78F * body, size * 0.19F * body, 8, star.degrees),
               palette::white);
}

// A crescent, thickest at its head. Its tail runs up to the head as it fades.
void paint_cut(Painter& paint, const Effect& cut, float spent) {
    const float way = cut.turn < 0 ? -1 : 1;
    const float sweep = way * 135 * (1 - 0.85F * eased_out(spent));
    const float head = cut.degrees + way * 26 * eased_out(spent);
    const auto band = [&](float thickness) {
        Path edge;
        for (const float share : steps(0, 1.01F, 0.05F)) {
            edge.push_back(cut.place +
                           direction_at(head - sweep * (1 - share)) * Point{1, 0.86F} * cut.size);
        }
        for (const float back : steps(0, 1.01F, 0.05F)) {
            const float share = 1 - back;
            const float inset = thickness * share * share * (1 - spent);
            edge.push_back(cut.place +
                           direction_at(head - sweep * (1 - share) - way * inset * 0.3F) *
                               Point{1, 0.86F} * (cut.size - inset));
        }
        return edge;
    };
    const float thickness = std::abs(cut.turn);
    paint.fill(band(thickness), faded(cut.colour, 0.55F * (1 - spent)));
    paint.fill(band(thickness * 0.72F),
               faded(mixed(cut.colour, palette::ivory, 0.45F), 0.7F * (1 - spent)));
    paint.fill(band(thickness * 0.45F), faded(palette::ivory, 2.2F - 2.2F * spent));
}

void paint_thrust(Painter& paint, const Effect& thrust, float spent) {
    const Point along = direction_at(thrust.degrees);
    const Point side{-along.y, along.x};
    const auto streak = [&](float offset, float length, float width, Rgba colour) {
        const Point tip =
            thrust.place + side * offset + along * thrust.size * (length + 0.12F * spent);
        const Point tail = tip - along * thrust.size * length * (1 - eased_out(spent) * 0.8F);
        const Point waist = tail + (tip - tail) * 0.75F;
        paint.fill(Path{tail, waist + side * width, tip, waist - side * width},
                   faded(colour, 2 - 2 * spent));
    };
    streak(0, 1.1F, 8 * (1 - spent), faded(thrust.colour, 0.5F));
    streak(0, 1.1F, 3.4F * (1 - spent), palette::white);
    streak(-12, 0.8F, 1.3F, thrust.colour);
    streak(11, 0.68F, 1.3F, thrust.colour);
}

} // namespace

Path star_path(Point centre, float outer, float inner, int points, float degrees) {
    Path path;
    for (int corner = 0; corner < 2 * points; ++corner) {
        const float reach = corner % 2 == 1                 ? inner
                            : points > 5 && corner % 4 == 2 ? outer * 0.62F
                                                            : outer;
        path.push_back(centre + direction_at(degrees + 180 * static_cast<float>(corner) /
                                                           static_cast<float>(points)) *
                                    reach);
    }
    return path;
}

float Effects::words_over(Rect box) const {
    float area = 0;
    for (const Effect& effect : all_) {
        const Rect shared = intersection(box, box_of(effect));
        area += effect.text.empty() ? 0 : shared.width * shared.height;
    }
    return area;
}

bool Effects::is_busy_at(Point place) const {
    return std::any_of(all_.begin(), all_.end(), [&](const Effect& effect) {
        return effect.kind == Sight::spark && effect.age == 0 &&
               length_of(effect.place - place) < 60;
    });
}

// A cleave or a riposte sends several cues at once. Of rivals, only the best is shown.
void Effects::add(Effect effect) {
    ++added_;
    const auto rival = [&](const Effect& other) {
        if (other.kind != effect.kind) {
            return false;
        }
        const bool bright = effect.kind == Sight::star || effect.kind == Sight::ring;
        return effect.kind == Sight::word
                   ? other.about == effect.about
                   : bright && other.age < 3 && length_of(other.place - effect.place) < 46;
    };
    if (std::any_of(all_.begin(), all_.end(), [&](const Effect& other) {
            return rival(other) && other.size >= effect.size && other.age < 16;
        })) {
        return;
    }
    std::erase_if(all_, rival);
    if (all_.size() >= most_effects) {
        all_.erase(all_.begin());
    }
    all_.push_back(std::move(effect));
}

void Effects::advance() {
    for (Effect& effect : all_) {
        effect.age += effect.wait > 0 ? 0 : 1;
        effect.wait -= effect.wait > 0 ? 1 : 0;
    }
    std::erase_if(all_, [](const Effect& effect) { return effect.age > effect.life; });
}

void Effects::paint_ground(Painter& paint, float blend) const {
    for (const Effect& effect : all_) {
        const float spent = spent_of(effect, blend);
        if (effect.kind == Sight::ring) {
            const Point radii = round_on_floor(effect.size * (0.35F + 0.65F * eased_out(spent)));
            paint.outline(ellipse_path(effect.place, radii), 1 + 5 * (1 - spent),
                          faded(effect.colour, 1 - spent));
        } else if (effect.kind == Sight::blast) {
            paint.fill(effect.area, faded(effect.colour, (1 - spent) * (1 - spent)));
        } else if (effect.kind == Sight::dust) {
            paint.fill(ellipse_path(place_at(effect, spent),
                                    Point{1, 0.8F} * effect.size * (0.5F + eased_out(spent))),
                       faded(effect.colour, 0.42F * (1 - spent)));
        }
    }
}

void Effects::paint_air(Painter& paint, float blend) const {
    for (const Effect& effect : all_) {
        const float spent = spent_of(effect, blend);
        switch (effect.kind) {
        case Sight::spark:
            paint_spark(paint, effect, spent);
            break;
        case Sight::star:
            paint_star(paint, effect, spent);
            break;
        case Sight::cut:
            paint_cut(paint, effect, spent);
            break;
        case Sight::thrust:
            paint_thrust(paint, effect, spent);
            break;
        case Sight::mote:
            paint.fill(star_path(place_at(effect, spent), effect.size, effect.size * 0.36F, 4, 0),
                       faded(effect.colour, 2 - 2 * spent));
            break;
        default:
            break;
        }
    }
}

void Effects::draw_words(Canvas& canvas, Point origin, float blend, float text_zoom) const {
    for (const Effect& effect : all_) {
        if (effect.text.empty()) {
            continue;
        }
        const float spent = spent_of(effect, blend);
        const float pop = effect.age < 2 ? 1.35F : effect.age < 4 ? 1.15F : 1;
        const bool number = effect.kind == Sight::number;
        const TextStyle style{.size = effect.size * pop * text_zoom,
                              .colour = effect.colour,
                              .font = Font::bold,
                              .align = Align::centre,
                              .outline = number ? 2.6F : 2.2F,
                              .tracking = number ? 0 : 0.8F,
                              .slant = 0.18F};
        Point at = origin + place_at(effect, spent);
        if (!whole_screen.inset(-60).contains(at)) {
            continue;
        }
        const float half = canvas.measure(effect.text, style) / 2 + 8;
        at = {std::min(std::max(at.x, half), screen_width - half), std::max(at.y, 24.0F)};
        canvas.set_opacity(std::min(1.0F, 4 - 4 * spent));
        canvas.text(effect.text, at, style);
        canvas.text(effect.note, at + Point{0, style.size * 0.4F + 9 * text_zoom},
                    {.size = 11 * text_zoom,
                     .colour = rgb(0xcfe0f8),
                     .font = Font::bold,
                     .align = Align::centre,
                     .outline = 1.8F});
    }
    canvas.set_opacity(1);
}

} // namespace riposte::render
