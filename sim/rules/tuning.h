// The numbers of the rules, and the table through which packs override them.
#pragma once

#include "sim/vocabulary.h"

#include <span>
#include <string_view>

namespace riposte::sim {

struct Tuning {
#define TUNE(Type, name, ...) Type name{};
#include "sim/rules/tuning.inc"
#undef TUNE
};

Tuning default_tuning();

int stamina_cost(const Tuning& tuning, Action action); // a maneuver has its own

struct TuningKey {
    std::string_view name;
    NumberUnit unit = NumberUnit::number;
    int default_value = 0;
    int least = 0;
    int most = 0;
    std::string_view meaning;
    int& (*field)(Tuning&) = nullptr;
};

std::span<const TuningKey> tuning_keys();

} // namespace riposte::sim
