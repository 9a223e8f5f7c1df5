// The gamepads that are plugged in, and which seat on the couch each belongs to.
#pragma once

#include "game/app/input/signal.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

struct SDL_ControllerAxisEvent;

namespace riposte::game {

// A place at this screen. Seat 0 also has the keyboard and the mouse.
using SeatIndex = std::size_t;

// For a joystick that looks like a gamepad, but whose buttons SDL does not know.
std::optional<std::string> unmapped_pad_notice(int device_index);

// SDL sees a pad that moves between Bluetooth and a cable as two pads, which may overlap in time
// and need agree only in their vendor.
class Pads {
public:
    Pads() = default;
    ~Pads();
    Pads(const Pads&) = delete;
    Pads& operator=(const Pads&) = delete;

    // Returns the seat that the pad takes back: the one that lost the pad most like it, if any.
    std::optional<SeatIndex> plug(int device_index);
    // Returns the seat that has lost it, unless a newer pad like it was waiting to take over.
    std::optional<SeatIndex> unplug(PadId pad);

    // Nothing, while a stick rests or a trigger has not crossed its threshold.
    std::optional<Signal> read_axis(const SDL_ControllerAxisEvent& event);

    [[nodiscard]] std::optional<SeatIndex> seat_of(PadId pad) const;
    [[nodiscard]] std::optional<PadId> pad_at(SeatIndex seat) const;
    [[nodiscard]] bool has_pad(SeatIndex seat) const { return pad_at(seat).has_value(); }
    [[nodiscard]] ui::PadMake make_of(PadId pad) const;
    // False if that seat has a pad, or if this one may well be a guest's on a new connection.
    [[nodiscard]] bool may_take_first_seat(PadId pad) const;
    // Gives the pad a seat from `first` on, if there is one. A guest's is one that has lost its
    // pad, or else the lowest that is free.
    std::optional<SeatIndex> seat(PadId pad, SeatIndex first);
    void unseat(PadId pad);
    void unseat_all();

    void rumble(SeatIndex seat, int percent, int milliseconds);

private:
    static constexpr std::size_t axis_count = 6; // two sticks and two triggers
    struct Pad {
        PadId id = 0;
        PadId newest_when_seated = 0; // ids only grow, so any pad with a higher one came since
        std::uint16_t vendor = 0;
        std::uint16_t product = 0;
        std::string serial; // often empty
        ui::PadMake make = ui::PadMake::xbox;
        std::optional<SeatIndex> seat;
        std::array<float, axis_count> axes{};
        std::array<bool, axis_count> pulled{};
    };

    // Whether `newer` could be the seated pad again, on another connection.
    static bool may_replace(const Pad& newer, const Pad& seated);
    Pad* find(PadId id);

    std::vector<Pad> pads_;
    std::vector<Pad> lost_; // unplugged, each with the seat that is kept for it
};

} // namespace riposte::game
