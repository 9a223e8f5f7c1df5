// All that shows a fight: the window, the scene, its sound, the HUD and the inspector.
#pragma once

#include "game/app/window.h"
#include "render/audio/audio.h"
#include "render/scene.h"
#include "ui/hud/hud.h"
#include "ui/inspector/inspector.h"
#include "ui/notices.h"
#include "ui/talk/talk.h"

#include <functional>

namespace riposte::game {

struct View {
    View(const WindowOptions& window_options, render::AudioOutput output);

    Window window;
    render::Canvas canvas;
    render::Scene scene;
    render::Audio audio;
    ui::Inspector inspector;
    ui::Hud hud;
    ui::FightTalk talk;
    ui::Notices notices;
    render::SceneOptions scene_options;
    sim::RoomId backdrop; // drawn behind the menus while there is no fight
};

// Shows it to the player, and logs it.
void warn(View& view, const std::string& message);
// What the player asked for may fail, as when a disk is full. They are told, and the game goes on.
void attempt(View& view, const std::function<void()>& action);

void apply_settings(View& view, const ui::Settings& settings);
void set_stage(View& view, const sim::Stage& stage);
void set_backdrop(View& view, const sim::Stage& stage); // one of its rooms
void set_local_players(View& view, std::vector<sim::PlayerId> players);

// The next tick, for eye and ear.
void show_tick(View& view, const sim::Stage& stage, const sim::Choreography& now);
// A tick that does not follow the last one. It makes no sound.
void cut_to(View& view, const sim::Stage& stage, const sim::Choreography& now);
void preview_cue(View& view, const sim::Cue& cue);

} // namespace riposte::game
