// What the replay viewer's bar shows, and what its buttons and keys ask for.
#pragma once

#include "render/shapes.h"
#include "sim/math/units.h"
#include "ui/bindings.h"

#include <optional>
#include <string>

namespace riposte::ui {

// The bar takes the place of the action bar.
struct Transport {
    sim::Ticks tick;
    sim::Ticks length;
    bool playing = true;
    int speed_percent = 100;
    std::string note;           // such as the tick's hash, or why it cannot be re-simulated
    bool technical = true;      // it shows the tick, the note, single steps and Dump
    std::optional<PadMake> pad; // whose buttons it names, in place of keys
    float screen_bottom = render::screen_height;
};

enum class TransportAction : std::uint8_t {
    step_back,
    play_or_pause,
    step_forward,
    slower,
    faster,
    dump_state,
    seek,
    leave
};

struct TransportRequest {
    TransportAction action = TransportAction::play_or_pause;
    sim::Ticks tick; // seek
};

// What a click or a drag at this point of the bar asks for.
std::optional<TransportRequest> transport_at(const Transport& transport, float x, float y);
// The same for a key or a pad's button. `repeated` is a key that is kept down.
std::optional<TransportRequest> transport_for(const Transport& transport, Input input,
                                              bool repeated);

} // namespace riposte::ui
