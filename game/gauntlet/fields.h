// Writes and reads records as JSON, from one list of each record's keys. A record has a function
// `fields(visit, record)` in this namespace that calls `visit(key, member)` for each.
#pragma once

#include "game/gauntlet/run.h"
#include "support/error.h"
#include "support/json.h"
#include "support/json_reader.h"

#include <limits>

namespace riposte::game::gauntlet {

template <class Value>
concept Keyed = requires { typename Value::mapped_type; };
template <class Value>
concept Optional = requires(Value value) { value.has_value(); };

template <class Visit> void fields(const Visit& visit, sim::Vec2& at) {
    visit("x_mm", at.x.value);
    visit("y_mm", at.y.value);
}

template <class Visit> void fields(const Visit& visit, sim::Colour& colour) {
    visit("red", colour.red);
    visit("green", colour.green);
    visit("blue", colour.blue);
}

template <class Value> Json to_stored(const Value& value) {
    if constexpr (std::is_arithmetic_v<Value> || std::is_same_v<Value, std::string>) {
        return Json(value);
    } else if constexpr (std::is_enum_v<Value>) {
        return Json(sim::name_of(value));
    } else if constexpr (Optional<Value>) {
        return value ? to_stored(*value) : Json();
    } else if constexpr (Keyed<Value>) {
        Json object = Json::object();
        for (const auto& [key, item] : value) {
            object[key] = to_stored(item);
        }
        return object;
    } else if constexpr (std::ranges::range<Value>) {
        return json_list(value, [](const auto& item) { return to_stored(item); });
    } else {
        Json object = Json::object();
        // `fields` serves reading too, so it takes a record that it may change. This changes none.
        fields([&](const char* key, const auto& member) { object[key] = to_stored(member); },
               const_cast<Value&>(value));
        return object;
    }
}

inline void require_stored(bool holds, std::string_view key) {
    if (!holds) {
        throw BadInput("'{}' is missing or wrong", key);
    }
}

template <class Number> Number stored_number(const JsonInput& json, std::string_view key) {
    if constexpr (std::is_signed_v<Number>) {
        require_stored(json.is_number_unsigned()
                           ? json.get<std::uint64_t>() <= std::uint64_t{2} * most_count
                           : json.is_number_integer() && json.get<std::int64_t>() >= -most_count,
                       key);
    } else {
        require_stored(json.is_number_unsigned() &&
                           json.get<std::uint64_t>() <= std::numeric_limits<Number>::max(),
                       key);
    }
    return json.get<Number>();
}

// Trusts nothing, and throws BadInput that names the key.
template <class Value> void from_stored(const JsonInput& json, std::string_view key, Value& value) {
    if constexpr (std::is_same_v<Value, bool>) {
        require_stored(json.is_boolean(), key);
        value = json.get<bool>();
    } else if constexpr (std::is_integral_v<Value>) {
        value = stored_number<Value>(json, key);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        require_stored(json.is_string(), key);
        value = json.get<std::string>();
    } else if constexpr (std::is_enum_v<Value>) {
        const auto word = sim::parse_enum<Value>(json.is_string() ? json.get<std::string>() : "");
        require_stored(word.has_value(), key);
        value = word.value_or(Value{});
    } else if constexpr (Optional<Value>) {
        if (!json.is_null()) {
            from_stored(json, key, value.emplace());
        }
    } else if constexpr (Keyed<Value>) {
        require_stored(json.is_object(), key);
        for (const auto& item : json.items()) {
            from_stored(item.value(), key, value[item.key()]);
        }
    } else if constexpr (std::ranges::range<Value>) {
        require_stored(json.is_array(), key);
        for (const JsonInput& item : json) {
            typename Value::value_type one{};
            from_stored(item, key, one);
            value.insert(value.end(), std::move(one));
        }
    } else {
        require_stored(json.is_object(), key);
        fields(
            [&](const char* name, auto& member) {
                require_stored(json.contains(name), name);
                from_stored(json.at(name), name, member);
            },
            value);
    }
}

// Each key is its member's name, so renaming a member changes the format.
#define RIPOSTE_STORED(Record, ...)                                                                \
    template <class Visit> void fields(const Visit& visit, Record& record) {                       \
        NLOHMANN_JSON_EXPAND(NLOHMANN_JSON_PASTE(RIPOSTE_STORED_KEY, __VA_ARGS__))                 \
    }
#define RIPOSTE_STORED_KEY(name) visit(#name, record.name);

} // namespace riposte::game::gauntlet
