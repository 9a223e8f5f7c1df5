#include "render/fight/moment.h"

namespace riposte::render {

// Only what concerns a player is put into words; the log has the rest.
void say(Moment& moment, const Actor* about, std::string text, Rgba colour, Weight weight) {
    if (!moment.near_a_player) {
        return;
    }
    constexpr std::array<float, 5> sizes{13, 17, 19, 21, 23};
    const float height = about != nullptr ? about->height() : 100;
    place_words(moment.show, {.text = std::move(text),
                              .size = sizes.at(static_cast<std::size_t>(weight)),
                              .colour = mixed(colour, palette::white, 0.25F),
                              .life = weight == Weight::aside ? 30 : 42,
                              .place = moment.feet(about) - Point{0, height + 24},
                              .drift = {0, -14},
                              .about = about != nullptr ? about->figure.id : sim::FighterId{}});
}

void ring(Moment& moment, const Actor* under, float radius, Rgba colour) {
    moment.show.sights.add({.kind = SightKind::ring,
                            .place = moment.feet(under),
                            .size = radius,
                            .colour = colour,
                            .life = 20});
}

void kick_up_dust(Moment& moment, const Actor* under, int puffs) {
    for (int puff = 0; puff < puffs; ++puff) {
        const Point way = direction_at(moment.dice.between(0, 360)) * round_on_floor(1);
        moment.show.sights.add({.kind = SightKind::dust,
                                .place = moment.feet(under) + way * 12.0F,
                                .velocity = way * 3.4F,
                                .size = moment.dice.between(4, 8),
                                .colour = grit,
                                .life = 24});
    }
}

void motes(Moment& moment, const Actor* about, Rgba colour, int count) {
    for (int mote = 0; mote < count; ++mote) {
        moment.show.sights.add({.kind = SightKind::mote,
                                .place = moment.chest(about) + moment.dice.jitter(26),
                                .velocity = {0, -moment.dice.between(1.6F, 3.4F)},
                                .size = moment.dice.between(4, 8),
                                .colour = colour,
                                .life = 34});
    }
}

void flare(Moment& moment, Sight sight) {
    if (moment.show.options.flash_percent > 0) {
        moment.show.sights.add(std::move(sight));
    }
}

void burst(Moment& moment, Point place, float size, Rgba colour) {
    const float brightness = from_percent(moment.show.options.flash_percent);
    size *= moment.near_a_player ? 1 : 0.65F;
    flare(moment, {.kind = SightKind::star,
                   .place = place,
                   .size = size * (0.45F + 0.55F * brightness),
                   .colour = colour,
                   .life = 8,
                   .degrees = moment.dice.between(0, 90),
                   .wait = moment.feedback.hit_stop.value / 2});
    const int sparks = std::clamp(moment.feedback.sparks, 0,
                                  !moment.near_a_player                  ? 4
                                  : moment.show.sights.is_busy_at(place) ? 7
                                                                         : 48);
    for (int spark = 0; spark < sparks; ++spark) {
        const float spread = spark % 3 == 0 ? 180 : 58;
        const Point way = rotated(moment.along, moment.dice.between(-spread, spread));
        moment.show.sights.add({.kind = SightKind::spark,
                                .place = place + way * 8.0F,
                                .velocity = way * moment.dice.between(7, 17),
                                .size = moment.dice.between(1.3F, 2.6F),
                                .colour = colour,
                                .life = 16 + spark % 8});
    }
}

void flash(Moment& moment, Actor* actor, Rgba colour) {
    if (actor != nullptr) {
        actor->flashed_ago = -1;
        actor->flash = faded(colour, from_percent(moment.feedback.flash_percent) *
                                         from_percent(moment.show.options.flash_percent));
        actor->knocked = moment.along;
    }
}

// It starts on the side away from whoever struck.
void number(Moment& moment, std::string text, float size, Rgba colour, std::string note) {
    if (moment.in_the_crowd()) {
        return;
    }
    const float away = moment.along.x < 0 ? -1 : 1;
    const float girth = moment.target != nullptr ? moment.target->girth() : 30;
    const int life = note.empty() ? 36 : 52;
    place_words(moment.show,
                {.text = std::move(text),
                 .note = std::move(note),
                 .size = std::round(moment.near_a_player ? size : size * 0.6F),
                 .colour = colour,
                 .life = life,
                 .place = moment.chest(moment.target) + Point{away * (girth + 24), -18},
                 .drift = {away * 8, -20},
                 .is_number = true});
}

} // namespace riposte::render
