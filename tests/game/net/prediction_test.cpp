// What a guest is shown while it runs ahead of the host.
#include "game/net/cue_ledger.h"
#include "tests/game/net/table.h"

#include <map>

namespace riposte::game {
namespace {

TEST(Coop, AClientsOwnPressShowsOnTheVeryTickThatItIsMade) {
    CoopTable table("duel", {0.15});
    Guest& guest = table.join(1);
    table.run(2);
    sim::Activity shown = sim::Activity::idle;
    guest.hooks.input = [](const sim::Choreography&, std::vector<sim::Command>& commands) {
        commands.push_back({.what = sim::command::Press{sim::Action::guard}});
    };
    int ticks = 0;
    guest.hooks.shown = [&](const sim::Choreography& seen) {
        if (ticks++ == 0) {
            shown = sim::find_figure(seen, sim::find_panel(seen, {1})->fighter)->activity;
        }
    };
    table.run(0.05);
    EXPECT_EQ(shown, sim::Activity::guard);
    EXPECT_NE(table.fighter(1)->doing.activity, sim::Activity::guard) << "the host has yet to hear";
}

TEST(Coop, AReadMadeAtTheLastMomentOnTheClientsScreenCountsAtAHundredMilliseconds) {
    CoopTable table("duel", {0.1, 0.01}, HostKind::dedicated);
    table.host_bot = {};
    Guest& guest = table.join(1);
    table.run(1.5);
    int reads_made = 0;
    guest.hooks.input = [&](const sim::Choreography& seen, std::vector<sim::Command>& commands) {
        const sim::Figure& me = *sim::find_figure(seen, sim::find_panel(seen, {0})->fighter);
        if (me.activity == sim::Activity::guard) {
            commands.push_back({.what = sim::command::Release{sim::Action::guard}});
        }
        for (const sim::Telegraph& tell : seen.telegraphs) {
            if (tell.kind == sim::TellKind::attack && tell.side == sim::Side::enemies &&
                tell.readable && (tell.length - tell.elapsed).value == 2 && table.now < 55 &&
                me.activity == sim::Activity::idle && !me.states.any()) {
                commands.push_back({.what = sim::command::Press{sim::Action::guard}});
                ++reads_made;
            }
        }
    };
    int reads_counted = 0;
    table.after_host_tick = [&](auto, const Match& after) {
        reads_counted += has_cue(after, sim::CueKind::read);
    };
    table.run(58);
    EXPECT_GE(reads_made, 5);
    EXPECT_EQ(reads_counted, reads_made);
}

TEST_P(RoughLink, CorrectionsNeverRepeatACueOrLoseAHitAndAreEasedIn) {
    table.host_bot = make_bot(BotKind::flail, table.match.pack, {0}, 1);
    Guest& guest = table.join(1, BotKind::flail);
    table.run(2);
    std::map<std::uint32_t, int> shown_on; // by cue id
    int hits_shown = 0;
    int corrections = 0;
    guest.hooks.shown = [&](const sim::Choreography& seen) {
        for (const sim::Cue& cue : seen.cues) {
            // A predicted blow that never came hands its id on to the fighter's next one.
            const auto [entry, is_new] = shown_on.emplace(cue.id, cue.tick.value);
            EXPECT_TRUE(is_new || cue.tick.value - entry->second > 20) << sim::name_of(cue.kind());
            entry->second = cue.tick.value;
            hits_shown += cue.kind() == sim::CueKind::hit;
        }
        const sim::Choreography& truth = guest.client->predicted().choreography;
        for (const sim::Figure& figure : seen.figures) {
            corrections += figure.position != sim::find_figure(truth, figure.id)->position;
        }
    };
    int hits = 0;
    table.after_host_tick = [&](auto, const Match& after) {
        for (const sim::Cue& cue : after.choreography.cues) {
            hits += cue.kind() == sim::CueKind::hit;
        }
    };
    table.run(60);
    EXPECT_GT(corrections, 100) << "figures are eased towards their true places";
    EXPECT_GE(hits, 20);
    EXPECT_GE(hits_shown, hits - 2);
    EXPECT_LE(hits_shown, hits * 13 / 10);
}

// The guest foresees the foe's first wind-up, then hears that the host's player struck sooner.
TEST(Coop, TheFightStartsOnceOnAGuestsScreenThoughItGuessedWrongWhoWouldStartIt) {
    const auto tick_of_start = [](CoopTable& table) {
        while (!has_cue(table.match, sim::CueKind::fight_started) && table.now < 20) {
            table.run(0.001);
        }
        return table.tick();
    };
    CoopTable rehearsal("duel");
    rehearsal.host_bot = {};
    rehearsal.join(1);
    const int foreseen = tick_of_start(rehearsal);

    for (int early = 1; early <= 8; ++early) {
        CoopTable table("duel");
        table.host_bot = [&](const sim::Choreography& seen, std::vector<sim::Command>& commands) {
            if (seen.tick.value == foreseen - early) {
                commands.push_back({{0}, sim::command::Press{sim::Action::attack}});
            }
        };
        std::ptrdiff_t starts = 0;
        table.join(1).hooks.shown = [&](const sim::Choreography& seen) {
            starts += std::ranges::count(seen.cues, sim::CueKind::fight_started, &sim::Cue::kind);
        };
        tick_of_start(table);
        table.run(1);
        EXPECT_EQ(starts, 1) << early;
    }
}

TEST(Cues, AFighterFallsOnceThoughAnotherTurnsOutToHaveFelledIt) {
    const auto defeat = [](std::uint16_t killer, std::uint16_t victim, int tick) {
        return std::vector<sim::Cue>{{.id = killer * 10U + victim,
                                      .tick = {tick},
                                      .source = {killer, 1},
                                      .target = {victim, 1},
                                      .what = sim::cue::Defeated{}}};
    };
    CueLedger ledger;
    ledger.note_predicted(defeat(1, 2, 100));
    EXPECT_EQ(ledger.drain_unshown({100}, {90}).size(), 1U);
    ledger.note_confirmed(defeat(0, 3, 96));
    ledger.note_confirmed(defeat(0, 2, 97));
    const std::vector<sim::Cue> news = ledger.drain_unshown({107}, {97});
    ASSERT_EQ(news.size(), 1U);
    EXPECT_EQ(news[0].target.slot, 3);
}

} // namespace
} // namespace riposte::game
