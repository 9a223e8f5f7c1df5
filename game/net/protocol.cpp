#include "game/net/protocol.h"

#include "game/replay/carried.h"
#include "game/replay/wire.h"

namespace riposte::game {
namespace {

constexpr std::size_t max_proof_bytes = 64;
constexpr std::size_t max_farewell_bytes = 128;
constexpr std::size_t max_commands_in_tick = 1024;

// Each message is described once, by `describe_packet`, and these two carry it out in either
// direction.
struct PacketWriter {
    std::string out;

    template <class Number> void number(const Number& value, std::uint64_t /*max*/) {
        put_number(out, static_cast<std::uint64_t>(value));
    }
    void hash(const std::uint64_t& value) { put_fixed(out, value, sizeof value); }
    void text(const std::string& value, std::size_t max) { put_text(out, value.substr(0, max)); }
    template <class T> void count(const std::vector<T>& list, std::size_t /*max*/) {
        put_number(out, list.size());
    }
    void command(const sim::Command& value) { put_command(out, value); }
};

struct PacketReader {
    std::string_view in;

    template <class Number> void number(Number& value, std::uint64_t max) {
        value = static_cast<Number>(read_number(in, max));
    }
    void hash(std::uint64_t& value) { value = read_fixed(in, sizeof value); }
    void text(std::string& value, std::size_t max) { value = read_text(in, max); }
    template <class T> void count(std::vector<T>& list, std::size_t max) {
        list.resize(read_number(in, std::min(max, in.size())));
    }
    void command(sim::Command& value) { value = read_command(in); }
};

constexpr std::uint64_t max_wire_tick = sim::forever.value;

void describe_packet(auto& wire, sim::Is<Hello> auto& hello) {
    wire.text(hello.name, max_name_bytes);
    wire.text(hello.seat_proof, max_proof_bytes);
}

void describe_packet(auto& wire, sim::Is<Input> auto& input) {
    wire.number(input.fight, UINT32_MAX);
    wire.number(input.sent_at_milliseconds, UINT32_MAX);
    wire.number(input.has_through.value, max_wire_tick);
    wire.number(input.first_number, INT32_MAX);
    wire.count(input.commands, max_commands_in_input);
    for (auto& stamped : input.commands) {
        wire.number(stamped.tick.value, max_wire_tick);
        wire.command(stamped.command);
    }
}

void describe_packet(auto& wire, sim::Is<RepairRequest> auto& request) {
    wire.number(request.fight, UINT32_MAX);
    wire.number(request.tick.value, max_wire_tick);
}

void describe_packet(auto& wire, sim::Is<Leave> auto& leave) {
    wire.number(leave.keeps_seat, 1);
}

void describe_packet(auto& wire, sim::Is<Ask> auto& ask) {
    wire.text(ask.text, max_ask_bytes);
}

void describe_packet(auto& wire, sim::Is<Posting> auto& posting) {
    wire.number(posting.player.value, sim::max_players - 1);
    wire.number(posting.placed, 1);
    wire.text(posting.text, max_host_packet_bytes);
}

void describe_packet(auto& wire, sim::Is<Farewell> auto& farewell) {
    wire.number(farewell.reason, sim::count_of<FarewellReason> - 1);
    wire.text(farewell.detail, max_farewell_bytes);
}

void describe_packet(auto& wire, sim::Is<Welcome> auto& welcome) {
    wire.number(welcome.fight, UINT32_MAX);
    wire.number(welcome.player.value, sim::max_players - 1);
    wire.text(welcome.seat_secret, seat_secret_bytes);
    wire.text(welcome.pack, max_host_packet_bytes);
    wire.text(welcome.setup, max_host_packet_bytes);
    wire.text(welcome.world, max_host_packet_bytes);
}

void describe_packet(auto& wire, sim::Is<Orders> auto& orders) {
    wire.number(orders.fight, UINT32_MAX);
    wire.number(orders.commands_heard, INT32_MAX);
    wire.number(orders.echo.sent_at_milliseconds, UINT32_MAX);
    wire.number(orders.echo.in_time_for.value, max_wire_tick);
    wire.number(orders.first.value, max_wire_tick);
    wire.count(orders.ticks, max_ticks_in_packet);
    for (auto& tick : orders.ticks) {
        wire.hash(tick.hash);
        wire.count(tick.commands, max_commands_in_tick);
        for (auto& command : tick.commands) {
            wire.command(command);
        }
    }
}

void describe_packet(auto& wire, sim::Is<Repair> auto& repair) {
    wire.number(repair.fight, UINT32_MAX);
    wire.text(repair.world, max_host_packet_bytes);
}

template <class Message> std::string encode_variant(const Message& message) {
    PacketWriter writer;
    put_number(writer.out, message.index());
    std::visit([&](const auto& body) { describe_packet(writer, body); }, message);
    return std::move(writer.out);
}

template <class... Bodies>
auto decode_variant(std::variant<Bodies...> message, std::string_view bytes, std::size_t max) {
    if (bytes.size() > max) {
        throw Malformed("a packet is too large");
    }
    const std::variant<Bodies...> blanks[] = {Bodies{}...};
    PacketReader reader{bytes};
    message = blanks[read_number(reader.in, sizeof...(Bodies) - 1)];
    std::visit([&](auto& body) { describe_packet(reader, body); }, message);
    return message;
}

} // namespace

std::string encode(const ClientMessage& message) {
    return encode_variant(message);
}

std::string encode(const HostMessage& message) {
    return encode_variant(message);
}

ClientMessage decode_client_message(std::string_view bytes) {
    return decode_variant(ClientMessage(), bytes, max_client_packet_bytes);
}

HostMessage decode_host_message(std::string_view bytes) {
    return decode_variant(HostMessage(), bytes, max_host_packet_bytes);
}

} // namespace riposte::game
