// One fighter's whole state. The records have no pointers and no padding, so their bytes can be
// hashed and copied. A field named `_until` is the first tick on which the thing no longer holds,
// and one named `reserved` fills what would otherwise be padding.
#pragma once

#include "sim/math/geometry.h"
#include "sim/rules/entity.h"

namespace riposte::sim {

inline constexpr int hp_ceiling = 200'000;

// What a player or the AI asks of its fighter.
struct Controls {
    Heading move;
    Heading aim; // of the waiting press
    Ticks pressed_at;
    Ticks press_waited; // in the buffer
    Action pressed = Action::none;
    std::uint8_t maneuver_slot = 0;
    bool holds_guard = false;
    bool holds_brace = false;
    RIPOSTE_FIELDS(move, aim, pressed_at, press_waited, pressed, maneuver_slot, holds_guard,
                   holds_brace)
};

// The primary action under way.
struct Doing {
    Ticks since;
    Ticks until;
    BlowId blow;
    FighterId target;
    Area area;    // a wind-up's telegraph; a dash's start and heading
    Vec2 landing; // where a dash or a step ends
    ManeuverId maneuver;
    Activity activity = Activity::idle;
    Action action = Action::none;
    bool may_read = false; // a deliberate press, which can be a read
    bool unguardable = false;
    bool circling = false;   // a dash round its target
    bool interrupts = false; // a reaction's swing, which staggers
    RIPOSTE_FIELDS(since, until, blow, target, area, landing, maneuver, activity, action, may_read,
                   unguardable, circling, interrupts)
};

// The ways to lose control. Each is followed by a beat of immunity.
RIPOSTE_ENUM(Restraint, stagger, pin, fright, disarm)

struct Timers {
    Ticks swing_at; // the first tick on which a swing may start to wind up
    Ticks stamina_at;
    Ticks iframes_until;
    Ticks braced_until;
    Ticks guard_dropped = long_ago;
    Ticks brace_dropped = long_ago;
    Ticks off_balance_since = long_ago;
    Ticks restrained_at = long_ago;
    Ticks disarmed_until;
    Ticks granted_until;
    Ticks flee_window_until;
    Ticks shoved_until;
    Ticks wounded_at = long_ago;
    Ticks ally_fell_at = long_ago;
    std::array<Ticks, count_of<State>> state_until{};
    std::array<Ticks, count_of<Restraint>> immune_until{};
    std::array<Ticks, maneuver_slots> maneuver_at{};
    RIPOSTE_FIELDS(swing_at, stamina_at, iframes_until, braced_until, guard_dropped, brace_dropped,
                   off_balance_since, restrained_at, disarmed_until, granted_until,
                   flee_window_until, shoved_until, wounded_at, ally_fell_at, state_until,
                   immune_until, maneuver_at)
};

struct Grudge {
    FighterId against;
    int threat = 0;
    RIPOSTE_FIELDS(against, threat)
};

// The AI's memory.
struct Mind {
    Ticks think_at;
    Ticks steer_at;
    Ticks delay; // its reaction time
    Ticks taunted_until;
    FighterId taunter;
    FighterId focus;  // whom the intent is about: a foe, or an ally to protect
    FighterId quarry; // whom it pursues
    BlowId noticed;   // the last tell that made it think again
    std::array<Grudge, 3> grudges{};
    Intent intent = Intent::attack;
    Intent last_done = Intent::attack;
    std::uint8_t repeats = 0; // times in a row that last_done was carried out
    bool pressed = false;     // the intent's press has been made
    bool may_read = false;    // it passed its read_chance for this intent
    bool is_puppet = false;
    std::uint8_t maneuver_slot = maneuver_slots; // that the intent uses; past the end for none
    std::array<std::uint8_t, 3> reserved{};
    Action puppet = Action::none;
    std::uint8_t rooms_pursued = 0;
    RIPOSTE_FIELDS(think_at, steer_at, delay, taunted_until, taunter, focus, quarry, noticed,
                   grudges, intent, last_done, repeats, pressed, may_read, is_puppet, maneuver_slot,
                   reserved, puppet, rooms_pursued)
};

// Facts that are true or false of a fighter.
RIPOSTE_ENUM(Trait, autoattacks, has_reaction, readied, has_rallied, had_allies, collapsed,
             has_fought, away, ran, combo_pressed, combo_spoiled, summoned, walking)

struct Fighter {
    FighterId id;
    FighterId target;
    FighterId sure_hit; // a read of this foe's brace: the next swing at it hits
    Vec2 position;
    Vec2 shove;  // a tick, while being moved
    Vec2 jostle; // a tick, away from comrades who stand too close
    Heading facing;
    Length radius;
    int hp = 0;
    int max_hp = 0;
    int stamina = 0; // in sixtieths, so that a tick's return is whole
    int morale = 0;
    int defeat_losses = 0; // morale lost to defeats in this beat
    int credit = 0;        // participation: damage, healing and control
    int initiative = 0;
    Stats stats; // with timed changes
    int dodging = 0;
    std::array<int, resource_slots> resources{};
    Controls controls;
    Doing doing;
    Timers timers;
    Mind mind;
    EntityId entity;
    RoomId room;
    PlayerId player;
    WeaponId weapon;
    ArmorId armor;
    std::array<ManeuverId, maneuver_slots> maneuvers{};
    Flags<State> states;
    Flags<Engagement> engagement;
    Flags<Terrain> terrain;
    Flags<Trait> traits;
    Side side = Side::party;
    Status status = Status::fighting;
    Participation participation = Participation::engaged;
    Autoattack autoattack = Autoattack::stopped;
    Reaction granted = Reaction::none;
    std::uint8_t phase = 0;
    std::uint8_t combo = 0;
    std::uint8_t failed_disengages = 0;
    std::uint8_t read_assist_ticks = 0;
    std::uint8_t damage_assist_percent = 0;
    std::uint8_t tells_aimed_here = 0;
    std::array<std::uint8_t, count_of<RollKind>> meters{};
    RIPOSTE_FIELDS(id, target, sure_hit, position, shove, jostle, facing, radius, hp, max_hp,
                   stamina, morale, defeat_losses, credit, initiative, stats, dodging, resources,
                   controls, doing, timers, mind, entity, room, player, weapon, armor, maneuvers,
                   states, engagement, terrain, traits, side, status, participation, autoattack,
                   granted, phase, combo, failed_disengages, read_assist_ticks,
                   damage_assist_percent, tells_aimed_here, meters)
};

constexpr bool is_fighting(const Fighter& fighter) {
    return fighter.status == Status::fighting;
}
// A person or a bot is at its controls, not the AI.
constexpr bool is_played(const Fighter& fighter) {
    return fighter.player && !fighter.traits.has(Trait::away);
}
constexpr int stamina_points(const Fighter& fighter) {
    return fighter.stamina / ticks_per_second;
}
constexpr int hp_percent(const Fighter& fighter) {
    return static_cast<int>(std::int64_t{fighter.hp} * 100 / fighter.max_hp);
}

} // namespace riposte::sim
