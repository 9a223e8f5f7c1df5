// The keys of what a gauntlet offers between its fights.
#include "game/content/keys/gauntlet_keys.h"

namespace riposte::game::content {

Type gauntlet_gift() {
    using Row = gauntlet::Gift;
    using enum gauntlet::NodeKind;
    const KeysOf<Row> key;
    static const Record keys{
        "gift",
        "What a fight, a ware, a rest or a choice in an event gives or takes.",
        {key("coins", &Row::coins, whole_either_way(most_price), "Gained, or lost if below 0"),
         key("health_percent", &Row::health_percent, percent(-100, 100),
             "Of the most health; a loss never kills"),
         key("boon", &Row::boon, keyword({gauntlet::Rarity::duo}),
             "A patron offers three, the best at least this rare"),
         key("patron", &Row::patron, new_id(), "Who offers them").otherwise("the node's"),
         key("relics", &Row::relics, whole(0, 5), "An offer of this many, to take one"),
         key("relic", &Row::relic, reference(Table::status), "This very relic"),
         key("cards", &Row::cards, whole(0, 5), "An offer of this many, to a hero with a deck"),
         key("improve_boon", &Row::improve_boon, flag(), "A boon of their choice gains a stack"),
         key("upgrade_card", &Row::upgrade_card, flag(), "A card of their choice is upgraded"),
         key("remove_card", &Row::remove_card, flag(), "A card of their choice leaves the deck"),
         key("companion", &Row::companion, reference(Table::entity), "Comes to every later fight"),
         key("statuses", &Row::statuses, with_repeats(some(Table::status, 4)),
             "For the rest of the run"),
         key("opinion", &Row::opinion, whole_either_way(100), "Added to a faction's"),
         key("faction", &Row::faction, reference(Table::faction), "Whose opinion")
             .otherwise("the world's"),
         key("fight", &Row::fight, keyword({event, shop, rest, boss}),
             "It follows, and pays as its kind does")}};
    return record(keys);
}

Type gauntlet_needs() {
    using Row = gauntlet::Needs;
    const KeysOf<Row> key;
    static const Record keys{
        "run condition",
        "When something in a gauntlet applies. Every key that is given must hold.",
        {key("worlds", &Row::worlds, own_ids(), "The act is in one of these"),
         key("heroes", &Row::heroes, own_ids(), "The hero is one of these"),
         key("holds", &Row::holds, some(Table::status, 64),
             "They have one of these boons or relics"),
         key("from_act", &Row::from_act, whole(1, 10), "This act or a later one"),
         key("coins_at_least", &Row::coins_at_least, whole(0, most_price), "In their purse"),
         key("health_below_percent", &Row::health_below_percent, percent(1, 100), "Of their most")
             .otherwise(""),
         key("faction", &Row::faction, reference(Table::faction), "Whose opinion is tested")
             .otherwise("the world's"),
         key("opinion_at_least", &Row::opinion_at_least, whole_either_way(100), "It starts at 0"),
         key("opinion_at_most", &Row::opinion_at_most, whole_either_way(100), "Likewise")}};
    return record(keys);
}

Type gauntlet_deals(int least) {
    using Row = gauntlet::Deal;
    const KeysOf<Row> key;
    static const Record keys{
        "deal",
        "A ware, a way to rest, or a choice in an event.",
        {key("id", &Row::id, new_id(), "What a save calls it").otherwise("its name"),
         key("name", &Row::name, short_text(), shown_name).required(),
         key("icon", &Row::icon, new_id(), "icons/ICON.svg"),
         key("price", &Row::price, whole(0, most_price), "In coins"),
         key("needs", &Row::needs, gauntlet_needs(), "When it can be taken"),
         key("gives", &Row::gives, gauntlet_gift(), "What it does"),
         key("text", &Row::text, long_text(), "What came of it"),
         key("chance", &Row::chance, percent(), "That it works"),
         key("failure", &Row::failure, gauntlet_gift(), "What it does otherwise"),
         key("failure_text", &Row::failure_text, long_text(), "What came of that")}};
    return parts(keys, 8, least);
}

Type gauntlet_events() {
    using Row = gauntlet::Event;
    const KeysOf<Row> key;
    static const Record keys{
        "event",
        "A few lines and a choice, at most once a run. Every player gets what the choice gives.",
        {key.id(), key("name", &Row::name, short_text(), shown_name).otherwise(from_the_id),
         key("icon", &Row::icon, new_id(),
             "icons/ICON.svg. A companion who is on offer is shown instead"),
         key("lines", &Row::lines, list(long_text(), 8), "What is told"),
         key("needs", &Row::needs, gauntlet_needs(), "When it can happen"),
         key("choices", &Row::choices, gauntlet_deals(1), "One must be free and need nothing")
             .required()}};
    return parts(keys);
}

Type gauntlet_patrons() {
    using Row = gauntlet::Patron;
    const KeysOf<Row> key;
    static const Record keys{
        "patron",
        "Someone who offers boons.",
        {key.id(), key("name", &Row::name, short_text(), shown_name).otherwise(from_the_id),
         key("description", &Row::description, long_text(), "Their theme"),
         key("portrait", &Row::portrait, new_id(), "portraits/PORTRAIT.svg").otherwise(from_the_id),
         key("icon", &Row::icon, new_id(), "icons/ICON.svg").otherwise("sigil_ and the id"),
         key("colour", &Row::colour, colour(), "Of their cards"),
         key("lines", &Row::lines, list(long_text(), 32), "They say one with each offer")},
        "id"};
    return parts(keys, 32);
}

Type gauntlet_boons() {
    using Row = gauntlet::Boon;
    using enum sim::Action;
    const KeysOf<Row> key;
    static const Record keys{
        "boon",
        "A status that a patron offers. A rare card has one stack more, and improving it adds one.",
        {key("status", &Row::status, reference(Table::status), "What it does").required(),
         key("patrons", &Row::patrons, list(new_id(), 2, 1),
             "Two make a duo, which needs a boon of each")
             .required(),
         key("answer", &Row::answer, keyword({disengage, maneuver}),
             "It replaces the boon there. With none, it needs another of its patron's"),
         key("rare", &Row::rare, flag(), "It is never offered as common"),
         key("needs", &Row::needs, gauntlet_needs(), "When it can be offered")}};
    return parts(keys, 500);
}

Type gauntlet_relics() {
    using Row = gauntlet::Relic;
    const KeysOf<Row> key;
    static const Record keys{
        "relic", "A status that is found or bought, with terms that hold for whoever has it.",
        with_terms<Row>(
            {key("status", &Row::status, reference(Table::status), "What it does").required(),
             key("price", &Row::price, whole(0, most_price), "In a shop"),
             key("needs", &Row::needs, gauntlet_needs(), "When it can be offered")}),
        "status"};
    return parts(keys, 500);
}

Type gauntlet_shop() {
    using Row = gauntlet::Shop;
    const KeysOf<Row> key;
    static const Record keys{
        "shop",
        "What coins buy. Each thing is sold once a visit.",
        {key("name", &Row::name, short_text(), shown_name).otherwise(Row{}.name),
         key("boons", &Row::boons, whole(0, 4), "How many it has"),
         key("boon_price", &Row::boon_price, whole(0, most_price), "Half as much again if rare"),
         key("relics", &Row::relics, whole(0, 4), "How many it has"),
         key("wares", &Row::wares, gauntlet_deals(), "The rest of its stock")}};
    return record(keys);
}

} // namespace riposte::game::content
