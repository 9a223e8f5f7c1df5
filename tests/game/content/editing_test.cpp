#include "game/content/installed.h"
#include "game/content/saving.h"
#include "game/content/source.h"
#include "support/lists.h"
#include "support/yaml/rewrite.h"
#include "tests/game/content/helpers.h"
#include "tests/scratch.h"

#include <filesystem>
#include <gtest/gtest.h>

namespace riposte::game {
namespace {

std::vector<PackFile> shipped_files() {
    std::vector<PackFile> files = content::read_pack_files(content::locate_pack("cookbook"));
    for (const std::string& id : shipped_packs()) {
        append(files, content::read_pack_files(content::locate_pack(id)));
    }
    return files;
}

bool differ_in_one_line(std::string_view a, std::string_view b) {
    const auto head = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    const auto rest = [head](std::string_view text) {
        return text.substr(std::min(text.find('\n', head), text.size()));
    };
    return a != b && rest(a) == rest(b);
}

struct Leaf {
    yaml::Data* data = nullptr;
    yaml::KeyPath path;
    bool is_written_here = false; // not through an alias or a merge
};

void find_leaves(yaml::Data& data, const yaml::Span* span, const yaml::KeyPath& path,
                 std::vector<Leaf>& leaves) {
    span = span == nullptr || span->alias_of ? nullptr : span;
    if (data.kind == yaml::NodeKind::scalar) {
        leaves.push_back({&data, path, span != nullptr});
    }
    const bool is_list = data.kind == yaml::NodeKind::list;
    for (std::size_t next = 0; next < data.items.size(); ++next) {
        yaml::Data& item = data.items[next];
        const yaml::Span* const below = span == nullptr ? nullptr
                                        : is_list       ? &span->children.at(next)
                                                        : own_entry(*span, item.key);
        find_leaves(item, below, yaml::path_below(path, is_list ? yaml::step_to(next) : item.key),
                    leaves);
    }
}

// One file's text, with a value that can be changed through its leaves.
struct Leaves {
    explicit Leaves(const std::string& yaml_text)
        : text(yaml_text), outline(yaml::outline_of(text).at(0)),
          before(yaml::documents_in("", text).at(0)), after(before) {
        find_leaves(after, &outline, {}, all);
    }
    [[nodiscard]] std::string rewritten() const {
        return rewrite_text(text, outline, before, after).text;
    }

    std::string text;
    yaml::Span outline;
    yaml::Data before;
    yaml::Data after;
    std::vector<Leaf> all;
};

TEST(ShippedPacks, ChangingAnyValueChangesOneLineAndUndoingItRestoresTheBytes) {
    std::size_t values = 0;
    for (const PackFile& file : shipped_files()) {
        Leaves leaves(file.text);
        for (const Leaf& leaf : leaves.all) {
            leaf.data->text.insert(0, "7");
            const std::string changed = leaves.rewritten();
            // A key that was merged in gets a line of its own.
            EXPECT_TRUE(differ_in_one_line(file.text, changed) ||
                        (!leaf.is_written_here && changed.size() > file.text.size()))
                << file.name << ' ' << joined(leaf.path, ".");
            leaf.data->text.erase(0, 1);
            ++values;
        }
        // All at once, so that a file is parsed twice and not twice for each value.
        for (const Leaf& leaf : leaves.all) {
            leaf.data->text.insert(0, leaf.is_written_here ? "7" : "");
        }
        Leaves changed(leaves.rewritten());
        for (const Leaf& leaf : changed.all) {
            ASSERT_TRUE(leaf.data->text.starts_with('7')) << file.name;
            leaf.data->text.erase(0, leaf.is_written_here ? 1 : 0);
        }
        EXPECT_EQ(changed.rewritten(), file.text);
    }
    EXPECT_GT(values, 10'000U);
}

TEST(ShippedPacks, AnEntryCanBeAddedAnywhereAndRemovedAgainAlsoAsWindowsSavesThem) {
    constexpr std::size_t stride = 401;
    std::size_t count = 0;
    for (const PackFile& file : shipped_files()) {
        const std::string bytes = "\uFEFF" + replace_all(file.text, "\n", "\r\n");
        for (const Leaves leaves(bytes); const Leaf& leaf : leaves.all) {
            if (!leaf.is_written_here || ++count % stride != 0) {
                continue;
            }
            yaml::Edit edit{yaml::Change::insert, leaf.path, yaml::prose_data("a: b, #c")};
            if (!leaf.data->key.empty()) {
                edit.change = yaml::Change::set;
                edit.path.back() = "added";
            }
            const std::string longer = edit_yaml(file.name, bytes, edit).bytes;
            EXPECT_NE(longer, bytes);
            EXPECT_EQ(yaml::edit_yaml(file.name, longer, {yaml::Change::remove, edit.path}).bytes,
                      bytes);
        }
    }
    EXPECT_GT(count, 20 * stride);
}

TEST(PackEdits, EachGoesToTheFileThatHoldsItAndBareWordsGrowOnlyIfTheyMust) {
    PackText text({{"a.yaml", "entities: [{ id: a }]\nrules: { walk_speed: 4 }\n"},
                   {"b.yaml", "id: t\nentities:\n  - id: b\nencounters: [{ id: e, party: a }]\n"}});
    text.write({"entities.b.hp", "9"});
    text.write({"rules.windup_ticks", "40"});
    text.write({"biases.feral.intents.brace", "-5"});
    text.write({"encounters.e.party.1.entity", "b"});
    EXPECT_EQ(text.files()[0].text,
              "entities: [{ id: a }]\nrules: { walk_speed: 4, windup_ticks: 40 }\n");
    const std::string rows =
        "id: t\nentities:\n  - id: b\n    hp: 9\nencounters: [{ id: e, party: ";
    const std::string bias = " }]\nbiases:\n  - id: feral\n    intents: { brace: -5 }\n";
    EXPECT_EQ(text.files()[1].text, rows + "b" + bias);
    text.write({"encounters.e.party.b.at", "[1, 2]"});
    EXPECT_EQ(text.files()[1].text, rows + "[{ entity: b, at: [1, 2] }]" + bias);
}

TEST(PackEdits, WrittenOverridesMakeThePackThatTheyMadeUnwritten) {
    const SharedPack pack = pack_of("entities:\n  - &a { id: a, stats: &s { vigor: 7 } }\n"
                                    "  - { <<: *a, id: b }\n  - { id: c, stats: *s }\n");
    const std::vector<Override> changes{{"entities.a.stats.vigor", "1"},
                                        {"entities.a.hp", "12"},
                                        {"weapons.unarmed.damage_max", "3"},
                                        {"narration.defeated", "{target}: it's over"}};
    PackText text(pack->source.files);
    for (const Override& change : changes) {
        text.write(change);
    }
    EXPECT_EQ(compile_pack({.files = text.files()})->hash,
              pack_or_throw(try_override(*pack, changes))->hash);
    EXPECT_THROW(text.write({"entities.ronin/samurai.hp", "1"}), BadInput);
}

TEST(PackEdits, RenamingARowRenamesWhatNamesItAndNothingElse) {
    const std::string yaml = "id: t\nweapons: [{ id: old }]\nentities: [{ id: old, weapon: old }]\n"
                             "encounters: [{ id: e, party: OLD, enemies: [{ entity: old }] }]\n";
    PackText text({{"pack.yaml", yaml}});
    text.rename({"entities", "1", "id"}, "ogre");
    EXPECT_EQ(text.files()[0].text,
              "id: t\nweapons: [{ id: old }]\nentities: [{ id: ogre, weapon: old }]\n"
              "encounters: [{ id: e, party: ogre, enemies: [{ entity: ogre }] }]\n");
}

TEST(SavingPacks, OnlyChangedFilesAreWrittenAndNoneIfOneChangedMeanwhile) {
    const ScratchFolder folder;
    folder.write("a.yaml", "id: t\n");
    folder.write("b.yaml", "name: B\n");
    folder.write("c.yaml", "# mine\n");
    const std::vector<PackFile> as_read = content::read_pack_files(folder.path());
    PackText text(as_read);
    text.write({"id", "u"});
    text.write({"name", "C"});
    folder.write("b.yaml", "name: X\n");
    folder.write("c.yaml", "# theirs\n");
    EXPECT_THROW(save_pack(folder.path(), as_read, text.files()), ChangedMeanwhile);
    EXPECT_EQ(folder.read("a.yaml") + folder.read("b.yaml"), "id: t\nname: X\n");

    folder.write("b.yaml", "name: B\n");
    EXPECT_EQ(joined(save_pack(folder.path(), as_read, text.files()), " "), "a.yaml b.yaml");
    EXPECT_EQ(folder.read("a.yaml") + folder.read("b.yaml") + folder.read("c.yaml"),
              "id: u\nname: C\n# theirs\n");
}

TEST(SavingPacks, AShippedPackIsNeverWrittenEvenThroughALink) {
    const ScratchFolder folder;
    std::filesystem::create_directory_symlink(content::locate_pack("ronin"), folder / "link");
    EXPECT_TRUE(is_shipped(folder / "link"));
    EXPECT_FALSE(is_shipped(folder.path()));
    // Since it was not read so, no fault here can harm the real file.
    const auto save = [&] {
        save_pack(folder / "link", {{"pack.yaml", "id: a"}}, {{"pack.yaml", "id: b"}});
    };
    EXPECT_TRUE(mentions(refusal_of(save), "comes with the game"));
}

TEST(SavingPacks, ACopyStillFindsAPackThatIsUsedByItsPath) {
    const ScratchFolder folder;
    folder.write("base/pack.yaml", "id: base\nentities: [{ id: ogre, hp: 44 }]\n");
    folder.write("cove/pack.yaml", "id: cove\nuses: ../base\n");
    const PackText text(content::read_pack_files(folder / "cove"));
    const SharedPack copy = load_pack(save_as_copy(folder / "cove", text, user_packs_folder()));
    EXPECT_EQ(entity_in(*copy, "base/ogre").hp, 44);
}

TEST(SavingPacks, ACopyOrAPackThatUsesItHasTheChangeInItsFights) {
    const ScratchFolder home;
    const SharedPack ronin = load_pack("ronin");
    const sim::Encounter& fight = ronin->rules.encounters.front();
    const std::string foe = ronin->rules.entities[fight.enemies.front().entity.index()].id;
    PackText text(ronin->source.files);
    text.write({"entities." + foe + ".hp", "77"});
    save_as_copy(ronin->location, text, user_packs_folder());
    save_as_user(ronin->location, ronin->source.files, text, user_packs_folder());

    for (const char* id : {"my-ronin", "my-ronin-2"}) {
        const SharedPack own = load_pack(id);
        EXPECT_EQ(own->stage.pack_id, id);
        ASSERT_EQ(own->rules.encounters.size(), ronin->rules.encounters.size());
        const sim::Spawn& spawn = own->rules.encounters.front().enemies.front();
        EXPECT_EQ(own->rules.entities[spawn.entity.index()].hp, 77);
    }
    EXPECT_EQ(names_in(user_packs_folder() + "/my-ronin/figures").size(),
              names_in(ronin->location + "/figures").size());
    EXPECT_EQ(load_pack("my-ronin-2")->stage.uses.at(0).id, "ronin");

    text.edit({yaml::Change::set, {"silence"}, yaml::list_data({yaml::word_data("encounters")})});
    EXPECT_TRUE(mentions(refusal_of([&] {
                             save_as_user(ronin->location, ronin->source.files, text,
                                          user_packs_folder());
                         }),
                         "save a copy"));
}

} // namespace
} // namespace riposte::game
