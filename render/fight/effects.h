// Short-lived sights: sparks, trails, rings and words. They age by the tick.
#pragma once

#include "render/canvas.h"
#include "render/raster/painter.h"

namespace riposte::render {

enum class Sight : std::uint8_t {
    spark,  // a streak that flies and falls
    star,   // the burst at a wound
    ring,   // spreads over the floor
    dust,   // a puff at the feet
    mote,   // a cross that rises
    cut,    // a weapon's crescent
    thrust, // a weapon's straight streak
    blast,  // the area of a blow, as it lands
    number,
    word
};

struct Effect {
    Sight kind = Sight::spark;
    Point place{0, 0}; // on the plane
    Point velocity{0, 0};
    float size = 1;
    Rgba colour;
    int life = 12;
    float degrees = 0;
    float turn = 1;          // of a cut: its thickness, negative when it sweeps anticlockwise
    int wait = 0;            // ticks for which a hit-stop keeps it at its first moment
    std::uint32_t about = 0; // the fighter that a word is about
    std::string text;
    std::string note; // small print under a number
    Path area;
    int age = 0;
};

class Effects {
public:
    void add(Effect effect);
    void advance();
    void clear() { all_.clear(); }
    [[nodiscard]] std::size_t added() const { return added_; }
    [[nodiscard]] float words_over(Rect box) const;   // the area that they cover
    [[nodiscard]] bool is_busy_at(Point place) const; // sparks have just been struck there

    void paint_ground(Painter& paint, float blend) const;
    void paint_air(Painter& paint, float blend) const;
    void draw_words(Canvas& canvas, Point origin, float blend, float text_zoom) const;

private:
    std::vector<Effect> all_;
    std::size_t added_ = 0;
};

// `points` spikes about a centre.
Path star_path(Point centre, float outer, float inner, int points, float degrees);

} // namespace riposte::render
