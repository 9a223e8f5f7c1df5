#include "game/app/view.h"

#include "render/art/art.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/log.h"

#include <algorithm>

namespace riposte::game {
namespace {

constexpr std::string_view window_icon = "maneuver_riposte"; // the desktop entry's too
constexpr int window_icon_pixels = 128;

void tell_inspector_what_fired(View& view) {
    for (const render::Fired& fired : view.scene.fired()) {
        view.inspector.note({fired, view.audio.sounded(fired.cue), view.audio.is_muted()});
    }
}

} // namespace

View::View(const WindowOptions& window_options, render::AudioOutput output)
    : window(window_options), canvas(window.renderer(), assets_folder()), scene(canvas),
      audio(assets_folder(), output), inspector(window.renderer(), canvas, scene) {
    if (window_options.display == Display::real) {
        window.set_icon(canvas.art().icon(window_icon, window_icon_pixels));
    }
}

void warn(View& view, const std::string& message) {
    log_warning(message);
    view.notices.post(message, ui::Tone::warning);
}

void attempt(View& view, const std::function<void()>& action) {
    try {
        action();
    } catch (const BadInput& error) {
        warn(view, error.what());
    }
}

void apply_settings(View& view, const ui::Settings& settings) {
    view.scene_options.shake_percent = settings.shake_percent;
    view.scene_options.flash_percent = settings.flash_percent;
    view.scene_options.camera_percent = settings.camera_percent;
    view.scene_options.text_percent = settings.text_percent;
    view.scene_options.colour_blind = settings.colour_blind;
    view.scene.set_options(view.scene_options);
    view.audio.set_volumes({.master_percent = settings.master_percent,
                            .effects_percent = settings.effects_percent,
                            .music_percent = settings.music_percent,
                            .ambience_percent = settings.ambience_percent});
    view.talk.set_speaking(settings.fight_talk);
    view.window.set_fullscreen(settings.fullscreen);
}

void set_stage(View& view, const sim::Stage& stage) {
    view.scene.set_stage(stage);
    view.audio.set_stage(stage);
}

void set_backdrop(View& view, const sim::Stage& stage) {
    const auto fight =
        std::ranges::find(stage.encounters, sim::EncounterKind::fight, &sim::EncounterLook::kind);
    view.backdrop = fight == stage.encounters.end() ? sim::RoomId{0} : fight->rooms.front();
    set_stage(view, stage);
}

void set_local_players(View& view, std::vector<sim::PlayerId> players) {
    view.scene_options.local_players = std::move(players);
    view.scene.set_options(view.scene_options);
}

void show_tick(View& view, const sim::Stage& stage, const sim::Choreography& now) {
    const std::vector<sim::PlayerId>& players = view.scene_options.local_players;
    view.scene.feed(now);
    view.audio.feed(now, {.room = view.scene.room(),
                          .position = view.scene.to_floor(render::whole_screen.centre()),
                          .local_players = players});
    view.hud.feed(stage, now, players.front());
    view.talk.feed(stage, now, view.scene.room());
    tell_inspector_what_fired(view);
}

void cut_to(View& view, const sim::Stage& stage, const sim::Choreography& now) {
    view.scene.restart();
    view.audio.restart();
    view.scene.feed(now);
    view.hud.feed(stage, now, view.scene_options.local_players.front());
    view.talk.cut_to(stage, now, view.scene.room());
}

void preview_cue(View& view, const sim::Cue& cue) {
    view.scene.preview(cue);
    view.audio.preview(cue);
    tell_inspector_what_fired(view);
}

} // namespace riposte::game
