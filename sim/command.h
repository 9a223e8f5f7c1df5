// The only way into the simulation, for players, bots, joins, assists and designers alike.
// sim/commands.inc lists the kinds. Any values are safe: nonsense is ignored or clamped.
#pragma once

#include "sim/kinds.h"
#include "sim/math/geometry.h"

namespace riposte::sim {

inline constexpr int max_read_assist_ticks = 30;
inline constexpr int max_damage_assist_percent = 90;

// Who may give a command: any player, for their own fighter, or only whoever runs the fight.
enum class Sender : std::uint8_t { player, host };

namespace command {
#define RIPOSTE_KINDS "sim/commands.inc"
#include "sim/declare_kinds.inc"
} // namespace command

using CommandKind = command::Kind;

struct Command {
    PlayerId player;
    command::Any what;

    [[nodiscard]] CommandKind kind() const { return static_cast<CommandKind>(what.index()); }
    // Its own fields, or null if it is of another kind.
    template <class Kind> [[nodiscard]] const Kind* if_is() const {
        return std::get_if<Kind>(&what);
    }
    [[nodiscard]] Sender sender() const {
        return std::visit([]<class Kind>(const Kind&) { return Kind::sender; }, what);
    }

    friend bool operator==(const Command&, const Command&) = default;
};

} // namespace riposte::sim
