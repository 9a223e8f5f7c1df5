// What each cue looks like. The feedback contract says how much; this says what.
#include "render/fight/moment.h"
#include "render/reads.h"

namespace riposte::render {
namespace {

using sim::CueKind;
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

// A player's stance that was no read gets a small, grey word, where a read gets a bright one.
void say_it_held(Moment& moment, const Actor* holder) {
    if (mistimed_in_drill(moment.show.stage, moment.show.now, moment.cue)) {
        say(moment, holder, "too early", palette::quiet, Weight::notice);
    } else {
        say(moment, holder, "held", palette::quiet, Weight::aside);
    }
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
        say(moment, moment.target, "RIPOSTE!", palette::gold, Weight::headline);
        ring(moment, moment.target, 130, palette::gold);
    } else if (guarded && cue.target_player) {
        say_it_held(moment, moment.target);
    }
    if (!moment.in_the_crowd()) {
        kick_up_dust(moment, moment.target, critical ? 6 : 3);
    }
    if (!guarded && moment.show.is_local(cue.target_player) &&
        moment.show.options.flash_percent > 0) {
        moment.show.alarm_ticks = alarm_life;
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
    Sight sight{.kind = SightKind::cut,
                .place = centre,
                .size = reach,
                .colour = colour,
                .life = 11,
                .degrees = degrees_of(facing) + way * 12,
                .thickness = way * reach * thickness,
                .wait = 2};
    moment.show.sights.add(sight);
    if (actor.figure.hit_style == sim::HitStyle::precise) {
        sight.kind = SightKind::thrust;
        sight.degrees = degrees_of(facing);
        moment.show.sights.add(sight);
    }
}

void show_swing(Moment& moment) {
    const auto kind = static_cast<sim::TellKind>(moment.cue.detail);
    for (const sim::Telegraph& tell : moment.show.tells_before) {
        if (tell.blow && tell.blow == moment.cue.blow && tell.kind != sim::TellKind::shot &&
            (tell.side == sim::Side::enemies || tell.maneuver)) {
            const Rgba colour =
                faded(mixed(colour_of(moment.signals(), tell), palette::white, 0.4F),
                      0.25F + 0.3F * from_percent(moment.show.options.flash_percent));
            flare(moment, {.kind = SightKind::blast,
                           .colour = colour,
                           .life = 10,
                           .area = outline_of(tell.area)});
        }
    }
    if (moment.source == nullptr || kind == sim::TellKind::hazard) {
        return;
    }
    Actor& actor = *moment.source;
    actor.struck_ago = 0;
    if (kind == sim::TellKind::support) {
        motes(moment, &actor, moment.signals().party, 4);
    } else if (actor.ranged || kind == sim::TellKind::shot) {
        flare(moment, {.kind = SightKind::star,
                       .place = actor.place + weapon_tip(actor, actor.model->pose(Stance::aim)),
                       .size = 13,
                       .colour = moment.signals().attack,
                       .life = 6});
    } else {
        trail(moment, actor);
    }
}

void show_counter(Moment& moment, const Actor* winner, const char* name, Rgba colour,
                  Weight weight) {
    say(moment, winner, name, colour, weight);
    ring(moment, winner, 78, colour);
    burst(moment, (moment.chest(moment.source) + moment.chest(moment.target)) / 2.0F, 24, colour);
}

void show_firm_footing(Moment& moment, const Actor* stood) {
    const bool is_player = stood != nullptr && stood->figure.player;
    if (is_player && !was_read(moment.show.now, moment.cue)) {
        say_it_held(moment, stood);
    } else {
        show_counter(moment, stood, "STOOD FIRM", rgb(0xe8a868),
                     is_player ? Weight::coup : Weight::answer);
    }
    kick_up_dust(moment, stood, 7);
}

// The edges of the counter cycle, and the other answers, are named as they land.
bool show_answer(Moment& moment) {
    const Signals& signals = moment.signals();
    switch (moment.cue.kind) {
    case CueKind::counter:
        show_counter(moment, moment.source, "COUNTER", signals.guard, Weight::answer);
        flash(moment, moment.target, steel);
        return true;
    case CueKind::reaction: {
        constexpr std::array names{"REACTION", "PARRY", "BLOCK", "COUNTER-STEP", "TURNED ASIDE"};
        show_counter(moment, moment.source,
                     names.at(static_cast<unsigned>(moment.cue.detail) % names.size()),
                     signals.guard, Weight::answer);
        return true;
    }
    case CueKind::guard_broken:
        show_counter(moment, moment.target, "GUARD BROKEN", signals.attack, Weight::coup);
        flash(moment, moment.target, palette::white);
        return true;
    case CueKind::outflanked:
        show_counter(moment, moment.source, "OUTFLANK", signals.reposition, Weight::coup);
        flash(moment, moment.target, signals.reposition);
        return true;
    case CueKind::outflank_failed:
        show_firm_footing(moment, moment.target);
        return true;
    case CueKind::stabilized:
        show_firm_footing(moment, moment.source);
        return true;
    case CueKind::intercepted:
        show_counter(moment, moment.source, "INTERCEPT", signals.guard, Weight::notice);
        return true;
    case CueKind::read:
        if (moment.cue.detail == static_cast<int>(sim::Feat::strike_brace)) {
            say(moment, moment.source, "CUT THROUGH", signals.attack, Weight::answer);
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
    Weight weight;
};

constexpr std::array notices{Notice{CueKind::evaded, "evaded", false, Weight::aside},
                             Notice{CueKind::opportunity, "OPENING", true, Weight::aside},
                             Notice{CueKind::interrupted, "INTERRUPTED", false, Weight::notice},
                             Notice{CueKind::readied, "ready", true, Weight::aside},
                             Notice{CueKind::disengaged, "CLEAR", true, Weight::notice},
                             Notice{CueKind::disengage_failed, "CAUGHT", true, Weight::notice}};

// Wounds, shoves and states show themselves; the others would pass unseen.
bool is_otherwise_unseen(sim::EffectKind kind) {
    using enum sim::EffectKind;
    switch (kind) {
    case modify:
    case clear_state:
    case taunt:
    case grant_reaction:
    case resource:
    case morale:
    case stamina:
        return true;
    case damage:
    case heal:
    case damage_over_time:
    case heal_over_time:
    case apply_state:
    case push:
    case pull:
    case disarm:
    case summon:
    case tag_zone:
        break;
    }
    return false;
}

bool fell_short(const Moment& moment) {
    return std::ranges::any_of(moment.show.tells_before, [&moment](const sim::Telegraph& tell) {
        const Actor* target = moment.show.actor(tell.target);
        return tell.blow == moment.cue.blow && target != nullptr && target->fighting() &&
               !sim::within(tell.area.origin, target->figure.position, tell.area.reach);
    });
}

// Figures that look toe to toe can be out of reach, so the player is told. A maneuver may be meant
// for the ground.
void show_whiff(Moment& moment) {
    if (!moment.show.is_local(moment.cue.source_player)) {
        return;
    }
    if (fell_short(moment)) {
        say(moment, moment.source, "TOO FAR", rgb(0xff7a68), Weight::notice);
    } else if (!moment.cue.maneuver) {
        say(moment, moment.source, "only air", palette::quiet, Weight::aside);
    }
}

void show_the_rest(Moment& moment) {
    const sim::Cue& cue = moment.cue;
    switch (cue.kind) {
    case CueKind::hit:
        return show_hit(moment);
    case CueKind::swing:
        return show_swing(moment);
    case CueKind::whiff:
        return show_whiff(moment);
    case CueKind::miss:
        if (moment.target != nullptr) {
            moment.target->dodged_ago = 0;
        }
        kick_up_dust(moment, moment.target, 3);
        return say(moment, moment.target, "miss", palette::quiet, Weight::aside);
    case CueKind::healed:
        motes(moment, moment.target, moment.signals().party, 6);
        flash(moment, moment.target, moment.signals().party);
        return number(moment, std::string{"+"}.append(std::to_string(cue.amount)), 24,
                      moment.signals().party);
    case CueKind::over_time:
        return number(moment, std::to_string(cue.amount), 18, rgb(0xe0a8f0));
    case CueKind::effect:
        if (is_otherwise_unseen(static_cast<sim::EffectKind>(cue.detail))) {
            motes(moment, moment.target, palette::morale, 4);
        }
        return;
    case CueKind::arrived:
        kick_up_dust(moment, moment.source, moment.in_the_crowd() ? 1 : 6);
        return ring(moment, moment.source, 56, palette::morale);
    case CueKind::missile_stopped:
        moment.feedback.sparks = 4;
        return burst(moment, on_plane(cue.position) - Point{0, 40}, 10, grit);
    case CueKind::combo:
        return say(moment, moment.source, std::string{"combo "}.append(std::to_string(cue.amount)),
                   palette::gold, Weight::aside);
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
                say(moment, about, notice.text, moment.signals().disengage, notice.weight);
            }
        }
    }
}

} // namespace

void show_cue(Moment& moment) {
    if (!show_answer(moment)) {
        show_the_rest(moment);
    }
}

} // namespace riposte::render
