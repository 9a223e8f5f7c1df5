// Weapons, armor, maneuvers and hazards: the pack's ways to hurt and help.
#pragma once

#include "sim/rules/status.h"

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
    std::vector<StatusId> statuses; // its wielder has these
    // Each is a step with no name of its own. With none, the blow is the plain swing.
    ManeuverId steps;   // the first. A player takes one a swing, and the AI all of them at once
    ManeuverId riposte; // the blow back
    ManeuverId finisher;
};

struct Armor {
    std::string id;
    std::string material;
    std::vector<int> reduction;     // by DamageTypeId; types past the end get 0
    std::vector<StatusId> statuses; // its wearer has these
};

// Whom a maneuver touches. With no shape it is the one target; with one, that side within it.
RIPOSTE_ENUM(Aim, enemy, ally, self)
// How the user moves as it lands. A `charge` rushes along the area. A `leap` jumps to the target,
// or with none the way that the user walks, over anything but a wall. An `outflank` marks no
// ground: it gets behind the target and strikes there.
RIPOSTE_ENUM(Motion, none, charge, leap, outflank)

inline constexpr std::size_t max_steps = 8;
inline constexpr int max_shots = 9;

// A maneuver with steps is one row a step, linked by `next`. Its first row is the one that fighters
// hold, and only that one's costs, cooldown, intent and needs count.
struct Maneuver {
    std::string id; // the same for all its steps
    int stamina = 0;
    ResourceId resource;
    int resource_cost = 0;
    Ticks cooldown{240};
    Length range{1800};
    std::optional<Ticks> windup; // otherwise the user's own. For a stance, how long it is held
    Ticks action_cost{20};
    Aim aim = Aim::enemy;
    Shape shape = Shape::none; // none, aimed at an enemy, is a narrow wedge as long as the range
    bool swings = false;       // in place of a shape and a range, it has the weapon's own
    Anchor anchor = Anchor::self;
    Length radius{2000}; // circle; ring: the safe ground inside it
    Length width{1200};  // line and ring
    Degrees arc{100};    // wedge
    int shots = 0;       // it fires this many projectiles, as far as the range, in place of a shape
    Degrees spread{30};  // between the first shot and the last
    int accuracy = 0;
    // guard; brace, for a shove, which goes through a guard; dash, if nothing stops it. With
    // `outflank` or `strike` it is no blow, but the guard or the brace that those beat.
    Answer answer = Answer::guard;
    Motion motion = Motion::none;
    bool feint = false; // its tell turns into the next step's before it can be read
    bool stops_autoattack = false;
    std::optional<Intent> intent; // which the AI uses it for; see intent_served
    Condition needs;
    std::vector<Modifier> modifiers; // to its own blow: hit and critical chances, damage and armor
    std::vector<Effect> effects;

    ManeuverId next;
    Ticks delay{12};            // from the step before landing to this one's tell
    int step = 0;               // how many come before it
    WeaponId weapon;            // whose step, riposte or finisher it is, if it is not a maneuver's
    bool always_useful = false; // finish_rules works this out
};

// A row that a pack names, and not a later step or a part of a weapon.
inline bool is_named(const Maneuver& maneuver) {
    return maneuver.step == 0 && !maneuver.weapon;
}

inline bool is_stance(const Maneuver& step) {
    return step.answer == Answer::outflank || step.answer == Answer::strike;
}

struct Hazard {
    std::string id;
    int damage = 0;
    DamageTypeId damage_type; // none ignores armor
    Ticks period{150};
    Ticks windup{45}; // at most the period
    ResourceId resource;
    int resource_change = 0;
    std::vector<StatusId> statuses; // each pulse gives these
};

} // namespace riposte::sim
