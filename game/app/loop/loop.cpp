#include "game/app/loop/loop.h"

#include "game/app/flow/library.h"
#include "game/app/loop/input.h"
#include "game/app/session/hud_view.h"
#include "game/app/session/seating.h"
#include "game/app/session/talk_view.h"
#include "support/error.h"
#include "ui/gauntlet/countdown.h"

#include <SDL.h>
#include <algorithm>
#include <chrono>
#include <thread>

namespace riposte::game {
namespace {

using WallClock = std::chrono::steady_clock;
using WallSeconds = std::chrono::duration<double>;

// Under longest_frame_seconds, so that a minimised game loses no time.
constexpr double minimised_frame_seconds = 0.05;

template <class Work> float milliseconds_taken(Work work) {
    const WallClock::time_point start = WallClock::now();
    work();
    return std::chrono::duration<float, std::milli>(WallClock::now() - start).count();
}

bool time_runs(const App& app) {
    return app.session() != nullptr && app.mode->source().runs(*app.session());
}

void count_down(Session& session, double frame_seconds) {
    if (session.ready_seconds > 0 && session.cover == Cover::none) {
        session.ready_seconds -= std::min(frame_seconds, longest_frame_seconds);
        if (session.ready_seconds <= 0) {
            follow_held(session);
        }
    }
}

void run_due_ticks(App& app, double frame_seconds) {
    if (Session* session = app.session()) {
        count_down(*session, frame_seconds);
    }
    const int due = app.mode->source().poll(app.session(), app.seconds, frame_seconds);
    for (int tick = 0; tick < due && time_runs(app); ++tick) {
        if (app.probes.before_tick) {
            app.probes.before_tick();
        }
        // On a slow frame, a press that came during one tick still makes the next.
        read_events(app);
        if (time_runs(app)) {
            app.mode->source().step(*app.session());
        }
    }
}

// The scene, then the HUD or the menus, then the notices.
void draw_game(App& app) {
    View& view = app.view;
    view.canvas.set_viewport(view.inspector.is_open() ? std::optional(view.inspector.scene_pixels())
                                                      : std::nullopt);
    view.canvas.begin_frame();
    app.mode->sync_menus();
    ui::NoticeRoom for_notices;
    if (Session* session = app.session()) {
        ui::HudView shown = session->cover == Cover::none ? hud_view(*session) : ui::HudView{};
        view.scene.set_spoiled_reads(ui::spoiled_for_all(shown));
        view.scene.draw(session->source.blend(*session));
        if (session->cover == Cover::none) {
            shown.pointer = app.controls.device == ui::Device::pad ? std::nullopt : cursor_of(app);
            draw_talk(*session, app.seconds);
            for_notices.box.y = view.hud.draw(view.canvas, shown, app.settings, app.seconds);
            for_notices.focus = shown.focus;
            if (session->ready_seconds > 0) {
                ui::draw_countdown(ui::pen_for(view.canvas, app.settings, app.seconds),
                                   session->ready_seconds, view.hud.free_room().middle.y);
            }
        }
    } else if (view.backdrop && !app.menus.has_scenery()) {
        view.scene.draw_backdrop(view.backdrop, static_cast<float>(app.seconds));
    }
    app.menu_data.notices_bottom = view.notices.bottom();
    app.menus.draw(view.canvas, app.controls.device, app.seconds);
    if (app.menus.screen()) {
        for_notices = {app.menus.notice_room()};
    }
    view.notices.draw(view.canvas, app.settings, app.seconds, for_notices);
    view.canvas.end_frame();
}

void run_phases(App& app, double frame_seconds) {
    if (app.menus.screen() && refresh_settings(app.settings_file, app.settings)) {
        apply_settings(app.view, app.settings);
    }
    read_events(app);
    app.costs.step_milliseconds = milliseconds_taken([&] { run_due_ticks(app, frame_seconds); });
    app.mode->update();
    if (app.session() == nullptr) {
        // A guest sees a run without being in its mode.
        app.view.audio.play_menu_music(app.menus.began_at(ui::Screen::run)
                                           ? render::MenuMusic::route
                                           : app.mode->menu_music());
    }
    for (const std::string& notice : app.view.audio.poll_notices()) {
        warn(app.view, notice);
    }
    for (const std::string& problem : app.view.canvas.drain_art_problems()) {
        warn(app.view, problem);
    }
    if (app.minimised || app.mode->draw_alone(frame_seconds)) {
        return;
    }
    app.costs.draw_milliseconds = milliseconds_taken([&] { draw_game(app); });
    if (app.session() != nullptr && app.view.inspector.is_open()) {
        if (const Errand errand = inspect(*app.mode, app.costs, frame_seconds);
            errand != Errand::none) {
            go_to_editor(app, errand);
        }
    }
}

} // namespace

void show_title(App& app) {
    app.mode->end_fight();
    app.open<Mode>();
    open_title_screen(app);
}

void run_frame(App& app, double frame_seconds) {
    app.seconds += frame_seconds;
    try {
        run_phases(app, frame_seconds);
    } catch (const BadInput& error) {
        // A replay is unpacked as it is watched, so damage to it may show on any frame.
        if (!app.attended || app.session() == nullptr || app.session()->fight.is_live()) {
            throw;
        }
        show_title(app);
        warn(app.view, error.what());
    }
}

void present(App& app) {
    if (!app.minimised) {
        SDL_RenderPresent(app.view.window.renderer());
    }
}

void run_until_quit(App& app) {
    WallClock::time_point last_frame = WallClock::now();
    WallClock::time_point next_frame = last_frame;
    while (!app.quitting) {
        const WallClock::time_point now = WallClock::now();
        run_frame(app, WallSeconds(now - last_frame).count());
        present(app);
        last_frame = now;

        const WallSeconds least(app.minimised ? minimised_frame_seconds
                                              : app.view.window.least_frame_seconds());
        next_frame += std::chrono::duration_cast<WallClock::duration>(least);
        next_frame = std::max(next_frame, WallClock::now());
        std::this_thread::sleep_until(next_frame);
    }
}

} // namespace riposte::game
