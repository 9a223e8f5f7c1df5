#include "render/fight/cue_context.h"

#include "render/fight/wall_shadows.h"

namespace riposte::render {

// Only what concerns a player is put into words; the log has the rest.
void say(CueContext& c, const Actor* about, std::string text, Rgba colour, Weight weight) {
    if (!c.near_a_player) {
        return;
    }
    constexpr std::array<float, 4> sizes{13, 17, 19, 21};
    const float height = about != nullptr ? about->height() : 100;
    place_words(c.scene, {.text = std::move(text),
                          .size = sizes.at(static_cast<std::size_t>(weight)),
                          .colour = mixed(colour, palette::white, 0.25F),
                          .life = weight == Weight::aside ? 30 : 42,
                          .place = c.feet(about) - Point{0, height + 24},
                          .drift = {0, -14},
                          .about = about != nullptr ? about->figure.id : sim::FighterId{}});
}

bool headline(CueContext& c, const Actor* about, std::string name, float size, Rgba colour,
              Lettering lettering) {
    if (about == nullptr || c.in_the_crowd()) {
        return false;
    }
    constexpr float clear_of_a_sweep = 62;
    constexpr float highest = 190; // beside the head of one who towers, and not above it
    return place_words(
        c.scene,
        {.text = std::move(name),
         .size = size,
         .colour = colour,
         .life = 46,
         .place = about->place - Point{0, std::min(about->height() + clear_of_a_sweep, highest)},
         .drift = {0, -8},
         .about = about->figure.id,
         .lettering = lettering,
         .amount = c.cue.kind() == sim::CueKind::hit ? std::to_string(damage_of(c.cue)) : ""});
}

void shatter(CueContext& c, Point place, Rgba colour, int shards) {
    for (int shard = 0; shard < (c.in_the_crowd() ? 2 : shards); ++shard) {
        const Point way = direction_at(c.dice.between(-190, 10));
        c.scene.particles.add({.kind = ParticleKind::shard,
                               .place = place + way * 14.0F,
                               .velocity = way * c.dice.between(4, 11),
                               .size = c.dice.between(5, 10),
                               .colour = colour,
                               .life = 30 + shard % 9,
                               .degrees = c.dice.between(0, 360)});
    }
}

void mark_tell(CueContext& c, const sim::Telegraph& tell, ParticleKind kind, Rgba colour) {
    const sim::Room& room = row_or_blank(c.scene.stage.rooms, tell.room);
    const bool lands = kind == ParticleKind::blast;
    c.scene.particles.add({.kind = kind,
                           .colour = colour,
                           .life = lands ? 10 : 22,
                           .edges = lands ? std::vector<Path>{outline_in(room, tell.area)}
                                          : edges_in(room, tell.area),
                           .clip = clip_for(room, tell.area)});
}

void ring(CueContext& c, const Actor* under, float radius, Rgba colour) {
    c.scene.particles.add({.kind = ParticleKind::ring,
                           .place = c.feet(under),
                           .size = radius,
                           .colour = colour,
                           .life = 20});
}

void add_held(CueContext& c, Particle particle) {
    particle.wait = c.feedback.hit_stop.value / 2;
    c.scene.particles.add(std::move(particle));
}

void leave_echoes(CueContext& c, Rgba colour) {
    c.scene.echo = {.of = c.cue.source, .colour = colour, .way = c.along, .ticks_left = echo_life};
}

void quake(CueContext& c, Point place, float size, Rgba colour) {
    add_held(
        c,
        {.kind = ParticleKind::quake, .place = place, .size = size, .colour = colour, .life = 24});
}

void kick_up_dust(CueContext& c, const Actor* under, int puffs) {
    for (int puff = 0; puff < puffs; ++puff) {
        const Point way = direction_at(c.dice.between(0, 360)) * round_on_floor(1);
        c.scene.particles.add({.kind = ParticleKind::dust,
                               .place = c.feet(under) + way * 12.0F,
                               .velocity = way * 3.4F,
                               .size = c.dice.between(4, 8),
                               .colour = grit,
                               .life = 24});
    }
}

void motes(CueContext& c, const Actor* about, Rgba colour, int count) {
    for (int mote = 0; mote < count; ++mote) {
        c.scene.particles.add({.kind = ParticleKind::mote,
                               .place = c.chest(about) + c.dice.jitter(26),
                               .velocity = {0, -c.dice.between(1.6F, 3.4F)},
                               .size = c.dice.between(4, 8),
                               .colour = colour,
                               .life = 34});
    }
}

void flare(CueContext& c, Particle particle) {
    if (c.scene.options.flash_percent > 0) {
        particle.strength = from_percent(c.scene.options.flash_percent);
        c.scene.particles.add(std::move(particle));
    }
}

void burst(CueContext& c, Point place, float size, Rgba colour) {
    const float brightness = from_percent(c.scene.options.flash_percent);
    size *= c.near_a_player ? 1 : 0.65F;
    flare(c, {.kind = ParticleKind::star,
              .place = place,
              .size = size * (0.45F + 0.55F * brightness),
              .colour = colour,
              .life = 8,
              .degrees = c.dice.between(0, 90),
              .wait = c.feedback.hit_stop.value / 2});
    const int sparks = std::clamp(c.feedback.sparks, 0,
                                  !c.near_a_player                      ? 4
                                  : c.scene.particles.is_busy_at(place) ? 7
                                                                        : 48);
    for (int spark = 0; spark < sparks; ++spark) {
        const float spread = spark % 3 == 0 ? 180 : 58;
        const Point way = rotated(c.along, c.dice.between(-spread, spread));
        c.scene.particles.add({.kind = ParticleKind::spark,
                               .place = place + way * 8.0F,
                               .velocity = way * c.dice.between(7, 17),
                               .size = c.dice.between(1.3F, 2.6F),
                               .colour = colour,
                               .life = 16 + spark % 8});
    }
}

void flash(CueContext& c, Actor* actor, Rgba colour) {
    if (actor != nullptr) {
        actor->flashed_ago = -1;
        // One who towers would be a wall of white, so it takes less.
        actor->flash = faded(colour, std::min(1.0F, 115 / actor->height()) *
                                         from_percent(c.feedback.flash_percent) *
                                         from_percent(c.scene.options.flash_percent));
        actor->knocked = c.along;
    }
}

// It starts on the side away from whoever struck.
void number(CueContext& c, std::string text, float size, Rgba colour, std::string note) {
    if (c.in_the_crowd()) {
        return;
    }
    const float away = c.along.x < 0 ? -1 : 1;
    const float girth = c.target != nullptr ? c.target->girth() : 30;
    const int life = note.empty() ? 36 : 52;
    const bool matters = c.near_a_player && (!c.scene.crowded || c.cue.target_player);
    place_words(c.scene, {.text = std::move(text),
                          .note = std::move(note),
                          .size = std::round(matters ? size : size * 0.6F),
                          .colour = colour,
                          .life = life,
                          .place = c.chest(c.target) + Point{away * (girth + 24), -18},
                          .drift = {away * 8, -20},
                          .is_number = true});
}

} // namespace riposte::render
