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
    quake,  // a ring of spikes that spreads over the floor
    ember,  // a spark that floats up
    // The large ones, which flourishes.cpp paints.
    sweep,   // a great arc from `tail` to its place
    bulwark, // a wall of plates, with waves that leave it
    cracks,  // in the floor, over `thickness` degrees
    swirl,   // a ribbon that winds round a body
    bolt,    // a jagged cut from `tail` down to its place
    pane,    // glass that cracks and flies apart
    rift,    // a dark band behind the fighters
    pillar,  // light that stands on the floor
    beam     // light that breaks out of a body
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
    Point tail{0, 0};   // from its place
    Rgba tail_colour;   // of a sweep
    float strength = 1; // the opacity of a large one, which the flash setting lowers
    int age = 0;
};

class Particles {
public:
    void add(Particle particle);
    void advance();
    void clear() { all_.clear(); }
    [[nodiscard]] std::size_t added() const { return added_; }
    [[nodiscard]] const std::vector<Particle>& all() const { return all_; }
    [[nodiscard]] bool is_busy_at(Point place) const; // sparks have just been struck there

    void paint_ground(Painter& paint, float blend) const;
    void paint_air(Painter& paint, float blend) const;

private:
    std::vector<Particle> all_;
    std::size_t added_ = 0;
};

// flourishes.cpp. `spent` is the share of its life that has passed.
void paint_flourish_on_ground(Painter& paint, const Particle& particle, float spent);
void paint_flourish_in_air(Painter& paint, const Particle& particle, float spent);

// `points` spikes about a centre.
Path star_path(Point centre, float outer, float inner, int points, float degrees);

} // namespace riposte::render
