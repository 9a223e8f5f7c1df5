#include "game/content/keys/declare.h"

namespace riposte::game::content {
namespace {

using namespace sim;

Type pursuit_words() {
    return keywords("none, short, long");
}

Type maneuver_list() {
    return list(reference(Table::maneuver), maneuver_slots);
}

Record without_defaults(Record keys) {
    for (Key& key : keys.keys) {
        key.fallback.clear();
    }
    return keys;
}

const Record& loot_record() {
    const KeysOf<Loot> key;
    static const Record keys{
        "drop",
        "One piece of loot: a weapon, an armor or a maneuver.",
        {key("weapon", &Loot::weapon, reference(Table::weapon), "A weapon to find"),
         key("armor", &Loot::armor, reference(Table::armor), "An armor to find"),
         key("maneuver", &Loot::maneuver, reference(Table::maneuver), "A maneuver to learn"),
         key("chance", &Loot::chance, percent(), "Rolled after a victory")}};
    return keys;
}

const Record& change_record() {
    using enum Event;
    const KeysOf<ResourceChange> key;
    static const Record keys{"resource change",
                             "What moves a resource.",
                             {key("when", &ResourceChange::when,
                                  keyword({status_gained, status_lost, status_applied,
                                           resource_rose, resource_fell, pulse}),
                                  "The [event](#events) that happens to the bearer")
                                  .required(),
                              key("amount", &ResourceChange::amount, whole_either_way(max_amount),
                                  "Gained, or below 0 drained")
                                  .required()}};
    return keys;
}

const Record& card_record() {
    const KeysOf<CardDraft> key;
    static const Record keys{
        "card",
        "A maneuver in a deck.",
        {key("maneuver", &CardDraft::maneuver, reference(Table::maneuver), "What it plays")
             .required(),
         key("count", &CardDraft::count, whole(1, max_deck_cards),
             "How many copies; a deck holds at most 64 cards")},
        "maneuver"};
    return keys;
}

const Record& band_record() {
    const KeysOf<ResourceBand> key;
    static const Record keys{
        "resource band",
        "What holds while a resource is within a range.",
        {key("at_least", &ResourceBand::at_least, whole(0, max_amount), "Foot of the range"),
         key("at_most", &ResourceBand::at_most, whole(0, max_amount), "Top of the range")
             .otherwise("no limit"),
         key("intents", &ResourceBand::intents, intent_shifts(), "Added to the AI's scores"),
         key("damage", &ResourceBand::damage, whole_either_way(max_amount), "Added to damage"),
         key("hit", &ResourceBand::hit, percent(-100), "Added to the hit chance")}};
    return keys;
}

const Record& phase_record() {
    const KeysOf<PhaseDraft> key;
    static const Record keys{
        "phase",
        "How a boss changes as it is hurt. List phases from the highest threshold down.",
        {key("name", &PhaseDraft::name, short_text(), "Announced as it begins"),
         key("below_percent", &Phase::below_percent, percent(1),
             "It begins under this share of health"),
         key("bend", &Phase::announced_as, keyword<Bend>(), "The one rule that it bends"),
         key("amount", &PhaseDraft::amount, percent(),
             "For haste, the share off the interval (at most 90); for reads, the chance"),
         key("intents", &Phase::intents, intent_shifts(), "Added to the AI's scores"),
         key("maneuvers", &Phase::maneuvers, maneuver_list(), "These replace the old ones"),
         key("effects", &PhaseDraft::written_effects, effect_list(),
             "On the boss itself or those near it, as it begins"),
         key("statuses", &Phase::statuses, status_list(),
             "The boss has these until the next phase")}};
    return keys;
}

} // namespace

Type intent_shifts() {
    return dictionary(keyword<Intent>(), whole_either_way(1000));
}

Type loot_list() {
    return list(record(loot_record()), 32);
}

const Record& role_record() {
    const KeysOf<RoleProfile> key;
    const Type weight = percent(0, max_percent);
    static const Record keys = without_defaults(
        {"role profile",
         "What a role means. A key that is left out keeps the role's built-in value.",
         {key("intents", &RoleProfile::intents, intent_shifts(), "Added to the AI's scores"),
          key("intercept", &RoleProfile::intercept, percent(-100), "Added to interception"),
          key("damage_threat", &RoleProfile::damage_threat, weight, "Weight of damage in threat"),
          key("healing_threat", &RoleProfile::healing_threat, weight, "Weight of healing"),
          key("control_threat", &RoleProfile::control_threat, weight, "Weight of control"),
          key("closeness_threat", &RoleProfile::closeness_threat, weight, "Weight of closeness"),
          key("exposed_threat", &RoleProfile::exposed_threat, whole(0, 1000),
              "Added to an EXPOSED target's threat"),
          key("soak_percent", &RoleProfile::soak_percent, percent(0, 99),
              "Resistance to knockback and stagger"),
          key("extra_delay_ticks", &RoleProfile::extra_delay, ticks(0, 600),
              "Added to the time it takes to notice a tell or a stance"),
          key("preferred_range_band", &RoleProfile::band, keyword<RangeBand>(),
              "Where it likes to stand"),
          key("pursuit", &RoleProfile::pursuit, pursuit_words(), "How far it follows")}});
    return keys;
}

const Record& bias_record() {
    const KeysOf<Bias> key;
    static const Record keys{
        "bias",
        "Sways every entity that lists its id under `tags`. Built in: assassin, samurai, feral, "
        "beast, undead, spirit, pirate and criminal.",
        {key.id(), key("intents", &Bias::intents, intent_shifts(), "Added to the AI's scores"),
         key("flee_threshold", &Bias::flee_threshold, whole_either_way(100),
             "Added to the morale at which it runs"),
         key("never_flees", &Bias::never_flees, flag(), "It fights to the end")}};
    return keys;
}

const Record& resource_record() {
    const KeysOf<ResourceDraft> key;
    static const Record keys{
        "resource",
        "A meter that gives a world its character, such as dust or ki.",
        {key.id(),
         key.look("name", &ResourceLook::name, short_text(), shown_name).otherwise(from_the_id),
         key.look("description", &ResourceLook::description, long_text(), "Explains it to players"),
         key.look("colour", &ResourceLook::colour, colour(), "Of its bar").otherwise("white"),
         key("max", &Resource::max, whole(1, max_amount), "The most it holds"),
         key("start", &Resource::start, whole(0, max_amount), "What a fight begins with"),
         key("spend_cost", &ResourceDraft::spend_cost, whole(0, max_amount),
             "Paid for each blow that lands, when there is enough"),
         key("spend_damage", &ResourceDraft::spend_damage, whole(0, max_amount),
             "The damage that this buys"),
         key("changes", &ResourceDraft::changes, list(record(change_record()), 32),
             "What moves it"),
         key("bands", &ResourceDraft::bands, list(record(band_record()), 16), "What it does"),
         key("statuses", &Resource::statuses, status_list(4), "Whoever holds it has these")}};
    return keys;
}

const Record& entity_record() {
    const KeysOf<EntityDraft> key;
    static const Record keys{
        "entity",
        "A kind of fighter, on either side.",
        {key.id(),
         key.look("name", &ActorLook::name, short_text(), shown_name).otherwise(from_the_id),
         key("proper_name", &EntityDraft::proper_name, flag(),
             "The log says \"Bram\", not \"the bram\"")
             .otherwise("true for a player with a name"),
         key.look("description", &ActorLook::description, long_text(), "Shown on inspection"),
         key("role", &Entity::role, keyword<Role>(), "How it fights"),
         key("tags", &EntityDraft::tags, list(open_reference(Table::tag), 16),
             "Its biases, and any backline or protector tags"),
         key("hp", &Entity::hp, whole(1, 100'000), "Health"),
         key("stats", &Entity::stats, dictionary(reference(Table::stat), whole(0, max_stat)),
             "By the names in stat_mapping")
             .otherwise("5, 5 and 3"),
         key("weapon", &Entity::weapon, reference(Table::weapon), "What it strikes with")
             .otherwise("default"),
         key("armor", &Entity::armor, reference(Table::armor), "What it wears"),
         key("maneuvers", &Entity::maneuvers, maneuver_list(), "Its special moves"),
         key("resources", &Entity::resources, list(reference(Table::resource), resource_slots),
             "Its meters"),
         key("statuses", &Entity::statuses, status_list(16), "It starts each fight with these"),
         key("deck", &EntityDraft::cards, list(record(card_record()), max_deck_cards),
             "In place of maneuvers: it holds four of these at a time, and plays each once a draw"),
         key("accuracy", &Entity::accuracy, percent(-100), "Added to its hit chance"),
         key("dodging", &Entity::dodging, percent(-100), "Taken from its attackers' hit chance"),
         key("read_chance", &Entity::read_chance, percent(), "How often the AI's answer is a read"),
         key("interrupt_chance", &Entity::interrupt_chance, percent(),
             "How often it spends its reaction to break a wind-up"),
         key("windup_ticks", &Entity::windup, ticks(1, 600), "The tell of its swing under the AI")
             .otherwise("the rule windup_ticks"),
         key("walk_speed_percent", &Entity::speed_percent, percent(0, 400),
             "Share of the usual pace"),
         key("radius", &Entity::radius, millimetres(narrowest_body.value, widest_body.value),
             "Size of its body"),
         key("morale", &Entity::morale, whole(0, 100), "At the start").otherwise("morale_start"),
         key("preferred_range_band", &Entity::preferred_band, keyword<RangeBand>(),
             "Where it likes to stand")
             .otherwise("the role's"),
         key("pursuit", &Entity::pursuit, pursuit_words(), "How far it follows")
             .otherwise("the role's"),
         key("puppet", &Entity::puppet, keyword({Action::disengage, Action::maneuver}),
             "It only repeats this action, for drills; none stands still"),
         key("immortal", &Entity::immortal, flag(), "It never falls, and heals when left alone"),
         key("phases", &EntityDraft::written_phases, list(record(phase_record()), 8),
             "How it changes as it is hurt"),
         key("faction", &Entity::faction, reference(Table::faction), "Who minds its death"),
         key("experience", &Entity::experience, whole(0, max_amount), "For beating it"),
         key("loot", &Entity::loot, loot_list(), "What it may drop"),
         key.look("figure", &ActorLook::figure, new_id(), "NAME in figures/NAME.yaml")
             .otherwise("the role's"),
         key.look("tint", &ActorLook::tint, colour(), "Multiplies the figure's colours")
             .otherwise("white"),
         key.look("scale", &ActorLook::scale_percent,
                  number(Unit::factor, min_scale_percent, max_scale_percent), "Size of the figure"),
         key.look("pronoun", &ActorLook::pronoun, keyword<Pronoun>(), "What the game calls it")
             .otherwise("they"),
         key.look("title", &ActorLook::title, short_text(),
                  "Stages a foe as a boss, and is shown under its name as it enters"),
         key.look("body", &ActorLook::body, keyword<Body>(), "What a blow on it sounds like"),
         key.look("voice", &ActorLook::voice, new_id(), "The [family](sound.md) of its cries")
             .otherwise("silent"),
         key.look("music", &ActorLook::music, new_id(),
                  "Its own theme, which plays while it fights"),
         key.look("talk", &ActorLook::talk, talk_list(false), "What is said as it fights")}};
    return keys;
}

} // namespace riposte::game::content
