// Acts a tick's commands out as SDL key and mouse events, for the real input to read back.
#pragma once

#include "game/app/loop/loop.h"

namespace riposte::game {

class EventPlayer {
public:
    // Each place of the cursor, in logical units, passes through `on_cursor`.
    EventPlayer(App& app, std::function<void(render::Point&)> on_cursor)
        : app_(app), on_cursor_(std::move(on_cursor)) {}

    // The commands are those of a bot that has been through by_hand.
    void act_out(std::span<const sim::Command> commands);

private:
    void press(sim::PlayerId player, const sim::command::Press& command);
    void walk(sim::Heading heading);
    void point_at(sim::Vec2 floor);
    void tap(ui::Control control);
    void set(ui::Control control, bool down);

    App& app_;
    std::function<void(render::Point&)> on_cursor_;
    render::Point mouse_points_{0, 0};
    sim::Heading walking_;
    std::array<bool, ui::control_count> down_{};
};

} // namespace riposte::game
