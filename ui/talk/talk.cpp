#include "ui/talk/talk.h"

#include "render/canvas.h"
#include "render/rows.h"
#include "ui/kit/parts.h"

#include <algorithm>
#include <cmath>

namespace riposte::ui {
namespace {

constexpr sim::Ticks name_card_time{90};
constexpr sim::Ticks longest_wait_for_tells{150};
constexpr sim::Ticks phase_title_time{200};
constexpr float under_boss_bar = 124;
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

Rect name_card_box(const Pen& pen) {
    return {340, under_boss_bar, 600, 64 + 32 * pen.zoom};
}

void draw_name_card(const Pen& pen, const sim::ActorLook& boss) {
    const Rect box = name_card_box(pen);
    const float x = box.centre().x;
    const Rgba band = faded(colour::night, 0.8F);
    pen.canvas.fill(Rect{x - 400, box.y - 8, 200, box.height + 12}, fading_in(band, Flow::right));
    pen.canvas.fill(Rect{x - 200, box.y - 8, 400, box.height + 12}, band);
    pen.canvas.fill(Rect{x + 200, box.y - 8, 200, box.height + 12}, fading_out(band, Flow::right));
    pen.canvas.glow({x, box.y + 30}, {330, 56}, faded(rgb(0xf0304f), 0.3F));
    write(pen, {{boss.name, colour::ivory, Font::display}}, {x, box.y + 26},
          {54 / pen.zoom, box.width, Align::centre, true});
    draw_flourish(pen, {x, box.y + 60}, 520);
    write(pen, {{boss.title, colour::gold, Font::italic}}, {x, box.y + 66 + 15 * pen.zoom},
          {23, box.width, Align::centre, true});
}

struct Strip {
    Line words;
    Rect box;
    float indent = 0; // of the words
};

constexpr float talk_size = 20;

Strip strip_for(const Pen& pen, const sim::Speech& line, const sim::ActorLook& speaker,
                float floor) {
    constexpr float widest = 600;
    Strip strip{{{line.text, colour::ivory, line.speaker ? Font::name : Font::italic}}};
    strip.indent = line.speaker ? 74 : 18;
    if (line.speaker) {
        strip.words.insert(strip.words.begin(), named(speaker.name + "  ", colour::gold));
    }
    const float width =
        std::min(widest, std::ceil(width_of(pen, strip.words, talk_size)) + strip.indent + 22);
    const float words = paragraph_height(pen, strip.words, {talk_size, width - strip.indent - 18});
    const float height = std::clamp(words + 14, 46.F, 3 * line_height(pen, talk_size) + 14);
    strip.box = {std::round((render::screen_width - width) / 2), floor - 14 - height, width,
                 height};
    return strip;
}

} // namespace

void FightTalk::feed(const sim::Stage& stage, const sim::Choreography& now, sim::RoomId room) {
    card_age_ += sim::Ticks{card_age_ < name_card_time ? 1 : 0};
    const bool new_phase = std::ranges::any_of(
        now.cues, [](const sim::Cue& cue) { return cue.kind() == sim::CueKind::phase; });
    titled_for_ = new_phase ? phase_title_time : std::max(titled_for_ - sim::Ticks{1}, {});
    if (!lines_.empty()) {
        // A line that has turned faint for a tell keeps its reading time.
        (gives_way_ && waited_ < longest_wait_for_tells ? waited_ : line_age_) += sim::Ticks{1};
        if (line_age_ >= reading_time(lines_.front())) {
            lines_.pop_front();
            line_age_ = waited_ = {};
            is_raised_ = false;
        }
    }
    notice(stage, now, room);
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
        if ((look.role == sim::Role::boss || !look.title.empty()) &&
            figure.side == sim::Side::enemies && figure.presence == sim::Presence::fighting &&
            entered_.insert(figure.entity.value).second) {
            card_ = figure.entity;
            card_age_ = {};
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
        waited_ = {};
    }
    begun_at_ = now.tick;
    lines_.insert(lines_.end(), said.begin(), said.end());
}

float FightTalk::draw(const Pen& pen, const sim::Stage& stage, float floor,
                      std::span<const Rect> keep_clear) {
    if (entering()) {
        const Fade fade(pen, fading(card_age_, name_card_time) *
                                 card_way_.opacity(name_card_box(pen), keep_clear, pen.seconds));
        draw_name_card(pen, render::row_or_blank(stage.actors, card_));
    }
    const sim::Speech* said = line();
    if (said == nullptr) {
        gives_way_ = false;
        return 0;
    }
    const Pen small = with_zoom_at_most(pen, 1.3F);
    const sim::ActorLook& speaker = render::row_or_blank(stage.actors, said->speaker);
    auto [words, box, indent] = strip_for(small, *said, speaker, floor);
    const auto is_clear = [keep_clear](Rect place) {
        return std::ranges::none_of(keep_clear, [place](Rect other) {
            return place.grown({0, 10}).overlaps(other);
        });
    };
    const Rect raised{box.x, under_boss_bar, box.width, box.height};
    is_raised_ = card_ && !entering() && titled_for_ == sim::Ticks{} &&
                 (is_raised_ || (!is_clear(box) && is_clear(raised)));
    box = is_raised_ ? raised : box;
    const Rect whole = box.grown({0, 10});
    const float opacity = line_way_.opacity(whole, keep_clear, pen.seconds);
    gives_way_ = opacity < 0.5F;
    const Fade fade(pen, fading(line_age_, reading_time(*said)) * opacity);
    draw_plate(small, box);
    if (said->speaker) {
        draw_medallion(small, speaker, {box.x + 32, box.centre().y}, 30);
    }
    write_paragraph(small, words,
                    {box.x + indent, box.y + 7, box.width - indent - 18, box.height - 14},
                    {talk_size}, 0.5F);
    return is_raised_ ? 0 : whole.y;
}

} // namespace riposte::ui
