// A network inside one process, on a clock that its owner sets, and as bad as it is told to be.
#pragma once

#include "game/net/transport.h"

#include <memory>

namespace riposte::game {

struct LinkQuality {
    double round_trip_seconds = 0;
    double jitter_seconds = 0; // each datagram is up to this much early or late
    int loss_percent = 0;
    double burst_every_seconds = 0; // every datagram is lost for burst_seconds, this often
    double burst_seconds = 0;
    std::size_t max_bytes = SIZE_MAX; // a larger datagram is lost
};

class MemoryNetwork {
public:
    explicit MemoryNetwork(LinkQuality quality = {}, std::uint32_t seed = 1);

    void set_time(double now_seconds);
    LinkQuality& quality();
    std::unique_ptr<Transport> listen(); // there is one host
    std::unique_ptr<Transport> connect(std::uint32_t machine);

    struct Wires;

private:
    std::shared_ptr<Wires> wires_;
};

} // namespace riposte::game
