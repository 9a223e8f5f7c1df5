// Turns the join code into keys, with CPace. The client repeats each of its two datagrams until the
// host replies.
//
//     client: call     its versions and its share
//     host:   answer   the game's id and its share     or refuse: other version, too many guesses
//     client: confirm  its tag
//     host:   accept   its tag                         or refuse: wrong code, too many guesses
//
// The client confirms first. So the only way to learn whether a code is right is to have the host
// check it, and the host counts every wrong one.
#pragma once

#include "game/net/connection.h"
#include "game/net/join_code.h"
#include "game/net/protocol.h"

namespace riposte::game {

// Its bytes, the start of a call's data and the refusal never change, so that any two versions can
// tell each other that they differ.
struct HandshakePacket {
    enum class Step : std::uint8_t { call, answer, confirm, accept, refuse };

    Step step = Step::call;
    std::string session_id; // random, from the client
    std::string share;      // a confirm repeats the host's, which shows that its address is real
    std::string data;       // the versions, the game's id, a tag or a Farewell
};

std::string encode(const HandshakePacket& packet);
// Nothing for a datagram of another kind, or one that was damaged on the way.
std::optional<HandshakePacket> decode_handshake(std::string_view bytes);

// What a handshake with the right code gives to each end.
struct SessionKeys {
    Cipher cipher;
    std::string binding; // known only to these two ends, for proofs that are good nowhere else
    std::string game_id; // random and public, and the same for as long as the host runs
};

class ClientHandshake {
public:
    explicit ClientHandshake(std::string_view code); // throws BadInput if it is too long

    [[nodiscard]] const std::string& request() const { return request_; } // the datagram to send
    bool receive(std::string_view datagram); // false if it changed nothing

    // It ends with one of these.
    std::optional<SessionKeys> keys;
    std::optional<Farewell> refusal;

private:
    std::string session_id_;
    Cpace cpace_;
    std::string request_;
    std::string game_id_;
    std::optional<Cpace::Result> agreed_;
};

class HostHandshakes {
public:
    explicit HostHandshakes(std::string_view code); // as for code_to_host_with

    // Replies to the datagram, if it is a handshake's. Gives keys once for each that succeeds.
    std::optional<SessionKeys> receive(const Datagram& datagram, Transport& transport,
                                       double now_seconds);
    [[nodiscard]] const std::string& code() const { return code_; }

private:
    struct Attempt {
        Route route;
        double began_at = 0;
        HandshakePacket answer;
        std::optional<Cpace::Result> agreed;
        std::optional<HandshakePacket> verdict; // given once, and repeated if it is asked for again
    };

    std::optional<HandshakePacket> answer(const HandshakePacket& call, const Route& route,
                                          double now_seconds);
    HandshakePacket judge(const HandshakePacket& confirm, const Attempt& attempt,
                          double now_seconds);

    std::string code_;
    std::string game_id_;
    GuessLimiter guesses_;
    std::vector<Attempt> attempts_;
};

} // namespace riposte::game
