// What a fighter's statuses do to the formulas: their conditions, modifiers, flags and affinities.
#pragma once

#include "sim/rules/rules.h"
#include "sim/rules/tally.h"
#include "sim/state/fighter.h"

#include <span>
#include <string_view>

namespace riposte::sim {

// What a condition can see besides the bearer.
struct Occasion {
    const Fighter* other = nullptr;
    Flags<BlowKind> blow;
    ManeuverId maneuver; // of the bearer's own blow, whose modifiers then count too
};

bool holds(const Rules& rules, const Condition& condition, const Fighter& self,
           const Occasion& occasion);
// The two halves of that, for a maneuver's button, which is judged before there is a target.
bool holds_for_self(const Rules& rules, const Condition& condition, const Fighter& self);
bool holds_for_target(const Condition& condition, const Fighter* target);

inline bool holds(const Rules& rules, const Conditions& conditions, const Fighter& self,
                  const Occasion& occasion) {
    return (!conditions.only_if || holds(rules, *conditions.only_if, self, occasion)) &&
           (!conditions.unless || !holds(rules, *conditions.unless, self, occasion));
}

inline std::span<const HeldStatus> statuses_of(const Fighter& fighter) {
    return {fighter.statuses.data(), fighter.status_count};
}

inline const Status& status_row(const Rules& rules, StatusId id) {
    return rules.statuses[id.index()];
}

// Null if it is not held.
const HeldStatus* find_status(const Fighter& fighter, StatusId status);
HeldStatus* find_status(Fighter& fighter, StatusId status);

// Whether its modifiers, flags and triggers count now.
bool is_in_force(const Rules& rules, const Fighter& bearer, const HeldStatus& held,
                 const Occasion& occasion);

// The status that gives the fighter this flag now, or null.
const HeldStatus* giver_of(const Rules& rules, const Fighter& fighter, Capability flag,
                           const Occasion& occasion = {});

inline bool has_flag(const Rules& rules, const Fighter& fighter, Capability flag,
                     const Occasion& occasion = {}) {
    return fighter.flags.has(flag) && giver_of(rules, fighter, flag, occasion) != nullptr;
}

void add_modifier_terms(Tally& tally, const Rules& rules, const Fighter& fighter, Measure measure,
                        const Occasion& occasion);

// Adds each of the fighter's modifiers to the tally as a named term.
inline void apply_modifiers(Tally& tally, const Rules& rules, const Fighter& fighter,
                            Measure measure, const Occasion& occasion = {}) {
    if (fighter.measures.has(measure) || occasion.maneuver) {
        add_modifier_terms(tally, rules, fighter, measure, occasion);
    }
}

int with_modifiers(const Rules& rules, const Fighter& fighter, Measure measure, int base,
                   const Occasion& occasion);

// `base` as the fighter's statuses change it. They never take it below 0.
inline int modified(const Rules& rules, const Fighter& fighter, Measure measure, int base,
                    const Occasion& occasion = {}) {
    return fighter.measures.has(measure) || occasion.maneuver
               ? with_modifiers(rules, fighter, measure, base, occasion)
               : base;
}

template <class Of>
Quantity<Of> modified(const Rules& rules, const Fighter& fighter, Measure measure,
                      Quantity<Of> base, const Occasion& occasion = {}) {
    return {modified(rules, fighter, measure, base.value, occasion)};
}

// How a fighter takes a damage type, or a status with certain tags.
struct Affinity {
    int percent = 100;       // 0 is immune
    std::string_view status; // the id of the last one that had a say
};
Affinity affinity_to(const Rules& rules, const Fighter& fighter, DamageTypeId type,
                     std::span<const std::string> tags = {});

} // namespace riposte::sim
