// Bundles, and the user's own packs.
#include "game/content/installed.h"
#include "game/content/share/bundle.h"
#include "game/content/share/install.h"
#include "support/lists.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"

namespace riposte::game {
namespace {

using FileNames = std::vector<std::string>;

struct Sharing : testing::Test {
    ScratchFolder maker;
    ScratchFolder home; // made last, so it holds the user's packs

    static std::string zip_of(std::vector<PackFile> files, const std::string& folder = ".") {
        return bundle_bytes({std::move(files)}, folder);
    }
    [[nodiscard]] std::string bundle_of(const std::string& name) const {
        const SharedPack pack = load_pack(maker / name);
        return bundle_bytes(parcel_of(*pack), pack->stage.pack_id);
    }
    [[nodiscard]] Installation install(const std::string& bytes) const {
        maker.write("gift.zip", bytes);
        return install_pack(maker / "gift.zip");
    }
    // It is refused for this reason, and leaves nothing behind.
    [[nodiscard]] testing::AssertionResult turned_away(const std::string& bytes,
                                                       std::string_view words) const {
        const std::string said = refusal_of([&] { return install(bytes); });
        if (!names_in(user_packs_folder()).empty()) {
            return testing::AssertionFailure() << "something was left: " << said;
        }
        return mentions(said, words);
    }
};

TEST_F(Sharing, ABundleHoldsThePackAndItsMediaAndNothingElse) {
    for (const char* name : {"props/well.png", "sounds/Ding.WAV", "maps/isle.svg", "README.md",
                             "notes.txt", "props/well.xcf", ".git/config", "shots/one.png"}) {
        maker.write(std::string("work/") + name, name);
    }
    maker.write("work/maps/rooms.yaml", "rooms: []");
    maker.write("work/data/pack.yaml", "# mine\r\n" + pack_with_hp(7));
    const Parcel parcel = parcel_of(*load_pack(maker / "work"));
    EXPECT_EQ(mapped(parcel.files, &PackFile::name),
              (FileNames{"README.md", "data/pack.yaml", "maps/isle.svg", "maps/rooms.yaml",
                         "props/well.png", "sounds/Ding.WAV"}));
    EXPECT_EQ(parcel.left_out, (FileNames{"notes.txt", "props/well.xcf", "shots"}));
    EXPECT_EQ(read_bundle(bundle_of("work")).files, parcel.files);

    EXPECT_EQ(install(bundle_of("work")).pack->hash, load_pack(maker / "work")->hash);
    EXPECT_EQ(entity_in(*load_pack("T"), "a").hp, 7);
    EXPECT_EQ(art_folder_named("t"), home / "riposte/packs/t");
    EXPECT_EQ(home.read("riposte/packs/t/data/pack.yaml"), maker.read("work/data/pack.yaml"));
}

TEST_F(Sharing, ThePacksThatItUsesTravelWithIt) {
    maker.write("lib/deep/core.yaml", "id: core\nentities: [{id: imp, hp: 9}]\n");
    maker.write("lib/deep/icons/imp.svg", "<svg/>");
    maker.write("old base/pack.yaml", "id: base\nuses: ../lib/deep/core.yaml\n");
    maker.write("top/pack.yaml",
                "id: top\nuses: ['../old base', fantasy, ../lib/deep/core.yaml] # why\n"
                "encounters: [{id: e, enemies: [core/imp]}]\n");
    const std::uint64_t hash = load_pack(maker / "top")->hash;
    const std::string bytes = bundle_of("top");
    std::filesystem::remove_all(maker / "lib");
    std::filesystem::remove_all(maker / "top");
    EXPECT_EQ(install(bytes).pack->hash, hash);
    EXPECT_TRUE(
        mentions(home.read("riposte/packs/top/pack.yaml"), ", fantasy, .uses/core] # why\n"));
    EXPECT_EQ(home.read("riposte/packs/top/.uses/core/icons/imp.svg"), "<svg/>");
    EXPECT_EQ(bundle_bytes(parcel_of(*load_pack("top")), "top"), bytes); // it can be passed on

    maker.write("sequel.yaml", "id: sequel\nuses: top\n");
    install_pack(maker / "sequel.yaml");
    uninstall_pack("top");
    EXPECT_EQ(entity_in(*load_pack("sequel"), "core/imp").hp, 9);
}

TEST_F(Sharing, AZipAsPeopleMakeItGivesTheSamePack) {
    const std::vector<PackFile> files{{"data/a.yaml", pack_with_hp(7)}, {"props/b.png", "b"}};
    std::vector<PackFile> from_a_mac = files;
    append(from_a_mac,
           {{".DS_Store", ""}, {"xx/__MACOSX/w/data/._a.yaml", "junk"}, {"run.sh", ""}});
    for (const std::string& bytes :
         {zip_of(files), zip_of(files, "w"), zip_of(files, "Downloads/w (1)/w"),
          replace_all(zip_of(files, "w"), "w/props/", "w\\props\\"),
          replace_all(zip_of(from_a_mac, "w"), "w/xx/__MACOSX/w", "__MACOSX/w/xx/w")}) {
        EXPECT_EQ(read_bundle(bytes).files, files);
    }
}

TEST_F(Sharing, NothingIsWrittenOutsideThePacksFolder) {
    const std::string bytes = zip_of({{"pack.yaml", "id: t"}, {"aa/aa/x.yaml", ""}});
    for (const char* name : {"../../x.yaml", "..\\..\\x.yaml", "/a/aa/x.yaml", "C:/aa/x.yaml"}) {
        EXPECT_TRUE(
            turned_away(replace_all(bytes, "aa/aa/x.yaml", name), "outside the pack's folder"));
    }
    EXPECT_TRUE(turned_away(replace_all(bytes, "aa/aa/x.yaml", ".//pack.yaml"), "twice"));
    EXPECT_TRUE(
        turned_away(replace_all(bytes, "aa/aa/x.yaml", "aa/a\n/x.yaml"), "control character"));
    EXPECT_TRUE(
        turned_away(replace_all(bytes, "\xA4\x81", "\xFF\xA1"), "is a link")); // their modes
    EXPECT_TRUE(turned_away(zip_of({{"pack.yaml", "id: ../up"}}), "gift.zip/pack.yaml:1"));

    home.write("private.yaml", "id: private");
    EXPECT_TRUE(turned_away(zip_of({{"pack.yaml", "id: t\nuses: ../../../private.yaml"}}),
                            "a pack that is not in it"));
}

TEST_F(Sharing, InstallingGivesThePacksWarningsAtItsNewPlace) {
    maker.write("t.yaml", pack_with_hp(1));
    const auto more = [](const Pack&) {
        return std::vector<Diagnostic>{{.severity = Severity::warning, .message = "no art"}};
    };
    for (int times = 0; times < 2; ++times) {
        const std::string said = all_said(install_pack(maker / "t.yaml", more).warnings);
        EXPECT_TRUE(mentions(said, home / "riposte/packs/t/t.yaml:1:1: warning: encounters"));
        EXPECT_TRUE(mentions(said, "no art"));
    }
}

TEST_F(Sharing, AShippedPackIsNeverReplaced) {
    for (const std::string id : {"gatehouse", "Weird_West", "cookbook"}) {
        EXPECT_TRUE(turned_away(zip_of({{"pack.yaml", "id: " + id}}), "comes with the game"));
        EXPECT_TRUE(mentions(refusal_of([&] { uninstall_pack(id); }), "comes with the game"));
    }
    home.write("riposte/packs/fantasy.yaml", "id: fantasy");
    EXPECT_FALSE(load_pack("fantasy")->rules.encounters.empty());
}

TEST_F(Sharing, SizesAreTakenFromTheTableOfContentsAndHeldToIt) {
    const std::string bytes = zip_of({{"pack.yaml", "id: t" + std::string(0x1234 - 5, ' ')}});
    const std::string size("\x34\x12\0\0", 4);
    EXPECT_TRUE(turned_away(replace_all(bytes, size, "\x34\x12\x11\x70"), "256 MiB"));
    EXPECT_TRUE(turned_away(replace_all(bytes, size, std::string("\x05\0\0\0", 4)), "damaged"));
    EXPECT_TRUE(turned_away(bytes.substr(0, bytes.size() - 30), "cut short"));
    EXPECT_TRUE(turned_away(zip_of({{"a.png", ""}}), "not a pack"));
    EXPECT_TRUE(turned_away("", "not a"));
}

TEST_F(Sharing, APackThatIsReplacedOrUninstalledIsKept) {
    maker.write("one", pack_with_hp(1));
    EXPECT_EQ(install_pack(maker / "one").replaced, "");
    EXPECT_EQ(install_pack(maker / "one").replaced, "");
    EXPECT_TRUE(mentions(refusal_of([&] {
                             return install(zip_of({{"a.yaml", "id: t\nx: 1"}}));
                         }),
                         "error"));
    EXPECT_EQ(entity_in(*load_pack("t"), "a").hp, 1);

    const std::string first = install(zip_of({{"a.yaml", pack_with_hp(2)}})).replaced;
    const std::string second = uninstall_pack("t");
    EXPECT_EQ(entity_in(*load_pack(first), "a").hp, 1);
    EXPECT_EQ(entity_in(*load_pack(second), "a").hp, 2);
    EXPECT_TRUE(installed_packs().empty());
    EXPECT_TRUE(mentions(refusal_of([] { uninstall_pack("../saves"); }), "not among your own"));
}

} // namespace
} // namespace riposte::game
