#include "game/content/endless.h"

#include <algorithm>

namespace riposte::game {

bool cannot_be_won(const sim::Rules& rules, sim::EncounterId id) {
    const sim::Encounter& encounter = rules.encounters[id.index()];
    return encounter.objective.kind == sim::ObjectiveKind::defeat_all &&
           std::ranges::any_of(encounter.enemies, [&](const sim::Spawn& foe) {
               return rules.entities[foe.entity.index()].immortal;
           });
}

} // namespace riposte::game
