// Warnings of statuses that nothing applies, and of triggers that can never fire.
#include "game/content/adviser.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::game::content {
namespace {

using sim::Event;
using sim::StatusId;
using Events = sim::Flags<Event>;

bool asks_of_target(const sim::Condition& condition) {
    return condition.target_states.any() || condition.target_flags.any() ||
           !condition.target_statuses.empty() || condition.target_hp_below_percent <= 100;
}

// Whether `then` holds whenever `given` does.
bool implies(const sim::Condition& given, const sim::Condition& then) {
    const auto covers = [&](auto part) {
        return !(then.*part).any() ||
               ((given.*part).any() && (given.*part & then.*part) == given.*part);
    };
    const auto lists = [&](auto part) {
        const auto is_listed = [&](StatusId id) { return contains(then.*part, id); };
        return (then.*part).empty() ||
               (!(given.*part).empty() && std::ranges::all_of(given.*part, is_listed));
    };
    using sim::Condition;
    return covers(&Condition::own_states) && covers(&Condition::target_states) &&
           covers(&Condition::terrain) && covers(&Condition::target_flags) &&
           covers(&Condition::blow) && lists(&Condition::own_statuses) &&
           lists(&Condition::target_statuses) &&
           given.own_hp_below_percent <= then.own_hp_below_percent &&
           given.target_hp_below_percent <= then.target_hp_below_percent &&
           given.chain_at_least >= then.chain_at_least &&
           (!then.resource || (given.resource == then.resource && given.at_least >= then.at_least &&
                               given.at_most <= then.at_most)) &&
           (!then.ally_within || (given.ally_within && *given.ally_within <= *then.ally_within)) &&
           (!then.has_reaction || given.has_reaction);
}

class StatusCheck {
public:
    explicit StatusCheck(Adviser& adviser)
        : adviser_(adviser), rules_(adviser.pack.rules), bearers_(adviser.possible.bearers),
          is_played_(rules_.entities.size()) {
        for (const sim::Encounter& encounter : rules_.encounters) {
            is_played_[encounter.party.front().entity.index()] = true;
        }
    }

    void advise(StatusId id, const std::string& path) {
        const sim::Status& status = rules_.statuses[id.index()];
        if (!bearers_[id.index()].exist()) {
            return adviser_.warn(path,
                                 "nothing applies {}; list it under the `statuses` of an "
                                 "entity, or give it with `apply_status`",
                                 in_quotes(status.id));
        }
        advise_on(status.conditions, id, true, path, "this status never counts");
        for (const auto& [modifier, here] : with_paths(status.modifiers, path + ".modifiers")) {
            advise_on(modifier.conditions, id, true, here, "this modifier never counts");
        }
        for (const auto& [trigger, here] : with_paths(status.triggers, path + ".triggers")) {
            if (const auto [key, why] = why_never_fired(trigger, id); !why.empty()) {
                adviser_.warn(here + key, "this trigger can never fire: {}", why);
            } else {
                advise_on(trigger.conditions, id, row_of(trigger.when).has_other, here,
                          "this trigger can never fire");
            }
        }
    }

private:
    struct Reason {
        std::string key; // of the trigger, with its dot
        std::string why;
    };

    // Why the event never happens to this kind of fighter; empty if it can.
    [[nodiscard]] std::string why_spared(sim::EntityId id, Event event) const {
        using enum Event;
        const sim::Entity& entity = rules_.entities[id.index()];
        if (entity.immortal && event == defeated) {
            return in_quotes(entity.id) + " is immortal";
        }
        if (!entity.puppet || is_played_[id.index()]) {
            return {};
        }
        const Events blows = Events::of(hit_landed, critical, missed, finisher, strike_brace, read);
        const Events guarding = Events::of(absorbed, riposte) | blows;
        const Events bracing = Events::of(gathered, stand_firm, read);
        const Events dashing = Events::of(outflank, outflank_guard, dashed) | blows;
        const Events acts =
            guarding | bracing | dashing | Events::of(maneuver_used, failed_disengage);
        const sim::EnumTable<sim::Action, Events> own{Events{}, blows, guarding, bracing,
                                                      dashing,  acts,  acts};
        if (!acts.has(event) || own[*entity.puppet].has(event)) {
            return {};
        }
        return fmt::format("{} is a puppet that only {}", in_quotes(entity.id),
                           entity.puppet == sim::Action::none
                               ? "stands"
                               : fmt::format("repeats `{}`", name_of(*entity.puppet)));
    }

    // What `why` says of the first bearer, if it says something of every one.
    template <class Why>
    [[nodiscard]] std::string of_every_bearer(StatusId id, const Why& why) const {
        const Bearers& bearers = bearers_[id.index()];
        const auto is_free = [&](sim::EntityId entity) { return why(entity).empty(); };
        return bearers.anyone || std::ranges::any_of(bearers.entities, is_free)
                   ? std::string()
                   : why(bearers.entities.front());
    }

    [[nodiscard]] std::string why_not_held(sim::ResourceId resource, StatusId id) const {
        const std::string name = in_quotes(rules_.resources[resource.index()].id);
        const auto holds = [&](const sim::Entity& entity) {
            return contains(entity.resources, resource);
        };
        if (std::ranges::none_of(rules_.entities, holds)) {
            return "no entity has the resource " + name;
        }
        return of_every_bearer(id, [&](sim::EntityId bearer) {
            const sim::Entity& entity = rules_.entities[bearer.index()];
            return holds(entity) ? "" : in_quotes(entity.id) + " lacks the resource " + name;
        });
    }

    [[nodiscard]] std::string why_out_of_range(sim::ResourceId id, int amount) const {
        const sim::Resource& resource = rules_.resources[id.index()];
        if (amount > resource.max) {
            return fmt::format("{} has a max of {}", in_quotes(resource.id), resource.max);
        }
        return amount > adviser_.possible.most_held[id.index()]
                   ? fmt::format("{} starts at {}, and nothing raises it", in_quotes(resource.id),
                                 resource.start)
                   : "";
    }

    [[nodiscard]] Reason why_never_crossed(const sim::Trigger& trigger, StatusId id) const {
        if (std::string why = why_not_held(trigger.resource, id); !why.empty()) {
            return {".resource", std::move(why)};
        }
        if (trigger.when == Event::resource_fell) {
            return {".mark", why_out_of_range(trigger.resource, trigger.mark.value_or(0) + 1)};
        }
        const int mark = trigger.mark.value_or(rules_.resources[trigger.resource.index()].max);
        return {".mark", mark <= 0 ? "a resource never rises to 0"
                                   : why_out_of_range(trigger.resource, mark)};
    }

    [[nodiscard]] std::string why_never_changed(StatusId id, Event event) const {
        const sim::Status& status = rules_.statuses[id.index()];
        const Bearers& bearers = bearers_[id.index()];
        if (!bearers.exist()) {
            return "nothing applies " + in_quotes(status.id);
        }
        const bool can_end = status.duration || bearers.longest.value > 0 ||
                             bearers.is_taken_back || bearers.is_removed ||
                             status.flags.has(sim::Capability::unaware);
        return event == Event::status_lost && !can_end
                   ? in_quotes(status.id) + " has no duration, and nothing removes it"
                   : "";
    }

    [[nodiscard]] Reason why_never_raised(const sim::Trigger& trigger, StatusId id) const {
        const sim::Status& status = rules_.statuses[id.index()];
        const sim::Ticks lasts =
            std::max(status.duration.value_or(sim::forever), bearers_[id.index()].longest);
        switch (trigger.when) {
        case Event::pulse:
            return {".period_ticks", trigger.period > lasts
                                         ? fmt::format("the status lasts {} ticks, and the first "
                                                       "pulse is after {}",
                                                       lasts.value, trigger.period.value)
                                         : ""};
        case Event::resource_rose:
        case Event::resource_fell:
            return why_never_crossed(trigger, id);
        case Event::status_gained:
        case Event::status_lost:
        case Event::status_applied:
            return {".when", why_never_changed(trigger.status ? trigger.status : id, trigger.when)};
        case Event::shield_broken:
            return {".when", adviser_.possible.effects.has(sim::EffectKind::shield)
                                 ? ""
                                 : "no effect in the pack gives a shield"};
        case Event::parried:
            return {".when", adviser_.possible.flags.has(sim::Capability::parries)
                                 ? ""
                                 : "no status has the flag `parries`"};
        default:
            return {".when", of_every_bearer(id, [&](sim::EntityId bearer) {
                        return why_spared(bearer, trigger.when);
                    })};
        }
    }

    [[nodiscard]] Reason why_never_fired(const sim::Trigger& trigger, StatusId id) const {
        const sim::Status& status = rules_.statuses[id.index()];
        if (trigger.min_stacks > full_stacks(status)) {
            return {".min_stacks",
                    status.stacking == sim::Stacking::stack
                        ? fmt::format("max_stacks is {}", status.max_stacks)
                        : "the status needs `stacking: stack` to have more than one"};
        }
        return why_never_raised(trigger, id);
    }

    [[nodiscard]] std::string why_never_met(const sim::Condition& condition, StatusId id,
                                            bool has_other) const {
        const auto is_applied = [this](StatusId each) { return bearers_[each.index()].exist(); };
        for (const auto* list : {&condition.own_statuses, &condition.target_statuses}) {
            if (!list->empty() && std::ranges::none_of(*list, is_applied)) {
                return "nothing applies " + in_quotes(rules_.statuses[list->front().index()].id);
            }
        }
        if (!has_other && (asks_of_target(condition) || condition.blow.any())) {
            return "its event has no target and no blow to ask about";
        }
        if (std::min(condition.own_hp_below_percent, condition.target_hp_below_percent) <= 0) {
            return "health is never below 0";
        }
        if (condition.chain_at_least > rules_.tuning.chain_max) {
            return fmt::format("chain_max is {}", rules_.tuning.chain_max);
        }
        if (!condition.resource) {
            return {};
        }
        const std::string why = why_not_held(condition.resource, id);
        return why.empty() ? why_out_of_range(condition.resource, condition.at_least) : why;
    }

    void advise_on(const sim::Conditions& conditions, StatusId id, bool has_other,
                   const std::string& path, std::string_view result) {
        const sim::Condition asked = conditions.only_if.value_or(sim::Condition{});
        if (const std::string why = why_never_met(asked, id, has_other); !why.empty()) {
            adviser_.warn(path + ".if", "{}: {}", result, why);
        } else if (conditions.unless && implies(asked, *conditions.unless)) {
            adviser_.warn(path + ".unless", "{}: `unless` holds whenever `if` does", result);
        }
    }

    Adviser& adviser_;
    const sim::Rules& rules_;
    const std::vector<Bearers>& bearers_;
    std::vector<bool> is_played_; // by EntityId
};

std::vector<OwnStatus> own_statuses(const Pack& pack) {
    std::vector<OwnStatus> own;
    for (std::size_t row = 0; row < pack.rules.statuses.size(); ++row) {
        const sim::Status& status = pack.rules.statuses[row];
        const std::string& path = pack.status_paths[row];
        if (path.starts_with("statuses.") && pack_part(status.id).empty() && place_of(pack, path)) {
            own.emplace_back(StatusId::at(row), path);
        }
    }
    return own;
}

} // namespace

void advise_on_statuses(Adviser& adviser) {
    const std::vector<OwnStatus> own = own_statuses(adviser.pack);
    StatusCheck check(adviser);
    for (const auto& [id, path] : own) {
        check.advise(id, path);
    }
    advise_on_chains(own, adviser);
}

} // namespace riposte::game::content
