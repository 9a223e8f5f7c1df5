// The editor, worked with the mouse and the keys through the game's real loop.
#include "game/app/modes/editor/editor_mode.h"
#include "game/content/installed.h"
#include "render/art/art.h"
#include "support/files.h"
#include "support/text.h"
#include "tests/game/app/rig.h"

#include <SDL_events.h>
#include <chrono>
#include <gtest/gtest.h>
#include <thread>

namespace riposte::game {
namespace {

constexpr const char* small_pack = R"(# My own pack.
id: cove
entities:
  - { id: hero, hp: 60 } # the player
  - { id: crab, hp: 5 }
)";

constexpr const char* with_a_fight = R"(rooms:
  - id: den
    size: [12, 8]
encounters:
  - id: brawl
    room: den
    party: [{ entity: hero, at: [2, 4] }]
    enemies: [{ entity: crab, at: [10, 4] }]
)";

struct Editing : testing::Test {
    void open(const std::string& text) {
        write_atomically(file, text);
        open_pack(file);
    }
    void open_pack(const std::string& name) {
        Workbench bench(name);
        const yaml::KeyPath place = place_to_edit(bench, "");
        rig.app.open<EditorMode>(std::move(bench), place);
        rig.frames(2);
    }

    EditorMode& mode() { return dynamic_cast<EditorMode&>(*rig.app.mode); }
    std::string draft() { return mode().bench().text().files().front().text; }
    [[nodiscard]] std::string on_disk() const { return read_file(file, mebibyte); }
    bool drafted(std::string_view words) { return draft().find(words) != std::string::npos; }
    bool shows(std::string_view words) {
        return mode().editor().transcript().find(words) != std::string::npos;
    }
    // For what another thread works out.
    bool comes_to_show(std::string_view words) {
        for (int tries = 0; tries < 600 && !shows(words); ++tries) {
            std::this_thread::sleep_for(std::chrono::milliseconds{50});
            rig.frames(1);
        }
        return shows(words);
    }

    render::Point place_of(std::string_view control) {
        const std::optional<render::Point> place = mode().editor().locate(control);
        if (!place) {
            throw std::logic_error("no " + std::string(control) + " among:\n" +
                                   mode().editor().transcript());
        }
        return *place;
    }
    render::Point floor_at(float x, float y) {
        return rig.pixel_of({{static_cast<int>(x * 1000)}, {static_cast<int>(y * 1000)}});
    }
    void click(render::Point pixel) {
        rig.click(pixel);
        rig.frames(4);
    }
    void click(std::string_view control) { click(place_of(control)); }
    void drag(render::Point from, render::Point to) {
        rig.mouse(from, SDL_BUTTON_LEFT, true);
        rig.mouse(to, SDL_BUTTON_LEFT, false);
        rig.frames(5);
    }
    void choose(const std::string& control, const std::string& option) {
        click(control);
        click(control + ": " + option);
    }
    void press(SDL_Scancode code, Uint16 modifiers = 0) {
        for (const bool down : {true, false}) {
            rig.push({.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                              .keysym = {code, SDL_GetKeyFromScancode(code),
                                         down ? modifiers : Uint16{0}}}});
        }
        rig.frames(3);
    }
    void type(std::string_view control, std::string_view words) {
        click(control);
        SDL_Event typed{.text = {.type = SDL_TEXTINPUT}};
        words.copy(typed.text.text, sizeof typed.text.text - 1);
        rig.push(typed);
        press(SDL_SCANCODE_RETURN);
        rig.frames(1);
    }

    Home home;
    std::string file = home.file("cove.yaml");
    Rig rig{800, 450};
};

TEST_F(Editing, ARoomIsBuiltWithClicksAndSavedAndItsFightIsPlayed) {
    open(small_pack);
    click("new rooms");
    type("rooms.1.id", "den");
    drag(floor_at(20, 12), floor_at(14, 9));
    click("Wall");
    drag(floor_at(6.1F, 0.9F), floor_at(7, 3.1F));
    click("Water");
    drag(floor_at(0, 8), floor_at(14, 9));
    click("Circle");
    drag(floor_at(10, 2), floor_at(11.5F, 2));
    click("Door");
    click(floor_at(13.5F, 4));
    click("Prop");
    click(floor_at(1, 1));
    click("Brazier");
    click(floor_at(3, 1));
    click("Ally");
    click(floor_at(4, 5));
    click("Foe");
    click(floor_at(6, 5));
    EXPECT_EQ(on_disk(), small_pack);
    click("Save");
    EXPECT_EQ(on_disk(), std::string(small_pack) + R"(rooms:
  - id: den
    size: [14, 9]
    obstacles:
      - { kind: wall, rect: [6, 1, 1, 2] }
      - { kind: water, rect: [0, 8, 14, 1] }
    zones:
      - { circle: [10, 2, 1.5], tags: [slick] }
    doors:
      - { at: [14, 4] }
    props:
      - { prop: barrel, at: [1, 1] }
    fixtures:
      - { kind: brazier, at: [3, 1], hazard: coals }
hazards:
  - id: coals
encounters:
  - id: den
    room: den
    party:
      - { entity: hero, at: [4, 5] }
    enemies:
      - { entity: crab, at: [6, 5] }
)");

    press(SDL_SCANCODE_F2);
    ASSERT_NE(rig.app.session(), nullptr);
    EXPECT_EQ(rig.app.session()->fight.pack().hash, load_pack(file)->hash);
    EXPECT_TRUE(rig.run_until([&] {
        rig.tap(SDL_SCANCODE_J);
        return rig.seen().outcome == sim::Outcome::victory;
    }));
    press(SDL_SCANCODE_F2);
    EXPECT_EQ(rig.app.session(), nullptr);
    EXPECT_TRUE(shows("Waves"));
}

TEST_F(Editing, AFightOfTheDraftTakesUpSavedArtAndKeepsItsUnsavedRules) {
    open(std::string(small_pack) + with_a_fight);
    click("new weapons");
    press(SDL_SCANCODE_F2);
    ASSERT_NE(rig.app.session(), nullptr);
    const std::uint64_t art = rig.app.view.canvas.art().stamp();
    make_folders(home.file("icons"));
    write_atomically(home.file("icons/shell.svg"), R"(<svg viewBox="0 0 8 8"/>)");
    rig.wait(0.7);
    EXPECT_NE(rig.app.view.canvas.art().stamp(), art);
    EXPECT_EQ(rig.app.session()->fight.pack().rules.weapons.back().id, "new-weapon");
    EXPECT_GT(rig.tick().value, 40) << "the fight carries on";
}

TEST_F(Editing, ThingsAreMovedResizedAndDeletedAndUndoRestoresTheBytes) {
    const std::string text =
        replace_all(std::string(small_pack) + with_a_fight, "[12, 8]\n",
                    "[12, 8]\n    obstacles: [{ rect: [4, 1, 2, 2] }] # a post\n");
    open(text);
    drag(floor_at(5, 2), floor_at(6, 4.5F));
    EXPECT_EQ(draft(), replace_all(text, "[4, 1, 2, 2]", "[5, 3.5, 2, 2]"));
    drag(floor_at(7, 5.5F), floor_at(8, 6));
    press(SDL_SCANCODE_LEFT);
    EXPECT_EQ(draft(), replace_all(text, "[4, 1, 2, 2]", "[4.5, 3.5, 3, 2.5]"));
    press(SDL_SCANCODE_DELETE);
    EXPECT_FALSE(drafted("obstacles"));
    for (int step = 0; step < 4; ++step) {
        press(SDL_SCANCODE_Z, KMOD_LCTRL);
    }
    EXPECT_EQ(draft(), text);
    click("Redo");
    EXPECT_TRUE(drafted("[5, 3.5, 2, 2]"));
}

TEST_F(Editing, WavesAreSetOutOnTheTimelineAndSwept) {
    open(std::string(small_pack) + with_a_fight);
    click("+ wave");
    EXPECT_TRUE(drafted("{ entity: crab, at: [10, 4], delay_ticks: 300 }"));
    const render::Point first = place_of("wave encounters.1.enemies.1");
    const render::Point second = place_of("wave encounters.1.enemies.2");
    drag(second, second + render::Point{second.x - first.x, 0});
    EXPECT_TRUE(drafted("delay_ticks: 600 }")) << draft();
    press(SDL_SCANCODE_F3);
    EXPECT_TRUE(comes_to_show("expert\nwins 100%"));
}

TEST_F(Editing, AStatusIsWrittenInFormsThatRefuseWhatThePackWould) {
    open(small_pack);
    click("new statuses");
    type("statuses.1.name", "no");
    type("statuses.1.duration_ticks", "1.5");
    EXPECT_TRUE(shows("a second is 60 ticks"));
    click("statuses.1.triggers add");
    choose("statuses.1.triggers.1.effects.1.kind", "apply_state");
    EXPECT_EQ(draft(), std::string(small_pack) + R"(statuses:
  - id: new-status
    name: "no"
    triggers:
      - { when: wounded, effects: [{ kind: apply_state, state: guarded }] }
)");
}

TEST_F(Editing, FindingsAreMarkedAndFloorOutOfReachIsShaded) {
    open(std::string(small_pack) + with_a_fight);
    click("Wall");
    drag(floor_at(6, 0), floor_at(7, 8));
    EXPECT_TRUE(shows("out of reach"));
    ASSERT_TRUE(comes_to_show("! crab"));
    click("Select");
    click(floor_at(10, 4));
    EXPECT_TRUE(shows("the party can neither walk to"));

    const std::vector<sim::Box> shaded = floor_out_of_reach(
        mode().bench().pack()->rules, sim::RoomId::at(0), sim::EncounterId::at(0));
    ASSERT_FALSE(shaded.empty());
    for (const sim::Box& strip : shaded) {
        EXPECT_GE(strip.min.x.value, 7000);
        EXPECT_GE(strip.max.x.value, 11'500);
    }
}

TEST_F(Editing, ADraftThatDoesNotLoadIsKeptAndQuittingAsksAboutIt) {
    open(std::string(small_pack) + with_a_fight);
    click(floor_at(10, 4));
    type("encounters.1.enemies.1.at.1", "99");
    EXPECT_TRUE(shows("is outside a room"));
    press(SDL_SCANCODE_F2);
    EXPECT_EQ(rig.app.session(), nullptr);

    rig.window_event(SDL_WINDOWEVENT_CLOSE);
    rig.frames(3);
    click("Keep editing");
    EXPECT_FALSE(rig.app.quitting);
    rig.window_event(SDL_WINDOWEVENT_CLOSE);
    rig.frames(3);
    click("Save and close");
    EXPECT_TRUE(rig.app.quitting);
    EXPECT_NE(on_disk().find("at: [99, 4]"), std::string::npos);

    open_pack(file);
    click(floor_at(2, 4));
    press(SDL_SCANCODE_UP);
    rig.app.open<Mode>(); // as a signal would end it
    EXPECT_NE(read_file(user_packs_folder() + "/my-cove/cove.yaml", mebibyte).find("[2, 3.5]"),
              std::string::npos);
}

TEST_F(Editing, AFileSavedElsewhereIsTakenUpButNeverOverwritten) {
    open(small_pack);
    const std::string theirs = std::string(small_pack) + with_a_fight;
    write_atomically(file, theirs);
    rig.wait(0.7);
    EXPECT_EQ(draft(), theirs);

    click("new weapons");
    write_atomically(file, small_pack);
    press(SDL_SCANCODE_S, KMOD_LCTRL);
    EXPECT_TRUE(shows("The files have changed"));
    click("Save a copy");
    EXPECT_EQ(on_disk(), small_pack);
    EXPECT_EQ(load_pack("my-cove")->rules.weapons.back().id, "new-weapon");
}

struct SavingTunes : Editing {
    void tune_and_save(const std::string& pack, const std::string& encounter) {
        const SharedPack loaded = load_pack(pack);
        rig.app.mode->start_fight({.pack = loaded, .setup = {encounter_named(*loaded, encounter)}});
        rig.tap(SDL_SCANCODE_F1);
        rig.frames(3);
        const sim::Spawn& foe =
            loaded->rules.encounters[encounter_named(*loaded, encounter).index()].enemies[0];
        for (const std::string& control :
             {std::string("Tune"),
              "entities." + loaded->rules.entities[foe.entity.index()].id + ".hp up",
              std::string("Save")}) {
            click(rig.app.view.inspector.locate(control).value());
            rig.frames(1);
        }
    }
};

TEST_F(SavingTunes, TheyGoIntoTheFileAndF2OpensTheEditorOnTheFight) {
    const std::string text = std::string(small_pack) + with_a_fight;
    write_atomically(file, text);
    tune_and_save(file, "brawl");
    EXPECT_EQ(on_disk(), replace_all(text, "hp: 5 ", "hp: 6 "));
    rig.wait(0.7);
    EXPECT_TRUE(rig.app.session()->plan.pack->source.overrides.empty());
    press(SDL_SCANCODE_F2);
    EXPECT_TRUE(shows("encounter\nbrawl"));
}

TEST_F(SavingTunes, ThoseOfAShippedPackGoIntoOneOfTheUsersOwn) {
    const SharedPack shipped = load_pack("ronin");
    const sim::Encounter& fight = shipped->rules.encounters.front();
    const sim::Entity& foe = shipped->rules.entities[fight.enemies[0].entity.index()];
    tune_and_save("ronin", fight.id);
    rig.frames(2);
    click("Save a pack that uses it");
    const SharedPack own = load_pack("my-ronin");
    EXPECT_EQ(own->rules.entities[entity_named(*own, foe.id).index()].hp, foe.hp + 1);
    EXPECT_EQ(load_pack("ronin")->hash, shipped->hash);
}

} // namespace
} // namespace riposte::game
