// The player's controls, by name. Packs name them in hints, so the list lies below the loader and
// the user interface alike. The simulation itself sees only the commands that they send.
#pragma once

#include "sim/vocabulary.h"

namespace riposte::sim {

#define CONTROL(name, ...) name,
enum class Control : std::uint8_t {
#include "sim/controls.inc"
};
#undef CONTROL

#define CONTROL(name, ...) ", " #name
constexpr std::string_view enum_names(Control /*any*/) {
    constexpr std::string_view names =
#include "sim/controls.inc"
        ;
    return names.substr(2);
}
#undef CONTROL

// What a hint may have in braces besides a control's name: a whole group, or a shorter name.
inline constexpr std::array hint_shorthands{"move", "maneuver", "target"};

} // namespace riposte::sim
