// The one record for everything that changes a fighter: a burn, a boon, an affix, a boss's rule.
#pragma once

#include "sim/rules/effect.h"

#include <algorithm>
#include <string>
#include <vector>

namespace riposte::sim {

inline constexpr std::size_t max_held_statuses = 40; // by one fighter; any more do not take hold
inline constexpr std::size_t max_triggers = 64;      // of one status
inline constexpr int most_stacks = 99;
// A trigger that another set off is one deeper. Those deeper than this do not fire.
inline constexpr int max_chain_depth = 8;
inline constexpr std::size_t max_firings_per_tick = 16'384;

// It applies once a stack. Of all a fighter's modifiers to one measure, the adds come first.
struct Modifier {
    Measure of = Measure::damage_dealt;
    int add = 0;       // in the measure's unit
    int percent = 100; // 150 is half as much again
    Conditions conditions;
    std::string name; // of its term in an explanation; empty is the status's id
};

struct Trigger {
    Event when = Event::beat;
    Conditions conditions; // judged as the event happens
    int chance = 100;
    int every = 1; // it fires on every Nth event that passes the rest; at most 255
    Ticks cooldown;
    int min_stacks = 1;
    Ticks period{60};        // pulse
    StatusId status;         // the three status events; none is its own status, or any if applied
    ResourceId resource;     // resource_rose and resource_fell
    std::optional<int> mark; // otherwise the resource's max if it rose, and 0 if it fell
    std::vector<Effect> effects;
};

// refresh: restart the timer; stack: that, and add up to max_stacks; ignore: the first one stands.
RIPOSTE_ENUM(Stacking, refresh, stack, ignore)

struct Status {
    std::string id;
    std::vector<std::string> tags;
    std::optional<Ticks> duration; // otherwise for good
    Stacking stacking = Stacking::refresh;
    int max_stacks = 3;
    Conditions conditions; // its modifiers, flags and triggers count only while these hold
    std::vector<Modifier> modifiers;
    Flags<Capability> flags;
    std::vector<std::string> immune_to; // status tags and damage types
    std::vector<std::string> resists;
    std::vector<std::string> weak_to;
    std::vector<Trigger> triggers;
    bool hidden = false; // a resource's own rules, which its bar shows; never set by a pack
    ManeuverId maneuver; // the one whose shorthand effect this is, for its cues

    // finish_rules works these out.
    Flags<Measure> measures;
    Flags<Event> events;
    int benefit = 0; // above 0 it helps its bearer, and below 0 it harms
    bool hurts_bearer = false;
};

inline bool has_tag(const Status& status, const std::string& tag) {
    return std::ranges::find(status.tags, tag) != status.tags.end();
}

// A status with its stacks, as a fighter starts with it.
struct Dose {
    StatusId status;
    int stacks = 1;
};

// The built-in statuses: the two assists, and what the campaign's difficulties give the party.
constexpr StatusId status_of(Assist assist) {
    return StatusId::at(index_of(assist));
}
inline constexpr StatusId gentle_status{2};
inline constexpr StatusId harsh_status{3};

} // namespace riposte::sim
