#include "support/files.h"
#include "support/folders.h"
#include "support/json.h"
#include "support/json_reader.h"
#include "support/text.h"
#include "tests/scratch.h"
#include "tests/support/full_disk.h"
#include "tests/support/messages.h"
#include "tests/support/working_folder.h"

#include <filesystem>

namespace riposte {
namespace {

TEST(Files, ReadingNamesTheCauseOfEachFailure) {
    const ScratchFolder folder;
    write_atomically(folder / "five", "12345");
    EXPECT_EQ(read_file(folder / "five", 5), "12345");
    EXPECT_TRUE(mentions(refusal_of([&] { read_file(folder / "five", 4); }), "limit of 4 bytes"));
    EXPECT_TRUE(mentions(refusal_of([&] { read_file("/dev/zero", mebibyte); }), "limit of 1 MiB"));
    EXPECT_TRUE(mentions(refusal_of([&] { read_file(folder / "none", 9); }), "No such file"));
    EXPECT_TRUE(mentions(refusal_of([&] { read_file(folder.path(), 9); }), "is a folder"));
}

TEST(Files, AFullDiskLeavesTheOldFileAndNoDraft) {
    const ScratchFolder folder;
    write_atomically(folder / "save", "old");
    const std::string refusal = refusal_of([&] {
        const FullDisk full(16);
        write_atomically(folder / "save", std::string(100, 'x'));
    });

    EXPECT_TRUE(mentions(refusal, "cannot write"));
    EXPECT_EQ(read_file(folder / "save", 99), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, SavingThroughALinkKeepsTheLink) {
    const ScratchFolder folder;
    write_atomically(folder / "real", "old");
    std::filesystem::create_symlink(folder / "real", folder / "link");
    write_atomically(folder / "link", "new");
    EXPECT_EQ(read_file(folder / "real", 9), "new");
    EXPECT_TRUE(same_file(folder / "link", folder / "./real"));
}

TEST(Files, SavingKeepsAPrivateFilePrivate) {
    using std::filesystem::perms;
    const ScratchFolder folder;
    write_atomically(folder / "save", "old");
    std::filesystem::permissions(folder / "save", perms::owner_read | perms::owner_write);
    write_atomically(folder / "save", "new");
    EXPECT_EQ(std::filesystem::status(folder / "save").permissions(),
              perms::owner_read | perms::owner_write);
}

TEST(Files, NothingIsReadOrWrittenThroughADanglingLink) {
    const ScratchFolder folder;
    std::filesystem::create_symlink(folder / "unplugged", folder / "link");
    for (const std::string& path : {folder / "link", folder / "link/inside"}) {
        EXPECT_TRUE(mentions(refusal_of([&] { read_if_present(path, 9); }), "is a link to"));
        EXPECT_TRUE(mentions(refusal_of([&] { write_atomically(path, "x"); }), "is a link to"));
    }
    EXPECT_TRUE(std::filesystem::is_symlink(folder / "link"));
    EXPECT_EQ(names_in(folder.path()).size(), 1U);
    EXPECT_FALSE(read_if_present(folder / "none/such", 9));
}

TEST(Files, TheDraftsOfAKilledWriterAreSweptUpAndNoOtherFile) {
    const ScratchFolder folder;
    const std::string dead = ".2147483647.tmp";
    const std::string live = ".1.tmp";
    const std::vector swept{"report.csv" + dead, "riposte/dumps/older.json" + dead};
    const std::vector kept{"report.csv" + live, "notes" + dead, std::string("report.csv.tmp"),
                           "riposte/dumps/other.json" + live};
    for (const std::string& name : {swept[0], swept[1], kept[0], kept[1], kept[2], kept[3]}) {
        folder.write(name, "half");
    }
    write_atomically(folder / "report.csv", "whole");
    write_atomically(data_folder() + "/dumps/newer.json", "whole");
    for (const std::string& name : swept) {
        EXPECT_FALSE(path_exists(folder / name)) << name;
    }
    for (const std::string& name : kept) {
        EXPECT_TRUE(path_exists(folder / name)) << name;
    }
}

TEST(Files, ALockIsBusyUntilItsHolderEnds) {
    const ScratchFolder folder;
    {
        const FileLock held = lock_folder_of(folder / "save");
        EXPECT_TRUE(FileLock(folder.path()).busy());
    }
    EXPECT_FALSE(FileLock(folder.path()).busy());
}

TEST(Folders, ThePlayersAreMadePrivateAndOthersAsTheUmaskSays) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    make_folders(data_folder() + "/replays/kept");
    for (const char* name : {"riposte", "riposte/replays", "riposte/replays/kept"}) {
        EXPECT_EQ(fs::status(folder / name).permissions(), fs::perms::owner_all) << name;
    }
    make_folders(folder / "riposte-world");
    fs::create_directory(folder / "plain");
    EXPECT_EQ(fs::status(folder / "riposte-world").permissions(),
              fs::status(folder / "plain").permissions());
}

TEST(Platform, AChildGivesItsOutputAndStatusAndOneThatHangsIsEnded) {
    const ProcessResult said =
        run_process({"/bin/sh", "-c", "echo $0; echo b >&2; exit 3", "a $x"}, 60);
    EXPECT_EQ(std::tuple(said.exit_code, said.output, said.errors), std::tuple(3, "a $x\n", "b\n"));
    EXPECT_EQ(run_process({"/bin/sleep", "99"}, 1).errors, "no end after 1 s");
    EXPECT_THROW(run_process({"/no/such"}, 1), std::runtime_error);
}

TEST(Folders, TheGamesDataIsFoundFromAnyWorkingFolder) {
    const ScratchFolder folder;
    const WorkingFolder elsewhere(folder.path());
    EXPECT_TRUE(is_folder(data_root() + "/packs"));
}

TEST(Folders, ThePlayersFilesFollowTheXdgFoldersButNotARelativeOne) {
    const ScratchFolder folder;
    EXPECT_EQ(data_folder(), folder / "riposte");
    setenv("XDG_CONFIG_HOME", "relative", 1);
    EXPECT_TRUE(config_folder().ends_with("/.config/riposte"));
}

TEST(Text, NothingAUserWroteCanSteerATerminal) {
    EXPECT_EQ(printable("\x1b[2Jcaf\xC3\xA9\n"), "\\x1b[2Jcaf\xC3\xA9\\x0a");
    EXPECT_EQ(printable_lines("a\r\nb\xC2\x9B\xFF"), "a\\x0d\nb\\xc2\\x9b\\xff");
}

TEST(Text, AShellWordIsQuotedOnlyWhereItMustBe) {
    EXPECT_EQ(shell_word("packs/caf\xC3\xA9-2.yaml"), "packs/caf\xC3\xA9-2.yaml");
    EXPECT_EQ(shell_word("Bo's $HOME"), R"('Bo'\''s $HOME')");
    EXPECT_EQ(shell_word("a\nb"), "'a\nb'");
    EXPECT_EQ(shell_word(""), "''");
}

TEST(Text, EachBrokenByteIsOneLetter) {
    // Overlong, a surrogate, past U+10FFFF, and cut short.
    for (const std::string_view broken :
         {"\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82"}) {
        EXPECT_EQ(letters_in(broken), std::ssize(broken));
        EXPECT_EQ(letters_in(valid_utf8(broken)), std::ssize(broken));
    }
    EXPECT_EQ(letters_in(std::string_view("a\0é狼", 7)), 4);
    EXPECT_EQ(utf8_of(U'狼'), "狼");
}

TEST(Text, FoldingIgnoresCaseAndCompositionInAnyScript) {
    EXPECT_EQ(folded("ВОЛК"), folded("волк"));
    EXPECT_EQ(folded("Straße"), folded("STRASSE"));
    EXPECT_EQ(folded("E\u0301pe\u0301e\xFF"), "épée\uFFFD");
    EXPECT_EQ(folded({}), "");
}

TEST(Text, WideLettersTakeTwoColumnsAndAccentsNone) {
    EXPECT_EQ(columns_in("狼e\u0301"), 3);
}

TEST(Json, AnyBytesMakeValidTextThatCannotSteerATerminal) {
    EXPECT_EQ(json_line("\"\\,\né\xC0\x7F\xC2\x9B\u202E\u202C"),
              "\"\\\"\\\\,\\né\uFFFD\\u007f\\u009b\\u202e\\u202c\"");
}

TEST(Json, ALineKeepsTheOrderOfItsKeys) {
    const Json value{
        {"z", 1}, {"a", json_list(std::vector{2, 3})}, {"none", json_list(std::string())}};
    EXPECT_EQ(json_line(value), R"({"z": 1, "a": [2, 3], "none": []})");
}

TEST(Json, AFaultIsNamedWithItsLine) {
    for (const auto& [text, fault] : std::vector<std::pair<std::string, std::string>>{
             {"{\n\"a\": 1,\n\n}", "line 2: no comma may come before the '}' on line 4"},
             {"{\n\"a\": 1\n\"b\": 2}", "line 3: unexpected string literal"},
             {"{\n\"a\": \"Zo\xEB\"}", "line 2: it is not saved as UTF-8"},
             {"{\"a\":", "line 1: unexpected end of input"},
             {" \r\n", "it is empty"},
             {"[1e999]", "number overflow"},
             {std::string(100'000, '[') + std::string(100'000, ']'), "nested too deeply"}}) {
        const std::string& input = text;
        EXPECT_TRUE(mentions(refusal_of([&] { parse_json(input); }), fault));
        EXPECT_TRUE(mentions(outline_json(text).fault, fault));
    }
}

TEST(Json, SettingAMemberLeavesEveryOtherByte) {
    std::string text =
        "\xEF\xBB\xBF{ /* \"a\": 0 */ \"a\":10,\"b\": [{\"a\": 2}], \"c\": {} // end\n}";
    set_member(text, {"a"}, "x");
    set_member(text, {"b"}, 5);
    set_member(text, {"c", "d"}, true);
    set_member(text, {"e", "f"}, 1);
    EXPECT_EQ(text, "\xEF\xBB\xBF{\n  \"e\": {\"f\": 1}, /* \"a\": 0 */ \"a\": \"x\",\"b\": 5, "
                    "\"c\": {\n    \"d\": true} // end\n}");
}

} // namespace
} // namespace riposte
