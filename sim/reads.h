// Which reads a player could make with a press on the next tick. Prompts and the turns clock ask
// here, so that neither offers a read that the rules would refuse.
#pragma once

#include "sim/choreography.h"

#include <optional>

namespace riposte::sim {

struct Fighter;
struct Rules;
struct World;

// `none`: there is nothing to read. After `open` come the reasons why a read cannot be made.
// `just_lowered` stands for any of the four pressed again too soon.
RIPOSTE_ENUM(ReadOffer, none, open, out_of_reach, no_stamina, stance_up, just_lowered, busy,
             off_balance)

// Something that a fighter has begun and not finished, as one player sees it.
struct PendingAction {
    FighterId fighter;
    FighterId target;
    Action action = Action::none;
    ManeuverId maneuver;
    Ticks lands_in;               // 0 for a stance that is held
    std::optional<TellKind> tell; // empty for a stance, a dash or a retreat
    bool threatens_player = false;
    ReadOffer read = ReadOffer::none;
    BlowId blow; // of a tell
};

// Of a tell or a shot that is in its read window and will reach `self` in `lands_in`.
ReadOffer offer_for_tell(const Rules& rules, const World& world, const Fighter& self, TellKind kind,
                         Ticks lands_in);

// Of the guard or brace that `other` may be holding.
ReadOffer offer_for_stance(const Rules& rules, const World& world, const Fighter& self,
                           const Fighter& other);

// Of a finisher on `other`.
ReadOffer offer_for_finisher(const Rules& rules, const World& world, const Fighter& self,
                             const Fighter& other);

// The answers with which this player can make no read now, whatever a foe does.
Flags<Action> spoiled_reads(const Rules& rules, const World& world, PlayerId player);

} // namespace riposte::sim
