#include "sim/rules/tuning.h"

#include <type_traits>

namespace riposte::sim {
namespace {

int& number_in(int& field) {
    return field;
}
template <class Unit> int& number_in(Quantity<Unit>& field) {
    return field.value;
}

template <class Type>
constexpr NumberUnit unit_of = std::is_same_v<Type, Ticks>    ? NumberUnit::ticks
                               : std::is_same_v<Type, Length> ? NumberUnit::millimetres
                                                              : NumberUnit::number;

template <auto Member> int& field_of(Tuning& tuning) {
    return number_in(tuning.*Member);
}

constexpr TuningKey all_keys[] = {
#define TUNE(Type, name, value, least, most, meaning)                                              \
    {#name, unit_of<Type>, value, least, most, meaning, &field_of<&Tuning::name>},
#include "sim/rules/tuning.inc"
#undef TUNE
};

} // namespace

std::span<const TuningKey> tuning_keys() {
    return all_keys;
}

int stamina_cost(const Tuning& tuning, Action action) {
    switch (action) {
    case Action::guard:
        return tuning.guard_stamina;
    case Action::brace:
        return tuning.brace_stamina;
    case Action::reposition:
        return tuning.reposition_stamina;
    case Action::disengage:
        return tuning.disengage_stamina;
    default:
        return 0;
    }
}

Tuning default_tuning() {
    Tuning tuning;
    for (const TuningKey& key : all_keys) {
        key.field(tuning) = key.default_value;
    }
    return tuning;
}

} // namespace riposte::sim
