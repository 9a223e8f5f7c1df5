// One field list per record drives saving, diffing and the inspector.
#pragma once

#include <cstddef>
#include <string_view>

// Lists a record's fields, in order. A test fails when the list misses one.
#define RIPOSTE_FIELDS(...)                                                                        \
    template <class Visitor> void visit_fields(Visitor&& visitor) {                                \
        visitor(#__VA_ARGS__, __VA_ARGS__);                                                        \
    }                                                                                              \
    template <class Visitor> void visit_fields(Visitor&& visitor) const {                          \
        visitor(#__VA_ARGS__, __VA_ARGS__);                                                        \
    }

namespace riposte::sim {

struct IgnoreFields {
    template <class... Fields> void operator()(const Fields&... /*fields*/) const {}
};

template <class T>
concept Record = requires(const T& record) { record.visit_fields(IgnoreFields{}); };

// Removes the first name from a list such as "hp, morale" and returns it.
constexpr std::string_view pop_field_name(std::string_view& names) {
    const std::size_t comma = names.find(',');
    const std::string_view name = names.substr(0, comma);
    names.remove_prefix(comma == std::string_view::npos ? names.size() : comma + 2);
    return name;
}

// How many names such a list holds.
constexpr std::size_t count_names(std::string_view names) {
    std::size_t count = 1;
    for (const char letter : names) {
        count += letter == ',' ? 1 : 0;
    }
    return count;
}

// Calls visit(name, field) for each field. A field is an integer, a bool, an enum, a Record,
// or a std::array or std::vector of those.
template <class T, class Visit> void for_each_field(T& record, Visit&& visit) {
    record.visit_fields([&visit](std::string_view names, auto&... fields) {
        (visit(pop_field_name(names), fields), ...);
    });
}

} // namespace riposte::sim
