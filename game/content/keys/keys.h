// The table of every key that a pack may have. It drives reading, validation, overrides, the JSON
// Schema and the reference page.
#pragma once

#include "sim/vocabulary.h"

#include <any>
#include <functional>
#include <string>
#include <vector>

namespace riposte::game::content {

inline constexpr int pack_format = 1;
inline constexpr int max_rows = 1000; // of one table
inline constexpr int max_amount = 10'000;
inline constexpr int max_percent = 1000;
inline constexpr int max_ticks = 216'000; // an hour
inline constexpr int max_room_millimetres = 300'000;

enum class Kind : std::uint8_t {
    number,
    flag,
    text,
    id,        // a new name
    keyword,   // one of the game's own words
    reference, // a name that the pack gives to something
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

// What a reference names.
RIPOSTE_ENUM(Table, none, entity, weapon, armor, damage_type, maneuver, resource, bias, hazard,
             room, faction, district, encounter, stat, attribute, tag, line)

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
    Table table = Table::none; // what a reference names, or a list defines
    bool open = false;         // a reference that may bring in a new name, with a warning
    std::vector<Word> words;
    std::vector<Type> parts; // a list's entry; a dictionary's key and value
    const Record* record = nullptr;
    std::string_view form; // a list whose positions have meanings, such as [x, y]
};

struct Key;

// A value that has been read and checked.
struct Value {
    const Type* type = nullptr; // null: it could not be read, and has been reported
    const Key* key = nullptr;   // in a record
    std::string name;           // in a record or a dictionary
    int slot = -1;              // in a dictionary or a table: which row it fills
    int number = 0;             // also a flag, a keyword, a reference's row and a colour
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
    template <class... Kinds> Key only(Kinds... values) && {
        kinds = ((1U << static_cast<unsigned>(values)) | ...);
        return std::move(*this);
    }
};

struct Record {
    std::string_view name;
    std::string_view meaning;
    std::vector<Key> keys;
    std::string_view shorthand; // the key that a bare word stands for
    std::string_view selector;  // the keyword that decides which other keys apply
};

const Record& pack_record();
const Type& pack_type();

// Every record that a pack can hold, the pack's own first.
std::vector<const Record*> all_records();

const Key* find_key(const Record& record, std::string_view name);
std::string kinds_of(const Record& record, const Key& key); // "push or pull"

// Walking a key path. A type is null where the path has left the table.
std::string_view take_step(std::string_view& path, const Type* parent);
const Type* type_below(const Type* type, std::string_view step);
bool holds_several(const Type* type);

// "a whole number from 1 to 9", for messages and the reference.
std::string describe(const Type& type);
std::string noun_of(Table table);
int decimals_of(Unit unit);
std::string as_written(const Type& type, int number);

} // namespace riposte::game::content
