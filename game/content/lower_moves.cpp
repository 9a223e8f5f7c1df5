// Each step of a maneuver or a weapon becomes one row of the maneuver table.
#include "game/content/lower.h"
#include "game/content/shorthands.h"
#include "support/lists.h"

namespace riposte::game::content {
namespace {

constexpr sim::Length usual_shot_range{10'000};

sim::Answer answer_of_step(const StepDraft& step) {
    if (step.stance) {
        return *step.stance;
    }
    if (step.motion == sim::Motion::outflank) {
        return sim::Answer::brace;
    }
    return step.written_answer.value_or(step.unguardable ? sim::Answer::dash : sim::Answer::guard);
}

// A step as it is written, with its key path.
using WrittenStep = std::pair<const StepDraft&, std::string>;

struct StringMaker {
    Draft& draft;
    Lowering& lowering;
    std::vector<ManeuverDraft> added; // the rows after the named ones

    [[nodiscard]] sim::ManeuverId next_row() const {
        return sim::ManeuverId::at(draft.maneuvers.size() + added.size());
    }

    // `whole` has what the steps share. `first` is the row that the string begins in.
    ManeuverDraft step_row(const ManeuverDraft& whole, const WrittenStep& written,
                           sim::ManeuverId first) {
        const auto& [step, path] = written;
        ManeuverDraft row;
        static_cast<sim::Maneuver&>(row) = static_cast<const sim::Maneuver&>(step);
        row.id = whole.id;
        row.aim = whole.aim;
        row.action_cost = whole.action_cost;
        row.weapon = whole.weapon;
        row.look = whole.look;
        row.look.pose = step.pose.empty() ? whole.look.pose : step.pose;
        row.path = path;
        row.answer = answer_of_step(step);
        row.motion = step.charge ? sim::Motion::charge : step.motion;
        row.range = step.written_range.value_or(step.shots > 0 ? usual_shot_range : step.range);
        const bool is_blow = whole.aim == sim::Aim::enemy && !step.stance;
        row.swings = is_blow && &step != &whole && step.shape == sim::Shape::none &&
                     !step.written_range && step.shots == 0;
        row.modifiers = modifiers_for_terrain(whole.terrain_bonuses);
        append(row.modifiers, lowering.modifiers(step.written_modifiers));
        if (step.written_effects) {
            row.effects = lowering.effects(*step.written_effects, {.id = whole.id,
                                                                   .name = whole.look.name,
                                                                   .row = whole.path,
                                                                   .path = path,
                                                                   .maneuver = first});
        }
        // It goes last, so that the written effects keep their positions.
        if (step.percent || (is_blow && !step.written_effects)) {
            row.effects.push_back({.percent = step.percent.value_or(100)});
        }
        return row;
    }

    // The first row is the caller's to place, and the rest begin at `second`.
    std::vector<ManeuverDraft> string_rows(const ManeuverDraft& whole,
                                           const std::vector<WrittenStep>& steps,
                                           sim::ManeuverId first, std::size_t second) {
        std::vector<ManeuverDraft> rows;
        std::vector<sim::Answer> answers;
        for (const WrittenStep& step : steps) {
            ManeuverDraft row = step_row(whole, step, first);
            row.step = row.look.step = static_cast<int>(rows.size());
            if (&step != &steps.back()) {
                row.next = sim::ManeuverId::at(second + rows.size());
            }
            answers.push_back(whole.aim == sim::Aim::enemy ? row.answer : sim::Answer::none);
            rows.push_back(std::move(row));
        }
        for (ManeuverDraft& row : rows) {
            row.look.string = rows.size() > 1 ? answers : std::vector<sim::Answer>{};
        }
        return rows;
    }

    void maneuver(ManeuverDraft& whole, sim::ManeuverId id) {
        whole.path = "maneuvers." + whole.id;
        whole.look.id = whole.id;
        whole.look.icon = whole.look.icon.empty() ? whole.id : whole.look.icon;
        std::vector<WrittenStep> steps = with_paths(whole.written_steps, whole.path + ".steps");
        if (steps.empty()) {
            steps.emplace_back(whole, whole.path);
        }
        std::vector<ManeuverDraft> rows = string_rows(whole, steps, id, next_row().index());
        ManeuverDraft& first = rows.front();
        first.stamina = whole.stamina;
        first.resource = whole.resource;
        first.resource_cost = whole.resource_cost;
        first.cooldown = whole.cooldown;
        first.stops_autoattack = whole.stops_autoattack;
        first.intent = whole.intent;
        first.needs = whole.needs;
        added.insert(added.end(), rows.begin() + 1, rows.end());
        whole = std::move(first);
    }

    void weapon(WeaponDraft& weapon, sim::WeaponId id) {
        ManeuverDraft whole;
        whole.id = weapon.id;
        whole.weapon = id;
        whole.action_cost = {};
        whole.path = "weapons." + weapon.id;
        whole.look = {.id = weapon.id, .name = weapon.look.name, .of_weapon = true};
        const auto part = [&](const std::vector<WrittenStep>& steps) {
            const sim::ManeuverId first = next_row();
            append(added, string_rows(whole, steps, first, first.index() + 1));
            return steps.empty() ? sim::ManeuverId{} : first;
        };
        weapon.steps = part(with_paths(weapon.written_steps, whole.path + ".steps"));
        if (weapon.written_riposte) {
            weapon.riposte = part({{*weapon.written_riposte, whole.path + ".riposte"}});
        }
        if (weapon.written_finisher) {
            weapon.finisher = part({{*weapon.written_finisher, whole.path + ".finisher"}});
        }
    }
};

} // namespace

void lower_moves(Draft& draft, Lowering& lowering, Report& report) {
    StringMaker maker{draft, lowering};
    for (std::size_t row = 0; row < draft.maneuvers.size(); ++row) {
        maker.maneuver(draft.maneuvers[row], sim::ManeuverId::at(row));
    }
    for (std::size_t row = 0; row < draft.weapons.size(); ++row) {
        maker.weapon(draft.weapons[row], sim::WeaponId::at(row));
    }
    append(draft.maneuvers, maker.added);
    if (draft.maneuvers.size() > max_compiled_rows) {
        report.fault("maneuvers", "a pack has at most {} steps, in maneuvers and weapons together",
                     max_compiled_rows);
    }
}

} // namespace riposte::game::content
