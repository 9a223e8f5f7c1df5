// The transport over UDP and IPv4. Every call to the system's network is made here.
#pragma once

#include "game/net/transport.h"

#include <functional>
#include <memory>
#include <vector>

struct ifaddrs;

namespace riposte::game {

inline constexpr int default_port = 7477;

struct Listening {
    std::unique_ptr<Transport> transport;
    std::string address; // as bound, such as 0.0.0.0
    int port = 0;
    std::vector<std::string> addresses; // to give to friends, each as ADDRESS:PORT; never empty
};

// An empty `bind` is every address of this machine, and port 0 is any free one.
// Throws BadInput for a busy port or an address that is not this machine's.
Listening listen_udp(const std::string& bind, int port);

// Those of a list from getifaddrs that another machine can call; failing any, the loopback.
std::vector<std::string> addresses_to_give(const ifaddrs* interfaces, int port);

// A name's IPv4 address, or nothing if it has none. It may take many seconds.
using Resolver = std::function<std::optional<std::uint32_t>(const std::string& name)>;
std::optional<std::uint32_t> look_up_address(const std::string& name);

// `address` is HOST or HOST:PORT. Throws BadInput if it is malformed. A name is looked up on a
// thread of its own.
std::unique_ptr<Transport> connect_udp(const std::string& address,
                                       const Resolver& resolve = look_up_address);

} // namespace riposte::game
