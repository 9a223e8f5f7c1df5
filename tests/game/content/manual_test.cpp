#include "game/content/advice.h"
#include "game/content/keys/keys.h"
#include "game/content/manual.h"
#include "game/content/yaml/tree.h"
#include "tests/game/content/helpers.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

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

// Where a bare word may stand for a list or a record, the full form comes first.
const nlohmann::json& full_form(const nlohmann::json& schema) {
    return schema.contains("anyOf") ? schema.at("anyOf").at(0) : schema;
}

void expect_range(const content::Type& type, const nlohmann::json& schema) {
    using content::Kind;
    const auto expect_bounds = [&](const char* least, const char* most, double scale) {
        EXPECT_DOUBLE_EQ(full_form(schema).at(least).get<double>(), type.least / scale);
        EXPECT_DOUBLE_EQ(full_form(schema).at(most).get<double>(), type.most / scale);
    };
    if (type.kind == Kind::number) {
        expect_bounds("minimum", "maximum", std::pow(10, content::decimals_of(type.unit)));
    } else if (type.kind == Kind::text || type.kind == Kind::id) {
        expect_bounds("minLength", "maxLength", 1);
    } else if (type.kind == Kind::list) {
        expect_bounds("minItems", "maxItems", 1);
        expect_range(type.parts.back(), full_form(schema).at("items"));
    } else if (type.kind == Kind::dictionary) {
        expect_range(type.parts.back(), schema.at("additionalProperties"));
    }
}

void expect_keys(const content::Record& record, const nlohmann::json& schema) {
    std::map<std::string, std::size_t> met; // a name may come again, for another kind of record
    for (const content::Key& key : record.keys) {
        const std::string name(key.name);
        SCOPED_TRACE(std::string(record.name) + ' ' + name);
        const nlohmann::json& property = schema.at("properties").at(name);
        const std::size_t variant = met[name]++;
        const bool varies = std::ranges::count(record.keys, key.name, &content::Key::name) > 1;
        expect_range(key.type, varies ? property.at("anyOf").at(variant) : property);
    }
    EXPECT_EQ(schema.at("properties").size(), met.size()) << record.name;
    EXPECT_EQ(schema.at("additionalProperties"), false) << record.name;
}

TEST(Manual, TheSchemaHasEveryKeyWithItsRange) {
    const auto schema = nlohmann::json::parse(pack_json_schema());
    const nlohmann::json& definitions = schema.at("definitions");
    ASSERT_EQ(definitions.size() + 1, content::all_records().size());
    for (const content::Record* record : content::all_records()) {
        const std::string name = replaced(std::string(record->name), " ", "_");
        const bool is_pack = record == &content::pack_record();
        expect_keys(*record, is_pack ? schema : full_form(definitions.at(name)));
    }
    const nlohmann::json& weapon = definitions.at("weapon");
    EXPECT_EQ(weapon.at("properties").at("speed_cost").at("minimum"), 0.1);
    EXPECT_EQ(weapon.at("required"), nlohmann::json{"id"});
}

using UsedKeys = std::set<std::pair<const content::Record*, std::string_view>>;

void collect_keys(const content::Type& type, const content::YamlNode& node, UsedKeys& used) {
    if (type.kind == content::Kind::list) {
        for (const content::YamlNode* item : node.items) {
            collect_keys(type.parts.back(), *item, used);
        }
    }
    for (const content::Entry& entry : node.entries) {
        if (type.kind == content::Kind::dictionary) {
            collect_keys(type.parts.back(), *entry.value, used);
        } else if (type.kind == content::Kind::record) {
            const content::Key* key = content::find_key(*type.record, entry.key);
            ASSERT_NE(key, nullptr) << entry.key;
            used.emplace(type.record, key->name);
            collect_keys(key->type, *entry.value, used);
        }
    }
}

TEST(Manual, TheFormatFixtureUsesEveryKey) {
    const std::string fixture = read_file(every_key_file, mebibyte);
    content::Forest forest;
    content::Report report;
    UsedKeys used;
    for (const auto* document : content::parse_yaml(every_key_file, fixture, forest, report)) {
        collect_keys(content::pack_type(), *document, used);
    }
    for (const content::Record* record : content::all_records()) {
        for (const content::Key& key : record->keys) {
            if (record->name != "rule set") {
                EXPECT_TRUE(used.contains({record, key.name})) << record->name << ' ' << key.name;
            }
        }
    }
}

} // namespace
} // namespace riposte::game
