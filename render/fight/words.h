// Damage numbers and the names of counters, which float beside the fight for a moment.
#pragma once

#include "render/canvas.h"
#include "render/fight/camera.h"
#include "sim/stage.h"

#include <algorithm>
#include <functional>
#include <optional>

namespace riposte::render {

// A label that a player has walked under turns faint until one of them has moved.
inline float next_label_opacity(float opacity, bool hides_a_player) {
    return std::clamp(opacity + (hides_a_player ? -0.25F : 0.25F), 0.35F, 1.0F);
}

// How a headline, such as the name of a read, is cut and how it comes in.
struct Lettering {
    float degrees = -6;
    float slant = 0.18F;
    Point from{0, 0}; // it flies to its place from this far off
    bool cracked = false;
};

struct Word {
    std::string text;
    std::string note; // small print under a number
    float size = 13;
    Rgba colour;
    int life = 30;
    Point place{0, 0}; // on the plane
    Point drift{0, 0}; // over its whole life
    sim::FighterId about;
    bool is_number = false;
    float zoom = 1;        // the player's text size
    float camera_zoom = 1; // when it was placed; it keeps its size on the screen
    int age = 0;
    float opacity = 1;
    std::optional<sim::StatusLook> status; // whose emblem goes before the text
    std::optional<Lettering> lettering;    // of a headline
    std::string amount;                    // the damage after a headline, as in RIPOSTE 24

    // All that it covers as it drifts. It is an estimate.
    [[nodiscard]] Rect box() const;
};

class Words {
public:
    // Makes way for the word by dropping the one about the same fighter. False if that one matters
    // more, or has an amount that there has been no time to read. A bare number is never dropped.
    [[nodiscard]] bool make_way_for(const Word& word);
    void add(Word word);
    void advance(const std::function<bool(Rect)>& hides_a_player);
    void clear() { all_.clear(); }
    [[nodiscard]] std::size_t offered() const { return offered_; }
    [[nodiscard]] const std::vector<Word>& all() const { return all_; }
    [[nodiscard]] std::vector<Word>& all() { return all_; }

    void draw(Canvas& canvas, const Shot& shot, float blend) const;

private:
    std::vector<Word> all_;
    std::size_t offered_ = 0;
};

} // namespace riposte::render
