#include "game/content/advice.h"
#include "game/content/keys/keys.h"
#include "game/content/manual.h"
#include "support/yaml/tree.h"
#include "tests/game/content/helpers.h"
#include "tests/support/fenced_blocks.h"

#include <set>

namespace riposte::game {
namespace {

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

using UsedKeys = std::set<std::pair<const content::Record*, std::string_view>>;

void collect_keys(const content::Type& type, const content::Node& node, UsedKeys& used) {
    if (type.kind == content::Kind::list) {
        for (const content::Node* item : node.items) {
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
    content::NodePool pool;
    content::Report report;
    UsedKeys used;
    for (const auto* document : content::parse_yaml(every_key_file, fixture, pool, report)) {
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
