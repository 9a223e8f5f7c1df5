#include "game/app/input/hands.h"

#include "game/match/danger.h"

#include <algorithm>

namespace riposte::game {
namespace {

// Walking past a foe should not steal the target, so the left stick must point more exactly.
constexpr sim::Degrees aiming_cone{60};
constexpr sim::Degrees walking_cone{30};

std::optional<sim::Action> stance_of(ui::Control control) {
    if (control == ui::Control::guard) {
        return sim::Action::guard;
    }
    return control == ui::Control::brace ? std::optional(sim::Action::brace) : std::nullopt;
}

bool keeps_stance(const sim::Figure& self, sim::Action stance) {
    const auto activity =
        stance == sim::Action::guard ? sim::Activity::guard : sim::Activity::brace;
    return self.activity == activity || self.buffered == stance;
}

} // namespace

void Hands::handle(const Signal& signal, const OnScreen& screen, const ui::Bindings& bindings,
                   ui::StanceMode stances) {
    if (const std::optional<ui::Control> control = pressed_control(signal, bindings)) {
        press({signal.input, *control}, screen, stances);
    } else if (signal.kind == SignalKind::released) {
        release(signal.input, stances);
    } else {
        tilt(signal);
    }
}

void Hands::tilt(const Signal& signal) {
    if (signal.kind == SignalKind::left_stick) {
        left_stick_ = signal.point;
    } else if (signal.kind == SignalKind::right_stick) {
        right_stick_ = signal.point;
    }
}

void Hands::press(Held pressed, const OnScreen& screen, ui::StanceMode stances) {
    std::erase_if(held_, [&](const Held& held) { return held.input == pressed.input; });
    held_.push_back(pressed);
    fresh_.push_back(pressed);
    const sim::Figure* self = figure_of(screen.seen, player_);
    if (self == nullptr) {
        return;
    }
    switch (pressed.control) {
    case ui::Control::attack:
        return attack(pressed.input, screen, *self);
    case ui::Control::guard:
    case ui::Control::brace:
        return raise_stance(*stance_of(pressed.control), *self, stances);
    case ui::Control::reposition:
        return dash(screen, *self);
    case ui::Control::next_target:
        keeps_target_ = true;
        kept_ = {};
        [[fallthrough]];
    default:
        if (const auto& sent = ui::sent_by(pressed.control).command) {
            queue(*sent);
        }
    }
}

void Hands::attack(ui::Input input, const OnScreen& screen, const sim::Figure& self) {
    const sim::FighterId foe = meant_foe(input, screen, self);
    keeps_target_ = keeps_target_ && (!foe || foe == self.target);
    queue(sim::command::Press{sim::Action::attack, foe});
}

void Hands::dash(const OnScreen& screen, const sim::Figure& self) {
    const sim::Figure* foe =
        sim::find_figure(screen.seen, prompted_foe(sim::Action::reposition, self));
    if (foe != nullptr && !walking() && !heading_of(right_stick_)) {
        queue(sim::command::Press{sim::Action::reposition, foe->id,
                                  sim::heading_to(self.position, foe->position)});
    } else {
        queue(sim::command::Press{.action = sim::Action::reposition,
                                  .aim = dash_heading(screen, self)});
    }
}

// The target, if it is one of several.
sim::FighterId Hands::prompted_foe(sim::Action answer, const sim::Figure& self) const {
    sim::FighterId foe;
    for (const OpenRead& prompt : prompts_) {
        if (prompt.answer == answer && (!foe || prompt.foe == self.target)) {
            foe = prompt.foe;
        }
    }
    return foe;
}

void Hands::raise_stance(sim::Action stance, const sim::Figure& self, ui::StanceMode stances) {
    const bool drops = stances == ui::StanceMode::toggle && keeps_stance(self, stance);
    queue(drops ? sim::command::Any{sim::command::Release{stance}} : sim::command::Press{stance});
    // A read needs only a tap, and a stance left up would spoil the next and starve stamina.
    if (!drops && prompted_foe(stance, self)) {
        queue(sim::command::Release{stance});
    }
}

void Hands::release(ui::Input input, ui::StanceMode stances) {
    const auto released = std::ranges::find(held_, input, &Held::input);
    if (released == held_.end()) {
        return;
    }
    const ui::Control control = released->control;
    held_.erase(released);
    const bool still_held = std::ranges::find(held_, control, &Held::control) != held_.end();
    const std::optional<sim::Action> stance = stance_of(control);
    if (stance && !still_held && stances == ui::StanceMode::hold) {
        queue(sim::command::Release{*stance});
    }
}

void Hands::let_go(ui::StanceMode stances) {
    while (!held_.empty()) {
        release(held_.back().input, stances);
    }
    fresh_.clear();
    left_stick_ = right_stick_ = {0, 0};
}

void Hands::keep_holding(const Signal& signal, const ui::Bindings& bindings,
                         ui::StanceMode stances) {
    tilt(signal);
    const std::optional<ui::Control> control = pressed_control(signal, bindings);
    if (!control) {
        return;
    }
    held_.push_back({signal.input, *control});
    const std::optional<sim::Action> stance = stance_of(*control);
    if (!stance || stances != ui::StanceMode::hold) {
        return;
    }
    // If no tick has passed since let_go, the stance is still up, and must not be raised anew.
    if (std::erase(waiting_, sim::Command{player_, sim::command::Release{*stance}}) == 0) {
        queue(sim::command::Press{*stance});
    }
}

void Hands::watch(const sim::Choreography& seen) {
    const bool picking = std::ranges::find(waiting_, sim::CommandKind::select,
                                           &sim::Command::kind) != waiting_.end();
    if (!keeps_target_ || picking) {
        return;
    }
    const sim::Figure* self = figure_of(seen, player_);
    const auto can_fight = [&](sim::FighterId id) {
        const sim::Figure* foe = sim::find_figure(seen, id);
        return foe != nullptr && is_foe(*self, *foe);
    };
    keeps_target_ = self != nullptr && can_fight(kept_ ? kept_ : self->target);
    kept_ = keeps_target_ ? self->target : sim::FighterId{};
}

void Hands::drain(std::vector<sim::Command>& commands) {
    const sim::Heading walk = walking() ? walk_with(held_) : walk_with(fresh_);
    if (walk != sent_walk_) {
        queue(sim::command::Move{walk});
        sent_walk_ = walk;
    }
    commands.insert(commands.end(), waiting_.begin(), waiting_.end());
    waiting_.clear();
    fresh_.clear();
}

void Hands::queue(const sim::command::Any& what) {
    waiting_.push_back({player_, what});
}

sim::Heading Hands::walk_with(const std::vector<Held>& keys) const {
    // Of two opposite keys the later wins, so that rolling from one to the other never stalls.
    int across = 0;
    int down = 0;
    for (const Held& key : keys) {
        if (key.control == ui::Control::move_left || key.control == ui::Control::move_right) {
            across = key.control == ui::Control::move_left ? -1 : 1;
        } else if (key.control == ui::Control::move_up || key.control == ui::Control::move_down) {
            down = key.control == ui::Control::move_up ? -1 : 1;
        }
    }
    return across != 0 || down != 0 ? eight_way(across, down) : heading_of(left_stick_);
}

// Naming nobody leaves the target as it is.
sim::FighterId Hands::meant_foe(ui::Input input, const OnScreen& screen,
                                const sim::Figure& self) const {
    const bool clicks = input.kind == ui::InputKind::mouse_button && cursor_;
    const sim::FighterId prompted = prompted_foe(sim::Action::attack, self);
    if (prompted && !heading_of(right_stick_) && !(clicks && foe_under(screen, self, *cursor_))) {
        return prompted;
    }
    if (clicks) {
        return keeps_target_ ? foe_under(screen, self, *cursor_) : foe_at(screen, self, *cursor_);
    }
    if (const sim::Heading aim = heading_of(right_stick_)) {
        return foe_toward(screen.seen, self, aim, aiming_cone);
    }
    return keeps_target_ ? sim::FighterId{}
                         : foe_toward(screen.seen, self, walk_with(held_), walking_cone);
}

sim::Heading Hands::dash_heading(const OnScreen& screen, const sim::Figure& self) const {
    if (walking()) {
        return snapped(walk_with(held_));
    }
    if (const sim::Heading aim = heading_of(right_stick_)) {
        return snapped(aim);
    }
    const sim::Figure* foe = sim::find_figure(screen.seen, self.target);
    if (!cursor_) {
        return snapped(foe != nullptr && is_foe(self, *foe)
                           ? sim::heading_to(self.position, foe->position)
                           : self.facing);
    }
    return snapped(sim::heading_to(self.position, screen.scene.to_floor(*cursor_), self.facing));
}

} // namespace riposte::game
