// What each cue looks like. The feedback contract says how much; this says what.
#include "render/badge.h"
#include "render/fight/cue_context.h"
#include "render/reads.h"

namespace riposte::render {
namespace {

using sim::CueKind;
using sim::Mark;

constexpr Rgba steel = palette::shield;

// Small print is kept for the blows that a shield takes or a player guards, and for criticals.
std::string note_on(const sim::Cue& cue, const sim::cue::Hit& hit) {
    if (hit.shield_stopped > 0) {
        return std::string{"shield −"}.append(std::to_string(hit.shield_stopped));
    }
    if (hit.guard_stopped <= 0 || !cue.target_player) {
        return hit.marks.has(Mark::critical) && cue.source_player ? "critical" : "";
    }
    std::string note = std::string{"guard −"}.append(std::to_string(hit.guard_stopped));
    return hit.armor_stopped > 0
               ? note.append(" · armor −").append(std::to_string(hit.armor_stopped))
               : note;
}

// A player's stance that was no read gets a small, grey word, where a read gets a bright one.
void say_it_held(CueContext& c, const Actor* holder) {
    if (mistimed_in_drill(c.scene.stage, c.scene.now, c.cue)) {
        say(c, holder, "too early", palette::quiet, Weight::notice);
    } else {
        say(c, holder, "held", palette::quiet, Weight::aside);
    }
}

Rgba wound_ink(bool ours, bool critical) {
    return ours ? hostile : critical ? rgb(0xffd23d) : rgb(0xfff6c8);
}

void show_contact(CueContext& c, const sim::cue::Hit& hit, bool guarded, float weight) {
    const bool ours = c.cue.target_side == sim::Side::party;
    const Rgba colour = guarded ? c.signals().guard : ours ? rgb(0xff5a48) : rgb(0xffa030);
    if (hit.marks.has(Mark::riposte) && is_outshone(c)) {
        kick_up_dust(c, c.target, 2);
    } else if (c.cue.source_player && is_outshone(c)) {
        flash(c, c.target, faded(palette::ivory, 0.6F));
    } else {
        burst(c, c.wound() - c.along * (guarded ? 16.0F : 0.0F), 30 * weight, colour);
        flash(c, c.target, guarded ? faded(steel, 0.45F) : palette::white);
    }
}

void show_hit(CueContext& c) {
    const sim::Cue& cue = c.cue;
    const auto& hit = cue.as<sim::cue::Hit>();
    const bool guarded = hit.marks.has(Mark::guarded) || hit.marks.has(Mark::riposte);
    const bool critical = hit.marks.has(Mark::critical);
    const float weight = critical ? 1.35F : hit.marks.has(Mark::glance) || guarded ? 0.72F : 1;
    const bool ours = cue.target_side == sim::Side::party;
    show_contact(c, hit, guarded, weight);
    if (c.target != nullptr) {
        (guarded ? c.target->blocked_ago : c.target->hurt_ago) = 0;
    }
    // A blow that a riposte turned right aside has no number: its reply has.
    if (!show_coup(c) && (hit.damage > 0 || !hit.marks.has(Mark::riposte))) {
        number(c, std::to_string(hit.damage), std::round(32 * weight),
               guarded || hit.damage == 0 ? steel : wound_ink(ours, critical), note_on(cue, hit));
    }
    if (guarded && cue.target_player && !hit.marks.has(Mark::riposte)) {
        say_it_held(c, c.target);
    }
    if (!c.in_the_crowd()) {
        kick_up_dust(c, c.target, critical ? 6 : 3);
    }
    if (!guarded && hit.damage > 0 && c.scene.is_local(cue.target_player) &&
        c.scene.options.flash_percent > 0) {
        c.scene.alarm_ticks = alarm_life;
    }
}

void trail(CueContext& c, const Actor& actor) {
    const Point facing = unit(on_plane(actor.figure.facing));
    const float way = actor.faces_left ? -1 : 1;
    const Point centre = actor.chest() + Point{way * 8, 0};
    const float tip = std::abs(weapon_tip(actor, actor.model->pose(Stance::strike)).x);
    const float reach = std::max(tip, actor.girth() + 14) * (1 - 0.2F * std::abs(facing.y));
    // A golden crescent, a thin pale one with a streak, and a broad fiery one.
    using Crescent = std::pair<Rgba, float>;
    constexpr sim::EnumTable<sim::HitStyle, Crescent> crescents{Crescent{rgb(0xf0c060), 0.4F},
                                                                Crescent{rgb(0x9ce0ff), 0.26F},
                                                                Crescent{rgb(0xff7a30), 0.58F}};
    const auto [colour, thickness] = row_or_first(crescents, actor.figure.hit_style);
    // It follows the weapon: a thrust or a bash has no crescent, and a rising cut's turns upward.
    const Path swing = swing_path(actor);
    const bool straight =
        swing.empty() || swing.back().x * way < 0 || bounds_of(swing).height < 0.35F * reach;
    const float turn = !straight && swing.back().y < swing.front().y ? -way : way;
    Particle particle{.kind = ParticleKind::cut,
                      .place = centre,
                      .size = reach,
                      .colour = colour,
                      .life = 11,
                      .degrees = degrees_of(facing) + turn * 12,
                      .thickness = turn * reach * thickness,
                      .wait = 2};
    if (!straight) {
        c.scene.particles.add(particle);
    }
    if (straight || actor.figure.hit_style == sim::HitStyle::precise) {
        particle.kind = ParticleKind::thrust;
        particle.degrees = degrees_of(facing);
        c.scene.particles.add(particle);
    }
}

void show_swing(CueContext& c) {
    const sim::TellKind kind = c.cue.as<sim::cue::Swing>().kind;
    for (const sim::Telegraph& tell : c.scene.tells_before) {
        if (tell.blow && tell.blow == c.cue.blow && tell.kind != sim::TellKind::shot &&
            (tell.side == sim::Side::enemies || tell.maneuver) && !is_outshone(c) &&
            c.scene.options.flash_percent > 0) {
            const Rgba colour = faded(mixed(colour_of(c.signals(), tell), palette::white, 0.4F),
                                      0.25F + 0.3F * from_percent(c.scene.options.flash_percent));
            mark_tell(c, tell, ParticleKind::blast, colour);
        }
    }
    if (c.source == nullptr || kind == sim::TellKind::hazard) {
        return;
    }
    Actor& actor = *c.source;
    actor.struck_ago = 0;
    if (kind == sim::TellKind::support) {
        motes(c, &actor, c.signals().party, 4);
    } else if (actor.ranged || kind == sim::TellKind::shot) {
        flare(c, {.kind = ParticleKind::star,
                  .place = actor.place + weapon_tip(actor, actor.model->pose(Stance::aim)),
                  .size = 13,
                  .colour = c.signals().attack,
                  .life = 6});
    } else if (!is_outshone(c)) {
        trail(c, actor);
    }
}

void show_counter(CueContext& c, const Actor* winner, const char* name, Rgba colour,
                  Weight weight) {
    if (is_outshone(c)) {
        return kick_up_dust(c, winner, 2);
    }
    say(c, winner, name, colour, weight);
    ring(c, winner, 78, colour);
    burst(c, (c.chest(c.source) + c.chest(c.target)) / 2.0F, 24, colour);
}

void show_firm_footing(CueContext& c, const Actor* stood) {
    const bool is_player = stood != nullptr && stood->figure.player;
    if (is_player && !was_read(c.scene.now, c.cue)) {
        say_it_held(c, stood);
    } else {
        show_counter(c, stood, "STOOD FIRM", rgb(0xe8a868), Weight::answer);
    }
    kick_up_dust(c, stood, 7);
}

struct Notice {
    CueKind kind;
    const char* text;
    bool about_source;
    Weight weight;
};

constexpr std::array notices{Notice{CueKind::evaded, "evaded", false, Weight::aside},
                             Notice{CueKind::opportunity, "OPENING", true, Weight::aside},
                             Notice{CueKind::interrupted, "INTERRUPTED", false, Weight::notice},
                             Notice{CueKind::readied, "ready", true, Weight::aside},
                             Notice{CueKind::disengaged, "CLEAR", true, Weight::notice},
                             Notice{CueKind::disengage_failed, "CAUGHT", true, Weight::notice}};

void show_notice(CueContext& c) {
    for (const Notice& notice : notices) {
        const Actor* about = notice.about_source ? c.source : c.target;
        if (notice.kind == c.cue.kind() && about != nullptr && !is_outshone(c) &&
            (about->figure.player || notice.kind == CueKind::interrupted)) {
            say(c, about, notice.text, c.signals().disengage, notice.weight);
        }
    }
}

// The edges of the counter cycle, and the other answers, are named as they land.
void show_answer(CueContext& c) {
    const Signals& signals = c.signals();
    switch (c.cue.kind()) {
    case CueKind::counter:
        show_counter(c, c.source, "COUNTER", signals.guard, Weight::answer);
        return flash(c, c.target, steel);
    case CueKind::reaction: {
        constexpr sim::EnumTable<sim::Reaction, const char*> names{"REACTION", "PARRY", "BLOCK",
                                                                   "COUNTER-STEP", "TURNED ASIDE"};
        return show_counter(c, c.source, names[c.cue.as<sim::cue::Reacted>().reaction],
                            signals.guard, Weight::answer);
    }
    case CueKind::guard_broken:
        show_counter(c, c.target, "GUARD BROKEN", signals.attack, Weight::coup);
        return flash(c, c.target, palette::white);
    case CueKind::outflanked:
        show_counter(c, c.source, "OUTFLANK", signals.reposition, Weight::coup);
        return flash(c, c.target, signals.reposition);
    case CueKind::outflank_failed:
        return show_firm_footing(c, c.target);
    case CueKind::stabilized:
        return show_firm_footing(c, c.source);
    case CueKind::intercepted:
        return show_counter(c, c.source, "INTERCEPT", signals.guard, Weight::notice);
    default:
        return show_notice(c);
    }
}

bool fell_short(const CueContext& c) {
    return std::ranges::any_of(c.scene.tells_before, [&c](const sim::Telegraph& tell) {
        const Actor* target = c.scene.actor(tell.target);
        return tell.blow == c.cue.blow && target != nullptr && target->fighting() &&
               !sim::within(tell.area.origin, target->figure.position, tell.area.reach);
    });
}

// Figures that look toe to toe can be out of reach, so the player is told. A maneuver may be meant
// for the ground.
void show_whiff(CueContext& c) {
    if (!c.scene.is_local(c.cue.source_player)) {
        return;
    }
    if (fell_short(c)) {
        say(c, c.source, "TOO FAR", hostile, Weight::notice);
    } else if (!c.cue.maneuver) {
        say(c, c.source, "only air", palette::quiet, Weight::aside);
    }
}

void show_lingering_hurt(CueContext& c) {
    const auto* look = row_of(c.scene.stage.statuses, c.cue.as<sim::cue::OverTime>().status);
    const Rgba colour =
        look != nullptr ? mixed(rgba_of(look->colour), palette::white, 0.3F) : rgb(0xe0a8f0);
    motes(c, c.target, colour, c.in_the_crowd() ? 1 : 2);
    number(c, std::to_string(damage_of(c.cue)), c.near_a_player ? 20 : 26, colour);
}

} // namespace

void show_cue(CueContext& c) {
    const sim::Cue& cue = c.cue;
    switch (cue.kind()) {
    case CueKind::hit:
        return show_hit(c);
    case CueKind::swing:
        return show_swing(c);
    case CueKind::whiff:
        return show_whiff(c);
    case CueKind::miss:
        if (c.target != nullptr) {
            c.target->dodged_ago = 0;
        }
        kick_up_dust(c, c.target, 3);
        return say(c, c.target, "miss", palette::quiet, Weight::aside);
    case CueKind::healed:
        motes(c, c.target, c.signals().party, 6);
        flash(c, c.target, c.signals().party);
        return number(c, std::string{"+"}.append(std::to_string(cue.as<sim::cue::Healed>().health)),
                      24, c.signals().party);
    case CueKind::over_time:
        return show_lingering_hurt(c);
    case CueKind::effect:
        if (has_trait(cue.as<sim::cue::EffectApplied>().effect, sim::EffectTrait::unseen)) {
            motes(c, c.target, palette::morale, 4);
        }
        return;
    case CueKind::arrived:
        kick_up_dust(c, c.source, c.in_the_crowd() ? 1 : 6);
        return ring(c, c.source, 56, palette::morale);
    case CueKind::missile_stopped:
        c.feedback.sparks = 4;
        return burst(c, on_plane(cue.position) - Point{0, 40}, 10, grit);
    case CueKind::combo:
        return say(
            c, c.source,
            std::string{"combo "}.append(std::to_string(cue.as<sim::cue::ComboClimbed>().step)),
            palette::gold, Weight::aside);
    case CueKind::defeated:
        burst(c, c.wound(), c.scene.crowded ? 24 : 42, rgb(0xffd890));
        flash(c, c.target, palette::white);
        kick_up_dust(c, c.target, c.in_the_crowd() ? 2 : 8);
        return ring(c, c.target, c.scene.crowded ? 40 : 84, palette::ivory);
    case CueKind::phase:
        return show_phase(c);
    default:
        show_answer(c);
        show_duel_cue(c);
        return show_status_cue(c);
    }
}

} // namespace riposte::render
