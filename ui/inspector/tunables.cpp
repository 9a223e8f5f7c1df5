#include "ui/inspector/tunables.h"

#include "render/rows.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

namespace riposte::ui::inspector {
namespace {

using Tunables = std::vector<Tunable>;

Tunable whole(std::string key, int value, int step = 1) {
    return {std::move(key), static_cast<double>(value), static_cast<double>(step)};
}

Tunable in_metres(std::string key, sim::Length length) {
    return {std::move(key), length.value / double{sim::millimetres_per_metre}, 0.1};
}

Tunable windup_of(std::optional<sim::Ticks> own, const sim::Rules& rules,
                  std::string_view meaning) {
    return {"windup_ticks", static_cast<double>(own.value_or(rules.tuning.windup_ticks).value), 1,
            meaning};
}

Tunables shifts_of(const sim::IntentShifts& shifts) {
    Tunables tunables;
    for (std::size_t index = 0; index < shifts.size(); ++index) {
        tunables.push_back(
            whole("intents." + std::string(sim::name_of(static_cast<sim::Intent>(index))),
                  shifts[index], 5));
    }
    return tunables;
}

Tunables numbers_of(const sim::Entity& entity, const sim::Rules& rules, const sim::Stage& stage) {
    return {whole("stats." + stage.stat_names[0], entity.stats.attack),
            whole("stats." + stage.stat_names[1], entity.stats.precision),
            whole("stats." + stage.stat_names[2], entity.stats.resolve),
            whole("hp", entity.hp),
            windup_of(entity.windup, rules,
                      "Under the AI only: a player's is rules.player_windup_ticks"),
            whole("accuracy", entity.accuracy, 5),
            whole("dodging", entity.dodging, 5),
            whole("read_chance", entity.read_chance, 5),
            whole("interrupt_chance", entity.interrupt_chance, 5),
            whole("walk_speed_percent", entity.speed_percent, 5)};
}

Tunables numbers_of(const sim::Weapon& weapon) {
    return {whole("damage_min", weapon.damage_min),
            whole("damage_max", weapon.damage_max),
            weapon.attack_interval ? whole("attack_interval", weapon.attack_interval->value)
                                   : Tunable{"speed_cost", weapon.speed_percent / 100.0, 0.1},
            {"crit_chance", weapon.crit_percent / 100.0, 0.05}};
}

Tunables numbers_of(const sim::Maneuver& maneuver, const sim::Rules& rules) {
    return {whole("stamina", maneuver.stamina, 5),
            whole("cooldown_ticks", maneuver.cooldown.value, 30),
            windup_of(maneuver.windup, rules, "Until it is set, each user's own wind-up applies"),
            whole("action_cost", maneuver.action_cost.value),
            whole("accuracy", maneuver.accuracy, 5),
            in_metres("range", maneuver.range)};
}

Tunables numbers_of(const sim::Feedback& feedback) {
    return {whole("hit_stop_ticks", feedback.hit_stop.value),
            whole("shake_pixels", feedback.shake_pixels),
            whole("flash_percent", feedback.flash_percent, 10), whole("sparks", feedback.sparks, 2),
            whole("rumble_percent", feedback.rumble_percent, 10)};
}

Tunables numbers_of(sim::Tuning tuning) {
    Tunables tunables;
    for (const sim::TuningKey& key : sim::tuning_keys()) {
        const int value = key.field(tuning);
        tunables.push_back(key.unit == sim::NumberUnit::millimetres
                               ? in_metres(std::string(key.name), {value})
                               : whole(std::string(key.name), value));
        tunables.back().meaning = key.meaning;
    }
    return tunables;
}

} // namespace

std::string number_text(double value) {
    return fmt::format("{:.9g}", std::abs(value) < 1e-9 ? 0 : value);
}

std::vector<std::string> tunable_subjects(const sim::Rules& rules, const sim::Fighter* fighter) {
    std::vector<std::string> subjects;
    if (fighter != nullptr) {
        const sim::Entity& own = rules.entities[fighter->entity.index()];
        subjects.push_back("entities." + own.id);
        for (const sim::BiasId bias : own.biases) {
            subjects.push_back("biases." + rules.biases[bias.index()].id);
        }
        if (own.role != sim::Role::none) {
            subjects.push_back("roles." + std::string(sim::name_of(own.role)));
        }
        // Gear and boss phases make these differ from the entity's.
        subjects.push_back("weapons." + rules.weapons[fighter->weapon.index()].id);
        for (const sim::ManeuverId maneuver : fighter->maneuvers) {
            if (maneuver) {
                subjects.push_back("maneuvers." + rules.maneuvers[maneuver.index()].id);
            }
        }
    }
    subjects.emplace_back("rules");
    for (const sim::Impact impact : sim::values_of<sim::Impact>) {
        subjects.push_back("feedback." + std::string(sim::name_of(impact)));
    }
    return subjects;
}

std::vector<Tunable> tunables_of(const sim::Rules& rules, const sim::Stage& stage,
                                 std::string_view subject) {
    const std::size_t dot = subject.find('.');
    if (dot == std::string_view::npos) {
        return numbers_of(rules.tuning);
    }
    const std::string_view table = subject.substr(0, dot);
    const std::string_view id = subject.substr(dot + 1);
    const auto row_in = [&]<class Row>(std::string_view name, const std::vector<Row>& rows) {
        return table == name ? render::row_with(rows, &Row::id, id) : nullptr;
    };
    if (const auto* entity = row_in("entities", rules.entities)) {
        return numbers_of(*entity, rules, stage);
    }
    if (const auto* bias = row_in("biases", rules.biases)) {
        return shifts_of(bias->intents);
    }
    if (const auto role = sim::parse_enum<sim::Role>(id); role && table == "roles") {
        return shifts_of(rules.roles[sim::index_of(*role)].intents);
    }
    if (const auto* weapon = row_in("weapons", rules.weapons)) {
        return numbers_of(*weapon);
    }
    if (const auto* move = row_in("maneuvers", rules.maneuvers)) {
        return numbers_of(*move, rules);
    }
    if (const auto impact = sim::parse_enum<sim::Impact>(id); impact && table == "feedback") {
        return numbers_of(stage.feedback[sim::index_of(*impact)]);
    }
    return {};
}

} // namespace riposte::ui::inspector
