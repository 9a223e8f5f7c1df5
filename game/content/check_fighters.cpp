#include "game/content/check_parts.h"
#include "game/content/compile.h"
#include "sim/narration/wording.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

constexpr int most_haste_percent = 90;

void check_stat_names(const Draft& draft, Report& report) {
    std::vector<std::string> taken{"dodging"};
    for (const std::string& name : draft.stat_names) {
        if (contains(taken, canonical_id(name))) {
            report.fault("stat_mapping.attack",
                         in_quotes(name) + " already names another stat; each needs its own name");
        }
        taken.push_back(canonical_id(name));
    }
}

void check_rule_order(const Draft& draft, Report& report) {
    const sim::Tuning& rules = draft.tuning;
    const auto at_most = [&](std::string_view low, int low_value, std::string_view high,
                             int high_value) {
        if (low_value > high_value) {
            const std::string path = path_to("rules", low);
            report.fault(report.given(path) ? path : path_to("rules", high),
                         "{} must not be above {}", low, high);
        }
    };
    at_most("engaged_range", rules.engaged_range.value, "near_range", rules.near_range.value);
    at_most("intercept_min", rules.intercept_min, "intercept_max", rules.intercept_max);
    at_most("reaction_min_ticks", rules.reaction_min_ticks.value, "reaction_max_ticks",
            rules.reaction_max_ticks.value);
}

void check_weapon(const WeaponDraft& weapon, Report& report) {
    const std::string path = "weapons." + weapon.id;
    if (weapon.damage_min > weapon.damage_max) {
        report.fault(path + ".damage_min", "damage_min {} is above damage_max {}",
                     weapon.damage_min, weapon.damage_max);
    }
    if (weapon.attack_interval && report.given(path + ".speed_cost")) {
        report.fault(path + ".attack_interval", "give attack_interval or speed_cost, not both");
    }
    if (!weapon.look.missile.empty() && !weapon.ranged) {
        report.fault(path + ".missile", "a missile does nothing without ranged: true");
    }
}

void check_hazard(const HazardDraft& hazard, Report& report) {
    const std::string path = "hazards." + hazard.id;
    if (hazard.windup > hazard.period) {
        report.fault(path + ".windup_ticks", "windup_ticks {} is longer than period_ticks {}",
                     hazard.windup.value, hazard.period.value);
    }
    if (hazard.resource_change != 0 && !hazard.resource) {
        report.fault(path + ".resource_change", "name the resource that it changes");
    }
}

void check_resource(const ResourceDraft& resource, Report& report) {
    const std::string path = "resources." + resource.id;
    if (resource.start > resource.max) {
        report.fault(path + ".start", "start is above max, which is {}", resource.max);
    }
    for (const auto& [band, here] : with_paths(resource.bands, path + ".bands")) {
        if (band.at_least > std::min(band.at_most, resource.max)) {
            report.fault(here + ".at_least",
                         "this band never holds: at_least is above at_most or the resource's max");
        }
    }
}

void check_costs(sim::ManeuverId id, const EntityDraft& entity, const std::string& path,
                 const Draft& draft, Report& report) {
    const ManeuverDraft* maneuver = id ? &draft.maneuvers[id.index()] : nullptr;
    if (maneuver != nullptr && maneuver->resource && maneuver->resource_cost > 0 &&
        !contains(entity.resources, maneuver->resource)) {
        report.fault(path, "{} costs {}; add that to this entity's resources",
                     in_quotes(maneuver->id),
                     in_quotes(draft.resources[maneuver->resource.index()].id));
    }
}

void check_deck(const EntityDraft& entity, const std::string& path, const Draft& draft,
                Report& report) {
    std::size_t cards = 0;
    for (const auto& [card, here] : with_paths(entity.cards, path)) {
        cards += static_cast<std::size_t>(card.count);
        check_costs(card.maneuver, entity, here, draft, report);
    }
    if (cards > sim::max_deck_cards) {
        report.fault(path, "a deck holds at most {} cards; this has {}", sim::max_deck_cards,
                     cards);
    }
    if (cards > 0 && !entity.maneuvers.empty()) {
        report.fault(path, "give deck or maneuvers, not both");
    }
}

void check_entity(const EntityDraft& entity, const Draft& draft, Report& report) {
    const std::string path = "entities." + entity.id;
    for (std::size_t index = 0; index < entity.written_phases.size(); ++index) {
        const PhaseDraft& phase = entity.written_phases[index];
        const std::string here = path_to(path + ".phases", index);
        if (index > 0 && phase.below_percent >= entity.written_phases[index - 1].below_percent &&
            !report.unreadable(path + ".phases")) {
            report.fault(here + ".below_percent",
                         "each phase must begin at less health than the one before");
        }
        if (phase.announced_as == sim::Bend::haste && phase.amount > most_haste_percent) {
            report.fault(here + ".amount", "haste is at most {} percent", most_haste_percent);
        }
        PartCheck{draft, report}.effects(phase.written_effects, here, {.of_phase = true});
    }
    for (const sim::ManeuverId id : entity.maneuvers) {
        check_costs(id, entity, path + ".maneuvers", draft, report);
    }
    check_deck(entity, path + ".deck", draft, report);
    check_loot(entity.loot, path, report);
}

} // namespace

void check_loot(const std::vector<sim::Loot>& loot, const std::string& owner, Report& report) {
    for (const auto& [drop, path] : with_paths(loot, owner + ".loot")) {
        if ((drop.weapon ? 1 : 0) + (drop.armor ? 1 : 0) + (drop.maneuver ? 1 : 0) != 1) {
            report.fault(path + ".weapon", "a drop names exactly one weapon, armor or maneuver");
        }
    }
}

void check_fighters(const Draft& draft, Report& report) {
    check_stat_names(draft, report);
    check_rule_order(draft, report);
    for (const WeaponDraft& weapon : draft.weapons) {
        check_weapon(weapon, report);
    }
    for (const HazardDraft& hazard : draft.hazards) {
        check_hazard(hazard, report);
    }
    for (const ResourceDraft& resource : draft.resources) {
        check_resource(resource, report);
    }
    for (const EntityDraft& entity : draft.entities) {
        check_entity(entity, draft, report);
    }
    for (const sim::Wording& wording : draft.narration) {
        std::string fault = sim::wording_fault(*sim::find_wording_line(wording.line), wording.text);
        if (!fault.empty()) {
            report.fault("narration." + wording.line, std::move(fault));
        }
    }
}

} // namespace riposte::game::content
