#include "sim/systems/events.h"

#include "sim/systems/resources.h"

namespace riposte::sim {
namespace {

bool crosses_mark(const Rules& rules, const Fighter& bearer, const Trigger& trigger,
                  const Happening& happening) {
    const std::optional<std::size_t> slot = resource_slot(rules, bearer, happening.resource);
    if (!slot || trigger.resource != happening.resource) {
        return false;
    }
    const int now = bearer.resources[*slot];
    const int before = now - happening.amount;
    if (trigger.when == Event::resource_fell) {
        return before > trigger.mark.value_or(0) && now <= trigger.mark.value_or(0);
    }
    const int mark = trigger.mark.value_or(rules.resources[trigger.resource.index()].max);
    return before < mark && now >= mark;
}

// Whether it is about the very thing that the trigger waits for.
bool is_meant(const Context& c, const Fighter& bearer, const HeldStatus& held,
              const Trigger& trigger, const Happening& happening) {
    switch (trigger.when) {
    case Event::status_gained:
    case Event::status_lost:
        return happening.status == (trigger.status ? trigger.status : held.status);
    case Event::status_applied:
        return !trigger.status || happening.status == trigger.status;
    case Event::resource_rose:
    case Event::resource_fell:
        return crosses_mark(c.rules, bearer, trigger, happening);
    case Event::pulse:
        return c.now > held.since && (c.now - held.since).value % trigger.period.value == 0;
    default:
        return true;
    }
}

int latest_firing_of(const Scratch& scratch, FighterId bearer) {
    const int at =
        bearer.slot < scratch.latest_firing.size() ? scratch.latest_firing[bearer.slot] : -1;
    const bool current = at >= 0 && static_cast<std::size_t>(at) < scratch.firings.size() &&
                         scratch.firings[static_cast<std::size_t>(at)].bearer == bearer;
    return current ? at : -1;
}

bool has_fired(const Scratch& scratch, const Firing& firing) {
    for (int at = firing.previous; at >= 0;) {
        const Firing& earlier = scratch.firings[static_cast<std::size_t>(at)];
        if (earlier.status == firing.status && earlier.trigger == firing.trigger &&
            earlier.other == firing.other) {
            return true;
        }
        at = earlier.previous;
    }
    return false;
}

// These three limits are why every tick ends.
void enqueue(Context& c, Firing firing) {
    Scratch& scratch = c.scratch;
    firing.previous = latest_firing_of(scratch, firing.bearer);
    if (firing.depth > max_chain_depth) {
        trace_firing(c, firing, "the chain is too deep");
    } else if (scratch.firings.size() >= max_firings_per_tick) {
        trace_firing(c, firing, "too many triggers in one tick");
    } else if (has_fired(scratch, firing)) {
        trace_firing(c, firing, "it fires once a tick for one pair");
    } else {
        if (scratch.latest_firing.size() < c.world.slots.size()) {
            scratch.latest_firing.resize(c.world.slots.size(), -1);
        }
        scratch.latest_firing[firing.bearer.slot] = static_cast<int>(scratch.firings.size());
        scratch.firings.push_back(firing);
    }
}

// A resource's own triggers only change it, so they need no queue to end. They cannot wait in one,
// or a swing at two foes would pay once for what it spends on both.
void change_resources_at_once(Context& c, const Firing& firing, const Trigger& trigger) {
    trace_firing(c, firing);
    for (const Effect& effect : trigger.effects) {
        change_resource(c, *find_fighter(c.world, firing.bearer), effect.resource, effect.amount);
    }
}

} // namespace

[[gnu::noinline]] void wake_triggers(Context& c, const Fighter& bearer, Event event,
                                     const Happening& happening) {
    if (!is_fighting(bearer)) {
        return;
    }
    const Occasion occasion{happening.other, happening.blow};
    for (const HeldStatus& held : statuses_of(bearer)) {
        const Status& status = status_row(c.rules, held.status);
        if (!status.events.has(event)) {
            continue;
        }
        const bool in_force = is_in_force(c.rules, bearer, held, occasion);
        for (std::size_t index = 0; index < status.triggers.size(); ++index) {
            const Trigger& trigger = status.triggers[index];
            if (trigger.when != event || !is_meant(c, bearer, held, trigger, happening)) {
                continue;
            }
            const Firing firing{.bearer = bearer.id,
                                .other =
                                    happening.other != nullptr ? happening.other->id : FighterId{},
                                .giver = held.source,
                                .status = held.status,
                                .caused_by = c.firing_status,
                                .trigger = static_cast<std::uint8_t>(index),
                                .stacks = held.stacks,
                                .blow = happening.blow,
                                .amount = happening.amount,
                                .depth = c.depth + 1};
            if (held.stacks < trigger.min_stacks) {
                trace_firing(c, firing, "it has too few stacks");
            } else if (!in_force || !holds(c.rules, trigger.conditions, bearer, occasion)) {
                trace_firing(c, firing, "its condition failed");
            } else if (status.hidden) {
                change_resources_at_once(c, firing, trigger);
            } else {
                enqueue(c, firing);
            }
        }
    }
}

void trace_firing(Context& c, const Firing& firing, std::string_view held_back) {
    if (c.trace == nullptr) {
        return;
    }
    const auto entity = [&c](FighterId id) {
        const Fighter* fighter = find_fighter(c.world, id);
        return fighter != nullptr ? fighter->entity : EntityId{};
    };
    c.trace->triggers.push_back(
        {.tick = c.now,
         .bearer = firing.bearer,
         .other = firing.other,
         .bearer_entity = entity(firing.bearer),
         .other_entity = entity(firing.other),
         .status = firing.status,
         .trigger = firing.trigger,
         .event = status_row(c.rules, firing.status).triggers[firing.trigger].when,
         .amount = firing.amount,
         .depth = firing.depth,
         .caused_by = firing.caused_by,
         .held_back = held_back});
}

} // namespace riposte::sim
