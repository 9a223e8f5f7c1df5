#include "tests/sim/random_fights.h"

#include "tests/sim/random_arms.h"

#include <sstream>

namespace riposte::sim {
namespace {

void write_entities(std::ostream& out, Stream& dice, const StatNames& names) {
    out << "entities:\n  - { id: imp, hp: 3 }\n";
    for (int row = 0; row < kinds_of_row; ++row) {
        out << "  - { id: e" << row
            << ", hp: " << dice.between(row == 0 ? 150 : 5, row == 0 ? 300 : 70)
            << ", role: " << dice.word<Role>() << ", weapon: w" << dice.between(0, kinds_of_row - 1)
            << ", radius: 0." << dice.between(2, 8) << ", read_chance: " << dice.between(0, 80)
            << ", interrupt_chance: " << dice.between(0, 60) << ", tags: ["
            << dice.of({"feral", "undead", "criminal", "rear", "shield"})
            << "], resources: [dust], " << dice.of({"maneuvers", "maneuvers", "deck"}) << ": [m"
            << dice.between(0, 1) << ", m" << dice.between(2, kinds_of_row - 1) << "]"
            << dice.of({"", ", armor: mail"}) << ", stats: { " << names.attack << ": "
            << dice.between(0, 12) << ", " << names.precision << ": " << dice.between(0, 12) << ", "
            << names.resolve << ": " << dice.between(0, 12) << " }";
        out << (row >= 2 ? ", faction: gang" : "") << ", statuses: [" << any_status(dice) << "]";
        if (dice.one_in(3)) {
            out << ", phases: [{ below_percent: 60, bend: " << dice.word<Bend>() << " }, "
                << "{ below_percent: 30, statuses: [" << any_status(dice) << "] }]";
        }
        out << " }\n";
    }
}

void write_room(std::ostream& out, Stream& dice, const char* id, const std::string& doors) {
    out << "  - { id: " << id << ", size: [16, 10], doors: " << doors << ", obstacles: [";
    for (int count = dice.between(0, 4); count > 0; --count) {
        out << "{ kind: " << dice.of({"wall", "water", "pit"}) << ", rect: [" << dice.between(3, 11)
            << ", " << dice.between(2, 6) << ", " << dice.between(1, 2) << ", "
            << dice.between(1, 2) << "] }, ";
    }
    out << "], zones: [{ rect: [4, 2, 7, 6], tags: ["
        << dice.of({"chokepoint", "slick", "cramped", "elevated", "obscured"})
        << "] }, { circle: [12, 7, 2], statuses: [" << any_status(dice) << "]"
        << dice.of({"", ", grows_to: 5, grow_ticks: 400"}) << " }, { circle: ["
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
        << " }, { entity: e3, statuses: [" << any_status(dice)
        << "] }, { entity: e4, room: east }, { entity: e4, delay_ticks: 200 }], ";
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
        } else if constexpr (Is<Field, EntityId> || Is<Field, StatusId>) {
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
    Stream dice{.state = choices.empty() ? 0 : static_cast<std::uint64_t>(choices.back()),
                .script = choices};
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
    write_statuses(out, dice, names);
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
