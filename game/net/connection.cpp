// Decrypted, a datagram is: the number of the next reliable part that its sender lacks; a bit for
// each part from there on that it holds; a Kind; a part's number; and the bytes.
#include "game/net/connection.h"

#include "game/replay/wire.h"

#include <algorithm>
#include <utility>

namespace riposte::game {
namespace {

constexpr std::size_t window_parts = 64; // on their way at once: one for each bit of the mask
constexpr std::uint64_t max_part_number = UINT32_MAX;
constexpr std::size_t max_header_bytes = 5 + 10 + 1 + 5;
static_assert(Cipher::overhead_bytes + max_header_bytes + max_part_bytes <= max_datagram_bytes);

constexpr double resend_step_seconds = 0.2; // each wait is this much longer than the last
constexpr double max_resend_seconds = 1;
constexpr int last_flush_copies = 8;

} // namespace

Connection::Connection(Transport& transport, Route route, Cipher cipher,
                       std::size_t max_incoming_bytes)
    : transport_(&transport), route_(route), cipher_(std::move(cipher)),
      max_incoming_bytes_(max_incoming_bytes) {}

std::vector<std::string> Connection::receive(const Datagram& datagram) {
    const std::optional<std::string> plain =
        datagram.route == route_ ? cipher_.decrypt(datagram.bytes) : std::nullopt;
    if (!plain) {
        return {};
    }
    std::string_view in = *plain;
    const std::uint64_t next = read_number(in, first_outgoing_ + outgoing_.size());
    note_acknowledgements(next, read_number(in));
    const auto kind = static_cast<Kind>(read_number(in, static_cast<int>(Kind::last_part)));
    const std::uint64_t number = read_number(in, max_part_number);
    if (kind == Kind::best_effort) {
        return {std::string(in)};
    }
    if (kind != Kind::acknowledgement) {
        owes_acknowledgement_ = true;
        if (number >= next_incoming_ && number < next_incoming_ + window_parts) {
            incoming_.emplace(number, Part{kind, std::string(in)});
        }
    }
    return assemble();
}

void Connection::note_acknowledgements(std::uint64_t next, std::uint64_t later) {
    for (; first_outgoing_ < next; ++first_outgoing_) {
        outgoing_.pop_front();
    }
    for (std::size_t at = 0; at < outgoing_.size(); ++at) {
        const std::uint64_t bit = first_outgoing_ + at - next;
        if (bit >= window_parts) {
            break;
        }
        outgoing_[at].acknowledged |= (later >> bit & 1U) != 0;
    }
}

std::vector<std::string> Connection::assemble() {
    std::vector<std::string> messages;
    while (const auto entry = incoming_.extract(next_incoming_)) {
        ++next_incoming_;
        partial_message_ += entry.mapped().bytes;
        if (partial_message_.size() > max_incoming_bytes_) {
            partial_message_.clear();
            throw Malformed("a packet is too large");
        }
        if (entry.mapped().kind == Kind::last_part) {
            messages.push_back(std::exchange(partial_message_, {}));
        }
    }
    return messages;
}

void Connection::transmit(Kind kind, std::uint64_t number, std::string_view bytes) {
    std::uint64_t later = 0;
    for (const auto& entry : incoming_) {
        later |= std::uint64_t{1} << (entry.first - next_incoming_);
    }
    std::string plain;
    for (const std::uint64_t field :
         {next_incoming_, later, static_cast<std::uint64_t>(kind), number}) {
        put_number(plain, field);
    }
    transport_->send(route_, cipher_.encrypt(plain.append(bytes)));
    owes_acknowledgement_ = false;
}

void Connection::send(std::string_view message, Delivery delivery) {
    if (delivery == Delivery::best_effort && message.size() <= max_part_bytes) {
        transmit(Kind::best_effort, 0, message);
        return;
    }
    for (; message.size() > max_part_bytes; message.remove_prefix(max_part_bytes)) {
        outgoing_.push_back({Kind::part, std::string(message.substr(0, max_part_bytes))});
    }
    outgoing_.push_back({Kind::last_part, std::string(message)});
}

void Connection::flush(double now_seconds) {
    for (std::size_t at = 0; at < std::min(outgoing_.size(), window_parts); ++at) {
        Part& part = outgoing_[at];
        if (!part.acknowledged && part.due_at <= now_seconds) {
            transmit(part.kind, first_outgoing_ + at, part.bytes);
            part.due_at =
                now_seconds + std::min(resend_step_seconds * ++part.times_sent, max_resend_seconds);
        }
    }
    if (owes_acknowledgement_) {
        transmit(Kind::acknowledgement, 0, "");
    }
}

void Connection::flush_last() {
    for (int copy = 0; copy < last_flush_copies; ++copy) {
        for (std::size_t at = 0; at < std::min(outgoing_.size(), window_parts); ++at) {
            transmit(outgoing_[at].kind, first_outgoing_ + at, outgoing_[at].bytes);
        }
    }
}

} // namespace riposte::game
