#include "game/net/door.h"

#include "game/replay/wire.h"

#include <utility>

namespace riposte::game {
namespace {

constexpr double farewell_patience_seconds = 20;

// Notes its Hello, or that it has left. Throws Malformed.
void receive_from_caller(Caller& caller, const Datagram& datagram) {
    for (const std::string& bytes : caller.connection.receive(datagram)) {
        const ClientMessage message = decode_client_message(bytes);
        if (const auto* hello = std::get_if<Hello>(&message)) {
            caller.hello = *hello;
        } else if (std::holds_alternative<Leave>(message)) {
            caller.hello.reset();
        }
    }
}

} // namespace

void Door::receive(const Datagram& datagram, Transport& transport, double now_seconds) {
    if (const auto keys = handshakes_.receive(datagram, transport, now_seconds)) {
        callers_.push_back({{transport, datagram.route, keys->cipher, max_client_packet_bytes},
                            keys->binding,
                            now_seconds});
        return;
    }
    try {
        for (Caller& caller : callers_) {
            receive_from_caller(caller, datagram);
        }
        for (Leaver& leaver : leavers_) {
            leaver.connection.receive(datagram);
        }
    } catch (const Malformed&) {
        // Neither has a seat to lose, and both have a deadline.
    }
}

void Door::let_in(const Seats& seats, double now_seconds,
                  const std::function<void(Caller&)>& admit) {
    for (Caller& caller : std::exchange(callers_, {})) {
        if (caller.hello && !may_be_returning(seats, caller)) {
            admit(caller);
        } else if (now_seconds - caller.since > loading_grace_seconds) {
            show_out(std::move(caller.connection), FarewellReason::silent, now_seconds);
        } else {
            callers_.push_back(std::move(caller));
        }
    }
}

void Door::show_out(Connection connection, FarewellReason reason, double now_seconds) {
    connection.send(encode(HostMessage(Farewell{reason})), Delivery::reliable);
    leavers_.push_back({std::move(connection), now_seconds + farewell_patience_seconds});
}

void Door::flush(double now_seconds) {
    for (Leaver& leaver : leavers_) {
        leaver.connection.flush(now_seconds);
    }
    std::erase_if(leavers_, [now_seconds](const Leaver& leaver) {
        return leaver.connection.parts_undelivered() == 0 || now_seconds > leaver.until;
    });
}

void Door::flush_last() {
    for (Leaver& leaver : leavers_) {
        leaver.connection.flush_last();
    }
}

} // namespace riposte::game
