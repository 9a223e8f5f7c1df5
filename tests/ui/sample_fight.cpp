#include "tests/ui/sample_fight.h"

namespace riposte::ui::test {
namespace {

sim::Stage sample_stage(Names names) {
    const auto name = [names](const char* text) { return name_as(names, text); };
    sim::Stage stage;
    stage.stat_names = {name("vigor"), "instinct", "will"};
    stage.actors = {{.name = name("Ysolde"), .figure = "hero", .proper_name = true},
                    {.name = name("Bandit"),
                     .description = "Quick to swing and quick to run.",
                     .figure = "bandit"},
                    {.name = name("Bram"),
                     .figure = "bodyguard",
                     .role = sim::Role::bodyguard,
                     .proper_name = true},
                    {.name = name("Ogre"), .figure = "ogre", .role = sim::Role::brute},
                    {.name = name("The Antlered King"),
                     .figure = "boss",
                     .role = sim::Role::boss,
                     .proper_name = true,
                     .phase_names = {name("The crown slips"), "No quarter"}}};
    stage.weapons = {{name("Longsword"), "slashing"}};
    stage.maneuvers = {{"bash", name("Bash"), "", "bash"},
                       {"feint", name("Feint"), "", "feint"},
                       {"rally", name("Rally"), "", "rally"},
                       {"wind", name("Second Wind"), "", "no_such_icon"}};
    for (const std::string icon :
         {"burn",  "mend",    "boost",  "weaken", "provoked", "disarmed", "parry",
          "rule",  "generic", "shield", "thorns", "slow",     "mark",     "poison",
          "bleed", "rage",    "haste",  "root",   "revive",   "sleep"}) {
        const auto turn = static_cast<std::uint8_t>(stage.statuses.size() * 53);
        stage.statuses.push_back({.name = name(icon.c_str()),
                                  .description = "What " + icon + " does to whoever bears it.",
                                  .icon = "status_" + icon,
                                  .colour = {static_cast<std::uint8_t>(255 - turn), 150, turn},
                                  .harmful = icon == "burn"});
    }
    stage.resources = {{name("Torchlight"), "", {255, 160, 60}, 5},
                       {name("Dust"), "", {200, 180, 140}, 100}};
    stage.rooms = {{.name = name("the undercroft")}};
    stage.encounters = {
        {.name = name("The Bridge"), .goal = name("Hold the bridge until the line breaks.")}};
    return stage;
}

sim::Figure& add_figure(sim::Choreography& now, std::size_t entity, sim::Side side, int hp,
                        int most) {
    now.figures.push_back({.id = {static_cast<std::uint16_t>(now.figures.size()), 1},
                           .hp = hp,
                           .max_hp = most,
                           .entity = sim::EntityId::at(entity),
                           .room = {0},
                           .weapon = {0},
                           .morale = 55,
                           .side = side});
    return now.figures.back();
}

} // namespace

std::string name_as(Names names, const std::string& name) {
    if (names == Names::other_scripts) {
        return name.size() % 2 == 0 ? "حارس البوابة القديمة 12" : "月影の森をさまよう古き狼の王";
    }
    return names == Names::usual ? name : name + " Éléonore d’Ångström-Żółć the Überlange";
}

sim::Forecast sample_forecast() {
    return {.hit = {80, {{"base", 50}, {"precision", 20}, {"off_balance", 10}, {"terrain", 0}}},
            .glance = 20,
            .damage_min = {6, {{"weapon", 7}, {"armor", -1}}},
            .damage_max = {8, {{"weapon", 9}, {"armor", -1}}},
            .outflank = {30, {{"base", 60}, {"engaged", -10}, {"braced", -20}}},
            .disengage = {36, {{"base", 51}, {"engaged", -15}}},
            .attacker = {50, 41, 70, 60, 51, 31, 100, 30, {60}},
            .defender = {50, 12, 70, 60, 51, 31, 100, 30, {60}}};
}

SampleFight::SampleFight(Names names) : stage(sample_stage(names)) {
    now.figures.reserve(16);
    now.encounter = {0};
    now.enemies_left = 2;
    now.tick = {600};
    add_figure(now, 0, sim::Side::party, 34, 42).player = {0};
    add_figure(now, 1, sim::Side::enemies, 11, 24).activity = sim::Activity::brace;
    add_figure(now, 2, sim::Side::party, 30, 40);
    add_figure(now, 3, sim::Side::enemies, 60, 60);
    hero().target = bandit().id;
    bandit().states = sim::Flags<sim::State>::of(sim::State::off_balance, sim::State::exposed);
    now.players = {{.player = {0},
                    .fighter = hero().id,
                    .stamina = 60,
                    .max_stamina = 100,
                    .swing_in = {20},
                    .swing_interval = {60},
                    .autoattack = sim::Autoattack::attacking,
                    .has_reaction = true,
                    .maneuvers = {{{{0}}, {{1}}, {{2}, sim::Refusal::cooldown, {252}, {480}}}},
                    .resources = {{{{0}, 3}}}}};
    view = {&stage, &now, &tuning};
    view.seats = {
        {{0}, prompts_for(settings.bindings, Device::mouse_and_keyboard), sample_forecast()}};
    tick();
}

sim::Cue SampleFight::cue(const sim::cue::Any& what, std::size_t source, std::size_t target) {
    const sim::Figure& from = now.figures[source];
    const sim::Figure& to = now.figures[target];
    return {.source = from.id,
            .target = to.id,

            .source_entity = from.entity,
            .target_entity = to.entity,
            .source_player = from.player,
            .target_player = to.player,
            .room = from.room,
            .source_side = from.side,
            .target_side = to.side,
            .what = what};
}

void SampleFight::tick(std::vector<sim::Cue> cues) {
    now.tick += {1};
    now.cues = std::move(cues);
    for (sim::Cue& each : now.cues) {
        each.tick = now.tick;
    }
    hud.feed(stage, now, {0});
}

void SampleFight::wait(int ticks) {
    for (int count = 0; count < ticks; ++count) {
        tick();
    }
}

void SampleFight::add_statuses(std::size_t figure, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) {
        const bool timed = index % 3 == 0;
        now.badges.push_back({now.figures[figure].id, now.tick - sim::Ticks{60},
                              timed ? now.tick + sim::Ticks{150} : sim::forever,
                              sim::StatusId::at(index % stage.statuses.size()),
                              static_cast<std::uint8_t>(timed ? 2 : 1)});
    }
}

void SampleFight::add_boss() {
    add_figure(now, 4, sim::Side::enemies, 130, 240).phase = 1;
}

void SampleFight::add_player(bool at_this_screen) {
    sim::Figure& figure = add_figure(now, 2, sim::Side::party, 25, 40);
    figure.player = sim::PlayerId::at(now.players.size());
    sim::PlayerPanel added = panel();
    added.player = figure.player;
    added.fighter = figure.id;
    now.players.push_back(added);
    if (at_this_screen) {
        view.seats.push_back(
            {figure.player, prompts_for(settings.bindings, Device::pad), sample_forecast()});
    }
}

testing::AssertionResult SampleFight::shows(std::string_view words) {
    return has_words(words_of(*this), words);
}

Transcript words_of(SampleFight& fight, render::Canvas& canvas) {
    Transcript transcript;
    canvas.begin_frame();
    canvas.fill(render::whole_screen, render::rgb(0x3a3548));
    fight.hud.draw(canvas, fight.view, fight.settings, 0, &transcript);
    canvas.end_frame();
    return transcript;
}

} // namespace riposte::ui::test
