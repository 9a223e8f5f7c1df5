#include "game/content/starter.h"
#include "support/error.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"
#include "tests/support/working_folder.h"

namespace riposte::game {
namespace {

TEST(Files, AFolderJoinsItsYamlAndSkipsArtAndLeftovers) {
    const ScratchFolder folder;
    folder.write("pack.yaml", pack_with_hp(5));
    folder.write("more/Foes.YML", "entities: [{id: b}]");
    for (const char* skipped : {"figures/b.yaml", ".git/x.yaml", "._pack.yaml", "pack.yaml~"}) {
        folder.write(skipped, "not: a pack");
    }
    const SharedPack pack = load_pack(folder.path() + '/');
    EXPECT_EQ(pack->rules.entities.size(), 2U);
    EXPECT_EQ(pack->stage.art_folder, folder.path());
    EXPECT_EQ(load_pack(folder / "pack.yaml")->stage.art_folder, folder.path());
}

TEST(Files, AMistakeNamesTheFileAsAnEditorWouldOpenIt) {
    const ScratchFolder folder;
    EXPECT_TRUE(refused(try_load_pack(folder.path()), "no .yaml or .yml files"));
    folder.write("a/b.yaml", pack_with_hp(0));
    EXPECT_TRUE(refused(try_load_pack(folder.path()), folder / "a/b.yaml:2:24: error"));
    EXPECT_TRUE(refused(try_load_pack("gatehose"), "did you mean 'gatehouse'?"));
    std::filesystem::resize_file(folder / "a/b.yaml", 9 * mebibyte);
    EXPECT_TRUE(refused(try_load_pack(folder.path()), "8 MiB"));
}

TEST(Files, NamingTheWrongThingSaysWhatToNameInstead) {
    const ScratchFolder folder;
    folder.write("w/pack.yaml", pack_with_hp(1));
    folder.write("w/foes.yaml", "entities: [{id: b}]");
    folder.write("w/figures/b.yaml", "sheet: b");
    EXPECT_TRUE(refused(try_load_pack(folder.path()), "seems to be in " + folder / "w"));
    EXPECT_TRUE(refused(try_load_pack(folder / "w/foes.yaml"), "name their folder"));
    folder.write("w.zip", "PK\3\4");
    EXPECT_TRUE(refused(try_load_pack(folder / "w.zip"), "unpack it"));
    folder.write("fight.replay", "\x89");
    EXPECT_TRUE(refused(try_load_pack(folder / "fight.replay"), "'riposte replay'"));
}

TEST(Files, AShippedPackIsFoundFromAnyWorkingFolder) {
    const ScratchFolder folder;
    const WorkingFolder elsewhere(folder.path());
    const LoadResult result = try_load_pack(shipped_packs().at(0));
    EXPECT_EQ(pack_or_throw(result)->stage.pack_id, "gatehouse");
}

TEST(Files, TheStarterPackLoadsWithoutAWarningAndOverwritesNothing) {
    const ScratchFolder folder;
    EXPECT_EQ(write_starter_pack(folder / "Île Noire/").id, "île-noire");
    const LoadResult result = try_load_pack(folder / "Île Noire");
    EXPECT_EQ(all_said(result.diagnostics), "");
    EXPECT_EQ(pack_or_throw(result)->stage.pack_id, "île-noire");

    folder.write("Île Noire/pack.yaml", "mine");
    EXPECT_THROW(write_starter_pack(folder / "Île Noire"), BadInput);
    EXPECT_EQ(folder.read("Île Noire/pack.yaml"), "mine");
}

TEST(Files, TheStarterPackIsNamedAfterItsFolder) {
    const ScratchFolder folder;
    for (const auto& [place, name] : {std::pair{"salt-marsh", "Salt Marsh"},
                                      {"Île Noire", "Île Noire"},
                                      {"1066", "1066"},
                                      {"ronin", "My Ronin"},
                                      {"what? #1", "My World"}}) {
        write_starter_pack(folder / place);
        EXPECT_EQ(load_pack(folder / place)->stage.pack_name, name);
    }
}

} // namespace
} // namespace riposte::game
