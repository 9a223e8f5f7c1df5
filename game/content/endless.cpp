#include "game/content/endless.h"

#include <algorithm>

namespace riposte::game {

bool is_endless(const sim::Rules& rules, const Chapter& chapter) {
    const sim::Encounter& encounter = rules.encounters[chapter.encounter.index()];
    return !chapter.escape_counts && encounter.objective.kind == sim::ObjectiveKind::defeat_all &&
           std::ranges::any_of(encounter.enemies, [&](const sim::Spawn& foe) {
               return rules.entities[foe.entity.index()].immortal;
           });
}

} // namespace riposte::game
