#include "game/content/check_parts.h"

#include "game/content/keys/declare.h"
#include "support/spelling.h"

#include <algorithm>
#include <fmt/format.h>

namespace riposte::game::content {
namespace {

// An event's line in the reference says what its amount is, if it has one.
bool has_amount(sim::Event event) {
    return sim::row_of(event).meaning.find("The amount is") != std::string_view::npos;
}

struct EffectCheck {
    const EffectDraft& effect;
    const std::string& path;
    EffectHome home;
    Report& report;

    [[nodiscard]] bool takes(sim::EffectKeys keys) const { return takes_keys(effect.kind, keys); }
    [[nodiscard]] bool given(std::string_view key) const {
        return report.given(path_to(path, key));
    }
    void refuse_if(bool wrong, std::string_view key, std::string message) const {
        if (wrong) {
            report.fault(path_to(path, key), std::move(message));
        }
    }

    void share_of_event() const {
        constexpr std::string_view key = "percent_of_event";
        if (!home.trigger) {
            refuse_if(true, key, "only a trigger has an event; give an amount");
        } else if (!has_amount(*home.trigger)) {
            refuse_if(true, key,
                      fmt::format("the event {} has no amount to take a share of; give an amount",
                                  name_of(*home.trigger)));
        } else if (given("amount")) {
            refuse_if(true, key, "give amount or percent_of_event, not both");
        } else {
            refuse_if(effect.percent_of_event <= 0 && !takes(sim::EffectKeys::signed_amount), key,
                      "this share must be above 0");
        }
    }

    void amounts() const {
        const bool rolls_nothing = home.trigger && takes(sim::EffectKeys::blow);
        if (given("percent_of_event")) {
            share_of_event();
        } else if (rolls_nothing) {
            refuse_if(
                effect.amount == 0, "amount",
                "a trigger rolls no weapon, so its damage needs 'amount' or percent_of_event");
        } else if (takes(sim::EffectKeys::health) || takes(sim::EffectKeys::signed_amount)) {
            refuse_if(!given("amount"), "amount", "this effect needs 'amount': a whole number");
        }
        refuse_if(rolls_nothing && given("percent"), "percent",
                  "a trigger rolls no weapon; for a share of the blow, write percent_of_event");
        refuse_if(takes(sim::EffectKeys::period) && effect.period > effect.duration, "period_ticks",
                  fmt::format("it never pulses: period_ticks {} is longer than duration_ticks {}",
                              effect.period.value, effect.duration.value));
    }

    void recipients() const {
        using enum sim::Recipient;
        const sim::Recipient recipient = effect.written_recipient.value_or(self);
        const bool near = recipient == allies_near || recipient == foes_near;
        refuse_if(given("radius") && !near && !takes(sim::EffectKeys::zone), "radius",
                  "'radius' does nothing unless kind is tag_zone, or recipient is allies_near or "
                  "foes_near");
        refuse_if(given("around") && !near, "around",
                  "'around' does nothing unless recipient is allies_near or foes_near");
        refuse_if(near && has_trait(effect.kind, sim::EffectTrait::at_a_spot), "recipient",
                  fmt::format("{} happens once, at one spot, and not to each fighter near",
                              name_of(effect.kind)));
        if (home.of_phase || (home.trigger && !sim::row_of(*home.trigger).has_other)) {
            const std::string lack =
                home.of_phase ? "a phase" : fmt::format("the event {}", name_of(*home.trigger));
            refuse_if(recipient == other, "recipient",
                      lack + " has no other fighter; write self, allies_near or foes_near");
            refuse_if(near && effect.around == sim::Anchor::target, "around",
                      lack + " has no other fighter to centre this on");
        }
        refuse_if(effect.needs_hit && (home.trigger || home.of_phase), "needs_hit",
                  "only a maneuver or a step has a blow that could miss");
    }

    void subjects() const {
        if (takes(sim::EffectKeys::zone)) {
            const bool does_nothing = !effect.tags.any() && !effect.zone_statuses.front();
            refuse_if(!effect.hazard && (does_nothing || effect.tags.has(sim::Terrain::hazard)),
                      "tags", "give the zone a hazard, statuses, or other tags");
        }
        if (takes(sim::EffectKeys::removal)) {
            refuse_if(effect.status && !effect.tag.empty(), "tag", "give status or tag, not both");
            refuse_if(!effect.status && effect.tag.empty() && !home.trigger, "status",
                      "name the status to remove, or a tag");
        }
    }
};

} // namespace

sim::Measure measure_named(const Draft& draft, const ModifierDraft& modifier) {
    // The three stats are the first measures.
    const auto stat = position_of_id(draft.stat_names, modifier.measure).value_or(0);
    return sim::parse_enum<sim::Measure>(modifier.measure)
        .value_or(static_cast<sim::Measure>(stat));
}

void PartCheck::condition(const sim::Condition& condition, const std::string& path) const {
    if (!condition.resource) {
        if (report.given(path + ".at_least") || report.given(path + ".at_most")) {
            report.fault(path + ".resource", "name the resource that at_least and at_most measure");
        }
    } else if (condition.at_least >
               std::min(condition.at_most, draft.resources[condition.resource.index()].max)) {
        report.fault(path + ".at_least",
                     "this never holds: at_least is above at_most or the resource's max");
    }
    if (!condition.has_reaction && report.given(path + ".has_reaction")) {
        report.fault(path + ".has_reaction",
                     "false asks for nothing; write unless: { has_reaction: true }");
    }
}

void PartCheck::conditions(const sim::Conditions& conditions, const std::string& owner) const {
    for (const auto& [half, key] :
         {std::pair{&conditions.only_if, ".if"}, std::pair{&conditions.unless, ".unless"}}) {
        if (!half->has_value()) {
            continue;
        }
        const std::string path = owner + key;
        condition(**half, path);
        if (std::ranges::none_of(condition_record().keys, [&](const Key& part) {
                return report.given(path_to(path, part.name));
            })) {
            report.fault(path, "this condition is empty; say what must hold, or leave it out");
        }
    }
}

void PartCheck::modifiers(const std::vector<ModifierDraft>& list, const std::string& owner) const {
    for (const auto& [modifier, path] : with_paths(list, owner + ".modifiers")) {
        const PlacedKey* add = find_place(report.places(), path + ".add");
        const bool is_length =
            sim::row_of(measure_named(draft, modifier)).unit == sim::NumberUnit::millimetres;
        if (add == nullptr) {
            if (!report.given(path + ".percent")) {
                report.fault(path + ".add", "a modifier needs 'add' or 'percent'");
            }
        } else if (add->text.find('%') != std::string::npos) {
            report.fault(path + ".add", "add takes no % sign: write add: 10 for ten more, or "
                                        "percent: 110 for a tenth more");
        } else if (!is_length && modifier.add_hundredths % 100 != 0) {
            report.fault(path + ".add", "{} is not a length, so add is a whole number",
                         modifier.measure);
        }
        conditions(modifier.conditions, path);
    }
}

void PartCheck::effects(const std::vector<EffectDraft>& list, const std::string& owner,
                        EffectHome home) const {
    for (const auto& [effect, path] : with_paths(list, owner + ".effects")) {
        const EffectCheck check{effect, path, home, report};
        check.amounts();
        check.recipients();
        check.subjects();
        conditions(effect.conditions, path);
    }
}

} // namespace riposte::game::content
