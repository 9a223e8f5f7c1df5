// Mistakes in the parts that maneuvers, phases and statuses share.
#pragma once

#include "game/content/keys/draft.h"
#include "game/content/keys/keys.h"
#include "support/yaml/report.h"

namespace riposte::game::content {

// What a list of effects belongs to. With neither, it is a maneuver's or a step's.
struct EffectHome {
    std::optional<sim::Event> trigger;
    bool of_phase = false;
};

sim::Measure measure_named(const Draft& draft, const ModifierDraft& modifier);

// `owner` is the key path of whatever has the part.
struct PartCheck {
    const Draft& draft;
    Report& report;

    void condition(const sim::Condition& condition, const std::string& path) const;
    void conditions(const sim::Conditions& conditions, const std::string& owner) const;
    void modifiers(const std::vector<ModifierDraft>& list, const std::string& owner) const;
    void effects(const std::vector<EffectDraft>& list, const std::string& owner,
                 EffectHome home) const;
};

} // namespace riposte::game::content
