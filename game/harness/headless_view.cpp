#include "game/harness/headless_view.h"

#include "game/harness/event_player.h"
#include "render/offscreen.h"
#include "support/files.h"
#include "support/log.h"

#include <algorithm>
#include <filesystem>
#include <fmt/format.h>

namespace riposte::game {
namespace {

AppOptions unattended(const ViewOptions& options) {
    return {.window = {.display = Display::none,
                       .width = options.width,
                       .height = options.height,
                       .gamepads = false},
            .audio = render::AudioOutput::none,
            .attended = false};
}

void set_view_up(App& app, const ViewOptions& options) {
    app.view.scene_options.hit_stop = options.hit_stop;
    app.settings.master_percent = options.sound ? app.settings.master_percent : 0;
    apply_settings(app.view, app.settings);
    app.view.inspector.set_open(options.overlays);
    app.view.inspector.show_every_layer();
}

void save_screenshot(const App& app, const ViewOptions& options) {
    if (!options.screenshot.empty() && !options.strip) {
        write_atomically(options.screenshot, render::encode_png(app.view.canvas.capture()));
    }
}

// Runs frames, and saves those that a strip asks for.
class Filming {
public:
    explicit Filming(const ViewOptions& options)
        : options_(options), next_(options.strip.value_or(Strip{}).from) {}

    // False if the frame was not drawn.
    bool run(App& app, double seconds) {
        if (!options_.strip) {
            run_frame(app, seconds);
            return true;
        }
        const Strip strip = *options_.strip;
        const auto shown = [&app] { return app.session()->fight.shown_tick(); };
        // Bars and the like take a few frames to settle.
        const sim::Ticks lead{static_cast<int>(seconds * sim::ticks_per_second) + 4};
        app.minimised = next_ > strip.to || shown() + lead < strip.from;
        run_frame(app, seconds);
        if (!app.minimised && shown() >= next_) {
            std::filesystem::path file = options_.screenshot;
            file.replace_filename(fmt::format("{}-{:05}{}", file.stem().string(), shown().value,
                                              file.extension().string()));
            write_atomically(file.string(), render::encode_png(app.view.canvas.capture()));
            next_ = shown() + strip.every - sim::Ticks{(shown() - next_).value % strip.every.value};
        }
        return !app.minimised;
    }

    void warn_if_empty() const {
        if (options_.strip && next_ == options_.strip->from) {
            log_warning(
                fmt::format("no frame was written: the fight ended before tick {}", next_.value));
        }
    }

private:
    const ViewOptions& options_;
    sim::Ticks next_;
};

ViewState state_of(App& app) {
    const render::Scene& scene = app.view.scene;
    const bool holding =
        std::ranges::any_of(app.session()->fight.seen().figures, [&](const sim::Figure& figure) {
            return scene.hold_left(figure.id) > sim::Ticks{0};
        });
    return {.wall_seconds = app.seconds,
            .holding = holding,
            .shake_x = scene.shake().x,
            .shake_y = scene.shake().y};
}

// Drives the game from outside, through its probes and the clock that it is told.
class HeadlessRun {
public:
    HeadlessRun(const Match& match, const Bot& source, const TickObserver& observer,
                const ViewOptions& options)
        : source_(source), observer_(observer), options_(options), app_(unattended(options)),
          events_(app_, [this](render::Point& cursor) { move_cursor(cursor); }) {
        set_view_up(app_, options);
        app_.mode->show_match(match);
        app_.probes = {.before_tick = [this] { before_tick(); },
                       .on_commands = [this](auto& commands) { on_commands(commands); },
                       .after_tick = [this](auto commands) { after_tick(commands); }};
    }

    ViewReport run() {
        FixedStep schedule;
        // The first frame takes no time: it lays the screen out before anything is aimed at it.
        draw_frame(0);
        for (std::int64_t due = 0; due < options_.ticks.value && !ended_;) {
            const Stalls stalls = options_.stalls;
            const bool stalled =
                stalls.every_frames > 0 && report_.frames_drawn % stalls.every_frames == 0;
            const double seconds = 1 / options_.fps + (stalled ? stalls.seconds : 0);
            due += schedule.advance(seconds);
            present(app_);
            draw_frame(seconds);
        }
        save_screenshot(app_, options_);
        filming_.warn_if_empty();
        report_.match = app_.session()->fight.live();
        return std::move(report_);
    }

private:
    void draw_frame(double seconds) {
        const Tampering& tampering = options_.tampering;
        const bool drawn = filming_.run(app_, tampering.frame_seconds
                                                  ? tampering.frame_seconds(seconds, state_of(app_))
                                                  : seconds);
        const ViewState state = state_of(app_);
        report_.frames_drawn += drawn ? 1 : 0;
        report_.frames_held += state.holding ? 1 : 0;
        if (tampering.after_frame) {
            tampering.after_frame(app_.session()->fight.live(), state);
        }
    }

    void before_tick() {
        wanted_.clear();
        source_(app_.session()->fight.seen(), wanted_);
        if (options_.route == InputRoute::sdl_events) {
            events_.act_out(wanted_);
        }
    }

    void move_cursor(render::Point& cursor) {
        if (options_.tampering.cursor) {
            options_.tampering.cursor(cursor.x, cursor.y, state_of(app_));
        }
    }

    void on_commands(std::vector<sim::Command>& commands) {
        if (options_.route == InputRoute::commands) {
            commands = wanted_;
        }
        const ViewState state = state_of(app_);
        if (state.holding) {
            report_.presses_in_hold += static_cast<int>(
                std::ranges::count(commands, sim::CommandKind::press, &sim::Command::kind));
        }
        if (options_.tampering.commands) {
            options_.tampering.commands(commands, state);
        }
    }

    void after_tick(std::span<const sim::Command> commands) {
        for (const render::Fired& fired : app_.view.scene.fired()) {
            if (fired.impact) {
                report_.fired.push_back(
                    {.tick = fired.cue.tick,
                     .impact = *fired.impact,
                     .sight = fired.sight,
                     .sound = app_.view.audio.sounded(fired.cue),
                     .touch = fired.shake_pixels > 0 || fired.rumble_percent > 0,
                     .hit_stop = fired.hit_stop,
                     .shake_pixels = fired.shake_pixels});
            }
        }
        ticks_run_ += sim::Ticks{1};
        const bool goes_on = !observer_ || observer_(app_.session()->fight.live(), commands);
        ended_ = !goes_on || ticks_run_ >= options_.ticks;
        app_.session()->pace.paused = ended_;
    }

    const Bot& source_;
    const TickObserver& observer_;
    const ViewOptions& options_;
    Filming filming_{options_};
    App app_;
    EventPlayer events_;
    std::vector<sim::Command> wanted_;
    ViewReport report_;
    sim::Ticks ticks_run_;
    bool ended_ = false;
};

} // namespace

ViewReport run_headless_view(const Match& match, const Bot& source, const TickObserver& observer,
                             const ViewOptions& options) {
    return HeadlessRun(match, source, observer, options).run();
}

int watch_headless(Replay replay, const ViewOptions& options) {
    const sim::Ticks last = std::min(replay.header.first_tick + options.ticks, last_tick(replay));
    App app(unattended(options));
    set_view_up(app, options);
    app.mode->watch(std::move(replay));
    const auto is_over = [&] { return app.session()->fight.shown_tick() >= last; };
    app.probes.before_tick = [&] { app.session()->pace.paused = is_over(); };
    Filming filming{options};
    int frames_drawn = filming.run(app, 0) ? 1 : 0;
    while (!is_over()) {
        present(app);
        frames_drawn += filming.run(app, 1 / options.fps) ? 1 : 0;
    }
    filming.warn_if_empty();
    save_screenshot(app, options);
    return frames_drawn;
}

} // namespace riposte::game
