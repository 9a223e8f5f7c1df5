// Carries packets between a host and its clients. No call waits for the other end.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riposte::game {

enum class PeerId : std::uint32_t {}; // never reused by one transport

enum class Delivery : std::uint8_t {
    reliable,   // once, and in order with other reliable packets
    best_effort // may be lost, or overtake others
};

struct NetEvent {
    enum class Kind : std::uint8_t { connected, packet, disconnected };

    Kind kind = Kind::packet;
    PeerId peer{};
    std::string bytes;
    std::uint32_t machine = 0; // of one that connected: its IPv4 address
};

class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default; // hangs up on every peer

    virtual std::optional<NetEvent> poll() = 0;
    virtual void send(PeerId peer, std::string_view bytes, Delivery delivery) = 0;
    virtual void hang_up(PeerId peer) = 0; // once its reliable packets have been delivered
    virtual void flush() = 0;
};

} // namespace riposte::game
