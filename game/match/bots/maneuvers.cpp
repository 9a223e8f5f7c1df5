#include "game/match/bots/maneuvers.h"

#include "game/match/bots/ground.h"
#include "sim/rules/worth.h"

#include <algorithm>

namespace riposte::game::bots {

using namespace sim;

namespace {

// Worth is counted in hundredths of a plain blow.
constexpr int plain_blow = 100;
constexpr int worth_of_status = 60;
constexpr int worth_of_anything_else = 40;
constexpr int worth_of_trifle = 5; // welcome, but no reason to spend a turn
constexpr int worth_using = 20;
constexpr int worth_per_stamina = 6;
constexpr int worth_per_harm = 3; // of a push into something

constexpr Length range_margin{100};
constexpr Degrees lone_target_arc{40};
constexpr Ticks time_to_answer{14};

// One step, as it would fall if it were used now.
struct Use {
    const Perception& view;
    const Maneuver& step;
    const Figure& target;
    bool waits_out_guards = true; // even one that is kept up, since it can be outflanked
};

const Maneuver* next_step(const Perception& view, const Maneuver& step) {
    return step.next ? &view.pack.rules.maneuvers[step.next.index()] : nullptr;
}

Length range_of(const Perception& view, const Maneuver& step) {
    return step.swings ? weapon_reach(view) : step.range;
}

bool is_round_self(const Maneuver& step) {
    return (step.shape == Shape::circle || step.shape == Shape::ring) &&
           step.anchor == Anchor::self;
}

Area area_of(const Use& use) {
    const Maneuver& step = use.step;
    const Vec2 here = use.view.self.position;
    Area area{.origin = here,
              .heading = heading_to(here, use.target.position),
              .reach = range_of(use.view, step) + use.target.radius,
              .width = step.width,
              .shape = step.shape == Shape::none ? Shape::wedge : step.shape,
              .stops_at_walls = true};
    const Degrees unshaped = step.shots > 1 ? step.spread : lone_target_arc;
    area.arc_degrees =
        static_cast<std::int16_t>((step.shape == Shape::none ? unshaped : step.arc).value);
    if (step.shape == Shape::circle || step.shape == Shape::ring) {
        area.origin = is_round_self(step) ? here : use.target.position;
        area.reach = step.radius;
    }
    return area;
}

int worth_of_health(const Use& use, const Effect& effect, const Figure& subject) {
    const int missing = subject.max_hp - subject.hp;
    // What a status would heal is not stated in one number, so a fifth of the bar stands for it.
    const int amount = effect.kind == EffectKind::heal ? effect.amount : subject.max_hp / 5;
    const bool needed = missing >= std::min(amount, subject.max_hp / 2) && missing > 0;
    return needed || use.step.aim == Aim::enemy
               ? plain_blow * 2 * missing / std::max(1, subject.max_hp) + worth_using
               : 0;
}

int worth_of_giving(const Use& use, const Effect& effect, const Figure& subject) {
    const Status& status = use.view.pack.rules.statuses[effect.status.index()];
    const int most = status.stacking == Stacking::stack ? status.max_stacks : 1;
    return stacks_on(use.view, subject, effect.status) < most ? worth_of_status : 0;
}

bool bears_what_it_removes(const Use& use, const Effect& effect, const Figure& subject) {
    return std::ranges::any_of(badges_of(use.view.seen, subject.id), [&](const Badge& badge) {
        return badge.status == effect.status ||
               has_tag(use.view.pack.rules.statuses[badge.status.index()], effect.tag);
    });
}

int worth_of_blow(const Use& use, const Effect& effect, const Figure& subject) {
    if (subject.states.has(State::guarded) && use.step.answer == Answer::guard &&
        (use.waits_out_guards || !keeps_its_guard(use.view, subject))) {
        return -plain_blow; // it would be absorbed, and may be countered
    }
    const int roll = std::max(1, (use.view.weapon.damage_min + use.view.weapon.damage_max) / 2);
    return effect.amount > 0 ? effect.amount * effect.percent / roll : effect.percent;
}

// How much the effect would do to one fighter, for good or ill.
int size_of(const Use& use, const Effect& effect, const Figure& subject) {
    const Perception& view = use.view;
    switch (effect.kind) {
    case EffectKind::damage:
        return worth_of_blow(use, effect, subject);
    case EffectKind::heal:
    case EffectKind::heal_over_time:
        return worth_of_health(use, effect, subject);
    case EffectKind::push:
        return flags_of(view, subject).has(Capability::unstoppable)
                   ? 0
                   : worth_using + worth_per_harm * harm_of_push(view, subject, subject.position,
                                                                 view.self.position,
                                                                 effect.distance);
    case EffectKind::apply_state:
        return subject.states.has(effect.state) ? 0 : worth_of_status;
    case EffectKind::clear_state:
        return subject.states.has(effect.state) ? worth_of_status : 0;
    case EffectKind::remove_status:
        return bears_what_it_removes(use, effect, subject) ? worth_of_status : 0;
    case EffectKind::stamina:
        return effect.amount < 0 || view.panel.stamina + effect.amount <= view.panel.max_stamina
                   ? worth_of_anything_else
                   : 0;
    case EffectKind::morale:
        return subject.id == view.self.id ? worth_of_trifle : worth_of_anything_else;
    default:
        return effect.status ? worth_of_giving(use, effect, subject) : worth_of_anything_else;
    }
}

int worth_on(const Use& use, const Effect& effect, const Figure& subject) {
    const bool friendly = subject.side == use.view.self.side;
    const int benefit = benefit_of(use.view.pack.rules, effect);
    // What neither helps nor harms is taken to be there for a reason.
    return size_of(use, effect, subject) * (benefit == 0 || (benefit > 0) == friendly ? 1 : -1);
}

bool receives(const Use& use, const Effect& effect, const Area& area, const Figure& figure) {
    const Figure& self = use.view.self;
    const bool friendly = figure.side == self.side;
    const Vec2 middle = effect.around == Anchor::self ? self.position : use.target.position;
    if (effect.recipient == Recipient::allies_near || effect.recipient == Recipient::foes_near) {
        return friendly == (effect.recipient == Recipient::allies_near) && figure.id != self.id &&
               within(middle, figure.position, effect.radius);
    }
    if (effect.recipient == Recipient::self || use.step.aim == Aim::self) {
        return figure.id == self.id ||
               (effect.recipient != Recipient::self && use.step.shape != Shape::none && friendly &&
                covers(use.view.room, area, figure.position));
    }
    if (use.step.aim == Aim::ally) {
        return friendly && can_strike(use.view, figure,
                                      is_round_self(use.step) ? use.step.radius : use.step.range);
    }
    return !friendly && covers(use.view.room, area, figure.position);
}

int worth_of_effect(const Use& use, const Effect& effect, const Area& area) {
    if (effect.kind == EffectKind::tag_zone || effect.kind == EffectKind::summon) {
        return worth_of_status;
    }
    const Presence wanted = effect.kind == EffectKind::revive ? Presence::down : Presence::fighting;
    int total = 0;
    for (const Figure& figure : use.view.seen.figures) {
        if (figure.room == use.view.self.room && figure.presence == wanted &&
            receives(use, effect, area, figure)) {
            total += worth_on(use, effect, figure);
        }
    }
    return total;
}

// A leap at nobody goes the way that the bot walks, so it serves to get away.
bool is_getaway(const Maneuver& step) {
    return step.motion == Motion::leap && step.aim == Aim::self;
}

int worth_of(const Duelist& bot, const Perception& view, const Maneuver& maneuver,
             const Figure& target) {
    int total = 0;
    for (const Maneuver* step = &maneuver; step != nullptr; step = next_step(view, *step)) {
        const Use use{view, *step, target, !bot.without.has(Technique::outflank)};
        const Area area = area_of(use);
        for (const Effect& effect : step->effects) {
            total += worth_of_effect(use, effect, area);
        }
        total += is_getaway(*step) ? worth_of_status : 0;
    }
    return total;
}

// The slot's refusal covers the part of its needs that is about the user.
bool suits(const Perception& view, const Condition& needs, const Figure& target) {
    const auto is_borne = [&](StatusId status) { return stacks_on(view, target, status) > 0; };
    return (!needs.target_states.any() || (needs.target_states & target.states).any()) &&
           std::int64_t{target.hp} * 100 <
               std::int64_t{needs.target_hp_below_percent} * target.max_hp &&
           (!needs.target_flags.any() || (needs.target_flags & flags_of(view, target)).any()) &&
           (needs.target_statuses.empty() || std::ranges::any_of(needs.target_statuses, is_borne));
}

bool is_in_place(const Perception& view, const Maneuver& maneuver, const Figure& target) {
    const Figure& self = view.self;
    if (is_getaway(maneuver)) {
        const Vec2 end = self.position + self.moving * view.tuning.dash_distance;
        const Length close = view.tuning.dash_distance - range_margin;
        return foes_within(view, end, close) < foes_within(view, self.position, close);
    }
    if (maneuver.aim != Aim::enemy) {
        return maneuver.aim == Aim::ally ||
               can_strike(view, target, std::max(view.tuning.near_range, weapon_reach(view)));
    }
    const Length range = is_round_self(maneuver) ? maneuver.radius + maneuver.width
                                                 : range_of(view, maneuver) - range_margin;
    return can_strike(view, target, range) && suits(view, maneuver.needs, target);
}

Ticks length_of(const Perception& view, const Maneuver& maneuver) {
    Ticks total;
    for (const Maneuver* step = &maneuver; step != nullptr; step = next_step(view, *step)) {
        total += step->windup.value_or(view.tuning.player_windup_ticks) +
                 (step->step > 0 ? step->delay : Ticks{});
    }
    return total;
}

Length push_of(const Maneuver& maneuver) {
    Length longest;
    for (const Effect& effect : maneuver.effects) {
        if (effect.kind == EffectKind::push) {
            longest = std::max(longest, effect.distance);
        }
    }
    return longest;
}

// Null unless it is ready, and leaves stamina for a guard and a dash.
const Maneuver* ready_in(const Duelist& bot, const Perception& view, std::size_t slot) {
    const ManeuverSlot& held = view.panel.maneuvers[slot];
    if (!held.maneuver || bot.without.has(Technique::maneuvers) ||
        (held.refusal != Refusal::none && held.refusal != Refusal::out_of_range)) {
        return nullptr;
    }
    const Maneuver& maneuver = view.pack.rules.maneuvers[held.maneuver.index()];
    const int reserve = view.tuning.guard_stamina + view.tuning.reposition_stamina;
    const bool affordable =
        maneuver.stamina == 0 ||
        view.panel.stamina >= std::min(view.panel.max_stamina, maneuver.stamina + reserve);
    return affordable ? &maneuver : nullptr;
}

// Stamina comes back slowly under attack, and every dash and outflank needs it. So the less of it
// would be left, the more a maneuver must be worth.
int price_of(const Perception& view, const Maneuver& maneuver) {
    const int left = view.panel.stamina - maneuver.stamina;
    const int plenty =
        std::min(view.tuning.reposition_stamina * 3, view.panel.max_stamina - maneuver.stamina);
    return maneuver.stamina == 0 ? 0 : (plenty - left) * worth_per_stamina;
}

// It is on its way to where this push would do harm.
bool is_lining_up(const Duelist& bot, const Perception& view, const Maneuver& maneuver,
                  const Figure& target) {
    const Length push = push_of(maneuver);
    return push > Length{} && bot.footing.lines_up && bot.footing.offset &&
           harm_of_push(view, target, target.position, view.self.position, push) == 0;
}

} // namespace

std::optional<std::size_t> best_maneuver(const Duelist& bot, const Perception& view,
                                         const Figure& target) {
    // A full hand draws nothing, so then even a useless card is played.
    const bool clogged = view.panel.has_deck &&
                         std::ranges::all_of(view.panel.maneuvers, [](const ManeuverSlot& held) {
                             return static_cast<bool>(held.maneuver);
                         });
    std::optional<std::size_t> best;
    int least = clogged ? 0 : worth_using;
    for (std::size_t slot = 0; slot < maneuver_slots; ++slot) {
        const Maneuver* maneuver = ready_in(bot, view, slot);
        if (maneuver == nullptr || view.seen.tick < bot.slot_rests_until[slot] ||
            danger_within(bot.eyes, length_of(view, *maneuver) + time_to_answer) ||
            !is_in_place(view, *maneuver, target) || is_lining_up(bot, view, *maneuver, target)) {
            continue;
        }
        const int worth = worth_of(bot, view, *maneuver, target);
        if (worth >= least && (clogged || worth >= price_of(view, *maneuver))) {
            best = slot;
            least = worth + 1;
        }
    }
    return best;
}

Length ready_push(const Duelist& bot, const Perception& view) {
    Length longest;
    for (std::size_t slot = 0; slot < maneuver_slots; ++slot) {
        if (const Maneuver* maneuver = ready_in(bot, view, slot)) {
            longest = std::max(longest, push_of(*maneuver));
        }
    }
    return longest;
}

} // namespace riposte::game::bots
