// A table of the keys that a file may have. It drives reading and validation, and can be written
// out as a schema or a reference page.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace riposte::yaml {

inline constexpr int max_rows = 1000; // of one table or dictionary

enum class Kind : std::uint8_t {
    number, // kept as an integer
    real,   // kept as a float, so never for the rules
    flag,
    text,
    id,        // a new name
    keyword,   // one of the game's own words
    reference, // one of a NameSet's names
    colour,
    list,
    record,     // fixed keys
    dictionary, // keys of one type, values of another
    ignored,
};

// How a number is written. It is always kept as an integer.
enum class Unit : std::uint8_t {
    whole,
    ticks,
    percent,  // 15
    fraction, // 0.15, kept as a percent
    factor,   // 1.5, kept as a percent
    metres,   // kept as millimetres
};

struct Notation {
    std::string_view noun;
    std::size_t decimals = 0;
    std::string_view on_more_decimals; // advice for a number that has too many
};
Notation notation_of(Unit unit);

// A kind of thing that references name. Its address is its identity.
struct NameSet {
    std::string_view noun;
    std::string_view if_new; // the warning when an open reference brings in a name
};

struct Word {
    std::string name;
    int value = 0;
};

struct Record;

struct Type {
    Kind kind = Kind::ignored;
    int least = 0; // a number as it is kept, a list's entries, or a text's bytes
    int most = 0;
    Unit unit = Unit::whole;
    const NameSet* names = nullptr; // what a reference names, or a list defines
    bool open = false;              // a reference that may bring in a new name, with a warning
    std::vector<Word> words;
    std::vector<Type>
        parts; // a list's entry, or one for each position; a dictionary's key and value
    const Record* record = nullptr;
    std::string_view form; // a list whose positions have meanings, such as [x, y]
    float real_least = 0;
    float real_most = 0;
    std::string (*complaint)(std::string_view text) = nullptr; // a further check of a text
};

struct Key;

// A value that has been read and checked.
struct Value {
    const Type* type = nullptr; // null: it could not be read, and has been reported
    const Key* key = nullptr;   // in a record
    std::string name;           // in a record or a dictionary
    int slot = -1;              // in a dictionary or a table: which row it fills
    int number = 0;             // also a flag, a keyword, a reference's row and a colour
    float real = 0;
    std::string text;
    std::vector<Value> items;
};

struct Key {
    std::string_view name;
    Type type;
    std::string_view meaning;
    std::function<void(std::any row, const Value& value)> store;
    std::string fallback; // what holds when it is left out
    bool is_required = false;
    std::uint32_t kinds = 0; // a bit for each value of the record's selector; 0 is all

    Key required() &&;
    Key otherwise(std::string text) &&;
    template <class Kind> Key only(const std::vector<Kind>& values) && {
        kinds = 0;
        for (const Kind value : values) {
            kinds |= 1U << static_cast<unsigned>(value);
        }
        return std::move(*this);
    }
    template <class... Kinds> Key only(Kinds... values) && {
        return std::move(*this).only(std::vector{values...});
    }
};

struct Record {
    std::string_view name;
    std::string_view meaning;
    std::vector<Key> keys;
    std::string_view shorthand;       // the key that a bare word stands for
    std::string_view selector;        // the keyword that decides which other keys apply
    bool hashes_as_shorthand = false; // with only that key, it is the bare word to a hash
};

const Key* find_key(const Record& record, std::string_view name);
std::string kinds_of(const Record& record, const Key& key); // "push or pull"

// "a whole number from 1 to 9", for messages and the reference.
std::string describe(const Type& type);
std::string as_written(const Type& type, int number);

} // namespace riposte::yaml
