#include "game/content/advice.h"
#include "game/content/keys/keys.h"
#include "game/content/manual.h"
#include "tests/game/content/helpers.h"

#include <nlohmann/json.hpp>

namespace riposte::game {
namespace {

std::vector<std::string> fenced_blocks(const std::string& page, const std::string& language) {
    const std::string fence = "```" + language + '\n';
    std::vector<std::string> blocks;
    for (std::size_t at = 0; (at = page.find(fence, at)) != std::string::npos;) {
        at += fence.size();
        blocks.push_back(page.substr(at, page.find("```", at) - at));
    }
    return blocks;
}

TEST(Manual, TheReferencePageIsCurrent) {
    EXPECT_TRUE(read_file("docs/pack-reference.md", mebibyte) == pack_reference_page())
        << "run: build/riposte schema --markdown > docs/pack-reference.md";
}

TEST(Manual, EachStepOfTheTutorialLoadsCleanlyAndItsMistakesGiveWhatItShows) {
    const std::string page = read_file("docs/making-a-pack.md", mebibyte);
    PackSource source;
    std::string errors;
    for (const std::string& block : fenced_blocks(page, "yaml")) {
        source.files.push_back({"cove/" + block.substr(2, block.find('\n') - 2), block});
        const LoadResult result = try_compile_pack(source);
        if (source.files.back().name == "cove/typos.yaml") {
            errors = all_said(result.diagnostics);
            source.files.pop_back();
            continue;
        }
        EXPECT_EQ(all_said(result.diagnostics) + all_said(advice_on(*pack_or_throw(result))), "");
    }
    EXPECT_EQ(errors, fenced_blocks(page, "text").at(0));
    EXPECT_EQ(compile_pack(source)->story.chapters.size(), 2U);
}

TEST(Manual, TheSchemaHasEveryKeyWithItsRange) {
    const auto schema = nlohmann::json::parse(pack_json_schema());
    const auto& weapon = schema["definitions"]["weapon"];
    EXPECT_EQ(
        weapon["properties"].size(),
        content::find_key(content::pack_record(), "weapons")->type.parts[0].record->keys.size());
    EXPECT_EQ(weapon["properties"]["speed_cost"]["minimum"], 0.1);
    EXPECT_EQ(weapon["required"], nlohmann::json{"id"});
    EXPECT_EQ(weapon["additionalProperties"], false);
    EXPECT_EQ(schema["definitions"].size() + 1, content::all_records().size());
}

TEST(Manual, TheFormatFixtureUsesEveryKey) {
    const std::string fixture = read_file(every_key_file, mebibyte);
    for (const content::Record* record : content::all_records()) {
        for (const content::Key& key : record->keys) {
            if (record->name != "rule set") {
                EXPECT_TRUE(fixture.find(std::string(key.name) + ':') != std::string::npos)
                    << record->name << ' ' << key.name;
            }
        }
    }
}

TEST(Advice, WhatLoadsButWouldBeUnfairOrLostIsWarnedOf) {
    const std::string duel = "encounters: [{id: e, party: [hero], enemies: [foe]}]\n"
                             "entities:\n- {id: hero, hp: 60}\n- {id: foe, ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {duel + "windup_ticks: 26}", "pack.yaml:5:13: warning: entities.foe.windup_ticks: a tell"},
        {duel + "stats: {vigor: 20}}", "of the 60 hp of 'hero', so a player needs at least 45"},
        {duel + "maneuvers: [m]}\nmaneuvers: [{id: m, unguardable: true}]", "cannot be guarded"},
        {duel + "tags: [feral]}\nbiases: [{id: ferel}]", "did you mean the built-in 'feral'?"},
        {duel + "}\nweapons: [{id: unarmd}]", "did you mean the built-in 'unarmed'?"},
        {duel + "figure: bandti}", "did you mean 'bandit'?"},
        {duel + "}\nrooms: [{id: r, ambience: dessert}]", "did you mean 'desert'?"},
        {duel + "}\nweapons: [{id: w, damage_min: 5, damage_max: 10}]", "33% either way"},
        {duel + "}\nweapons: [{id: w, bypass: {steel: 50}}]", "no armor is made of 'steel'"},
        {duel + "}\nweapons: [{id: w, crit_chance: 0.3}]\nrules: {critical_percent: 200}", "0.2"},
        {duel + "}\nfeedback: {miss: {sound: ''}}", "fewer than two"},
        {duel + "}\nfeedback: {hit: {hit_stop_ticks: 12}}", "3 to 8"},
        {duel + "}\nhazards: [{id: h, damage: 2, windup_ticks: 10}]", "too short"},
        {duel + "}\nrooms: [{id: r, doors: [{at: [0, 3], locked: true}]}]", "no lever"},
        {"rooms: [{id: r}, {id: s}]\nentities: [{id: a, hp: 60}]\n"
         "encounters: [{id: e, rooms: [r, s], party: a, enemies: a}]",
         "no door leads here"},
    };
    for (const auto& [body, words] : cases) {
        const std::vector<Diagnostic> advice = advice_on(*pack_of(body));
        EXPECT_EQ(advice.size(), 1U) << all_said(advice);
        EXPECT_TRUE(mentions(all_said(advice), words));
    }
    EXPECT_EQ(all_said(advice_on(*pack_of(duel + "windup_ticks: 27}"))), "");
}

TEST(Advice, AMisspeltButtonInAHintIsWarnedOf) {
    const auto said_of = [](const std::string& hint) {
        return all_said(advice_on(*pack_of("entities: [{id: a, hp: 99}]\n"
                                           "encounters: [{id: e, party: a, enemies: a, hint: '" +
                                           hint + "'}]")));
    };
    EXPECT_TRUE(mentions(said_of("{move}, then {gaurd}"),
                         "{gaurd} is no button, so it is shown as typed; did you mean 'guard'?"));
    EXPECT_EQ(said_of("{move}, then {guard} {or not} {"), "");
}

} // namespace
} // namespace riposte::game
