#include "game/net/handshake.h"

#include "game/replay/wire.h"
#include "sim/rules/rules.h"
#include "support/text.h"
#include "support/version.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace riposte::game {
namespace {

using Step = HandshakePacket::Step;

// No encrypted datagram begins so: its counter would be beyond reach.
constexpr std::string_view handshake_mark = "Riposte!";
constexpr std::string_view channel_id = "riposte client, riposte host";
constexpr std::size_t id_bytes = 16;
constexpr std::size_t checksum_bytes = 8;
constexpr std::size_t max_field_bytes = 256;

// These bound the memory and the arithmetic that strangers can cost a host.
constexpr double attempt_lifetime_seconds = 15;
constexpr std::size_t max_attempts = 256;
constexpr std::ptrdiff_t max_open_attempts_a_machine = 16;

// It has no key: it only keeps a damaged datagram from passing for a wrong code.
std::string checksum_of(std::string_view bytes) {
    return sha512(bytes).substr(0, checksum_bytes);
}

std::string versions_data() {
    std::string data;
    put_number(data, protocol_version);
    put_number(data, sim::rules_version);
    return data;
}

SessionKeys keys_for(Cpace::Role role, const Cpace::Result& agreed, const std::string& game_id) {
    const std::string to_host = derive_key(agreed.key, "riposte client to host");
    const std::string to_client = derive_key(agreed.key, "riposte host to client");
    return {role == Cpace::Role::initiator ? Cipher(to_host, to_client)
                                           : Cipher(to_client, to_host),
            derive_key(agreed.key, "riposte binding"), game_id};
}

HandshakePacket refuse(const HandshakePacket& request, const Farewell& why) {
    return {Step::refuse, request.session_id, "", encode(HostMessage(why))};
}

HandshakePacket refuse_for(const HandshakePacket& request, double seconds) {
    return refuse(request,
                  {FarewellReason::too_many_guesses, fmt::format("{}", std::ceil(seconds))});
}

Farewell farewell_in(const HandshakePacket& refusal) {
    try {
        const HostMessage message = decode_host_message(refusal.data);
        if (const auto* farewell = std::get_if<Farewell>(&message)) {
            return *farewell;
        }
    } catch (const Malformed&) {
    }
    return {FarewellReason::bad_packet};
}

} // namespace

std::string encode(const HandshakePacket& packet) {
    std::string out(handshake_mark);
    put_number(out, static_cast<std::uint64_t>(packet.step));
    put_text(out, packet.session_id);
    put_text(out, packet.share);
    put_text(out, packet.data);
    return out + checksum_of(out);
}

std::optional<HandshakePacket> decode_handshake(std::string_view bytes) {
    if (!bytes.starts_with(handshake_mark) ||
        bytes.size() < handshake_mark.size() + checksum_bytes) {
        return std::nullopt;
    }
    std::string_view in = bytes.substr(0, bytes.size() - checksum_bytes);
    if (!bytes.ends_with(checksum_of(in))) {
        return std::nullopt;
    }
    in.remove_prefix(handshake_mark.size());
    try {
        return HandshakePacket{static_cast<Step>(read_number(in, static_cast<int>(Step::refuse))),
                               std::string(read_text(in, id_bytes)),
                               std::string(read_text(in, max_field_bytes)),
                               std::string(read_text(in, max_field_bytes))};
    } catch (const Malformed&) {
        return std::nullopt;
    }
}

ClientHandshake::ClientHandshake(std::string_view code)
    : session_id_(random_bytes(id_bytes)),
      cpace_(Cpace::Role::initiator, folded(plain_join_code(code)), channel_id, session_id_),
      request_(encode({Step::call, session_id_, cpace_.share(), versions_data()})) {}

bool ClientHandshake::receive(std::string_view datagram) {
    const std::optional<HandshakePacket> packet = decode_handshake(datagram);
    if (!packet || packet->session_id != session_id_ || keys || refusal) {
        return false;
    }
    // Only the first answer is confirmed, so a false host too can test only one code.
    if (packet->step == Step::answer && !agreed_) {
        agreed_ = cpace_.finish(versions_data(), packet->share, packet->data);
        if (agreed_) {
            game_id_ = packet->data;
            request_ = encode({Step::confirm, session_id_, packet->share, agreed_->own_tag});
        }
        return agreed_.has_value();
    }
    if (packet->step == Step::accept && agreed_ && same_secret(packet->data, agreed_->other_tag)) {
        keys = keys_for(Cpace::Role::initiator, *agreed_, game_id_);
    } else if (packet->step == Step::refuse) {
        refusal = farewell_in(*packet);
    }
    return keys || refusal;
}

HostHandshakes::HostHandshakes(std::string_view code)
    : code_(code_to_host_with(code)), game_id_(random_bytes(id_bytes)) {}

std::optional<SessionKeys> HostHandshakes::receive(const Datagram& datagram, Transport& transport,
                                                   double now_seconds) {
    const std::optional<HandshakePacket> packet = decode_handshake(datagram.bytes);
    if (!packet) {
        return std::nullopt;
    }
    std::erase_if(attempts_, [&](const Attempt& attempt) {
        return now_seconds - attempt.began_at > attempt_lifetime_seconds;
    });
    const auto attempt = std::ranges::find_if(attempts_, [&](const Attempt& known) {
        return known.route == datagram.route && known.answer.session_id == packet->session_id;
    });
    const bool is_known = attempt != attempts_.end();
    std::optional<HandshakePacket> reply;
    std::optional<SessionKeys> keys;
    if (packet->step == Step::call) {
        reply = is_known ? attempt->answer : answer(*packet, datagram.route, now_seconds);
    } else if (packet->step == Step::confirm && is_known && attempt->agreed &&
               packet->share == attempt->answer.share) {
        if (!attempt->verdict) {
            attempt->verdict = judge(*packet, *attempt, now_seconds);
            if (attempt->verdict->step == Step::accept) {
                keys = keys_for(Cpace::Role::responder, *attempt->agreed, game_id_);
            }
        }
        reply = attempt->verdict;
    }
    if (reply) {
        transport.send(datagram.route, encode(*reply));
    }
    return keys;
}

std::optional<HandshakePacket> HostHandshakes::answer(const HandshakePacket& call,
                                                      const Route& route, double now_seconds) {
    if (call.data != versions_data()) {
        return refuse(call,
                      {FarewellReason::other_version,
                       fmt::format("{} (rules_version {})", game_version(), sim::rules_version)});
    }
    if (const double wait = guesses_.seconds_to_wait(route.machine, now_seconds); wait > 0) {
        return refuse_for(call, wait);
    }
    const std::ptrdiff_t open = std::ranges::count_if(attempts_, [&](const Attempt& attempt) {
        return attempt.route.machine == route.machine && !attempt.verdict;
    });
    if (attempts_.size() >= max_attempts || open >= max_open_attempts_a_machine) {
        return std::nullopt;
    }
    const Cpace cpace(Cpace::Role::responder, folded(code_), channel_id, call.session_id);
    const std::optional<Cpace::Result> agreed = cpace.finish(game_id_, call.share, call.data);
    attempts_.push_back(
        {route, now_seconds,
         agreed ? HandshakePacket{Step::answer, call.session_id, cpace.share(), game_id_}
                : refuse(call, {FarewellReason::bad_packet}),
         agreed});
    return attempts_.back().answer;
}

// The wait is checked again here, so that handshakes opened together gain nothing.
HandshakePacket HostHandshakes::judge(const HandshakePacket& confirm, const Attempt& attempt,
                                      double now_seconds) {
    const std::uint32_t machine = attempt.route.machine;
    if (const double wait = guesses_.seconds_to_wait(machine, now_seconds); wait > 0) {
        return refuse_for(confirm, wait);
    }
    if (!same_secret(confirm.data, attempt.agreed->other_tag)) {
        guesses_.note_wrong_guess(machine, now_seconds);
        return refuse(confirm, {FarewellReason::wrong_code});
    }
    return {Step::accept, confirm.session_id, "", attempt.agreed->own_tag};
}

} // namespace riposte::game
