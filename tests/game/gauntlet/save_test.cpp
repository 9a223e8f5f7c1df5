// The save, the profile, and what outlives a kill, an upgrade or damage.
#include "game/gauntlet/plan.h"
#include "game/gauntlet/progress.h"
#include "game/gauntlet/save_format.h"
#include "game/match/play_out.h"
#include "support/json_reader.h"
#include "tests/game/gauntlet/trial.h"
#include "tests/scratch.h"
#include "tests/support/messages.h"

#include <fmt/format.h>

namespace riposte::game::gauntlet {
namespace {

Run stored_run(const Save& save) {
    EXPECT_TRUE(save.run()) << save.message();
    return save.run().value_or(new_run(999));
}

void play_on(Run& run, Match& match, int until) {
    play_out(match, make_bot(BotKind::autoattack, match.pack, {0}, 1),
             [&](const Match& now, auto) { note_tick(run, now); }, {until});
}

// Returns the hash of the fight as it was kept.
std::uint64_t keep_mid_fight(const std::string& path) {
    Save save(trial(), path);
    Run run = at_first_fight(new_run(1));
    save.keep(run);
    Match match = save.open_fight(run);
    play_on(run, match, 240);
    save.keep_fight(run, match);
    return match.hash;
}

Run finished(Run run, const Pack& pack = *trial()) {
    while (!is_over(run)) {
        step(run, pack);
    }
    return run;
}

// All that the screens would ask of it.
void look_at(const Pack& pack, const Run& run) {
    for (std::size_t player = 0; player < run.party.size(); ++player) {
        offer_to(pack, run, player);
    }
    summary_of(pack, run);
}

TEST(Saves, ARunThatIsReopenedAfterEveryStepIsTheSameRun) {
    const ScratchFolder folder;
    const GauntletRun start = new_run(3, {"calla", "ysolde"}, {"cold_camp"});
    Save(trial()).keep(start);
    for (GauntletRun straight = start; !is_over(straight);) {
        Save save(trial());
        ASSERT_EQ(save.state(), SaveState::loaded);
        GauntletRun run = stored_run(save);
        step(run);
        step(straight);
        save.keep(run);
        ASSERT_EQ(encode_run(run), encode_run(straight));
        ASSERT_EQ(encode_run(decode_run(*trial(), encode_run(run))), encode_run(run));
    }
    EXPECT_EQ(Save(trial()).profile().heroes.at("calla").wins, 1);
}

TEST(Saves, AFightResumesWhereItStood) {
    const ScratchFolder folder;
    const std::uint64_t hash = keep_mid_fight(folder / "save");
    Save save(trial(), folder / "save");
    GauntletRun run = stored_run(save);
    const Match match = save.open_fight(run);
    EXPECT_EQ(match.hash, hash);
    EXPECT_EQ(run.tally.ticks, 240);
    end_as(sim::Outcome::victory, run, match);
    run = at_first_fight(run);
    save.keep(run);
    EXPECT_EQ(save.open_fight(run).world.progress.tick.value, 0);
}

TEST(Saves, AFightStartsAgainUnderOtherRulesOrAnotherPack) {
    const ScratchFolder folder;
    keep_mid_fight(folder / "save");
    const std::string text = folder.read("save");
    const std::string rules = fmt::format("\"rules_version\": {}", sim::rules_version);
    ASSERT_NE(text.find(rules), std::string::npos);
    folder.write("older", replace_all(text, rules, "\"rules_version\": 1"));
    for (const auto& [pack, file] :
         {std::pair{trial(), "older"},
          {trial_with("id: rat, role: minion, hp: 16", "id: rat, hp: 17"), "save"}}) {
        const Save save(pack, folder / file);
        GauntletRun run = stored_run(save);
        EXPECT_EQ(save.open_fight(run).world.progress.tick.value, 0);
        EXPECT_EQ(run.tally.ticks, 0);
        EXPECT_EQ(run.stage, Stage::fight);
    }
}

TEST(Saves, ARunOutlivesAPackInWhichThingsAreRenamed) {
    std::string text = trial_text();
    for (const char* id :
         {"bandit", "ogre", "brand", "bramble", "cheese", "toll", "well", "keep", "wood", "yard",
          "glade", "quay", "throne", "jab", "calla", "bread", "briar", "gambler"}) {
        text = replace_all(text, id, std::string("new_") + id);
    }
    const SharedPack later = compile_pack_text(text);
    for (GauntletRun run = new_run(6, {"calla"}); !is_over(run); step(run)) {
        const GauntletRun moved = decode_run(*later, encode_run(run));
        EXPECT_EQ(moved.party[0].coins, run.party[0].coins);
        EXPECT_EQ(moved.fights.size(), run.fights.size());
        look_at(*later, moved);
        if (moved.stage == Stage::fight) {
            EXPECT_TRUE(fight_of(*later, moved).pack);
        }
        EXPECT_EQ(finished(moved, *later).stage, Stage::won);
    }
}

TEST(Saves, AnIdThatThePackLacksIsNamedAndKept) {
    const ScratchFolder folder;
    GauntletRun run = new_run(1, {"calla"});
    Save(trial(), folder / "save").keep(run);
    EXPECT_EQ(Save(trial(), folder / "save").message(), "");
    folder.write("save", replace_all(folder.read("save"), "\"jab\"", "\"jba\""));
    Save save(trial(), folder / "save");
    EXPECT_EQ(save.state(), SaveState::loaded);
    EXPECT_TRUE(mentions(save.message(), "lacks: the card 'jba' (it has 'jab'). The save keeps"));
    run = stored_run(save);
    step(run);
    save.keep(run);
    EXPECT_EQ(Save(trial_with("jab", "jba"), folder / "save").message(), "");
    EXPECT_EQ(std::ranges::count(stored_run(Save(trial(), folder / "save")).party[0].deck, "jba"),
              5);

    run.party[0].boons = {{"w"}};
    run.party[0].relics = {"x", "y", "z"};
    EXPECT_EQ(unknown_ids_in(*trial(), run),
              "the boon 'w', the relic 'x', the relic 'y', and more");
}

TEST(Saves, AnOfferOfWhatThePackLacksIsDealtAfresh) {
    GauntletRun run = new_run(1, {"calla"});
    const std::size_t options = owed(run, {.kind = OfferKind::card}).options.size();
    for (Item& item : run.party[0].picks[0].items) {
        item.id += "_gone";
    }
    EXPECT_EQ(offer_to(*trial(), decode_run(*trial(), encode_run(run)), 0).options.size(), options);
}

TEST(Saves, FormatOneOpens) {
    const ScratchFolder folder;
    folder.write("save", read_file("tests/game/gauntlet/save-format-1.json", mebibyte));
    const Save save(trial(), folder / "save");
    ASSERT_EQ(save.state(), SaveState::loaded) << save.message();
    EXPECT_EQ(save.profile().heroes.at("ysolde").wins, 1);
    EXPECT_TRUE(save.profile().feats.contains("first_blood"));
    GauntletRun run = stored_run(save);
    EXPECT_EQ(run.start.seed, 11U);
    EXPECT_EQ(run.party.at(1).name, "Zoë");
    EXPECT_EQ(run.fights.size(), 3U);
    EXPECT_EQ(save.open_fight(run).world.progress.outcome, sim::Outcome::unfinished);
    EXPECT_EQ(finished(run).stage, Stage::won);
}

TEST(Saves, ADamagedOneIsSetAsideAndThePreviousIsOffered) {
    const ScratchFolder folder;
    GauntletRun run = new_run(1);
    Save first(trial(), folder / "save");
    first.keep(run);
    step(run);
    first.keep(run);
    const std::string cut = folder.read("save").substr(0, 300);
    folder.write("save", cut);

    Save second(trial(), folder / "save");
    EXPECT_EQ(second.state(), SaveState::recovered);
    EXPECT_EQ(stored_run(second).steps, run.steps - 1);
    EXPECT_EQ(folder.read("save.damaged"), cut);
    second.keep(run);
    EXPECT_EQ(Save(trial(), folder / "save").state(), SaveState::loaded);
    EXPECT_EQ(decode_saved(folder.read("save.previous")).state, SaveText::good);

    folder.write("alone", "");
    EXPECT_EQ(Save(trial(), folder / "alone").state(), SaveState::lost);
}

TEST(Saves, ANewerOneIsLeftUntouched) {
    const ScratchFolder folder;
    folder.write("save", R"({"format": 2})");
    Save save(trial(), folder / "save");
    EXPECT_EQ(save.state(), SaveState::untouchable);
    save.keep(new_run(1));
    EXPECT_EQ(folder.read("save"), R"({"format": 2})");
}

TEST(Saves, AnyOneWrongValueIsRefusedOrHarmless) {
    GauntletRun run = new_run(2, {"calla"});
    int refused = 0;
    for (const Stage stage : {Stage::route, Stage::fight, Stage::node}) {
        while (run.stage != stage) {
            step(run);
        }
        const JsonInput whole = parse_json(encode_run(run));
        const JsonInput leaves = whole.flatten();
        for (const auto& leaf : leaves.items()) {
            JsonInput changed = whole;
            changed[JsonInput::json_pointer(leaf.key())] =
                leaf.value().is_string() ? JsonInput("boss")
                                         : JsonInput(stage == Stage::route ? -7 : 70'000);
            try {
                GauntletRun odd = decode_run(*trial(), changed.dump());
                look_at(*trial(), odd);
                step(odd);
            } catch (const BadInput&) {
                ++refused;
            }
        }
    }
    EXPECT_GT(refused, 100);
}

TEST(Saves, TwoGamesLoseNothingOfEachOthers) {
    const ScratchFolder folder;
    Save host(trial(), folder / "save");
    GauntletRun run = new_run(1);
    host.keep(run);
    Save other(trial(), folder / "save");
    other.keep_as_guest(finished(new_run(2, {"ysolde", "calla"})), 1);
    step(run);
    host.keep(run);
    EXPECT_EQ(host.profile().heroes.at("calla").wins, 1);

    GauntletRun stale = stored_run(other);
    step(stale);
    step(stale);
    EXPECT_THROW(other.keep(stale), BadInput);
    EXPECT_EQ(encode_run(stored_run(other)), encode_run(run));
}

TEST(Profiles, LosingStillPaysAndARunCountsOnce) {
    Save save(trial(), "");
    EXPECT_FALSE(heroes_of(*trial(), save.profile()).at(1).locked_by.empty());
    for (const Ids& earned : {Ids{}, Ids{"first_blood"}}) {
        GauntletRun run = at_first_fight(new_run(1));
        win(run);
        save.keep(run);
        give_up(run);
        EXPECT_EQ(save.keep(run), earned);
        EXPECT_EQ(save.keep(run), Ids{});
    }
    const std::vector<HeroShown> heroes = heroes_of(*trial(), save.profile());
    EXPECT_EQ(heroes.at(0).record.runs, 2);
    EXPECT_EQ(heroes.at(1).locked_by, "");
    EXPECT_FALSE(is_heat_open(save.profile()));
    const Book book = book_of(*trial(), save.profile());
    EXPECT_EQ(std::ranges::count(book.boons, true, &Page::met), 3);
    EXPECT_TRUE(contains(book.foes, true, &Page::met));
    EXPECT_FALSE(book.foes.back().met);
}

TEST(Profiles, AWinOpensHeatAndAFeatCanAskForIt) {
    Save save(trial(), "");
    GauntletRun daily = new_run(1);
    daily.start.daily = "2027-01-31";
    save.keep(finished(daily));
    EXPECT_TRUE(is_heat_open(save.profile()));
    EXPECT_GE(save.profile().dailies.at("2027-01-31"), 4);
    EXPECT_EQ(locked_for(*trial(), save.profile()), (Ids{"ironbark", "hourglass"}));
    EXPECT_EQ(save.keep(finished(new_run(2, {"calla"}, {"crowds"}))), Ids{});
    EXPECT_EQ(save.keep(finished(new_run(3, {"ysolde"}, {"crowds"}))), Ids{"champion"});
    EXPECT_EQ(locked_for(*trial(), save.profile()), Ids{});
    EXPECT_EQ(feats_of(*trial(), save.profile()).at(1).unlocks, (Ids{"Ironbark", "Hourglass"}));
    EXPECT_EQ(save.profile().heroes.at("ysolde").best_heat, 1);
}

} // namespace
} // namespace riposte::game::gauntlet
