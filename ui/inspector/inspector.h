// The designer's panels round the scene. They only read the fight; every change is a request.
#pragma once

#include "render/scene.h"
#include "sim/command.h"
#include "ui/inspector/gui.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

struct SDL_MouseButtonEvent;

namespace riposte::sim {
struct Rules;
struct World;
struct Trace;
} // namespace riposte::sim

namespace riposte::ui {

// Whether the tick on show has the hash that a replay recorded for it.
enum class HashCheck : std::uint8_t { none, matches, differs };

// The fight at the tick on show. Nothing in it is kept after the call.
struct InspectorView {
    const sim::Stage* stage = nullptr;
    const sim::Choreography* choreography = nullptr;
    const sim::Rules* rules = nullptr; // both null for a replay that cannot be re-simulated
    const sim::World* world = nullptr;
    std::uint64_t hash = 0;
    HashCheck hash_check = HashCheck::none;
    sim::Ticks first_tick; // the span that can be sought
    sim::Ticks last_tick;
    bool paused = false;
    int speed_percent = 100;
    bool controls_time = true; // false in a network game: no pause, step, seek or branch
    bool editable = true;      // false in a network game: no spawn, puppet or tune
    bool has_files = false;    // the pack can be saved and edited, unlike a replay's
    bool is_draft = false;     // the fight was started from the editor
    bool under_menu = false;   // a menu lies over the scene, so no layer is drawn there
    float step_milliseconds = 0;
    float draw_milliseconds = 0;
    // "file:line" where a key path is written in the pack; empty for a built-in value.
    std::function<std::string(std::string_view path)> place_of;
    std::span<const std::string> status_paths; // by StatusId: the key that each is compiled from
    std::vector<std::string> tuned_paths;      // of every number tuned so far
    std::string tuned_yaml;                    // the same, as a pack writes them
    std::string message; // what came of the last request, such as a refused number; or empty
};

// Replaces one value of the pack, such as entities.ogre.stats.vigor, without touching its files.
struct Tune {
    std::string path;
    std::string value;
};

// Commands and tunes that come while a past tick is on show, or in a replay, branch there first.
struct InspectorRequests {
    std::optional<bool> pause;
    std::optional<int> speed_percent;
    std::optional<sim::Ticks> seek; // pause and show it; last_tick + 1 steps a live fight once
    bool branch = false;            // drop what follows the tick on show, and play on from it
    bool retry = false;             // the same fight from its start, with what has been tuned
    bool save_replay = false;
    std::vector<sim::Command> commands; // for the next tick; step once if paused. Set `player`
    std::vector<Tune> tunes;            // the world on show carries on under the new rules
    bool reset_tunes = false;
    bool save_tunes = false;         // into the pack's files
    bool edit = false;               // go to the editor, with what has been tuned
    std::optional<sim::Cue> preview; // for Scene::preview and Audio::preview
};

// What the view really did about a cue: the contract's live check.
struct CueFeedback {
    render::Fired fired;
    bool sound = false;
    bool muted = false; // no sound could have been heard
};

class Inspector : public inspector::Gui {
public:
    // All must outlive it. It starts closed, and costs nothing until it is opened.
    Inspector(SDL_Renderer* renderer, render::Canvas& canvas, const render::Scene& scene);
    ~Inspector();
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;

    void set_open(bool open);
    [[nodiscard]] bool is_open() const;
    void show_every_layer(); // over the scene
    // The output's pixels that the scene gets: the middle while open, otherwise all of them.
    [[nodiscard]] render::Rect scene_pixels() const;

    // Give it every event, render resets too. True means that the game must not see it: a click on
    // a panel, a click in the scene while paused, or typing in a field. Never true for a release.
    // While a menu lies over the scene, the pointer there is the menu's.
    bool handle(const SDL_Event& event, bool under_menu = false);

    // The history behind the timeline, the log and the scores. While it is open, record every tick
    // after recorded_until() up to last_tick, in order; a long past may take several frames.
    void record(const sim::Choreography& choreography, const sim::Trace& trace, std::uint64_t hash);
    [[nodiscard]] std::optional<sim::Ticks> recorded_until() const;
    void forget_after(sim::Ticks tick); // on a branch
    void forget_fight();                // on a retry, a reload or another fight
    // For each of Scene::fired(), after every feed and preview, open or not.
    void note(const CueFeedback& feedback);

    // After Canvas::end_frame and before presenting. Closed, it draws and asks for nothing.
    InspectorRequests draw(const InspectorView& view, float elapsed_seconds);

private:
    bool keeps_click(const SDL_MouseButtonEvent& press, bool under_menu);

    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace riposte::ui
