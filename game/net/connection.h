// One end of an encrypted link. It splits long messages, and sends lost parts again. All of that
// happens inside the encryption, so a datagram that is not authentic changes nothing.
#pragma once

#include "game/net/crypto.h"
#include "game/net/transport.h"

#include <deque>
#include <map>
#include <vector>

namespace riposte::game {

enum class Delivery : std::uint8_t {
    reliable,   // once, and in order with other reliable messages
    best_effort // at most once: it may be lost, or overtake others
};

// The most of a message that one datagram holds. A longer message always goes reliably.
inline constexpr std::size_t max_part_bytes = 1150;

class Connection {
public:
    // The transport must outlive it.
    Connection(Transport& transport, Route route, Cipher cipher, std::size_t max_incoming_bytes);

    // The messages that the datagram completes: none unless it is this connection's, authentic and
    // new. Throws Malformed if the other end, though it has the key, breaks the format.
    std::vector<std::string> receive(const Datagram& datagram);

    void send(std::string_view message, Delivery delivery);
    void flush(double now_seconds); // sends the reliable parts and acknowledgements that are due
    void flush_last();              // sends them several times, for an end that cannot wait

    [[nodiscard]] std::size_t parts_undelivered() const { return outgoing_.size(); }
    [[nodiscard]] std::uint64_t parts_received() const { return next_incoming_; }

private:
    enum class Kind : std::uint8_t { acknowledgement, best_effort, part, last_part };

    struct Part {
        Kind kind = Kind::part;
        std::string bytes;
        double due_at = 0;
        int times_sent = 0;
        bool acknowledged = false;
    };

    void transmit(Kind kind, std::uint64_t number, std::string_view bytes);
    void note_acknowledgements(std::uint64_t next, std::uint64_t later);
    std::vector<std::string> assemble();

    Transport* transport_;
    Route route_;
    Cipher cipher_;
    std::size_t max_incoming_bytes_;
    std::deque<Part> outgoing_;
    std::uint64_t first_outgoing_ = 0;       // the number of outgoing_[0]
    std::map<std::uint64_t, Part> incoming_; // that came ahead of their turn
    std::uint64_t next_incoming_ = 0;
    std::string partial_message_;
    bool owes_acknowledgement_ = false;
};

} // namespace riposte::game
