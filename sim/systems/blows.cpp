#include "sim/systems/blows.h"

#include "sim/math/random.h"
#include "sim/rules/damage.h"
#include "sim/systems/dice.h"
#include "sim/systems/effects.h"
#include "sim/systems/events.h"
#include "sim/systems/exchanges.h"
#include "sim/systems/health.h"
#include "sim/systems/morale.h"
#include "sim/systems/pushes.h"
#include "sim/systems/reactions.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"
#include "sim/systems/statuses.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// How a contact is turning out.
struct Landing {
    Quality quality = Quality::plain;
    int absorbed_percent = 0;
    Flags<Mark> marks;
    Flags<BlowKind> kinds;
};

void name_result(Context& c, std::string_view result) {
    if (c.record != nullptr) {
        c.record->result = result;
    }
}

// A foe's crimson area or returned shot has met its own side, which earns it nothing.
bool is_accident(const Contact& contact) {
    return contact.source->side == contact.target->side;
}

Cause cause_behind(const Contact& contact, Flags<BlowKind> kinds = {}, int damage = 0) {
    return {.user = *contact.source,
            .spot = contact.target->position,
            .maneuver = contact.maneuver,
            .blow = contact.blow,
            .other = contact.target,
            .event_amount = damage,
            .kinds = kinds};
}

// Nothing means a miss.
std::optional<Quality> roll_avoidance(Context& c, const Contact& contact, Flags<BlowKind> kinds) {
    Fighter& attacker = *contact.source;
    if (contact.payoff == Payoff::none) {
        const int chance = hit_chance(c.rules, attacker, *contact.target, contact.maneuver,
                                      c.record != nullptr ? &c.record->chance : nullptr);
        const Roll result = roll(c, RollKind::hit, attacker, contact.target, chance, contact.blow);
        if (!result.passed) {
            return result.over <= c.tuning.glance_margin ? std::optional{Quality::glance}
                                                         : std::nullopt;
        }
    }
    const int critical =
        critical_chance(c.rules, attacker, {contact.target, kinds, contact.maneuver});
    return passes(c, RollKind::critical, attacker, contact.target, critical, contact.blow)
               ? Quality::critical
               : Quality::plain;
}

void miss(Context& c, const Contact& contact, Flags<BlowKind> kinds) {
    name_result(c, "miss");
    emit(c, cue::Miss{}, contact.source, contact.target, contact.blow, contact.maneuver);
    change_stamina(c.tuning, *contact.target, -c.tuning.sidestep_stamina);
    if (!is_accident(contact)) {
        credit_miss(c, *contact.source, *contact.target);
        raise_event(c, *contact.source, Event::missed, {.other = contact.target, .blow = kinds});
    }
    if (contact.maneuver) {
        apply_touch(c, cause_behind(contact, kinds), false);
    }
}

void announce_hit(Context& c, const Contact& contact, Flags<Mark> marks, const Damage& damage) {
    const Payoff payoff = contact.payoff;
    marks.set(Mark::unguardable,
              contact.answer != Answer::guard && payoff != Payoff::outflank_guard);
    marks.set(Mark::ranged, contact.ranged);
    marks.set(Mark::automatic, contact.automatic && payoff == Payoff::none);
    marks.set(Mark::lethal, is_lethal(c.rules, *contact.target, damage.dealt));
    marks.set(Mark::reply, payoff == Payoff::riposte);
    marks.set(Mark::backstab, payoff == Payoff::outflank || payoff == Payoff::outflank_guard);
    marks.set(Mark::strike_brace, payoff == Payoff::strike_brace);
    marks.set(Mark::finisher, payoff == Payoff::finisher);
    marks.set(Mark::returned, payoff == Payoff::returned);
    marks.set(Mark::slam, contact.pushed_in);
    const cue::Hit hit{.damage = damage.dealt,
                       .style = contact.source != nullptr ? hit_style(contact.source->stats)
                                                          : HitStyle::balanced,
                       .guard_stopped = damage.guard_stopped,
                       .armor_stopped = damage.armor_stopped,
                       .marks = marks,
                       .hazard = contact.hazard,
                       .combo_step = contact.combo,
                       .shield_stopped = damage.shield_stopped};
    emit(c, hit, contact.source, contact.target, contact.blow, contact.maneuver);
}

// Returns the damage, which is 0 for a maneuver that does none.
int deal_damage(Context& c, const Contact& contact, Landing landing) {
    Fighter& attacker = *contact.source;
    Fighter& victim = *contact.target;
    const Progress& progress = c.world.progress;
    const DamageRange range = damage_range(c.rules, attacker, contact.maneuver, progress.metered);
    if (!range.hurts) {
        return 0;
    }
    const DrawKey key{static_cast<std::uint8_t>(Purpose::damage), attacker.id, victim.id,
                      contact.blow, c.now};
    const Strike strike{.roll = draw(progress.seed, key, range.least, range.most),
                        .maneuver = contact.maneuver,
                        .quality = landing.quality,
                        .combo = contact.combo,
                        .absorbed_percent = landing.absorbed_percent,
                        .payoff = contact.payoff,
                        .gathered = contact.gathered};
    const Damage damage = blow_damage(c.rules, attacker, victim, strike,
                                      c.record != nullptr ? &c.record->damage : nullptr);
    landing.marks.set(Mark::critical, landing.quality == Quality::critical);
    landing.marks.set(Mark::glance, landing.quality == Quality::glance);
    announce_hit(c, contact, landing.marks, damage);
    // Before the blow changes the victim, so that conditions see what it was aimed at.
    if (!is_accident(contact)) {
        raise_event(c, attacker, Event::hit_landed, {&victim, damage.dealt, landing.kinds});
    }
    if (!is_accident(contact) && landing.quality == Quality::critical) {
        raise_event(c, attacker, Event::critical, {&victim, damage.dealt, landing.kinds});
    }
    take_damage(c, &attacker, victim, damage, contact.blow);
    if (!is_broken(victim)) {
        clear_state(c, victim, State::exposed);
    }
    return damage.dealt;
}

void absorb(Context& c, const Contact& contact, Flags<BlowKind> kinds, int damage) {
    Fighter& defender = *contact.target;
    clear_state(c, defender, State::guarded);
    gain_morale(defender, c.tuning.morale_absorbed);
    raise_event(c, defender, Event::absorbed, {contact.source, damage, kinds});
}

void riposte(Context& c, const Contact& contact, Flags<BlowKind> kinds) {
    Fighter& defender = *contact.target;
    const Landing landing{.absorbed_percent = c.tuning.riposte_reduction,
                          .marks = Flags<Mark>::of(Mark::guarded, Mark::riposte),
                          .kinds = kinds};
    name_result(c, "riposte");
    if (defender.doing.activity == Activity::guard) { // once, however many blows it reads
        change_stamina(c.tuning, defender, stamina_price(c.rules, defender, Action::guard));
    }
    note_read(c, defender, *contact.source, Feat::riposte, contact.blow);
    int damage = 0;
    if (landing.absorbed_percent < 100) {
        damage = deal_damage(c, contact, landing);
    } else {
        announce_hit(c, contact, landing.marks, {});
    }
    absorb(c, contact, kinds, damage);
    suffer_wound(c, contact.source, defender, damage, contact.blow, kinds);
    answer_blow(c, contact);
}

void roll_guard(Context& c, const Contact& contact, Flags<BlowKind> kinds) {
    Fighter& attacker = *contact.source;
    Fighter& defender = *contact.target;
    if (is_accident(contact)) {
        return;
    }
    const int countering = contact.automatic || defender.hp == 0
                               ? 0
                               : counter_chance(c.rules, defender, {&attacker, kinds});
    if (passes(c, RollKind::counter, defender, &attacker, countering, contact.blow)) {
        counter(c, contact);
    }
    if (passes(c, RollKind::breakthrough, attacker, &defender,
               breakthrough_chance(c.rules, attacker, defender), contact.blow)) {
        emit(c, cue::GuardBroken{}, &attacker, &defender, contact.blow);
        unbalance(c, &attacker, defender, contact.blow);
    }
}

bool moves_its_victim(const Maneuver& maneuver) {
    return std::ranges::any_of(maneuver.effects, [](const Effect& effect) {
        return (effect.kind == EffectKind::push || effect.kind == EffectKind::pull) &&
               happens_to_each_touched(effect);
    });
}

void knock_back(Context& c, const Contact& contact, Flags<BlowKind> kinds, int damage) {
    Fighter& attacker = *contact.source;
    Fighter& victim = *contact.target;
    const Heading away = heading_to(attacker.position, victim.position);
    const bool is_thrown = victim.shove.by && c.now < victim.timers.shoved_until;
    if (kinds.has(BlowKind::shove) &&
        !moves_its_victim(c.rules.maneuvers[contact.maneuver.index()])) {
        shove(c, &attacker, victim, away,
              push_length(c.rules, attacker, victim, c.tuning.shove_distance), contact.blow);
    } else if (damage > 0 && victim.doing.activity == Activity::flinch && !is_braced(victim) &&
               !is_thrown && !kinds.has(BlowKind::outflank)) {
        shove(c, nullptr, victim, away, c.tuning.knockback);
    }
}

// Once for a blow, however many it lands on.
void reward_user(Context& c, const Contact& contact, const Cause& cause) {
    if (contact.rewarded || is_accident(contact)) {
        return;
    }
    for (Contact& other : c.scratch.contacts) {
        other.rewarded = other.rewarded || other.blow == contact.blow;
    }
    const Maneuver& maneuver = c.rules.maneuvers[contact.maneuver.index()];
    for (const Effect& effect : maneuver.effects) {
        if (!happens_to_each_touched(effect) && needs_blow_to_land(maneuver, effect) &&
            cause.user.hp > 0) {
            deliver_effect(c, cause, effect, contact.target);
        }
    }
}

void land(Context& c, const Contact& contact, Landing landing) {
    constexpr std::array<std::string_view, 3> results{"hit", "critical", "glance"};
    Fighter& victim = *contact.target;
    landing.kinds.set(BlowKind::critical, landing.quality == Quality::critical);
    const bool absorbs =
        victim.states.has(State::guarded) && landing.kinds.has(BlowKind::guardable);
    landing.absorbed_percent = absorption(c.rules, victim, {contact.source, landing.kinds});
    landing.marks.set(Mark::guarded, absorbs || landing.absorbed_percent > 0);
    name_result(c, results[static_cast<std::size_t>(landing.quality)]);
    raise_event(c, victim, Event::struck, {.other = contact.source, .blow = landing.kinds});
    const int damage = deal_damage(c, contact, landing);
    if (absorbs) {
        absorb(c, contact, landing.kinds, damage);
        roll_guard(c, contact, landing.kinds);
    }
    suffer_wound(c, contact.source, victim, damage, contact.blow, landing.kinds);
    close_payoff(c, contact, damage);
    knock_back(c, contact, landing.kinds, damage);
    // A guard that absorbs a blow also stops what came with it.
    if (contact.interrupts && !absorbs) {
        inflict(c, contact.source, victim, State::staggered, c.tuning.stagger_ticks, contact.blow);
    }
    if (contact.maneuver) {
        const Cause cause = cause_behind(contact, landing.kinds, damage);
        apply_touch(c, cause, !absorbs);
        if (!absorbs) {
            reward_user(c, contact, cause);
        }
    }
}

// The ally takes the blow once, even if it also stood in the area.
void redirect(Context& c, Contact& contact, Fighter& ally) {
    for (Contact& other : c.scratch.contacts) {
        if (other.blow == contact.blow && other.target == &ally) {
            other.target = nullptr;
        }
    }
    contact.target = &ally;
    if (c.record != nullptr) {
        c.record->target = ally.id;
        c.record->target_entity = ally.entity;
    }
}

// The blow as it was when it was let go, whatever has happened to its owner since.
Flags<BlowKind> kinds_of(const Rules& rules, const Contact& contact) {
    Flags<BlowKind> kinds = blow_kinds(rules, *contact.source, contact.maneuver, contact.payoff);
    kinds.set(BlowKind::ranged, contact.ranged);
    kinds.set(BlowKind::melee, !contact.ranged);
    kinds.set(BlowKind::guardable, contact.answer == Answer::guard);
    kinds.set(BlowKind::unguardable, contact.answer != Answer::guard);
    return kinds;
}

void resolve_attack(Context& c, Contact& contact) {
    if (contact.payoff == Payoff::finisher && contact.target->traits.has(Trait::finished)) {
        contact.payoff = Payoff::none; // another got there first
    }
    Landing landing{.kinds = kinds_of(c.rules, contact)};
    if (contact.is_read && contact.answer == Answer::guard) {
        riposte(c, contact, landing.kinds);
        return;
    }
    if (contact.is_read) {
        name_result(c, "stood firm");
        stand_firm(c, *contact.target, *contact.source, contact.blow);
        return;
    }
    open_payoff(c, contact);
    const std::optional<Quality> quality = roll_avoidance(c, contact, landing.kinds);
    if (!quality) {
        miss(c, contact, landing.kinds);
        return;
    }
    landing.quality = *quality;
    const bool is_earned = contact.payoff != Payoff::none && contact.payoff != Payoff::outflank;
    if (Fighter* ally =
            contact.aimed && contact.payoff == Payoff::none ? try_intercept(c, contact) : nullptr) {
        redirect(c, contact, *ally);
        landing.marks.set(Mark::intercepted);
    }
    Fighter& defender = *contact.target;
    const Occasion occasion{contact.source, landing.kinds};
    if (!is_earned && has_flag(c.rules, defender, Capability::parries, occasion)) {
        name_result(c, "parried");
        emit(c, cue::Evaded{}, contact.source, &defender, contact.blow);
        raise_event(c, defender, Event::parried, {.other = contact.source, .blow = landing.kinds});
        return;
    }
    if (!is_earned && has_flag(c.rules, defender, Capability::blunts, occasion)) {
        landing.quality = Quality::glance;
    }
    land(c, contact, landing);
}

void resolve_hazard(Context& c, const Contact& contact) {
    const Hazard& hazard = c.rules.hazards[contact.hazard.index()];
    Fighter& victim = *contact.target;
    name_result(c, "hit");
    if (hazard.damage > 0) {
        const Damage damage = hazard_damage(c.rules, hazard, victim,
                                            c.record != nullptr ? &c.record->damage : nullptr);
        announce_hit(c, contact, Flags<Mark>::of(Mark::hazard), damage);
        take_damage(c, nullptr, victim, damage, contact.blow);
        suffer_wound(c, nullptr, victim, damage.dealt, contact.blow);
    }
    change_resource(c, victim, hazard.resource, hazard.resource_change);
    for (const StatusId status : hazard.statuses) {
        give_status(c, nullptr, victim, {status});
    }
    raise_event(c, victim, Event::hazard);
}

BlowRecord* open_record(Context& c, const Contact& contact) {
    if (c.trace == nullptr) {
        return nullptr;
    }
    BlowRecord record{.tick = c.now,
                      .blow = contact.blow,
                      .target = contact.target->id,
                      .target_entity = contact.target->entity};
    if (contact.source != nullptr) {
        record.source = contact.source->id;
        record.source_entity = contact.source->entity;
    }
    return &c.trace->blows.emplace_back(record);
}

void resolve_contact(Context& c, Contact contact) {
    if (contact.answer == Answer::none) {
        apply_touch(c, cause_behind(contact), true);
        return;
    }
    if (!contact.is_read && is_riposting(c, *contact.target)) {
        emit(c, cue::Evaded{}, contact.source, contact.target, contact.blow);
        return;
    }
    c.record = open_record(c, contact);
    if (contact.hazard) {
        resolve_hazard(c, contact);
    } else {
        resolve_attack(c, contact);
    }
    c.record = nullptr;
}

} // namespace

bool touch(Context& c, const Contact& contact) {
    const Fighter& target = *contact.target;
    const bool is_read = contact.source != nullptr && !is_accident(contact) &&
                         (contact.payoff == Payoff::none || target.player) &&
                         reads_blow(c.rules, target, contact.answer, c.now);
    if (!is_read && contact.answer != Answer::none && c.now < target.timers.iframes_until) {
        emit(c, cue::Evaded{}, contact.source, &target, contact.blow);
        raise_event(c, target, Event::evaded, {contact.source});
        return false;
    }
    c.scratch.contacts.push_back(contact);
    c.scratch.contacts.back().is_read = is_read;
    if (is_read && contact.answer == Answer::guard) {
        c.scratch.riposters.push_back(&target);
    }
    return true;
}

bool gather_area(Context& c, Contact contact, RoomId room, Side side, const Area& area,
                 FighterId aimed_at) {
    std::vector<Contact>& contacts = c.scratch.contacts;
    const std::size_t first = contacts.size();
    const bool helps = contact.answer == Answer::none;
    const Payoff payoff = contact.payoff;
    const Room& plan = c.rules.rooms[room.index()];
    bool anybody = false;
    for_each_near(c, room, side, area.origin, area.reach + area.width, [&](Fighter& fighter) {
        if ((!helps && (!can_be_hurt(fighter) || &fighter == contact.source)) ||
            !covers(plan, area, fighter.position)) {
            return;
        }
        anybody = true;
        contact.target = &fighter;
        contact.aimed = fighter.id == aimed_at;
        contact.payoff = contact.aimed ? payoff : Payoff::none;
        if (touch(c, contact) && contact.aimed) {
            std::swap(contacts[first], contacts.back());
        }
    });
    return anybody;
}

void resolve_blows(Context& c) {
    std::vector<Contact>& contacts = c.scratch.contacts;
    // By index, because a riposte adds its blow back to the list.
    for (std::size_t at = 0; at < contacts.size(); ++at) { // NOLINT(modernize-loop-convert)
        if (contacts[at].target != nullptr && contacts[at].target->hp > 0) {
            resolve_contact(c, contacts[at]);
        }
    }
    contacts.clear();
    c.scratch.riposters.clear();
}

} // namespace riposte::sim
