// A boss's entrance, its changes of phase and its death. All that is large is painted on the
// ground, under the tells.
#include "render/fight/cue_context.h"

namespace riposte::render {
namespace {

// Ticks of an entrance.
constexpr int stamp_tick = 34;
constexpr int entrance_fades_tick = 70;
// Ticks of a death, in step with the figure's own: it reels and kneels, and then burns away.
constexpr int beam_pace = 13;
constexpr int pyre_tick = 128;
constexpr int ashes_tick = 186;

// What the moment is made for, at one tick.
struct Spectacle {
    SceneState& scene;
    const Actor& boss;
    Rgba colour;
    Dice dice;
};

Spectacle spectacle_of(SceneState& scene, const Actor& boss) {
    constexpr sim::EnumTable<sim::Body, Rgba> colours{rgb(0xff8a4a), rgb(0xffc060), rgb(0xb4e060),
                                                      rgb(0x7ad8e8), rgb(0xffd9a0), rgb(0x80f0d0)};
    return {scene, boss,
            row_or_first(colours, row_or_blank(scene.stage.actors, boss.figure.entity).body),
            Dice{Key::of(boss.figure.id.number(), scene.now.tick.value, boss.motion_ticks).value}};
}

void shine(Spectacle& s, Particle particle) {
    particle.colour = s.colour;
    particle.strength = from_percent(s.scene.options.flash_percent);
    if (particle.strength > 0) {
        s.scene.particles.add(std::move(particle));
    }
}

void raise_pillar(Spectacle& s, int life) {
    shine(s, {.kind = ParticleKind::pillar,
              .place = s.boss.place,
              .size = s.boss.height() + 170,
              .life = life,
              .thickness = s.boss.girth() + 14});
}

void break_out(Spectacle& s, float degrees, int life) {
    shine(s, {.kind = ParticleKind::beam,
              .place = s.boss.place - Point{0, s.boss.height() * 0.34F},
              .size = s.boss.height() * s.dice.between(0.9F, 1.4F),
              .life = life,
              .degrees = degrees,
              .thickness = s.dice.between(3.5F, 6)});
}

void shed_embers(Spectacle& s, int count, float speed) {
    for (int ember = 0; ember < count; ++ember) {
        s.scene.particles.add({.kind = ParticleKind::ember,
                               .place = s.dice.inside(s.boss.body().grown({14, -10})),
                               .velocity = {0, -speed * s.dice.between(0.6F, 1.4F)},
                               .size = s.dice.between(3, 6),
                               .colour = s.colour,
                               .life = 44,
                               .degrees = s.dice.between(0, 360)});
    }
}

void tremble(Spectacle& s, float pixels) {
    s.scene.camera.shake(pixels * from_percent(s.scene.options.shake_percent), {0, 1});
}

// The floor cracks, and a wave of dust runs out over it.
void stamp(Spectacle& s) {
    Particles& particles = s.scene.particles;
    particles.add({.kind = ParticleKind::cracks,
                   .place = s.boss.place,
                   .size = s.boss.girth() + 150,
                   .colour = s.colour,
                   .life = 64,
                   .thickness = 360});
    particles.add({.kind = ParticleKind::ring,
                   .place = s.boss.place,
                   .size = 320,
                   .colour = faded(s.colour, 0.7F),
                   .life = 28});
    for (const float degrees : steps(0, 360, 20)) {
        const Point way = direction_at(degrees) * round_on_floor(1);
        particles.add({.kind = ParticleKind::dust,
                       .place = s.boss.place + way * s.boss.girth(),
                       .velocity = way * s.dice.between(7, 12),
                       .size = s.dice.between(7, 12),
                       .colour = grit,
                       .life = 36});
    }
    shed_embers(s, 16, 3);
}

// The room goes dark but for a light on the boss.
void enter(Spectacle& s, int tick) {
    s.scene.hush = std::max(s.scene.hush, 0.55F * progress_of(tick, 10));
    if (tick == 1) {
        raise_pillar(s, entrance_fades_tick);
    }
    if (tick == stamp_tick) {
        stamp(s);
        tremble(s, 9);
    }
    shed_embers(s, tick % 2, 1.6F);
}

// Light breaks out of it, beam by beam, until it goes up in a pillar of fire.
void die(Spectacle& s, int tick) {
    s.scene.hush = std::max(s.scene.hush, 0.66F * progress_of(tick, 12));
    if (tick < pyre_tick - beam_pace && tick % beam_pace == 2) {
        // Each is far round from the last, and none points into the floor.
        break_out(s, -205 + 230 * fraction(static_cast<float>(tick) / beam_pace * 0.618F),
                  pyre_tick + 6 - tick);
        shine(s, {.kind = ParticleKind::star,
                  .place = s.boss.place - Point{0, s.boss.height() * 0.34F} +
                           s.dice.jitter(s.boss.girth() * 0.5F),
                  .size = 28,
                  .life = 9});
        tremble(s, 3);
    }
    if (tick == pyre_tick) {
        raise_pillar(s, 70);
        stamp(s);
        tremble(s, 12);
    }
    shed_embers(s, tick > pyre_tick ? 2 : tick % 2, tick > pyre_tick ? 4.0F : 1.4F);
}

} // namespace

void show_phase(CueContext& c) {
    c.scene.titled_for = phase_title_life;
    Actor* boss = c.source != nullptr ? c.source : c.target;
    if (boss == nullptr) {
        return ring(c, boss, 300, palette::ivory);
    }
    Spectacle s = spectacle_of(c.scene, *boss);
    raise_pillar(s, 44);
    for (const float degrees : steps(-195, 20, 30)) {
        break_out(s, degrees, 24);
    }
    stamp(s);
    shatter(c, boss->chest(), s.colour, 14);
    flash(c, boss, s.colour);
    c.scene.hush = std::max(c.scene.hush, 0.7F);
}

void stage_bosses(SceneState& scene) {
    for (const auto& [number, actor] : scene.actors) {
        if (!scene.is_boss(actor) || actor.plunged_ago) {
            continue;
        }
        Spectacle s = spectacle_of(scene, actor);
        const sim::Figure& figure = actor.figure;
        // After a seek a boss is seen anew, but one that is hurt or long dead is no news.
        if (figure.presence == sim::Presence::down) {
            if (actor.motion_ticks < ashes_tick && actor.hold.left() == 0) {
                die(s, actor.motion_ticks);
            }
        } else if (actor.ticks_seen < entrance_fades_tick && figure.hp == figure.max_hp) {
            enter(s, actor.ticks_seen);
        } else if (actor.fighting() && scene.now.tick.value % 12 < figure.phase) {
            shed_embers(s, 1, 1.2F); // it smoulders more with each phase
        }
    }
}

} // namespace riposte::render
