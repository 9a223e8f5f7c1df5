#include "tests/ui/inspector/workshop.h"

#include "game/content/load.h"
#include "game/content/tuned.h"
#include "sim/trace.h"

#include <gtest/gtest.h>

namespace riposte::ui {

game::SharedPack yard() {
    return game::compile_pack_text(R"(id: yard
biases:
  - id: sullen
    intents: { brace: -40 }
    never_flees: true
armor: [{ id: hide, reduction: { slashing: 2 } }]
entities:
  - { id: hero, name: Ysolde, hp: 400 }
  - { id: ogre, name: Ogre, role: brute, tags: [sullen], armor: hide, hp: 400 }
  - { id: odd, name: "%s%n ##x ###y {0}", hp: 400 }
  - { id: flea, role: minion }
encounters:
  - { id: duel, party: [hero], enemies: [ogre] }
  - { id: odd, party: [hero], enemies: [odd] }
)");
}

Workshop::Workshop(const game::SharedPack& pack, std::string_view encounter, int width, int height)
    : screen(width, height), canvas(screen.renderer(), "assets"), scene(canvas),
      inspector(screen.renderer(), canvas, scene),
      match(game::start_match(pack, {.encounter = game::encounter_named(*pack, encounter)})),
      timeline(match), bot(game::make_bot(game::BotKind::skilled, pack, sim::PlayerId{0}, 1)) {
    scene.set_stage(pack->stage);
    scene.feed(match.choreography);
    inspector.set_open(true);
    inspector.record(match.choreography, {}, match.hash);
    view.paused = true;
    view.place_of = [this](std::string_view path) {
        const std::optional<game::Place> place = game::place_of(*match.pack, path);
        return place ? place->file + ":" + std::to_string(place->line) : "";
    };
}

void Workshop::advance(std::vector<sim::Command> commands) {
    timeline.cut_after(match.choreography.tick);
    inspector.forget_after(match.choreography.tick);
    bot(match.choreography, commands);
    sim::Trace trace;
    game::advance(match, commands, &trace);
    timeline.append(commands, match);
    inspector.record(match.choreography, trace, match.hash);
    scene.feed(match.choreography);
    for (const render::Fired& fired : scene.fired()) {
        inspector.note({fired, true});
    }
}

void Workshop::run(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
        advance({});
    }
}

void Workshop::show(sim::Ticks tick) {
    view.paused = true;
    if (tick > timeline.last_tick()) {
        return advance({});
    }
    match = timeline.match_at(tick);
    scene.restart();
    scene.feed(match.choreography);
}

void Workshop::act_on(const InspectorRequests& requests) {
    view.paused = requests.pause.value_or(view.paused);
    view.speed_percent = requests.speed_percent.value_or(view.speed_percent);
    if (requests.seek) {
        show(*requests.seek);
    }
    if (requests.branch) {
        timeline.cut_after(match.choreography.tick);
        inspector.forget_after(match.choreography.tick);
    }
    for (const Tune& tune : requests.tunes) {
        const game::LoadResult tuned = game::try_override(*match.pack, {{tune.path, tune.value}});
        match = game::resume_match(game::pack_or_throw(tuned), match.world);
        timeline = game::Timeline(match);
        inspector.forget_after(match.choreography.tick);
        view.tuned_paths.push_back(tune.path);
        view.tuned_yaml = game::overrides_as_yaml(match.pack->source.overrides);
    }
    if (!requests.commands.empty()) {
        advance(requests.commands);
    }
}

void Workshop::frames(int count) {
    for (int frame = 0; frame < count; ++frame) {
        view.stage = &match.pack->stage;
        view.choreography = &match.choreography;
        view.rules = &match.pack->rules;
        view.world = &match.world;
        view.status_paths = match.pack->status_paths;
        view.hash = match.hash;
        view.first_tick = timeline.first_tick();
        view.last_tick = timeline.last_tick();
        canvas.set_viewport(inspector.scene_pixels());
        canvas.begin_frame();
        canvas.end_frame();
        act_on(asked.emplace_back(inspector.draw(view, 0.1F)));
        run(view.paused ? 0 : 1);
    }
}

bool Workshop::click(render::Point pixel) {
    SDL_Event event{};
    event.button = {.type = SDL_MOUSEBUTTONDOWN,
                    .button = SDL_BUTTON_LEFT,
                    .x = static_cast<int>(pixel.x),
                    .y = static_cast<int>(pixel.y)};
    const bool kept = inspector.handle(event);
    event.type = SDL_MOUSEBUTTONUP;
    EXPECT_FALSE(inspector.handle(event)) << "a release always reaches the game";
    frames(6);
    return kept;
}

bool Workshop::click(std::string_view control) {
    frames();
    const std::optional<render::Point> place = inspector.locate(control);
    EXPECT_TRUE(place) << control << " is not on show among:\n" << inspector.transcript();
    return place && click(*place);
}

bool Workshop::press(SDL_Keycode key, Uint16 modifiers) {
    SDL_Event event{};
    event.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}};
    const bool kept = inspector.handle(event);
    event.type = SDL_KEYUP;
    EXPECT_FALSE(inspector.handle(event)) << "a release always reaches the game";
    frames(5);
    return kept;
}

void Workshop::type(std::string_view control, const char* words) {
    click(control);
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    SDL_strlcpy(event.text.text, words, sizeof event.text.text);
    EXPECT_TRUE(inspector.handle(event));
    EXPECT_TRUE(press(SDLK_RETURN));
}

void Workshop::scroll(render::Point pixel, int notches) {
    SDL_Event event{};
    event.motion = {
        .type = SDL_MOUSEMOTION, .x = static_cast<int>(pixel.x), .y = static_cast<int>(pixel.y)};
    inspector.handle(event);
    event.wheel = {.type = SDL_MOUSEWHEEL, .y = -notches};
    inspector.handle(event);
    frames(3);
}

bool Workshop::shows(std::string_view words) const {
    return inspector.transcript().find(words) != std::string::npos;
}

const sim::Fighter& Workshop::fighter(std::string_view entity) const {
    for (const sim::Fighter& each : match.world.fighters) {
        if (each.entity == game::entity_named(*match.pack, entity)) {
            return each;
        }
    }
    throw std::runtime_error(std::string(entity) + " is not in the fight");
}

} // namespace riposte::ui
