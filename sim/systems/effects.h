// The effect vocabulary of maneuvers, boss phases and triggers.
#pragma once

#include "sim/systems/context.h"

namespace riposte::sim {

struct Cause {
    Fighter& user; // a maneuver's user, a boss, or a status's bearer
    Vec2 spot;     // where a summon or a zone goes
    ManeuverId maneuver;
    BlowId blow;
    int phase = 0;            // the user's, from 1, when a boss phase is the cause
    StatusId status;          // when one of its triggers is the cause
    Fighter* other = nullptr; // of the trigger's event, or whom the maneuver touched
    Fighter* giver = nullptr; // of the status
    int event_amount = 0;
    int stacks = 1;
    Flags<BlowKind> kinds; // of the blow behind it, if there is one
};

// Summons and zones happen once, at a spot, whoever is touched.
constexpr bool happens_at_a_spot(const Effect& effect) {
    return has_trait(effect.kind, EffectTrait::at_a_spot);
}

constexpr bool is_an_area(const Effect& effect) {
    return !happens_at_a_spot(effect) &&
           (effect.recipient == Recipient::allies_near || effect.recipient == Recipient::foes_near);
}

// A maneuver's effect happens either to each fighter that it touches, or once.
constexpr bool happens_to_each_touched(const Effect& effect) {
    return is_an_area(effect) ? effect.around == Anchor::target
                              : !happens_at_a_spot(effect) && effect.recipient != Recipient::self;
}

// Unless the effect says otherwise: what an attack does to its victims, and what it gives its user,
// such as a drain's healing. Its prices and steps come even on a miss.
bool needs_blow_to_land(const Maneuver& maneuver, const Effect& effect);

// A harmful area that can reach the party. A trigger's is told first. A maneuver's or a phase's
// spares the players, since the tell did not show it.
bool needs_a_tell(const Rules& rules, const Fighter& user, const Effect& effect);
const Fighter* centre_of(const Cause& cause, const Effect& area); // null if there is none

// To one recipient, whatever the effect's conditions. Damage here is no blow and no wound.
void apply_effect(Context& c, const Cause& cause, Fighter& recipient, const Effect& effect);
// To each of its recipients for whom its conditions hold. `target` may be null.
void deliver_effect(Context& c, const Cause& cause, const Effect& effect, Fighter* target);
// What a maneuver does to the fighter that it touched, `cause.other`, apart from a blow's damage.
void apply_touch(Context& c, const Cause& cause, bool landed);

} // namespace riposte::sim
