#include "game/app/input/pads.h"

#include <SDL.h>
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <memory>
#include <tuple>

namespace riposte::game {
namespace {

// A worn stick rests as far out as 15% on each axis, and few reach the rim.
constexpr float stick_dead_zone = 0.25F;
constexpr float stick_full_tilt = 0.85F;
// The gap keeps a trembling finger from pressing twice.
constexpr float trigger_pulls_at = 0.35F;
constexpr float trigger_lets_go_at = 0.25F;

render::Point past_dead_zone(render::Point stick) {
    const float tilt = std::hypot(stick.x, stick.y);
    if (tilt <= stick_dead_zone) {
        return {0, 0};
    }
    const float share = (tilt - stick_dead_zone) / (stick_full_tilt - stick_dead_zone);
    return stick / tilt * std::min(share, 1.0F);
}

ui::PadMake make_at(int device_index) {
    switch (SDL_GameControllerTypeForIndex(device_index)) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return ui::PadMake::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return ui::PadMake::nintendo;
    default:
        return ui::PadMake::xbox;
    }
}

} // namespace

std::optional<std::string> unmapped_pad_notice(int device_index) {
    const SDL_JoystickType type = SDL_JoystickGetDeviceType(device_index);
    if (SDL_IsGameController(device_index) == SDL_TRUE ||
        (type != SDL_JOYSTICK_TYPE_UNKNOWN && type != SDL_JOYSTICK_TYPE_GAMECONTROLLER)) {
        return std::nullopt;
    }
    // Pedals, tilt sensors and some keyboards are joysticks too.
    const std::unique_ptr<SDL_Joystick, void (*)(SDL_Joystick*)> device(
        SDL_JoystickOpen(device_index), SDL_JoystickClose);
    if (!device || SDL_JoystickNumAxes(device.get()) < 2 ||
        SDL_JoystickNumButtons(device.get()) < 4) {
        return std::nullopt;
    }
    const char* name = SDL_JoystickName(device.get());
    return fmt::format(
        "The pad \"{}\" cannot be used until SDL_GAMECONTROLLERCONFIG maps its buttons.",
        name != nullptr ? name : "");
}

Pads::~Pads() {
    for (const Pad& pad : pads_) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad.id));
    }
}

Pads::Pad* Pads::find(PadId id) {
    const auto pad = std::ranges::find(pads_, id, &Pad::id);
    return pad == pads_.end() ? nullptr : &*pad;
}

std::optional<SeatIndex> Pads::plug(int device_index) {
    const PadId id = SDL_JoystickGetDeviceInstanceID(device_index);
    SDL_GameController* device =
        find(id) == nullptr ? SDL_GameControllerOpen(device_index) : nullptr;
    if (device == nullptr) {
        return std::nullopt;
    }
    const char* serial = SDL_GameControllerGetSerial(device);
    Pad pad{.id = id,
            .newest_when_seated = id,
            .vendor = SDL_GameControllerGetVendor(device),
            .product = SDL_GameControllerGetProduct(device),
            .serial = serial != nullptr ? serial : "",
            .make = make_at(device_index)};
    const auto likeness = [&pad](const Pad& other) {
        return std::tuple(other.vendor == pad.vendor,
                          !pad.serial.empty() && other.serial == pad.serial,
                          other.product == pad.product);
    };
    // Of two that are as alike, the latest to go is the one whose cable was just changed.
    const auto lost = std::ranges::max_element(lost_, {}, likeness);
    if (lost != lost_.end() && lost->vendor == pad.vendor) {
        pad.seat = lost->seat;
        lost_.erase(lost);
    }
    pads_.push_back(pad);
    return pad.seat;
}

std::optional<SeatIndex> Pads::unplug(PadId pad) {
    if (find(pad) == nullptr) {
        return std::nullopt;
    }
    const Pad gone = *find(pad);
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(pad));
    std::erase_if(pads_, [pad](const Pad& other) { return other.id == pad; });
    if (!gone.seat) {
        return std::nullopt;
    }
    for (Pad& other : pads_) {
        if (!other.seat && may_replace(other, gone)) {
            other.seat = gone.seat;
            return std::nullopt;
        }
    }
    lost_.insert(lost_.begin(), gone);
    return gone.seat;
}

bool Pads::may_replace(const Pad& newer, const Pad& seated) {
    const bool serials_differ =
        !newer.serial.empty() && !seated.serial.empty() && newer.serial != seated.serial;
    return newer.id > seated.newest_when_seated && newer.vendor == seated.vendor && !serials_differ;
}

bool Pads::may_take_first_seat(PadId pad) const {
    const auto asking = std::ranges::find(pads_, pad, &Pad::id);
    if (has_pad(0) || asking == pads_.end()) {
        return false;
    }
    if (!lost_.empty()) {
        return std::ranges::count(lost_, std::optional<SeatIndex>(0), &Pad::seat) > 0;
    }
    return std::ranges::none_of(
        pads_, [&](const Pad& guest) { return guest.seat && may_replace(*asking, guest); });
}

std::optional<Signal> Pads::read_axis(const SDL_ControllerAxisEvent& event) {
    Pad* pad = find(event.which);
    const std::size_t axis = event.axis;
    if (pad == nullptr || axis >= pad->axes.size()) {
        return std::nullopt;
    }
    const float value = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        const bool pulled = value > (pad->pulled[axis] ? trigger_lets_go_at : trigger_pulls_at);
        if (pulled == pad->pulled[axis]) {
            return std::nullopt;
        }
        pad->pulled[axis] = pulled;
        return Signal{.kind = pulled ? SignalKind::pressed : SignalKind::released,
                      .input = ui::trigger_input(event.axis),
                      .pad = pad->id};
    }
    const bool left = axis < SDL_CONTROLLER_AXIS_RIGHTX;
    const std::size_t x_axis = left ? SDL_CONTROLLER_AXIS_LEFTX : SDL_CONTROLLER_AXIS_RIGHTX;
    const auto tilt = [&] { return past_dead_zone({pad->axes[x_axis], pad->axes[x_axis + 1]}); };
    const render::Point before = tilt();
    pad->axes[axis] = value;
    if (tilt() == before) {
        return std::nullopt;
    }
    return Signal{.kind = left ? SignalKind::left_stick : SignalKind::right_stick,
                  .point = tilt(),
                  .pad = pad->id};
}

std::optional<SeatIndex> Pads::seat_of(PadId pad) const {
    const auto found = std::ranges::find(pads_, pad, &Pad::id);
    return found == pads_.end() ? std::nullopt : found->seat;
}

std::optional<PadId> Pads::pad_at(SeatIndex seat) const {
    const auto found = std::ranges::find(pads_, std::optional(seat), &Pad::seat);
    return found == pads_.end() ? std::nullopt : std::optional(found->id);
}

ui::PadMake Pads::make_of(PadId pad) const {
    const auto found = std::ranges::find(pads_, pad, &Pad::id);
    return found == pads_.end() ? ui::PadMake::xbox : found->make;
}

std::optional<SeatIndex> Pads::seat(PadId pad, SeatIndex first) {
    SeatIndex place = first;
    while (has_pad(place)) {
        ++place;
    }
    for (const Pad& lost : lost_) {
        if (first > 0 && lost.seat >= first) {
            place = lost.seat.value_or(place);
        }
    }
    Pad* found = find(pad);
    if (found == nullptr || place >= sim::max_players) {
        return std::nullopt;
    }
    std::erase_if(lost_, [place](const Pad& lost) { return lost.seat == place; });
    found->seat = place;
    found->newest_when_seated = pads_.back().id;
    return place;
}

void Pads::unseat(PadId pad) {
    if (Pad* found = find(pad)) {
        found->seat.reset();
    }
}

void Pads::unseat_all() {
    for (Pad& pad : pads_) {
        pad.seat.reset();
    }
    lost_.clear();
}

void Pads::rumble(SeatIndex seat, int percent, int milliseconds) {
    const auto strength = static_cast<Uint16>(std::clamp(percent, 0, 100) * 0xFFFF / 100);
    for (const Pad& pad : pads_) {
        if (pad.seat == seat && strength > 0) {
            SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(pad.id), strength, strength,
                                     static_cast<Uint32>(milliseconds));
        }
    }
}

} // namespace riposte::game
