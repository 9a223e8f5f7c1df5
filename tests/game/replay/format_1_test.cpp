// Files that Riposte 0.2.0 and earlier wrote. Never record them again.
#include "game/content/hash.h"
#include "game/replay/events.h"
#include "game/replay/timeline.h"

#include <gtest/gtest.h>

#include <sstream>

namespace riposte::game {
namespace {

Timeline stored_fight(const std::string& name) {
    return Timeline(read_replay("tests/game/replay/" + name + ".replay"));
}

// Narration is free to change, so each line is cut before its `text`.
std::uint64_t digest_of_events(Timeline timeline) {
    std::string all;
    for (sim::Ticks tick{1}; tick <= timeline.last_tick(); tick += {1}) {
        std::istringstream lines(
            event_lines(timeline.pack()->stage, timeline.choreography_at(tick)));
        for (std::string line; std::getline(lines, line);) {
            all += line.substr(0, std::min(line.find(R"(, "text": )"), line.size() - 1)) + '\n';
        }
    }
    return content::hash_bytes(all);
}

TEST(FormatOne, AFightPlaysWhole) {
    Timeline timeline = stored_fight("format-1");
    ASSERT_EQ(timeline.last_tick(), sim::Ticks{491});
    EXPECT_EQ(timeline.hash_at({491}), 0x1b5ecb2dbde3d13eU);
    int cues = 0;
    int damage = 0;
    for (int tick = 1; tick <= 491; ++tick) {
        for (const sim::Cue& cue : timeline.choreography_at({tick}).cues) {
            ++cues;
            damage += damage_of(cue);
        }
    }
    EXPECT_EQ(cues, 118);
    EXPECT_EQ(damage, 68);
    EXPECT_EQ(timeline.choreography_at({491}).outcome, sim::Outcome::victory);
    const sim::Choreography& start = timeline.choreography_at({0});
    const sim::Figure& hero = *sim::find_figure(start, start.players.at(0).fighter);
    EXPECT_EQ(timeline.pack()->stage.actors[hero.entity.index()].name, "Ysolde");
    EXPECT_EQ(hero.hp, 60);
}

// The digests are of what `riposte replay FILE --events` wrote in 0.2.0.
TEST(FormatOne, TheEventsAreThoseThatItsOwnReleaseGave) {
    EXPECT_EQ(digest_of_events(stored_fight("format-1-throne")), 0x1040201eb7ae36dbU);
    EXPECT_EQ(digest_of_events(stored_fight("format-1-below-decks")), 0x3849df97a83601ccU);
}

TEST(FormatOne, ABossBearsTheStatusOfItsPhase) {
    Timeline timeline = stored_fight("format-1-throne");
    const auto flags_on = [&](int tick) {
        sim::Flags<sim::Capability> flags;
        for (const sim::Badge& badge : timeline.choreography_at({tick}).badges) {
            flags = flags | timeline.pack()->stage.statuses.at(badge.status.index()).flags;
        }
        return flags;
    };
    EXPECT_FALSE(flags_on(1148).has(sim::Capability::no_flank));
    EXPECT_TRUE(flags_on(1149).has(sim::Capability::no_flank));
    EXPECT_FALSE(flags_on(2602).has(sim::Capability::no_flank));
}

TEST(FormatOne, APlayerBearsTheStatusOfAGrantedReaction) {
    Timeline timeline = stored_fight("format-1-parry");
    std::vector<int> ticks;
    for (sim::Ticks tick{1}; tick <= timeline.last_tick(); tick += {1}) {
        const sim::Choreography& seen = timeline.choreography_at(tick);
        for (const sim::Badge& badge : badges_of(seen, seen.players.at(0).fighter)) {
            const sim::StatusLook& status =
                timeline.pack()->stage.statuses.at(badge.status.index());
            EXPECT_TRUE(status.flags.has(sim::Capability::parries));
            ticks.push_back(tick.value);
        }
    }
    ASSERT_FALSE(ticks.empty());
    EXPECT_EQ(ticks.front(), 155); // its combat.effect
    EXPECT_EQ(ticks.back(), 210);  // its combat.reaction is on the next
}

TEST(FormatOne, CommandsKeepTheirFields) {
    const Timeline timeline = stored_fight("format-1-throne");
    int walks = 0;
    int aimed_attacks = 0;
    for (sim::Ticks tick{1}; tick <= timeline.last_tick(); tick += {1}) {
        for (const sim::Command& command : timeline.commands_at(tick)) {
            const auto* move = command.if_is<sim::command::Move>();
            const auto* press = command.if_is<sim::command::Press>();
            walks += move != nullptr && move->heading ? 1 : 0;
            aimed_attacks +=
                press != nullptr && press->action == sim::Action::attack && press->target ? 1 : 0;
        }
    }
    EXPECT_GT(walks, 0);
    EXPECT_GT(aimed_attacks, 0);
}

TEST(FormatOne, APackThatWasSavedInWindows1252PlaysWithItsAccents) {
    Timeline timeline = stored_fight("format-1-windows-1252");
    EXPECT_EQ(timeline.pack()->stage.actors.at(0).name, "Zoë – Élite");
    EXPECT_EQ(timeline.choreography_at({210}).outcome, sim::Outcome::victory);
}

} // namespace
} // namespace riposte::game
