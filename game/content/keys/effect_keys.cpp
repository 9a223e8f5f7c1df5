#include "game/content/keys/declare.h"
#include "support/lists.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

using namespace sim;

template <class Holds> std::vector<EffectKind> kinds_where(Holds holds) {
    std::vector<EffectKind> kinds;
    std::ranges::copy_if(values_of<EffectKind>, std::back_inserter(kinds), holds);
    return kinds;
}

std::vector<EffectKind> kinds_with(EffectKeys keys) {
    return kinds_where([keys](EffectKind kind) { return takes_keys(kind, keys); });
}

std::vector<Key> amount_keys() {
    const KeysOf<EffectDraft> key;
    return {
        key("amount", &Effect::amount, whole(0, max_amount),
            "Stands in for the weapon's roll, unless it is 0. A trigger has no roll, so it needs "
            "this")
            .only(kinds_with(EffectKeys::blow)),
        key("amount", &Effect::amount, whole(1, max_amount), "Health, at once or with each pulse")
            .only(kinds_with(EffectKeys::health))
            .otherwise(""),
        key("amount", &Effect::amount, whole_either_way(99), "Added to the stat")
            .only(kinds_with(EffectKeys::stat))
            .required(),
        key("amount", &Effect::amount, whole_either_way(max_amount), "Gained, or below 0 lost")
            .only(kinds_with(EffectKeys::signed_amount))
            .otherwise(""),
        key("amount", &Effect::amount, whole(1, 50), "How many come")
            .only(kinds_with(EffectKeys::summons))
            .required(),
        key("amount", &Effect::amount, whole(1, maneuver_slots), "How many cards")
            .only(kinds_with(EffectKeys::cards))
            .otherwise("1"),
        key("percent_of_event", &Effect::percent_of_event, percent(-max_percent, max_percent),
            "In a trigger, in place of amount: this share of the event's amount")
            .only(kinds_where([](EffectKind kind) { return has_trait(kind, EffectTrait::scales); }))
            .otherwise(""),
        key("percent", &Effect::percent, percent(0, max_percent), "Share of the roll")
            .only(kinds_with(EffectKeys::blow)),
        key("percent", &Effect::amount, percent(1), "Share of max health that it comes back with")
            .only(kinds_with(EffectKeys::revival))
            .otherwise("50")};
}

std::vector<Key> detail_keys() {
    const KeysOf<EffectDraft> key;
    return {key("damage_type", &Effect::damage_type, reference(Table::damage_type),
                "What armor it meets")
                .only(kinds_with(EffectKeys::blow))
                .otherwise("the weapon's in a blow; otherwise it ignores armor"),
            key("duration_ticks", &Effect::duration, ticks(1),
                "How long it lasts, or how much sooner the maneuvers are ready")
                .only(kinds_with(EffectKeys::duration)),
            key("period_ticks", &EffectDraft::period, ticks(1), "Time between pulses")
                .only(kinds_with(EffectKeys::period)),
            key("stacking", &EffectDraft::stacking, keyword<Stacking>(),
                "A second dose restarts the timer, adds to the first, or does nothing")
                .only(kinds_with(EffectKeys::stacking)),
            key("max_stacks", &EffectDraft::max_stacks, whole(1, 20), "Most doses that stack")
                .only(kinds_with(EffectKeys::stacking)),
            key("stat", &EffectDraft::stat, reference(Table::attribute),
                "One of the pack's three stats, or dodging")
                .only(kinds_with(EffectKeys::stat))
                .required(),
            key("state", &Effect::state, keyword<State>(), "The state")
                .only(kinds_with(EffectKeys::state))
                .required(),
            key("distance", &Effect::distance, millimetres(0, 20'000), "How far")
                .only(kinds_with(EffectKeys::distance)),
            key("radius", &Effect::radius, millimetres(100, 50'000),
                "How far allies_near and foes_near reach, or the size of a tag_zone"),
            key("entity", &Effect::entity, reference(Table::entity), "Who comes")
                .only(kinds_with(EffectKeys::summons))
                .required(),
            key("tags", &Effect::tags, ground_tags(), "What the ground becomes")
                .only(kinds_with(EffectKeys::zone)),
            key("hazard", &Effect::hazard, reference(Table::hazard), "Pulses in the zone")
                .only(kinds_with(EffectKeys::zone)),
            key("reaction", &Effect::reaction, keyword({Reaction::none}),
                "What meets the next blow, or what the spent reaction is announced as")
                .only(kinds_with(EffectKeys::reaction)),
            key("resource", &Effect::resource, reference(Table::resource), "The resource")
                .only(kinds_with(EffectKeys::resource))
                .required(),
            key("text", &EffectDraft::text, {Kind::text, 1, 200}, "What is said")
                .only(kinds_with(EffectKeys::line))
                .required()};
}

std::vector<Key> status_effect_keys() {
    const KeysOf<EffectDraft> key;
    const std::vector<EffectKind> giving = kinds_with(EffectKeys::status);
    const std::vector<EffectKind> taking = kinds_with(EffectKeys::removal);
    const std::vector<EffectKind> zones = kinds_with(EffectKeys::zone);
    return {
        key("status", &Effect::status, reference(Table::status), "The status to give")
            .only(giving)
            .required(),
        key("stacks", &Effect::amount, whole(1, most_stacks), "How many stacks to give")
            .only(giving)
            .otherwise("1"),
        key("duration_ticks", &Effect::lasts, ticks(1), "How long the status lasts")
            .only(giving)
            .otherwise("the status's own"),
        key("status", &Effect::status, reference(Table::status), "The status to take away")
            .only(taking)
            .otherwise("in a trigger, its own"),
        key("tag", &Effect::tag, new_id(), "In place of status: every status with this tag")
            .only(taking),
        key("stacks", &Effect::amount, whole(1, most_stacks), "How many stacks to take")
            .only(taking)
            .otherwise("all"),
        key("statuses", &Effect::zone_statuses, status_list(fixed_statuses),
            "Whoever stands in the zone has these")
            .only(zones),
        key("ring", &Effect::ring, flag(), "The zone is all the ground outside the radius")
            .only(zones),
        key("grows_to", &Effect::grows_to, millimetres(0, 50'000), "The radius as the zone ends")
            .only(zones),
        key("at", &Effect::at, point(), "Where in the room the zone is centred")
            .only(zones)
            .otherwise("the spot aimed at"),
        key("spares_own_side", &Effect::spares_own_side, flag(),
            "The zone spares the side of whoever laid it")
            .only(zones)};
}

// A pack's hash follows the order of its keys here, so released keys stay in their order.
Record make_effect_record() {
    const KeysOf<EffectDraft> key;
    Type centre = keyword<Anchor>();
    centre.words.push_back({"other", static_cast<int>(Anchor::target)});
    Record effect{
        "effect",
        "One thing that a maneuver, a step, a boss phase or a trigger does. Its kind decides which "
        "keys it takes.",
        {key("kind", &Effect::kind, keyword<EffectKind>(), "What it does"),
         key("recipient", &EffectDraft::written_recipient, keyword<Recipient>(),
             "[Who gets it](statuses.md#recipients)")
             .otherwise("target; in a trigger, other or self"),
         key("around", &Effect::around, centre, "Whom allies_near and foes_near are near"),
         if_key<EffectDraft>("It happens only if this holds"), unless_key<EffectDraft>(),
         key("needs_hit", &Effect::needs_hit, flag(), "It happens only if the blow lands")
             .otherwise("true for the target, and for the user's own gains")},
        "kind",
        "kind"};
    append(effect.keys, amount_keys());
    append(effect.keys, detail_keys());
    append(effect.keys, status_effect_keys());
    return effect;
}

} // namespace

Type effect_list() {
    static const Record effect = make_effect_record();
    return list(record(effect), max_effects);
}

} // namespace riposte::game::content
