// What a pack can bring about, in whichever fight and whoever's hands.
#pragma once

#include "game/content/pack.h"

#include <vector>

namespace riposte::game {

// Who can have a status, and how it can end.
struct Bearers {
    bool anyone = false;
    std::vector<sim::EntityId> entities;
    sim::Ticks longest;         // that an effect or a zone gives it for, in place of its duration
    bool is_removed = false;    // by some effect
    bool is_taken_back = false; // by a zone or a phase, as its bearer leaves that

    [[nodiscard]] bool exist() const { return anyone || !entities.empty(); }
};

struct Possibilities {
    std::vector<int> most_held;   // by ResourceId: its start, if nothing raises it
    std::vector<Bearers> bearers; // by StatusId
    sim::Flags<sim::EffectKind> effects;
    sim::Flags<sim::Capability> flags;
};

// The triggers of a status that nothing applies bring nothing about.
Possibilities possibilities_of(const Pack& pack);

// Each is none for an effect of another kind, and a removal by tag names none.
inline sim::StatusId status_given(const sim::Effect& effect) {
    return effect.kind == sim::EffectKind::remove_status ? sim::StatusId{} : effect.status;
}
inline sim::StatusId status_removed(const sim::Effect& effect, sim::StatusId owner) {
    if (effect.kind != sim::EffectKind::remove_status || !effect.tag.empty()) {
        return {};
    }
    return effect.status ? effect.status : owner;
}

inline int full_stacks(const sim::Status& status) {
    return status.stacking == sim::Stacking::stack ? status.max_stacks : 1;
}

} // namespace riposte::game
