#include "render/fight/moment.h"

namespace riposte::render {
namespace {

// The first of the places where words of this size cover least of the fighters and of other words.
Point clearest(const Moment& moment, Point size, std::initializer_list<Point> places) {
    const auto covered = [&](Point place) {
        const Rect box{place.x - size.x / 2, place.y - size.y / 2 - 12, size.x, size.y + 12};
        float area = 2 * moment.show.effects.words_over(box);
        for (const auto& [number, actor] : moment.show.actors) {
            const Rect shared = intersection(box, actor.body());
            area += actor.fighting() ? shared.width * shared.height : 0;
        }
        const Point corner = moment.show.camera.origin() + Point{box.x, box.y};
        const Rect seen =
            intersection({corner.x, corner.y, box.width, box.height}, {0, 20, screen_width, 610});
        return std::round((area + box.width * box.height - seen.width * seen.height) / 120);
    };
    return *std::min_element(places.begin(), places.end(),
                             [&](Point a, Point b) { return covered(a) < covered(b); });
}

} // namespace

// Only what concerns a player is put into words; the log has the rest.
void say(Moment& moment, const Actor* about, std::string text, Rgba colour, int rank) {
    if (!moment.near_a_player) {
        return;
    }
    const float size = rank >= 2 ? 13 + 2 * static_cast<float>(rank) : 13;
    const Point head =
        moment.feet(about) - Point{0, (about != nullptr ? about->height() : 100) + 24};
    const Point box{size * 0.7F * static_cast<float>(text.size()), size};
    const Point beside{box.x / 2 + 50, 0};
    const Point place =
        clearest(moment, box,
                 {head, head - Point{0, 34}, head + beside, head - beside, head - Point{0, 70}});
    moment.show.effects.add({.kind = Sight::word,
                             .place = place,
                             .velocity = {0, -1.1F},
                             .size = size,
                             .colour = mixed(colour, palette::white, 0.25F),
                             .life = rank >= 2 ? 42 : 30,
                             .about = about != nullptr ? about->figure.id.number() : 0,
                             .text = std::move(text)});
}

void ring(Moment& moment, const Actor* under, float radius, Rgba colour) {
    moment.show.effects.add({.kind = Sight::ring,
                             .place = moment.feet(under),
                             .size = radius,
                             .colour = colour,
                             .life = 20});
}

void kick_up_dust(Moment& moment, const Actor* under, int puffs) {
    for (int puff = 0; puff < puffs; ++puff) {
        const Point way = direction_at(moment.dice.between(0, 360)) * round_on_floor(1);
        moment.show.effects.add({.kind = Sight::dust,
                                 .place = moment.feet(under) + way * 12.0F,
                                 .velocity = way * 3.4F,
                                 .size = moment.dice.between(4, 8),
                                 .colour = grit,
                                 .life = 24});
    }
}

void motes(Moment& moment, const Actor* about, Rgba colour, int count) {
    for (int mote = 0; mote < count; ++mote) {
        moment.show.effects.add({.kind = Sight::mote,
                                 .place = moment.chest(about) + moment.dice.jitter(26),
                                 .velocity = {0, -moment.dice.between(1.6F, 3.4F)},
                                 .size = moment.dice.between(4, 8),
                                 .colour = colour,
                                 .life = 34});
    }
}

void burst(Moment& moment, Point place, float size, Rgba colour) {
    const float flash = share_of(moment.show.options.flash_percent, 100);
    size *= moment.near_a_player ? 1 : 0.65F;
    moment.show.effects.add({.kind = Sight::star,
                             .place = place,
                             .size = size * (0.45F + 0.55F * flash),
                             .colour = colour,
                             .life = 8,
                             .degrees = moment.dice.between(0, 90),
                             .wait = moment.feedback.hit_stop.value / 2});
    const int sparks = std::clamp(moment.feedback.sparks, 0,
                                  !moment.near_a_player                   ? 4
                                  : moment.show.effects.is_busy_at(place) ? 7
                                                                          : 48);
    for (int spark = 0; spark < sparks; ++spark) {
        const float spread = spark % 3 == 0 ? 180 : 58;
        const Point way = rotated(moment.along, moment.dice.between(-spread, spread));
        moment.show.effects.add({.kind = Sight::spark,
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
        actor->flash = faded(colour, share_of(moment.feedback.flash_percent, 100) *
                                         share_of(moment.show.options.flash_percent, 100));
        actor->knocked = moment.along;
    }
}

void number(Moment& moment, std::string text, float size, Rgba colour, std::string note) {
    if (moment.in_the_crowd()) {
        return;
    }
    size = std::round(moment.near_a_player ? size : size * 0.6F);
    const Point box{std::max(size * 0.66F * static_cast<float>(text.size()),
                             5.4F * static_cast<float>(note.size())),
                    size + (note.empty() ? 0.0F : 22.0F)};
    const Point chest = moment.chest(moment.target) - Point{0, 18};
    const Point aside{
        (moment.along.x < 0 ? -1.0F : 1.0F) *
            (box.x / 2 + 28 + (moment.target != nullptr ? moment.target->girth() : 30)),
        0};
    const Point up{0, -46};
    const Point place =
        clearest(moment, box,
                 {chest + aside, chest + aside + up, chest + aside * 1.6F, chest - aside + up,
                  chest + aside - up * 2.0F, chest + up * 2.4F});
    moment.show.effects.add({.kind = Sight::number,
                             .place = place,
                             .velocity = {aside.x < 0 ? -0.7F : 0.7F, -1.7F},
                             .size = size,
                             .colour = colour,
                             .life = note.empty() ? 36 : 52,
                             .text = std::move(text),
                             .note = std::move(note)});
}

} // namespace riposte::render
