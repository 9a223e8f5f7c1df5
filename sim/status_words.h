// The words that statuses are written in: what they can change, do and react to. Each table gives
// the enum, the pack's keywords and the reference page.
#pragma once

#include "sim/math/units.h"
#include "sim/vocabulary.h"

namespace riposte::sim {

// clang-format off

// ROW(name, unit, 1 if more of it helps the bearer or -1 if it harms, meaning)
#define RIPOSTE_MEASURES(ROW)                                                                      \
    ROW(attack, number, 1, "The attack stat")                                                      \
    ROW(precision, number, 1, "The precision stat")                                                \
    ROW(resolve, number, 1, "The resolve stat")                                                    \
    ROW(dodging, number, 1, "Taken from its attackers' hit chance")                                \
    ROW(max_hp, number, 1, "Most health")                                                          \
    ROW(hit_chance, number, 1, "Its chance to hit")                                                \
    ROW(critical_chance, number, 1, "Its chance of a critical")                                    \
    ROW(critical_damage, number, 1, "The percent that its criticals deal")                         \
    ROW(counter_chance, number, 1, "Its guard's chance to counter")                                \
    ROW(breakthrough_chance, number, 1, "Its chance to break through a guard")                     \
    ROW(stabilize_chance, number, 1, "Its brace's chance to hold")                                 \
    ROW(reposition_chance, number, 1, "Its chance to outflank")                                    \
    ROW(disengage_chance, number, 1, "Its chance to disengage")                                    \
    ROW(intercept_chance, number, 1, "Its chance to step in front of an ally")                     \
    ROW(read_chance, number, 1, "How often the AI's answer is a read")                             \
    ROW(guard_reduction, number, 1, "The percent of a blow that its guard absorbs")                \
    ROW(damage_dealt, number, 1, "The damage of its blows")                                        \
    ROW(damage_taken, number, -1, "All damage to it, before guard and armor")                      \
    ROW(blow_absorbed, number, 1, "The percent of a blow that it absorbs with no guard up")        \
    ROW(damage_spared, number, 1, "The percent taken off all damage to it, after armor")           \
    ROW(armor, number, 1, "What its armor stops of each type")                                     \
    ROW(target_armor, number, -1, "What armor stops of its blows")                                 \
    ROW(healing, number, 1, "Health that it regains")                                              \
    ROW(walk_speed, millimetres, 1, "Distance that it walks in a second")                          \
    ROW(dash_distance, millimetres, 1, "Distance of its dash")                                     \
    ROW(reach, millimetres, 1, "Its weapon's reach")                                               \
    ROW(push_distance, millimetres, 1, "How far it pushes and pulls others")                       \
    ROW(attack_interval, ticks, -1, "Time between its swings")                                     \
    ROW(cooldown, ticks, -1, "Its maneuvers' cooldowns")                                           \
    ROW(read_window, ticks, 1, "How early its guard or brace is still a read")                     \
    ROW(stamina_cost, number, -1, "Stamina that its actions and maneuvers cost")                   \
    ROW(resource_cost, number, -1, "What its maneuvers cost of a resource")                        \
    ROW(stamina_return, number, 1, "Stamina that returns in a second")                             \
    ROW(morale_loss, number, -1, "Morale that it loses")                                           \
    ROW(morale_dealt, number, 1, "Morale that its reads cost a foe")                               \
    ROW(flee_threshold, number, -1, "The morale at which it flees or breaks")                      \
    ROW(attack_intent, number, 0, "The AI's score for attack")                                     \
    ROW(guard_intent, number, 0, "The AI's score for guard")                                       \
    ROW(brace_intent, number, 0, "The AI's score for brace")                                       \
    ROW(disengage_intent, number, 0, "The AI's score for disengage")                               \
    ROW(reposition_intent, number, 0, "The AI's score for reposition")                             \
    ROW(pressure_intent, number, 0, "The AI's score for pressure")                                 \
    ROW(protect_intent, number, 0, "The AI's score for protect")                                   \
    ROW(finish_intent, number, 0, "The AI's score for finish")

// A pack lists these under `flags`. ROW(name, 1 if it helps the bearer or -1 if it harms, meaning)
#define RIPOSTE_CAPABILITIES(ROW)                                                                  \
    ROW(cannot_move, -1, "Cannot walk, dash or disengage")                                         \
    ROW(cannot_act, -1, "Cannot attack, guard, brace or use a maneuver")                           \
    ROW(unarmed, -1, "Fights without its weapon")                                                  \
    ROW(unaware, -1, "Does nothing and cannot be missed, until it is hurt")                        \
    ROW(provoked, -1, "Attacks only whoever gave it this")                                         \
    ROW(unstoppable, 1, "Cannot be staggered, pinned, unbalanced or moved")                        \
    ROW(no_flank, 1, "Cannot be outflanked")                                                       \
    ROW(never_flees, 1, "Breaks instead of fleeing")                                               \
    ROW(never_falls, 1, "Cannot be pushed into a pit or water")                                    \
    ROW(keeps_guard, 1, "Raises its guard again at once, until it is outflanked")                  \
    ROW(unguardable, 1, "No guard stops its swings")                                               \
    ROW(sweeps, 1, "Its swings sweep all round it")                                                \
    ROW(parries, 1, "Turns aside any blow but a read")                                             \
    ROW(blunts, 1, "Any blow but a read only glances off it")

// What can happen to the bearer of a status. ROW(name, whether it has an `other`, meaning)
#define RIPOSTE_EVENTS(ROW)                                                                        \
    ROW(wounded, true, "A blow or a hazard hurt it. The amount is the damage")                     \
    ROW(hit_landed, true, "Its blow landed on the other. The amount is the damage")                \
    ROW(absorbed, true, "Its guard absorbed the other's blow")                                     \
    ROW(kill, true, "It felled the other")                                                         \
    ROW(ally_fell, true, "The other, an ally, fell")                                               \
    ROW(hazard, false, "A hazard struck it")                                                       \
    ROW(failed_disengage, true, "It failed to break away from the other")                          \
    ROW(riposte, true, "It read the other's blow with a guard")                                    \
    ROW(outflank, true, "It got behind the other, by a read or not")                               \
    ROW(pressured, true, "The other aimed a tell at it")                                           \
    ROW(beat, false, "A beat passed")                                                              \
    ROW(fight_started, false, "It entered the fight")                                              \
    ROW(defeated, true, "The other took the last of its health. It can still be revived")          \
    ROW(damaged, true, "It lost health in any way. The amount is the loss")                        \
    ROW(healed, true, "It regained health. The amount is the gain")                                \
    ROW(struck, true, "The other's blow landed on it, whether it hurt or not")                     \
    ROW(critical, true, "Its blow on the other was critical. The amount is the damage")            \
    ROW(missed, true, "Its blow missed the other")                                                 \
    ROW(evaded, true, "The other's blow passed through its i-frames")                              \
    ROW(parried, true, "It turned the other's blow aside, by the flag `parries`")                  \
    ROW(dashed, false, "It began a dash")                                                          \
    ROW(maneuver_used, true, "It began a maneuver at the other")                                   \
    ROW(gathered, false, "It held a brace long enough to gather")                                  \
    ROW(stand_firm, true, "It read the other's outflank or shove with a brace")                    \
    ROW(outflank_guard, true, "It read the other's guard with an outflank")                        \
    ROW(strike_brace, true, "It read the other's brace with an attack")                            \
    ROW(read, true, "It made any of the four reads. The amount is its chain")                      \
    ROW(was_read, true, "The other read it")                                                       \
    ROW(broke, true, "It broke the other's morale, or made it flee")                               \
    ROW(broken, true, "Its own morale broke")                                                      \
    ROW(finisher, true, "Its finisher landed on the other. The amount is the damage")              \
    ROW(slam, true, "It pushed the other into something")                                          \
    ROW(slammed, true, "The other pushed it into something")                                       \
    ROW(shield_broken, true, "The other took the last of its shield. The amount is that part")     \
    ROW(status_gained, true, "The other gave it a status. The amount is the stacks")               \
    ROW(status_lost, false, "It lost a status. The amount is the stacks")                          \
    ROW(status_applied, true, "It gave the other a status. The amount is the stacks")              \
    ROW(resource_rose, false, "A resource rose to its mark or past it")                            \
    ROW(resource_fell, false, "A resource fell to its mark or past it")                            \
    ROW(pulse, false, "Another `period_ticks` have passed since it gained this status")

// clang-format on

RIPOSTE_ENUM_FROM(Measure, RIPOSTE_MEASURES)
RIPOSTE_ENUM_FROM(Capability, RIPOSTE_CAPABILITIES)
RIPOSTE_ENUM_FROM(Event, RIPOSTE_EVENTS)

// What a condition can ask of a blow. The last five are the blows that a read or a break earns.
RIPOSTE_ENUM(BlowKind, swing, maneuver, melee, ranged, guardable, unguardable, critical, shove,
             riposte, outflank, outflank_guard, strike_brace, finisher)

struct MeasureRow {
    NumberUnit unit = NumberUnit::number;
    int benefit = 0; // of having more: 1, -1, or 0 for neither
    std::string_view meaning;
};
struct CapabilityRow {
    int benefit = 0;
    std::string_view meaning;
};
struct EventRow {
    bool has_other = false;
    std::string_view meaning;
};

const MeasureRow& row_of(Measure measure);
const CapabilityRow& row_of(Capability capability);
const EventRow& row_of(Event event);

constexpr Measure measure_of(Intent intent) {
    return static_cast<Measure>(index_of(Measure::attack_intent) + index_of(intent));
}

// A player who has had one of these is immune to any loss of control for a beat afterwards.
inline constexpr auto controlling_flags = Flags<Capability>::of(
    Capability::cannot_move, Capability::cannot_act, Capability::unarmed, Capability::unaware);

} // namespace riposte::sim
