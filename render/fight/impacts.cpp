// What each cue looks like. The feedback contract says how much; this says what.
#include "render/fight/moment.h"

namespace riposte::render {
namespace {

using sim::CueKind;
using sim::Impact;
using sim::Mark;

constexpr Rgba steel = rgb(0xbfe0ff);

// Small print is kept for the blows that a player guards, and for criticals.
std::string note_on(const sim::Cue& cue) {
    if (cue.guard_stopped <= 0 || !cue.target_player) {
        return cue.marks.has(Mark::critical) && cue.source_player ? "critical" : "";
    }
    std::string note = std::string{"guard −"}.append(std::to_string(cue.guard_stopped));
    return cue.armor_stopped > 0
               ? note.append(" · armor −").append(std::to_string(cue.armor_stopped))
               : note;
}

void show_hit(Moment& moment) {
    const sim::Cue& cue = moment.cue;
    const bool guarded = cue.marks.has(Mark::guarded) || cue.marks.has(Mark::riposte);
    const bool critical = cue.marks.has(Mark::critical);
    const float weight = critical ? 1.35F : cue.marks.has(Mark::glance) || guarded ? 0.72F : 1;
    const bool ours = cue.target_side == sim::Side::party;
    const Rgba colour = guarded ? moment.signals().guard : ours ? rgb(0xff5a48) : rgb(0xffa030);
    burst(moment, moment.wound() - moment.along * (guarded ? 16.0F : 0.0F), 30 * weight, colour);
    flash(moment, moment.target, guarded ? faded(steel, 0.45F) : palette::white);
    number(moment, std::to_string(cue.amount), std::round(32 * weight),
           guarded    ? steel
           : ours     ? rgb(0xff7a68)
           : critical ? rgb(0xffd23d)
                      : rgb(0xfff6c8),
           note_on(cue));
    if (moment.target != nullptr) {
        (guarded ? moment.target->blocked_ago : moment.target->hurt_ago) = 0;
    }
    if (cue.marks.has(Mark::riposte)) {
        say(moment, moment.target, "RIPOSTE!", palette::gold, 5);
        ring(moment, moment.target, 130, palette::gold);
    }
    if (!moment.in_the_crowd()) {
        kick_up_dust(moment, moment.target, critical ? 6 : 3);
    }
    if (!guarded && moment.show.is_local(cue.target_player) &&
        moment.show.options.flash_percent > 0) {
        moment.show.alarm_ticks = 18;
    }
}

void trail(Moment& moment, const Actor& actor) {
    const Point facing = unit(on_plane(actor.figure.facing));
    const float way = actor.faces_left ? -1 : 1;
    const Point centre = actor.chest() + Point{way * 8, 0};
    const float tip = std::abs(weapon_tip(actor, actor.model->pose(Stance::strike)).x);
    const float reach = std::max(tip, actor.girth() + 14) * (1 - 0.2F * std::abs(facing.y));
    // By sim::HitStyle: a golden crescent, a thin pale one with a streak, and a broad fiery one.
    constexpr std::array<std::pair<Rgba, float>, 3> crescents{
        {{rgb(0xf0c060), 0.4F}, {rgb(0x9ce0ff), 0.26F}, {rgb(0xff7a30), 0.58F}}};
    const auto [colour, thickness] =
        crescents.at(sim::index_of(actor.figure.hit_style) % crescents.size());
    Effect effect{.kind = Sight::cut,
                  .place = centre,
                  .size = reach,
                  .colour = colour,
                  .life = 11,
                  .degrees = degrees_of(facing) + way * 12,
                  .turn = way * reach * thickness,
                  .wait = 2};
    moment.show.effects.add(effect);
    if (actor.figure.hit_style == sim::HitStyle::precise) {
        effect.kind = Sight::thrust;
        effect.degrees = degrees_of(facing);
        moment.show.effects.add(effect);
    }
}

void show_swing(Moment& moment) {
    const auto kind = static_cast<sim::TellKind>(moment.cue.detail);
    for (const sim::Telegraph& tell : moment.show.tells_before) {
        if (tell.blow && tell.blow == moment.cue.blow && tell.kind != sim::TellKind::shot &&
            (tell.side == sim::Side::enemies || tell.maneuver)) {
            const Rgba colour =
                faded(mixed(colour_of(moment.signals(), tell), palette::white, 0.4F),
                      0.25F + 0.3F * share_of(moment.show.options.flash_percent, 100));
            moment.show.effects.add({.kind = Sight::blast,
                                     .colour = colour,
                                     .life = 10,
                                     .area = outline_of(tell.area)});
        }
    }
    if (moment.source == nullptr || kind == sim::TellKind::outflank ||
        kind == sim::TellKind::hazard) {
        return;
    }
    Actor& actor = *moment.source;
    actor.struck_ago = 0;
    if (kind == sim::TellKind::support) {
        motes(moment, &actor, moment.signals().party, 4);
    } else if (actor.ranged || kind == sim::TellKind::shot) {
        moment.show.effects.add(
            {.kind = Sight::star,
             .place = actor.place + weapon_tip(actor, actor.model->pose(Stance::aim)),
             .size = 13,
             .colour = moment.signals().attack,
             .life = 6});
    } else {
        trail(moment, actor);
    }
}

void show_counter(Moment& moment, const Actor* winner, const char* name, Rgba colour, int rank) {
    say(moment, winner, name, colour, rank);
    ring(moment, winner, 78, colour);
    burst(moment, (moment.chest(moment.source) + moment.chest(moment.target)) / 2.0F, 24, colour);
}

// The edges of the counter cycle, and the other answers, are named as they land.
bool show_answer(Moment& moment) {
    const Signals& signals = moment.signals();
    switch (moment.cue.kind) {
    case CueKind::counter:
        show_counter(moment, moment.source, "COUNTER", signals.guard, 3);
        flash(moment, moment.target, steel);
        return true;
    case CueKind::reaction: {
        constexpr std::array names{"REACTION", "PARRY", "BLOCK", "COUNTER-STEP", "TURNED ASIDE"};
        show_counter(moment, moment.source,
                     names.at(static_cast<unsigned>(moment.cue.detail) % names.size()),
                     signals.guard, 3);
        return true;
    }
    case CueKind::guard_broken:
        show_counter(moment, moment.target, "GUARD BROKEN", signals.attack, 4);
        flash(moment, moment.target, palette::white);
        return true;
    case CueKind::outflanked:
        show_counter(moment, moment.source, "OUTFLANK", signals.reposition, 4);
        flash(moment, moment.target, signals.reposition);
        return true;
    case CueKind::outflank_failed:
    case CueKind::stabilized: {
        Actor* stood = moment.cue.kind == CueKind::stabilized ? moment.source : moment.target;
        show_counter(moment, stood, "STOOD FIRM", rgb(0xe8a868), 3);
        kick_up_dust(moment, stood, 7);
        return true;
    }
    case CueKind::intercepted:
        show_counter(moment, moment.source, "INTERCEPT", signals.guard, 2);
        return true;
    case CueKind::read:
        if (moment.cue.detail == static_cast<int>(sim::Feat::strike_brace)) {
            say(moment, moment.source, "CUT THROUGH", signals.attack, 3);
        }

        return true;
    default:
        return false;
    }
}

struct Notice {
    CueKind kind;
    const char* text;
    bool about_source;
    int rank;
};

constexpr std::array notices{Notice{CueKind::evaded, "evaded", false, 1},
                             Notice{CueKind::opportunity, "OPENING", true, 1},
                             Notice{CueKind::interrupted, "INTERRUPTED", false, 2},
                             Notice{CueKind::readied, "ready", true, 0},

                             Notice{CueKind::disengaged, "CLEAR", true, 2},
                             Notice{CueKind::disengage_failed, "CAUGHT", true, 2}};

// Wounds, shoves and states show themselves; these would otherwise pass unseen.
void show_effect(Moment& moment) {
    using sim::EffectKind;
    for (const EffectKind kind : {EffectKind::modify, EffectKind::clear_state, EffectKind::taunt,
                                  EffectKind::grant_reaction, EffectKind::resource,
                                  EffectKind::morale, EffectKind::stamina}) {
        if (moment.cue.detail == static_cast<int>(kind)) {
            motes(moment, moment.target, palette::morale, 4);
        }
    }
}

void show_the_rest(Moment& moment) {
    const sim::Cue& cue = moment.cue;
    switch (cue.kind) {
    case CueKind::hit:
        return show_hit(moment);
    case CueKind::swing:
        return show_swing(moment);
    case CueKind::miss:
        if (moment.target != nullptr) {
            moment.target->dodged_ago = 0;
        }
        kick_up_dust(moment, moment.target, 3);
        return say(moment, moment.target, "miss", palette::quiet, 0);
    case CueKind::healed:
        motes(moment, moment.target, moment.signals().party, 6);
        flash(moment, moment.target, moment.signals().party);
        return number(moment, std::string{"+"}.append(std::to_string(cue.amount)), 24,
                      moment.signals().party);
    case CueKind::over_time:
        return number(moment, std::to_string(cue.amount), 18, rgb(0xe0a8f0));
    case CueKind::effect:
        return show_effect(moment);
    case CueKind::arrived:
        kick_up_dust(moment, moment.source, moment.in_the_crowd() ? 1 : 6);
        return ring(moment, moment.source, 56, palette::morale);
    case CueKind::missile_stopped:
        moment.feedback.sparks = 4;
        return burst(moment, on_plane(cue.position) - Point{0, 40}, 10, grit);
    case CueKind::combo:
        return say(moment, moment.source, std::string{"combo ×"}.append(std::to_string(cue.amount)),
                   palette::gold, 1);
    case CueKind::defeated:
        burst(moment, moment.wound(), 42, rgb(0xffd890));
        flash(moment, moment.target, palette::white);
        kick_up_dust(moment, moment.target, moment.in_the_crowd() ? 2 : 8);
        return ring(moment, moment.target, 84, palette::ivory);
    case CueKind::phase: {
        Actor* boss = moment.source != nullptr ? moment.source : moment.target;
        burst(moment, moment.chest(boss), 70, moment.signals().unguardable);
        flash(moment, boss, moment.signals().unguardable);
        ring(moment, boss, 170, palette::ivory);
        return ring(moment, boss, 300, moment.signals().unguardable);
    }
    default:
        for (const Notice& notice : notices) {
            const Actor* about = notice.about_source ? moment.source : moment.target;
            if (notice.kind == cue.kind && about != nullptr &&
                (about->figure.player || cue.kind == CueKind::interrupted)) {
                say(moment, about, notice.text, moment.signals().disengage, notice.rank);
            }
        }
    }
}

} // namespace

Fired play(Show& show, const sim::Cue& cue) {
    Fired fired{.cue = cue, .impact = sim::impact_of(cue)};
    Moment moment{show,
                  cue,
                  show.actor(cue.source),
                  show.actor(cue.target),
                  fired.impact ? show.stage.feedback.at(sim::index_of(*fired.impact))
                               : sim::Feedback{},
                  Dice{Key::of(cue.id, cue.tick.value).value},
                  unit(on_plane(cue.direction)),
                  cue.source_player || cue.target_player};
    sim::Feedback& feedback = moment.feedback;
    if (feedback.hit_stop.value > 0) {
        feedback.hit_stop = std::clamp(show.options.hit_stop.value_or(feedback.hit_stop),
                                       sim::Ticks{}, sim::max_hit_stop);
    }
    const std::size_t effects_before = show.effects.added();
    if (!show_answer(moment)) {
        show_the_rest(moment);
    }
    fired.sight = show.effects.added() > effects_before;
    // An archer is not held by what an arrow does far away.
    for (Actor* actor :
         {cue.marks.has(Mark::ranged) || cue.marks.has(Mark::hazard) ? nullptr : moment.source,
          moment.target}) {
        if (actor != nullptr && feedback.hit_stop.value > 0) {
            hold(*actor, feedback.hit_stop.value);
            fired.hit_stop.value = std::max(fired.hit_stop.value, actor->hold.length);
        }
    }
    if (show.is_local(cue.source_player) || show.is_local(cue.target_player) ||
        fired.impact == Impact::phase) {
        fired.shake_pixels =
            sim::percent_of(std::clamp(feedback.shake_pixels, 0, sim::max_shake_pixels),
                            std::clamp(show.options.shake_percent, 0, 100));
        fired.rumble_percent = std::clamp(feedback.rumble_percent, 0, 100);
        show.camera.shake(static_cast<float>(fired.shake_pixels), moment.along);
    }
    return fired;
}

} // namespace riposte::render
