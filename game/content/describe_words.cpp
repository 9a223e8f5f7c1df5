#include "game/content/describe_words.h"

#include "support/text.h"

#include <fmt/format.h>

namespace riposte::game::content {

EventWords words_for(sim::Event event) {
    using Words = EventWords;
    static constexpr sim::EnumTable<sim::Event, Words> words{
        Words{"When wounded", "the attacker", "the damage"},
        Words{"On landing a blow", "the target", "the damage"},
        Words{"On absorbing a blow with a guard", "the attacker"},
        Words{"On felling a foe", "that foe"},
        Words{"When an ally falls", "that ally"},
        Words{"When a hazard strikes"},
        Words{"On failing to break away", "the foe"},
        Words{"On a riposte", "the attacker"},
        Words{"On getting behind a foe", "that foe"},
        Words{"When a foe takes aim", "that foe"},
        Words{"On each beat"},
        Words{"On entering the fight"},
        Words{"On falling", "the killer"},
        Words{"On losing health", "whoever caused it", "the loss"},
        Words{"When healed", "the healer", "the healing"},
        Words{"When struck", "the attacker"},
        Words{"On a critical", "the target", "the damage"},
        Words{"On a miss", "the target"},
        Words{"On dashing through a blow", "the attacker"},
        Words{"On a parry", "the attacker"},
        Words{"On a dash"},
        Words{"On using a maneuver", "the target"},
        Words{"On gathering in a brace"},
        Words{"On standing firm", "the attacker"},
        Words{"On outflanking a guard", "the target"},
        Words{"On striking a brace", "the target"},
        Words{"On any read", "the foe", "the chain"},
        Words{"On being read", "the reader"},
        Words{"On breaking a foe's morale", "that foe"},
        Words{"When morale breaks", "the foe"},
        Words{"On a finisher", "the target", "the damage"},
        Words{"On pushing a foe into something", "that foe"},
        Words{"On being pushed into something", "the pusher"},
        Words{"When the shield breaks", "the attacker", "what was left of it"},
        Words{"On gaining", "the giver", "the stacks"},
        Words{"On losing", "", "the stacks"},
        Words{"On giving", "the receiver", "the stacks"},
        Words{"rises to"},
        Words{"falls to"},
        Words{"Every"}};
    return words[event];
}

std::string words_for(sim::Measure measure, const sim::Stage& stage) {
    using enum sim::Measure;
    constexpr std::array<std::pair<sim::Measure, std::string_view>, 18> own_words{
        {{max_hp, "max health"},
         {reposition_chance, "outflank chance"},
         {guard_reduction, "what a guard absorbs"},
         {blow_absorbed, "what is absorbed with no guard up"},
         {damage_spared, "the share of all damage that is spared"},
         {target_armor, "the target's armor"},
         {healing, "healing received"},
         {walk_speed, "walking speed"},
         {attack_interval, "the time between swings"},
         {cooldown, "cooldowns"},
         {read_window, "the time allowed for a read"},
         {stamina_cost, "stamina costs"},
         {resource_cost, "resource costs"},
         {stamina_return, "stamina recovery"},
         {morale_loss, "morale lost"},
         {morale_dealt, "the morale that a read costs a foe"},
         {flee_threshold, "the breaking point of morale"},
         {stabilize_chance, "a brace's chance to hold"}}};
    for (const auto& [known, words] : own_words) {
        if (known == measure) {
            return std::string(words);
        }
    }
    if (measure >= attack_intent) {
        const auto intent = static_cast<sim::Intent>(index_of(measure) - index_of(attack_intent));
        return "the urge to " + std::string(name_of(intent));
    }
    return sim::spaced(index_of(measure) < stage.stat_names.size()
                           ? stage.stat_names.at(index_of(measure))
                           : name_of(measure));
}

std::string_view words_for(sim::BlowKind kind) {
    static constexpr sim::EnumTable<sim::BlowKind, std::string_view> words{"a plain swing",
                                                                           "a maneuver",
                                                                           "struck hand to hand",
                                                                           "a shot",
                                                                           "guardable",
                                                                           "unguardable",
                                                                           "critical",
                                                                           "a shove",
                                                                           "a riposte",
                                                                           "an outflank",
                                                                           "an outflank of a guard",
                                                                           "a strike at a brace",
                                                                           "a finisher"};
    return words[kind];
}

std::string_view words_for(sim::Capability flag) {
    using enum sim::Capability;
    constexpr std::array<std::pair<sim::Capability, std::string_view>, 7> own_words{
        {{unarmed, "Fights without a weapon"},
         {unaware, "Does nothing and cannot be missed, until hurt"},
         {provoked, "Attacks only whoever gave this"},
         {keeps_guard, "Guards again at once, until outflanked"},
         {unguardable, "Makes swings that no guard stops"},
         {sweeps, "Sweeps all round with every swing"},
         {blunts, "Turns any blow but a read into a glance"}}};
    for (const auto& [known, words] : own_words) {
        if (known == flag) {
            return words;
        }
    }
    return sim::row_of(flag).meaning;
}

std::string said_of_bearer(sim::Capability flag) {
    using enum sim::Capability;
    if (flag == no_flank) {
        return "cannot be outflanked";
    }
    const bool is_adjective =
        sim::Flags<sim::Capability>::of(unarmed, unaware, provoked, unstoppable, unguardable)
            .has(flag);
    return (is_adjective ? "is " : "") + sim::spaced(name_of(flag));
}

bool is_in_points(sim::Measure measure) {
    using enum sim::Measure;
    return name_of(measure).ends_with("_chance") || measure == dodging ||
           measure == critical_damage || measure == guard_reduction || measure == blow_absorbed ||
           measure == damage_spared;
}

std::string in_seconds(sim::Ticks ticks) {
    return seconds_figure(ticks.value) + " s";
}

std::string in_metres(sim::Length length) {
    return short_decimal(length.value, 3) + " m";
}

std::string counted_noun(int count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string all_of_these(std::span<const std::string> words) {
    return words.size() < 2 ? joined(words, "")
                            : joined(words.first(words.size() - 1), ", ") + " and " + words.back();
}

} // namespace riposte::game::content
