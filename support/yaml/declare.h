// The words in which a table of keys is written.
#pragma once

#include "support/spelling.h"
#include "support/yaml/store.h"

namespace riposte::yaml {

inline Type number(Unit unit, int least, int most) {
    return {Kind::number, least, most, unit};
}
inline Type whole(int least, int most) {
    return number(Unit::whole, least, most);
}
inline Type real(float least, float most) {
    return {.kind = Kind::real, .real_least = least, .real_most = most};
}
inline Type flag() {
    return {Kind::flag};
}
inline Type short_text() {
    return {Kind::text, 0, 200};
}
inline Type new_id() {
    return {Kind::id, 1, max_id_bytes};
}
inline Type colour() {
    return {Kind::colour};
}
inline Type reference(const NameSet& names) {
    return {.kind = Kind::reference, .names = &names};
}
inline Type record(const Record& keys) {
    return {.kind = Kind::record, .record = &keys};
}
inline Type list(Type entry, std::size_t most, int least = 0) {
    return {.kind = Kind::list,
            .least = least,
            .most = static_cast<int>(most),
            .parts = {std::move(entry)}};
}
// A list whose positions have meanings. `form` shows them, such as [x, y].
inline Type tuple(std::string_view form, std::vector<Type> parts) {
    const int count = static_cast<int>(parts.size());
    return {
        .kind = Kind::list, .least = count, .most = count, .parts = std::move(parts), .form = form};
}
inline Type dictionary(Type key, Type value) {
    return {
        .kind = Kind::dictionary, .most = max_rows, .parts = {std::move(key), std::move(value)}};
}

// The words, as in "dice, metered", stand for 0, 1, 2 and so on.
inline Type keywords(std::string_view words) {
    Type type{Kind::keyword};
    while (!words.empty()) {
        const std::string_view word = words.substr(0, words.find(','));
        type.words.push_back({std::string(word), static_cast<int>(type.words.size())});
        words.remove_prefix(std::min(words.size(), words.find_first_not_of(", ", word.size())));
    }
    return type;
}

// For an enum that has enum_names.
template <class Enum> Type keyword(std::initializer_list<Enum> left_out = {}) {
    Type type = keywords(enum_names(Enum{}));
    for (const Enum value : left_out) {
        std::erase_if(type.words, [&](const Word& word) { return word.value == int(value); });
    }
    return type;
}

// Declares the keys of one struct. A key's default is read from the struct itself.
template <class Row> struct KeysOf {
    template <class Owner, class Field>
    Key operator()(std::string_view name, Field Owner::*member, Type type,
                   std::string_view meaning = "") const {
        std::string fallback = fallback_of(Row{}.*member, type);
        return {name, std::move(type), meaning,
                [member](std::any row, const Value& value) {
                    store(std::any_cast<Row*>(row)->*member, value);
                },
                std::move(fallback)};
    }

    // A key of the struct's `look`.
    template <class Look, class Field>
    [[nodiscard]] Key look(std::string_view name, Field Look::*member, Type type,
                           std::string_view meaning) const {
        Key key = KeysOf<Look>{}(name, member, std::move(type), meaning);
        key.store = [member](std::any row, const Value& value) {
            store(std::any_cast<Row*>(row)->look.*member, value);
        };
        return key;
    }

    [[nodiscard]] Key id() const {
        return (*this)("id", &Row::id, new_id(), "What the rest of the pack calls it").required();
    }

private:
    template <class Field> static std::string fallback_of(const Field& field, const Type& type) {
        if constexpr (std::is_integral_v<Field> || std::is_enum_v<Field>) {
            return type.kind == Kind::reference ? "" : as_written(type, static_cast<int>(field));
        } else if constexpr (requires {
                                 field.value;
                                 field / 2 < field;
                             }) {
            return as_written(type, field.value);
        }
        return "";
    }
};

} // namespace riposte::yaml
