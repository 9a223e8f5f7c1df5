// The large shapes of reads, breaks, finishers and bosses. Each is a few flat or shaded outlines,
// and is at its fullest on its first frame, which is the one that a hit-stop shows.
#include "render/dice.h"
#include "render/easing.h"
#include "render/fight/particles.h"
#include "render/palette.h"
#include "render/plane.h"

#include <algorithm>
#include <cmath>

namespace riposte::render {
namespace {

// 0 until `from`, and then up to 1 at the end of its life.
float share_after(float spent, float from) {
    return std::clamp((spent - from) / (1 - from), 0.0F, 1.0F);
}

Dice dice_of(const Particle& particle) {
    return Dice{static_cast<std::uint64_t>(std::abs(particle.place.x + particle.degrees))};
}

// The ground between two lines that run the same way.
Path band_between(Path one, const Path& other) {
    one.insert(one.end(), other.rbegin(), other.rend());
    return one;
}

// A line with a width at each point, from `width_at(share)`.
template <class Width> Path ribbon_along(const Path& line, const Width& width_at) {
    Path left;
    Path right;
    const std::size_t last = line.size() - 1;
    for (std::size_t index = 0; index <= last; ++index) {
        const Point along = unit(line[std::min(index + 1, last)] - line[index > 0 ? index - 1 : 0]);
        const Point side = Point{-along.y, along.x} *
                           width_at(static_cast<float>(index) / static_cast<float>(last));
        left.push_back(line[index] + side);
        right.push_back(line[index] - side);
    }
    return band_between(left, right);
}

void paint_sweep(Painter& paint, const Particle& sweep, float spent) {
    const float gone = eased(share_after(spent, 0.3F));
    const float opacity = sweep.strength * (1 - gone * gone);
    const Point tail = sweep.tail;
    const float span = std::abs(tail.x);
    // From the share `from` of its length, and `depth` of the way from its outer edge to its inner.
    const auto line = [&](float from, float depth) {
        const float start = from + (1 - from) * 0.85F * gone;
        Path points;
        for (const float step : steps(0, 1.01F, 0.05F)) {
            const float share = start + (1 - start) * step;
            const float rest = 1 - share;
            const float in = depth * (1 - 0.7F * gone) * std::min(1.0F, 2.5F * (step + from));
            const Point bend{tail.x * (0.22F + 0.14F * in), tail.y - span * (0.3F - 0.2F * in)};
            const Point head{tail.x * (0.24F * in - 0.04F), span * 0.05F * in};
            points.push_back(sweep.place + tail * (rest * rest) + bend * (2 * rest * share) +
                             head * (share * share));
        }
        return points;
    };
    const auto toward_head = [&](Rgba colour, float at_tail, float at_head) {
        const Rgba from = faded(colour, at_tail * opacity);
        const Rgba to = faded(colour, at_head * opacity);
        return tail.x < 0 ? Paint{from, to, Flow::right} : Paint{to, from, Flow::right};
    };
    paint.fill(band_between(line(0, 0), line(0, 1)), toward_head(sweep.tail_colour, 0.45F, 0.9F));
    paint.fill(band_between(line(0.3F, 0), line(0.3F, 1)), toward_head(sweep.colour, 0, 1));
    paint.fill(band_between(line(0.46F, 0), line(0.46F, 1)), toward_head(sweep.colour, 0, 1));
    paint.fill(band_between(line(0.3F, 0), line(0.3F, 0.4F)), toward_head(palette::ivory, 0, 0.9F));
    paint.stroke(line(0.12F, -0.1F), 1.5F, toward_head(palette::white, 0.2F, 1));
}

// Its `thickness` is 1 if it faces right, and -1 if left.
void paint_bulwark(Painter& paint, const Particle& wall, float spent) {
    const float way = wall.thickness;
    for (const float wave : {0.0F, 1.0F, 2.0F}) {
        const float out = 18 + wave * 17 + (30 + wave * 26) * eased_out(spent);
        const Path arc = arc_path(wall.place + Point{way * (out - 44), 0},
                                  Point{way * 44, wall.size * (1.15F - 0.2F * wave)}, -62, 124);
        paint.fill(
            ribbon_along(arc, [&](float at) { return 4 * at * (1 - at) * (5 - wave * 1.3F); }),
            faded(mixed(wall.colour, palette::ivory, 0.6F),
                  wall.strength * (1 - spent) * (1 - 0.25F * wave)));
    }
    const float side = wall.size * 0.21F;
    for (const float column : {-1.0F, 0.0F}) {
        for (const float row : steps(-2 - column / 2, 2.1F, 1)) {
            const float whole = 1 - eased(share_after(spent, 0.6F - 0.12F * std::abs(row)));
            const Point middle = wall.place + Point{way * (column * side * 0.95F - row * row * 3),
                                                    row * side * 1.8F};
            Path plate;
            for (const float degrees : steps(0, 360, 60)) {
                plate.push_back(middle + direction_at(degrees) * Point{0.62F, 1} * side * whole);
            }
            const float opacity = wall.strength * std::min(1.0F, 3 * whole);
            paint.outline(plate, 3.6F, faded(palette::ink, 0.7F * opacity));
            paint.fill(plate, {faded(mixed(wall.colour, palette::ivory, 0.6F), 0.9F * opacity),
                               faded(wall.colour, 0.7F * opacity)});
            paint.outline(plate, 1.4F, faded(palette::ivory, opacity));
        }
    }
}

// They glow at first, and cool to ink.
void paint_cracks(Painter& paint, const Particle& cracks, float spent) {
    Dice dice = dice_of(cracks);
    const float count = 2 + std::round(cracks.thickness / 50);
    const float reach = cracks.size * (0.7F + 0.3F * eased_out(spent * 5));
    for (const float crack : steps(0, count, 1)) {
        const float degrees = cracks.degrees + cracks.thickness * ((crack + 0.5F) / count - 0.5F);
        const float length = reach * dice.between(0.7F, 1);
        Path line;
        for (const float share : steps(0.08F, 1.01F, 0.18F)) {
            const Point offset{length * share, dice.between(-9, 9)};
            line.push_back(cracks.place + rotated(offset, degrees) * round_on_floor(1));
        }
        paint.fill(ribbon_along(line, [](float at) { return 4.6F * (1 - at); }),
                   faded(palette::ink, 2.5F * (1 - spent)));
        paint.fill(ribbon_along(line, [](float at) { return 2.4F * (1 - at); }),
                   faded(mixed(palette::ivory, cracks.colour, 0.5F + 3 * spent),
                         cracks.strength * (1.6F - 2 * spent)));
    }
}

// Its `thickness` is 1 if it sets off to the right, and -1 if to the left. The far half of it is
// painted behind the fighters, and the near half in front.
void paint_swirl(Painter paint, const Particle& swirl, float spent, bool near_half) {
    const Rect all = box_around(swirl.place, Point{swirl.size + 40});
    paint = paint.clipped({all.x, near_half ? swirl.place.y : all.y, all.width, all.height / 2});
    const float gone = share_after(spent, 0.4F);
    for (const float strand : {0.0F, 1.0F}) {
        const float head = 70 - strand * 50 - 260 * eased_out(spent);
        const float sweep = (230 - strand * 70) * (1 - 0.7F * gone);
        const Path line = arc_path(swirl.place - Point{0, strand * 22},
                                   Point{swirl.thickness, 0.4F} * (swirl.size - strand * 10),
                                   head + sweep, -sweep);
        const auto ribbon = [&](float width) {
            return ribbon_along(line, [&](float at) {
                return width * (1 - 0.6F * strand) * (1 - gone) * std::min(at, (1 - at) * 7);
            });
        };
        paint.fill(ribbon(16), faded(swirl.colour, 0.35F * swirl.strength));
        paint.fill(ribbon(10), faded(swirl.colour, 0.9F * swirl.strength));
        paint.fill(ribbon(3.4F), faded(palette::white, swirl.strength));
    }
}

void paint_bolt(Painter& paint, const Particle& bolt, float spent) {
    Dice dice = dice_of(bolt);
    const float gone = eased(share_after(spent, 0.25F));
    Path line;
    float side = 1;
    for (const float share : steps(0, 1.01F, 1.0F / 6)) {
        side = -side;
        line.push_back(bolt.place + bolt.tail * (1 - share) * (1 - 0.3F * gone) +
                       Point{side * dice.between(7, 15) * (share < 0.99F ? 1.0F : 0.0F), 0});
    }
    const auto blade = [&](float width) {
        return ribbon_along(line, [&](float at) {
            return bolt.size * width * (1 - gone) * std::min(at * 1.5F, (1 - at) * 3);
        });
    };
    paint.fill(blade(1.7F), faded(bolt.colour, 0.28F * bolt.strength));
    paint.fill(blade(1), faded(palette::ink, 0.85F * bolt.strength));
    paint.fill(blade(0.85F), faded(bolt.colour, bolt.strength));
    paint.fill(blade(0.55F), faded(rgb(0xffe070), bolt.strength));
    paint.fill(blade(0.26F), faded(palette::white, bolt.strength));
}

// The inner pieces are all but clear, so that whoever is behind them can still be read.
void paint_pane(Painter& paint, const Particle& pane, float spent) {
    constexpr float pieces = 11;
    const float flown = share_after(spent, 0.14F);
    const float opacity = pane.strength * std::min(1.0F, 3 - 3 * flown);
    const auto corner = [&](float spoke, float ring) {
        spoke = std::fmod(spoke, pieces);
        const float degrees =
            pane.degrees + (spoke + 0.6F * fraction(spoke * 0.61F)) * 360 / pieces;
        const float uneven = 0.72F + 0.42F * fraction(spoke * 0.43F + ring * 1.7F);
        return direction_at(degrees) * Point{0.86F, 1} * pane.size * ring * uneven;
    };
    for (const float spoke : steps(0, pieces, 1)) {
        for (const bool outer : {false, true}) {
            Path piece{corner(spoke, 0.55F), corner(spoke + 1, 0.55F),
                       outer ? corner(spoke + 1, 1.1F) : Point{0, 0}};
            const Point middle = (piece[0] + piece[1] + piece[2]) / 3.0F;
            const float odd = fraction(spoke * 0.37F + (outer ? 0.5F : 0));
            for (Point& point : piece) {
                point = pane.place + middle * (1.04F + (0.5F + odd) * eased_out(flown)) +
                        Point{0, 80 * flown * flown} +
                        rotated(point - middle, (odd - 0.5F) * 420 * flown) *
                            (1 - 0.7F * eased_out(flown));
            }
            const float solid = std::min(1.0F, (outer ? 0.45F : 0.04F) + 0.2F * odd + 3 * flown);
            paint.outline(piece, 3, faded(palette::ink, solid * opacity));
            paint.fill(piece,
                       faded(mixed(pane.colour, palette::white, odd * 0.45F), solid * opacity));
            paint.outline(piece, 1.2F, faded(rgb(0xf0e8ff), opacity));
        }
    }
}

void paint_rift(Painter& paint, const Particle& rift, float spent) {
    const float open = 1 - eased(share_after(spent, 0.35F));
    const auto lens = [&](float width) {
        const Point along = direction_at(rift.degrees) * rift.size;
        Path line;
        for (const float share : steps(-1, 1.01F, 0.125F)) {
            line.push_back(rift.place + along * share);
        }
        return ribbon_along(line, [&](float at) {
            const float swell = 4 * at * (1 - at);
            return rift.thickness * width * open * swell * swell;
        });
    };
    const Path edge = lens(1);
    paint.fill(edge, {faded(palette::ink, 0.92F * rift.strength),
                      faded(rgb(0x6a1230), 0.92F * rift.strength)});
    paint.outline(edge, 2.6F * open, faded(rift.colour, rift.strength));
}

// `size` is its height, and `thickness` half its width.
void paint_pillar(Painter& paint, const Particle& pillar, float spent) {
    const float open = eased_out(spent * 7 + 0.15F) * (1 - eased(share_after(spent, 0.45F)));
    const auto shaft = [&](float width, Rgba colour) {
        const Point radii = round_on_floor(pillar.thickness * width * open);
        const Path top{pillar.place + Point{-radii.x * 1.15F, -pillar.size},
                       pillar.place + Point{radii.x * 1.15F, -pillar.size}};
        paint.fill(chained({arc_path(pillar.place, radii, 0, 180), top}),
                   fading_in(faded(colour, pillar.strength)));
    };
    shaft(1, faded(pillar.colour, 0.6F));
    shaft(0.55F, faded(mixed(pillar.colour, palette::white, 0.7F), 0.75F));
}

void paint_beam(Painter& paint, const Particle& beam, float spent) {
    const float age = spent * static_cast<float>(beam.life);
    const float open = std::min(1.0F, (static_cast<float>(beam.life) - age) / 8);
    const float reach = beam.size * eased_out(age / 7 + 0.2F);
    const auto ray = [&](float width, float length, Rgba colour) {
        const auto at = [&](float turn, float share) {
            return beam.place +
                   direction_at(beam.degrees + age * 0.08F + turn * open) * reach * share;
        };
        paint.fill(
            Path{beam.place, at(-width, length * 0.55F), at(0, length), at(width, length * 0.55F)},
            faded(colour, beam.strength));
    };
    ray(beam.thickness, 1, faded(beam.colour, 0.5F));
    ray(beam.thickness * 0.45F, 0.85F, faded(palette::ivory, 0.9F));
}

} // namespace

void paint_flourish_on_ground(Painter& paint, const Particle& particle, float spent) {
    switch (particle.kind) {
    case ParticleKind::cracks:
        return paint_cracks(paint, particle, spent);
    case ParticleKind::swirl:
        return paint_swirl(paint, particle, spent, false);
    case ParticleKind::rift:
        return paint_rift(paint, particle, spent);
    case ParticleKind::pillar:
        return paint_pillar(paint, particle, spent);
    case ParticleKind::beam:
        return paint_beam(paint, particle, spent);
    default:
        return;
    }
}

void paint_flourish_in_air(Painter& paint, const Particle& particle, float spent) {
    switch (particle.kind) {
    case ParticleKind::sweep:
        return paint_sweep(paint, particle, spent);
    case ParticleKind::bulwark:
        return paint_bulwark(paint, particle, spent);
    case ParticleKind::swirl:
        return paint_swirl(paint, particle, spent, true);
    case ParticleKind::bolt:
        return paint_bolt(paint, particle, spent);
    case ParticleKind::pane:
        return paint_pane(paint, particle, spent);
    default:
        return;
    }
}

} // namespace riposte::render
