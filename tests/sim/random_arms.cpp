#include "tests/sim/random_arms.h"

#include <array>

namespace riposte::sim {
namespace {

constexpr int kinds_of_status = 6;

void write_conditions(std::ostream& out, Stream& dice) {
    if (!dice.one_in(4)) {
        return;
    }
    const std::string key = dice.of({"if", "unless"});
    const std::string status = any_status(dice);
    out << ", " << key << ": { "
        << dice.of({"own_hp_below_percent: 70", "target_hp_below_percent: 70",
                    "target_states: [exposed, off_balance]", "own_states: [guarded]",
                    "blow: [ranged, maneuver]", "ally_within: 3", "terrain: [slick]",
                    "resource: dust, at_least: 20", ("own_statuses: [" + status + "]").c_str(),
                    ("target_statuses: [" + status + "]").c_str()})
        << " }";
}

void write_details(std::ostream& out, Stream& dice, EffectKind kind, const StatNames& names) {
    switch (kind) {
    case EffectKind::modify:
        out << ", stat: " << names.precision << ", amount: " << dice.between(-9, 9);
        break;
    case EffectKind::apply_state:
    case EffectKind::clear_state:
        out << ", state: " << dice.word<State>();
        break;
    case EffectKind::push:
    case EffectKind::pull:
    case EffectKind::sidestep:
        out << ", distance: " << dice.between(1, 6);
        break;
    case EffectKind::taunt:
    case EffectKind::disarm:
    case EffectKind::ready_maneuvers:
        out << ", duration_ticks: " << dice.between(1, 200);
        break;
    case EffectKind::summon:
        out << ", entity: imp, amount: 1";
        break;
    case EffectKind::tag_zone:
        out << ", hazard: fire, duration_ticks: 200, statuses: [" << any_status(dice) << "], "
            << dice.of({"tags: [slick]", "tags: [chokepoint]", "tags: [obscured]", "ring: true",
                        "grows_to: 4", "spares_own_side: false"});
        break;
    case EffectKind::grant_reaction:
    case EffectKind::spend_reaction:
        out << ", reaction: " << dice.of({"parry", "block", "counter_step", "glance"});
        break;
    case EffectKind::resource:
        out << ", resource: dust, amount: " << dice.between(-30, 30);
        break;
    case EffectKind::apply_status:
    case EffectKind::remove_status:
        out << ", status: " << any_status(dice) << dice.of({"", ", stacks: 2"});
        break;
    case EffectKind::say:
        out << ", text: Ha";
        break;
    case EffectKind::revive:
    case EffectKind::regain_reaction:
    case EffectKind::ready_swing:
    case EffectKind::draw:
        break;
    default:
        out << ", amount: "
            << (kind == EffectKind::morale ? dice.between(-60, -1) : dice.between(1, 9));
    }
}

// Damage and statuses come oftener than the rest, since they are what sets triggers off.
void write_effect(std::ostream& out, Stream& dice, const StatNames& names, bool has_other) {
    constexpr std::array usual{EffectKind::damage, EffectKind::damage, EffectKind::apply_status};
    const EffectKind kind = dice.one_in(2)
                                ? static_cast<EffectKind>(dice.between(0, count_of<EffectKind> - 1))
                                : usual.at(static_cast<std::size_t>(dice.between(0, 2)));
    out << "{ kind: " << name_of(kind);
    write_details(out, dice, kind, names);
    if (!has_trait(kind, EffectTrait::at_a_spot) && dice.one_in(4)) {
        out << ", radius: 4, recipient: " << dice.of({"foes_near", "allies_near"})
            << (has_other && dice.one_in(3) ? ", around: target" : "");
    } else {
        out << dice.of({"", "", "", ", recipient: self", ", recipient: target"});
    }
    write_conditions(out, dice);
    out << " }";
}

void write_effects(std::ostream& out, Stream& dice, const StatNames& names, bool has_other = true) {
    out << "effects: [";
    write_effect(out, dice, names, has_other);
    out << ", ";
    write_effect(out, dice, names, has_other);
    out << "]";
}

void write_trigger(std::ostream& out, Stream& dice, const StatNames& names) {
    using enum Event;
    constexpr std::array usual{damaged, hit_landed, defeated, pulse, status_gained};
    const Event when = dice.one_in(2) ? static_cast<Event>(dice.between(0, count_of<Event> - 1))
                                      : usual.at(static_cast<std::size_t>(dice.between(0, 4)));
    out << "{ when: " << name_of(when)
        << (when == resource_rose || when == resource_fell ? ", resource: dust, mark: 20" : "")
        << dice.of({"", "", ", chance: 50", ", every: 2", ", cooldown_ticks: 90"});
    write_conditions(out, dice);
    out << ", ";
    write_effects(out, dice, names, row_of(when).has_other);
    out << " }, ";
}

// Every tell is as long as fairness asks, so that a shorter one is the simulation's fault.
void write_steps(std::ostream& out, Stream& dice, const StatNames& names) {
    out << "steps: [" << dice.of({"", "", "{ feint: true }, "});
    for (int count = dice.between(1, 3); count > 0; --count) {
        const std::string manner =
            dice.of({"", ", answer: brace", ", answer: dash", ", motion: outflank",
                     ", motion: leap, range: 6", ", shots: 3", ", stance: guard", ", stance: brace",
                     ", shape: ring, radius: 1, width: 3"});
        out << "{ delay_ticks: " << dice.between(0, 20) << manner;
        if (manner.starts_with(", stance")) { // it touches nobody
            out << dice.of({"", ", effects: [{ kind: damage, amount: 3, recipient: self }]"});
        } else if (dice.one_in(2)) {
            out << ", ";
            write_effects(out, dice, names);
        }
        out << " }, ";
    }
    out << "]";
}

} // namespace

std::string any_status(Stream& dice) {
    return std::string("s").append(std::to_string(dice.between(0, kinds_of_status - 1)));
}

void write_statuses(std::ostream& out, Stream& dice, const StatNames& names) {
    out << "statuses:\n";
    for (int row = 0; row < kinds_of_status; ++row) {
        out << "  - { id: s" << row << dice.of({"", ", duration_ticks: 150"})
            << dice.of({"", ", stacking: stack", ", stacking: ignore"})
            << dice.of({"", ", tags: [hex]"})
            << dice.of({"", "", ", immune_to: [hex]", ", resists: [hex, slashing]",
                        ", weak_to: [hex, slashing]"});
        if (dice.one_in(3)) {
            out << ", flags: [" << dice.word<Capability>() << "]";
        }
        write_conditions(out, dice);
        out << ", modifiers: [";
        for (int count = dice.between(0, 3); count > 0; --count) {
            // Not the three stats, whose names a pack may swap about.
            const auto any = static_cast<Measure>(
                dice.between(index_of(Measure::dodging), count_of<Measure> - 1));
            out << "{ of: " << (dice.one_in(8) ? names.attack : std::string(name_of(any)))
                << dice.of({", add: 2", ", add: -2", ", percent: 50", ", percent: 200",
                            ", percent: 0", ", add: 1, percent: 1000"});
            write_conditions(out, dice);
            out << " }, ";
        }
        out << "], triggers: [";
        for (int count = dice.between(0, 2); count > 0; --count) {
            write_trigger(out, dice, names);
        }
        out << "] }\n";
    }
}

void write_arms(std::ostream& out, Stream& dice, const StatNames& names) {
    out << "weapons:\n";
    for (int row = 0; row < kinds_of_row; ++row) {
        out << "  - { id: w" << row << ", damage_min: " << dice.between(1, 5)
            << ", damage_max: " << dice.between(5, 12)
            << ", attack_interval: " << dice.between(30, 100) << ", crit_chance: 0."
            << dice.between(0, 3) << ", ranged: " << dice.flag(4)
            << ", unguardable: " << dice.flag(8)
            << dice.of({"", ", riposte: { shape: circle }", ", finisher: { motion: leap }"});
        if (dice.one_in(3)) {
            out << ", statuses: [" << any_status(dice) << "], ";
            write_steps(out, dice, names);
        } else {
            out << ", combo: [1.1, 1.4]";
        }
        out << " }\n";
    }
    out << "maneuvers:\n";
    for (int row = 0; row < kinds_of_row; ++row) {
        out << "  - { id: m" << row << ", cooldown_ticks: " << dice.between(60, 300) << ", ";
        if (dice.one_in(2)) {
            write_steps(out, dice, names);
        } else {
            out << "range: " << dice.between(2, 8)
                << ", aim: " << dice.of({"enemy", "enemy", "ally", "self"})
                << dice.of({"", ", shape: circle", ", shape: line, charge: true", ", shape: wedge"})
                << ", ";
            write_effects(out, dice, names);
        }
        out << " }\n";
    }
}

} // namespace riposte::sim
