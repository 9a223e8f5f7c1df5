// How many frames pass between a key's event and the first frame that shows it, in the real loop
// at 60 frames a second. Only the player's figure is watched, so a lit button does not count.
#pragma once

#include "game/app/loop/loop.h"
#include "game/match/danger.h"
#include "render/raster/image.h"

#include <SDL_events.h>
#include <algorithm>
#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace riposte::game {

inline constexpr int most_frames_to_show = 2;

struct TimedKey {
    std::string_view name;
    SDL_Scancode code = SDL_SCANCODE_UNKNOWN;
};

inline constexpr std::array timed_keys{
    TimedKey{"move up", SDL_SCANCODE_W},        TimedKey{"move down", SDL_SCANCODE_S},
    TimedKey{"move left", SDL_SCANCODE_A},      TimedKey{"move right", SDL_SCANCODE_D},
    TimedKey{"attack", SDL_SCANCODE_J},         TimedKey{"guard", SDL_SCANCODE_K},
    TimedKey{"reposition", SDL_SCANCODE_SPACE}, TimedKey{"brace", SDL_SCANCODE_L},
    TimedKey{"disengage", SDL_SCANCODE_C}};

// Where the frames fall between the ticks, in ticks.
struct Phase {
    double since_tick = 0;
    double first_frame = 1;
};

// Frames are never quite even, so now and then one has no tick.
inline constexpr Phase just_short_of_a_tick{0, 0.98};

using Film = std::vector<std::vector<render::Rgba>>; // of each frame, the pixels that are watched

inline std::vector<render::Rgba> pixels_within(const render::Canvas& canvas, render::Rect box) {
    const render::Capture frame = canvas.capture();
    const render::Spot least = render::nearest(canvas.to_pixel(box.corner()));
    const render::Spot most = render::nearest(canvas.to_pixel(box.far_corner()));
    std::vector<render::Rgba> pixels;
    for (int y = least.y; y < most.y; ++y) {
        for (int x = least.x; x < most.x; ++x) {
            const int place = y * frame.width + x;
            pixels.push_back(frame.pixels.at(static_cast<std::size_t>(place)));
        }
    }
    return pixels;
}

// Begins the fight afresh, presses the key, and films the frames that follow.
inline Film film_key(App& app, const FightPlan& plan, Phase phase,
                     std::optional<SDL_Scancode> key) {
    const auto send = [key](Uint32 type) {
        if (key) {
            SDL_Event event{.key = {.type = type, .keysym = {.scancode = *key}}};
            SDL_PushEvent(&event);
        }
    };
    app.seconds = 0;
    app.mode->start_fight(plan);
    for (const double ticks : {6.0, 6.0, phase.since_tick}) {
        run_frame(app, ticks * tick_seconds);
    }
    const sim::Figure* player = figure_of(app.session()->seen(), sim::PlayerId{0});
    const render::Rect body = app.view.scene.body_of(player->id).value_or(render::Rect{});
    send(SDL_KEYDOWN);
    Film film;
    for (int frame = 0; frame <= most_frames_to_show; ++frame) {
        run_frame(app, (frame == 0 ? phase.first_frame : 1) * tick_seconds);
        film.push_back(pixels_within(app.view.canvas, body));
    }
    send(SDL_KEYUP);
    run_frame(app, 0);
    return film;
}

// It counts from 1, and is one past the last frame if none differs.
inline int first_to_differ(const Film& film, const Film& other) {
    return static_cast<int>(std::ranges::mismatch(film, other).in1 - film.begin()) + 1;
}

} // namespace riposte::game
