// No words collide or are cut short on the gauntlet's screens, with the shipped pack's own words.
#include "game/app/run/describe.h"
#include "game/gauntlet/autoplay.h"
#include "support/lists.h"
#include "tests/game/app/run_player.h"
#include "tests/ui/layout_check.h"

#include <set>

namespace riposte::game {
namespace {

struct GauntletLayout : testing::Test {
    void check(const std::string& where) {
        for (const int percent : {100, 150}) {
            player.app.settings.text_percent = percent;
            const ui::Transcript drawn = player.drawn();
            std::string found = ui::test::layout_faults(drawn);
            for (const ui::DrawnText& text : drawn) {
                found += text.words.ends_with("…") ? "\n'" + text.words + "' is cut short" : "";
            }
            if (!found.empty() && faults.insert(found).second) {
                ADD_FAILURE() << where << ", on " << player.app.menus.focused_label() << ", at "
                              << percent << "%:" << found;
            }
        }
    }

    void check_each(const std::string& where, std::size_t count, ui::MenuInputKind next) {
        for (std::size_t step = 0; step < std::max<std::size_t>(count, 1); ++step) {
            check(where);
            player.app.menus.handle({next}, ui::Device::keyboard);
        }
    }

    // One choice, or one fight taken as won.
    void step(gauntlet::Run& run) const {
        if (run.stage == gauntlet::Stage::fight) {
            const gauntlet::Fight fight = gauntlet::quick_fight_of(*pack, run);
            Match match = start_match(fight.pack, fight.setup);
            match.world.progress.outcome = sim::Outcome::victory;
            gauntlet::end_fight(*pack, run, match);
            return;
        }
        gauntlet::choose(*pack, run, 0,
                         gauntlet::draft_choice(*pack, run, 0, gauntlet::Drafting::random));
    }

    Home home;
    SharedPack pack = load_pack("gauntlet");
    RunPlayer player;
    ui::GauntletInfo& info = player.app.menu_data.gauntlet;
    std::set<std::string> faults;
};

TEST_F(GauntletLayout, TheStartTheHeatAndEveryPageOfTheBook) {
    player.open(pack);
    check_each("start", info.heroes.size(), ui::MenuInputKind::right);
    gauntlet::Profile profile;
    profile.heroes[pack->gauntlet->heroes.front().id] = {.runs = 120, .wins = 100};
    for (const sim::ActorLook& actor : pack->stage.actors) {
        profile.foes.insert(actor.id);
    }
    for (const sim::StatusLook& status : pack->stage.statuses) {
        profile.statuses.insert(status.id);
    }
    describe_profile(info, *pack, profile);
    player.app.menus.open(ui::Screen::heat);
    check_each("heat", info.heat.size(), ui::MenuInputKind::down);
    player.app.menus.open(ui::Screen::records);
    for (const ui::Shelf& shelf : info.records) {
        check_each(shelf.name, shelf.tokens.size(), ui::MenuInputKind::down);
        player.app.menus.handle({ui::MenuInputKind::next_tab}, ui::Device::keyboard);
    }
}

TEST_F(GauntletLayout, EveryOfferOfARunWithTheFirstHeroAndWithTheLast) {
    player.open(pack);
    std::set<ui::Place> places;
    for (const gauntlet::Hero& hero :
         {pack->gauntlet->heroes.front(), pack->gauntlet->heroes.back()}) {
        gauntlet::Run run =
            gauntlet::start_run(*pack, {.seed = hero.id.size(), .party = {{hero.id}}});
        for (; !gauntlet::is_over(run); step(run)) {
            describe_run(info, *pack, run, 0);
            places.insert(info.offer.place);
            player.app.menus.open(ui::Screen::run);
            const bool is_hand = info.offer.place == ui::Place::patron;
            check_each(std::string(sim::name_of(info.offer.place)), info.offer.options.size(),
                       is_hand ? ui::MenuInputKind::right : ui::MenuInputKind::down);
        }
        describe_run(info, *pack, run, 0);
        for (const ui::Screen screen : {ui::Screen::run_menu, ui::Screen::build, ui::Screen::enlist,
                                        ui::Screen::invite, ui::Screen::run}) {
            player.app.menus.open(screen);
            check(std::string(sim::name_of(screen)));
        }
        player.app.menus.handle({ui::MenuInputKind::down}, ui::Device::keyboard);
        check_each("the bar", 12, ui::MenuInputKind::right);
    }
    EXPECT_GE(places.size(), 7U);
}

} // namespace
} // namespace riposte::game
