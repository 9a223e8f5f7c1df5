// Who is staged as a boss: with an entrance, a name card, a great bar, stings and a slow death.
#pragma once

#include "render/rows.h"
#include "sim/choreography.h"
#include "sim/stage.h"

namespace riposte::render {

inline constexpr sim::Ticks phase_title_life{170}; // for which it hangs under the boss's bar

// The role changes the rules too. A title gives a foe of any role only the staging.
inline bool is_boss(const sim::Stage& stage, const sim::Figure& figure) {
    const sim::ActorLook& look = row_or_blank(stage.actors, figure.entity);
    return figure.side == sim::Side::enemies &&
           (look.role == sim::Role::boss || !look.title.empty());
}

} // namespace riposte::render
