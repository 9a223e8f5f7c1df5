// Cues of any kind, with every field set from one number, for tests that try them all.
#pragma once

#include "sim/cue.h"

namespace riposte {

// An enum gets one of its own values, since no reader lets another through. The rest get `number`.
inline sim::cue::Any cue_fields(std::size_t kind, std::size_t choice, int number) {
    sim::cue::Any what = sim::blanks<sim::cue::Any>.at(kind);
    const auto fill = [&]<class Field>(std::string_view /*key*/, Field& field) {
        if constexpr (sim::NamedEnum<Field>) {
            field = static_cast<Field>(choice % sim::count_of<Field>);
        } else if constexpr (requires { field.bits; }) {
            field.bits = static_cast<std::uint16_t>(1U << (static_cast<unsigned>(number) % 16));
        } else if constexpr (requires { field.value; }) {
            field.value = static_cast<decltype(field.value)>(number);
        } else {
            field = static_cast<Field>(number);
        }
    };
    std::visit([&](auto& own) { for_each_key(own, fill, fill); }, what);
    return what;
}

} // namespace riposte
