// Boons, relics, cards, shops, rests and events.
#include "game/gauntlet/worth.h"
#include "tests/game/gauntlet/trial.h"

#include <set>

namespace riposte::game::gauntlet {
namespace {

bool has_better_than_common(const Offer& offer) {
    return std::ranges::any_of(
        offer.options, [](const Option& one) { return one.thing.rarity != Rarity::common; });
}

std::set<std::string> ever_offered(Run run, const std::string& patron) {
    std::set<std::string> ids;
    for (int times = 0; times < 60; ++times) {
        for (const std::string& id : ids_in(owed(run, {.patron = patron}))) {
            ids.insert(id);
        }
    }
    return ids;
}

Run at_event(const std::string& id, std::uint64_t seed = 1) {
    Run run = at_first_fight(new_run(seed));
    win(run);
    run.party[0].picks.clear();
    run.event = id;
    return run;
}

TEST(Boons, APatronOffersThreeOrCoinsForNone) {
    GauntletRun run = new_run(1);
    const Offer offer = owed(run, {.patron = "lamplighter"});
    ASSERT_EQ(offer.options.size(), 4U);
    EXPECT_EQ(offer.speaker.name, "The Lamplighter");
    EXPECT_EQ(offer.lines.size(), 1U);
    EXPECT_EQ(offer.options[3].coins, 25);
    EXPECT_FALSE(choose(*trial(), run, 0, 4));
    ASSERT_TRUE(choose(*trial(), run, 0, 3));
    EXPECT_EQ(run.party[0].coins, 45);
    EXPECT_TRUE(run.party[0].boons.empty());
}

TEST(Boons, OneHangsOnAnAnswerAndANewOneKeepsItsStacks) {
    GauntletRun run = new_run(1);
    run.party[0].boons = {{"bramble", 2}};
    Offer offer;
    while (!contains(ids_in(offer), "kindled_reply")) {
        offer = owed(run, {.patron = "lamplighter"});
    }
    const Option option = *std::ranges::find(offer.options, sim::Action::guard,
                                             [](const Option& one) { return one.thing.answer; });
    EXPECT_EQ(option.replaces.value_or(Thing{}).id, "bramble");
    EXPECT_EQ(mapped(option.thing.keywords, &Label::id), Ids{"burn"});
    ASSERT_TRUE(take(run, "kindled_reply"));
    ASSERT_EQ(run.party[0].boons.size(), 1U);
    EXPECT_GE(run.party[0].boons[0].stacks, 2);
    EXPECT_EQ(build_of(*trial(), run, 0).on_answers[1].value_or(Thing{}).id, "kindled_reply");
}

TEST(Boons, LesserOnesNeedTheirPatronAndDuosNeedBoth) {
    GauntletRun run = new_run(1);
    EXPECT_EQ(ever_offered(run, "briar"),
              (std::set<std::string>{"", "bramble", "light_step", "thorn_lash"}));
    run.party[0].boons = {{"bramble"}};
    EXPECT_TRUE(ever_offered(run, "briar").contains("ironbark"));
    EXPECT_FALSE(ever_offered(run, "briar").contains("brushfire"));
    run.party[0].boons.push_back({"coals"});
    EXPECT_TRUE(ever_offered(run, "briar").contains("brushfire"));
    EXPECT_FALSE(ever_offered(run, "lamplighter").contains("fan_the_flames"));
    run.start.locked = {"ironbark"};
    EXPECT_FALSE(ever_offered(run, "briar").contains("ironbark"));
}

TEST(Boons, PityBringsARareOneAndAnEliteAlwaysDoes) {
    const SharedPack unlucky = trial_with("rare_chance: 15", "rare_chance: 0");
    GauntletRun run = new_run(1);
    for (int offer = 1; offer <= 9; ++offer) {
        EXPECT_EQ(has_better_than_common(owed(run, {.patron = "briar"}, *unlucky)), offer % 3 == 0);
    }
    EXPECT_TRUE(
        has_better_than_common(owed(run, {.patron = "briar", .rarity = Rarity::rare}, *unlucky)));
}

TEST(Rests, OneThatHealsAndDoesMoreIsOpenToTheUnhurt) {
    for (const std::string more : {"upgrade_card: true", "cards: 2", "opinion: 5"}) {
        const SharedPack pack = trial_with("upgrade_card: true", "health_percent: 15, " + more);
        GauntletRun run = new_run(1, {"calla"});
        EXPECT_EQ(owed(run, {.kind = OfferKind::rest}, *pack).options.at(2).refusal, "") << more;
    }
}

TEST(Rests, OneHealsOrImprovesABoonWhoseSentenceFollows) {
    GauntletRun run = new_run(1);
    const Offer useless = owed(run, {.kind = OfferKind::rest});
    EXPECT_EQ(mapped(useless.options, &Option::refusal),
              (Ids{"You are unhurt", "No boon can be improved", ""}));
    run.party[0].hp = 10;
    run.party[0].boons = {{"thorn_lash"}};
    ASSERT_TRUE(take(run, "sleep"));
    EXPECT_EQ(run.party[0].hp, 34);
    EXPECT_EQ(offer_to(*trial(), run, 0).kind, OfferKind::world);

    owed(run, {.kind = OfferKind::rest});
    ASSERT_TRUE(take(run, "hone"));
    const Option better = offer_to(*trial(), run, 0).options.at(0);
    EXPECT_EQ(better.replaces.value_or(Thing{}).description, "Deal 15% more damage.");
    EXPECT_NE(better.thing.description, "Deal 15% more damage.");
    ASSERT_TRUE(take(run, "thorn_lash"));
    EXPECT_EQ(loadout_of(*trial(), run, run.party[0]).statuses.at(0).stacks, 2);
}

TEST(Shops, CoinsBuyEachThingOnce) {
    GauntletRun run = new_run(1);
    EXPECT_FALSE(contains(ids_in(owed(run, {.kind = OfferKind::shop})), "thin"));
    EXPECT_FALSE(take(run, "hire"));
    run.party[0].coins = 100;
    ASSERT_TRUE(take(run, "hire"));
    EXPECT_EQ(run.party[0].coins, 60);
    EXPECT_FALSE(take(run, "hire"));
    ASSERT_TRUE(take(run, ""));
    EXPECT_EQ(at_first_fight(run).fight.value_or(Plan{.party = {{}}}).party.back().entity,
              "squire");
}

TEST(Relics, HealthThatIsAddedIsGainedAndTheFightAgrees) {
    GauntletRun run = new_run(1);
    run.party[0].hp = 50;
    owed(run, {.kind = OfferKind::relic});
    ASSERT_TRUE(take(run, "cheese"));
    const Build build = build_of(*trial(), run, 0);
    EXPECT_EQ(std::pair(build.hp, build.max_hp), std::pair(70, 100));
    const Match match = begun(at_first_fight(run));
    const sim::Fighter& hero = *sim::find_player(match.world, {0});
    EXPECT_EQ(std::pair(hero.hp, hero.max_hp), std::pair(70, 100));
    EXPECT_FALSE(contains(ids_in(owed(run, {.kind = OfferKind::relic})), "cheese"));
}

TEST(Cards, ADeckIsDraftedUpgradedAndThinned) {
    GauntletRun run = new_run(1, {"calla"});
    owed(run, {.kind = OfferKind::card});
    ASSERT_TRUE(take(run, "scorch"));
    EXPECT_EQ(ids_in(owed(run, {.kind = OfferKind::upgrade_card})), Ids{"sharp_jab"});
    ASSERT_TRUE(take(run, "sharp_jab"));
    owed(run, {.kind = OfferKind::shop});
    ASSERT_TRUE(take(run, "thin"));
    ASSERT_TRUE(take(run, "cleave"));
    EXPECT_EQ(offer_to(*trial(), run, 0).kind, OfferKind::shop);
    EXPECT_EQ(run.party[0].deck, (Ids{"sharp_jab", "jab", "jab", "jab", "jab", "scorch"}));
    EXPECT_EQ(ids_of(*trial(), loadout_of(*trial(), run, run.party[0])
                                   .deck.value_or(std::vector<sim::ManeuverId>{})),
              run.party[0].deck);
}

TEST(Events, AChoiceSaysWhatItDoesAndDoesIt) {
    GauntletRun pays = at_event("toll");
    GauntletRun cuts = pays;
    EXPECT_EQ(offer_to(*trial(), pays, 0).options.at(1).thing.description,
              "A fight follows. The outlaws will think worse of you.");
    ASSERT_TRUE(take(pays, "pay"));
    EXPECT_EQ(pays.party[0].coins, 25);
    EXPECT_EQ(pays.news, (Ids{"They bow.", "The outlaws will think better of you."}));
    EXPECT_EQ(pays.stage, Stage::route);
    ASSERT_TRUE(take(cuts, "cut"));
    EXPECT_EQ(cuts.stage, Stage::fight);
}

TEST(Events, ACompanionWhoIsOnOfferIsThereInPerson) {
    const SharedPack pack =
        trial_with("gives: { opinion: 12,", "gives: { companion: squire, opinion: 12,");
    const GauntletRun run = at_event("toll");
    EXPECT_EQ(offer_to(*pack, run, 0).visitor, entity_id(*pack, "squire"));
    EXPECT_FALSE(offer_to(*trial(), run, 0).visitor);
}

TEST(Events, AGambleGoesBothWays) {
    std::set<bool> limps;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        GauntletRun run = at_event("well", seed);
        ASSERT_TRUE(take(run, "Drink"));
        limps.insert(contains(run.party[0].statuses, "limp"));
        EXPECT_EQ(run.party[0].hp, run.party[0].statuses.empty() ? 80 : 64);
    }
    EXPECT_EQ(limps.size(), 2U);
}

TEST(Drafting, WorthFollowsWhatAStatusDeclares) {
    const auto worth = [](const char* id, int stacks = 1, const Ids& held = {}) {
        const auto dose = [](const std::string& one) {
            return sim::Dose{status_id(*trial(), one)};
        };
        return worth_of_status(trial()->rules, mapped(held, dose),
                               {status_id(*trial(), id), stacks});
    };
    EXPECT_LT(worth("limp"), 0);
    EXPECT_LT(worth("burn"), 0);
    EXPECT_GT(worth("brand"), 0);
    EXPECT_GT(worth("sharp_steel"), worth("thorn_lash"));
    EXPECT_GT(worth("thorn_lash", 2), worth("thorn_lash"));
    EXPECT_GT(worth("fan_the_flames", 1, {"brand"}), 4 * worth("fan_the_flames"));
}

TEST(Drafting, NoneTakesNothingAndTheOthersDo) {
    for (const Drafting drafting : sim::values_of<Drafting>) {
        GauntletRun run = new_run(5, {"calla"});
        while (!is_over(run)) {
            step(run, *trial(), drafting);
        }
        EXPECT_EQ(run.party[0].boons.empty() && run.party[0].relics.empty(),
                  drafting == Drafting::none);
    }
}

} // namespace
} // namespace riposte::game::gauntlet
