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

// What makes a blow certain and heavier. An `outflank` is the AI's told one, and a `returned` shot
// is one that a riposte sent back.
RIPOSTE_ENUM(Payoff, none, riposte, outflank, outflank_guard, strike_brace, finisher, returned)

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
    bool may_read = false;         // a deliberate press, which can be a read
    Answer answer = Answer::guard; // that beats a wind-up
    bool circling = false;         // a dash round its target
    bool interrupts = false;       // a reaction's swing, which staggers
    Payoff payoff = Payoff::none;  // that a swing has earned against its target
    Motion motion = Motion::none;
    bool gathered = false; // the blow spends what a brace gathered
    bool airborne = false; // the end of a leap's wind-up
    RIPOSTE_FIELDS(since, until, blow, target, area, landing, maneuver, activity, action, may_read,
                   answer, circling, interrupts, payoff, motion, gathered, airborne)
};

// The ways to lose control. Each is followed by a beat of immunity.
RIPOSTE_ENUM(Restraint, stagger, pin, fright, status)

struct Timers {
    Ticks swing_at; // the first tick on which a swing may start to wind up
    Ticks stamina_at;
    Ticks iframes_until;
    Ticks braced_until;
    Ticks guard_dropped = long_ago;
    Ticks brace_dropped = long_ago;
    Ticks off_balance_since = long_ago;
    Ticks restrained_at = long_ago;
    Ticks attack_pressed = long_ago; // the latest press that was no read
    Ticks dash_pressed = long_ago;
    Ticks broken_until;
    Ticks guard_down_until;       // an outflank has knocked aside a guard that it keeps
    Ticks step_at;                // when `next_step` begins, or for a player's weapon is forgotten
    Ticks statuses_due = forever; // the next pulse or end of a status
    Ticks flee_window_until;
    Ticks shoved_until;
    Ticks wounded_at = long_ago;
    Ticks ally_fell_at = long_ago;
    std::array<Ticks, count_of<State>> state_until{};
    std::array<Ticks, count_of<Restraint>> immune_until{};
    std::array<Ticks, maneuver_slots> maneuver_at{};
    RIPOSTE_FIELDS(swing_at, stamina_at, iframes_until, braced_until, guard_dropped, brace_dropped,
                   off_balance_since, restrained_at, attack_pressed, dash_pressed, broken_until,
                   guard_down_until, step_at, statuses_due, flee_window_until, shoved_until,
                   wounded_at, ally_fell_at, state_until, immune_until, maneuver_at)
};

struct Grudge {
    FighterId against;
    int threat = 0;
    RIPOSTE_FIELDS(against, threat)
};

inline constexpr std::uint8_t no_station = 0xFF;

// The AI's memory.
struct Mind {
    Ticks think_at;
    Ticks steer_at;
    Ticks delay; // its reaction time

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
    std::uint8_t station = no_station;           // its place round a player
    std::array<std::uint8_t, 2> reserved{};
    Action puppet = Action::none;
    std::uint8_t rooms_pursued = 0;
    RIPOSTE_FIELDS(think_at, steer_at, delay, focus, quarry, noticed, grudges, intent, last_done,
                   repeats, pressed, may_read, is_puppet, maneuver_slot, station, reserved, puppet,
                   rooms_pursued)
};

// Facts that are true or false of a fighter.
RIPOSTE_ENUM(Trait, autoattacks, has_reaction, readied, has_rallied, had_allies, collapsed,
             has_fought, away, ran, combo_pressed, combo_spoiled, summoned, walking,
             announced, // its first tick has told its statuses that the fight has started
             gathered, finished, has_deck,
             has_affinities, // a status makes it immune, resistant or weak
             shifting_stats) // a modifier to a stat has a condition, so each tick looks again

struct HeldStatus {
    FighterId source; // who gave it last; nobody, for one that the fighter came with
    Ticks since;
    Ticks until; // it ends as this tick does
    StatusId status;
    std::uint8_t stacks = 0;
    bool of_weapon = false; // so it rests while the fighter is unarmed
    RIPOSTE_FIELDS(source, since, until, status, stacks, of_weapon)
};

// What a trigger with `every` or a cooldown remembers. One that finds no free clock does not fire.
struct TriggerClock {
    Ticks ready_at;
    StatusId status; // none: it is free
    std::uint8_t trigger = 0;
    std::uint8_t count = 0;
    RIPOSTE_FIELDS(ready_at, status, trigger, count)
};

inline constexpr std::size_t max_trigger_clocks = 20;

// A push under way.
struct Shove {
    Vec2 offset; // a tick
    FighterId by;
    BlowId blow;
    RIPOSTE_FIELDS(offset, by, blow)
};

// The four actions that a player can fall into the habit of, from Action::attack on.
inline constexpr std::size_t habit_count = 4;

struct Fighter {
    Flags<Trait> traits;
    Flags<Measure> measures; // that its statuses modify; see refresh_statuses
    Flags<Event> events;     // that they have triggers for
    FighterId id;
    FighterId target;
    Vec2 position;
    Shove shove; // until Timers::shoved_until; it is `by` nobody unless it is hard enough to slam
    Vec2 jostle; // a tick, away from comrades who stand too close
    Heading facing;
    Length radius;
    Length nearest_ally; // no_limit, if none is within Rules::ally_range
    BlowId last_shot;    // so that a spread hits it once
    int hp = 0;
    int max_hp = 0;
    int base_hp = 0; // max_hp before statuses
    int shield = 0;  // takes damage before health does
    int stamina = 0; // in sixtieths, so that a tick's return is whole
    int morale = 0;
    int defeat_losses = 0; // morale lost to defeats in this beat
    int credit = 0;        // participation: damage, healing and control
    int initiative = 0;
    int reserved = 0;
    Stats stats; // with its statuses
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
    Flags<Capability> flags; // that its statuses may give; see has_flag
    ManeuverId next_step;    // of the string that it is in
    Side side = Side::party;
    Presence presence = Presence::fighting;
    Participation participation = Participation::engaged;
    Autoattack autoattack = Autoattack::stopped;
    Feat last_read = Feat::riposte;
    std::uint8_t chain = 0; // reads in a row that each differed from the last
    std::uint8_t phase = 0;
    std::uint8_t combo = 0;
    std::uint8_t failed_disengages = 0;
    std::uint8_t status_count = 0;
    std::uint8_t tells_aimed_here = 0;
    std::array<std::uint8_t, count_of<RollKind>> meters{};
    std::array<std::uint8_t, habit_count> habits{};       // how much it has leant on each of late
    std::uint8_t morale_threshold = 0;                    // kept for the view; see refresh_statuses
    std::array<HeldStatus, max_held_statuses> statuses{}; // the first status_count, oldest first
    std::array<TriggerClock, max_trigger_clocks> clocks{};
    RIPOSTE_FIELDS(traits, measures, events, id, target, position, shove, jostle, facing, radius,
                   nearest_ally, last_shot, hp, max_hp, base_hp, shield, stamina, morale,
                   defeat_losses, credit, initiative, reserved, stats, dodging, resources, controls,
                   doing, timers, mind, entity, room, player, weapon, armor, maneuvers, states,
                   engagement, terrain, flags, next_step, side, presence, participation, autoattack,
                   last_read, chain, phase, combo, failed_disengages, status_count,
                   tells_aimed_here, meters, habits, morale_threshold, statuses, clocks)
};

constexpr bool is_fighting(const Fighter& fighter) {
    return fighter.presence == Presence::fighting;
}
// A person or a bot is at its controls, not the AI.
constexpr bool is_played(const Fighter& fighter) {
    return fighter.player && !fighter.traits.has(Trait::away);
}
constexpr bool is_broken(const Fighter& fighter) {
    return fighter.timers.broken_until.value != 0;
}

// A pressed Attack on it is a finisher.
constexpr bool is_finishable(const Fighter& fighter) {
    return (is_broken(fighter) || fighter.states.has(State::fleeing)) &&
           !fighter.traits.has(Trait::finished);
}

constexpr int stamina_points(const Fighter& fighter) {
    return fighter.stamina / ticks_per_second;
}
constexpr int hp_percent(const Fighter& fighter) {
    return static_cast<int>(std::int64_t{fighter.hp} * 100 / fighter.max_hp);
}

} // namespace riposte::sim
