#include "game/net/udp.h"

#include "support/error.h"
#include "support/numbers.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <glib.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>
#include <future>
#include <thread>

namespace riposte::game {
namespace {

sockaddr_in socket_address(std::uint32_t address, int port) {
    return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(address)}};
}

std::uint32_t address_in(const sockaddr* address) {
    return ntohl(reinterpret_cast<const sockaddr_in*>(address)->sin_addr.s_addr);
}

std::string address_text(std::uint32_t address, int port) {
    return fmt::format("{}.{}.{}.{}:{}", address >> 24U, address >> 16U & 255U,
                       address >> 8U & 255U, address & 255U, port);
}

std::uint32_t found_address(const std::optional<std::uint32_t>& address, const std::string& name) {
    if (!address) {
        throw BadInput("cannot find the address of '{}'", name);
    }
    return *address;
}

// As DNS spells it, whatever its script.
std::string ascii_name(const std::string& name) {
    g_autofree gchar* ascii = g_hostname_to_ascii(name.c_str());
    return ascii != nullptr ? ascii : name;
}

void refuse_ipv6(const std::string& address) {
    if (std::ranges::count(address, ':') > 1) {
        throw BadInput("'{}' looks like IPv6; co-op needs an IPv4 address", address);
    }
}

// A failure to send or receive is a lost datagram, and is noticed as silence.
class UdpSocket : public Transport {
public:
    UdpSocket() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
        if (socket_ < 0) {
            throw BadInput("cannot open a socket: {}", std::strerror(errno));
        }
        constexpr int buffer_bytes = 256 << 10;
        setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
    }
    ~UdpSocket() override { close(socket_); }

protected:
    int socket_;
};

// IP_PKTINFO tells which of this machine's addresses was called, and sends the answer from it.
// Clients and their firewalls drop an answer that comes from any other.
class HostSocket final : public UdpSocket {
public:
    // Returns the port.
    int listen(const std::string& name, std::uint32_t address, int port) {
        constexpr int on = 1;
        setsockopt(socket_, IPPROTO_IP, IP_PKTINFO, &on, sizeof on);
        sockaddr_in local = socket_address(address, port);
        socklen_t size = sizeof local;
        auto* const generic = reinterpret_cast<sockaddr*>(&local);
        if (bind(socket_, generic, size) == 0 && getsockname(socket_, generic, &size) == 0) {
            return ntohs(local.sin_port);
        }
        throw BadInput(
            errno == EADDRINUSE
                ? fmt::format("port {} is busy: it is in use by another program or host", port)
                : fmt::format("cannot host on {}:{}: {}", name, port, std::strerror(errno)));
    }

    std::optional<Datagram> receive() override {
        std::string bytes(max_datagram_bytes, '\0');
        Envelope envelope{{}, {bytes.data(), bytes.size()}};
        const ssize_t size = recvmsg(socket_, &envelope.header, 0);
        if (size < 0) {
            return std::nullopt;
        }
        bytes.resize(static_cast<std::size_t>(size));
        in_pktinfo info{};
        std::memcpy(&info, envelope.control.data() + CMSG_LEN(0), sizeof info);
        return Datagram{{ntohl(envelope.remote.sin_addr.s_addr), ntohs(envelope.remote.sin_port),
                         ntohl(info.ipi_spec_dst.s_addr)},
                        std::move(bytes)};
    }

    void send(const Route& route, std::string_view bytes) override {
        Envelope envelope{socket_address(route.machine, route.port),
                          {const_cast<char*>(bytes.data()), bytes.size()}};
        const cmsghdr kind{CMSG_LEN(sizeof(in_pktinfo)), IPPROTO_IP, IP_PKTINFO};
        const in_pktinfo info{.ipi_spec_dst = {htonl(route.local_address)}};
        std::memcpy(envelope.control.data(), &kind, sizeof kind);
        std::memcpy(envelope.control.data() + CMSG_LEN(0), &info, sizeof info);
        sendmsg(socket_, &envelope.header, 0);
    }

private:
    // The arguments of sendmsg and recvmsg, with room for the one control message.
    struct Envelope {
        sockaddr_in remote;
        iovec payload;
        alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(in_pktinfo))> control{};
        msghdr header{&remote, sizeof remote, &payload, 1, control.data(), control.size()};
    };
};

// A connected socket hears only the host, and is bound only to the address that leads there: a
// game on this machine opens nothing that the network can reach.
class ClientSocket final : public UdpSocket {
public:
    ClientSocket(const std::string& name, int port, const Resolver& resolve)
        : name_(name), port_(port) {
        std::packaged_task<std::optional<std::uint32_t>(const std::string&)> task(resolve);
        lookup_ = task.get_future();
        if (in_addr numeric{}; inet_pton(AF_INET, name.c_str(), &numeric) == 1) {
            task(name);
        } else {
            // A lookup cannot be cancelled, and a player who gives up must not wait for it.
            std::thread(std::move(task), ascii_name(name)).detach();
        }
    }

    bool is_ready() override {
        if (lookup_.valid() &&
            lookup_.wait_for(std::chrono::seconds{}) == std::future_status::ready) {
            const sockaddr_in host = socket_address(found_address(lookup_.get(), name_), port_);
            if (connect(socket_, reinterpret_cast<const sockaddr*>(&host), sizeof host) != 0) {
                throw BadInput("cannot reach {}: {}", name_, std::strerror(errno));
            }
        }
        return !lookup_.valid();
    }

    std::optional<Datagram> receive() override {
        std::string bytes(max_datagram_bytes, '\0');
        const ssize_t size = recv(socket_, bytes.data(), bytes.size(), 0);
        if (size < 0) {
            return std::nullopt;
        }
        bytes.resize(static_cast<std::size_t>(size));
        return Datagram{{}, std::move(bytes)};
    }

    void send(const Route& /*route*/, std::string_view bytes) override {
        ::send(socket_, bytes.data(), bytes.size(), 0);
    }

private:
    std::string name_;
    int port_;
    std::future<std::optional<std::uint32_t>> lookup_;
};

} // namespace

std::optional<std::uint32_t> look_up_address(const std::string& name) {
    const addrinfo wanted{.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM};
    addrinfo* found = nullptr;
    if (getaddrinfo(name.c_str(), nullptr, &wanted, &found) != 0) {
        return std::nullopt;
    }
    const std::uint32_t address = address_in(found->ai_addr);
    freeaddrinfo(found);
    return address;
}

std::vector<std::string> addresses_to_give(const ifaddrs* interfaces, int port) {
    std::vector<std::string> addresses;
    for (const ifaddrs* link = interfaces; link != nullptr; link = link->ifa_next) {
        const bool usable = (link->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (usable && link->ifa_addr != nullptr && link->ifa_addr->sa_family == AF_INET) {
            addresses.push_back(address_text(address_in(link->ifa_addr), port));
        }
    }
    if (addresses.empty()) {
        addresses.push_back(address_text(INADDR_LOOPBACK, port));
    }
    return addresses;
}

Listening listen_udp(const std::string& bind, int port) {
    refuse_ipv6(bind);
    if (bind.find(':') != std::string::npos) {
        throw BadInput("cannot host on '{}': give the port apart, with --port", bind);
    }
    const std::string name = bind.empty() ? "0.0.0.0" : bind;
    const std::uint32_t address = found_address(look_up_address(ascii_name(name)), name);
    auto host = std::make_unique<HostSocket>();
    port = host->listen(name, address, port);
    Listening listening{std::move(host), name, port, {address_text(address, port)}};
    if (ifaddrs* interfaces = nullptr; address == INADDR_ANY && getifaddrs(&interfaces) == 0) {
        listening.addresses = addresses_to_give(interfaces, port);
        freeifaddrs(interfaces);
    }
    return listening;
}

std::unique_ptr<Transport> connect_udp(const std::string& address, const Resolver& resolve) {
    refuse_ipv6(address);
    const std::size_t colon = address.find(':');
    const std::string name = address.substr(0, colon);
    const int port = colon == std::string::npos
                         ? default_port
                         : whole_number<std::uint16_t>(address.substr(colon + 1)).value_or(0);
    if (name.empty() || port == 0) {
        throw BadInput(
            "'{}' is not an address: give HOST or HOST:PORT, with a port from 1 to 65535", address);
    }
    return std::make_unique<ClientSocket>(name, port, resolve);
}

} // namespace riposte::game
