// Packs that build on packs.
#include "game/content/tuned.h"
#include "game/content/watcher.h"
#include "support/lists.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"

#include <filesystem>
#include <fmt/format.h>

namespace riposte::game {
namespace {

constexpr const char* crypt_text = R"(id: crypt
stat_mapping: {attack: bone, precision: vigor, resolve: dread}
rolls: metered
rules: {kill_alert: 99}
backline_tags: [feral]
biases: [{id: undead, intents: {guard: 7}}]
damage_types: [{id: bludgeoning, bypass: {plate: 50}}]
weapons: [{id: default, damage_max: 30}, {id: touch, damage_type: rot}]
armor: [{id: plate, reduction: {rot: 2, slashing: 3}}]
statuses:
  - {id: grim, tags: [fear], resists: [rot, fear], modifiers: [{of: dread, add: 2}], icon: skull}
entities:
  - {id: grave_ghoul, hp: 31, stats: {bone: 9, vigor: 1}, tags: [undead, feral], figure: ghoul}
  - {id: wight, weapon: touch, armor: plate, statuses: [grim]}
encounters: [{id: vault, enemies: [wight]}, {id: stair, enemies: [grave_ghoul]}]
)";

struct Uses : testing::Test {
    ScratchFolder folder;

    Uses() { folder.write("crypt/pack.yaml", crypt_text); }

    // `body` starts on line 2.
    LoadResult try_user(const std::string& body, std::vector<Override> overrides = {}) {
        folder.write("top/pack.yaml", "id: top\n" + body);
        return try_load_pack(folder / "top", std::move(overrides));
    }
    SharedPack user(const std::string& body = "") {
        return pack_or_throw(try_user("uses: [../crypt]\n" + body));
    }
};

TEST_F(Uses, RowsKeepTheirOwnStatNamesAndDefaults) {
    const SharedPack pack = user("entities: [{id: wight, hp: 5, stats: {vigor: 2}}]");
    const sim::Entity& ghoul = entity_in(*pack, "crypt/grave_ghoul");
    EXPECT_EQ(std::pair(ghoul.stats.attack, ghoul.stats.precision), std::pair(9, 1));
    EXPECT_EQ(pack->rules.weapons[ghoul.weapon.index()].damage_max, 30);
    EXPECT_EQ(entity_in(*pack, "wight").stats.attack, 2);
    EXPECT_EQ(entity_in(*pack, "wight").weapon, sim::default_weapon);
    EXPECT_NE(pack->rules.weapons[0].damage_max, 30);
    EXPECT_EQ(row_in(pack->stage.actors, "crypt/grave_ghoul").name, "Grave ghoul");
    EXPECT_EQ(row_in(pack->stage.actors, "crypt/grave_ghoul").figure, "crypt/ghoul");
    EXPECT_EQ(row_in(pack->stage.statuses, "crypt/grim").icon, "crypt/skull");
    const sim::Status& grim = row_in(pack->rules.statuses, "crypt/grim");
    EXPECT_EQ(grim.modifiers.at(0).of, sim::Measure::resolve);
    EXPECT_EQ(joined(grim.tags, " "), "fear");
    EXPECT_EQ(joined(grim.resists, " "), "crypt/rot fear");
}

TEST_F(Uses, BiasesAndTagsStayEachPacksOwn) {
    const SharedPack pack = user("protector_tags: [feral]\n"
                                 "entities: [{id: wolf, tags: [feral, undead]}]");
    const sim::Entity& ghoul = entity_in(*pack, "crypt/grave_ghoul");
    const sim::Entity& wolf = entity_in(*pack, "wolf");
    EXPECT_TRUE(ghoul.backliner && !ghoul.protector);
    EXPECT_TRUE(wolf.protector && !wolf.backliner);
    const SharedPack alone = load_pack(folder / "crypt");
    const sim::Entity& original = entity_in(*alone, "grave_ghoul");
    ASSERT_EQ(ghoul.biases.size(), 2U);
    for (std::size_t bias = 0; bias < 2; ++bias) {
        const sim::Bias& here = pack->rules.biases[ghoul.biases[bias].index()];
        const sim::Bias& there = alone->rules.biases[original.biases[bias].index()];
        EXPECT_EQ(here.intents, there.intents);
        EXPECT_EQ(here.never_flees, there.never_flees);
        EXPECT_EQ(here.flee_threshold, there.flee_threshold);
    }
    EXPECT_NE(row_in(pack->rules.biases, "undead").intents[index_of(sim::Intent::guard)], 7);
}

TEST_F(Uses, ABuiltInDamageTypeKeepsWhatEachPackSaysOfItsOwnMaterials) {
    const SharedPack pack = user("damage_types: [{id: bludgeoning, bypass: {plate: 10}}]");
    EXPECT_EQ(joined(row_in(pack->rules.damage_types, "bludgeoning").bypass, " ",
                     [](const sim::Bypass& one) {
                         return fmt::format("{}={}", one.material, one.percent);
                     }),
              "crypt/plate=50 plate=10");
    EXPECT_EQ(row_in(pack->rules.armor, "crypt/plate").material, "crypt/plate");
}

TEST_F(Uses, RulesStayBehindAndAnEncounterComesOnlyWhenNamed) {
    const SharedPack pack = user("encounters: [{id: own}]\ncampaign: {chapters: [crypt/vault]}");
    EXPECT_EQ(joined(pack->rules.encounters, " ", &sim::Encounter::id), "own crypt/vault");
    EXPECT_FALSE(pack->rules.metered);
    EXPECT_EQ(pack->rules.encounters[1].metered, true);
    EXPECT_NE(pack->rules.tuning.kill_alert, 99);
}

TEST_F(Uses, EveryShippedRowComesAcrossUnderOnePack) {
    const std::vector<std::string> worlds{"gatehouse", "fantasy", "pirate", "ronin", "weird-west"};
    const LoadResult loaded = try_user("uses: [" + joined(worlds, ", ") + "]");
    ASSERT_TRUE(loaded.pack) << all_said(loaded.diagnostics);
    EXPECT_FALSE(mentions(all_said(loaded.diagnostics), "packs/"));
    for (const std::string& world : worlds) {
        const SharedPack alone = load_pack(world);
        for (const sim::Entity& there : alone->rules.entities) {
            const sim::Entity& here = entity_in(*loaded.pack, world + '/' + there.id);
            EXPECT_EQ(std::tuple(here.hp, here.stats.attack, here.stats.precision,
                                 here.stats.resolve, here.backliner, here.protector),
                      std::tuple(there.hp, there.stats.attack, there.stats.precision,
                                 there.stats.resolve, there.backliner, there.protector))
                << here.id;
            EXPECT_EQ(row_in(loaded.pack->stage.actors, here.id).name,
                      row_in(alone->stage.actors, there.id).name);
        }
    }
}

TEST_F(Uses, TheManualsExampleLoads) {
    const std::string page = read_file("docs/making-a-pack.md", mebibyte);
    const std::size_t start = page.find("id: crossover");
    folder.write("crossover.yaml", page.substr(start, page.find("```", start) - start));
    const SharedPack pack = load_pack(folder / "crossover.yaml");
    EXPECT_EQ(pack->rules.encounters.at(0).enemies.at(0).entity,
              entity_named(*pack, "ronin/samurai"));
}

TEST_F(Uses, ChainsAndDiamondsReadEachPackOnce) {
    folder.write("left.yaml", "id: left\nuses: [crypt]\nentities: [{id: a, weapon: crypt/touch}]");
    folder.write("right/p.yaml", "id: right\nuses: ../crypt/\nentities: [{id: a}]");
    const SharedPack pack = pack_or_throw(try_user("uses: [../left.yaml, ../right]"));
    EXPECT_EQ(joined(pack->rules.entities, " ", &sim::Entity::id),
              "crypt/grave_ghoul crypt/wight left/a right/a");
    EXPECT_EQ(entity_in(*pack, "left/a").weapon, entity_in(*pack, "crypt/wight").weapon);
    EXPECT_EQ(joined(pack->stage.uses, " ", &sim::UsedPack::id), "crypt left right");
    EXPECT_TRUE(same_file(pack->stage.uses[0].art_folder, folder / "crypt"));
    EXPECT_TRUE(same_file(pack->stage.uses[1].art_folder, folder.path()));
}

TEST_F(Uses, AMistakeInTheListIsToldAtItsEntry) {
    EXPECT_TRUE(refused(try_user("uses:\n - ronnin"), "top/pack.yaml:3:4: error: uses: 'ronnin'"));
    EXPECT_TRUE(refused(try_user("uses: [ronnin]"), "did you mean 'ronin'?"));
    EXPECT_TRUE(refused(try_user("uses: {ronin: yes}"), "expected a list of packs"));
    EXPECT_TRUE(refused(try_user("uses: [/usr]"), "from the pack's own folder"));
    EXPECT_TRUE(refused(try_user("uses: [.]"), "cannot use itself: top uses top"));
    EXPECT_TRUE(refused(try_user("entities: [{id: crypt/wight}]"), "give this row a plain id"));
    EXPECT_TRUE(refused(try_user("uses: [../crypt]\nencounters: [{id: a, enemies: [crypt/wigt]}]"),
                        "did you mean 'crypt/wight'?"));
    folder.write("copy/pack.yaml", crypt_text);
    EXPECT_TRUE(
        refused(try_user("uses: [../crypt, ../copy]"), "two used packs have the id 'crypt'"));
    folder.write("copy/pack.yaml", "id: copy\nuses: [../top]");
    const LoadResult circle = try_user("uses: [../copy]");
    EXPECT_TRUE(refused(circle, "copy/pack.yaml:2:8"));
    EXPECT_TRUE(refused(circle, "top uses copy uses top"));
    folder.write("top/inner/rows.yaml", "entities: [{id: a}]");
    EXPECT_TRUE(refused(try_user("uses: [inner]"), "move it beside the folder"));
    EXPECT_TRUE(refused(try_text("id: a/b"), "no slash"));
}

TEST_F(Uses, AUsedPackHasTheErrorsThatItHasAlone) {
    folder.write("crypt/more.yaml", "\nentities: [{id: bat, stats: {will: 3}}]");
    EXPECT_TRUE(refused(try_user("uses: [../crypt]"),
                        "crypt/more.yaml:2:30: error: entities.bat.stats.will: unknown stat"));
    folder.write("crypt/more.yaml", "entities: [");
    EXPECT_TRUE(refused(try_user("uses: [../crypt]"), "crypt/more.yaml:1"));
}

TEST_F(Uses, AUsedPackIsWarnedOfOnlyForWhatItDoesInThisPacksFights) {
    const std::string hero = "uses: [../crypt]\nentities: [{id: hero, hp: 20}]\n";
    EXPECT_FALSE(mentions(all_said(try_user(hero).diagnostics), "crypt/pack.yaml"));
    const LoadResult fought =
        try_user(hero + "encounters: [{id: a, party: hero, enemies: crypt/grave_ghoul}]");
    EXPECT_TRUE(mentions(all_said(fought.diagnostics),
                         "crypt/pack.yaml:13:5: warning: entities.crypt/grave_ghoul"));
}

TEST_F(Uses, SixteenPacksAreTheMost) {
    folder.write("p17.yaml", "id: p17");
    for (int link = 1; link <= 16; ++link) {
        folder.write(fmt::format("p{}.yaml", link),
                     fmt::format("id: p{}\nuses: p{}.yaml", link, link + 1));
    }
    EXPECT_TRUE(try_user("uses: [../p2.yaml]").pack);
    EXPECT_TRUE(refused(try_user("uses: [../p1.yaml]"), "at most 16 others"));
}

TEST_F(Uses, AnOverrideReachesAUsedRowAndTheHashFollowsIt) {
    const SharedPack pack = user();
    const SharedPack tuned =
        pack_or_throw(try_override(*pack, {{"entities.crypt/wight.hp", "77"}}));
    EXPECT_EQ(entity_in(*tuned, "crypt/wight").hp, 77);
    EXPECT_NE(tuned->hash, pack->hash);
    EXPECT_EQ(untuned(*tuned)->hash, pack->hash);
    EXPECT_EQ(place_of(*pack, "entities.crypt/wight").value_or(Place{}).line, 14);
    EXPECT_TRUE(refused(try_override(*pack, {{"uses", "[ronin]"}}), "only in the files"));
    folder.write("crypt/pack.yaml", replace_all(crypt_text, "hp: 31", "hp: 32"));
    EXPECT_NE(user()->hash, pack->hash);
}

TEST_F(Uses, WhatIsCarriedNeedsNoFilesAndNamesNone) {
    const SharedPack pack =
        pack_or_throw(try_add_yaml(*user(), "encounters: [{id: made, enemies: [crypt/wight]}]"));
    std::filesystem::remove_all(folder / "crypt");
    const PackSource carried = portable_source(*pack);
    EXPECT_FALSE(mentions(carried.files.at(0).text, "../"));
    const SharedPack there = compile_pack(carried);
    EXPECT_EQ(there->hash, pack->hash);
    EXPECT_EQ(there->rules.encounters.at(0).id, "made");
    EXPECT_EQ(compile_pack(portable_source(*there))->hash, pack->hash);
    EXPECT_TRUE(try_override(*pack, {{"entities.crypt/wight.hp", "7"}}).pack);
}

TEST_F(Uses, SavingAUsedPackReloadsAndKeepsWhatWasAdded) {
    PackWatcher watcher(*pack_or_throw(try_add_yaml(*user(), "encounters: [{id: made}]")));
    std::int64_t now = 0;
    const auto reloaded = [&] {
        EXPECT_FALSE(watcher.poll(now += 250));
        return watcher.poll(now += 250).value_or(LoadResult{});
    };
    folder.write("crypt/pack.yaml", replace_all(crypt_text, "hp: 31", "hp: lots"));
    EXPECT_TRUE(refused(reloaded(), "crypt/pack.yaml:13"));
    folder.write("crypt/pack.yaml", replace_all(crypt_text, "hp: 31", "hp: 32"));
    const SharedPack pack = reloaded().pack;
    ASSERT_TRUE(pack);
    EXPECT_EQ(entity_in(*pack, "crypt/grave_ghoul").hp, 32);
    EXPECT_EQ(pack->rules.encounters.at(0).id, "made");
    EXPECT_TRUE(reloaded().diagnostics.empty());
}

} // namespace
} // namespace riposte::game
