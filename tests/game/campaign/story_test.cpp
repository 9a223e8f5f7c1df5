// The keys of talk and talents, and the shipped worlds' use of them.
#include "support/lists.h"
#include "tests/game/content/helpers.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr const char* one_chapter = "encounters: [{id: e}]\ncampaign:\n  chapters:\n";

TEST(StoryKeys, ALineIsAStringOrHasASpeaker) {
    const SharedPack pack = pack_of(std::string("entities: [{id: a}]\n") + one_chapter +
                                    "  - {encounter: e, before: [Rain., {who: a, text: Hm.}]}");
    const Exchange& lines = pack->story.chapters.at(0).before;
    ASSERT_EQ(lines.size(), 2U);
    EXPECT_FALSE(lines[0].speaker);
    EXPECT_EQ(lines[1].speaker, entity_named(*pack, "a"));
    EXPECT_EQ(lines[1].text, "Hm.");
}

TEST(StoryKeys, WordsThatCouldNeverBeSaidAreRefused) {
    EXPECT_TRUE(refused("entities: [{id: a, talk: [{when: phase, phase: 1, lines: Hm.}]}]",
                        "so this is never said"));
    EXPECT_TRUE(refused("entities: [{id: a, talk: [{when: phase, lines: Hm.}]}]", "needs 'phase'"));
    EXPECT_TRUE(refused(std::string("entities: [{id: a}]\n") + one_chapter +
                            "  - {encounter: e, greetings: [{who: a, text: Hm.}]}",
                        "one of this chapter's recruits"));
}

TEST(StoryKeys, TwoTalentsCannotShareAnId) {
    const std::string talent = "  - {id: keen, modifiers: [{of: attack, add: 1}]}\n";
    EXPECT_TRUE(refused(std::string(one_chapter) + "  - e\n  talents:\n" + talent + talent,
                        "another talent is 'keen' already"));
}

TEST(ShippedStory, EveryBossIsSomebodyWithWordsForEachMoment) {
    const SharedPack every_world = load_pack("packs/gauntlet");
    int bosses = 0;
    for (const sim::ActorLook& boss : every_world->stage.actors) {
        if (boss.role != sim::Role::boss) {
            continue;
        }
        ++bosses;
        EXPECT_FALSE(boss.title.empty() || boss.music.empty()) << boss.id;
        EXPECT_NE(boss.pronoun, sim::Pronoun::it) << boss.id;
        for (const sim::Moment moment : {sim::Moment::entrance, sim::Moment::broken,
                                         sim::Moment::death, sim::Moment::triumph}) {
            EXPECT_TRUE(contains(boss.talk, moment, &sim::Talk::when)) << boss.id;
        }
        EXPECT_EQ(std::ranges::count(boss.talk, sim::Moment::phase, &sim::Talk::when),
                  std::ssize(boss.phase_names))
            << boss.id;
    }
    EXPECT_EQ(bosses, 6);
}

} // namespace
} // namespace riposte::game
