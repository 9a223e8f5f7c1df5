// The devices at this screen, and what is known of them between events.
#pragma once

#include "game/app/input/menu_keys.h"
#include "game/app/input/pads.h"
#include "game/app/input/typing.h"

#include <optional>
#include <vector>

namespace riposte::game {

struct Controls {
    Pads pads;
    MenuKeys menu_keys;
    Typing typing;
    // The keys and buttons that are down and the sticks' last tilts, whoever they went to.
    std::vector<Signal> held;
    // In the window, so that it stays true through a resize. None until the mouse is used.
    std::optional<render::Point> mouse_points;
    ui::Device device = ui::Device::mouse_and_keyboard;      // what the first seat last touched
    ui::Device desk_device = ui::Device::mouse_and_keyboard; // the same, leaving pads aside
    std::optional<PadId> last_pad;                           // if that is what was last touched
    ui::PadMake pad_make = ui::PadMake::xbox;                // of the pad last touched
};

inline void note_held(Controls& controls, const Signal& signal) {
    const bool lasts = signal.kind == SignalKind::pressed ||
                       signal.kind == SignalKind::left_stick ||
                       signal.kind == SignalKind::right_stick;
    if (!lasts && signal.kind != SignalKind::released) {
        return;
    }
    const SignalKind kind = lasts ? signal.kind : SignalKind::pressed;
    std::erase_if(controls.held, [&](const Signal& held) {
        return held.kind == kind && held.input == signal.input && held.pad == signal.pad;
    });
    if (lasts) {
        controls.held.push_back(signal);
    }
}

} // namespace riposte::game
