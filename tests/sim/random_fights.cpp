#include "tests/sim/random_fights.h"

#include "sim/math/random.h"

#include <sstream>

namespace riposte::sim {
namespace {

struct Stream {
    std::uint64_t state = 0;
    std::span<const int> script; // drawn first

    int between(int least, int most) {
        if (script.empty()) {
            return pick(state = scramble(state), least, most);
        }
        const int choice = script.front();
        script = script.subspan(1);
        return least + choice % (most - least + 1);
    }
    bool one_in(int odds) { return between(1, odds) == odds; }
    std::string of(std::initializer_list<const char*> words) {
        return words.begin()[between(0, static_cast<int>(words.size()) - 1)];
    }
    template <NamedEnum Enum> std::string word() {
        return std::string(name_of(static_cast<Enum>(between(0, count_of<Enum> - 1))));
    }
    const char* flag(int odds) { return one_in(odds) ? "true" : "false"; }
};

constexpr int kinds = 5; // of weapon, maneuver and entity

void write_effect(std::ostream& out, Stream& dice, const StatNames& names) {
    const auto kind = static_cast<EffectKind>(dice.between(0, count_of<EffectKind> - 1));
    out << "{ kind: " << name_of(kind) << ", ";
    switch (kind) {
    case EffectKind::modify:
        out << "stat: " << names.precision << ", amount: " << dice.between(-9, 9);
        break;
    case EffectKind::apply_state:
    case EffectKind::clear_state:
        out << "state: " << dice.word<State>();
        break;
    case EffectKind::push:
    case EffectKind::pull:
        out << "distance: " << dice.between(1, 6);
        break;
    case EffectKind::taunt:
    case EffectKind::disarm:
        out << "duration_ticks: " << dice.between(1, 200);
        break;
    case EffectKind::summon:
        out << "entity: imp, amount: 1";
        break;
    case EffectKind::tag_zone:
        out << "hazard: fire, duration_ticks: 200, tags: ["
            << dice.of({"slick", "chokepoint", "obscured"}) << "]";
        break;
    case EffectKind::grant_reaction:
        out << "reaction: " << dice.of({"parry", "block", "counter_step", "glance"});
        break;
    case EffectKind::resource:
        out << "resource: dust, amount: " << dice.between(-30, 30);
        break;
    default:
        out << "amount: "
            << (kind == EffectKind::morale ? dice.between(-60, -1) : dice.between(1, 9));
    }
    out << (dice.one_in(6) ? ", recipient: self }" : " }");
}

void write_arms(std::ostream& out, Stream& dice, const StatNames& names) {
    out << "weapons:\n";
    for (int row = 0; row < kinds; ++row) {
        out << "  - { id: w" << row << ", damage_min: " << dice.between(1, 5)
            << ", damage_max: " << dice.between(5, 12)
            << ", attack_interval: " << dice.between(30, 100) << ", crit_chance: 0."
            << dice.between(0, 3) << ", ranged: " << dice.flag(4)
            << ", unguardable: " << dice.flag(8) << ", combo: [1.1, 1.4] }\n";
    }
    out << "maneuvers:\n";
    for (int row = 0; row < kinds; ++row) {
        out << "  - { id: m" << row << ", range: " << dice.between(2, 8)
            << ", cooldown_ticks: " << dice.between(60, 300)
            << ", aim: " << dice.of({"enemy", "enemy", "ally", "self"})
            << dice.of({"", ", shape: circle", ", shape: line, charge: true", ", shape: wedge"})
            << ", effects: [";
        write_effect(out, dice, names);
        out << ", ";
        write_effect(out, dice, names);
        out << "] }\n";
    }
}

void write_entities(std::ostream& out, Stream& dice, const StatNames& names) {
    out << "entities:\n  - { id: imp, hp: 3 }\n";
    for (int row = 0; row < kinds; ++row) {
        out << "  - { id: e" << row
            << ", hp: " << dice.between(row == 0 ? 150 : 5, row == 0 ? 300 : 70)
            << ", role: " << dice.word<Role>() << ", weapon: w" << dice.between(0, kinds - 1)
            << ", radius: 0." << dice.between(2, 8) << ", read_chance: " << dice.between(0, 80)
            << ", interrupt_chance: " << dice.between(0, 60) << ", tags: ["
            << dice.of({"feral", "undead", "criminal", "rear", "shield"})
            << "], resources: [dust], maneuvers: [m" << dice.between(0, 1) << ", m"
            << dice.between(2, kinds - 1) << "]" << dice.of({"", ", armor: mail"}) << ", stats: { "
            << names.attack << ": " << dice.between(0, 12) << ", " << names.precision << ": "
            << dice.between(0, 12) << ", " << names.resolve << ": " << dice.between(0, 12) << " }";
        out << (row >= 2 ? ", faction: gang" : "");
        if (dice.one_in(3)) {
            out << ", phases: [{ below_percent: 60, bend: " << dice.word<Bend>() << " }]";
        }
        out << " }\n";
    }
}

void write_room(std::ostream& out, Stream& dice, const char* id, const std::string& doors) {
    out << "  - { id: " << id << ", size: [16, 10], doors: " << doors << ", obstacles: [";
    for (int count = dice.between(0, 4); count > 0; --count) {
        out << "{ kind: " << dice.of({"wall", "water"}) << ", rect: [" << dice.between(3, 11)
            << ", " << dice.between(2, 6) << ", " << dice.between(1, 2) << ", "
            << dice.between(1, 2) << "] }, ";
    }
    out << "], zones: [{ rect: [4, 2, 7, 6], tags: ["
        << dice.of({"chokepoint", "slick", "cramped", "elevated", "obscured"}) << "] }, { circle: ["
        << dice.between(2, 14)
        << ", 5, 2], hazard: fire }], fixtures: [{ kind: brazier, at: [5, 1], hazard: fire }, "
        << "{ kind: lever, at: [2, 4] }] }\n";
}

void write_rooms(std::ostream& out, Stream& dice) {
    out << "rooms:\n  - { id: den, size: [8, 8], doors: [{ at: [8, 4], to: west }], tags: ["
        << dice.of({"safe", "no_pursuit"}) << "] }\n";
    write_room(
        out, dice, "west",
        std::string("[{ at: [16, 5], to: east }, { at: [0, 7] }, { at: [0, 4], to: den, locked: ") +
            dice.flag(2) + " }]");
    write_room(out, dice, "east", "[{ at: [0, 5], to: west }]");
}

// Half the fights have the plain one, which alone can end in getting away.
void write_objective(std::ostream& out, Stream& dice) {
    const auto kind = static_cast<ObjectiveKind>(
        dice.one_in(2) ? 0 : dice.between(1, count_of<ObjectiveKind> - 1));
    out << "objective: { kind: " << name_of(kind);
    switch (kind) {
    case ObjectiveKind::survive:
        out << ", duration_ticks: " << dice.between(600, 900);
        break;
    case ObjectiveKind::protect:
        out << ", ward: e1";
        break;
    case ObjectiveKind::reach:
        out << ", room: " << dice.of({"east", "den"});
        break;
    case ObjectiveKind::perform:
        out << ", feat: " << dice.word<Feat>() << ", count: " << dice.between(1, 3);
        break;
    case ObjectiveKind::defeat_all:
        break;
    }
    out << " }";
}

void write_encounter(std::ostream& out, Stream& dice) {
    // Half start by the lever and the doors, which an erratic player would seldom come upon.
    out << "encounters:\n  - { id: fight, rooms: [west, east, den], party: ["
        << dice.of({"e0", "{ entity: e0, at: [1, 5] }"})
        << ", { entity: e1, count: " << dice.between(1, 3)
        << " }], enemies: [{ entity: e2, count: " << (dice.one_in(5) ? 20 : dice.between(1, 4))
        << " }, e3, { entity: e4, room: east }, { entity: e4, delay_ticks: 200 }], ";
    write_objective(out, dice);
    // With no earlier fight the alert is 0, so this applies to one fight in three.
    out << ", consequences: [{ text: Word got round., faction: gang, alert_at_least: "
        << dice.between(0, 2) << ", morale: " << dice.between(-30, 30)
        << dice.of({", reinforcements: [imp]", ", absent: [e3]"}) << " }] }\n";
}

Heading any_heading(Stream& dice) {
    return dice.one_in(4) ? Heading{} : heading_at({dice.between(0, 359)});
}

Command nonsense(Stream& dice) {
    const auto small = [&dice] { return static_cast<std::int16_t>(dice.between(-2, 6)); };
    const auto huge = [&dice] { return dice.between(-1'000'000'000, 1'000'000'000) * 2; };
    const auto fill = [&]<class Field>(std::string_view /*key*/, Field& field) {
        if constexpr (NamedEnum<Field>) {
            field = static_cast<Field>(dice.between(0, count_of<Field>));
        } else if constexpr (Is<Field, Heading>) {
            field = {static_cast<std::int16_t>(huge()), static_cast<std::int16_t>(huge())};
        } else if constexpr (Is<Field, Vec2>) {
            field = {{huge()}, {huge()}};
        } else if constexpr (Is<Field, FighterId>) {
            field = {static_cast<std::uint16_t>(small()), 1};
        } else if constexpr (Is<Field, EntityId>) {
            field = {small()};
        } else {
            field = static_cast<Field>(huge());
        }
    };
    Command command{
        {small()},
        blanks<command::Any>[static_cast<std::size_t>(dice.between(0, count_of<CommandKind> - 1))]};
    std::visit([&](auto& own) { for_each_key(own, fill, fill); }, command.what);
    const bool ends_it = command.kind() == CommandKind::quit && command.player == PlayerId::at(0);
    return ends_it ? Command{} : command;
}

} // namespace

std::string random_pack(std::span<const int> choices, const StatNames& names) {
    Stream dice{.script = choices};
    std::ostringstream out;
    out << "id: random\nbackline_tags: [rear]\nprotector_tags: [shield]\nrolls: "
        << dice.of({"dice", "dice", "dice", "metered"})
        << "\nleaving: " << dice.of({"disengage", "disengage", "free"})
        << "\nstat_mapping: { attack: " << names.attack << ", precision: " << names.precision
        << ", resolve: " << names.resolve << " }\n"
        << "armor: [{ id: mail, reduction: { slashing: 2 } }]\nhazards: [{ id: fire, damage: 2 }]\n"
        << "resources: [{ id: dust, spend_cost: 20, spend_damage: 1, changes: [{ when: "
        << "wounded, amount: 15 }], bands: [{ at_least: 30, hit: -5, intents: { disengage: 25 } }] "
           "}]\nfactions: [{ id: gang }]\n";
    write_arms(out, dice, names);
    write_entities(out, dice, names);
    write_rooms(out, dice);
    write_encounter(out, dice);
    return out.str();
}

std::vector<Command> random_commands(std::uint64_t seed, const World& world) {
    Stream dice{scramble(seed) + static_cast<std::uint64_t>(world.progress.tick.value)};
    std::vector<Command> commands;
    for (const PlayerId player : {PlayerId::at(0), PlayerId::at(1)}) {
        if (dice.one_in(25)) {
            commands.push_back({player, command::Move{any_heading(dice)}});
        }
        if (dice.one_in(10)) {
            const bool releases = dice.one_in(3);
            const command::Press press{
                .action = static_cast<Action>(dice.between(1, count_of<Action> - 1)),
                .aim = any_heading(dice),
                .maneuver_slot = static_cast<std::uint8_t>(dice.between(0, 1))};
            commands.push_back(
                {player, releases ? command::Any{command::Release{press.action}} : press});
        }
        if (dice.one_in(40)) {
            constexpr std::array others{CommandKind::interact, CommandKind::interact,
                                        CommandKind::ready,    CommandKind::select,
                                        CommandKind::join,     CommandKind::join,
                                        CommandKind::drop};
            const CommandKind kind =
                others[static_cast<std::size_t>(dice.between(0, others.size() - 1))];
            commands.push_back({player, blanks<command::Any>[index_of(kind)]});
        }
    }
    if (dice.one_in(20)) {
        commands.push_back(nonsense(dice));
    }
    return commands;
}

} // namespace riposte::sim
