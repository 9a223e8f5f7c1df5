#include "game/content/keys/gauntlet_keys.h"

namespace riposte::game::content {
namespace {

namespace g = gauntlet;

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
    return {name, gauntlet_gift(), meaning,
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
         key("rests", &Row::rests, gauntlet_deals(1), "A rest offers one of these")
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
