// The names of an enum's values, for the headings and keys of reports.
#pragma once

#include "sim/vocabulary.h"

#include <string>
#include <vector>

namespace riposte::game {

template <sim::NamedEnum Enum> std::string name_at(std::size_t index) {
    return std::string(sim::name_of(static_cast<Enum>(index)));
}

template <sim::NamedEnum Enum> std::vector<std::string> every_name() {
    std::vector<std::string> names;
    for (std::size_t index = 0; index < sim::count_of<Enum>; ++index) {
        names.push_back(name_at<Enum>(index));
    }
    return names;
}

} // namespace riposte::game
