#include "support/files.h"
#include "support/folders.h"
#include "support/json.h"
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

TEST(Files, ASecondDamagedFileDoesNotReplaceTheFirst) {
    const ScratchFolder folder;
    for (const char* text : {"first", "second"}) {
        write_atomically(folder / "save", text);
        set_aside(folder / "save");
    }
    EXPECT_FALSE(path_exists(folder / "save"));
    EXPECT_EQ(read_file(folder / "save.damaged", 9), "first");
    EXPECT_EQ(read_file(folder / "save.damaged-2", 9), "second");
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

} // namespace
} // namespace riposte
