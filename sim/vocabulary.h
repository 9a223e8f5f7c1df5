// The game's fixed words. Packs, events and replays spell them as they are spelt here.
#pragma once

#include "sim/math/units.h"

#include <array>
#include <optional>
#include <string_view>

// Declares an enum whose values can be counted, named and parsed.
#define RIPOSTE_ENUM(Name, ...)                                                                    \
    enum class Name : std::uint8_t { __VA_ARGS__ };                                                \
    constexpr std::string_view enum_names(Name) {                                                  \
        return #__VA_ARGS__;                                                                       \
    }

namespace riposte::sim {

// The same from a table, which is a macro that calls ROW(name, ...) for each value.
#define RIPOSTE_ENUMERATOR(name, ...) name,
#define RIPOSTE_WORD(name, ...) ", " #name
#define RIPOSTE_ENUM_FROM(Name, TABLE)                                                             \
    enum class Name : std::uint8_t { TABLE(RIPOSTE_ENUMERATOR) };                                  \
    constexpr std::string_view enum_names(Name) {                                                  \
        return std::string_view(TABLE(RIPOSTE_WORD)).substr(2);                                    \
    }

template <class Enum>
concept NamedEnum = requires(Enum value) { enum_names(value); };

template <NamedEnum Enum> inline constexpr std::size_t count_of = count_names(enum_names(Enum{}));

template <NamedEnum Enum> constexpr std::size_t index_of(Enum value) {
    return static_cast<std::size_t>(value);
}

template <NamedEnum Enum>
inline constexpr auto values_of = [] {
    std::array<Enum, count_of<Enum>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<Enum>(index);
    }
    return values;
}();

std::string_view name_in_list(std::string_view names, std::size_t index); // empty past the end

template <NamedEnum Enum> std::string_view name_of(Enum value) {
    return name_in_list(enum_names(value), index_of(value));
}

template <NamedEnum Enum> std::optional<Enum> parse_enum(std::string_view name) {
    for (std::size_t index = 0; index < count_of<Enum>; ++index) {
        if (name_of(static_cast<Enum>(index)) == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

// One value for each of an enum's values, in order. It stops compiling when the enum grows.
template <NamedEnum Enum, class Value> class EnumTable {
public:
    template <class... Values>
        requires(sizeof...(Values) == count_of<Enum>)
    constexpr EnumTable(Values... values) : values_{static_cast<Value>(values)...} {}

    constexpr const Value& operator[](Enum key) const { return values_.at(index_of(key)); }

private:
    std::array<Value, count_of<Enum>> values_;
};

RIPOSTE_ENUM(Side, party, enemies)
RIPOSTE_ENUM(Outcome, unfinished, victory, defeat, escaped)
RIPOSTE_ENUM(Action, none, attack, guard, brace, reposition, disengage, maneuver)
RIPOSTE_ENUM(Intent, attack, guard, brace, disengage, reposition, pressure, protect, finish)
RIPOSTE_ENUM(Dimension, health, morale, state, target, engagement, allies, terrain, threat, tempo,
             stats, resources, bias)
RIPOSTE_ENUM(State, guarded, off_balance, exposed, fleeing, pinned, staggered)
// `covered` is the rulebook's PROTECTED, a word that C++ keeps for itself.
RIPOSTE_ENUM(Engagement, engaged, covered, backline, isolated)
RIPOSTE_ENUM(Participation, observing, engaged, supporting, disengaging)
RIPOSTE_ENUM(Presence, fighting, down, gone, yielded)
RIPOSTE_ENUM(Autoattack, stopped, attacking, paused)
RIPOSTE_ENUM(Activity, idle, windup, recovery, flinch, guard, brace, dash, retreat, intercept)
RIPOSTE_ENUM(Role, none, minion, brute, artillery, healer, controller, boss, bodyguard, sentinel,
             skirmisher)
RIPOSTE_ENUM(RangeBand, engaged, near, far)
RIPOSTE_ENUM(Terrain, chokepoint, open, cramped, slick, obscured, elevated, hazard, safe,
             no_pursuit)
RIPOSTE_ENUM(HitStyle, balanced, precise, forceful)
RIPOSTE_ENUM(Dominant, force, precision, composure)
RIPOSTE_ENUM(RollKind, hit, critical, counter, breakthrough, stabilize, reposition, disengage,
             intercept, opportunity, interrupt, read, trigger)
// What the event `combat.reaction` calls a spent reaction.
RIPOSTE_ENUM(Reaction, none, parry, block, counter_step, glance)
RIPOSTE_ENUM(EncounterKind, fight, drill, boss, horde)
RIPOSTE_ENUM(ObjectiveKind, defeat_all, survive, protect, reach, perform)
// The four reads, and what else a drill can ask the player to bring off.
RIPOSTE_ENUM(Feat, riposte, stand_firm, outflank_guard, strike_brace, disengage, finisher)
// What the event `boss.phase` calls a phase's rule. The rule itself is a status.
RIPOSTE_ENUM(Bend, none, unguardable, haste, unstoppable, no_flank, ignores_armor, reads, whirlwind,
             tireless)
// Why a press did not fire.
RIPOSTE_ENUM(Refusal, none, busy, stamina, pinned, cooldown, resource, no_target, out_of_range,
             prerequisite, no_maneuver, door_held, door_locked, nothing_here, no_reaction,
             cannot_act)
RIPOSTE_ENUM(Assist, wider_reads, less_damage)
// `outflank` marks no ground: it is an arrow from the tell's origin to its landing place.
RIPOSTE_ENUM(TellKind, attack, shot, unguardable, outflank, support, hazard, shove)
// What beats a tell. A stance is beaten by an `outflank` or a `strike`.
RIPOSTE_ENUM(Answer, guard, brace, dash, outflank, strike, none)
// What a push ended against.
RIPOSTE_ENUM(Barrier, wall, fighter, pit, water)
// A lever unlocks its room's doors. A brazier tips over into a hazard, away from who kicked it.
RIPOSTE_ENUM(FixtureKind, lever, brazier)

inline constexpr std::size_t maneuver_slots = 4;
inline constexpr std::size_t resource_slots = 3;

constexpr Answer answer_to(TellKind kind) {
    using enum Answer;
    return EnumTable<TellKind, Answer>{guard, guard, dash, brace, none, dash, brace}[kind];
}

constexpr Side opposite(Side side) {
    return side == Side::party ? Side::enemies : Side::party;
}

} // namespace riposte::sim
