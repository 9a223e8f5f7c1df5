#include "sim/ai/situation.h"

#include "sim/systems/doors.h"
#include "sim/systems/threat.h"

namespace riposte::sim {
namespace {

// Looks at a whole small side. In a crowd it looks at those beside it and a changing handful of the
// rest, so that a decision costs the same in a fight of any size.
template <class Visit>
void sample_side(Context& c, const Fighter& fighter, Side side, Visit visit) {
    const std::vector<std::uint16_t>& places = c.scratch.crowds[index_of(side)].places();
    const auto consider = [&](const Fighter& other) {
        if (other.room == fighter.room && can_be_hurt(other) && other.id != fighter.id) {
            visit(other);
        }
    };
    const bool crowded = places.size() > Crowd::few;
    if (crowded && side != fighter.side) {
        for_each_near(c, fighter.room, side, fighter.position, c.tuning.engaged_range, consider);
    }
    const std::size_t stride = crowded ? places.size() / (Crowd::few / 2) : 1;
    for (std::size_t at = (static_cast<std::size_t>(c.now.value) + fighter.id.slot) % stride;
         at < places.size(); at += stride) {
        consider(c.world.fighters[places[at]]);
    }
}

int appeal_of(const Context& c, const Fighter& fighter, const Fighter& foe) {
    const RoleProfile& role = role_of(c.rules, fighter);
    const int remoteness = distance(fighter.position, foe.position).value *
                           c.tuning.threat_closeness / millimetres_per_metre;
    int appeal = threat_of(fighter, foe.id) - percent_of(remoteness, role.closeness_threat);
    appeal += foe.id == fighter.target ? c.tuning.threat_loyalty : 0;
    appeal += sees_state(c, fighter, foe, State::exposed) ? role.exposed_threat : 0;
    return appeal;
}

void keep_nearer(const Fighter*& kept, const Fighter& fighter, const Fighter& other) {
    if (kept == nullptr || distance_squared(fighter.position, other.position) <
                               distance_squared(fighter.position, kept->position)) {
        kept = &other;
    }
}

void pick_foes(Context& c, const Fighter& fighter, Situation& seen) {
    int best = 0;
    const auto weigh = [&](const Fighter& foe) {
        if (const int appeal = appeal_of(c, fighter, foe);
            seen.target == nullptr || appeal > best) {
            best = appeal;
            seen.target = &foe;
        }
        if (foe.engagement.has(Engagement::backline)) {
            keep_nearer(seen.backliner, fighter, foe);
        }
        if (foe.states.has(State::fleeing) ||
            foe.hp * 100 < foe.max_hp * c.tuning.ai_nearly_dead_percent) {
            keep_nearer(seen.prey, fighter, foe);
        }
        seen.foe_close =
            seen.foe_close || within(fighter.position, foe.position, c.tuning.ai_stance_range);
    };
    const HeldStatus* provocation = fighter.flags.has(Capability::provoked)
                                        ? giver_of(c.rules, fighter, Capability::provoked)
                                        : nullptr;
    if (const Fighter* provoker =
            provocation != nullptr ? find_foe(c, fighter, provocation->source) : nullptr) {
        weigh(*provoker);
        return;
    }
    sample_side(c, fighter, opposite(fighter.side), weigh);
    if (c.scratch.crowds[index_of(opposite(fighter.side))].places().size() <= Crowd::few) {
        return;
    }
    for (const FighterId known :
         {fighter.target, fighter.mind.grudges[0].against, fighter.mind.grudges[1].against,
          fighter.mind.grudges[2].against}) {
        if (const Fighter* foe = find_foe(c, fighter, known)) {
            weigh(*foe);
        }
    }
    if (const Fighter* foe =
            seen.target == nullptr ? nearest_foe(c, fighter, any_distance) : nullptr) {
        weigh(*foe);
    }
}

} // namespace

[[gnu::flatten]] Situation assess_situation(Context& c, const Fighter& fighter) {
    Situation seen{.tell = seen_tell(c, fighter), .way_out = way_out(c, fighter) != nullptr};
    pick_foes(c, fighter, seen);
    sample_side(c, fighter, fighter.side, [&](const Fighter& ally) {
        if (seen.most_hurt == nullptr || std::int64_t{ally.hp} * seen.most_hurt->max_hp <
                                             std::int64_t{seen.most_hurt->hp} * ally.max_hp) {
            seen.most_hurt = &ally;
        }
    });
    return seen;
}

const Fighter* seen_tell(const Context& c, const Fighter& fighter) {
    const Fighter* source = soonest_tell_at(c, fighter);
    if (source == nullptr || source->doing.activity != Activity::windup) {
        return nullptr;
    }
    // An automatic swing keeps time, so one who can read sees it coming, however quick it is.
    const bool foreseen =
        is_played(*source) && !source->doing.may_read && read_chance_of(c.rules, fighter) > 0;
    return foreseen || c.now - source->doing.since >= fighter.mind.delay ? source : nullptr;
}

bool sees_stance(const Context& c, const Fighter& watcher, const Fighter& other, Activity stance) {
    return other.doing.activity == stance && c.now - other.doing.since >= watcher.mind.delay;
}

bool sees_state(const Context& c, const Fighter& watcher, const Fighter& other, State state) {
    if (!other.states.has(state)) {
        return false;
    }
    if (state == State::guarded && other.doing.activity == Activity::guard) {
        return sees_stance(c, watcher, other, Activity::guard);
    }
    if (state == State::exposed) {
        const Ticks since = other.timers.state_until[index_of(state)] -
                            c.tuning.beat_ticks * c.tuning.exposed_beats;
        return c.now - since >= watcher.mind.delay || since > c.now;
    }
    return state != State::off_balance ||
           c.now - other.timers.off_balance_since >= watcher.mind.delay;
}

Length band_edge(const Rules& rules, const Fighter& fighter) {
    switch (band_of(rules, fighter)) {
    case RangeBand::far:
        return rules.tuning.near_range;
    case RangeBand::near:
        return rules.tuning.engaged_range * 3 / 2;
    case RangeBand::engaged:
        break;
    }
    return {};
}

} // namespace riposte::sim
