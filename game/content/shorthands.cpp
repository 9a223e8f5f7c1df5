#include "game/content/shorthands.h"

#include "sim/narration/plain_words.h"

#include <fmt/format.h>

namespace riposte::game::content {
namespace {

sim::Effect on_bearer(sim::EffectKind kind, int amount = 0) {
    return {.kind = kind, .recipient = sim::Recipient::self, .amount = amount};
}

// A blow that was earned by a read or a break goes past any reaction.
sim::Conditions unless_earned() {
    using enum sim::BlowKind;
    return {.unless = sim::Condition{.blow = sim::Flags<sim::BlowKind>::of(
                                         riposte, outflank_guard, strike_brace, finisher)}};
}

void make_reaction(StatusDraft& status, sim::Reaction reaction, sim::StatusId self,
                   const sim::Tuning& tuning) {
    using Blows = sim::Flags<sim::BlowKind>;
    const bool by_the_blade = reaction == sim::Reaction::parry || reaction == sim::Reaction::block;
    status.conditions = {
        sim::Condition{.blow = by_the_blade ? Blows::of(sim::BlowKind::guardable) : Blows{},
                       .has_reaction = true},
        sim::Condition{.own_states = sim::Flags<sim::State>::of(sim::State::fleeing)}};
    sim::Trigger used{.when = sim::Event::struck, .conditions = unless_earned()};
    used.effects = {on_bearer(sim::EffectKind::spend_reaction)};
    used.effects.back().reaction = reaction;
    if (reaction == sim::Reaction::parry || reaction == sim::Reaction::counter_step) {
        status.flags.set(sim::Capability::parries);
        used.when = sim::Event::parried;
    }
    std::string what;
    if (reaction == sim::Reaction::parry) {
        what = "Parries the next blow that a guard could stop, and unbalances the attacker";
        used.effects.push_back(
            {.kind = sim::EffectKind::apply_state,
             .recipient = sim::Recipient::other,
             .conditions = {sim::Condition{.blow = Blows::of(sim::BlowKind::melee)}},
             .duration = tuning.beat_ticks * tuning.off_balance_beats,
             .state = sim::State::off_balance});
    } else if (reaction == sim::Reaction::counter_step) {
        what = "Steps aside from the next blow, ready to swing at once";
        used.effects.push_back(on_bearer(sim::EffectKind::sidestep));
        used.effects.back().distance = tuning.counter_step_distance;
        used.effects.push_back(on_bearer(sim::EffectKind::ready_swing));
    } else if (reaction == sim::Reaction::block) {
        what = fmt::format("Blocks {}% of the next blow that a guard could stop",
                           tuning.block_reduction);
        status.modifiers = {{.of = sim::Measure::blow_absorbed,
                             .add = tuning.block_reduction,
                             .conditions = unless_earned()}};
    } else {
        what = "The next blow only glances off";
        status.flags.set(sim::Capability::blunts);
    }
    used.effects.push_back(on_bearer(sim::EffectKind::remove_status));
    used.effects.back().status = self;
    status.triggers = {used};
    status.description.text_after = what + ". It takes this round's reaction.";
    status.look.icon = "status_parry";
}

void add_unless_zero(std::vector<sim::Modifier>& list, sim::Measure measure, int add,
                     const sim::Condition& condition, std::string_view name) {
    if (add != 0) {
        list.push_back(
            {.of = measure, .add = add, .conditions = {condition}, .name = std::string(name)});
    }
}

} // namespace

StatusDraft status_for_effect(const EffectDraft& effect, sim::StatusId self,
                              const sim::Tuning& tuning) {
    using enum sim::EffectKind;
    StatusDraft status;
    status.tags = {std::string(name_of(effect.kind))};
    status.duration = effect.duration;
    status.stacking = effect.stacking;
    status.max_stacks = effect.max_stacks;
    if (effect.kind == damage_over_time || effect.kind == heal_over_time) {
        status.triggers = {
            {.when = sim::Event::pulse,
             .period = effect.period,
             .effects = {on_bearer(effect.kind == heal_over_time ? heal : damage, effect.amount)}}};
    } else if (effect.kind == modify) {
        status.modifiers = {{.of = effect.stat, .add = effect.amount}};
    } else if (effect.kind == grant_reaction) {
        make_reaction(status, effect.reaction, self, tuning);
    } else {
        status.flags.set(effect.kind == taunt ? sim::Capability::provoked
                                              : sim::Capability::unarmed);
    }
    return status;
}

StatusDraft status_for_bend(const PhaseDraft& phase, const EntityDraft& boss) {
    using sim::Measure;
    StatusDraft status;
    status.id = name_of(phase.announced_as);
    status.look.icon = "status_rule";
    switch (phase.announced_as) {
    case sim::Bend::unguardable:
        status.flags.set(sim::Capability::unguardable);
        break;
    case sim::Bend::unstoppable:
        status.flags.set(sim::Capability::unstoppable);
        break;
    case sim::Bend::no_flank:
        status.flags.set(sim::Capability::no_flank);
        break;
    case sim::Bend::whirlwind:
        status.flags.set(sim::Capability::sweeps);
        break;
    case sim::Bend::haste:
        status.modifiers = {{.of = Measure::attack_interval, .percent = 100 - phase.amount}};
        break;
    case sim::Bend::ignores_armor:
        status.modifiers = {{.of = Measure::target_armor, .percent = 0}};
        status.description.text_after = fmt::format("All {} blows ignore armor.",
                                                    sim::pronouns_of(boss.look.pronoun).possessive);
        break;
    case sim::Bend::reads:
        status.modifiers = {{.of = Measure::read_chance, .add = phase.amount - boss.read_chance}};
        status.description.text_after =
            fmt::format("Reads your moves {}% of the time.", phase.amount);
        break;
    case sim::Bend::tireless:
        status.modifiers = {{.of = Measure::stamina_cost, .percent = 0},
                            {.of = Measure::cooldown, .percent = 50}};
        status.description.text_after =
            fmt::format("Spends no stamina, and {} maneuvers return twice as fast.",
                        sim::pronouns_of(boss.look.pronoun).possessive);
        break;
    case sim::Bend::none:
        break;
    }
    return status;
}

StatusDraft status_for_resource(const ResourceDraft& resource, sim::ResourceId id) {
    StatusDraft status;
    status.id = resource.id;
    status.hidden = true;
    status.look.name = resource.look.name;
    status.look.icon = "status_rule";
    status.colour = resource.look.colour;
    const auto change_by = [id](int amount) {
        sim::Effect effect = on_bearer(sim::EffectKind::resource, amount);
        effect.resource = id;
        return std::vector{effect};
    };
    // A blow pays before it earns.
    if (resource.spend_cost > 0) {
        const sim::Condition enough{.resource = id, .at_least = resource.spend_cost};
        add_unless_zero(status.modifiers, sim::Measure::damage_dealt, resource.spend_damage, enough,
                        resource.id);
        status.triggers.push_back({.when = sim::Event::hit_landed,
                                   .conditions = {enough},
                                   .effects = change_by(-resource.spend_cost)});
    }
    for (const ResourceChange& change : resource.changes) {
        status.triggers.push_back({.when = change.when, .effects = change_by(change.amount)});
    }
    for (const ResourceBand& band : resource.bands) {
        const sim::Condition within{
            .resource = id, .at_least = band.at_least, .at_most = band.at_most};
        add_unless_zero(status.modifiers, sim::Measure::damage_dealt, band.damage, within,
                        resource.id);
        add_unless_zero(status.modifiers, sim::Measure::hit_chance, band.hit, within, resource.id);
        for (const sim::Intent intent : sim::values_of<sim::Intent>) {
            add_unless_zero(status.modifiers, sim::measure_of(intent),
                            band.intents[index_of(intent)], within, resource.id);
        }
    }
    return status;
}

std::vector<sim::Modifier> modifiers_for_terrain(const std::vector<TerrainBonus>& bonuses) {
    std::vector<sim::Modifier> modifiers;
    for (const TerrainBonus& bonus : bonuses) {
        const sim::Condition on_it{.terrain = sim::Flags<sim::Terrain>::of(bonus.terrain)};
        const std::string_view name = name_of(bonus.terrain);
        add_unless_zero(modifiers, sim::Measure::hit_chance, bonus.hit, on_it, name);
        add_unless_zero(modifiers, sim::Measure::damage_dealt, bonus.damage, on_it, name);
    }
    return modifiers;
}

} // namespace riposte::game::content
