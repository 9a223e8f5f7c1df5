#include "game/content/keys/declare.h"

namespace riposte::game::content {
namespace {

using namespace sim;

template <class Enum> Type set_of() {
    return list(keyword<Enum>(), count_of<Enum>);
}

Type tag_list() {
    return list(new_id(), 16);
}

std::vector<Key> keys_of_any_condition() {
    const KeysOf<Condition> key;
    return {key("target_states", &Condition::target_states, set_of<State>(),
                "The target has any of these"),
            key("own_states", &Condition::own_states, set_of<State>(), "It has any of these"),
            key("terrain", &Condition::terrain, terrain_list(), "It stands on any of these"),
            key("own_hp_below_percent", &Condition::own_hp_below_percent, percent(1),
                "It is hurt this badly")
                .otherwise(""),
            key("target_hp_below_percent", &Condition::target_hp_below_percent, percent(1),
                "The target is hurt this badly")
                .otherwise(""),
            key("own_statuses", &Condition::own_statuses, status_list(), "It has any of these"),
            key("target_statuses", &Condition::target_statuses, status_list(),
                "The target has any of these"),
            key("target_flags", &Condition::target_flags, set_of<Capability>(),
                "The target has any of these [flags](#flags)"),
            key("chain_at_least", &Condition::chain_at_least, whole(1, 20),
                "Its chain of reads is this long")
                .otherwise(""),
            key("resource", &Condition::resource, reference(Table::resource),
                "It holds from at_least to at_most of this"),
            key("at_least", &Condition::at_least, whole(0, max_amount), "Foot of that range"),
            key("at_most", &Condition::at_most, whole(0, max_amount), "Top of that range")
                .otherwise("no limit"),
            key("ally_within", &Condition::ally_within, millimetres(100, max_ally_within.value),
                "An ally stands this near"),
            key("has_reaction", &Condition::has_reaction, flag(),
                "If true, it has not spent this round's reaction")
                .otherwise("")};
}

const Record& modifier_record() {
    const KeysOf<ModifierDraft> key;
    static const Record keys{
        "modifier",
        "Changes one number, once for each stack. All adds come first, and then the percents.",
        {key("of", &ModifierDraft::measure, reference(Table::measure),
             "One of the [measures](#measures), or the pack's own name for a stat")
             .required(),
         key("add", &ModifierDraft::add_hundredths,
             number(Unit::factor, -max_amount * 100, max_amount * 100),
             "Added to it: metres for a length, and otherwise a whole number"),
         key("percent", &Modifier::percent, percent(0, max_percent),
             "Multiplies it; 150 is half as much again"),
         if_key<ModifierDraft>("It counts only while this holds"), unless_key<ModifierDraft>()}};
    return keys;
}

const Record& trigger_record() {
    const KeysOf<TriggerDraft> key;
    static const Record keys{
        "trigger",
        "What a status does when something happens to its bearer.",
        {key("when", &Trigger::when, keyword<Event>(), "The [event](#events)").required(),
         if_key<TriggerDraft>("It fires only if this holds as the event happens"),
         unless_key<TriggerDraft>(), key("chance", &Trigger::chance, percent(1), "That it fires"),
         key("every", &Trigger::every, whole(1, 255), "It fires on every Nth event that qualifies"),
         key("cooldown_ticks", &Trigger::cooldown, ticks(0), "Time before it can fire again"),
         key("min_stacks", &Trigger::min_stacks, whole(1, most_stacks),
             "It fires only with this many stacks"),
         key("period_ticks", &Trigger::period, ticks(1), "For pulse: the time between pulses"),
         key("status", &Trigger::status, reference(Table::status),
             "For status_gained, status_lost and status_applied: which status")
             .otherwise("its own; any, for status_applied"),
         key("resource", &Trigger::resource, reference(Table::resource),
             "For resource_rose and resource_fell: which resource"),
         key("mark", &Trigger::mark, whole(0, max_amount), "The amount that the resource crosses")
             .otherwise("its max if it rose, 0 if it fell"),
         key("effects", &TriggerDraft::written_effects, effect_list(), "What it does, in order")
             .required()}};
    return keys;
}

} // namespace

Type modifier_list() {
    return list(record(modifier_record()), 32);
}

const Record& needs_record() {
    static const Record keys{
        "prerequisite",
        "What must hold for a maneuver to be used. Every key that is given must be met. \"It\" is "
        "the user.",
        keys_of_any_condition()};
    return keys;
}

const Record& condition_record() {
    static const Record keys = [] {
        Record condition{"condition",
                         "Holds when every key that is given is met. \"It\" is the bearer or the "
                         "user, and the target is whoever is at the other end of the blow or the "
                         "event. With nobody there, a key about the target is not met.",
                         keys_of_any_condition()};
        condition.keys.push_back(KeysOf<Condition>{}("blow", &Condition::blow, set_of<BlowKind>(),
                                                     "The blow in question is any of these"));
        return condition;
    }();
    return keys;
}

const Record& status_record() {
    const KeysOf<StatusDraft> key;
    static const Record keys{
        "status",
        "Anything that changes a fighter: a burn, a boon, an affix, a boss's rule. "
        "[Statuses](statuses.md) explains them. Built in: the assists `wider_reads` and "
        "`less_damage`, and the difficulties `gentle` and `harsh`.",
        {key.id(),
         key.look("name", &StatusLook::name, short_text(), shown_name).otherwise(from_the_id),
         key.look("description", &StatusLook::description, long_text(),
                  "Its tooltip, which may have [placeholders](statuses.md#descriptions)")
             .otherwise("made from its keys"),
         key.look("icon", &StatusLook::icon, new_id(), "NAME in icons/NAME.svg")
             .otherwise("chosen by what it does"),
         key("colour", &StatusDraft::colour, colour(), "Of its badge")
             .otherwise("by whether it helps or harms"),
         key.look("sound", &StatusLook::sound, new_id(), "Plays as it is gained or fires"),
         key("tags", &Status::tags, tag_list(), "What immunities and remove_status call it"),
         key("duration_ticks", &Status::duration, ticks(1), "How long it lasts")
             .otherwise("for good"),
         key("stacking", &Status::stacking, keyword<Stacking>(),
             "A second dose restarts the timer, also adds a stack, or does nothing"),
         key("max_stacks", &Status::max_stacks, whole(1, most_stacks), "Most stacks")
             .only(Stacking::stack),
         if_key<StatusDraft>("Its modifiers, flags and triggers count only while this holds"),
         unless_key<StatusDraft>(),
         key("modifiers", &StatusDraft::written_modifiers, modifier_list(),
             "The numbers that it changes"),
         key("flags", &Status::flags, set_of<Capability>(), "The [flags](#flags) that it sets"),
         key("immune_to", &Status::immune_to, tag_list(),
             "Status tags and damage types that do nothing to the bearer"),
         key("resists", &Status::resists, tag_list(), "The same, scaled by resist_percent"),
         key("weak_to", &Status::weak_to, tag_list(), "The same, scaled by weak_percent"),
         key("triggers", &StatusDraft::written_triggers,
             list(record(trigger_record()), max_triggers), "What it does, and when")},
        "",
        "stacking"};
    return keys;
}

} // namespace riposte::game::content
