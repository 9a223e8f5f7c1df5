// What floats over a fighter: a small bar, a round pin for its intent, the pips of its string,
// square badges for states and round ones for statuses. Those beyond the screen are marked at its
// edge.
#pragma once

#include "render/fight/scene_state.h"

namespace riposte::render {

inline constexpr float badge_pitch = 21;
inline constexpr float pip_pitch = 27;
inline constexpr float tag_clearance = 18; // over the head, with room for a target's pointer

struct Pin {
    const char* icon = nullptr;
    Rgba colour;
    float filled = 0;
    bool readable = false;
    bool gathered = false;
};

struct Tag {
    float bar_width = 0; // 0 has no bar
    std::vector<std::string> badges;
    std::vector<sim::Badge> statuses;
    std::size_t more_statuses = 0; // than there is room for
    Pin pin;
    std::span<const sim::Answer> string; // of the steps that it is in the middle of
    std::size_t step = 0;
    bool seated = false;   // it names its player
    bool pressing = false; // a player's or a player's target's, which even a crowd makes room for
    // From the top of the bar's middle. It keeps room for a pin that may come, so that it stays
    // put.
    Rect box;

    [[nodiscard]] float row_width() const {
        return bar_width + badge_pitch * static_cast<float>(badges.size() + statuses.size() +
                                                            (more_statuses > 0 ? 1 : 0));
    }
};

// Tags grow as the camera closes in, though less than the fighters do, and by steps to stay crisp.
Lens lens_for_tags(const Lens& camera);
Tag tag_of(const SceneState& scene, const Actor& actor);
Pin pin_of(const SceneState& scene, const sim::Telegraph& tell);
void draw_pin(Canvas& canvas, const Pin& pin, Point centre);
void draw_seat(Canvas& canvas, const SceneState& scene, sim::PlayerId player, Point at);
// markers.cpp: where something at `place` is marked; nothing if it is in view. Both are on the
// screen.
std::optional<Point> marker_place(Rect window, Point place);
inline float seat_label_size(const SceneState& scene) {
    return 13 * static_cast<float>(scene.options.text_percent) / 100;
}
// Where the tag hangs when nothing is in its way, from the fighter's feet.
inline Point tag_home(const Actor& actor) {
    return {0, -actor.height() - actor.lift - tag_clearance};
}
// One that would lie over a fighter behind its owner hangs under its owner's feet instead.
inline bool is_underfoot(const Actor& actor) {
    return actor.tag.shift.y > actor.height() * 0.8F + tag_clearance;
}

} // namespace riposte::render
