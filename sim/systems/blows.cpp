#include "sim/systems/blows.h"

#include "sim/math/random.h"
#include "sim/rules/damage.h"
#include "sim/systems/dice.h"
#include "sim/systems/effects.h"
#include "sim/systems/health.h"
#include "sim/systems/morale.h"
#include "sim/systems/reactions.h"
#include "sim/systems/resources.h"
#include "sim/systems/states.h"
#include "sim/systems/threat.h"

#include <algorithm>

namespace riposte::sim {
namespace {

// How a contact is turning out.
struct Landing {
    Quality quality = Quality::plain;
    int absorbed_percent = 0;
    Flags<Mark> marks;
};

void name_result(Context& c, std::string_view result) {
    if (c.record != nullptr) {
        c.record->result = result;
    }
}

bool is_riposte(const Context& c, const Contact& contact) {
    const Doing& stance = contact.target->doing;
    return stance.activity == Activity::guard && stance.may_read && !contact.unguardable &&
           c.now - stance.since < read_window(c.tuning, *contact.target);
}

// Nothing means a miss.
std::optional<Quality> roll_avoidance(Context& c, const Contact& contact) {
    Fighter& attacker = *contact.source;
    if (!contact.certain) {
        const int chance = hit_chance(c.rules, attacker, *contact.target, contact.maneuver,
                                      c.record != nullptr ? &c.record->chance : nullptr);
        const Roll result = roll(c, RollKind::hit, attacker, contact.target, chance, contact.blow);
        if (!result.passed) {
            return result.over <= c.tuning.glance_margin ? std::optional{Quality::glance}
                                                         : std::nullopt;
        }
    }
    const bool critical = passes(c, RollKind::critical, attacker, contact.target,
                                 weapon_of(c.rules, attacker).crit_percent, contact.blow);
    return critical ? Quality::critical : Quality::plain;
}

void sidestep(Context& c, const Contact& contact) {
    name_result(c, "miss");
    emit(c, cue::Miss{}, contact.source, contact.target, contact.blow, contact.maneuver);
    change_stamina(c.tuning, *contact.target, -c.tuning.sidestep_stamina);
    credit_miss(c, *contact.source, *contact.target);
}

void announce_hit(Context& c, const Contact& contact, Flags<Mark> marks, const Damage& damage) {
    marks.set(Mark::unguardable, contact.unguardable);
    marks.set(Mark::ranged, contact.ranged);
    marks.set(Mark::automatic, contact.automatic);
    marks.set(Mark::lethal,
              damage.dealt >= contact.target->hp && !entity_of(c.rules, *contact.target).immortal);
    const cue::Hit hit{.damage = damage.dealt,
                       .style = contact.source != nullptr ? hit_style(contact.source->stats)
                                                          : HitStyle::balanced,
                       .guard_stopped = damage.guard_stopped,
                       .armor_stopped = damage.armor_stopped,
                       .marks = marks,
                       .hazard = contact.hazard,
                       .combo_step = contact.combo};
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
                        .absorbed_percent = landing.absorbed_percent};
    const Damage damage = blow_damage(c.rules, attacker, victim, strike,
                                      c.record != nullptr ? &c.record->damage : nullptr);
    landing.marks.set(Mark::critical, landing.quality == Quality::critical);
    landing.marks.set(Mark::glance, landing.quality == Quality::glance);
    announce_hit(c, contact, landing.marks, damage);
    reduce_health(c, &attacker, victim, damage.dealt, contact.blow);
    clear_state(c, victim, State::exposed);
    spend_on_blow(c, attacker);
    trigger(c, attacker, Trigger::hit_landed);
    return damage.dealt;
}

void absorb(Context& c, Fighter& defender) {
    clear_state(c, defender, State::guarded);
    gain_morale(defender, c.tuning.morale_absorbed);
    trigger(c, defender, Trigger::absorbed);
}

void counter(Context& c, const Contact& contact) {
    emit(c, cue::Counter{}, contact.target, contact.source, contact.blow);
    unbalance(c, contact.target, *contact.source, contact.blow);
}

void riposte(Context& c, const Contact& contact) {
    Fighter& defender = *contact.target;
    name_result(c, "riposte");
    note_read(c, defender, *contact.source, Feat::riposte, contact.blow);
    const int damage = deal_damage(c, contact,
                                   {.absorbed_percent = c.tuning.riposte_reduction,
                                    .marks = Flags<Mark>::of(Mark::guarded, Mark::riposte)});
    absorb(c, defender);
    // A brace just dropped does not get to roll against a read.
    contact.source->timers.braced_until = {};
    counter(c, contact);
    if (damage > 0) {
        suffer_wound(c, contact.source, defender, damage, contact.blow);
    }
    change_stamina(c.tuning, defender, c.tuning.guard_stamina);
    defender.timers.swing_at = c.now;
    trigger(c, defender, Trigger::riposte);
}

void roll_guard(Context& c, const Contact& contact) {
    Fighter& attacker = *contact.source;
    Fighter& defender = *contact.target;
    absorb(c, defender);
    if (passes(c, RollKind::counter, defender, &attacker, counter_chance(c.tuning, defender.stats),
               contact.blow)) {
        counter(c, contact);
    }
    if (passes(c, RollKind::breakthrough, attacker, &defender,
               breakthrough_chance(c.tuning, attacker.stats, defender.stats), contact.blow)) {
        emit(c, cue::GuardBroken{}, &attacker, &defender, contact.blow);
        unbalance(c, &attacker, defender, contact.blow);
    }
}

void knock_back(Context& c, const Contact& contact) {
    Fighter& victim = *contact.target;
    if (victim.doing.activity == Activity::flinch && !is_braced(victim)) {
        shove(c, contact.source, victim, heading_to(contact.source->position, victim.position),
              c.tuning.knockback);
    }
}

// Once for a blow, however many it lands on.
void reward_user(Context& c, const Contact& contact) {
    if (contact.rewarded) {
        return;
    }
    for (Contact& other : c.scratch.contacts) {
        other.rewarded = other.rewarded || other.blow == contact.blow;
    }
    Fighter& user = *contact.source;
    const Maneuver& maneuver = c.rules.maneuvers[contact.maneuver.index()];
    for (const Effect& effect : maneuver.effects) {
        if (needs_blow_to_land(maneuver, effect) && user.hp > 0) {
            apply_effect(c, {user, user.position, contact.maneuver, contact.blow}, user, effect);
        }
    }
}

void land(Context& c, const Contact& contact, Landing landing) {
    constexpr std::array<std::string_view, 3> results{"hit", "critical", "glance"};
    Fighter& victim = *contact.target;
    const bool absorbs = victim.states.has(State::guarded) && !contact.unguardable;
    landing.absorbed_percent =
        std::max(landing.absorbed_percent, guard_absorption(c.tuning, victim, contact.unguardable));
    landing.marks.set(Mark::guarded, absorbs || landing.absorbed_percent > 0);
    name_result(c, results[static_cast<std::size_t>(landing.quality)]);
    const int damage = deal_damage(c, contact, landing);
    if (absorbs) {
        roll_guard(c, contact);
    }
    if (damage > 0) {
        suffer_wound(c, contact.source, victim, damage, contact.blow);
        knock_back(c, contact);
    }
    // A guard that absorbs a blow also stops what came with it.
    if (contact.interrupts && !absorbs) {
        inflict(c, contact.source, victim, State::staggered, c.tuning.stagger_ticks, contact.blow);
    }
    if (contact.maneuver && !absorbs) {
        apply_touch(c, {*contact.source, victim.position, contact.maneuver, contact.blow}, victim);
        reward_user(c, contact);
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

void resolve_attack(Context& c, Contact& contact) {
    if (is_riposte(c, contact)) {
        riposte(c, contact);
        return;
    }
    if (contact.certain) {
        note_read(c, *contact.source, *contact.target, Feat::strike_brace, contact.blow);
    }
    const std::optional<Quality> quality = roll_avoidance(c, contact);
    if (!quality) {
        sidestep(c, contact);
        return;
    }
    Landing landing{.quality = *quality};
    if (Fighter* ally = contact.aimed && !contact.certain ? try_intercept(c, contact) : nullptr) {
        redirect(c, contact, *ally);
        landing.marks.set(Mark::intercepted);
    }
    switch (contact.certain ? Reaction::none : use_granted_reaction(c, contact)) {
    case Reaction::parry:
    case Reaction::counter_step:
        name_result(c, "parried");
        return;
    case Reaction::block:
        landing.absorbed_percent = c.tuning.block_reduction;
        break;
    case Reaction::glance:
        landing.quality = Quality::glance;
        break;
    case Reaction::none:
        break;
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
        reduce_health(c, nullptr, victim, damage.dealt, contact.blow);
        suffer_wound(c, nullptr, victim, damage.dealt, contact.blow);
    }
    change_resource(c, victim, hazard.resource, hazard.resource_change);
    trigger(c, victim, Trigger::hazard);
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

void resolve_contact(Context& c, Contact& contact) {
    Fighter& target = *contact.target;
    if (contact.source != nullptr && contact.source->side == target.side) {
        apply_touch(c, {*contact.source, target.position, contact.maneuver, contact.blow}, target);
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

bool gather_area(Context& c, Contact contact, RoomId room, Side side, const Area& area,
                 FighterId aimed_at) {
    std::vector<Contact>& contacts = c.scratch.contacts;
    const std::size_t first = contacts.size();
    const bool friendly = contact.source != nullptr && contact.source->side == side;
    const Room& plan = c.rules.rooms[room.index()];
    bool anybody = false;
    for_each_near(c, room, side, area.origin, area.reach + area.width, [&](Fighter& fighter) {
        if ((!friendly && !can_be_hurt(fighter)) || !covers(plan, area, fighter.position)) {
            return;
        }
        anybody = true;
        if (!friendly && c.now < fighter.timers.iframes_until) {
            emit(c, cue::Evaded{}, contact.source, &fighter, contact.blow);
            return;
        }
        contact.target = &fighter;
        contact.aimed = fighter.id == aimed_at;
        contact.certain = contact.source != nullptr && !contact.maneuver &&
                          contact.source->sure_hit == fighter.id;
        contacts.push_back(contact);
        if (contact.aimed) {
            std::swap(contacts[first], contacts.back());
        }
    });
    return anybody;
}

void resolve_blows(Context& c) {
    for (Contact& contact : c.scratch.contacts) {
        if (contact.target != nullptr && contact.target->hp > 0) {
            resolve_contact(c, contact);
        }
    }
    c.scratch.contacts.clear();
}

void note_read(Context& c, const Fighter& reader, const Fighter& other, Feat feat, BlowId blow) {
    emit(c, cue::Read{feat}, &reader, &other, blow);
    count_feat(c, reader, feat);
}

void count_feat(Context& c, const Fighter& fighter, Feat feat) {
    if (fighter.player && encounter_of(c.rules, c.world).objective.feat == feat) {
        raise_score(c.world.progress.feats, 1);
    }
}

} // namespace riposte::sim
