// The gamepads that are plugged in, and which seat on the couch each belongs to.
#pragma once

#include "game/app/input/signal.h"

#include <array>
#include <vector>

struct SDL_ControllerAxisEvent;

namespace riposte::game {

// A place at this screen. Seat 0 also has the keyboard and the mouse.
using SeatIndex = std::size_t;

class Pads {
public:
    Pads() = default;
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    // Returns the seat that the pad takes back, if one had lost its pad.
    std::optional<SeatIndex> plug(int device_index);
    // Returns the seat that has lost it. The seat is kept for the next pad of that model.
    std::optional<SeatIndex> unplug(PadId pad);

    // Nothing, while a stick rests or a trigger has not crossed its threshold.
    std::optional<Signal> read_axis(const SDL_ControllerAxisEvent& event);

    [[nodiscard]] std::optional<SeatIndex> seat_of(PadId pad) const;
    [[nodiscard]] std::optional<PadId> pad_at(SeatIndex seat) const;
    [[nodiscard]] bool has_pad(SeatIndex seat) const { return pad_at(seat).has_value(); }
    [[nodiscard]] ui::PadMake make_of(PadId pad) const;
    // Gives the pad the lowest seat from `first` on that is free or has lost its pad, if any.
    std::optional<SeatIndex> seat(PadId pad, SeatIndex first);
    void unseat(PadId pad);
    void unseat_all();

    void rumble(SeatIndex seat, int percent, int milliseconds);

private:
    static constexpr std::size_t axis_count = 6; // two sticks and two triggers
    struct Pad {
        PadId id = 0;
        std::string model; // SDL's GUID
        ui::PadMake make = ui::PadMake::xbox;
        std::optional<SeatIndex> seat;
        std::array<float, axis_count> axes{};
        std::array<bool, axis_count> pulled{};
    };
    struct LostPad {
        std::string model;
        SeatIndex seat = 0;
    };

    Pad* find(PadId id);

    std::vector<Pad> pads_;
    std::vector<LostPad> lost_;
};

} // namespace riposte::game
