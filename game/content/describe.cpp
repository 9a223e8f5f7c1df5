#include "game/content/describe.h"

#include "game/content/describe_words.h"
#include "sim/narration/plain_words.h"
#include "support/lists.h"

#include <cctype>
#include <cstdlib>
#include <fmt/format.h>

namespace riposte::game::content {
namespace {

constexpr std::size_t longest_description = 2000; // bytes, as for one that a pack writes

// Every sentence is about the bearer, which it leaves unsaid: "When wounded, regains 3 health."
struct StatusWriter : Described {
    [[nodiscard]] std::string any_status(const std::vector<sim::StatusId>& ids) const {
        return one_of(mapped(ids, [this](sim::StatusId id) { return status_name(id); }));
    }

    [[nodiscard]] std::string resource_range(const sim::Condition& c) const {
        const std::string& name = stage.resources[c.resource.index()].name;
        if (c.at_most == sim::no_limit) {
            return fmt::format("{} is at least {}", name, c.at_least);
        }
        return c.at_least == 0 ? fmt::format("{} is at most {}", name, c.at_most)
                               : fmt::format("{} is from {} to {}", name, c.at_least, c.at_most);
    }

    [[nodiscard]] std::string condition(const sim::Condition& c, const std::string& other) const {
        Phrases parts;
        const auto say_if = [&parts](bool given, std::string text) {
            if (given) {
                parts.push_back(std::move(text));
            }
        };
        say_if(c.own_states.any(), any_flag(c.own_states));
        say_if(c.terrain.any(), "on " + any_flag(c.terrain) + " ground");
        say_if(!c.own_statuses.empty(), "under " + any_status(c.own_statuses));
        say_if(c.own_hp_below_percent <= 100,
               fmt::format("below {}% health", c.own_hp_below_percent));
        say_if(c.blow.any(), "the blow is " + any_flag(c.blow, [](sim::BlowKind kind) {
                                 return words_for(kind);
                             }));
        say_if(c.target_states.any(), other + " is " + any_flag(c.target_states));
        say_if(c.target_flags.any(), other + ' ' + any_flag(c.target_flags, said_of_bearer));
        say_if(!c.target_statuses.empty(), other + " has " + any_status(c.target_statuses));
        say_if(c.target_hp_below_percent <= 100,
               fmt::format("{} is below {}% health", other, c.target_hp_below_percent));
        say_if(c.chain_at_least > 0,
               fmt::format("the chain of reads is at least {}", c.chain_at_least));
        say_if(c.has_reaction, "this round's reaction is unspent");
        if (c.resource) {
            parts.push_back(resource_range(c));
        }
        if (c.ally_within) {
            parts.push_back("an ally is within " + in_metres(*c.ally_within));
        }
        return all_of_these(parts);
    }

    [[nodiscard]] std::string provided(const sim::Conditions& both,
                                       std::string_view who = "") const {
        const std::string other(who.empty() ? "the foe" : who);
        return (both.only_if ? " if " + condition(*both.only_if, other) : "") +
               (both.unless ? " unless " + condition(*both.unless, other) : "");
    }

    [[nodiscard]] std::string modifier(sim::Modifier one) const {
        one.add = at_stacks(one.add, Growth::adds, stacks);
        one.percent = at_stacks(one.percent, Growth::compounds, stacks);
        const std::string what = words_for(one.of, stage);
        const auto change = [&what](int by, const std::string& size) {
            return fmt::format("{} {} by {}", by < 0 ? "lowers" : "raises", what, size);
        };
        const int size = std::abs(one.add);
        const sim::NumberUnit unit = sim::row_of(one.of).unit;
        Phrases parts;
        if (one.add > 0 && one.of == sim::Measure::damage_spared) {
            parts.push_back(fmt::format("takes {}% less damage", size));
        } else if (one.add != 0 && unit != sim::NumberUnit::number) {
            parts.push_back(change(one.add, unit == sim::NumberUnit::ticks ? in_seconds({size})
                                                                           : in_metres({size})));
        } else if (one.add != 0) {
            parts.push_back(change(one.add, is_in_points(one.of) ? counted_noun(size, "point")
                                                                 : std::to_string(size)));
        }
        if (one.percent != 100 || one.add == 0) {
            parts.push_back(
                change(one.percent - 100, fmt::format("{}%", std::abs(one.percent - 100))));
        }
        return all_of_these(parts) + provided(one.conditions);
    }

    [[nodiscard]] std::string occasion(const sim::Trigger& trigger) const {
        using enum sim::Event;
        const std::string_view opening = words_for(trigger.when).opening;
        if (trigger.when == pulse) {
            return fmt::format("{} {}", opening, in_seconds(trigger.period));
        }
        if (trigger.resource) {
            const sim::ResourceLook& meter = stage.resources[trigger.resource.index()];
            return fmt::format(
                "When {} {} {}", meter.name, opening,
                trigger.mark.value_or(trigger.when == resource_rose ? meter.max : 0));
        }
        if (trigger.when == status_applied && !trigger.status) {
            return fmt::format("{} any status", opening);
        }
        if (trigger.when == status_applied || trigger.when == status_gained ||
            trigger.when == status_lost) {
            return fmt::format("{} {}", opening,
                               status_name(trigger.status ? trigger.status : self));
        }
        return std::string(opening);
    }

    [[nodiscard]] std::string trigger(const sim::Trigger& one) const {
        const EventWords event = words_for(one.when);
        const Phrases effects = mapped(one.effects, [&](const sim::Effect& effect) {
            const bool is_an_area = effect.recipient == sim::Recipient::allies_near ||
                                    effect.recipient == sim::Recipient::foes_near;
            return effect_phrase(*this, effect, event) +
                   provided(effect.conditions, is_an_area ? "each" : event.other);
        });
        Phrases limits;
        if (one.every > 1) {
            limits.push_back(fmt::format("once in {} times", one.every));
        }
        if (one.chance < 100) {
            limits.push_back(fmt::format("{}% chance", one.chance));
        }
        if (one.cooldown.value > 0) {
            limits.push_back("at most once in " + in_seconds(one.cooldown));
        }
        if (one.min_stacks > 1) {
            limits.push_back(fmt::format("from {} stacks", one.min_stacks));
        }
        return occasion(one) + (limits.empty() ? "" : " (" + joined(limits, ", ") + ")") +
               provided(one.conditions, event.other) + ", " + all_of_these(effects);
    }

    [[nodiscard]] Phrases sentences() const {
        const sim::Status& status = rules.statuses[self.index()];
        Phrases all = mapped(status.modifiers, [this](const auto& one) { return modifier(one); });
        for (const sim::Capability flag : sim::values_of<sim::Capability>) {
            if (status.flags.has(flag)) {
                all.emplace_back(words_for(flag));
            }
        }
        const auto affinity = [&all](const Phrases& tags, const std::string& opening) {
            if (!tags.empty()) {
                all.push_back(opening + all_of_these(mapped(tags, sim::spaced)));
            }
        };
        affinity(status.immune_to, "Immune to ");
        affinity(status.resists,
                 fmt::format("Suffers {}% less from ", 100 - rules.tuning.resist_percent));
        affinity(status.weak_to,
                 fmt::format("Suffers {}% more from ", rules.tuning.weak_percent - 100));
        append(all, mapped(status.triggers, [this](const auto& one) { return trigger(one); }));
        if (all.empty()) {
            all.emplace_back("Does nothing by itself");
        }
        if (const std::string when = provided(status.conditions); !when.empty()) {
            all.push_back((status.conditions.only_if ? "Works only" : "Works") + when);
        }
        if (status.duration) {
            all.push_back("Lasts " + in_seconds(*status.duration));
        }
        if (status.stacking == sim::Stacking::stack && status.max_stacks > 1) {
            all.push_back(fmt::format("Stacks up to {} times", status.max_stacks));
        }
        return all;
    }

    [[nodiscard]] std::string text() const {
        constexpr std::string_view rest = "And more. ";
        std::string all;
        for (std::string& sentence : sentences()) {
            if (all.size() + sentence.size() + rest.size() >= longest_description) {
                all += rest;
                break;
            }
            sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
            all += sentence + ". ";
        }
        all.pop_back();
        return all;
    }
};

} // namespace

std::string describe_status(const Pack& pack, sim::StatusId id, int stacks) {
    const std::string written = text_of(pack.status_descriptions[id.index()], stacks);
    return written.empty() ? StatusWriter{{pack, id, stacks}}.text() : written;
}

} // namespace riposte::game::content
