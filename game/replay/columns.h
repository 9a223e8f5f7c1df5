// A record's stored fields, flattened into named numbers such as position.x and
// maneuvers[2].cooldown.
#pragma once

#include "game/replay/stored_fields.h"

#include <cstring>

namespace riposte::game {

// What a number means, in a file or in this build.
struct ColumnName {
    std::string name;
    std::vector<std::string> words; // of an enum: the word for each value
    bool is_set = false;            // each bit stands for one of the words
};

struct Column : ColumnName {
    std::size_t offset = 0; // in the row
    std::int64_t (*get)(const char* field) = nullptr;
    void (*set)(char* field, std::int64_t value) = nullptr;
    bool (*fits)(std::int64_t value, const sim::Stage& stage) = nullptr; // so that it can be drawn
    bool picks_kind = false;              // it says which kind of cue or command the row is
    std::optional<std::int64_t> for_kind; // only rows of that kind have it
};

// Visits the columns that a row has. One that picks the kind may be set by the visit.
template <class Visit>
void for_each_column(const std::vector<Column>& columns, const char* row, Visit visit) {
    std::optional<std::int64_t> kind;
    for (const Column& column : columns) {
        if (!column.for_kind || column.for_kind == kind) {
            visit(column);
            kind = column.picks_kind ? column.get(row + column.offset) : kind;
        }
    }
}

// How many rows an id can name.
inline std::size_t rows_of(const sim::Stage& stage, sim::EntityId) {
    return stage.actors.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::WeaponId) {
    return stage.weapons.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::ArmorId) {
    return stage.armor.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::ManeuverId) {
    return stage.maneuvers.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::StatusId) {
    return stage.statuses.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::LineId) {
    return stage.lines.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::ResourceId) {
    return stage.resources.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::HazardId) {
    return stage.hazards.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::RoomId) {
    return stage.rooms.size();
}
inline std::size_t rows_of(const sim::Stage& stage, sim::EncounterId) {
    return stage.encounters.size();
}
inline std::size_t rows_of(const sim::Stage& /*stage*/, sim::ConsequenceId) {
    return sim::max_consequences;
}
inline std::size_t rows_of(const sim::Stage& /*stage*/, sim::PlayerId) {
    return sim::max_players;
}

template <class T> bool fits_stage(std::int64_t value, const sim::Stage& stage) {
    constexpr std::int64_t ten_kilometres = 10'000'000;
    if constexpr (WrapsNumber<T> && requires(T id) { id.index(); }) {
        return value >= -1 && value < static_cast<std::int64_t>(rows_of(stage, T{}));
    } else if constexpr (Is<T, sim::Length>) {
        return value >= -ten_kilometres && value <= ten_kilometres;
    } else if constexpr (Is<T, int> || Is<T, sim::Ticks>) {
        return value >= sim::long_ago.value && value <= sim::forever.value;
    } else {
        return true;
    }
}

template <sim::NamedEnum Enum> std::vector<std::string> words_of_enum(Enum /*any*/) {
    std::vector<std::string> words;
    words.reserve(sim::count_of<Enum>);
    for (const Enum value : sim::values_of<Enum>) {
        words.emplace_back(name_of(value));
    }
    return words;
}
template <class Enum> std::vector<std::string> words_of_enum(sim::Flags<Enum> /*any*/) {
    return words_of_enum(Enum{});
}

// Walks a sample row, and notes where in it each number lies.
struct ColumnFinder {
    const char* row;
    std::vector<Column> found;
    std::optional<std::int64_t> kind;

    static std::string name_below(std::string_view name, std::string_view key);
    Column& add_column(const std::string& name, const void* field, decltype(Column::fits) fits);

    template <class Number, class T> void add_number(const std::string& name, const T& field) {
        Column& column = add_column(name, &field, fits_stage<T>);
        column.get = [](const char* at) {
            Number number{};
            std::memcpy(&number, at, sizeof number);
            return static_cast<std::int64_t>(number);
        };
        column.set = [](char* at, std::int64_t value) {
            const auto number = static_cast<Number>(value);
            std::memcpy(at, &number, sizeof number);
        };
        if constexpr (sim::NamedEnum<T> || EnumSet<T>) {
            column.words = words_of_enum(field);
            column.is_set = EnumSet<T>;
        }
    }

    // A kind's own fields are named after it: combat.hit.damage.
    template <class Any> void add_kinds(const std::string& name, Any& field) {
        Column& column = add_column(name, &field, fits_stage<Any>);
        column.words.assign(sim::kind_words<Any>.begin(), sim::kind_words<Any>.end());
        column.picks_kind = true;
        column.get = [](const char* at) {
            return static_cast<std::int64_t>(reinterpret_cast<const Any*>(at)->index());
        };
        column.set = [](char* at, std::int64_t value) {
            *reinterpret_cast<Any*>(at) = sim::blanks<Any>.at(static_cast<std::size_t>(value));
        };
        for (const Any& blank : sim::blanks<Any>) {
            field = blank;
            kind = static_cast<std::int64_t>(field.index());
            const std::string_view word = sim::kind_words<Any>.at(field.index());
            const auto add_own = [&](const char* key, auto& part) {
                add(name_below(word, key), part);
            };
            std::visit([&](auto& own) { for_each_key(own, add_own, add_own); }, field);
        }
        kind.reset();
    }

    // Lists are left out: each is a table of its own.
    template <class T> void add(const std::string& name, T& field) {
        if constexpr (WrapsNumber<T>) {
            add_number<decltype(field.value)>(name, field);
        } else if constexpr (EnumSet<T>) {
            add_number<decltype(field.bits)>(name, field);
        } else if constexpr (std::is_scalar_v<T>) {
            add_number<T>(name, field);
        } else if constexpr (OneOfKinds<T>) {
            add_kinds(name, field);
        } else if constexpr (Stored<T>) {
            const auto add_part = [&](std::string_view key, auto& part) {
                add(name_below(name, key), part);
            };
            stored_fields(add_part, field);
        } else if constexpr (!List<T>) {
            for (std::size_t index = 0; index < field.size(); ++index) {
                add(name + '[' + std::to_string(index) + ']', field[index]);
            }
        }
    }
};

template <Stored Row> std::vector<Column> columns_of() {
    Row sample{};
    ColumnFinder finder{reinterpret_cast<const char*>(&sample)};
    finder.add("", sample);
    return std::move(finder.found);
}

} // namespace riposte::game
