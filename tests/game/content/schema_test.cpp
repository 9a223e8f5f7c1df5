// The schema against the loader, with Debian's python3-jsonschema as the validator.
#include "game/content/keys/keys.h"
#include "game/content/manual.h"
#include "support/json.h"
#include "support/text.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"

namespace riposte::game {
namespace {

// Each pack is JSON, which is also YAML.
void expect_agreement(const std::vector<Json>& packs) {
    const ScratchFolder folder;
    folder.write("schema", pack_json_schema());
    folder.write("packs", json_line(Json(packs)));
    folder.write("validate.py",
                 "import json, jsonschema\n"
                 "schema, packs = (json.load(open(f, 'rb')) for f in ('schema', 'packs'))\n"
                 "jsonschema.Draft7Validator.check_schema(schema)\n"
                 "valid = jsonschema.Draft7Validator(schema).is_valid\n"
                 "print(*(int(valid(pack)) for pack in packs), sep='', end='')\n");
    const std::string command =
        "cd " + shell_word(folder.path()) + " && /usr/bin/python3 validate.py > verdicts";
    ASSERT_EQ(std::system(command.c_str()), 0);
    const std::string verdicts = folder.read("verdicts");
    ASSERT_EQ(verdicts.size(), packs.size());
    EXPECT_TRUE(mentions(verdicts, "0") && mentions(verdicts, "1"));
    for (std::size_t index = 0; index < packs.size(); ++index) {
        const LoadResult result = try_text(json_line(packs[index]));
        EXPECT_EQ(verdicts[index] == '1', result.pack != nullptr) << json_line(packs[index]) << '\n'
                                                                  << all_said(result.diagnostics);
    }
}

std::vector<Json> each_in_each(std::initializer_list<std::string_view> places,
                               std::initializer_list<std::string_view> values) {
    std::vector<Json> packs;
    for (const std::string_view place : places) {
        for (const std::string_view value : values) {
            packs.push_back(
                Json::parse(R"({"id": "t", )" + replace_all(std::string(place), "@", value) + '}'));
        }
    }
    return packs;
}

TEST(Schema, AgreesWithTheLoaderOnNumbers) {
    expect_agreement(each_in_each(
        {R"("entities": [{"id": "a", "hp": @}])", R"("entities": [{"id": "a", "read_chance": @}])",
         R"("weapons": [{"id": "a", "crit_chance": @}])", R"("weapons": [{"id": "a", "reach": @}])",
         R"("weapons": [{"id": "a", "combo": @}])", R"("maneuvers": [{"id": "a", "accuracy": @}])"},
        {"40",         "0",          "-5",        "0.5",         "100001",      "true",
         "{}",         R"("40")",    R"(" 40 ")", R"("+40.0")",  R"("010")",    R"("15%")",
         R"("15 %")",  R"("100%")",  R"("101%")", R"("0%")",     R"("1.5%")",   R"("-100")",
         R"("-101")",  R"("−7")",    R"("0")",    R"("1")",      R"("1.01")",   R"(".5")",
         R"("0.499")", R"("0.125")", R"("50")",   R"("50.001")", R"("100000")", R"("100001")",
         R"("1.000")", R"("0,7")",   R"("1e2")",  R"("forty")",  R"("")",       R"(".")",
         R"("%")"}));
}

TEST(Schema, AgreesWithTheLoaderOnWords) {
    expect_agreement(each_in_each(
        {R"("weapons": [{"id": @}])", R"("factions": [@])", R"("name": @)", R"("backline_tags": @)",
         R"("entities": [{"id": "a", "role": @}])", R"("weapons": [{"id": "a", "ranged": @}])",
         R"("entities": [{"id": "a", "tint": @}])", R"("feedback": {"hit": {"sound": @}})"},
        {R"("my sword")", R"("my-sword")",   R"("Épée_2")", R"("剣")",  R"("a.b")",
         R"("../a")",     R"("it’s")",       R"("axe ")",   R"("")",    R"("brute")",
         R"("BRUTE")",    R"("Body-Guard")", R"("Yes")",    R"("off")", R"("#ff8c1a")",
         R"("F80")",      R"("#ff8c")",      "123456",      "true",     "null",
         R"(["a"])",      R"({"id": "a"})"}));
}

TEST(Schema, AgreesWithTheLoaderOnKeysAndShapes) {
    expect_agreement(each_in_each(
        {"@"},
        {R"("Weapons": [{"ID": "a", "speedCost": 1, "damage-min": 2}])",
         R"("weapons": [{"id": "a", "speedCost": 99}])",
         R"("weapons": [{"name": "a"}])",
         R"("weapons": [{"id": "a", "sped_cost": 1}])",
         R"("weapons": null)",
         R"("weapons": [null])",
         R"("weapons": "a")",
         R"("weapons": {"id": "a"})",
         R"("rules": null)",
         R"("rules": [])",
         R"("roles": {"Brute": {"intercept": 3}})",
         R"("roles": {"brut": {}})",
         R"("narration": {"Defeated": "down"})",
         R"("narration": {"beaten": "down"})",
         R"("rooms": [{"id": "r", "size": ["20", 12.5]}])",
         R"("rooms": [{"id": "r", "size": [20]}])",
         R"("rooms": [{"id": "r", "size": 20}])",
         R"("templates": {"any": [1]})",
         R"("novelty": 1)",
         R"("maneuvers": [{"id": "m", "effects": "taunt"}])",
         R"("maneuvers": [{"id": "m", "effects": ["tuant"]}])",
         R"("entities": [{"id": "a"}], "encounters": [{"id": "e", "party": "A", "enemies": ["a", {"entity": "a"}]}])"}));
}

TEST(Schema, HasEveryKeyOfEveryRecord) {
    const Json schema = Json::parse(pack_json_schema());
    for (const content::Record* record : content::all_records()) {
        const Json& keys =
            record == &content::pack_record()
                ? schema
                : schema.at("definitions").at(replace_all(std::string(record->name), " ", "_"));
        for (const content::Key& key : record->keys) {
            EXPECT_TRUE(keys.at("properties").contains(key.name))
                << record->name << ' ' << key.name;
        }
    }
}

} // namespace
} // namespace riposte::game
