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

} // namespace
} // namespace riposte::game
