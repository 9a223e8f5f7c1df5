// What each cue looks like. The feedback contract says how much; this says what.
#include "render/dice.h"
#include "render/fight/show.h"

namespace riposte::render {
namespace {

using sim::CueKind;
using sim::Impact;
using sim::Mark;

constexpr Rgba steel = rgb(0xbfe0ff);
constexpr Rgba grit = rgb(0xc8bcc0);

struct Moment {
    Show& show;
    const sim::Cue& cue;
    Actor* source;
    Actor* target;
    sim::Feedback feedback;
    Dice dice;
    Point along; // from source to target, on the screen
    bool near_a_player;

    [[nodiscard]] Point feet(const Actor* actor) const {
        return actor != nullptr ? actor->place : on_plane(cue.position);
    }
    [[nodiscard]] Point chest(const Actor* actor) const {
        return actor != nullptr ? actor->chest() : feet(actor) - Point{0, 46};
    }
    [[nodiscard]] Point wound() const { return chest(target) - along * 12.0F; }
    [[nodiscard]] const Signals& signals() const { return show.signals(); }
    [[nodiscard]] bool in_the_crowd() const { return show.crowded && !near_a_player; }
};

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

void number(Moment& moment, std::string text, float size, Rgba colour, std::string note = {}) {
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
