// What each thing on the HUD says of itself when it is asked.
#include "render/badge.h"
#include "sim/narration/glossary.h"
#include "sim/rules/formulas.h"
#include "sim/rules/lookup.h"
#include "support/lists.h"
#include "support/qualified.h"
#include "ui/hud/frame.h"

#include <fmt/format.h>

namespace riposte::ui {
namespace {

sim::Tuning tuning_of(const HudFrame& frame) {
    return frame.view.tuning != nullptr ? *frame.view.tuning : sim::default_tuning();
}

// Null without the rules, and for an id that they do not have.
template <class Row, class Id>
const Row* rule_for(const HudFrame& frame, std::vector<Row> sim::Rules::*rows, Id id) {
    const sim::Rules* rules = frame.view.rules;
    return rules != nullptr ? render::row_of(rules->*rows, id) : nullptr;
}

// A pack's words, and on a line of their own the numbers.
Line words_and_numbers(const std::string& words, const std::vector<std::string>& numbers) {
    Line line{plain(words)};
    if (!numbers.empty()) {
        line.push_back(plain((words.empty() ? "" : "\n") + joined(numbers, " · "), colour::gold));
    }
    return line;
}

} // namespace

const sim::Maneuver* priced_maneuver(const HudFrame& frame, sim::ManeuverId id) {
    const sim::Maneuver* maneuver = rule_for(frame, &sim::Rules::maneuvers, id);
    return maneuver != nullptr && maneuver->resource && maneuver->resource_cost > 0 ? maneuver
                                                                                    : nullptr;
}

std::string price_text(const HudFrame& frame, const sim::Maneuver& maneuver) {
    return fmt::format("{} {}", maneuver.resource_cost,
                       row_or_blank(frame.stage.resources, maneuver.resource).name);
}

Meaning meaning_of(const HudFrame& frame, const Contender& player, sim::Action action) {
    const sim::Tuning tuning = tuning_of(frame);
    std::vector<std::string> numbers;
    if (const int stamina = sim::stamina_cost(tuning, action); stamina > 0) {
        numbers.push_back(fmt::format("{} stamina", stamina));
    }
    if (const SlotOdds odds = odds_of(player, action); !odds.chance.empty()) {
        numbers.push_back(odds.chance + " " + odds.name);
    }
    return {action_phrase(frame.pen, action),
            words_and_numbers(sim::explain(action, tuning), numbers),
            action_colour(frame.pen, action)};
}

Meaning meaning_of(const HudFrame& frame, const sim::ManeuverSlot& slot) {
    const sim::ManeuverLook& look = row_or_blank(frame.stage.maneuvers, slot.maneuver);
    std::vector<std::string> numbers;
    if (const sim::Maneuver* priced = priced_maneuver(frame, slot.maneuver)) {
        numbers.push_back("Costs " + price_text(frame, *priced));
    }
    if (const sim::Maneuver* rule = rule_for(frame, &sim::Rules::maneuvers, slot.maneuver)) {
        if (rule->stamina > 0) {
            numbers.push_back(fmt::format("{} stamina", rule->stamina));
        }
        if (rule->cooldown > sim::Ticks{0}) {
            numbers.push_back(fmt::format("{}\u00a0s to recover", seconds_text(rule->cooldown)));
        }
    }
    Meaning meaning{{strong(look.name)},
                    words_and_numbers(look.description, numbers),
                    look.colour ? render::rgba_of(*look.colour) : colour::gold};
    if (slot.refusal != sim::Refusal::none && slot.refusal != sim::Refusal::busy &&
        slot.refusal != sim::Refusal::resource) {
        meaning.heading.push_back(
            plain("   " + std::string(sim::refusal_reason(slot.refusal)), colour::warning));
    }
    return meaning;
}

Meaning meaning_of(const HudFrame& frame, const sim::ResourceBar& bar) {
    const sim::ResourceLook& look = row_or_blank(frame.stage.resources, bar.resource);
    return {{strong(look.name), quiet(fmt::format("   {} of {}", bar.amount, look.max))},
            {plain(look.description)},
            render::rgba_of(look.colour)};
}

Meaning meaning_of(const HudFrame& frame, const sim::Badge& badge) {
    const sim::StatusLook& look = row_or_blank(frame.stage.statuses, badge.status);
    const bool counts = badge.stacks > 1 && frame.view.describe_stacks;
    Meaning meaning{
        {strong(look.name + "  ")},
        {plain(counts ? frame.view.describe_stacks(badge.status, badge.stacks) : look.description)},
        render::rgba_of(look.colour)};
    append(meaning.heading, badge_phrase(badge, frame.now.tick));
    return meaning;
}

Meaning meaning_of(const HudFrame& frame, sim::State state) {
    return {{strong(std::string(sim::label_of(state)))},
            {plain(sim::explain(state, tuning_of(frame)))}};
}

Meaning weapon_meaning(const HudFrame& frame, const sim::Figure& figure) {
    const sim::WeaponLook& look = row_or_blank(frame.stage.weapons, figure.weapon);
    std::vector<std::string> numbers;
    if (const sim::Weapon* rule = rule_for(frame, &sim::Rules::weapons, figure.weapon)) {
        const std::string most =
            rule->damage_max > rule->damage_min ? fmt::format("–{}", rule->damage_max) : "";
        const sim::Ticks interval = sim::attack_interval(
            *frame.view.rules, {.player = sim::PlayerId::at(0), .weapon = figure.weapon});
        numbers = {fmt::format("{}{} {}", rule->damage_min, most, look.damage_type),
                   "reaches " + distance_text(sim::reach_of(frame.view.rules->tuning, *rule))};
        if (figure.player) {
            numbers.push_back(fmt::format("every {}\u00a0s", seconds_text(interval)));
        }
        if (rule->crit_percent > 0) {
            numbers.push_back(percent_text(rule->crit_percent) + " critical");
        }
    }
    return {{strong(look.name), quiet("   weapon")}, words_and_numbers(look.description, numbers)};
}

Meaning armor_meaning(const HudFrame& frame, const sim::Figure& figure) {
    const sim::ArmorLook& look = row_or_blank(frame.stage.armor, figure.armor);
    std::vector<std::string> numbers;
    if (const sim::Armor* rule = rule_for(frame, &sim::Rules::armor, figure.armor)) {
        for (std::size_t type = 0; type < rule->reduction.size(); ++type) {
            if (const int stopped = rule->reduction[type]; stopped != 0) {
                numbers.push_back(fmt::format("{} {}",
                                              local_part(frame.view.rules->damage_types[type].id),
                                              signed_text(-stopped)));
            }
        }
        if (numbers.empty()) {
            numbers.emplace_back("Stops nothing");
        }
    }
    return {{strong(look.name), quiet("   armor")}, words_and_numbers(look.description, numbers)};
}

Meaning gathered_meaning(const HudFrame& frame) {
    return {{strong("Gathered")},
            {plain(fmt::format("Has held a brace for so long that the next blow deals {}%. Attack "
                               "a brace before the arc round it closes.",
                               tuning_of(frame).gather_percent))},
            frame.pen.signals.attack};
}

Meaning stamina_meaning(const HudFrame& frame, const sim::PlayerPanel& panel) {
    return {
        {strong("Stamina"), quiet(fmt::format("   {} of {}", panel.stamina, panel.max_stamina))},
        {plain(fmt::format("Every action but Attack spends it. Soon after you stop spending, "
                           "it returns at {} a second.",
                           tuning_of(frame).stamina_per_second))},
        colour::stamina};
}

Meaning morale_meaning(const sim::Figure& figure) {
    return {{strong("Morale"), quiet(fmt::format("   {} of 100", int{figure.morale}))},
            {plain(fmt::format("Reads and wounds wear it down. At {} a foe breaks or flees, and is "
                               "open to a finisher.",
                               int{figure.morale_threshold}))},
            colour::morale};
}

Meaning chain_meaning(const HudFrame& frame) {
    const sim::Tuning tuning = tuning_of(frame);
    return {{strong("Chain")},
            {plain(fmt::format("Each read that differs from the last adds a link, up to {}. A read "
                               "costs the foe {} morale for every link. A wound ends the chain.",
                               tuning.chain_max, tuning.read_morale))}};
}

} // namespace riposte::ui
