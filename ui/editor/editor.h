// The editor's panels round a painted room. They only read the pack; every change is a request.
#pragma once

#include "render/shapes.h"
#include "sim/stage.h"
#include "support/yaml/data.h"
#include "support/yaml/keys.h"
#include "ui/inspector/gui.h"

#include <memory>

namespace riposte::render {
class Scene;
} // namespace riposte::render

namespace riposte::ui {

// An error or a warning of `check`.
struct Finding {
    yaml::KeyPath path;
    bool is_error = false;
    std::string place; // "rooms.yaml:12"
    std::string key;   // rooms.hold.doors.1.at
    std::string message;
};

// How one bot did. Rates run from 0 to 1.
struct SweepLine {
    std::string bot;
    double win_rate = 0;
    double low = 0; // of its 95% interval
    double high = 0;
    double median_seconds = 0;
    double health_lost = 0;
    std::optional<double> win_rate_before; // in the last sweep of this encounter
};

struct SweepView {
    std::string encounter; // empty before the first
    int done = 0;          // fights
    int total = 0;
    std::vector<SweepLine> lines; // once all are done
    bool is_stale = false;        // the pack has changed since
};

enum class EditorQuestion : std::uint8_t { none, shipped, changed_meanwhile, unsaved };

// Nothing in it is kept after the call.
struct EditorView {
    const yaml::Data& pack;  // in its long form, with rows by position
    const yaml::Type& type;  // of a pack
    const sim::Stage& stage; // of the latest draft that loaded
    const SweepView& sweep;
    // What a reference may name, or the art that an id under this key may.
    std::function<std::span<const std::string>(const yaml::Type& type, std::string_view key)> names;
    std::span<const Finding> findings;
    std::span<const sim::Box> cut_off; // floor that the party cannot walk to
    sim::Vec2 room_size;               // of the room that is painted
    std::string location;
    std::string message; // what came of the last request
    bool message_is_bad = false;
    bool loads = true;
    bool is_shipped = false;
    bool is_unsaved = false;
    bool can_undo = false;
    bool can_redo = false;
    EditorQuestion question = EditorQuestion::none;
};

// What the editor looks at.
struct EditorSight {
    std::string room; // an id; empty for the plain room of an encounter that names none
    std::optional<std::size_t> encounter; // among the pack's own
    std::optional<sim::Vec2> size;        // as the draft has it, if the room is the pack's own
    friend bool operator==(const EditorSight&, const EditorSight&) = default;
};

enum class EditorOrder : std::uint8_t {
    none,
    undo,
    redo,
    save,
    play,
    sweep,
    close,
    // Answers to a question.
    save_as_copy,
    save_as_user,
    discard,
    cancel,
};

struct EditorRequests {
    std::vector<yaml::Edit> edits; // one step to undo; they come before the order
    EditorOrder order = EditorOrder::none;
};

class Editor : public inspector::Gui {
public:
    // All must outlive it.
    Editor(SDL_Renderer* renderer, render::Canvas& canvas, const render::Scene& scene);
    ~Editor();
    Editor(const Editor&) = delete;
    Editor& operator=(const Editor&) = delete;

    void handle(const SDL_Event& event); // every one, render resets too
    void let_go();                       // of keys and buttons whose release it will not see
    void select(const yaml::KeyPath& path);

    // Call it before the room is painted. The sight follows the selection.
    const EditorSight& look_at(const yaml::Data& pack);
    [[nodiscard]] render::Rect scene_pixels() const;
    [[nodiscard]] sim::Box frame_in(sim::Vec2 room_size) const; // the floor that is in view

    // After Canvas::end_frame and before presenting.
    EditorRequests draw(const EditorView& view, float elapsed_seconds);

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace riposte::ui
