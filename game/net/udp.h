// The transport over UDP, through ENet. These two functions are the only ones that open a socket.
#pragma once

#include "game/net/transport.h"

#include <memory>

namespace riposte::game {

inline constexpr int default_port = 7477;

struct Listening {
    std::unique_ptr<Transport> transport;
    std::string address; // as bound, such as 0.0.0.0
    int port = 0;
};

// An empty `bind` is every address of this machine, and port 0 is any free one.
// Throws BadInput for a busy port or an address that is not this machine's.
Listening listen_udp(const std::string& bind, int port);

// `address` is HOST or HOST:PORT. Throws BadInput if it is malformed or the name is unknown.
std::unique_ptr<Transport> connect_udp(const std::string& address);

} // namespace riposte::game
