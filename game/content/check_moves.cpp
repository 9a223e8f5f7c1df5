// Mistakes in maneuvers and in steps.
#include "game/content/check_parts.h"
#include "game/content/compile.h"
#include "game/content/keys/declare.h"
#include "support/lists.h"
#include "support/spelling.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

// The measures that one blow is worked out from.
constexpr std::array measures_of_a_blow{sim::Measure::hit_chance, sim::Measure::critical_chance,
                                        sim::Measure::critical_damage, sim::Measure::damage_dealt,
                                        sim::Measure::target_armor};

sim::Effect as_aimed(const EffectDraft& effect) {
    sim::Effect aimed = static_cast<const sim::Effect&>(effect);
    aimed.recipient = effect.written_recipient.value_or(sim::Recipient::target);
    return aimed;
}

struct StepCheck {
    const Draft& draft;
    const StepDraft& step;
    const std::string& path;
    Report& report;

    void refuse_keys(std::initializer_list<std::string_view> keys, std::string_view why) const {
        for (const std::string_view key : keys) {
            if (report.given(path_to(path, key))) {
                report.fault(path_to(path, key), "{} does nothing {}", in_quotes(key), why);
            }
        }
    }

    void manner(sim::Aim aim) const {
        const sim::Answer answer =
            step.written_answer.value_or(step.unguardable ? sim::Answer::dash : sim::Answer::brace);
        if (step.unguardable && answer != sim::Answer::dash) {
            report.fault(path + ".answer", "unguardable: true is answer: dash; keep one");
        } else if (step.motion == sim::Motion::outflank && answer != sim::Answer::brace) {
            report.fault(path + ".motion", "an outflank is always answered by a brace");
        }
        if (step.charge && step.motion != sim::Motion::none && step.motion != sim::Motion::charge) {
            report.fault(path + ".motion", "charge: true is motion: charge; keep one");
        }
        if (step.stance) {
            refuse_keys({"shape", "shots", "answer", "unguardable", "motion", "charge", "accuracy",
                         "percent", "modifiers"},
                        "in a stance, which is no blow");
        } else if (aim != sim::Aim::enemy) {
            refuse_keys({"shots", "answer", "percent"}, "unless the maneuver is aimed at an enemy");
        } else if (step.motion == sim::Motion::outflank) {
            refuse_keys({"shape", "shots"}, "in an outflank, which marks no ground");
        }
        if (step.shots == 0) {
            refuse_keys({"spread_degrees"}, "without shots");
        }
    }

    void outcome() const {
        const PartCheck parts{draft, report};
        parts.modifiers(step.written_modifiers, path);
        for (const auto& [modifier, here] :
             with_paths(step.written_modifiers, path + ".modifiers")) {
            if (!contains(measures_of_a_blow, measure_named(draft, modifier))) {
                report.fault(here + ".of", "a blow's own modifier is of {}; use a status for {}",
                             one_of(mapped(measures_of_a_blow,
                                           [](auto one) { return std::string(name_of(one)); })),
                             modifier.measure);
            }
        }
        if (!step.written_effects) {
            return;
        }
        const std::vector<EffectDraft>& effects = *step.written_effects;
        parts.effects(effects, path, {});
        for (const auto& [effect, here] : with_paths(effects, path + ".effects")) {
            const sim::Recipient to = as_aimed(effect).recipient;
            if (step.stance && (to == sim::Recipient::target || to == sim::Recipient::other) &&
                !has_trait(effect.kind, sim::EffectTrait::at_a_spot)) {
                report.fault(here + ".recipient",
                             "a stance touches nobody; write self, allies_near or foes_near");
            }
        }
        if (step.percent && std::ranges::any_of(effects, sim::is_part_of_blow, as_aimed)) {
            report.fault(path + ".percent", "give percent or a damage effect, not both");
        } else if (step.percent && effects.size() == sim::max_effects) {
            report.fault(path + ".percent", "with this there are more than {} effects",
                         sim::max_effects);
        }
    }

    void all(sim::Aim aim, bool is_last) const {
        manner(aim);
        outcome();
        if (step.feint && is_last) {
            report.fault(path + ".feint", "a feint turns into the next step, and there is none");
        } else if (step.feint) {
            refuse_keys({"effects", "stance"}, "in a feint, which never lands");
        }
    }
};

void check_string(const Draft& draft, const std::vector<StepDraft>& steps, const std::string& owner,
                  sim::Aim aim, Report& report) {
    for (const auto& [step, path] : with_paths(steps, owner + ".steps")) {
        StepCheck{draft, step, path, report}.all(aim, &step == &steps.back());
    }
}

void check_maneuver(const Draft& draft, const ManeuverDraft& maneuver, Report& report) {
    const std::string path = "maneuvers." + maneuver.id;
    if (maneuver.resource_cost > 0 && !maneuver.resource) {
        report.fault(path + ".resource_cost", "name the resource that it costs");
    }
    PartCheck{draft, report}.condition(maneuver.needs, path + ".needs");
    const StepCheck own{draft, maneuver, path, report};
    if (maneuver.written_steps.empty()) {
        own.all(maneuver.aim, true);
        return;
    }
    for (const Key& key : step_record().keys) {
        own.refuse_keys({key.name}, "beside steps; write it on a step");
    }
    check_string(draft, maneuver.written_steps, path, maneuver.aim, report);
}

// A riposte's blow and a finisher land at once, with no tell.
void check_earned_blow(const Draft& draft, const std::optional<StepDraft>& step,
                       const std::string& path, Report& report) {
    if (step) {
        const StepCheck check{draft, *step, path, report};
        check.all(sim::Aim::enemy, true);
        check.refuse_keys({"stance", "delay_ticks"}, "in a riposte or a finisher");
    }
}

} // namespace

void check_moves(const Draft& draft, Report& report) {
    for (const ManeuverDraft& maneuver : draft.maneuvers) {
        check_maneuver(draft, maneuver, report);
    }
    for (const WeaponDraft& weapon : draft.weapons) {
        const std::string path = "weapons." + weapon.id;
        check_string(draft, weapon.written_steps, path, sim::Aim::enemy, report);
        check_earned_blow(draft, weapon.written_riposte, path + ".riposte", report);
        check_earned_blow(draft, weapon.written_finisher, path + ".finisher", report);
    }
}

} // namespace riposte::game::content
