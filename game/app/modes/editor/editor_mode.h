// The editor, and the fights that are played from it.
#pragma once

#include "game/app/flow/mode.h"
#include "game/app/modes/editor/showing.h"
#include "game/app/modes/editor/trial.h"

namespace riposte::game {

// The room or else the encounter with this id or, with neither, the first room. Throws BadInput if
// the pack has none such.
yaml::KeyPath place_to_edit(const Workbench& bench, std::string_view room,
                            std::string_view encounter = "");

class EditorMode : public Mode {
public:
    EditorMode(Services& services, Workbench bench, const yaml::KeyPath& selection);
    // From a fight, with what has been tuned in it. `saves` then asks to save that.
    EditorMode(Services& services, Workbench bench, const FightPlan& fight, bool saves);
    ~EditorMode() override; // unsaved work that nobody was asked about is kept in a copy

    bool handle(const ui::Request& request) override;
    void update() override;
    bool take_event(const SDL_Event& event) override;
    bool draw_alone(double frame_seconds) override;
    [[nodiscard]] std::optional<render::Rect> field_pixels() const override;
    bool may_quit() override;
    [[nodiscard]] bool plays_a_draft() const override { return true; }

    [[nodiscard]] const ui::Editor& editor() const { return editor_; }
    [[nodiscard]] const Workbench& bench() const { return bench_; }

private:
    enum class Exit : std::uint8_t { none, to_title, from_game };

    void leave() override;
    [[nodiscard]] bool has_next() const override { return false; }
    [[nodiscard]] bool is_editing() const { return !is_closed_ && session() == nullptr; }

    void poll_files();
    void or_tell(const std::function<void()>& work); // a BadInput becomes the message
    void tell(std::string message, bool is_bad = false);
    void take_tuned(const Pack& tuned);
    void apply(const std::vector<yaml::Edit>& edits);
    void obey(ui::EditorOrder order);
    sim::EncounterId fight_on_show();
    void play();
    void save();
    void move_to(const std::string& location);
    void list_saved_world();
    void go(Exit exit);
    void give_back_scene();

    Workbench bench_;
    ui::Editor editor_;
    Showing showing_;
    BackgroundSweep sweep_;
    bool is_shipped_;
    std::string message_;
    bool message_is_bad_ = false;
    ui::EditorQuestion question_ = ui::EditorQuestion::none;
    Exit exit_ = Exit::none; // what waits on the question
    bool is_closed_ = false;
};

} // namespace riposte::game
