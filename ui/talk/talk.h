// What is said during a fight, and the card that names a boss. It watches the choreography, so it
// works the same in a replay or as a guest, and it takes no input and holds nothing up.
#pragma once

#include "sim/choreography.h"
#include "sim/stage.h"
#include "ui/kit/giving_way.h"
#include "ui/kit/pen.h"

#include <deque>
#include <set>

namespace riposte::ui {

class FightTalk {
public:
    // Once a tick. `room` is the one on show.
    void feed(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room);
    // For a tick that does not follow the last. What happened before it goes unsaid.
    void cut_to(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room);
    void set_speaking(bool speaks); // without, there are only the name cards

    [[nodiscard]] const sim::Speech* line() const; // null in silence
    [[nodiscard]] bool has_more_to_say() const { return !lines_.empty(); }
    [[nodiscard]] sim::EntityId entering() const; // whose name card is up

    // The line stands on `floor`. Over anything in `keep_clear` it moves up under a boss's bar if
    // there is room, and otherwise turns faint, as the card does. Returns the top of a line that
    // is on the floor, or else 0.
    float draw(const Pen& pen, const sim::Stage& stage, float floor,
               std::span<const Rect> keep_clear);

private:
    void notice(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room);
    void begin(const sim::Talk& talk, const sim::Choreography& now, const sim::Figure& subject);

    bool speaks_ = true;
    std::set<std::pair<int, std::size_t>> told_; // an entity, or -1 for the encounter, and its row
    std::set<int> entered_;
    std::deque<sim::Speech> lines_;
    sim::Ticks begun_at_{-1}; // of the latest exchange
    sim::Ticks line_age_;     // below 0 while it waits for a name card
    sim::Ticks waited_;       // by this line, for tells to pass
    bool gives_way_ = false;
    bool is_raised_ = false; // this line has moved up, out of the way of a tell
    sim::Ticks titled_for_;  // how much longer the HUD may show a phase's title up there
    sim::EntityId card_;
    sim::Ticks card_age_;
    GivingWay line_way_;
    GivingWay card_way_;
};

} // namespace riposte::ui
