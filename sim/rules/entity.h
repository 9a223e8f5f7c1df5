// Kinds of fighter, and what shapes their choices.
#pragma once

#include "sim/rules/arms.h"

#include <array>

namespace riposte::sim {

inline constexpr int max_stat = 99;
inline constexpr std::size_t max_deck_cards = 64;
inline constexpr Length narrowest_body{150}; // a radius
inline constexpr Length ordinary_body{400};
inline constexpr Length widest_body{800};

struct Stats {
    int attack = 5;
    int precision = 5;
    int resolve = 3;
    RIPOSTE_FIELDS(attack, precision, resolve)
};

using IntentShifts = std::array<int, count_of<Intent>>;

// Applies to every entity that carries its id as a tag.
struct Bias {
    std::string id;
    IntentShifts intents{};
    int flee_threshold = 0; // added
    bool never_flees = false;
};

RIPOSTE_ENUM(Pursuit, none, brief, lasting) // a pack says none, short or long

// What a role means. Threat weights are percents.
struct RoleProfile {
    IntentShifts intents{};
    int intercept = 0;
    int damage_threat = 100;
    int healing_threat = 100;
    int control_threat = 100;
    int closeness_threat = 100;
    int exposed_threat = 0; // added to an EXPOSED target's threat
    int soak_percent = 0;   // of knockback, and of the wound it takes to stagger
    Ticks extra_delay;      // before it notices a tell or a stance
    RangeBand band = RangeBand::engaged;
    Pursuit pursuit = Pursuit::brief;
};

struct Resource {
    std::string id;
    int max = 100;
    int start = 0;
    std::vector<StatusId> statuses; // whoever holds it has these, which are all that it does
};

struct Phase {
    int below_percent = 50; // of health; phases are listed in falling order
    Bend announced_as = Bend::none;
    std::vector<StatusId> statuses; // it has these until the next phase
    IntentShifts intents{};
    std::vector<ManeuverId> maneuvers; // replace the old ones, if there are any
    std::vector<Effect> effects;       // on itself, as the phase begins
};

inline constexpr WeaponId default_weapon{0};
inline constexpr WeaponId unarmed{1};

struct Loot {
    WeaponId weapon; // one of these three
    ArmorId armor;
    ManeuverId maneuver;
    int chance = 100;
};

struct Entity {
    std::string id;
    Role role = Role::none;
    int hp = 30;
    Stats stats;
    int accuracy = 0;
    int dodging = 0;
    int read_chance = 0;
    int interrupt_chance = 0;
    int speed_percent = 100;
    int experience = 10; // for beating it
    Length radius = ordinary_body;
    std::optional<int> morale;
    std::optional<Ticks> windup; // under the AI; a player always has player_windup_ticks
    std::optional<RangeBand> preferred_band;
    std::optional<Pursuit> pursuit;
    std::optional<Action> puppet; // a dummy or a drillmaster: it only repeats this; `none` stands
    bool immortal = false;        // it never drops below 1 hp, and heals when left alone
    bool backliner = false;       // it has one of the pack's backline_tags
    bool protector = false;       // it has one of the pack's protector_tags
    WeaponId weapon = default_weapon;
    ArmorId armor;
    FactionId faction;
    std::vector<BiasId> biases;
    std::vector<ManeuverId> maneuvers; // at most maneuver_slots
    std::vector<ResourceId> resources; // at most resource_slots
    std::vector<StatusId> statuses;
    std::vector<ManeuverId> deck; // if it has one, its maneuver slots are a hand drawn from this
    std::vector<Phase> phases;
    std::vector<Loot> loot;
};

} // namespace riposte::sim
