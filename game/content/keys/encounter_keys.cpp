#include "game/content/keys/declare.h"

namespace riposte::game::content {
namespace {

using namespace sim;

Type spawn_list() {
    const KeysOf<Spawn> key;
    static const Record keys{
        "spawn",
        "Fighters of one kind that take part in an encounter.",
        {key("entity", &Spawn::entity, reference(Table::entity), "Who").required(),
         key("count", &Spawn::count, whole(1, max_encounter_fighters),
             "How many; an encounter holds at most 2000 fighters"),
         key("room", &Spawn::room, reference(Table::room), "One of the encounter's rooms")
             .otherwise("the first"),
         key("at", &Spawn::position, point(), "Where they gather")
             .otherwise("their side's end of the room"),
         key("delay_ticks", &Spawn::delay, ticks(0),
             "A later wave; it comes early if the field is cleared"),
         key("statuses", &Spawn::statuses, with_repeats(status_list(fixed_statuses)),
             "They have these beside their own, such as an elite's affixes")},
        "entity"};
    return list(record(keys), max_encounter_fighters);
}

const Record& objective_record() {
    using enum ObjectiveKind;
    const KeysOf<Objective> key;
    static const Record keys{
        "objective",
        "What wins an encounter. Its kind decides which keys it takes.",
        {key("kind", &Objective::kind, keyword<ObjectiveKind>(), "What the party must do"),
         key("duration_ticks", &Objective::duration, ticks(1), "For how long")
             .only(survive)
             .required(),
         key("duration_ticks", &Objective::duration, ticks(0), "For how long; 0 is to the end")
             .only(protect),
         key("ward", &Objective::ward, reference(Table::entity), "The companion who must live")
             .only(protect)
             .required(),
         key("room", &Objective::room, reference(Table::room), "Where to get to")
             .only(reach)
             .required(),
         key("feat", &Objective::feat, keyword<Feat>(), "What to bring off").only(perform),
         key("count", &Objective::count, whole(1, 1000), "How many times").only(perform)},
        "kind",
        "kind"};
    return keys;
}

const Record& consequence_record() {
    using Row = ConsequenceDraft;
    const KeysOf<Row> key;
    static const Record keys{
        "consequence",
        "How earlier fights change this one. It applies when all of its conditions hold.",
        {key("text", &Row::text, long_text(), "What the player is told"),
         key("faction", &Row::faction, reference(Table::faction),
             "Whose standing is tested, and whose fighters change")
             .otherwise("all foes change"),
         key("alert_at_least", &Row::alert_at_least, faction_alert(), "A condition"),
         key("reputation_at_most", &Row::reputation_at_most, faction_reputation(), "A condition"),
         key("reputation_at_least", &Row::reputation_at_least, faction_reputation(), "A condition"),
         key("safety_at_most", &Row::safety_at_most, whole(0, 100),
             "A condition on the encounter's district, which starts at 100"),
         key("morale", &Row::morale, whole_either_way(100), "Added to their starting morale"),
         key("reinforcements", &Row::reinforcements, spawn_list(), "More foes"),
         key("absent", &Row::absent, list(reference(Table::entity), 64), "Foes who stay away")}};
    return keys;
}

} // namespace

const Record& encounter_record() {
    const KeysOf<EncounterDraft> key;
    static const Record keys{
        "encounter",
        "Who fights where, and for what. Menus list encounters in the order they are written.",
        {key.id(),
         key.look("name", &EncounterLook::name, short_text(), shown_name).otherwise(from_the_id),
         key("kind", &Encounter::kind, keyword<EncounterKind>(),
             "Drills and hordes are spared some of the gates"),
         key.look("goal", &EncounterLook::goal, long_text(), "One line, shown as the fight opens"),
         key.look("hint", &EncounterLook::hint, long_text(),
                  "One line that stays up; {guard} and the like become the player's buttons, "
                  "and {these words|those} gives the second on the Turns clock"),
         key("party", &Encounter::party, spawn_list(), "The player first, then companions")
             .otherwise("a default fighter"),
         key("enemies", &Encounter::enemies, spawn_list(), "The foes")
             .otherwise("a default fighter"),
         key("room", &EncounterDraft::room, reference(Table::room), "Its one room")
             .otherwise("a plain one that fits"),
         key("rooms", &Encounter::rooms, list(reference(Table::room), 32, 1),
             "In place of room; the party starts in the first"),
         key("objective", &Encounter::objective, record(objective_record()), "What wins it")
             .otherwise("defeat_all"),
         key("rolls", &Encounter::metered, keywords("dice, metered"), "For this fight alone")
             .otherwise("the pack's"),
         key("district", &Encounter::district, reference(Table::district),
             "Whose safety its kills lower"),
         key("consequences", &EncounterDraft::written_consequences,
             list(record(consequence_record()), max_consequences), "What fallout does to it"),
         key("loot", &Encounter::loot, loot_list(), "What a victory may bring"),
         key("statuses", &Encounter::statuses, status_list(), "Everyone in it has these"),
         key("party_statuses", &Encounter::party_statuses,
             with_repeats(status_list(sim::max_held_statuses * 4)),
             "The party has these; a repeat is a stack"),
         key("enemy_statuses", &Encounter::enemy_statuses,
             with_repeats(status_list(sim::max_held_statuses * 4)),
             "The foes have these; a repeat is a stack"),
         key.look("music", &EncounterLook::music, new_id(), "The music that follows the fight"),
         key.look("talk", &EncounterLook::talk, talk_list(true), "What is said during it")}};
    return keys;
}

} // namespace riposte::game::content
