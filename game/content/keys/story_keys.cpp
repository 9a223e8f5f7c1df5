#include "game/content/keys/declare.h"

namespace riposte::game::content {
namespace {

constexpr std::size_t most_talents = 24; // a fighter holds 40 statuses in all

Type story_lines(int least = 0) {
    const KeysOf<sim::Speech> key;
    static const Record keys{
        .name = "spoken line",
        .meaning = "One line of an exchange. A plain string is the narrator's.",
        .keys = {key("who", &sim::Speech::speaker, reference(Table::entity), "Who says it")
                     .otherwise("the narrator"),
                 key("text", &sim::Speech::text, long_text(), "The words").required()},
        .shorthand = "text",
        .hashes_as_shorthand = true};
    return list(record(keys), 32, least);
}

Record talk_record(std::string_view name, std::string_view meaning) {
    const KeysOf<sim::Talk> key;
    return {name,
            meaning,
            {key("when", &sim::Talk::when, keyword<sim::Moment>(),
                 "It first shows, enters a phase, is down to half health, has its morale broken, "
                 "falls, or sees its side win")
                 .required(),
             key("phase", &sim::Talk::phase, whole(1, 8), "Which of its `phases`, counted from 1")
                 .only(sim::Moment::phase)
                 .required(),
             key("lines", &sim::Talk::lines, story_lines(1),
                 "A line is left out if its speaker is not there")
                 .required()},
            "",
            "when"};
}

const Record& talent_record() {
    const KeysOf<StatusDraft> key;
    static const Record keys{
        "talent",
        "What the hero may take at a new level, in place of the level's health.",
        {key("id", &StatusDraft::id, new_id(), "What a save calls it").required(),
         key.look("name", &sim::StatusLook::name, short_text(), shown_name).otherwise(from_the_id),
         key.look("icon", &sim::StatusLook::icon, new_id(), "NAME in icons/NAME.svg")
             .otherwise("chosen by what it does"),
         key("modifiers", &StatusDraft::written_modifiers, modifier_list(),
             "The numbers that it changes, from which its description is made")
             .required()}};
    return keys;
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
         key("before", &Chapter::before, story_lines(),
             "The narrator's opening lines stand at the camp, and the rest play on the way in"),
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
         key("recruits", &Chapter::recruits, entity_list(), "Companions who join afterwards"),
         key("greetings", &Chapter::greetings, story_lines(), "What each recruit says on joining"),
         key("at", &Chapter::place, tuple("[across, down]", {percent(), percent()}),
             "Its place on the map, from the top left corner")
             .otherwise("along a winding road")},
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
             "A condition"),
         key("once_won", &Saying::once_won, flag(), "A condition: the campaign is won")},
        "text"};
    return keys;
}

} // namespace

Type talk_list(bool of_encounter) {
    static const Record own =
        talk_record("talk", "An exchange in any fight, about the entity that has it.");
    static const Record scripted = [] {
        Record keys = talk_record("encounter's talk", "An exchange in one encounter.");
        keys.keys.push_back(KeysOf<sim::Talk>{}("about", &sim::Talk::about,
                                                reference(Table::entity), "Whom it happens to")
                                .otherwise("the player"));
        return keys;
    }();
    return list(record(of_encounter ? scripted : own), 32);
}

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
    const KeysOf<StoryDraft> key;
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
         key("talents", &StoryDraft::written_talents, list(record(talent_record()), most_talents),
             "Each new level offers two of these beside its health"),
         key("map", &Story::map, new_id(), "NAME in maps/NAME.svg, the pack's or the game's")
             .otherwise("the pack's id, or else open country"),
         key("ending", &Story::ending, story_lines(), "Lines of story after the last chapter"),
         key("credits", &Story::credits, list(short_text(), 64),
             "Lines that follow the ending, before the game's own credits")}};
    return keys;
}

} // namespace riposte::game::content
