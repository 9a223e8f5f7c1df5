#include "render/fight/particles.h"

#include "render/easing.h"
#include "render/palette.h"
#include "render/plane.h"

#include <algorithm>

namespace riposte::render {
namespace {

constexpr std::size_t most_particles = 260;

float spent_of(const Particle& particle, float blend) {
    return ticks_old(particle.age, blend) / static_cast<float>(particle.life);
}

// It sets off at its velocity, and slows to rest at the end of its life.
Point place_at(const Particle& particle, float spent) {
    return particle.place +
           particle.velocity * static_cast<float>(particle.life) * eased_out(spent) / 3.0F;
}

void paint_spark(Painter& paint, const Particle& spark, float spent) {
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

// Inked like a figure, with uneven spikes and a white heart.
void paint_star(Painter& paint, const Particle& star, float spent) {
    const float size = star.size * (1 + 0.3F * eased_out(spent));
    const float body = 1 - spent * spent;
    const auto spikes = [&](float reach, float waist) {
        Path edge;
        for (const float spike : steps(0, 10, 1)) {
            const float degrees = star.degrees + spike * 36;
            const float length = 0.52F + 0.48F * fraction(spike * 0.57F + 0.9F);
            edge.push_back(star.place + direction_at(degrees) * size * reach * length);
            edge.push_back(star.place + direction_at(degrees + 18) * size * waist * body);
        }
        return edge;
    };
    paint.glow(star.place, Point{size},
               faded(mixed(star.colour, palette::ivory, 0.3F), 0.55F * (1 - spent)));
    const Path edge = spikes(1, 0.27F);
    paint.outline(edge, 1 + size / 36, faded(palette::ink, 2 - 3 * spent));
    paint.fill(edge, faded(star.colour, 3 - 3 * spent));
    paint.fill(spikes(0.82F * body, 0.22F), mixed(star.colour, rgb(0xfff2a8), 0.7F));
    paint.fill(spikes(0.6F * body, 0.17F), palette::white);
}

void paint_ember(Painter& paint, const Particle& ember, float spent) {
    const Point place = ember.place + ember.velocity * static_cast<float>(ember.life) * spent +
                        Point{7 * direction_at(ember.degrees + 400 * spent).x, 0};
    paint.fill(diamond_path(place, Point{0.55F, 1} * ember.size * (1 - 0.6F * spent)),
               faded(mixed(palette::ivory, ember.colour, 0.3F + 2 * spent),
                     std::min(8 * spent, 3 - 3 * spent)));
}

// A crescent, thickest at its head. Its tail runs up to the head as it fades.
void paint_cut(Painter& paint, const Particle& cut, float spent) {
    const float way = cut.thickness < 0 ? -1 : 1;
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
    const float thickness = std::abs(cut.thickness);
    paint.fill(band(thickness), faded(cut.colour, 0.55F * (1 - spent)));
    paint.fill(band(thickness * 0.72F),
               faded(mixed(cut.colour, palette::ivory, 0.45F), 0.7F * (1 - spent)));
    paint.fill(band(thickness * 0.45F), faded(palette::ivory, 2.2F - 2.2F * spent));
}

void paint_thrust(Painter& paint, const Particle& thrust, float spent) {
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

void paint_shard(Painter& paint, const Particle& shard, float spent) {
    const Point place = place_at(shard, spent) + Point{0, 70 * spent * spent};
    const float turn = shard.degrees + shard.velocity.x * 50 * spent;
    const Path edge{place + direction_at(turn) * shard.size,
                    place + direction_at(turn + 125) * shard.size * 0.7F,
                    place + direction_at(turn + 220) * shard.size * 0.8F};
    paint.outline(edge, 2.2F, faded(palette::ink, 4 - 4 * spent));
    paint.fill(edge, faded(mixed(shard.colour, palette::white, fraction(turn / 180) * 0.6F),
                           4 - 4 * spent));
}

void paint_rays(Painter& paint, const Particle& rays, float spent) {
    for (const float ray : steps(0, 14, 1)) {
        const Point way = direction_at(rays.degrees + ray * 25.7F + 9 * fraction(ray * 0.61F));
        const float reach = rays.size * (0.6F + 0.4F * fraction(ray * 0.37F));
        const Point tip = rays.place + way * reach * (0.7F + 0.3F * eased_out(spent));
        const Point root = rays.place + way * reach * (0.3F + 0.65F * eased_out(spent));
        const Point side = Point{-way.y, way.x} * 1.3F;
        paint.fill(Path{root, tip + side, tip - side},
                   faded(rays.colour, 0.5F * rays.strength * (1 - spent)));
    }
}

void paint_slash(Painter& paint, const Particle& slash, float spent) {
    const Point along = direction_at(slash.degrees) * slash.size * (0.8F + 0.3F * eased_out(spent));
    const auto blade = [&](float width, Rgba colour) {
        const Point side = direction_at(slash.degrees + 90) * width * (1 - spent);
        paint.fill(
            Path{slash.place - along, slash.place + side, slash.place + along, slash.place - side},
            colour);
    };
    blade(slash.thickness * 2.2F, faded(slash.colour, 0.3F));
    blade(slash.thickness * 1.25F, faded(palette::ink, 0.8F));
    blade(slash.thickness, slash.colour);
    blade(slash.thickness * 0.45F, palette::white);
}

// Each spike has a lit face and a shaded one.
void paint_quake(Painter& paint, const Particle& quake, float spent) {
    const float radius = quake.size * (0.62F + 0.38F * eased_out(spent));
    const float opacity = 4 - 4 * spent;
    for (const float degrees : steps(-90, 270, 24)) {
        const auto at = [&](float turn, float reach) {
            return quake.place + direction_at(degrees + turn) * round_on_floor(radius * reach);
        };
        const float tall = quake.size * (0.16F + 0.16F * fraction(degrees * 0.173F));
        const Point tip = at(0, 1) - Point{0, tall * (1 - spent * spent)};
        const Point foot = at(0, 0.82F);
        const Point half{quake.size * 0.075F, 0};
        const Path spike{foot - half, tip, foot + half, foot + Point{0, 3}};
        paint.outline(spike, 2.4F, faded(palette::ink, opacity));
        paint.fill(spike, faded(mixed(quake.colour, palette::panel, 0.4F), opacity));
        paint.fill(Path{foot + Point{0, 3}, tip, foot + half},
                   faded(mixed(quake.colour, palette::ivory, 0.3F), opacity));
    }
}

void paint_mark_of_tell(Painter paint, const Particle& mark, float spent) {
    for (const Path& edge : mark.edges) {
        if (mark.kind == ParticleKind::blast) {
            paint.fill(edge, faded(mark.colour, (1 - spent) * (1 - spent)));
        } else {
            paint.outline(moved(edge, {0, -34 * eased_out(spent)}), 2.6F,
                          faded(mixed(mark.colour, grit, 2 * spent), 1 - spent));
        }
    }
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

bool Particles::is_busy_at(Point place) const {
    return std::ranges::any_of(all_, [&](const Particle& particle) {
        return particle.kind == ParticleKind::spark && particle.age == 0 &&
               length_of(particle.place - place) < 60;
    });
}

// A cleave or a riposte sends several cues at once. Of rivals, only the best is shown.
void Particles::add(Particle particle) {
    ++added_;
    const auto rival = [&](const Particle& other) {
        return (particle.kind == ParticleKind::star || particle.kind == ParticleKind::ring) &&
               other.kind == particle.kind && other.age < 3 &&
               length_of(other.place - particle.place) < 46;
    };
    if (std::ranges::any_of(all_, [&](const Particle& other) {
            return rival(other) && other.size >= particle.size;
        })) {
        return;
    }
    std::erase_if(all_, rival);
    if (all_.size() >= most_particles) {
        // The oldest small one goes, so that a shower of sparks never cuts a large one short.
        const auto small = std::ranges::find_if(
            all_, [](const Particle& other) { return other.kind < ParticleKind::sweep; });
        all_.erase(small != all_.end() ? small : all_.begin());
    }
    all_.push_back(std::move(particle));
}

void Particles::advance() {
    for (Particle& particle : all_) {
        particle.wait > 0 ? --particle.wait : ++particle.age;
    }
    std::erase_if(all_, [](const Particle& particle) { return particle.age > particle.life; });
}

void Particles::paint_ground(Painter& paint, float blend) const {
    for (const Particle& particle : all_) {
        const float spent = spent_of(particle, blend);
        if (particle.kind == ParticleKind::ring) {
            const Point radii = round_on_floor(particle.size * (0.35F + 0.65F * eased_out(spent)));
            paint.outline(ellipse_path(particle.place, radii), 1 + 5 * (1 - spent),
                          faded(particle.colour, 1 - spent));
        } else if (particle.kind == ParticleKind::blast || particle.kind == ParticleKind::husk) {
            paint_mark_of_tell(particle.clip ? paint.clipped(*particle.clip) : paint, particle,
                               spent);
        } else if (particle.kind == ParticleKind::quake) {
            paint_quake(paint, particle, spent);
        } else if (particle.kind == ParticleKind::dust) {
            paint.fill(ellipse_path(place_at(particle, spent),
                                    Point{1, 0.8F} * particle.size * (0.5F + eased_out(spent))),
                       faded(particle.colour, 0.42F * (1 - spent)));
        } else {
            paint_flourish_on_ground(paint, particle, spent);
        }
    }
}

void Particles::paint_air(Painter& paint, float blend) const {
    for (const Particle& particle : all_) {
        const float spent = spent_of(particle, blend);
        switch (particle.kind) {
        case ParticleKind::spark:
            paint_spark(paint, particle, spent);
            break;
        case ParticleKind::star:
            paint_star(paint, particle, spent);
            break;
        case ParticleKind::cut:
            paint_cut(paint, particle, spent);
            break;
        case ParticleKind::thrust:
            paint_thrust(paint, particle, spent);
            break;
        case ParticleKind::shard:
            paint_shard(paint, particle, spent);
            break;
        case ParticleKind::rays:
            paint_rays(paint, particle, spent);
            break;
        case ParticleKind::slash:
            paint_slash(paint, particle, spent);
            break;
        case ParticleKind::mote:
            paint.fill(
                star_path(place_at(particle, spent), particle.size, particle.size * 0.36F, 4, 0),
                faded(particle.colour, 2 - 2 * spent));
            break;
        case ParticleKind::ember:
            paint_ember(paint, particle, spent);
            break;
        default:
            paint_flourish_in_air(paint, particle, spent);
            break;
        }
    }
}

} // namespace riposte::render
