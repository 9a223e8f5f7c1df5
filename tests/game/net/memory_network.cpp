#include "tests/game/net/memory_network.h"

#include <cmath>
#include <map>
#include <random>
#include <utility>

namespace riposte::game {

struct MemoryNetwork::Wires {
    LinkQuality quality;
    std::minstd_rand dice;
    double now = 0;
    std::uint16_t last_port = 0;                                      // the host's is 0
    std::map<std::uint16_t, std::multimap<double, Datagram>> inboxes; // by port, then by arrival

    void carry(std::uint16_t to, Datagram datagram) {
        const bool in_burst = quality.burst_every_seconds > 0 &&
                              std::fmod(now, quality.burst_every_seconds) >
                                  quality.burst_every_seconds - quality.burst_seconds;
        if (in_burst || static_cast<int>(dice() % 100) < quality.loss_percent ||
            datagram.bytes.size() > quality.max_bytes) {
            return;
        }
        const double wobble = static_cast<double>(dice() % 2001) / 1000 - 1;
        inboxes[to].emplace(now + quality.round_trip_seconds / 2 + wobble * quality.jitter_seconds,
                            std::move(datagram));
    }
};

namespace {

class MemoryTransport final : public Transport {
public:
    MemoryTransport(std::shared_ptr<MemoryNetwork::Wires> wires, Route self)
        : wires_(std::move(wires)), self_(self) {}

    std::optional<Datagram> receive() override {
        std::multimap<double, Datagram>& inbox = wires_->inboxes[self_.port];
        if (inbox.empty() || inbox.begin()->first > wires_->now) {
            return std::nullopt;
        }
        return std::move(inbox.extract(inbox.begin()).mapped());
    }

    void send(const Route& route, std::string_view bytes) override {
        wires_->carry(route.port, {self_, std::string(bytes)});
    }

private:
    std::shared_ptr<MemoryNetwork::Wires> wires_;
    Route self_;
};

} // namespace

MemoryNetwork::MemoryNetwork(LinkQuality quality, std::uint32_t seed)
    : wires_(std::make_shared<Wires>(Wires{quality, std::minstd_rand(seed)})) {}

void MemoryNetwork::set_time(double now_seconds) {
    wires_->now = now_seconds;
}

LinkQuality& MemoryNetwork::quality() {
    return wires_->quality;
}

std::unique_ptr<Transport> MemoryNetwork::listen() {
    return std::make_unique<MemoryTransport>(wires_, Route{});
}

std::unique_ptr<Transport> MemoryNetwork::connect(std::uint32_t machine) {
    return std::make_unique<MemoryTransport>(wires_, Route{machine, ++wires_->last_port});
}

} // namespace riposte::game
