// Weapons, armor, maneuvers and hazards: the pack's ways to hurt and help.
#pragma once

#include "sim/effect_kinds.h"
#include "sim/math/geometry.h"
#include "sim/vocabulary.h"

#include <optional>
#include <string>
#include <vector>

namespace riposte::sim {

// Ignores a share of any armor made of `material`.
struct Bypass {
    std::string material;
    int percent = 0;
};

struct DamageType {
    std::string id;
    std::vector<Bypass> bypass;
};

struct Weapon {
    std::string id;
    int damage_min = 7;
    int damage_max = 7;
    DamageTypeId damage_type{0};
    int speed_percent = 100;              // speed_cost
    std::optional<Ticks> attack_interval; // instead of speed_cost
    int crit_percent = 0;
    std::optional<Length> reach; // a ranged weapon's range; otherwise the rules' melee_reach
    std::optional<Degrees> arc;
    bool ranged = false;
    bool unguardable = false;
    std::vector<int> combo_percents; // the multiplier at each step of the chain
    std::vector<Bypass> bypass;
};

struct Armor {
    std::string id;
    std::string material;
    std::vector<int> reduction; // by DamageTypeId; types past the end get 0
};

RIPOSTE_ENUM(Recipient, target, self) // target: everyone that the maneuver touches
// refresh: restart the timer; stack: add up to max_stacks; ignore: the first one stands.
RIPOSTE_ENUM(Stacking, refresh, stack, ignore)
RIPOSTE_ENUM(Attribute, attack, precision, resolve, dodging)

// Each kind reads only the fields that name it.
struct Effect {
    EffectKind kind = EffectKind::damage;
    Recipient recipient = Recipient::target;
    int amount = 0;           // damage (in place of the weapon's roll, if not 0), heal, each pulse
                              // over time, modify, resource, morale, stamina; summon: how many
    int percent = 100;        // damage: share of the roll
    DamageTypeId damage_type; // damage; none is the weapon's
    Ticks duration{60}; // over time, modify, apply_state, taunt, disarm, tag_zone, grant_reaction
    Ticks period{60};   // over time
    Stacking stacking = Stacking::refresh; // over time, modify
    int max_stacks = 3;
    Attribute attribute = Attribute::attack; // modify
    State state = State::off_balance;        // apply_state, clear_state
    Length distance{2000};                   // push, pull; tag_zone: the radius
    EntityId entity;                         // summon
    Flags<Terrain> tags;                     // tag_zone
    HazardId hazard;                         // tag_zone
    Reaction reaction = Reaction::parry;     // grant_reaction
    ResourceId resource;                     // resource
};

// Whom a maneuver touches. With no shape it is the one target; with one, that side within it.
RIPOSTE_ENUM(Aim, enemy, ally, self)
RIPOSTE_ENUM(Anchor, self, target) // where a circle is centred

struct Prerequisites {
    Flags<State> target_states; // any of these
    Flags<State> own_states;    // any of these
    Flags<Terrain> terrain;     // any of these
    int own_hp_below_percent = 101;
    int target_hp_below_percent = 101;
};

struct TerrainBonus {
    Terrain terrain = Terrain::open; // under the user
    int hit = 0;
    int damage = 0;
};

struct Maneuver {
    std::string id;
    int stamina = 0;
    ResourceId resource;
    int resource_cost = 0;
    Ticks cooldown{240};
    Length range{1800};
    std::optional<Ticks> windup; // otherwise the user's own
    Ticks action_cost{20};
    Aim aim = Aim::enemy;
    Shape shape = Shape::none; // none, aimed at an enemy, is a narrow wedge as long as the range
    Anchor anchor = Anchor::self;
    Length radius{2000}; // circle
    Length width{1200};  // line
    Degrees arc{100};    // wedge
    int accuracy = 0;
    bool unguardable = false;
    bool charge = false; // the user rushes along the area as it lands
    bool stops_autoattack = false;
    std::optional<Intent> intent; // which the AI uses it for; otherwise attack, protect for an
                                  // ally's, guard for its own
    Prerequisites needs;
    std::vector<TerrainBonus> terrain_bonuses;
    std::vector<Effect> effects;
};

inline constexpr std::size_t max_effects = 16; // a maneuver or a phase

struct Hazard {
    std::string id;
    int damage = 0;
    DamageTypeId damage_type; // none ignores armor
    Ticks period{150};
    Ticks windup{45}; // at most the period
    ResourceId resource;
    int resource_change = 0;
};

} // namespace riposte::sim
