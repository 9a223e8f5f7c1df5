// The moments that a duel is fought for: each read, a break and a finisher has a look of its own.
#include "render/fight/cue_context.h"
#include "render/reads.h"

#include <algorithm>
#include <array>
#include <optional>

namespace riposte::render {
namespace {

using sim::CueKind;
using sim::Feat;
using sim::Mark;

constexpr Rgba bronze = rgb(0xe8a868);
constexpr Rgba fiery = rgb(0xff8420);

// Darkens the room, for what a player at this screen has brought off.
void hush(CueContext& c, float depth) {
    if (c.scene.is_local(c.cue.source_player)) {
        c.scene.hush = std::max(c.scene.hush, depth);
    }
}

// A shape that tells which moment it is, so with flashes off it is only fainter.
void flourish(CueContext& c, Particle particle) {
    particle.strength = 0.55F + 0.45F * from_percent(c.scene.options.flash_percent);
    c.scene.particles.add(std::move(particle));
}

float way_of(const CueContext& c) {
    return c.along.x < 0 ? -1 : 1;
}

float height_of(const Actor* actor) {
    return actor != nullptr ? actor->height() : 100;
}

float girth_of(const Actor* actor) {
    return actor != nullptr ? actor->girth() : 30;
}

// Where a blade meets the body, which on one who towers is well below the chest.
Point contact(const CueContext& c) {
    return c.feet(c.target) - Point{c.along.x * girth_of(c.target) * 0.8F,
                                    std::min(height_of(c.target) * 0.5F, 58.0F)};
}

void crack_floor(CueContext& c, Point place, float size, float spread, Rgba colour) {
    flourish(c, {.kind = ParticleKind::cracks,
                 .place = place,
                 .size = size,
                 .colour = colour,
                 .life = 38,
                 .degrees = degrees_of(c.along / round_on_floor(1)),
                 .thickness = spread});
}

void rays(CueContext& c, float size, Rgba colour) {
    if (c.near_a_player) {
        flare(c, {.kind = ParticleKind::rays,
                  .place = contact(c),
                  .size = size,
                  .colour = colour,
                  .life = 16,
                  .degrees = c.dice.between(0, 90)});
    }
}

void slash(CueContext& c, float degrees, float size, float thickness, Rgba colour) {
    add_held(c, {.kind = ParticleKind::slash,
                 .place = contact(c),
                 .size = size,
                 .colour = colour,
                 .life = 16,
                 .degrees = c.along.x < 0 ? 180 - degrees : degrees,
                 .thickness = thickness});
}

// The guard's blue sweeps over into the gold of the blow back.
void show_reply(CueContext& c) {
    const Point wound = contact(c);
    const Point feet = c.feet(c.source);
    const float span = std::clamp(std::abs(wound.x - feet.x) + 76, 150.0F, 230.0F);
    const float rise = std::clamp(wound.y - feet.y + height_of(c.source), 48.0F, 110.0F);
    flourish(c, {.kind = ParticleKind::sweep,
                 .place = wound,
                 .colour = bright_gold,
                 .life = 24,
                 .tail = {-way_of(c) * span, -rise},
                 .tail_colour = c.signals().guard});
    burst(c, wound, 46, rgb(0xffa030));
    rays(c, 240, palette::ivory);
    leave_echoes(c, c.signals().guard);
    if (c.target != nullptr) { // its own blow is not followed through: it is thrown back
        c.target->struck_ago = long_past;
    }
}

// The guard flies to pieces, and the way round it is drawn in the air.
void show_outflank(CueContext& c) {
    flourish(c, {.kind = ParticleKind::swirl,
                 .place = c.feet(c.target) - Point{0, std::min(height_of(c.target) * 0.36F, 52.0F)},
                 .size = girth_of(c.target) + 58,
                 .colour = c.signals().reposition,
                 .life = 26,
                 .thickness = way_of(c)});
    shatter(c, contact(c), c.signals().guard, 9);
}

void show_backstab(CueContext& c) {
    slash(c, 40, 92, 8, c.signals().reposition);
    slash(c, -40, 92, 8, c.signals().reposition);
    add_held(c, {.kind = ParticleKind::thrust,
                 .place = contact(c),
                 .size = 2 * girth_of(c.target) + 90,
                 .colour = c.signals().reposition,
                 .life = 16,
                 .degrees = degrees_of(c.along)});
    burst(c, contact(c), 34, c.signals().reposition);
    leave_echoes(c, c.signals().reposition);
}

// A blow from overhead splits the brace, and the floor behind it.
void show_strike(CueContext& c) {
    const Point foot = c.feet(c.target) - c.along * girth_of(c.target) * 0.3F;
    flourish(c, {.kind = ParticleKind::bolt,
                 .place = foot,
                 .size = 17,
                 .colour = fiery,
                 .life = 20,
                 .tail = {-way_of(c) * 54, -std::min(height_of(c.target) + 90, 240.0F)}});
    crack_floor(c, foot, 170, 70, fiery);
    shatter(c, foot - Point{0, 10}, bronze, 16);
    burst(c, foot - Point{0, 12}, 42, fiery);
}

void show_firm_stand(CueContext& c) {
    const Point wall = c.chest(c.source) + Point{way_of(c) * (girth_of(c.source) + 14), -4};
    flourish(c, {.kind = ParticleKind::bulwark,
                 .place = wall,
                 .size = 74,
                 .colour = bronze,
                 .life = 28,
                 .thickness = way_of(c)});
    crack_floor(c, c.feet(c.source), 130, 360, bronze);
    quake(c, c.feet(c.source), 104, bronze);
    burst(c, wall + Point{way_of(c) * 14, 0}, 34, bronze);
    flash(c, c.target, bronze);
}

// One cut crosses the room. In a crowd, where they come thick and fast, it is a short one.
void show_finisher(CueContext& c) {
    const float length = c.scene.crowded ? 150 : 440;
    flourish(c, {.kind = ParticleKind::rift,
                 .place = contact(c),
                 .size = length * 1.1F,
                 .colour = bright_gold,
                 .life = 30,
                 .degrees = -14 * way_of(c),
                 .thickness = length * 0.17F});
    slash(c, -14, length, 9, rgb(0xff4a3c));
    burst(c, contact(c), c.scene.crowded ? 40 : 68, rgb(0xff6a3c));
    leave_echoes(c, bright_gold);
    if (!c.scene.crowded) {
        shatter(c, contact(c), bright_gold, 10);
        rays(c, 380, bright_gold);
        hush(c, 0.72F);
    }
}

void show_debris(CueContext& c) {
    shatter(c, c.chest(c.target), grit, 7);
}

const char* slam_name(const CueContext& c) {
    const sim::Cue* push = push_behind(c.scene.now, c.cue);
    return push != nullptr && is_fall(push->as<sim::cue::Slammed>().into) ? "FALL" : "SLAM";
}

// A blow that has a name.
struct Coup {
    Mark mark;
    const char* name;
    Rgba colour;
    void (*show)(CueContext&);
    Lettering lettering;
    float size = 28;
};

std::optional<Coup> coup_of(const CueContext& c, sim::Flags<Mark> marks) {
    const float way = way_of(c);
    const std::array coups{Coup{Mark::finisher,
                                "FINISHER",
                                rgb(0xff5238),
                                show_finisher,
                                {.degrees = -10 * way, .slant = 0.26F, .from = {-70 * way, 12}},
                                c.scene.crowded ? 28.0F : 38.0F},
                           Coup{Mark::reply,
                                "RIPOSTE",
                                bright_gold,
                                show_reply,
                                {.degrees = -6 * way, .from = {-18 * way, 10}}},
                           Coup{Mark::backstab,
                                "OUTFLANK",
                                c.signals().reposition,
                                show_backstab,
                                {.degrees = 0, .slant = 0.36F, .from = {-60 * way, 0}}},
                           Coup{Mark::strike_brace,
                                "STRIKE",
                                fiery,
                                show_strike,
                                {.degrees = 7 * way, .slant = 0.08F, .from = {0, -34}}},
                           Coup{Mark::returned, "RETURNED", bright_gold, show_debris, {}, 20},
                           Coup{Mark::slam, slam_name(c), grit, show_debris, {.degrees = 4}, 20}};
    const auto* coup =
        std::ranges::find_if(coups, [marks](const Coup& each) { return marks.has(each.mark); });
    return coup == coups.end() || marks.has(Mark::riposte) ? std::nullopt : std::optional{*coup};
}

} // namespace

// The blow that a read earns may come later or not at all, so the read is named at once.
void show_read(CueContext& c) {
    const ReadKind* kind = read_kind(c.cue.as<sim::cue::Read>().feat);
    if (kind == nullptr) {
        return;
    }
    if (!c.cue.source_player) {
        const bool ours = c.cue.source_side == sim::Side::party;
        say(c, c.source, kind->word, ours ? bright_gold : hostile, Weight::coup);
        return ring(c, c.source, 80, ours ? bright_gold : hostile);
    }
    hush(c, 0.4F);
    if (kind->feat == Feat::stand_firm) {
        show_firm_stand(c);
        headline(c, c.source, kind->word, 28, bronze, {.degrees = 0, .slant = 0, .from = {0, 26}});
        return;
    }
    const bool outflanks = kind->feat == Feat::outflank_guard;
    if (outflanks) {
        show_outflank(c);
    }
    const Mark earned = outflanks                     ? Mark::backstab
                        : kind->feat == Feat::riposte ? Mark::reply
                                                      : Mark::strike_brace;
    if (const std::optional<Coup> coup = coup_of(c, sim::Flags<Mark>::of(earned))) {
        headline(c, c.source, kind->word, coup->size, coup->colour, coup->lettering);
    }
}

// Its nerve cracks like glass. A crowd breaks by the dozen, and each gets only a few shards.
void show_break(CueContext& c) {
    flash(c, c.target, palette::morale);
    if (c.scene.crowded && (c.target == nullptr || !c.scene.targeter_of(*c.target))) {
        return shatter(c, c.chest(c.target), palette::morale, 1);
    }
    flourish(c, {.kind = ParticleKind::pane,
                 .place = c.chest(c.target),
                 .size = std::min(height_of(c.target) * 0.5F + 30, 104.0F),
                 .colour = palette::morale,
                 .life = 40,
                 .degrees = c.dice.between(0, 360)});
    shatter(c, c.chest(c.target), palette::morale, 8);
    if (c.near_a_player) {
        headline(c, c.target, "BROKEN", 26, rgb(0xa488ff), {.degrees = 4, .cracked = true});
    }
    hush(c, 0.5F);
}

bool is_outshone(const CueContext& c) {
    return std::ranges::any_of(c.scene.now.cues, [&c](const sim::Cue& other) {
        const bool same_pair = (other.source == c.cue.source && other.target == c.cue.target) ||
                               (other.source == c.cue.target && other.target == c.cue.source);
        const sim::Flags<Mark> marks = marks_of(other);
        return same_pair && other.source_player &&
               (other.kind() == CueKind::read || marks.has(Mark::finisher) ||
                marks.has(Mark::backstab));
    });
}

bool show_coup(CueContext& c) {
    const std::optional<Coup> coup = coup_of(c, marks_of(c.cue));
    if (!coup) {
        return false;
    }
    // The great shapes are kept for what a player brings off.
    const bool own = c.cue.source_player && c.source != nullptr;
    if (own || coup->show == show_debris) {
        coup->show(c);
    } else {
        slash(c, -30, 70, 6, coup->colour);
    }
    // A player's wound has the usual red number, and their own coup is named where the read was.
    return !c.cue.target_player && (own || !c.scene.crowded) &&
           headline(c, own ? c.source : c.target, coup->name, own ? coup->size : 18,
                    c.cue.target_side == sim::Side::party ? hostile : coup->colour,
                    coup->lettering);
}

} // namespace riposte::render
