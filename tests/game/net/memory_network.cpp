#include "tests/game/net/memory_network.h"

#include <cmath>
#include <map>
#include <random>
#include <set>

namespace riposte::game {

struct MemoryNetwork::Wires {
    LinkQuality quality;
    std::minstd_rand dice;
    double now = 0;
    std::uint32_t clients = 0;
    std::map<PeerId, std::multimap<double, NetEvent>> inboxes; // by end, then by time of arrival
    std::map<std::pair<PeerId, PeerId>, double> last_reliable;

    bool loses(double at) {
        const bool in_burst = quality.burst_every_seconds > 0 &&
                              std::fmod(at, quality.burst_every_seconds) >
                                  quality.burst_every_seconds - quality.burst_seconds;
        return in_burst || static_cast<int>(dice() % 100) < quality.loss_percent;
    }

    void carry(PeerId to, NetEvent event, Delivery delivery) {
        constexpr double resend_margin_seconds = 0.05;
        constexpr int max_sends = 30;
        double sent = now;
        for (int sends = 1; loses(sent); ++sends) {
            if (delivery == Delivery::best_effort || sends == max_sends) {
                return;
            }
            sent += quality.round_trip_seconds + resend_margin_seconds;
        }
        const double wobble = static_cast<double>(dice() % 2001) / 1000 - 1;
        double arrival = sent + quality.round_trip_seconds / 2 + wobble * quality.jitter_seconds;
        if (delivery == Delivery::reliable) {
            double& last = last_reliable[{event.peer, to}];
            last = arrival = std::max(arrival, last);
        }
        if (const auto inbox = inboxes.find(to); inbox != inboxes.end()) {
            inbox->second.emplace(arrival, std::move(event));
        }
    }
};

namespace {

constexpr PeerId memory_host{1};

class MemoryTransport final : public Transport {
public:
    MemoryTransport(std::shared_ptr<MemoryNetwork::Wires> wires, PeerId self)
        : wires_(std::move(wires)), self_(self) {
        wires_->inboxes[self_];
    }

    ~MemoryTransport() override {
        while (!peers_.empty()) {
            hang_up(*peers_.begin());
        }
        wires_->inboxes.erase(self_);
    }

    std::optional<NetEvent> poll() override {
        std::multimap<double, NetEvent>& inbox = wires_->inboxes[self_];
        if (inbox.empty() || inbox.begin()->first > wires_->now) {
            return std::nullopt;
        }
        NetEvent event = std::move(inbox.extract(inbox.begin()).mapped());
        if (event.kind == NetEvent::Kind::connected) {
            peers_.insert(event.peer);
            if (self_ == memory_host) {
                wires_->carry(event.peer, {NetEvent::Kind::connected, self_}, Delivery::reliable);
            }
        }
        return event;
    }

    void send(PeerId peer, std::string_view bytes, Delivery delivery) override {
        if (peers_.contains(peer)) {
            wires_->carry(peer, {NetEvent::Kind::packet, self_, std::string(bytes)}, delivery);
        }
    }

    void hang_up(PeerId peer) override {
        if (peers_.erase(peer) > 0) {
            wires_->carry(peer, {NetEvent::Kind::disconnected, self_}, Delivery::reliable);
        }
    }

    void flush() override {}

private:
    std::shared_ptr<MemoryNetwork::Wires> wires_;
    PeerId self_;
    std::set<PeerId> peers_;
};

} // namespace

MemoryNetwork::MemoryNetwork(LinkQuality quality, std::uint32_t seed)
    : wires_(std::make_shared<Wires>(Wires{quality, std::minstd_rand(seed)})) {}

void MemoryNetwork::set_time(double now_seconds) {
    wires_->now = now_seconds;
}

std::unique_ptr<Transport> MemoryNetwork::listen() {
    return std::make_unique<MemoryTransport>(wires_, memory_host);
}

std::unique_ptr<Transport> MemoryNetwork::connect(std::uint32_t machine) {
    const PeerId self{2 + wires_->clients++};
    auto transport = std::make_unique<MemoryTransport>(wires_, self);
    wires_->carry(memory_host, {NetEvent::Kind::connected, self, "", machine}, Delivery::reliable);
    return transport;
}

} // namespace riposte::game
