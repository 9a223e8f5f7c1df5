// What is said during a fight, and the card that names a boss. It watches the choreography, so it
// works the same in a replay or as a guest, and it takes no input and holds nothing up.
#pragma once

#include "sim/choreography.h"
#include "sim/stage.h"
#include "ui/hud/free_room.h"
#include "ui/kit/giving_way.h"
#include "ui/kit/pen.h"

#include <deque>
#include <optional>
#include <set>
#include <vector>

namespace riposte::ui {

// On the screen.
struct KeepClear {
    std::vector<Rect> figures; // the fighters who matter, their pins, and headlines
    std::vector<Rect> tells;   // the ground of each hostile one
};

class FightTalk {
public:
    // The results wait for last words, so whatever is unsaid this long after the end is dropped.
    static constexpr sim::Ticks longest_last_words{7 * sim::ticks_per_second};

    // Once a tick. `room` is the one on show.
    void feed(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room);
    // For a tick that does not follow the last. What happened before it goes unsaid.
    void cut_to(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room);
    void set_speaking(bool speaks); // without, there are only the name cards

    [[nodiscard]] const sim::Speech* line() const; // null in silence
    [[nodiscard]] bool has_more_to_say() const { return !lines_.empty(); }
    [[nodiscard]] sim::EntityId entering() const; // whose name card is up

    // A line never turns faint: it goes wherever in `room` it hides the least.
    void draw(const Pen& pen, const sim::Stage& stage, const FreeRoom& room,
              const KeepClear& keep_clear);

private:
    void notice(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room);
    void begin(const sim::Talk& talk, const sim::Choreography& now, const sim::Figure& subject);
    void draw_card(const Pen& pen, const sim::Stage& stage, Rect column,
                   const KeepClear& keep_clear);
    Rect place_line(const Pen& pen, const sim::Speech& said, const FreeRoom& room,
                    const KeepClear& keep_clear);

    bool speaks_ = true;
    std::set<std::pair<int, std::size_t>> told_; // an entity, or -1 for the encounter, and its row
    std::set<int> entered_;
    std::deque<sim::Speech> lines_;
    sim::Ticks begun_at_{-1}; // of the latest exchange
    sim::Ticks line_age_;     // below 0 while it waits for a name card
    sim::Ticks over_for_;     // since the fight ended
    std::size_t place_ = 0;   // of the line, among those that it may take
    sim::Ticks must_stay_;    // there, for this much longer
    sim::EntityId card_;
    sim::Ticks card_age_;
    std::optional<bool> card_is_low_; // chosen when it is first drawn
    GivingWay card_way_;
};

} // namespace riposte::ui
