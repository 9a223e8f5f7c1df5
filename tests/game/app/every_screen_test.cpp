// No words are cut short or collide, on any screen or on the HUD, with the shipped packs' own text.
#include "tests/game/app/every_screen.h"

#include "game/app/flow/library.h"
#include "game/app/loop/input.h"
#include "game/app/modes/campaign/campaign_mode.h"
#include "game/app/run/describe.h"
#include "game/app/session/hud_view.h"
#include "game/campaign/save_format.h"
#include "game/campaign/save_slot.h"
#include "game/gauntlet/autoplay.h"
#include "game/match/turns.h"
#include "sim/aftermath.h"
#include "support/files.h"
#include "support/lists.h"
#include "ui/kit/clip.h"
#include "ui/kit/text.h"
#include "ui/talk/cards.h"

#include <cmath>
#include <map>

namespace riposte::game {
namespace {

using ui::Screen;

// Every other screen in the list, a new one too, is looked at in the middle of a campaign.
constexpr std::array screens_of_the_start{Screen::gauntlet, Screen::heat, Screen::records};
constexpr std::array screens_of_a_run{Screen::run, Screen::run_menu, Screen::build, Screen::enlist,
                                      Screen::invite};
constexpr std::array screens_of_a_fight{Screen::pause, Screen::fighters, Screen::statuses,
                                        Screen::results};

// So that the campaign has levels to offer.
void save_a_veteran(const Pack& pack) {
    Campaign campaign = new_campaign(pack);
    campaign.veterans = {{pack.story.hero, sim::experience_for(pack.rules.tuning, 6)}};
    write_atomically(claim_save_slot(pack), encode_save(pack, campaign));
}

void win_at_once(RunPlayer& player) {
    player.app.session()->fight.live().world.progress.outcome = sim::Outcome::victory;
    player.frames(3);
    player.app.mode->open_pause();
}

// One choice, or one fight taken as won.
void step_run(const Pack& pack, gauntlet::Run& run) {
    if (run.stage == gauntlet::Stage::fight) {
        const gauntlet::Fight fight = gauntlet::quick_fight_of(pack, run);
        Match match = start_match(fight.pack, fight.setup);
        match.world.progress.outcome = sim::Outcome::victory;
        gauntlet::end_fight(pack, run, match);
        return;
    }
    gauntlet::choose(pack, run, 0,
                     gauntlet::draft_choice(pack, run, 0, gauntlet::Drafting::random));
}

bool is_open_elite(const ui::Stop& stop) {
    return stop.kind == ui::StopKind::elite && stop.state == ui::StopState::open;
}

// The plates that stand on the HUD's floor, by the third of the screen that each is in.
void expect_same_cards(const ui::Transcript& drawn, render::Rect screen,
                       std::map<long, render::Point>& sizes) {
    for (const ui::DrawnText& plate : drawn) {
        if (plate.is_plate && plate.box.bottom() > screen.bottom() - 20) {
            const long third = std::lround((plate.box.centre().x - 640) / 600);
            const render::Point first = sizes.emplace(third, plate.box.size()).first->second;
            EXPECT_TRUE(first == plate.box.size()) << "card " << third << " has changed size";
        }
    }
}

TEST_P(EveryScreen, TheCheckFailsOnWordsThatAreCutHiddenOrCollide) {
    show_title(app);
    app.menus.open(Screen::worlds);
    EXPECT_EQ(faults_in(player.drawn()), "");
    app.menu_data.worlds.front().name = std::string(300, 'W');
    EXPECT_NE(faults_in(player.drawn()).find("is cut short"), std::string::npos);

    const ui::DrawnText words{"words", {100, 100, 80, 12}};
    const ui::DrawnText plate{.box = {90, 90, 60, 40}, .is_plate = true};
    EXPECT_EQ(faults_in({words, {"more", {170, 104, 80, 12}}}), "\n'words' overlaps 'more'");
    EXPECT_EQ(faults_in({plate, words}), "\n'words' runs off its plate");
    EXPECT_EQ(faults_in({words, plate}), "\n'words' is under a plate");

    ui::Transcript clipped;
    const ui::Pen pen = ui::pen_for(app.view.canvas, app.settings, 0, &clipped);
    for (const float width : {300.F, 30.F}) {
        const ui::Clip clip(pen, {90, 80, width, 40});
        ui::write(pen, {ui::plain("words")}, {100, 100}, {});
    }
    EXPECT_EQ(mapped(clipped, &ui::DrawnText::cut), (std::vector{false, true}));
}

// Confirm leads through a campaign, so this meets whatever it shows on the way.
TEST_P(EveryScreen, OfEachCampaign) {
    show_title(app);
    for (const SharedPack& world : std::vector(app.worlds)) {
        if (world->story.chapters.empty()) {
            continue;
        }
        where = world->stage.pack_id;
        save_a_veteran(*world);
        app.open<CampaignMode>(world);
        std::size_t won = 0;
        for (int press = 0; press < 1000 && app.menus.screen() != Screen::title; ++press) {
            if (app.menus.screen()) {
                look();
                if (won > world->story.chapters.size() / 2 || app.menus.screen() == Screen::level) {
                    save_picture(fmt::format("story-{}", sim::name_of(*app.menus.screen())));
                }
                work_menus(app, {ui::MenuInputKind::confirm});
            } else if (won++ < world->story.chapters.size()) {
                win_at_once(player);
            } else {
                break;
            }
            if (won == world->story.chapters.size() && app.menus.screen() == Screen::camp) {
                break;
            }
        }
        EXPECT_GE(won, world->story.chapters.size() / 2) << where;
        app.mode->end_fight();
        explore(Screen::camp);
        app.mode->handle(ui::request::ChooseChapter{world->story.chapters.size() - 2});
        explore(Screen::journey);
        explore(Screen::gear);
    }
}

TEST_P(EveryScreen, InTheList) {
    show_title(app);
    const SharedPack pack = app.worlds.front();
    app.open<CampaignMode>(pack);
    app.mode->start_fight({pack, {.encounter = pack->story.chapters.back().encounter}});
    player.wait(6);
    app.mode->open_pause();
    for (const Screen screen : {Screen::pause, Screen::fighters, Screen::statuses}) {
        explore(screen);
    }
    app.mode->close_menus();
    ASSERT_TRUE(player.run_until([&] { return player.is_at(Screen::results); }, 120));
    explore(Screen::results);
    app.mode->end_fight();

    ui::MenuData& data = app.menu_data;
    data.message_title = "The host is lost";
    data.message = "The fight so far is under Replays.";
    data.save_problem = {ui::SaveTrouble::damaged_with_backup, "The one before it is whole."};
    data.replays.assign(
        4, {"The bridge", "25 Dec 14:02, The Gatehouse", sim::Outcome::victory, {2710}});
    data.campaign.experience = {{data.campaign.hero, 64, 2, 30, 200, true}};
    for (const Screen screen : sim::values_of<Screen>) {
        if (!contains(screens_of_the_start, screen) && !contains(screens_of_a_run, screen) &&
            !contains(screens_of_a_fight, screen)) {
            explore(screen);
        }
    }
    app.menus.open(Screen::join);
    app.menus.handle({ui::MenuInputKind::confirm}, ui::Device::pad);
    ASSERT_TRUE(player.is_at(Screen::keypad));
    look();
    save_picture("keypad");
    app.menus.open(Screen::camp);
    ASSERT_TRUE(
        player.focus_on("Start again", [&] { work_menus(app, {ui::MenuInputKind::right}); }));
    work_menus(app, {ui::MenuInputKind::confirm});
    look();
    save_picture("confirm");
}

TEST_P(EveryScreen, OfEachFightWithItsCardsKeepingTheirSizes) {
    show_title(app);
    for (std::size_t world = 0; world < app.worlds.size(); ++world) {
        const SharedPack pack = app.worlds[world];
        for (std::size_t row = 0; row < pack->rules.encounters.size(); ++row) {
            where = pack->stage.pack_id + " " + pack->stage.encounters[row].id;
            app.mode->start_fight({.pack = pack,
                                   .setup = {.encounter = sim::EncounterId::at(row)},
                                   .bot = BotKind::skilled});
            // A drill's long hint never meets a countdown, since no run has a drill.
            if (pack->stage.encounters[row].kind != sim::EncounterKind::drill) {
                look_interrupted();
            }
            std::map<long, render::Point> cards;
            for (int sample = 0; sample < 4; ++sample) {
                ui::HudView view = hud_view(*app.session());
                view.holds_details = sample % 2 == 1;
                if (sample >= 2) {
                    view.clock = ui::Clock::turns;
                    view.turn = pending_actions(app.session()->fight.live(), sim::PlayerId{0});
                }
                const ui::Transcript drawn = look_at_hud(view);
                expect_same_cards(drawn, app.view.canvas.visible(), cards);
                player.wait(sample < 3 ? 1.3 : 0);
            }
            EXPECT_GE(cards.size(), 2U) << where;
            app.mode->open_pause();
            for (const Screen screen : {Screen::pause, Screen::fighters, Screen::statuses}) {
                app.menus.open(screen);
                look();
            }
        }
        app.menus.select_world(world);
        explore(Screen::encounters);
    }
}

std::vector<sim::Speech> all_talk_of(const sim::Stage& stage) {
    std::vector<sim::Speech> lines;
    const auto gather = [&lines](const auto& owners) {
        for (const auto& owner : owners) {
            for (const sim::Talk& talk : owner.talk) {
                lines.insert(lines.end(), talk.lines.begin(), talk.lines.end());
            }
        }
    };
    gather(stage.actors);
    gather(stage.encounters);
    return lines;
}

// With the details held, when the HUD leaves the least room.
TEST_P(EveryScreen, OfEachLineOfTalk) {
    show_title(app);
    const SharedPack first = app.worlds.front();
    const auto boss = std::ranges::find(first->stage.encounters, sim::EncounterKind::boss,
                                        &sim::EncounterLook::kind);
    ASSERT_NE(boss, first->stage.encounters.end());
    const auto row = static_cast<std::size_t>(boss - first->stage.encounters.begin());
    app.mode->start_fight({.pack = first, .setup = {.encounter = sim::EncounterId::at(row)}});
    ASSERT_TRUE(player.run_until([this] { return app.view.talk.line() != nullptr; }));
    ui::HudView view = hud_view(*app.session());
    view.holds_details = true;
    EXPECT_TRUE(std::ranges::any_of(look_at_hud(view), [this](const ui::DrawnText& text) {
        return text.words.size() > 8 && app.view.talk.line()->text.starts_with(text.words);
    })) << "the check sees talk";
    std::size_t seen = 0;
    for (const SharedPack& world : app.worlds) {
        for (const sim::Speech& line : all_talk_of(world->stage)) {
            ui::Transcript drawn;
            const ui::Pen pen = ui::pen_for(app.view.canvas, app.settings, 0, &drawn);
            ui::draw_line_card(pen, world->stage, line,
                               ui::line_card_box(pen, line, app.view.hud.free_room().right));
            EXPECT_EQ(faults_in(drawn), "") << line.text;
            ++seen;
        }
    }
    EXPECT_GT(seen, 50U);
}

// The gauntlet uses every world, so it has every maneuver, resource and piece of gear.
TEST_P(EveryScreen, OfEachHeroWithEveryLabelAndTooltip) {
    const SharedPack pack = load_pack("gauntlet");
    for (const gauntlet::Hero& hero : pack->gauntlet->heroes) {
        where = hero.id;
        gauntlet::Run run = gauntlet::start_run(*pack, {.seed = 7, .party = {{hero.id}}});
        while (run.stage != gauntlet::Stage::fight) {
            step_run(*pack, run);
        }
        const gauntlet::Fight fight = gauntlet::quick_fight_of(*pack, run);
        app.mode->show_match(start_match(fight.pack, fight.setup), BotKind::skilled);
        player.wait(3);
        look_interrupted();
        save_picture("hud-" + hero.id);
        save_picture("countdown", true);
        ui::HudView view = hud_view(*app.session());
        view.holds_details = true;
        look_at_hud(view);
        int tooltips = 0;
        for (; app.view.hud.explain_next(); ++tooltips) {
            look_at_hud(view);
        }
        EXPECT_GE(tooltips, 12) << where;
        look_at_hud(hud_view(*app.session()));
    }
    ui::HudView view = hud_view(*app.session());
    sim::Choreography now = *view.now;
    view.now = &now;
    view.holds_details = true;
    for (std::size_t row = 0; row < view.stage->maneuvers.size(); ++row) {
        now.players.front().maneuvers.at(row % sim::maneuver_slots) = {sim::ManeuverId::at(row)};
        if (row % sim::maneuver_slots == sim::maneuver_slots - 1) {
            look_at_hud(view);
        }
    }
}

TEST_P(EveryScreen, OfTheGauntletsStartWithEveryPageOfTheBook) {
    const SharedPack pack = load_pack("gauntlet");
    player.open(pack);
    explore(Screen::gauntlet);
    gauntlet::Profile profile;
    profile.heroes[pack->gauntlet->heroes.front().id] = {.runs = 120, .wins = 100};
    for (const sim::ActorLook& actor : pack->stage.actors) {
        profile.foes.insert(actor.id);
    }
    for (const sim::StatusLook& status : pack->stage.statuses) {
        profile.statuses.insert(status.id);
    }
    describe_profile(app.menu_data.gauntlet, *pack, profile);
    for (const Screen screen : screens_of_the_start) {
        explore(screen);
    }
}

TEST_P(EveryScreen, OfAWholeRun) {
    const SharedPack pack = load_pack("gauntlet");
    player.open(pack);
    ui::GauntletInfo& info = app.menu_data.gauntlet;
    std::set<ui::Place> places;
    const gauntlet::Hero& hero = pack->gauntlet->heroes.back();
    // Another run for each shape, so that between them they meet more.
    const auto seed = static_cast<std::uint64_t>(GetParam().height);
    gauntlet::Run run = gauntlet::start_run(*pack, {.seed = seed, .party = {{hero.id}}});
    for (; !gauntlet::is_over(run); step_run(*pack, run)) {
        describe_run(info, *pack, run, 0);
        const ui::Place place = info.offer.place;
        const bool is_new = places.insert(place).second;
        where = sim::name_of(place);
        app.menus.open(Screen::run);
        save_picture(run.acts.size() == 2 && place == ui::Place::route ? "route-2" : where);
        if (is_new || place == ui::Place::route) {
            look_interrupted();
        }
        if (place == ui::Place::route && contains(info.route->stops, true, is_open_elite)) {
            save_picture("notice", true);
        }
        for (std::size_t option = 0; look() && option + 1 < info.offer.options.size(); ++option) {
            const bool is_row = place == ui::Place::patron || place == ui::Place::worlds;
            app.menus.handle({is_row ? ui::MenuInputKind::right : ui::MenuInputKind::down},
                             ui::Device::keyboard);
        }
    }
    describe_run(info, *pack, run, 0);
    where = "the end";
    info.ending.value().feats =
        feat_tokens(*pack, {}, mapped(pack->gauntlet->feats, &gauntlet::Feat::id));
    info.ending.value().moments = {
        {"The best moment", "A riposte for 48 felled Dread Captain Sprat.", "The smugglers' cave",
         true},
        {"The worst moment", "The ogre's slam took 31 health.", "The toll hall", true}};
    for (const Screen screen : screens_of_a_run) {
        explore(screen);
    }
    EXPECT_GE(places.size(), 6U);
}

TEST_P(EveryScreen, OfEachEventWithAPictureOfItsOwn) {
    const SharedPack pack = load_pack("gauntlet");
    player.open(pack);
    gauntlet::Run run = gauntlet::start_run(*pack, {.seed = 7, .party = {{"ysolde"}}});
    while (run.event.empty() && !gauntlet::is_over(run)) {
        step_run(*pack, run);
    }
    ui::GauntletInfo& info = app.menu_data.gauntlet;
    describe_run(info, *pack, run, 0);
    ASSERT_EQ(info.offer.place, ui::Place::event);
    app.menus.open(Screen::run);
    std::set<std::string> pictures;
    for (const gauntlet::Event& event : pack->gauntlet->events) {
        where = event.id;
        info.offer.title = event.name;
        info.offer.lines = event.lines;
        info.offer.speaker.icon = event.icon;
        look();
        EXPECT_TRUE(pictures.insert(event.icon).second) << where;
        EXPECT_TRUE(app.view.canvas.icon(event.icon, {}, 40)) << where;
    }
}

} // namespace
} // namespace riposte::game
