// Carries datagrams between a host and its clients. Any may be lost, repeated, changed or forged.
// No call waits.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riposte::game {

// With its IP and UDP headers this fits the 1,280 bytes that VPNs and tunnels carry.
inline constexpr std::size_t max_datagram_bytes = 1200;

// How a host reaches one client. A client has only one route, which is the empty one.
struct Route {
    std::uint32_t machine = 0; // the client's IPv4 address
    std::uint16_t port = 0;
    std::uint32_t local_address = 0; // the one of the host's addresses that the client called

    bool operator==(const Route&) const = default;
};

struct Datagram {
    Route route;
    std::string bytes;
};

class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    // False while the host's name is being looked up. Throws BadInput if it cannot be reached.
    virtual bool is_ready() { return true; }
    virtual std::optional<Datagram> receive() = 0;
    virtual void send(const Route& route, std::string_view bytes) = 0;
};

} // namespace riposte::game
