#include "tests/ui/sample_menus.h"

#include <algorithm>
#include <gtest/gtest.h>

namespace riposte::ui::test {
namespace {

std::vector<EncounterCard> sample_encounters(const sim::Stage& stage, Names names) {
    std::vector<EncounterCard> cards;
    for (const char* name : {"First Blood", "The Riposte", "The Yard", "The Bridge", "The Cistern",
                             "The Chapel", "Kennels", "The Long Stair", "Barracks", "The Horde",
                             "The Antlered King", "The Last Door", "Dawn"}) {
        cards.push_back(
            {.name = name_as(names, name),
             .goal = stage.encounters[0].goal,
             .kind = cards.size() == 1 ? sim::EncounterKind::drill : sim::EncounterKind::fight,
             .foes = {{stage.actors[1], 3, "slashing", "Armor: slashing 2"},
                      {stage.actors[3], 1, "bludgeoning"},
                      {stage.actors[4], 1, "piercing"}},
             .won = cards.size() < 3,
             .locked = cards.size() > 3});
    }
    return cards;
}

CampaignInfo sample_campaign(const sim::Stage& stage, Names names) {
    const auto name = [names](const char* text) { return name_as(names, text); };
    const GearOption bash{name("Bash"),
                          "A shield blow that staggers, and breaks a wind-up.",
                          "bash",
                          {},
                          true,
                          false,
                          GearKind::maneuver};
    const GearOption feint{name("Feint"),
                           "Draws out a guard and leaves the foe exposed.",
                           "feint",
                           {},
                           true,
                           false,
                           GearKind::maneuver};
    const GearOption rally{
        name("Rally"),     "Heartens every ally near you.", "rally", {}, false, true,
        GearKind::maneuver};
    const GearOption hammer{name("Warhammer"), "9–12 bludgeoning, speed 1.4", "", {}, false, true};
    return {
        .name = name("The Gatehouse"),
        .encounters = sample_encounters(stage, names),
        .next = 3,
        .story = "The canal runs black under the only bridge.\nBram sets his shield down, looks at "
                 "the pikes on the far side, and picks it up again.",
        .warnings = {name("The garrison has heard of you: two more guards hold the bridge.")},
        .shelves = {{GearKind::weapon,
                     {{name("Longsword"), "6–8 slashing, speed 1.0", "", {}, true}, hammer}},
                    {GearKind::armor, {}},
                    {GearKind::maneuver, {bash, feint, rally}, 2},
                    {GearKind::companion,
                     {{name("Bram"), "Steps in front of blows.", "", stage.actors[2], true}}}},
        .difficulties = {{"Gentle", "glyph_heal", "For those who are new to duels.",
                          "You take 40% less damage, and your read window is 0.1 s wider."},
                         {"Normal", "glyph_guard", "For those who mean to learn every answer.",
                          "The fights as they were made."},
                         {"Harsh", "glyph_heavy", "For those who seldom miss a tell.",
                          "You take 25% more damage, and your read window is narrower."}},
        .difficulty = 1,
        .aftermath = "The yard is quiet. Somewhere above, a bell begins to ring.",
        .experience = {{stage.actors[0], 64, 2, 30, 200, true}, {stage.actors[2], 21, 1, 70, 100}},
        .loot = {hammer, rally},
        .factions = {{name("The Garrison"), "Someone is cutting through the lower yard.", -30, 45,
                      -20, 30},
                     {name("Canal Folk"), "About time.", 10, 0, 10, 0}},
        .district = DistrictCard{name("The lower ward"), 95, -5},
        .after_talk = {{stage.actors[2], "Took your time."}},
        .recruits = {{stage.actors[2], "I'll stand in front.", {bash, rally}}},
        .companions = {stage.actors[2]},
        .ending = {{{}, "The bell stops."},
                   {stage.actors[2], "Took your time."},
                   {stage.actors[0], "Yes."}},
        .credits = {name("Written for a test")}};
}

} // namespace

SampleMenus::SampleMenus(Names names) : fight(names) {
    for (const auto& [world, hero] : {std::pair{"The Gatehouse", "hero"},
                                      {"Fantasy", "fencer"},
                                      {"Weird West", "drifter"},
                                      {"Ronin", "ronin"},
                                      {"Pirate", "captain"}}) {
        data.worlds.push_back({.name = name_as(names, world),
                               .description =
                                   "A border keep has fallen, and you mean to take it back "
                                   "one room at a time.",
                               .hero = {.figure = hero},
                               .encounters = sample_encounters(fight.stage, names),
                               .chapters = data.worlds.empty() ? 11U : 0U});
    }
    for (const EncounterCard& card : data.worlds[0].encounters) {
        data.replays.push_back({card.name,
                                "The Gatehouse, 25 Dec 14:02",
                                card.won ? sim::Outcome::victory : sim::Outcome::defeat,
                                {2710},
                                card.won});
    }
    const sim::Forecast odds = sample_forecast();
    data.fight = {
        .stage = &fight.stage,
        .now = &fight.now,
        .viewer = {0},
        .sheets = {{fight.hero().id, {}, odds.attacker},
                   {fight.bandit().id, {}, odds.defender, "Leather: slashing 1", odds, odds}},
        .can_rewind = true,
        .can_keep_replay = true};
    data.campaign = sample_campaign(fight.stage, names);
    data.version = "0.1.0";
    menus.open(Screen::title);
}

void SampleMenus::send(const MenuInput& input) {
    for (const Request& request : menus.handle(input, device)) {
        if (!std::holds_alternative<request::Sound>(request)) {
            requests.push_back(request);
        }
    }
}

void SampleMenus::press(MenuInputKind kind, int times) {
    for (int count = 0; count < times; ++count) {
        send({kind});
    }
}

bool SampleMenus::walk_to(std::string_view label) {
    constexpr int longest_list = 20;
    constexpr int widest_row = 10;
    for (const int sideways : {0, widest_row}) {
        for (int row = 0; row < longest_list && menus.focused_label() != label; ++row) {
            for (int column = 0; column < sideways && menus.focused_label() != label; ++column) {
                press(MenuInputKind::right);
            }
            if (menus.focused_label() != label) {
                press(MenuInputKind::down);
            }
        }
    }
    return menus.focused_label() == label;
}

void SampleMenus::choose(std::string_view label) {
    ASSERT_TRUE(walk_to(label)) << "nothing leads to " << label;
    press(MenuInputKind::confirm);
}

void SampleMenus::click(std::string_view words) {
    device = Device::mouse_and_keyboard;
    const Transcript drawn = words_of(*this);
    const auto found = std::find_if(drawn.rbegin(), drawn.rend(),
                                    [words](const DrawnText& text) { return text.words == words; });
    ASSERT_NE(found, drawn.rend()) << words << " is not among " << joined(drawn);
    const render::Point at = found->box.centre();
    for (const MenuInputKind kind : {MenuInputKind::pointer_moved, MenuInputKind::pointer_pressed,
                                     MenuInputKind::pointer_released}) {
        send({kind, at.x, at.y});
    }
}

void SampleMenus::lose() {
    const auto strike = [this](std::size_t foe, int damage, sim::Mark mark) {
        fight.wait(70);
        const sim::Cue hit = fight.cue(
            sim::cue::Hit{.damage = damage, .marks = sim::Flags<sim::Mark>::of(mark)}, foe, 0);
        fight.hero().hp -= damage;
        fight.hero().presence = fight.hero().hp > 0 ? sim::Presence::fighting : sim::Presence::down;
        fight.now.outcome = fight.hero().hp > 0 ? sim::Outcome::unfinished : sim::Outcome::defeat;
        fight.tick({hit});
    };
    fight.hero().states.set(sim::State::guarded);
    strike(1, 3, sim::Mark::guarded);
    fight.hero().states = {};
    strike(1, 9, sim::Mark::critical);
    fight.hero().states.set(sim::State::exposed);
    strike(1, 8, sim::Mark::ranged);
    strike(3, 14, sim::Mark::unguardable);
    data.fight.summary = fight.hud.summary();
    menus.open(Screen::results);
}

bool SampleMenus::asked(const Request& like) const {
    return std::any_of(requests.begin(), requests.end(),
                       [&like](const Request& request) { return request.index() == like.index(); });
}

testing::AssertionResult SampleMenus::shows(std::string_view words) {
    return has_words(words_of(*this), words);
}

Transcript words_of(SampleMenus& sample, render::Canvas& canvas) {
    Transcript transcript;
    canvas.begin_frame();
    canvas.fill(render::whole_screen, render::rgb(0x3a3548));
    sample.menus.draw(canvas, sample.device, 0, &transcript);
    canvas.end_frame();
    return transcript;
}

} // namespace riposte::ui::test
