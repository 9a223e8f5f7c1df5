#include "ui/talk/talk.h"

#include "render/boss.h"
#include "ui/talk/cards.h"

#include <algorithm>
#include <array>

namespace riposte::ui {
namespace {

constexpr sim::Ticks name_card_time{90};
// A line that hops about cannot be read, so it moves only for a place that is clearly better.
constexpr float cost_of_moving_a_line = 5000;
constexpr sim::Ticks least_stay{12};
constexpr int talk_fade_ticks = 8;

sim::Ticks reading_time(const sim::Speech& line) {
    return {std::min(80 + 3 * static_cast<int>(line.text.size()), 420)};
}

float fading(sim::Ticks age, sim::Ticks length) {
    return share_of(std::min(age.value + 1, length.value - age.value), talk_fade_ticks);
}

bool has_come(const sim::Talk& talk, const sim::Choreography& now, const sim::Figure& figure) {
    const bool fights = figure.presence == sim::Presence::fighting;
    switch (talk.when) {
    case sim::Moment::entrance:
        return fights;
    case sim::Moment::phase:
        return fights && figure.phase >= talk.phase;
    case sim::Moment::wounded:
        return fights && figure.hp * 2 <= figure.max_hp;
    case sim::Moment::broken:
        return fights && figure.broken;
    case sim::Moment::death:
        return figure.presence == sim::Presence::down;
    case sim::Moment::triumph:
        break;
    }
    return fights && now.outcome == (figure.side == sim::Side::party ? sim::Outcome::victory
                                                                     : sim::Outcome::defeat);
}

Rect at_foot_of(Rect column, Rect box) {
    return box.moved({0, column.height - box.height});
}

// In square units of a tell's ground. A fighter or a pin counts for more, and has a margin.
float cost_of_covering(Rect box, const KeepClear& keep_clear) {
    float cost = 0;
    for (const Rect figure : keep_clear.figures) {
        cost += 4 * render::intersection(box, figure.inset(-12)).area();
    }
    for (const Rect tell : keep_clear.tells) {
        cost += render::intersection(box, tell).area();
    }
    return cost;
}

} // namespace

void FightTalk::feed(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room) {
    card_age_ += sim::Ticks{card_age_ < name_card_time ? 1 : 0};
    must_stay_ = std::max(must_stay_ - sim::Ticks{1}, {});
    if (!lines_.empty()) {
        line_age_ += sim::Ticks{1};
        if (line_age_ >= reading_time(lines_.front())) {
            lines_.pop_front();
            line_age_ = {};
        }
    }
    notice(stage, now, room);
    if (now.outcome == sim::Outcome::unfinished) {
        over_for_ = {};
    } else if (over_for_ < longest_last_words) {
        over_for_ += sim::Ticks{1};
    } else {
        lines_.clear();
    }
}

void FightTalk::cut_to(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room) {
    const bool speaks = speaks_;
    *this = {};
    speaks_ = speaks;
    notice(stage, now, room);
    if (now.tick > sim::Ticks{1}) {
        lines_.clear();
        card_ = {};
    }
}

void FightTalk::set_speaking(bool speaks) {
    speaks_ = speaks;
    if (!speaks) {
        lines_.clear();
    }
}

const sim::Speech* FightTalk::line() const {
    return lines_.empty() || line_age_.value < 0 ? nullptr : &lines_.front();
}

sim::EntityId FightTalk::entering() const {
    return card_age_ < name_card_time ? card_ : sim::EntityId{};
}

void FightTalk::notice(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room) {
    const auto listen = [&](const std::vector<sim::Talk>& talks, int owner,
                            const sim::Figure& figure) {
        for (std::size_t row = 0; row < talks.size(); ++row) {
            const sim::Talk& talk = talks[row];
            const bool is_subject =
                talk.about ? talk.about == figure.entity : owner >= 0 || bool{figure.player};
            if (is_subject && has_come(talk, now, figure) && told_.emplace(owner, row).second) {
                begin(talk, now, figure);
            }
        }
    };
    for (const sim::Figure& figure : now.figures) {
        const sim::ActorLook& look = render::row_or_blank(stage.actors, figure.entity);
        if (figure.room != room) {
            continue;
        }
        if (render::is_boss(stage, figure) && figure.presence == sim::Presence::fighting &&
            entered_.insert(figure.entity.value).second) {
            card_ = figure.entity;
            card_age_ = {};
            card_is_low_.reset();
        }
        listen(look.talk, figure.entity.value, figure);
    }
    for (const sim::Figure& figure : now.figures) {
        if (figure.room == room) {
            listen(render::row_or_blank(stage.encounters, now.encounter).talk, -1, figure);
        }
    }
}

// What has just happened matters more than what was still to be said, and last words cut in.
void FightTalk::begin(const sim::Talk& talk, const sim::Choreography& now,
                      const sim::Figure& subject) {
    std::vector<sim::Speech> said = talk.lines;
    std::erase_if(said, [&](const sim::Speech& speech) {
        return speech.speaker && speech.speaker != subject.entity &&
               std::ranges::none_of(now.figures, [&](const sim::Figure& figure) {
                   return figure.entity == speech.speaker && figure.room == subject.room &&
                          figure.presence == sim::Presence::fighting;
               });
    });
    if (!speaks_ || said.empty()) {
        return;
    }
    if (begun_at_ != now.tick) {
        const bool cuts_in = talk.when == sim::Moment::death || talk.when == sim::Moment::triumph;
        lines_.resize(line() != nullptr && !cuts_in ? 1 : 0);
    }
    if (lines_.empty()) {
        line_age_ = entering() ? card_age_ - name_card_time / 2 : sim::Ticks{};
        line_age_ = std::min(line_age_, sim::Ticks{});
    }
    begun_at_ = now.tick;
    lines_.insert(lines_.end(), said.begin(), said.end());
}

// It takes the end of the column that hides less. It is brief, so for a tell it only turns faint.
void FightTalk::draw_card(const Pen& pen, const sim::Stage& stage, Rect column,
                          const KeepClear& keep_clear) {
    const Rect high = name_card_box(pen, column);
    const Rect low = at_foot_of(column, high);
    const bool is_low = card_is_low_.value_or(cost_of_covering(low, keep_clear) <
                                              cost_of_covering(high.grown({0, 30}), keep_clear));
    card_is_low_ = is_low;
    const Rect box = is_low ? low : high;
    std::vector<Rect> urgent = keep_clear.tells;
    if (!urgent.empty()) {
        urgent.insert(urgent.end(), keep_clear.figures.begin(), keep_clear.figures.end());
    }
    const Fade fade(pen, fading(card_age_, name_card_time) *
                             card_way_.opacity(box, urgent, pen.seconds));
    draw_name_card(pen, render::row_or_blank(stage.actors, card_), box);
}

// The fight is in the middle, so a line takes the top or the foot of a side.
Rect FightTalk::place_line(const Pen& pen, const sim::Speech& said, const FreeRoom& room,
                           const KeepClear& keep_clear) {
    const Rect left = line_card_box(pen, said, room.left);
    const Rect right = line_card_box(pen, said, room.right);
    const std::array places{left, right, at_foot_of(room.left, left),
                            at_foot_of(room.right, right)};
    const auto is_cramped = [&](Rect place) {
        return place.height < std::max(left.height, right.height);
    };
    const auto cost = [&](Rect place) {
        return std::pair{is_cramped(place), cost_of_covering(place, keep_clear)};
    };
    const auto* best = std::ranges::min_element(places, {}, cost);
    const Rect held = places.at(place_);
    const float gain = cost(held).second - cost(*best).second;
    const bool is_new = line_age_.value < talk_fade_ticks / 2;
    if (is_cramped(held) ||
        (must_stay_ == sim::Ticks{} && gain > (is_new ? 0 : cost_of_moving_a_line))) {
        place_ = static_cast<std::size_t>(best - places.begin());
        must_stay_ = least_stay;
    }
    return places.at(place_);
}

void FightTalk::draw(const Pen& pen, const sim::Stage& stage, const FreeRoom& room,
                     const KeepClear& keep_clear) {
    if (room.middle.width <= 0) {
        return; // the HUD has not been drawn yet
    }
    if (entering()) {
        draw_card(pen, stage, room.middle, keep_clear);
    }
    if (const sim::Speech* said = line()) {
        const Fade fade(pen, fading(line_age_, reading_time(*said)));
        draw_line_card(pen, stage, *said, place_line(pen, *said, room, keep_clear));
    }
}

} // namespace riposte::ui
