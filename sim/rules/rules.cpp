#include "sim/rules/rules.h"

#include "sim/command.h"
#include "sim/paths.h"
#include "sim/rules/worth.h"

#include <algorithm>

namespace riposte::sim {
namespace {

struct Shift {
    Intent intent;
    int value;
};

IntentShifts shifts(std::initializer_list<Shift> list) {
    IntentShifts result{};
    for (const Shift shift : list) {
        result[index_of(shift.intent)] = shift.value;
    }
    return result;
}

std::vector<Bias> built_in_biases() {
    using enum Intent;
    return {
        {"assassin", shifts({{finish, 20}, {reposition, 15}, {brace, -15}})},
        {"samurai", shifts({{guard, 15}, {brace, 15}})},
        {"feral", shifts({{attack, 20}, {guard, -20}, {brace, -20}})},
        {"beast", shifts({{attack, 10}, {finish, 10}, {guard, -15}, {protect, -10}}), 5},
        {"undead", shifts({{attack, 10}, {reposition, -15}, {disengage, -50}}), 0, true},
        {"spirit", shifts({{reposition, 15}, {pressure, 10}, {brace, -20}}), -10},
        {"pirate", shifts({{pressure, 10}, {reposition, 8}, {finish, 5}, {guard, -5}})},
        {"criminal", shifts({{finish, 10}, {disengage, 10}, {protect, -15}}), 15},
    };
}

Status assist(Assist which, Measure measure, int most) {
    return {.id = std::string(name_of(which)),
            .stacking = Stacking::stack,
            .max_stacks = most,
            .modifiers = {{.of = measure, .add = 1, .name = "assist"}}};
}

std::vector<Status> built_in_statuses() {
    using enum Measure;
    return {assist(Assist::wider_reads, read_window, max_read_assist_ticks),
            assist(Assist::less_damage, damage_spared, max_damage_assist_percent),
            {.id = "gentle",
             .modifiers = {{.of = damage_spared, .add = 40}, {.of = read_window, .add = 6}}},
            {.id = "harsh",
             .modifiers = {{.of = damage_taken, .percent = 125}, {.of = read_window, .add = -2}}}};
}

void note_ally_range(Rules& rules, const Conditions& conditions) {
    for (const std::optional<Condition>* condition : {&conditions.only_if, &conditions.unless}) {
        if (*condition) {
            rules.ally_range =
                std::max(rules.ally_range, (*condition)->ally_within.value_or(Length{}));
        }
    }
}

template <class Part> void note_ally_ranges(Rules& rules, const std::vector<Part>& parts) {
    for (const Part& part : parts) {
        note_ally_range(rules, part.conditions);
    }
}

void find_ally_range(Rules& rules) {
    rules.ally_range = {};
    note_ally_ranges(rules, rules.statuses);
    for (const Status& status : rules.statuses) {
        note_ally_ranges(rules, status.modifiers);
        note_ally_ranges(rules, status.triggers);
        for (const Trigger& trigger : status.triggers) {
            note_ally_ranges(rules, trigger.effects);
        }
    }
    for (const Maneuver& maneuver : rules.maneuvers) {
        note_ally_range(rules, {.only_if = maneuver.needs});
        note_ally_ranges(rules, maneuver.modifiers);
        note_ally_ranges(rules, maneuver.effects);
    }
    for (const Entity& entity : rules.entities) {
        for (const Phase& phase : entity.phases) {
            note_ally_ranges(rules, phase.effects);
        }
    }
}

void index_parts(Status& status) {
    status.measures = {};
    status.events = {};
    for (const Modifier& modifier : status.modifiers) {
        status.measures.set(modifier.of);
    }
    for (const Trigger& trigger : status.triggers) {
        status.events.set(trigger.when);
    }
}

RoleProfile built_in_role(Role role) {
    using enum Intent;
    switch (role) {
    case Role::minion:
        return {.intents = shifts({{attack, 15}, {guard, -15}, {brace, -15}, {protect, -25}}),
                .intercept = -5,
                .damage_threat = 25,
                .healing_threat = 0,
                .control_threat = 25,
                .closeness_threat = 200,
                .extra_delay = {15}};
    case Role::brute:
        return {.intents =
                    shifts({{attack, 6}, {pressure, 10}, {reposition, -15}, {disengage, -15}}),
                .intercept = 5,
                .damage_threat = 150,
                .healing_threat = 50,
                .soak_percent = 50};
    case Role::artillery:
        return {.intents = shifts({{attack, 8}, {reposition, 10}, {brace, -15}, {protect, -25}}),
                .intercept = -10,
                .healing_threat = 150,
                .closeness_threat = 30,
                .exposed_threat = 40,
                .band = RangeBand::far,
                .pursuit = Pursuit::none};
    case Role::healer:
        return {.intents = shifts({{protect, 25}, {attack, -10}, {pressure, -30}, {finish, -25}}),
                .intercept = -8,
                .band = RangeBand::far};
    case Role::controller:
        return {.intents = shifts({{pressure, 10}, {reposition, 5}, {brace, -10}}),
                .control_threat = 150,
                .closeness_threat = 50,
                .band = RangeBand::near};
    case Role::boss:
        return {.intents = shifts({{attack, 6}, {disengage, -100}, {protect, -25}}),
                .healing_threat = 150,
                .soak_percent = 75};
    case Role::bodyguard:
        return {.intents = shifts({{protect, 15}, {guard, 5}, {pressure, -20}}), .intercept = 15};
    case Role::sentinel:
        return {.intents = shifts({{guard, 10}, {brace, 8}, {reposition, -15}, {pressure, -25}}),
                .intercept = 8,
                .closeness_threat = 200,
                .soak_percent = 25};
    case Role::skirmisher:
        return {.intents = shifts({{reposition, 14}, {pressure, 10}, {brace, -15}}),
                .intercept = -8,
                .healing_threat = 150,
                .closeness_threat = 60,
                .exposed_threat = 15};
    case Role::none:
        break;
    }
    return {};
}

} // namespace

Rules built_in_rules() {
    Rules rules;
    rules.tuning = default_tuning();
    for (std::size_t role = 0; role < rules.roles.size(); ++role) {
        rules.roles[role] = built_in_role(static_cast<Role>(role));
    }
    rules.damage_types = {{"slashing"}, {"piercing"}, {"bludgeoning"}};
    rules.weapons = {{.id = "default"},
                     {.id = "unarmed",
                      .damage_min = 1,
                      .damage_max = 2,
                      .damage_type = find_id<DamageTypeId>(rules.damage_types, "bludgeoning"),
                      .speed_percent = 80,
                      .crit_percent = 10}};
    rules.biases = built_in_biases();
    rules.statuses = built_in_statuses();
    return rules;
}

Room plain_room(std::size_t fighters) {
    // About five square metres a fighter, in the usual 5:3 shape.
    Room room{.id = "plain", .name = "The yard"};
    const auto unit = static_cast<int>(square_root(static_cast<std::int64_t>(fighters) / 3)) + 1;
    room.size.x = std::max(room.size.x, Length{unit * 5 * millimetres_per_metre});
    room.size.y = std::max(room.size.y, Length{unit * 3 * millimetres_per_metre});
    room.doors.push_back({.position = {room.size.x * 5 / 6, {0}}});
    return room;
}

void finish_rules(Rules& rules) {
    std::ranges::for_each(rules.statuses, index_parts);
    weigh_rows(rules);
    find_ally_range(rules);
    rules.waypoints.clear();
    for (Room& room : rules.rooms) {
        room.index = index_obstacles(room);
        rules.waypoints.push_back(find_waypoints(room));
    }
}

} // namespace riposte::sim
