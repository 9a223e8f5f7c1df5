// The table of every key that a pack may have. It drives reading, validation, overrides, the JSON
// Schema and the reference page.
#pragma once

#include "sim/room.h"
#include "support/yaml/keys.h"

namespace riposte::game::content {

using namespace yaml;
using yaml::Record; // and not sim::Record

inline constexpr int pack_format = 1;
inline constexpr int max_amount = 10'000;
inline constexpr int max_percent = 1000;
inline constexpr int max_ticks = 216'000; // an hour
inline constexpr int max_room_millimetres = sim::max_room_side.value;

// What a pack's references name.
struct Table {
    static constexpr NameSet entity{"entity"};
    static constexpr NameSet weapon{"weapon"};
    static constexpr NameSet armor{"armor"};
    static constexpr NameSet maneuver{"maneuver"};
    static constexpr NameSet status{"status"};
    static constexpr NameSet measure{"measure"};
    static constexpr NameSet resource{"resource"};
    static constexpr NameSet bias{"bias"};
    static constexpr NameSet hazard{"hazard"};
    static constexpr NameSet room{"room"};
    static constexpr NameSet faction{"faction"};
    static constexpr NameSet district{"district"};
    static constexpr NameSet encounter{"encounter"};
    static constexpr NameSet stat{"stat"};
    static constexpr NameSet attribute{"stat"};
    static constexpr NameSet line{"narration line"};
    static constexpr NameSet damage_type{
        "damage type", "is a new damage type; if that is meant, list it under damage_types"};
    static constexpr NameSet tag{
        "tag", "does nothing: it is not a bias, nor listed under backline_tags or protector_tags"};
};

const Record& pack_record();
const Type& pack_type();

// Every record that a pack can hold, the pack's own first.
std::vector<const Record*> all_records();

// Walking a key path. A type is null where the path has left the table.
std::string_view pop_step(std::string_view& path, const Type* parent);
const Type* type_below(const Type* type, std::string_view step);
bool holds_several(const Type* type);

} // namespace riposte::game::content
