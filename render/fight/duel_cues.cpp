// The moments that a duel is fought for: each read, a break, a finisher and a slam has a look of
// its own.
#include "render/fight/cue_context.h"
#include "render/reads.h"

namespace riposte::render {
namespace {

using sim::CueKind;
using sim::Feat;
using sim::Mark;

constexpr Rgba bronze = rgb(0xe8a868);
constexpr Rgba bright_gold = rgb(0xffcc48);
constexpr Rgba hostile = rgb(0xff7a68);
constexpr Rgba spray = rgb(0xb8f0ff);

// Darkens the room, for what a player at this screen has brought off.
void hush(CueContext& c, float depth) {
    if (c.scene.is_local(c.cue.source_player)) {
        c.scene.hush = std::max(c.scene.hush, depth);
    }
}

// It stands still for as long as the hit-stop holds.
void add_held(CueContext& c, Particle particle) {
    particle.wait = c.feedback.hit_stop.value / 2;
    c.scene.particles.add(std::move(particle));
}

void rays(CueContext& c, float size, Rgba colour) {
    if (c.near_a_player) {
        flare(c, {.kind = ParticleKind::rays,
                  .place = c.wound(),
                  .size = size,
                  .colour = colour,
                  .life = 16,
                  .degrees = c.dice.between(0, 90)});
    }
}

void slash(CueContext& c, float degrees, float size, float thickness, Rgba colour) {
    add_held(c, {.kind = ParticleKind::slash,
                 .place = c.chest(c.target),
                 .size = size,
                 .colour = colour,
                 .life = 16,
                 .degrees = c.along.x < 0 ? 180 - degrees : degrees,
                 .thickness = thickness});
}

void quake(CueContext& c, Point place, float size, Rgba colour) {
    add_held(
        c,
        {.kind = ParticleKind::quake, .place = place, .size = size, .colour = colour, .life = 24});
}

// The guard's blue sweeps over into the gold of the blow back.
void show_reply(CueContext& c) {
    const float way = c.along.x < 0 ? -1 : 1;
    const float reach = std::clamp(length_of(c.wound() - c.chest(c.source)), 80.0F, 130.0F);
    for (const auto& [colour, behind] :
         {std::pair{c.signals().guard, 42.0F}, {bright_gold, 0.0F}}) {
        add_held(c, {.kind = ParticleKind::cut,
                     .place = c.wound() - c.along * reach,
                     .size = reach,
                     .colour = colour,
                     .life = 18,
                     .degrees = degrees_of(c.along) - way * behind,
                     .thickness = way * reach * 0.42F});
    }
    if (c.source != nullptr) {
        c.source->struck_ago = 0;
    }
}

void show_backstab(CueContext& c) {
    slash(c, 35, 74, 7, c.signals().reposition);
    slash(c, -35, 74, 7, c.signals().reposition);
}

void show_strike(CueContext& c) {
    slash(c, 76, 96, 12, c.signals().attack);
    shatter(c, c.feet(c.target) - Point{0, 16}, bronze, 12);
}

void show_finisher(CueContext& c) {
    slash(c, -16, 250, 13, bright_gold);
    slash(c, 58, 110, 8, palette::ivory);
    burst(c, c.wound(), 62, bright_gold);
    ring(c, c.target, 210, bright_gold);
    rays(c, 380, palette::ivory);
    hush(c, 0.68F);
}

void show_debris(CueContext& c) {
    shatter(c, c.chest(c.target), grit, 7);
}

bool is_fall(sim::Barrier into) {
    return into == sim::Barrier::pit || into == sim::Barrier::water;
}

const char* slam_name(const CueContext& c) {
    const sim::Cue* push = push_behind(c.scene.now, c.cue);
    return push != nullptr && is_fall(push->as<sim::cue::Slammed>().into) ? "FALL" : "SLAM";
}

struct Coup {
    Mark mark;
    const char* name;
    Rgba colour;
    void (*show)(CueContext&);
    float size = 34;
};

void show_read(CueContext& c) {
    const ReadKind* kind = read_kind(c.cue.as<sim::cue::Read>().feat);
    if (kind == nullptr) {
        return;
    }
    const bool ours = c.cue.source_side == sim::Side::party;
    const Rgba colour = kind->feat == Feat::riposte          ? bright_gold
                        : kind->feat == Feat::stand_firm     ? bronze
                        : kind->feat == Feat::outflank_guard ? c.signals().reposition
                                                             : c.signals().attack;
    say(c, c.source, kind->word, ours ? colour : hostile, ours ? Weight::headline : Weight::coup);
    hush(c, 0.36F);
    if (kind->feat == Feat::stand_firm) {
        quake(c, c.feet(c.source), 120, bronze);
        rays(c, 200, bronze);
        burst(c, (c.chest(c.source) + c.chest(c.target)) / 2.0F, 36, bronze);
        flash(c, c.target, bronze);
    } else if (!c.in_the_crowd()) {
        ring(c, c.source, 130, colour);
    }
}

void show_break(CueContext& c) {
    say(c, c.target, "BROKEN", palette::morale, Weight::headline);
    shatter(c, c.chest(c.target), palette::morale, 20);
    ring(c, c.target, 170, palette::morale);
    flash(c, c.target, palette::morale);
    hush(c, 0.45F);
}

void show_slam(CueContext& c) {
    const sim::Barrier into = c.cue.as<sim::cue::Slammed>().into;
    if (c.target != nullptr) { // a hit-stop may still be holding it where the push began
        c.target->place = on_plane(c.target->figure.position);
        c.target->lag = {0, 0};
    }
    if (!is_fall(into)) {
        burst(c, c.chest(c.target) + c.along * 24.0F, 44, grit);
        return kick_up_dust(c, c.target, 8);
    }
    const bool water = into == sim::Barrier::water;
    const Point brink = c.feet(c.target) + c.along * plunge_reach;
    shatter(c, brink, water ? spray : grit, water ? 18 : 7);
    if (water) {
        quake(c, brink, 62, spray);
    }
    if (c.target != nullptr && !c.target->fighting() && !c.target->figure.player) {
        c.target->plunged_ago = 0;
        c.target->plunge_way = c.along;
    }
}

void show_feint(CueContext& c) {
    for (const sim::Telegraph& tell : c.scene.tells_before) {
        if (tell.blow == c.cue.blow && tell.source == c.cue.source) {
            mark_tell(c, tell, ParticleKind::husk, colour_of(c.signals(), tell));
        }
    }
    if (c.source != nullptr) {
        c.source->feinted_ago = 0;
    }
    c.near_a_player = !c.scene.crowded || c.near_a_player;
    say(c, c.source, "FEINT", palette::ivory, Weight::notice);
}

} // namespace

bool show_coup(CueContext& c) {
    const std::vector<Coup> coups{
        Coup{Mark::finisher, "FINISHER", bright_gold, show_finisher, 44},
        Coup{Mark::reply, "RIPOSTE", bright_gold, show_reply},
        Coup{Mark::backstab, "OUTFLANK", c.signals().reposition, show_backstab},
        Coup{Mark::strike_brace, "STRIKE", c.signals().attack, show_strike},
        Coup{Mark::returned, "RETURNED", bright_gold, show_debris, 24},
        Coup{Mark::slam, slam_name(c), grit, show_debris, 24}};
    const sim::Flags<Mark> marks = marks_of(c.cue);
    const auto coup =
        std::ranges::find_if(coups, [marks](const Coup& each) { return marks.has(each.mark); });
    if (coup == coups.end() || marks.has(Mark::riposte)) {
        return false;
    }
    coup->show(c);
    if (c.cue.target_player) { // a wound, which has the usual red number
        return false;
    }
    rays(c, 230, mixed(coup->colour, palette::white, 0.5F));
    // A player's own coup is named over the player, where the read was.
    const bool own = c.cue.source_player && c.source != nullptr;
    named_number(c, own ? c.source : c.target, coup->name, own ? coup->size : 24,
                 c.cue.target_side == sim::Side::party ? hostile : coup->colour);
    return true;
}

void show_duel_cue(CueContext& c) {
    switch (c.cue.kind()) {
    case CueKind::read:
        return show_read(c);
    case CueKind::broken:
        return show_break(c);
    case CueKind::finisher:
        return ring(c, c.target, 110, palette::ivory);
    case CueKind::slammed:
        return show_slam(c);
    case CueKind::feinted:
        return show_feint(c);
    case CueKind::gathered:
        c.near_a_player = !c.scene.crowded;
        ring(c, c.source, 100, c.signals().attack);
        return say(c, c.source, "GATHERED", c.signals().attack, Weight::notice);
    case CueKind::returned:
        return burst(c, c.chest(c.source) + c.along * 26.0F, 36, bright_gold);
    case CueKind::state_gained:
        if (c.cue.as<sim::cue::StateGained>().state == sim::State::off_balance &&
            c.scene.is_local(c.cue.target_player)) {
            say(c, c.target, "OFF-BALANCE", hostile, Weight::notice);
        }
        return;
    default:
        return;
    }
}

} // namespace riposte::render
