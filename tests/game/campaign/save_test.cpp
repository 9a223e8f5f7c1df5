#include "game/campaign/autoplay.h"
#include "game/campaign/save.h"
#include "game/match/play_out.h"
#include "support/folders.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"
#include "tests/support/full_disk.h"

#include <filesystem>

namespace riposte::game {
namespace {

namespace fs = std::filesystem;

class Saves : public testing::Test {
protected:
    static constexpr std::size_t first = 1; // the chapter before it is optional
    static constexpr std::size_t second = 2;

    static sim::World fought(const SharedPack& in, const Save& save, std::size_t chapter,
                             BotKind bot = BotKind::autoattack) {
        Match match = start_match(in, setup_for(*in, save.campaign(), chapter, 1));
        play_out(match, make_bot(bot, in, sim::PlayerId::at(0), 1));
        return match.world;
    }
    void win(Save& save, std::size_t chapter) const {
        save.finish_fight(chapter, fought(pack, save, chapter));
        save.write();
    }
    void wear(Save& save, const char* armor) const {
        Kit kit = save.campaign().kit;
        kit.armor = sim::find_id<sim::ArmorId>(pack->rules.armor, armor);
        save.equip(kit);
        save.write();
    }
    [[nodiscard]] Campaign stored() const { return Save(pack, path).campaign(); }

    std::string yaml = read_file("tests/game/campaign/pack.yaml", mebibyte);
    std::string fixture = read_file("tests/game/campaign/save-format-1.json", mebibyte);
    SharedPack pack = compile_pack_text(yaml);
    ScratchFolder folder;
    std::string name = "riposte/saves/road.json";
    std::string path = folder / name;
};

TEST_F(Saves, GearChosenAtAStaleCampKeepsTheBotsProgressAndTheBackup) {
    Save camp(pack, path);
    win(camp, first);
    ASSERT_TRUE(play_campaign({pack, path}, [](const ChapterReport&) {}));
    const std::string backup = folder.read(name + ".previous");
    const Campaign advanced = stored();
    wear(camp, "mail");
    wear(camp, "coat");
    EXPECT_EQ(stored().finished, advanced.finished);
    EXPECT_EQ(stored().kit.weapon, advanced.kit.weapon) << "the bot's choice";
    EXPECT_EQ(pack->rules.armor[stored().kit.armor.index()].id, "coat");
    EXPECT_EQ(camp.campaign().finished, advanced.finished);
    EXPECT_EQ(folder.read(name + ".previous"), backup);
}

TEST_F(Saves, TheBackupOutlastsStartingAgainTwiceGearAndADefeat) {
    folder.write(name, fixture);
    Save save(pack, path);
    save.start_again();
    wear(save, "coat");
    save.finish_fight(first, fought(pack, save, first, BotKind::idle));
    save.write();
    save.start_again();
    EXPECT_TRUE(stored().finished.empty());
    EXPECT_EQ(folder.read(name + ".previous"), fixture);
}

TEST_F(Saves, StartingAgainNeverReplacesProgressThatItHasNotSeen) {
    Save camp(pack, path);
    Save other(pack, path);
    win(other, first);
    EXPECT_THROW(camp.start_again(), BadInput);
    EXPECT_EQ(stored().finished.size(), 1U);
    EXPECT_EQ(camp.campaign().finished.size(), 1U);

    const sim::World victory = fought(pack, other, second);
    camp.start_again();
    EXPECT_FALSE(other.finish_fight(second, victory).finished) << "it is locked again";
}

TEST_F(Saves, OneChapterWonInTwoWindowsPaysOnce) {
    Save one(pack, path);
    Save other(pack, path);
    one.finish_fight(first, fought(pack, one, first));
    win(other, first);
    one.write();
    EXPECT_EQ(experience_of(stored(), pack->story.hero), 150);
    EXPECT_EQ(stored().fights, 2);
    EXPECT_TRUE(other.refresh());
    EXPECT_FALSE(other.refresh());
}

TEST_F(Saves, AVictoryThatMetAFullDiskIsWrittenWithTheNextChange) {
    Save save(pack, path);
    {
        const FullDisk full(16);
        EXPECT_THROW(win(save, first), BadInput);
    }
    Save other(pack, path);
    wear(other, "coat");
    wear(save, "mail");
    EXPECT_EQ(stored().finished.size(), 1U);
}

TEST_F(Saves, ADanglingLinkIsNamedAndNothingIsWritten) {
    make_folders(folder / "riposte/saves");
    fs::create_symlink(folder / "drive/road.json", path);
    Save save(pack);
    EXPECT_EQ(save.state(), SaveState::untouchable);
    EXPECT_TRUE(mentions(save.message(), "drive/road.json', which is missing"));
    wear(save, "coat");
    save.start_again();
    EXPECT_THROW(play_campaign({pack, path}, [](const ChapterReport&) {}), BadInput);
    EXPECT_TRUE(fs::is_symlink(path));
    EXPECT_EQ(names_in(folder / "riposte/saves").size(), 1U);

    folder.write("drive/road.json", fixture);
    EXPECT_TRUE(save.refresh());
    EXPECT_EQ(save.campaign().finished.size(), 1U);
}

TEST_F(Saves, ADamagedOneIsSetAsideAndThePreviousOneOffered) {
    Save save(pack, path);
    EXPECT_EQ(save.state(), SaveState::none);
    win(save, first);
    win(save, second);
    fs::remove(path);
    folder.write("elsewhere.json", "{\n\"form");
    fs::create_symlink(folder / "elsewhere.json", path);

    EXPECT_TRUE(mentions(Save(pack, path).message(), "line 2"));
    save = Save(pack, path);
    EXPECT_EQ(save.state(), SaveState::recovered) << "offered until it is replaced";
    EXPECT_EQ(next_chapter(*pack, save.campaign()), second);
    save.write();
    EXPECT_EQ(Save(pack, folder / "elsewhere.json").state(), SaveState::loaded);
    EXPECT_EQ(folder.read(name + ".damaged"), "{\n\"form");
    EXPECT_FALSE(path_exists(path + ".damaged-2"));
}

TEST_F(Saves, DamageIsNeverOverwritten) {
    folder.write(name, "junk");
    Save save(pack, path);
    EXPECT_EQ(save.state(), SaveState::lost);
    folder.write(name, "more junk");
    save.start_again();
    EXPECT_EQ(folder.read(name + ".damaged"), "junk");
    EXPECT_EQ(folder.read(name + ".damaged-2"), "more junk");
}

TEST_F(Saves, OneFromANewerVersionIsLeftUntouched) {
    const std::string newer = R"({"format": 3, "anything": "else"})";
    Save opened_before(pack, path);
    folder.write(name, newer);
    EXPECT_THROW(opened_before.write(), BadInput);
    Save save(pack, path);
    EXPECT_EQ(save.state(), SaveState::untouchable);
    EXPECT_TRUE(mentions(save.message(), "newer version"));
    win(save, first);
    EXPECT_EQ(folder.read(name), newer);
}

TEST_F(Saves, SoIsAPreviousOneFromANewerVersion) {
    const std::string newer = R"({"format": 3})";
    folder.write(name + ".previous", newer);
    EXPECT_EQ(Save(pack, path).state(), SaveState::untouchable);
    folder.write(name, "junk");
    EXPECT_TRUE(mentions(Save(pack, path).message(), ".previous is from a newer version"));
    folder.write(name, fixture);
    Save save(pack, path);
    win(save, second);
    EXPECT_EQ(stored().finished.size(), 2U);
    EXPECT_EQ(folder.read(name + ".previous"), newer);
}

class SaveSlots : public Saves {
protected:
    ~SaveSlots() override { unsetenv("RIPOSTE_DATA"); }

    SharedPack at(const std::string& place) { return load_pack(folder / place); }
    std::size_t won(const std::string& place) { return Save(at(place)).campaign().finished.size(); }
    void play(const std::string& place, std::size_t last) {
        pack = at(place);
        Save save(pack);
        for (std::size_t chapter = first; chapter <= last; ++chapter) {
            win(save, chapter);
        }
    }
    void move(const std::string& from, const std::string& to) {
        fs::rename(folder / from, folder / to);
    }
    void install(const std::string& root, const std::string& text) {
        folder.write(root + "/packs/road/pack.yaml", text);
        make_folders(folder / root + "/assets/figures");
        setenv("RIPOSTE_DATA", (folder / root).c_str(), 1);
    }

    // Its id and chapters are the same, but it has no weapon in common.
    std::string stranger =
        replace_all(replace_all(yaml, "axe", "club"), "hp: 200,", "hp: 200, weapon: club,") +
        "name: B\n";
};

TEST_F(SaveSlots, TwoPacksWithOneIdKeepTheirOwnProgressEvenWhenBothAreMoved) {
    folder.write("work/a/pack.yaml", yaml);
    folder.write("work/b/pack.yaml", yaml);
    play("work/a", second);
    EXPECT_FALSE(has_save(*at("work/b")));
    play("work/b", first);
    move("work", "moved");
    EXPECT_EQ(won("moved/b"), 1U);
    Save(at("moved/b")).start_again();
    EXPECT_TRUE(has_save(*at("moved/a")));
    EXPECT_EQ(won("moved/a"), 2U);
}

TEST_F(SaveSlots, APackKeepsItsProgressThroughEditsMovesAndOtherWaysOfNamingIt) {
    folder.write("a/pack.yaml", yaml);
    play("a/pack.yaml", second);
    fs::create_directory_symlink(folder / "a", folder / "link");
    EXPECT_EQ(won("link/."), 2U);
    folder.write("a/pack.yaml", stranger);
    EXPECT_EQ(won("a"), 2U);
    move("a", "b");
    folder.write("a/pack.yaml", replace_all(yaml, "id: road", "id: other"));
    folder.write("b/pack.yaml", replace_all(stranger, "id: road", "id: Road"));
    EXPECT_EQ(won("b"), 2U);
}

TEST_F(SaveSlots, APackThatIsBrokenOrAwayDoesNotLoseItsSave) {
    folder.write("a.yaml", yaml);
    play("a.yaml", first);
    folder.write("a.yaml", "id: [");
    folder.write("copy.yaml", yaml);
    EXPECT_EQ(won("copy.yaml"), 0U);
    fs::remove(folder / "a.yaml");
    folder.write("renamed.yaml", yaml + "name: Another\n");
    Save(at("renamed.yaml")).start_again();
    folder.write("a.yaml", yaml);
    EXPECT_EQ(won("a.yaml"), 1U);
}

TEST_F(SaveSlots, ASaveWithNoOwnerGoesToThePackThatMadeIt) {
    folder.write("a.yaml", yaml);
    folder.write("b.yaml", replace_all(stranger, "id: road", "id: Road"));
    folder.write(name, replace_all(fixture, "\"default\", ", ""));
    EXPECT_EQ(won("b.yaml"), 0U);
    EXPECT_EQ(won("a.yaml"), 1U);
    EXPECT_EQ(claim_save_slot(*at("a.yaml")), path);
    folder.write("copy.yaml", yaml);
    EXPECT_EQ(won("copy.yaml"), 0U);
}

TEST_F(SaveSlots, ALaterCopyThatIsOpenedFirstLeavesItForTheOriginal) {
    folder.write("a.yaml", yaml);
    folder.write(name, fixture);
    folder.write("copy.yaml", yaml);
    fs::last_write_time(folder / "copy.yaml", fs::last_write_time(path) + std::chrono::hours{1});
    Save(at("copy.yaml")).start_again();
    EXPECT_EQ(won("a.yaml"), 1U);
}

TEST_F(SaveSlots, OneIsFoundUnderAnEarlierSpellingEvenIfOnlyItsBackupIsLeft) {
    folder.write("a.yaml", replace_all(yaml, "id: road", "id: Road"));
    folder.write(name + ".previous", fixture);
    EXPECT_EQ(Save(at("a.yaml")).state(), SaveState::recovered);
}

TEST_F(SaveSlots, AShippedPackKeepsItsSaveFromItsCopiesAndThroughAnUpgrade) {
    install("old", yaml);
    folder.write(name, fixture);
    folder.write("copy/pack.yaml", yaml);
    EXPECT_EQ(won("copy"), 0U);
    play("copy", second);
    move("copy", "moved");
    EXPECT_EQ(won("old/packs/road"), 1U);
    install("new", yaml + "name: Improved\n");
    EXPECT_EQ(won("new/packs/road"), 1U);
    EXPECT_EQ(won("moved"), 2U);
    EXPECT_EQ(folder.read(name), fixture);
}

TEST_F(SaveSlots, AChangedCopyOfAShippedPackOpensTheSaveThatItMade) {
    install("game", replace_all(yaml, "alley", "lane"));
    folder.write("copy/pack.yaml", yaml);
    folder.write(name, fixture);
    EXPECT_EQ(won("copy"), 1U);
    Save(at("copy")).start_again();
    EXPECT_EQ(folder.read(name), fixture);
}

} // namespace
} // namespace riposte::game
