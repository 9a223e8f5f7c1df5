// Short-lived particles: sparks, trails and rings. They age by the tick.
#pragma once

#include "render/raster/painter.h"

#include <optional>
#include <vector>

namespace riposte::render {

inline constexpr Rgba grit = rgb(0xc8bcc0);

enum class ParticleKind : std::uint8_t {
    spark,  // a streak that flies and falls
    star,   // the burst at a wound
    ring,   // spreads over the floor
    dust,   // a puff at the feet
    mote,   // a cross that rises
    cut,    // a weapon's crescent
    thrust, // a weapon's straight streak
    blast,  // the area of a blow, as it lands
    husk,   // the edge of a tell that will never land
    shard,  // a piece of something broken, which tumbles and falls
    rays,   // thin lines that fly out from a weighty blow
    slash,  // a straight cut through its place
    quake   // a spiked ring that spreads over the floor
};

struct Particle {
    ParticleKind kind = ParticleKind::spark;
    Point place{0, 0}; // on the plane
    Point velocity{0, 0};
    float size = 1;
    Rgba colour;
    int life = 12;
    float degrees = 0;
    float thickness = 1;     // of a cut; negative when it sweeps anticlockwise
    int wait = 0;            // ticks for which a hit-stop keeps it at its first moment
    std::vector<Path> edges; // of a husk; the first is a blast's outline
    std::optional<Rect> clip;
    int age = 0;
};

class Particles {
public:
    void add(Particle particle);
    void advance();
    void clear() { all_.clear(); }
    [[nodiscard]] std::size_t added() const { return added_; }
    [[nodiscard]] bool is_busy_at(Point place) const; // sparks have just been struck there

    void paint_ground(Painter& paint, float blend) const;
    void paint_air(Painter& paint, float blend) const;

private:
    std::vector<Particle> all_;
    std::size_t added_ = 0;
};

// `points` spikes about a centre.
Path star_path(Point centre, float outer, float inner, int points, float degrees);

} // namespace riposte::render
