// Strong types for time, distance and ids, so that one cannot be passed as another.
#pragma once

#include "sim/fields.h"

#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace riposte::sim {

template <class Unit> struct Quantity {
    std::int32_t value = 0;
    RIPOSTE_FIELDS(value)

    friend constexpr bool operator==(Quantity a, Quantity b) { return a.value == b.value; }
    friend constexpr bool operator<(Quantity a, Quantity b) { return a.value < b.value; }
    friend constexpr bool operator>(Quantity a, Quantity b) { return a.value > b.value; }
    friend constexpr bool operator<=(Quantity a, Quantity b) { return a.value <= b.value; }
    friend constexpr bool operator>=(Quantity a, Quantity b) { return a.value >= b.value; }
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
    friend constexpr Quantity operator-(Quantity a) { return {-a.value}; }
    friend constexpr Quantity operator*(Quantity a, int times) { return {a.value * times}; }
    friend constexpr Quantity operator/(Quantity a, int parts) { return {a.value / parts}; }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

using Ticks = Quantity<struct TickUnit>;        // a moment or a span, in sixtieths of a second
using Length = Quantity<struct MillimetreUnit>; // millimetres
using Degrees = Quantity<struct DegreeUnit>;

// What a plain number in a table stands for.
enum class NumberUnit : std::uint8_t { number, ticks, millimetres };

inline constexpr int ticks_per_second = 60;
inline constexpr int millimetres_per_metre = 1000;
inline constexpr Ticks long_ago{-1'000'000'000};
inline constexpr Ticks forever{1'000'000'000};

// A row of one of the pack's tables. The default names no row.
template <class Table> struct Id {
    std::int16_t value = -1;
    RIPOSTE_FIELDS(value)

    static constexpr Id at(std::size_t row) { return {static_cast<std::int16_t>(row)}; }
    [[nodiscard]] constexpr std::size_t index() const { return static_cast<std::size_t>(value); }
    constexpr explicit operator bool() const { return value >= 0; }
    friend constexpr bool operator==(Id, Id) = default;
};

using EntityId = Id<struct EntityTable>;
using WeaponId = Id<struct WeaponTable>;
using ArmorId = Id<struct ArmorTable>;
using DamageTypeId = Id<struct DamageTypeTable>;
using ManeuverId = Id<struct ManeuverTable>;
using StatusId = Id<struct StatusTable>;
using LineId = Id<struct LineTable>; // something that a fighter says
using ResourceId = Id<struct ResourceTable>;
using BiasId = Id<struct BiasTable>;
using HazardId = Id<struct HazardTable>;
using RoomId = Id<struct RoomTable>;
using FactionId = Id<struct FactionTable>;
using DistrictId = Id<struct DistrictTable>;
using EncounterId = Id<struct EncounterTable>;
using ConsequenceId = Id<struct ConsequenceTable>; // one of an encounter's own
using PlayerId = Id<struct PlayerTable>;           // a seat, 0 to max_players - 1

inline constexpr std::size_t max_players = 4;
inline constexpr std::size_t max_consequences = 16; // of an encounter

// A generation handle: it never names a later fighter that reuses the slot.
struct FighterId {
    std::uint16_t slot = 0;
    std::uint16_t generation = 0; // 0 names nobody
    RIPOSTE_FIELDS(slot, generation)

    constexpr explicit operator bool() const { return generation != 0; }
    friend constexpr bool operator==(FighterId, FighterId) = default;

    // The form that events and messages show: 1, 2, 3... for a fight's first fighters, 0 for
    // nobody.
    [[nodiscard]] constexpr std::uint32_t number() const {
        return generation == 0 ? 0U : ((generation - 1U) << 16U) + slot + 1U;
    }
    static constexpr FighterId of_number(std::uint32_t number) {
        return number == 0 ? FighterId{}
                           : FighterId{static_cast<std::uint16_t>(number - 1),
                                       static_cast<std::uint16_t>(((number - 1) >> 16U) + 1)};
    }
};

// Unique in a fight. It ties a telegraph to its projectile, rolls and hits.
struct BlowId {
    std::uint32_t value = 0; // 0 names no blow
    RIPOSTE_FIELDS(value)

    constexpr explicit operator bool() const { return value != 0; }
    friend constexpr bool operator==(BlowId, BlowId) = default;
};

// A set of the values of one enum.
template <class Enum> struct Flags {
    static constexpr std::size_t count = count_names(enum_names(Enum{}));
    static_assert(count <= 64, "the enum has outgrown the bits");
    using Bits = std::conditional_t<count <= 16, std::uint16_t, std::uint64_t>;

    Bits bits = 0;
    RIPOSTE_FIELDS(bits)

    template <class... Values> static constexpr Flags of(Values... values) {
        Flags flags;
        (flags.set(values), ...);
        return flags;
    }
    [[nodiscard]] constexpr bool has(Enum value) const { return (bits & mask(value)) != 0; }
    [[nodiscard]] constexpr bool any() const { return bits != 0; }
    constexpr void set(Enum value, bool on = true) {
        bits = static_cast<Bits>(on ? bits | mask(value) : bits & ~mask(value));
    }
    friend constexpr Flags operator|(Flags a, Flags b) {
        return {static_cast<Bits>(a.bits | b.bits)};
    }
    friend constexpr Flags operator&(Flags a, Flags b) {
        return {static_cast<Bits>(a.bits & b.bits)};
    }
    friend constexpr bool operator==(Flags, Flags) = default;

private:
    static constexpr Bits mask(Enum value) {
        return static_cast<Bits>(std::uint64_t{1} << static_cast<unsigned>(value));
    }
};

// `percent` of `amount`, rounded toward zero.
constexpr int percent_of(int amount, int percent) {
    return static_cast<int>(std::int64_t{amount} * percent / 100);
}

} // namespace riposte::sim
