// A host's connections that have no seat: those on their way in, and those on their way out.
#pragma once

#include "game/net/handshake.h"
#include "game/net/seats.h"

#include <functional>
#include <vector>

namespace riposte::game {

inline constexpr double loading_grace_seconds = 15; // a slow machine is silent as it paints a room

class Door {
public:
    explicit Door(std::string_view code) : handshakes_(code) {} // as for code_to_host_with

    // Give it every datagram. The transport must outlive the door.
    void receive(const Datagram& datagram, Transport& transport, double now_seconds);
    // Hands each caller who is ready for a seat to `admit`, and shows out those who are too slow.
    void let_in(const Seats& seats, double now_seconds, const std::function<void(Caller&)>& admit);
    // Keeps the connection only until its Farewell has been delivered.
    void show_out(Connection connection, FarewellReason reason, double now_seconds);
    void flush(double now_seconds);
    void flush_last(); // for an end that cannot wait

    [[nodiscard]] const std::string& code() const { return handshakes_.code(); }

private:
    struct Leaver {
        Connection connection;
        double until = 0;
    };

    HostHandshakes handshakes_;
    std::vector<Caller> callers_;
    std::vector<Leaver> leavers_;
};

} // namespace riposte::game
