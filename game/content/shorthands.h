// The statuses that shorter keys stand for. The simulation knows only the statuses.
#pragma once

#include "game/content/keys/draft.h"

namespace riposte::game::content {

// For an effect with the trait `shorthand`. Its one tag is the name of the effect's kind, and it
// has no id or name yet. `self` is the row that it will be.
StatusDraft status_for_effect(const EffectDraft& effect, sim::StatusId self,
                              const sim::Tuning& tuning);

StatusDraft status_for_bend(const PhaseDraft& phase, const EntityDraft& boss);

// A resource's spending, changes and bands.
StatusDraft status_for_resource(const ResourceDraft& resource, sim::ResourceId id);

std::vector<sim::Modifier> modifiers_for_terrain(const std::vector<TerrainBonus>& bonuses);

} // namespace riposte::game::content
