// A recorded fight in a form that needs no library to read, for builds that have only sim/.
// It is a scratch file between two programs from one checkout, both little-endian.
#pragma once

#include "sim/command.h"
#include "sim/start.h"
#include "tests/members.h"

#include <cstdio>
#include <stdexcept>
#include <type_traits>

namespace riposte::flat {

struct Fight {
    sim::Rules rules;
    sim::Setup setup;
    std::vector<std::vector<sim::Command>> commands; // [0] leads to tick 1
    std::vector<std::uint64_t> hashes;               // [0] is of tick 0
};

// Rules have no field lists, so their members are found by counting them.
#define WITH_MEMBERS(count, ...)                                                                   \
    if constexpr (member_count<T>() == (count)) {                                                  \
        auto& [__VA_ARGS__] = record;                                                              \
        visit(__VA_ARGS__);                                                                        \
    }
#define EIGHT(n) n##1, n##2, n##3, n##4, n##5, n##6, n##7, n##8
#define WITH_UP_TO_EIGHT_MORE(count, ...)                                                          \
    WITH_MEMBERS((count) + 1, __VA_ARGS__);                                                        \
    WITH_MEMBERS((count) + 2, __VA_ARGS__, b);                                                     \
    WITH_MEMBERS((count) + 3, __VA_ARGS__, b, c);                                                  \
    WITH_MEMBERS((count) + 4, __VA_ARGS__, b, c, d);                                               \
    WITH_MEMBERS((count) + 5, __VA_ARGS__, b, c, d, e);                                            \
    WITH_MEMBERS((count) + 6, __VA_ARGS__, b, c, d, e, f);                                         \
    WITH_MEMBERS((count) + 7, __VA_ARGS__, b, c, d, e, f, g);                                      \
    WITH_MEMBERS((count) + 8, __VA_ARGS__, b, c, d, e, f, g, h)

template <class T, class Visit> void visit_members(T& record, const Visit& visit) {
    static_assert(member_count<T>() >= 1 && member_count<T>() <= 32);
    WITH_UP_TO_EIGHT_MORE(0, a);
    WITH_UP_TO_EIGHT_MORE(8, EIGHT(x), a);
    WITH_UP_TO_EIGHT_MORE(16, EIGHT(x), EIGHT(y), a);
    WITH_UP_TO_EIGHT_MORE(24, EIGHT(x), EIGHT(y), EIGHT(z), a);
}

#undef WITH_UP_TO_EIGHT_MORE
#undef EIGHT
#undef WITH_MEMBERS

enum class Direction : std::uint8_t { read, write };

// Reads the value from the file, or writes it there.
template <class T> void transfer(std::FILE* file, Direction direction, T& value) {
    if constexpr (requires { value.valueless_by_exception(); }) {
        std::uint64_t kind = value.index();
        transfer(file, direction, kind);
        if (direction == Direction::read) {
            value = sim::blanks<T>.at(kind);
        }
        const auto transfer_field = [&](const char* /*key*/, auto& field) {
            transfer(file, direction, field);
        };
        std::visit([&](auto& own) { for_each_key(own, transfer_field, transfer_field); }, value);
    } else if constexpr (std::is_same_v<T, sim::Command>) {
        transfer(file, direction, value.player);
        transfer(file, direction, value.what);
    } else if constexpr (std::has_unique_object_representations_v<T> &&
                         !requires { value.has_value(); }) {
        const std::size_t moved = direction == Direction::read
                                      ? std::fread(&value, sizeof value, 1, file)
                                      : std::fwrite(&value, sizeof value, 1, file);
        if (moved != 1) {
            throw std::runtime_error("the flat file ends early");
        }
    } else if constexpr (requires { value.has_value(); }) {
        bool present = value.has_value();
        transfer(file, direction, present);
        if (present) {
            transfer(file, direction, value ? *value : value.emplace());
        }
    } else if constexpr (requires { value.size(); }) {
        std::uint64_t size = value.size();
        transfer(file, direction, size);
        if constexpr (requires { value.resize(size); }) {
            value.resize(size);
        }
        for (auto& element : value) {
            transfer(file, direction, element);
        }
    } else {
        visit_members(value, [&](auto&... members) { (transfer(file, direction, members), ...); });
    }
}

} // namespace riposte::flat
