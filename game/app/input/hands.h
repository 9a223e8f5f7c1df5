// One player's signals, turned into commands. It works from events and never polls a device, so a
// tap between two ticks survives.
#pragma once

#include "game/app/input/aim.h"
#include "game/app/input/signal.h"
#include "game/match/turns.h"
#include "sim/command.h"
#include "ui/settings.h"

namespace riposte::game {

class Hands {
public:
    explicit Hands(sim::PlayerId player) : player_(player) {}

    void handle(const Signal& signal, const OnScreen& screen, const ui::Bindings& bindings,
                ui::StanceMode stances);
    // Where the mouse is while the player uses it, and nothing while they use keys alone or a pad.
    void set_cursor(std::optional<render::Point> cursor) { cursor_ = cursor; }
    // The reads that the turns clock is offering. A press that is one of them goes at its foe.
    void set_prompts(std::vector<OpenRead> prompts) { prompts_ = std::move(prompts); }
    // As if every key and stick were released.
    void let_go(ui::StanceMode stances);
    // A key or stick that is already held as play goes on. It walks or keeps up a stance, and does
    // nothing else.
    void keep_holding(const Signal& signal, const ui::Bindings& bindings, ui::StanceMode stances);

    // Once a tick, before `drain`: a target that was picked by hand is let go when it is gone.
    void watch(const sim::Choreography& seen);
    // Appends what has gathered since the last tick.
    void drain(std::vector<sim::Command>& commands);

    [[nodiscard]] sim::PlayerId player() const { return player_; }
    [[nodiscard]] bool walking() const { return static_cast<bool>(walk_with(held_)); }

private:
    struct Held {
        ui::Input input;
        ui::Control control = ui::Control::attack;
    };

    void tilt(const Signal& signal);
    void press(Held pressed, const OnScreen& screen, ui::StanceMode stances);
    void release(ui::Input input, ui::StanceMode stances);
    void raise_stance(sim::Action stance, const sim::Figure& self, ui::StanceMode stances);
    void attack(ui::Input input, const OnScreen& screen, const sim::Figure& self);
    void dash(const OnScreen& screen, const sim::Figure& self);
    void queue(const sim::command::Any& what);
    [[nodiscard]] sim::FighterId prompted_foe(sim::Action answer, const sim::Figure& self) const;
    [[nodiscard]] sim::Heading walk_with(const std::vector<Held>& keys) const;
    [[nodiscard]] sim::FighterId meant_foe(ui::Input input, const OnScreen& screen,
                                           const sim::Figure& self) const;
    [[nodiscard]] sim::Heading dash_heading(const OnScreen& screen, const sim::Figure& self) const;

    sim::PlayerId player_;
    std::vector<Held> held_;
    std::vector<Held> fresh_; // pressed since the last tick, whether or not still held
    std::optional<render::Point> cursor_;
    std::vector<OpenRead> prompts_;
    render::Point left_stick_{0, 0};
    render::Point right_stick_{0, 0};
    // Next target chose the present one. The simulation says whom, so `watch` has to learn it.
    bool keeps_target_ = false;
    sim::FighterId kept_;
    // Unknown at first: a fight that is taken over may have its fighter in mid-stride.
    std::optional<sim::Heading> sent_walk_;
    std::vector<sim::Command> waiting_;
};

} // namespace riposte::game
