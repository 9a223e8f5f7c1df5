#include "game/content/gauntlet.h"
#include "game/content/keys/declare.h"
#include "support/lists.h"

namespace riposte::game::content {
namespace {

namespace g = gauntlet;

constexpr int most_price = 100'000;
constexpr std::size_t most_parts = 200; // of one of a gauntlet's lists

Type some(const NameSet& names, std::size_t most = 16, int least = 0) {
    return list(reference(names), most, least);
}

Type parts(const Record& keys, std::size_t most = most_parts, int least = 0) {
    return list(record(keys), most, least);
}

Type own_ids() {
    return list(new_id(), 64);
}

template <class Row> std::vector<Key> with_terms(std::vector<Key> keys) {
    using g::Terms;
    const KeysOf<Row> key;
    const Type statuses = with_repeats(some(Table::status, 8));
    append(
        keys,
        {key("hero_statuses", &Terms::hero_statuses, statuses, "Each hero has these"),
         key("foe_statuses", &Terms::foe_statuses, statuses, "Every foe has these"),
         key("elite_statuses", &Terms::elite_statuses, statuses, "An elite has these"),
         key("boss_statuses", &Terms::boss_statuses, statuses, "A boss has these"),
         key("more_foes", &Terms::more_foes, some(Table::entity), "One may join a fight's foes"),
         key("allies", &Terms::allies, some(Table::entity), "One may join the party for a fight"),
         key("turn_up_chance", &Terms::turn_up_chance, percent(), "That one of those does"),
         key("budget_percent", &Terms::budget_percent, percent(10, 500), "Of what buys foes"),
         key("price_percent", &Terms::price_percent, percent(0, 500), "Of prices in shops"),
         key("coins_percent", &Terms::coins_percent, percent(0, 500), "Of coins gained"),
         key("healing_percent", &Terms::healing_percent, percent(0, 500),
             "Of health regained between fights"),
         key("elite_chance", &Terms::elite_chance, percent(),
             "That a fight on the map becomes an elite's"),
         key("affixes", &Terms::affixes, whole(0, 3), "How many more an elite has")});
    return keys;
}

Type gift() {
    using Row = g::Gift;
    using enum g::NodeKind;
    const KeysOf<Row> key;
    static const Record keys{
        "gift",
        "What a fight, a ware, a rest or a choice in an event gives or takes.",
        {key("coins", &Row::coins, whole_either_way(most_price), "Gained, or lost if below 0"),
         key("health_percent", &Row::health_percent, percent(-100, 100),
             "Of the most health; a loss never kills"),
         key("boon", &Row::boon, keyword({g::Rarity::duo}),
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
    using Row = g::Needs;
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

Type deals(int least = 0) {
    using Row = g::Deal;
    const KeysOf<Row> key;
    static const Record keys{
        "deal",
        "A ware, a way to rest, or a choice in an event.",
        {key("id", &Row::id, new_id(), "What a save calls it").otherwise("its name"),
         key("name", &Row::name, short_text(), shown_name).required(),
         key("icon", &Row::icon, new_id(), "icons/ICON.svg"),
         key("price", &Row::price, whole(0, most_price), "In coins"),
         key("needs", &Row::needs, gauntlet_needs(), "When it can be taken"),
         key("gives", &Row::gives, gift(), "What it does"),
         key("text", &Row::text, long_text(), "What came of it"),
         key("chance", &Row::chance, percent(), "That it works"),
         key("failure", &Row::failure, gift(), "What it does otherwise"),
         key("failure_text", &Row::failure_text, long_text(), "What came of that")}};
    return parts(keys, 8, least);
}

Type gauntlet_events() {
    using Row = g::Event;
    const KeysOf<Row> key;
    static const Record keys{
        "event",
        "A few lines and a choice, at most once a run. Every player gets what the choice gives.",
        {key.id(), key("name", &Row::name, short_text(), shown_name).otherwise(from_the_id),
         key("icon", &Row::icon, new_id(), "icons/ICON.svg"),
         key("lines", &Row::lines, list(long_text(), 8), "What is told"),
         key("needs", &Row::needs, gauntlet_needs(), "When it can happen"),
         key("choices", &Row::choices, deals(1), "One must be free and need nothing").required()}};
    return parts(keys);
}

Type gauntlet_heroes() {
    const KeysOf<g::Card> card;
    static const Record card_keys{
        "drafted card",
        "A maneuver that a hero with a deck may draft.",
        {card("maneuver", &g::Card::maneuver, reference(Table::maneuver), "The card").required(),
         card("upgrade", &g::Card::upgrade, reference(Table::maneuver), "What it can become")},
        "maneuver"};
    using Row = g::Hero;
    const KeysOf<Row> key;
    static const Record keys{
        "hero",
        "Someone to play a run as.",
        {key.id(), key("entity", &Row::entity, reference(Table::entity), "The fighter").required(),
         key("name", &Row::name, short_text(), shown_name).otherwise("the entity's"),
         key("plays_as", &Row::plays_as, short_text(), "Their kind of combat, in a word or two"),
         key("description", &Row::description, long_text(), "A line or two")
             .otherwise("the entity's"),
         key("statuses", &Row::statuses, some(Table::status, 8), "Beside the entity's"),
         key("companions", &Row::companions, some(Table::entity, 4), "Who come from the start"),
         key("cards", &Row::cards, parts(card_keys), "If the entity has a deck")}};
    return parts(keys, 16, 1);
}

Type gauntlet_worlds() {
    const KeysOf<g::Foe> foe;
    static const Record foe_keys{
        "foe",
        "A fighter that a generated fight may buy.",
        {foe("entity", &g::Foe::entity, reference(Table::entity), "Who").required(),
         foe("cost", &g::Foe::cost, whole(1, 1000), "Of the budget"),
         foe("weight", &g::Foe::weight, whole(1, 1000), "How likely it is, beside the others"),
         foe("most", &g::Foe::most, whole(1, 20), "In one wave"),
         foe("from_act", &g::Foe::from_act, whole(1, 10), "It stays out of earlier acts"),
         foe("elite", &g::Foe::elite, flag(), "It may be an elite; with none, the costliest may")},
        "entity"};
    using Row = g::World;
    const KeysOf<Row> key;
    static const Record keys{
        "world",
        "Where an act takes place. Two that are new to the run are offered before each act.",
        {key.id(), key("name", &Row::name, short_text(), shown_name).otherwise(from_the_id),
         key("description", &Row::description, long_text(), "A line or two"),
         key("map", &Row::map, new_id(), "maps/MAP.svg").otherwise(from_the_id),
         key("music", &Row::music, new_id(), "Of its generated fights"),
         key("faction", &Row::faction, reference(Table::faction), "Of its foes that have none"),
         key("rooms", &Row::rooms, some(Table::room, 64, 1), "Each fight is in another").required(),
         key("foes", &Row::foes, parts(foe_keys, 64, 1), "What its fights are made of").required(),
         key("bosses", &Row::bosses, some(Table::encounter, 16, 1),
             "One ends the act, with the hero in the player's place")
             .required()}};
    return parts(keys, 32, 1);
}

Type gauntlet_acts() {
    using Row = g::Act;
    const KeysOf<Row> key;
    static const Record keys{
        "act", "One branching map. It takes a gauntlet's terms too, which hold while it lasts.",
        with_terms<Row>(
            {key("rows", &Row::rows,
                 list(with_repeats(list(keyword({g::NodeKind::boss}), 16, 1)), 20, 1),
                 "For each row before the boss, the kinds that its two or three nodes are dealt "
                 "from")
                 .required(),
             key("budget", &Row::budget, whole(1, 10'000), "What buys a first-row fight's foes"),
             key("budget_per_row", &Row::budget_per_row, whole(0, 1000),
                 "Added for each later row"),
             key("wave_budget", &Row::wave_budget, whole(1, 10'000), "The most for one wave")})};
    return parts(keys, 10, 1);
}

Type gauntlet_objectives() {
    using Row = g::Goal;
    using enum sim::ObjectiveKind;
    const KeysOf<Row> key;
    static const Record keys{
        "generated objective",
        "What may win a generated fight. Beating every foe always does.",
        {key("kind", &Row::kind, keyword({reach}), "What the party must do"),
         key("duration_ticks", &Row::duration, ticks(1), "For how long").only(survive).required(),
         key("duration_ticks", &Row::duration, ticks(0), "For how long; 0 is to the end")
             .only(protect),
         key("ward", &Row::ward, reference(Table::entity), "Who comes along, and must live")
             .only(protect)
             .required(),
         key("feat", &Row::feat, keyword<sim::Feat>(), "What to bring off").only(perform),
         key("count", &Row::count, whole(1, 1000), "How many times").only(perform),
         key("text", &Row::text, long_text(), "One line, shown on the map and as the fight opens"),
         key("weight", &Row::weight, whole(1, 1000), "How likely it is, beside the others"),
         key("budget_percent", &Row::budget_percent, percent(10, 500), "Of what buys foes"),
         key("needs", &Row::needs, gauntlet_needs(), "When it can be set")},
        "kind",
        "kind"};
    return parts(keys, 32);
}

Type gauntlet_patrons() {
    using Row = g::Patron;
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
    using Row = g::Boon;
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
    using Row = g::Relic;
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
    using Row = g::Shop;
    const KeysOf<Row> key;
    static const Record keys{
        "shop",
        "What coins buy. Each thing is sold once a visit.",
        {key("name", &Row::name, short_text(), shown_name).otherwise(Row{}.name),
         key("boons", &Row::boons, whole(0, 4), "How many it has"),
         key("boon_price", &Row::boon_price, whole(0, most_price), "Half as much again if rare"),
         key("relics", &Row::relics, whole(0, 4), "How many it has"),
         key("wares", &Row::wares, deals(), "The rest of its stock")}};
    return record(keys);
}

Type gauntlet_opinions() {
    using Row = g::Opinion;
    const KeysOf<Row> key;
    static const Record keys{
        "opinion", "Terms that hold while a faction thinks well or ill of the party.",
        with_terms<Row>(
            {key("needs", &Row::needs, gauntlet_needs(), "When they hold").required(),
             key("text", &Row::text, long_text(), "What the map says of it").required()})};
    return parts(keys, 64);
}

Type gauntlet_heat() {
    using Row = g::Heat;
    constexpr const char* borrowed = "its first status's";
    const KeysOf<Row> key;
    static const Record keys{
        "heat", "One rank of harder terms, which the player may pick after a win.",
        with_terms<Row>(
            {key.id(), key("name", &Row::name, short_text(), shown_name).otherwise(borrowed),
             key("description", &Row::description, long_text(), "One line").otherwise(borrowed),
             key("icon", &Row::icon, new_id(), "icons/ICON.svg").otherwise(borrowed)})};
    return parts(keys, 32);
}

Type gauntlet_feats() {
    using Row = g::Feat;
    const KeysOf<Row> key;
    static const Record keys{
        "feat",
        "Something to bring off, judged as a run ends. What it lists is locked until then.",
        {key.id(), key("name", &Row::name, short_text(), shown_name).otherwise(from_the_id),
         key("description", &Row::description, long_text(), "What to do"),
         key("count", &Row::count, keyword<g::Count>(), "What is counted"),
         key("at_least", &Row::at_least, whole(1, 1'000'000), "How many it takes"),
         key("in_one_run", &Row::in_one_run, flag(), "Otherwise runs add up"),
         key("hero", &Row::hero, new_id(), "Only this hero's runs count"),
         key("heat", &Row::heat, whole(0, 32), "It must be done in one run, at this heat or more"),
         key("heroes", &Row::heroes, own_ids(), "It unlocks these"),
         key("boons", &Row::boons, some(Table::status, 64), "And these"),
         key("relics", &Row::relics, some(Table::status, 64), "And these")}};
    return parts(keys);
}

// One that is written replaces the default whole.
Key pay_key(std::string_view name, g::Gift g::Design::*member, std::string_view meaning,
            std::string fallback) {
    return {name, gift(), meaning,
            [member](std::any row, const Value& value) {
                store(std::any_cast<g::Design*>(row)->*member = {}, value);
            },
            std::move(fallback)};
}

const Record& gauntlet_record() {
    using Row = g::Design;
    static const Record terms{"set of terms", "How something changes a run. Percents multiply.",
                              with_terms<g::Terms>({})};
    const KeysOf<Row> key;
    static const Record keys{
        "gauntlet",
        "Runs of generated fights through branching maps, with a build that grows between them.",
        {key("heroes", &Row::heroes, gauntlet_heroes(), "Whom to play").required(),
         key("worlds", &Row::worlds, gauntlet_worlds(), "Where").required(),
         key("acts", &Row::acts, gauntlet_acts(), "In order").required(),
         key("objectives", &Row::objectives, gauntlet_objectives(), "Of fights, but not of elites")
             .otherwise("defeat_all"),
         key("patrons", &Row::patrons, gauntlet_patrons(), "Who offer boons"),
         key("boons", &Row::boons, gauntlet_boons(), "What they offer"),
         key("relics", &Row::relics, gauntlet_relics(), "What is found and bought"),
         key("affixes", &Row::affixes, some(Table::status, 64), "An elite has one of these"),
         key("events", &Row::events, gauntlet_events(),
             "With none left, an event's node is a fight"),
         key("shop", &Row::shop, gauntlet_shop(), "What coins buy"),
         key("rests", &Row::rests, deals(1), "A rest offers one of these")
             .otherwise("heal 30%, improve a boon, or upgrade a card"),
         key("opinions", &Row::opinions, gauntlet_opinions(), "What mercy and cruelty change"),
         key("heat", &Row::heat, gauntlet_heat(), "Harder terms to pick from"),
         key("feats", &Row::feats, gauntlet_feats(), "What unlocks heroes, boons and relics"),
         key("each_friend", &Row::each_friend, record(terms),
             "Once for each player after the first"),
         pay_key("start", &Row::start, "Given as a run begins", ""),
         pay_key("fight_pays", &Row::fight_pays, "For a won fight", "15 coins, a boon and a card"),
         pay_key("elite_pays", &Row::elite_pays, "For an elite",
                 "30 coins, a rare boon, a relic and a card"),
         pay_key("boss_pays", &Row::boss_pays, "For a boss",
                 "50 coins, 50% health and a rare boon"),
         key("elite_budget_percent", &Row::elite_budget_percent, percent(10, 500), "Of a fight's"),
         key("wave_ticks", &Row::wave_ticks, ticks(1, 18'000),
             "Between waves; one comes early if the field is cleared"),
         key("most_in_a_wave", &Row::most_in_a_wave, whole(1, 20), "Each friend adds two"),
         key("skip_coins", &Row::skip_coins, whole(0, most_price), "For taking no boon"),
         key("rare_chance", &Row::rare_chance, percent(), "That a boon's card is rare"),
         key("duo_chance", &Row::duo_chance, percent(), "That an offer has a duo, if one is open"),
         key("pity", &Row::pity, whole(0, 100),
             "After this many offers in a row of only commons, the next has better"),
         key("raise_percent", &Row::raise_percent, percent(1, 100),
             "The health of a fallen friend after a won fight"),
         key("most_companions", &Row::most_companions, whole(0, 8), "Of one hero"),
         key("spare_opinion", &Row::spare_opinion, whole_either_way(100), "For each foe let go"),
         key("cut_down_opinion", &Row::cut_down_opinion, whole_either_way(100),
             "For each that a player fells as it flees")}};
    return keys;
}

} // namespace

Key gauntlet_key() {
    return {"gauntlet", record(gauntlet_record()), "Runs made from a seed",
            [](std::any row, const Value& value) {
                const auto design = std::make_shared<g::Design>();
                store(*design, value);
                std::any_cast<Draft*>(row)->gauntlet = design;
            }};
}

} // namespace riposte::game::content
