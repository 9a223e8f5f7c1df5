#include "game/content/describe.h"

#include "game/content/describe_words.h"
#include "sim/narration/plain_words.h"
#include "support/lists.h"

#include <cctype>
#include <cstdlib>
#include <fmt/core.h>

namespace riposte::game::content {
namespace {

constexpr std::size_t longest_description = 2000; // bytes, as for one that a pack writes

using Phrases = std::vector<std::string>;

std::string in_seconds(sim::Ticks ticks) {
    return seconds_figure(ticks.value) + " s";
}

std::string in_metres(sim::Length length) {
    return short_decimal(length.value, 3) + " m";
}

std::string counted_noun(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// "a, b and c".
std::string all_of_these(std::span<const std::string> words) {
    return words.size() < 2 ? joined(words, "")
                            : joined(words.first(words.size() - 1), ", ") + " and " + words.back();
}

template <class Enum, class Show> std::string any_flag(sim::Flags<Enum> flags, Show show) {
    Phrases words;
    for (const Enum value : sim::values_of<Enum>) {
        if (flags.has(value)) {
            words.emplace_back(show(value));
        }
    }
    return one_of(words);
}

template <class Enum> std::string any_flag(sim::Flags<Enum> flags) {
    return any_flag(flags, [](Enum value) { return sim::spaced(name_of(value)); });
}

// Every sentence is about the bearer, which it leaves unsaid: "When wounded, regains 3 health."
struct StatusWriter {
    const Pack& pack;
    sim::StatusId self;
    int stacks = 1;
    const sim::Rules& rules = pack.rules;
    const sim::Stage& stage = pack.stage;

    [[nodiscard]] std::string status_name(sim::StatusId id) const {
        return id == self ? "this status" : stage.statuses[id.index()].name;
    }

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

    [[nodiscard]] std::string provided(const sim::Conditions& both, std::string_view who = "") const {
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

    // Empty for the bearer.
    static std::string recipient(const sim::Effect& effect, const EventWords& event) {
        const std::string around =
            effect.around == sim::Anchor::target ? " of " + std::string(event.other) : "";
        switch (effect.recipient) {
        case sim::Recipient::target:
            return "the chosen foe";
        case sim::Recipient::other:
            return std::string(event.other);
        case sim::Recipient::allies_near:
            return "allies within " + in_metres(effect.radius) + around;
        case sim::Recipient::foes_near:
            return "foes within " + in_metres(effect.radius) + around;
        case sim::Recipient::self:
            break;
        }
        return "";
    }

    [[nodiscard]] std::string quantity(const sim::Effect& effect, const EventWords& event,
                                       const std::string& noun) const {
        return effect.percent_of_event == 0
                   ? fmt::format("{} {}", std::abs(effect.amount) * stacks, noun)
                   : fmt::format("{}% of {} as {}", std::abs(effect.percent_of_event) * stacks,
                                 event.amount, noun);
    }

    [[nodiscard]] std::string dose(const sim::Effect& effect) const {
        const bool in_stacks =
            effect.kind == sim::EffectKind::apply_status ? effect.amount > 1 : effect.amount > 0;
        const std::string name = effect.tag.empty()
                                     ? status_name(effect.status)
                                     : "all " + sim::spaced(effect.tag) + " statuses";
        return (in_stacks ? counted_noun(effect.amount, "stack") + " of " : "") + name +
               (effect.lasts ? " for " + in_seconds(*effect.lasts) : "");
    }

    [[nodiscard]] std::string zone(const sim::Effect& effect) const {
        Phrases holds;
        if (effect.hazard) {
            holds.push_back(stage.hazards[effect.hazard.index()].name);
        } else if (effect.tags.any()) {
            holds.push_back(any_flag(effect.tags) + " ground");
        }
        for (const sim::StatusId status : effect.zone_statuses) {
            if (status) {
                holds.push_back(status_name(status));
            }
        }
        return fmt::format("spreads {} {} {} for {}", all_of_these(holds),
                           effect.ring ? "beyond" : "over", in_metres(effect.radius),
                           in_seconds(effect.duration));
    }

    // What the effect does to the bearer, and what it does to anyone else, with @ for who.
    [[nodiscard]] std::pair<std::string, std::string> deeds(const sim::Effect& effect,
                                                            const EventWords& event) const {
        using enum sim::EffectKind;
        const auto transfer = [&](const std::string& what, bool is_loss) {
            return is_loss ? std::pair{"loses " + what, "takes " + what + " from @"}
                           : std::pair{"gains " + what, "gives " + what + " to @"};
        };
        const auto meter = [&](const std::string& noun) {
            return transfer(quantity(effect, event, noun),
                            effect.amount < 0 || effect.percent_of_event < 0);
        };
        const auto done_by = [](const std::string& own, const std::string& plain) {
            return std::pair{own, "makes @ " + plain};
        };
        const std::string state = sim::spaced(name_of(effect.state));
        const std::string time = in_seconds(effect.duration);
        const std::string far = in_metres(effect.distance);
        switch (effect.kind) {
        case damage: {
            const std::string type =
                effect.damage_type
                    ? sim::spaced(rules.damage_types[effect.damage_type.index()].id) + ' '
                    : "";
            const std::string harm = quantity(effect, event, type + "damage");
            return {"takes " + harm, "deals " + harm + " to @"};
        }
        case heal:
            return meter("health");
        case shield:
            return meter("shield");
        case resource:
            return meter(stage.resources[effect.resource.index()].name);
        case morale:
        case stamina:
            return meter(std::string(name_of(effect.kind)));
        case damage_over_time:
        case heal_over_time:
        case modify:
        case taunt:
        case disarm:
        case grant_reaction:
            return transfer("an effect (" + shorthand(effect.status) + ")", false);
        case apply_status:
        case remove_status:
            return transfer(dose(effect), effect.kind == remove_status);
        case apply_state:
            return {"is " + state + " for " + time, "leaves @ " + state + " for " + time};
        case clear_state:
            return done_by("stops being " + state, "stop being " + state);
        case push:
            return {"steps back " + far, "pushes @ " + far};
        case pull:
            return {"steps forward " + far, "pulls @ " + far};
        case sidestep:
            return done_by("steps " + far + " aside", "step " + far + " aside");
        case summon:
        case tag_zone: {
            const std::string deed =
                effect.kind == tag_zone
                    ? zone(effect)
                    : fmt::format("calls {} \u00D7 {}", stage.actors[effect.entity.index()].name,
                                  effect.amount);
            return {deed, deed + " where @ stands"};
        }
        case revive:
            return {fmt::format("rises again with {}% health", effect.amount),
                    fmt::format("revives @ with {}% health", effect.amount)};
        case say:
            return done_by("speaks", "speak");
        case spend_reaction:
        case regain_reaction:
            return transfer("this round's reaction", effect.kind == spend_reaction);
        case ready_swing:
            return {"can swing again at once", "lets @ swing again at once"};
        case ready_maneuvers:
            return {"cuts cooldowns by " + time, "cuts the cooldowns of @ by " + time};
        case draw:
            return done_by("draws " + counted_noun(effect.amount, "card"),
                           "draw " + counted_noun(effect.amount, "card"));
        }
        return {};
    }

    // The description of the status that a shorthand makes, as a part of a sentence.
    [[nodiscard]] std::string shorthand(sim::StatusId id) const {
        const std::string text = describe_status(pack, id);
        return text.substr(0, text.size() - 1);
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
            const std::string who = recipient(effect, event);
            auto [own, outward] = deeds(effect, event);
            const bool is_an_area = effect.recipient == sim::Recipient::allies_near || effect.recipient == sim::Recipient::foes_near;
            const std::size_t gap = outward.rfind('@');
            return (who.empty() ? own : outward.replace(gap, 1, who)) + provided(effect.conditions, is_an_area ? "each" : event.other);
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
                all.emplace_back(sim::row_of(flag).meaning);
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
    return written.empty() ? StatusWriter{pack, id, stacks}.text() : written;
}

} // namespace riposte::game::content
