// The names of an enum's values, for the headings and keys of reports.
#pragma once

#include "sim/vocabulary.h"
#include "support/lists.h"

#include <string>
#include <vector>

namespace riposte::game {

template <sim::NamedEnum Enum> std::string name_at(std::size_t index) {
    return std::string(sim::name_of(static_cast<Enum>(index)));
}

template <sim::NamedEnum Enum> std::vector<std::string> every_name() {
    return mapped(sim::values_of<Enum>,
                  [](Enum value) { return std::string(sim::name_of(value)); });
}

} // namespace riposte::game
