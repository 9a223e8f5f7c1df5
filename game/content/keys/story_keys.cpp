#include "game/content/keys/declare.h"

namespace riposte::game::content {
namespace {

Type story_lines() {
    return list(long_text(), 32);
}

Type entity_list() {
    return list(reference(Table::entity), 64);
}

const Record& gear_record() {
    const KeysOf<Gear> key;
    static const Record keys{
        "gear list",
        "Things that the player may equip between fights.",
        {key("weapons", &Gear::weapons, list(reference(Table::weapon), 64), "To choose one from"),
         key("armor", &Gear::armor, list(reference(Table::armor), 64), "To choose one from"),
         key("maneuvers", &Gear::maneuvers, list(reference(Table::maneuver), 64),
             "To choose four from")}};
    return keys;
}

const Record& chapter_record() {
    const KeysOf<Chapter> key;
    static const Record keys{
        "chapter",
        "One step of the campaign.",
        {key("encounter", &Chapter::encounter, reference(Table::encounter), "The fight").required(),
         key("before", &Chapter::before, story_lines(), "Lines of story before it"),
         key("after", &Chapter::after, story_lines(), "Lines of story once it is won"),
         key("optional", &Chapter::optional, flag(), "The next chapter opens without it")
             .otherwise("true if an immortal foe must be beaten"),
         key("escape_counts", &Chapter::escape_counts, flag(), "Getting away finishes it too"),
         key("fixed_party", &Chapter::fixed_party, flag(),
             "It is fought as written, without the player's gear and companions")
             .otherwise("true for a drill"),
         key("companions", &Chapter::companions, whole(0, 8),
             "How many the player may bring, beside the encounter's own"),
         key("rewards", &Chapter::rewards, record(gear_record()), "Certain, unlike loot"),
         key("recruits", &Chapter::recruits, entity_list(), "Companions who join afterwards")},
        "encounter"};
    return keys;
}

const Record& saying_record() {
    const KeysOf<Saying> key;
    static const Record keys{
        "saying",
        "What a faction says of the player while all of the conditions hold.",
        {key("text", &Saying::text, long_text(), "The words").required(),
         key("alert_at_least", &Saying::alert_at_least, faction_alert(), "A condition"),
         key("reputation_at_most", &Saying::reputation_at_most, faction_reputation(),
             "A condition"),
         key("reputation_at_least", &Saying::reputation_at_least, faction_reputation(),
             "A condition")},
        "text"};
    return keys;
}

} // namespace

Type faction_alert() {
    return whole(0, 100);
}

Type faction_reputation() {
    return whole_either_way(100);
}

const Record& district_record() {
    const KeysOf<DistrictDraft> key;
    static const Record keys{
        "district",
        "A place whose safety falls with each kill in its encounters.",
        {key.id(),
         key("name", &DistrictDraft::name, short_text(), shown_name).otherwise(from_the_id)},
        "id"};
    return keys;
}

const Record& faction_record() {
    const KeysOf<FactionDraft> key;
    static const Record keys{
        "faction",
        "People who remember. Their reputation and alert both start at 0.",
        {key.id(),
         key.look("name", &FactionVoice::name, short_text(), shown_name).otherwise(from_the_id),
         key("neighbours", &sim::Faction::neighbours, list(reference(Table::faction), 64),
             "Its rumors reach these, one encounter later"),
         key.look("says", &FactionVoice::sayings, list(record(saying_record()), 32),
                  "It says the last of these that applies")},
        "id"};
    return keys;
}

const Record& campaign_record() {
    const KeysOf<Story> key;
    static const Record keys{
        "campaign",
        "Encounters that unlock in order, with story, gear and companions between them.",
        {key("chapters", &Story::chapters, list(record(chapter_record()), max_rows, 1), "In order")
             .required(),
         key("hero", &Story::hero, reference(Table::entity), "Whom the player plays")
             .otherwise("the chapters' player"),
         key("gear", &Story::gear, record(gear_record()),
             "Owned from the start, beside what the hero carries"),
         key("companions", &Story::companions, entity_list(), "Who may come along from the start"),
         key("ending", &Story::ending, story_lines(), "Lines of story after the last chapter")}};
    return keys;
}

} // namespace riposte::game::content
