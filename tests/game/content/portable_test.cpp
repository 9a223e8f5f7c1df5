#include "support/lists.h"
#include "tests/game/content/helpers.h"

namespace riposte::game {
namespace {

std::string rows_of(const Pack& pack) {
    return joined(pack.rules.entities, " ", &sim::Entity::id) + " / " +
           joined(pack.rules.encounters, " ", &sim::Encounter::id);
}

void expect_same_when_carried(const Pack& pack) {
    const SharedPack carried = compile_pack(portable_source(pack));
    EXPECT_EQ(carried->hash, pack.hash) << pack.stage.pack_id;
    EXPECT_EQ(rows_of(*carried), rows_of(pack));
}

TEST(PortableSource, CompilesToTheSamePack) {
    for (const std::string& name : shipped_packs()) {
        expect_same_when_carried(*load_pack(name));
    }
    expect_same_when_carried(*load_pack(every_key_file, {{"entities.captain.hp", "7"}}));
    for (const char* text : {R"("null")", R"("~")", R"("")", R"("a\_b\N.\L\0\e\x7f\"\\")",
                             "'- # 0,7: *'", R"("e\u0301\u0301 🗡")", "|\n  two\n   lines"}) {
        expect_same_when_carried(*pack_of(std::string("roles:\ndescription: ") + text));
    }
}

TEST(PortableSource, HoldsNoCommentTemplateOrFileName) {
    const SharedPack pack = compile_pack(
        {{{"secret/a.yaml", "# secret\nid: t # secret\ntemplates: {secret: &secret {hp: 9}}\n"
                            "entities: [{id: a, <<: *secret, name: 'No. #1'}]"},
          {"secret/b.yaml", "encounters: [{id: z}, {id: e}] # secret"}}});
    const PackSource carried = portable_source(*pack);
    ASSERT_EQ(carried.files.size(), 1U);
    EXPECT_FALSE(mentions(carried.files[0].name + carried.files[0].text, "secret"));
    expect_same_when_carried(*pack);
}

TEST(PortableSource, WritesWhatAliasesShareOnce) {
    std::string body = "description: &long " + std::string(2000, 'x') + "\nmaneuvers:\n";
    for (int row = 0; row < 50; ++row) {
        body += "- {id: m" + std::to_string(row) + ", description: *long}\n";
    }
    EXPECT_LT(portable_source(*pack_of(body)).files.at(0).text.size(), 2 * body.size());
    expect_same_when_carried(*pack_of(body));
}

TEST(PortableSource, AsFormatOneReadItLacksTheRowsWithPaddedIds) {
    const PackSource source{{{"p", "id: t\nentities: [{id: 'ant '}, {id: bee}]\nfactions: mob"}}};
    EXPECT_EQ(rows_of(*compile_pack(source)), "ant bee / ");
    EXPECT_EQ(compile_pack(as_format_1_read_it(source))->hash,
              compile_pack_text("id: t\nentities: [{id: bee}]\nfactions: mob")->hash);
}

} // namespace
} // namespace riposte::game
