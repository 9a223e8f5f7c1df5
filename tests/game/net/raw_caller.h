// A client that takes each step only when it is told to, and says whatever it is told to.
#pragma once

#include "game/net/handshake.h"

#include <functional>
#include <memory>

namespace riposte::game {

struct RawCaller {
    std::unique_ptr<Transport> transport;
    ClientHandshake handshake;
    std::function<void()> let_host_run;
    std::optional<Connection> host;
    std::optional<FarewellReason> farewell;
    std::string seat_secret;

    void listen() {
        let_host_run();
        while (const std::optional<Datagram> datagram = transport->receive()) {
            if (!host) {
                handshake.receive(datagram->bytes);
                continue;
            }
            for (const std::string& bytes : host->receive(*datagram)) {
                const HostMessage message = decode_host_message(bytes);
                if (const auto* said = std::get_if<Farewell>(&message)) {
                    farewell = said->reason;
                } else if (const auto* welcome = std::get_if<Welcome>(&message)) {
                    seat_secret = welcome->seat_secret;
                }
            }
        }
        if (handshake.refusal) {
            farewell = handshake.refusal->reason;
        } else if (handshake.keys && !host) {
            host.emplace(*transport, Route{}, handshake.keys->cipher, max_host_packet_bytes);
        }
    }

    void send_datagram(const std::string& bytes) {
        transport->send({}, bytes);
        listen();
    }
    void step() { send_datagram(handshake.request()); } // the call, then the confirmation

    void say_bytes(std::string_view bytes) {
        host->send(bytes, Delivery::reliable);
        host->flush(0);
        listen();
    }
    void say(const ClientMessage& message) { say_bytes(encode(message)); }

    void sit_down(const Hello& hello = {}) {
        step();
        step();
        say(hello);
    }
};

} // namespace riposte::game
