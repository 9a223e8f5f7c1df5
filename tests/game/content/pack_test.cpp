#include "game/content/advice.h"
#include "game/content/tuned.h"
#include "support/error.h"
#include "tests/game/content/helpers.h"

namespace riposte::game {
namespace {

using namespace sim;

TEST(Pack, TheFirstPackLoadsAsItIsWritten) {
    const SharedPack pack = load_pack(first_pack_file);
    const Entity& ogre = entity_in(*pack, "ogre");
    EXPECT_EQ(std::tuple(ogre.hp, ogre.role, ogre.stats.attack, ogre.stats.precision),
              std::tuple(45, Role::brute, 8, 3));
    EXPECT_EQ(pack->rules.biases.at(ogre.biases.at(0).index()).id, "feral");
    const Weapon& dagger = pack->rules.weapons[entity_in(*pack, "fencer").weapon.index()];
    EXPECT_EQ(
        std::tuple(dagger.damage_min, dagger.damage_max, dagger.speed_percent, dagger.crit_percent),
        std::tuple(4, 5, 70, 15));
    EXPECT_EQ(row_in(pack->rules.armor, "plate").reduction, (std::vector{3, 0, 2}));
    EXPECT_EQ(entity_in(*pack, "flea").weapon, unarmed);
    const Encounter& skirmish = pack->rules.encounters.at(1);
    EXPECT_EQ(skirmish.enemies.at(1).count, 3);
    EXPECT_EQ(pack->rules.rooms.at(skirmish.rooms.at(0).index()).size, plain_room(6).size);
    EXPECT_TRUE(pack->stage.actors[entity_named(*pack, "hero").index()].proper_name);
}

TEST(Pack, OnlyAnIdIsRequiredOfAnyRow) {
    const SharedPack pack =
        pack_of("weapons: [{id: a}]\narmor: [{id: a}]\nentities: [{id: reef_crab}]\n"
                "rooms: [{id: a}]\nhazards: [{id: a}]\nmaneuvers: [{id: a}]\nbiases: [{id: a}]\n"
                "resources: [{id: a}]\nfactions: [{id: a}]\nencounters: [{id: a}]\n");
    EXPECT_EQ(entity_in(*pack, "reef_crab").hp, 30);
    EXPECT_EQ(pack->stage.actors[entity_named(*pack, "reef_crab").index()].name, "Reef crab");
    EXPECT_EQ(pack->rules.maneuvers[0].effects.at(0).kind, EffectKind::damage);
    EXPECT_EQ(pack->rules.encounters[0].party.size(), 1U);
    EXPECT_EQ(pack->rules.encounters[0].enemies.size(), 1U);
}

TEST(Pack, LengthsAreMetresAndSolidPropsAreObstacles) {
    const SharedPack pack = load_pack(every_key_file);
    const Room& deck = row_in(pack->rules.rooms, "deck");
    EXPECT_EQ(pack->rules.tuning.walk_speed.value, 4500);
    ASSERT_EQ(deck.obstacles.size(), 3U);
    EXPECT_EQ(deck.obstacles[0].box.max, (Vec2{{13'000}, {12'000}}));
    EXPECT_EQ(deck.obstacles[2].kind, ObstacleKind::prop);
    EXPECT_EQ(deck.obstacles[2].box.min, (Vec2{{11'200}, {1600}}));
    EXPECT_TRUE(contains(deck.zones.at(0).area, {{11'900}, {6900}}));
    EXPECT_FALSE(contains(deck.zones.at(0).area, {{12'100}, {6900}}));
    EXPECT_TRUE(deck.zones.at(1).tags.has(Terrain::hazard));
    EXPECT_EQ(deck.zones.at(1).area.reach.value, 1500);
    EXPECT_EQ(pack->rules.rooms.at(deck.doors.at(0).to.index()).id, "hold");
    EXPECT_FALSE(deck.doors.at(1).to);
    EXPECT_EQ(pack->rules.waypoints.size(), pack->rules.rooms.size());
}

TEST(Pack, BossesManeuversAndTagsReachTheRules) {
    const SharedPack pack = load_pack(every_key_file);
    const Entity& captain = entity_in(*pack, "captain");
    EXPECT_TRUE(captain.backliner);
    EXPECT_TRUE(entity_in(*pack, "bram").protector);
    EXPECT_EQ(captain.pursuit, Pursuit::lasting);
    EXPECT_EQ(captain.stats.resolve, 4);
    EXPECT_EQ(captain.phases.at(0).effects.at(0).entity, entity_named(*pack, "flea"));
    const Maneuver& rally = row_in(pack->rules.maneuvers, "rally");
    EXPECT_EQ(rally.shape, Shape::circle);
    EXPECT_EQ(pack->rules.statuses.at(rally.effects.at(2).status.index()).modifiers.at(0).of,
              Measure::precision);
    const ActorLook& look = pack->stage.actors[entity_named(*pack, "captain").index()];
    EXPECT_EQ(std::tuple(look.scale_percent, int{look.tint.green}, look.phase_names.at(0)),
              std::tuple(120, 0xE0, "All hands"));
}

TEST(Pack, ChangingABuiltInRowKeepsWhatIsNotGiven) {
    const SharedPack pack = load_pack(every_key_file);
    const Bias& feral = row_in(pack->rules.biases, "feral");
    EXPECT_EQ(feral.intents[index_of(Intent::attack)], 25);
    EXPECT_EQ(feral.intents[index_of(Intent::guard)],
              row_in(built_in_rules().biases, "feral").intents[index_of(Intent::guard)]);
    EXPECT_EQ(pack->rules.roles[index_of(Role::brute)].intercept, 6);
    EXPECT_EQ(pack->rules.roles[index_of(Role::bodyguard)].intercept, 15);
    EXPECT_EQ(pack->stage.feedback[index_of(Impact::riposte)].sound, "counter");
    EXPECT_EQ(pack->stage.feedback[index_of(Impact::hit)].sound, "hit");
}

TEST(Pack, TheDefaultContractHoldsThreeToEightTicksAndReachesTwoSenses) {
    const SharedPack pack = pack_of("");
    for (std::size_t impact = 0; impact < count_of<Impact>; ++impact) {
        const Feedback& row = pack->stage.feedback[impact];
        EXPECT_EQ(row.sound, name_of(static_cast<Impact>(impact)));
        EXPECT_TRUE(row.hit_stop.value >= 3 && row.hit_stop.value <= 8) << row.sound;
        EXPECT_GT(row.flash_percent + row.sparks, 0) << row.sound;
    }
}

TEST(Pack, FileOrderChangesNeitherTheHashNorTheRows) {
    const std::string one = "id: t\nentities: [{id: zed}]\nrules: {beat_ticks: 50}";
    const std::string two = "entities: [{id: abe}]\nrules: {round_beats: 4}";
    const SharedPack first = compile_pack({.files = {{"a.yaml", one}, {"b.yaml", two}}});
    const SharedPack second = compile_pack({.files = {{"b.yaml", one}, {"a.yml", two}}});
    EXPECT_EQ(first->hash, second->hash);
    EXPECT_EQ(entity_named(*first, "zed"), entity_named(*second, "zed"));
    EXPECT_EQ(second->rules.tuning.beat_ticks.value * second->rules.tuning.round_beats, 200);
    EXPECT_TRUE(refused(
        try_compile_pack({.files = {{"a.yaml", one}, {"b.yaml", "rules: {beat_ticks: 9}"}}}),
        "b.yaml:1:9: error: rules.beat_ticks: 'beat_ticks' is given twice, on "
        "line 3 of a.yaml and on line 1"));
}

TEST(Mistakes, AllComeAtOnceEachWithItsLineAndItsFix) {
    const LoadResult result = try_text(R"(id: test
stat_mapping: { attack: brawn, precision: cunning, resolve: sea-legs }
weapons:
  - { id: knife, speed_cost: 0,7 }
entities:
  - id: ogre
    hp: 45
    stats: { brwan: 8 }
    hp: 50
)");
    EXPECT_EQ(all_said(result.diagnostics),
              "pack.yaml:4:30: error: weapons.knife.speed_cost: '0,7' has a decimal comma; write "
              "0.7\n"
              "pack.yaml:8:14: error: entities.ogre.stats.brwan: unknown stat 'brwan'; did you "
              "mean 'brawn'?\n"
              "pack.yaml:9:5: error: entities.ogre.hp: 'hp' is given twice, on line 7 and on line "
              "9; keep one\n");
}

TEST(Mistakes, UnknownWordsSuggestTheNearest) {
    EXPECT_TRUE(refused("entites: []", "did you mean 'entities'?"));
    EXPECT_TRUE(refused("entities: [{id: a, windup: 9}]", "did you mean 'windup_ticks'?"));
    EXPECT_TRUE(refused("entities: [{id: a, role: brut}]", "did you mean 'brute'?"));
    EXPECT_TRUE(refused("entities: [{id: a, weapon: unarmd}]", "did you mean 'unarmed'?"));
    EXPECT_TRUE(refused("entities: [{id: a, tags: [ferral]}]", "did you mean 'feral'?"));
    EXPECT_TRUE(refused("weapons: [{id: a, damage_type: peircing}]", "did you mean 'piercing'?"));
    EXPECT_TRUE(refused("rules: {beat_tiks: 9}", "did you mean 'beat_ticks'?"));
    EXPECT_TRUE(refused("stat_mapping: {attack: grit}\nentities: [{id: a, stats: {vigor: 3}}]",
                        "expected grit, instinct or will"));
    EXPECT_THROW(encounter_named(*load_pack(first_pack_file), "dual"), BadInput);
}

TEST(Mistakes, AStatOutsideStatsIsShownItsPlace) {
    EXPECT_TRUE(refused("entities: [{id: a, vigor: 6}]", "stats.vigor"));
}

TEST(Pack, SpacesRoundARowsIdDoNotCount) {
    const std::string body = "entities: [{id: A, hp: 7}, {id: zed}]\nfactions: [B]\n"
                             "encounters: [{id: C, enemies: ogre}]";
    const auto with = [&](const char* entity, const char* faction, const char* encounter) {
        return pack_of(
            replace_all(replace_all(replace_all(body, "A", entity), "B", faction), "C", encounter));
    };
    const SharedPack padded = with("ogre\u00A0", "' mob'", "\"e\\n\"");
    EXPECT_EQ(padded->hash, with("ogre", "mob", "e")->hash);
    EXPECT_EQ(padded->rules.entities.at(0).hp, 7);
}

TEST(Mistakes, AMisspeltHeroIsOneMistake) {
    EXPECT_TRUE(refused("entities: [{id: ann}, {id: bob}]\n"
                        "encounters: [{id: e, party: bob}, {id: f, party: ann}]\n"
                        "campaign: {hero: anne, chapters: [e, f]}",
                        "did you mean 'ann'?"));
}

TEST(Mistakes, ANewDamageTypeOrTagWorksWithAWarning) {
    const LoadResult result =
        try_text("id: t\narmor: [{id: a, reduction: {frost: 2}}]\n"
                 "weapons: [{id: w, damage_type: frost}]\nentities: [{id: e, tags: [human]}]");
    const SharedPack pack = pack_or_throw(result);
    EXPECT_EQ(
        pack->rules.armor[0].reduction.at(row_in(pack->rules.weapons, "w").damage_type.index()), 2);
    EXPECT_EQ(result.diagnostics.size(), 2U);
}

TEST(Mistakes, WhatWouldDoNothingOrCouldNotWorkIsRefused) {
    const std::string cast = "entities: [{id: a}, {id: b}]\nrooms: [{id: r}, {id: s}]\n";
    const std::vector<std::pair<std::string, std::string>> cases{
        {"format: 2\nnovelty: 1", "needs a newer version"},
        {"stat_mapping: {attack: will}", "already names another stat"},
        {"rules: {beat_ticks: 0}", "from 1 to"},
        {"rules: {reaction_min_ticks: 99}", "must not be above reaction_max_ticks"},
        {"narration: {defeated: '{nobody} falls'}", "nobody"},
        {"weapons: [{id: w, crit_chance: 15}]", "write 0.15 for 15%"},
        {"weapons: [{id: w, damage_min: 9, damage_max: 3}]", "is above damage_max"},
        {"weapons: [{id: w, speed_cost: 1, attack_interval: 9}]", "not both"},
        {"entities: [{id: a, read_chance: 0.5}]", "write 50 for a half"},
        {"entities: [{id: ../a}]", "letters, digits"},
        {"entities: [{id: a, loot: [{chance: 5}]}]", "exactly one"},
        {"entities: [{id: a, phases: [{below_percent: 30}, {below_percent: 60}]}]", "less health"},
        {"hazards: [{id: h, period_ticks: 20}]", "longer than period_ticks"},
        {"maneuvers: [{id: m, radius: 3}]", "does nothing unless shape is circle"},
        {"maneuvers: [{id: m, effects: [{kind: summon, amount: 1}]}]", "needs 'entity'"},
        {"maneuvers: [{id: m, effects: [{kind: psuh, distance: 1}]}]", "did you mean 'push'?"},
        {"rooms: [{id: r, size: [3, 9]}]", "from 4 to 300"},
        {"rooms: [{id: r, doors: [{at: [5, 5]}]}]", "on the room's edge"},
        {"rooms: [{id: r, zones: [{tags: [slick]}]}]", "either a rect or a circle"},
        {"rooms: [{id: r, obstacles: [{rect: [15, 0, 18, 5]}]}]", "outside a room of [20, 12]"},
        {"rooms: [{id: r, obstacles: [{rect: [0, 0, 20, 12]}]}]", "no floor"},
        {cast + "encounters: [{id: e, party: [], enemies: [a]}]", "needs at least the player"},
        {cast + "encounters: [{id: e, party: [a], enemies: [c]}]", "unknown entity 'c'"},
        {cast + "encounters: [{id: e, room: r, enemies: [{entity: a, room: s}]}]", "not one of"},
        {cast + "encounters: [{id: e, enemies: [{entity: a, at: [50, 1]}]}]", "outside a room"},
        {cast + "encounters: [{id: e, party: [a], objective: {kind: protect, ward: b}}]", "party"},
        {cast + "encounters: [{id: e, consequences: [{alert_at_least: 5}]}]", "name the faction"},
        {"encounters: [{id: e}]\ncampaign: {chapters: [e, e]}", "this encounter already"},
        {cast + "encounters: [{id: e, party: b}]\ncampaign: {hero: a, chapters: e}", "first in"},
    };
    for (const auto& [body, words] : cases) {
        EXPECT_TRUE(refused(body, words)) << body;
    }
}

TEST(Mistakes, APacksTextCannotSteerTheTerminal) {
    const std::string said = all_said(try_text("id: t\n\"\\e[2J\": 1").diagnostics);
    EXPECT_TRUE(mentions(said, "unknown key '\\x1b[2J'"));
    EXPECT_EQ(said.find('\x1B'), std::string::npos);
}

TEST(Overrides, AKeyPathReachesWrittenUnwrittenAndBuiltInValues) {
    const SharedPack pack =
        load_pack(first_pack_file, {{"entities.ogre.stats.vigor", "9"},
                                    {"entities.hero.stats.will", "6"},
                                    {"entities.hero.tags", "[undead, beast]"},
                                    {"encounters.duel.enemies.ogre.count", "2"},
                                    {"encounters.skirmish.enemies.2.count", "5"},
                                    {"biases.feral.intents.brace", "40"},
                                    {"rules.melee_reach", "2.25"}});
    EXPECT_EQ(entity_in(*pack, "ogre").stats.attack, 9);
    EXPECT_EQ(entity_in(*pack, "hero").stats.resolve, 6);
    EXPECT_EQ(entity_in(*pack, "hero").biases.size(), 2U);
    EXPECT_EQ(pack->rules.encounters[0].enemies[0].count, 2);
    EXPECT_EQ(pack->rules.encounters[1].enemies[1].count, 5);
    EXPECT_EQ(row_in(pack->rules.biases, "feral").intents[index_of(Intent::brace)], 40);
    EXPECT_EQ(row_in(pack->rules.biases, "feral").intents[index_of(Intent::attack)], 20);
    EXPECT_EQ(pack->rules.tuning.melee_reach.value, 2250);
    EXPECT_EQ(compile_pack(pack->source)->hash, pack->hash);
}

TEST(Overrides, AreCheckedLikeAnythingElse) {
    const SharedPack pack = load_pack(first_pack_file);
    EXPECT_TRUE(refused(try_override(*pack, {{"entities.orge.hp", "9"}}), "did you mean 'ogre'?"));
    EXPECT_TRUE(refused(try_override(*pack, {{"entities.ogre.stats.vigour", "9"}}), "'vigor'?"));
    EXPECT_TRUE(refused(try_override(*pack, {{"entities.ogre.hp", "0"}}), "from 1 to 100000"));
    EXPECT_TRUE(refused(try_override(*pack, {{"entities.ogre.hp.max", "9"}}), "has no keys"));
}

TEST(Overrides, LeaveOtherUsersOfAnAnchorAlone) {
    const SharedPack pack = pack_or_throw(
        try_override(*pack_of("entities: [{id: a, stats: &s {vigor: 7}}, {id: b, stats: *s}]"),
                     {{"entities.a.stats.vigor", "1"}}));
    EXPECT_EQ(entity_in(*pack, "a").stats.attack, 1);
    EXPECT_EQ(entity_in(*pack, "b").stats.attack, 7);
}

TEST(Overrides, CopiedAsYamlTheyMakeTheSamePack) {
    const std::vector<Override> changes{{"biases.feral.intents.brace", "-5"},
                                        {"biases.feral.flee_threshold", "3"},
                                        {"rules.walk_speed", "4.5"},
                                        {"narration.defeated", "{target}: it's over"}};
    EXPECT_EQ(pack_of(overrides_as_yaml(changes))->hash,
              pack_or_throw(try_override(*pack_of(""), changes))->hash);
}

TEST(Places, AKeyPathLeadsToItsLine) {
    const SharedPack pack = load_pack(first_pack_file);
    const std::optional<Place> tag = place_of(*pack, "entities.ogre.tags.feral");
    ASSERT_TRUE(tag);
    EXPECT_EQ(std::tuple(tag->file, tag->line, tag->column), std::tuple("first-pack.yaml", 26, 12));
    EXPECT_FALSE(place_of(*pack, "biases.feral"));
}

} // namespace
} // namespace riposte::game
