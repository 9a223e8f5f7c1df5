// What a host and a client say to each other. Decoding checks every size and range.
#pragma once

#include "sim/command.h"

#include <string>
#include <variant>
#include <vector>

namespace riposte::game {

// Raised when the bytes of any message change, as they do when sim::Command gains a field.
inline constexpr int protocol_version = 2;

inline constexpr std::size_t max_client_packet_bytes = 4096;
inline constexpr std::size_t max_host_packet_bytes = std::size_t{12} << 20U; // a pack and a world
inline constexpr std::size_t max_commands_in_input = 48;
inline constexpr std::size_t max_ticks_in_packet = 120;
inline constexpr std::size_t max_name_bytes = 32;
inline constexpr std::size_t max_ask_bytes = 1024;
inline constexpr std::size_t seat_secret_bytes = 32;

inline constexpr double silence_limit_seconds = 4; // then the other end counts as lost
inline constexpr double keep_alive_seconds = 0.05;
inline constexpr double milliseconds_per_second = 1000;

// A client's first message after the handshake.
struct Hello {
    std::string name;
    // To reclaim a seat: the HMAC of the handshake's binding, keyed with the seat's secret. So
    // another host, even one that poses as this one, gets nothing that it could use.
    std::string seat_proof;
};

struct StampedCommand {
    sim::Ticks tick;
    sim::Command command;
};

// Sent every tick, and repeats each command until the host has it.
struct Input {
    std::uint32_t fight = 0;
    std::uint32_t sent_at_milliseconds = 0;
    sim::Ticks has_through;         // the client holds every tick up to this one
    std::uint32_t first_number = 0; // of commands[0], among the client's in this fight
    std::vector<StampedCommand> commands;
};

struct RepairRequest {
    std::uint32_t fight = 0;
    sim::Ticks tick; // the first whose hash differed
};

struct Leave {
    bool keeps_seat = false; // otherwise the fighter leaves too
};

// For the host's owner, such as a choice between two fights of a run.
struct Ask {
    std::string text;
};

using ClientMessage = std::variant<Hello, Input, RepairRequest, Leave, Ask>;

RIPOSTE_ENUM(FarewellReason, ended, wrong_code, too_many_guesses, full, other_version, silent,
             replaced, bad_packet)

// Its bytes never change: it also tells a client of another version why it is refused.
struct Farewell {
    FarewellReason reason = FarewellReason::ended;
    std::string detail; // the host's version, or the seconds to wait
};

// Begins a fight for a client: on joining, and again on each retry or new encounter.
struct Welcome {
    std::uint32_t fight = 0; // counts from 1
    sim::PlayerId player;
    std::string seat_secret;
    std::string pack;
    std::string setup;
    std::string world;
};

struct OrderedTick {
    std::uint64_t hash = 0;
    std::vector<sim::Command> commands;
};

// The latest Input that the host heard, and the tick that it came in time for.
struct Echo {
    std::uint32_t sent_at_milliseconds = 0;
    sim::Ticks in_time_for; // 0 before any was heard
};

// Sent every tick, and repeats each tick until the client has it.
struct Orders {
    std::uint32_t fight = 0;
    std::uint32_t commands_heard = 0;
    Echo echo;
    sim::Ticks first;
    std::vector<OrderedTick> ticks;
};

struct Repair {
    std::uint32_t fight = 0;
    std::string world;
};

// What the owner of a party's host has last told everyone. A newcomer has it before the Welcome.
struct Posting {
    sim::PlayerId player; // the client's seat, which changes as it is given a place
    bool placed = false;
    std::string text;
};

using HostMessage = std::variant<Farewell, Welcome, Orders, Repair, Posting>;

std::string encode(const ClientMessage& message);
std::string encode(const HostMessage& message);
// Both throw Malformed.
ClientMessage decode_client_message(std::string_view bytes);
HostMessage decode_host_message(std::string_view bytes);

} // namespace riposte::game
