// Warnings of triggers that set one another off until the rules cut the chain short.
#include "game/content/adviser.h"
#include "support/lists.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>
#include <utility>

namespace riposte::game::content {
namespace {

using sim::Event;

// Of links followed, over the whole pack. It keeps loading to about a second.
constexpr std::size_t most_links = 2'000'000;

// An event, and the status or resource that it is about.
using Signal = std::pair<Event, int>;
constexpr int any_subject = -1;

struct Link {
    const sim::Trigger* trigger;
    sim::StatusId owner;
    std::string path;
};

struct Wiring {
    std::map<Signal, std::vector<Link>> listeners;
    // Damage and healing then link only triggers of one status, which are sure to meet in a fight.
    bool only_sure = false;
    bool has_crowd = false; // enough fighters for a chain of defeats to reach the limit
};

int subject_of_health(const Wiring& wiring, sim::StatusId owner) {
    return wiring.only_sure ? owner.value : any_subject;
}

Signal heard_by(const Wiring& wiring, const sim::Trigger& trigger, sim::StatusId owner) {
    switch (trigger.when) {
    case Event::status_gained:
    case Event::status_lost:
        return {trigger.when, trigger.status ? trigger.status.value : owner.value};
    case Event::status_applied:
        return {trigger.when, trigger.status.value};
    case Event::resource_rose:
    case Event::resource_fell:
        return {trigger.when, trigger.resource.value};
    default:
        return {trigger.when, subject_of_health(wiring, owner)};
    }
}

std::vector<Signal> raised_by(const Wiring& wiring, const sim::Effect& effect,
                              sim::StatusId owner) {
    using sim::Recipient;
    const bool spreads =
        effect.recipient == Recipient::allies_near || effect.recipient == Recipient::foes_near;
    const bool counts = !wiring.only_sure || spreads || effect.recipient == Recipient::self;
    const int health = subject_of_health(wiring, owner);
    std::vector<Signal> signals;
    const auto raise = [&](bool happens, Event event, int subject) {
        if (happens) {
            signals.emplace_back(event, subject);
        }
    };
    const bool hurts = effect.kind == sim::EffectKind::damage;
    raise(hurts && counts, Event::damaged, health);
    raise(hurts && spreads && wiring.has_crowd, Event::defeated, health);
    raise(hurts && spreads && wiring.has_crowd, Event::kill, health);
    raise(hurts && !wiring.only_sure, Event::shield_broken, health);
    raise(effect.kind == sim::EffectKind::heal && counts, Event::healed, health);
    const sim::StatusId given = status_given(effect);
    raise(bool{given}, Event::status_gained, given.value);
    raise(bool{given}, Event::status_applied, given.value);
    raise(given && !wiring.only_sure, Event::status_applied, any_subject);
    const sim::StatusId removed = status_removed(effect, owner);
    raise(bool{removed}, Event::status_lost, removed.value);
    raise(effect.resource && !wiring.only_sure,
          effect.amount < 0 ? Event::resource_fell : Event::resource_rose, effect.resource.value);
    return signals;
}

// A loop with one of these in it is taken to be meant.
bool has_brake(const sim::Trigger& trigger) {
    return trigger.chance < 100 || trigger.every > 1 || trigger.cooldown.value > 0 ||
           trigger.min_stacks > 1 || trigger.conditions.only_if || trigger.conditions.unless;
}

bool is_crowded(const sim::Encounter& encounter) {
    return std::cmp_greater(head_count(encounter.enemies), sim::max_chain_depth);
}

Wiring wiring_of(const sim::Rules& rules, std::span<const OwnStatus> statuses, bool only_sure) {
    Wiring wiring{.only_sure = only_sure,
                  .has_crowd = std::ranges::any_of(rules.encounters, is_crowded)};
    for (const auto& [id, row] : statuses) {
        for (const auto& [trigger, path] :
             with_paths(rules.statuses[id.index()].triggers, row + ".triggers")) {
            if (!only_sure || !has_brake(trigger)) {
                wiring.listeners[heard_by(wiring, trigger, id)].push_back({&trigger, id, path});
            }
        }
    }
    return wiring;
}

// A signal, and the triggers that led to it.
struct Chain {
    Signal signal;
    std::vector<const Link*> links;
};

// The rules run triggers in the order in which they were set off, and each only once, so a
// trigger's depth is the length of the shortest way to it. Returns the first chain that comes back
// to `start`, if the wiring is sure, and otherwise the first that is too deep.
std::vector<const Link*> cut_chain(const Wiring& wiring, Signal start, std::size_t& work) {
    std::vector<Chain> queue{{start}};
    std::set<Signal> seen{start};
    for (std::size_t next = 0; next < queue.size() && work < most_links; ++next) {
        const Chain before = queue[next];
        for (const Link& link : wiring.listeners.at(before.signal)) {
            std::vector<const Link*> links = before.links;
            links.push_back(&link);
            if (std::ssize(links) > sim::max_chain_depth) {
                return wiring.only_sure ? std::vector<const Link*>{} : links;
            }
            for (const sim::Effect& effect : link.trigger->effects) {
                ++work;
                for (const Signal& signal : raised_by(wiring, effect, link.owner)) {
                    if (wiring.only_sure && signal == start) {
                        return links;
                    }
                    if (wiring.listeners.contains(signal) && seen.insert(signal).second) {
                        queue.push_back({signal, links});
                    }
                }
            }
        }
    }
    return {};
}

} // namespace

void advise_on_chains(std::span<const OwnStatus> statuses, Adviser& adviser) {
    const sim::Rules& rules = adviser.pack.rules;
    const auto name = [&](const Link* link) {
        return fmt::format("{} ({})", rules.statuses[link->owner.index()].id,
                           name_of(link->trigger->when));
    };
    std::size_t work = 0;
    for (const bool loops : {true, false}) {
        const Wiring wiring = wiring_of(rules, statuses, loops);
        for (const auto& [start, listeners] : wiring.listeners) {
            const std::vector<const Link*> chain = cut_chain(wiring, start, work);
            if (!chain.empty() && loops) {
                adviser.warn(
                    chain.front()->path,
                    "this trigger sets itself off again, by {}. The chain runs until the "
                    "depth limit of {}, or until it meets the same fighters twice; give it a "
                    "condition or cooldown_ticks",
                    joined(chain, ", then ", name), sim::max_chain_depth);
            } else if (!chain.empty()) {
                adviser.warn(
                    chain.back()->path,
                    "this trigger is past the depth limit of {}, so it does not fire at the "
                    "end of this chain: {}",
                    sim::max_chain_depth, joined(chain, ", then ", name));
            }
        }
    }
    if (work >= most_links) {
        adviser.warn("statuses", "there are too many triggers to follow every chain of them");
    }
}

} // namespace riposte::game::content
