#include "game/net/crypto.h"

#include "game/replay/wire.h"

#include <sodium.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace riposte::game {
namespace {

constexpr std::string_view cpace_domain = "CPaceRistretto255";
constexpr std::size_t sha512_block_bytes = 128;
constexpr std::size_t counter_bytes = sizeof(std::uint64_t);
static_assert(Cipher::overhead_bytes == counter_bytes + crypto_aead_chacha20poly1305_ietf_ABYTES);

const unsigned char* bytes_in(std::string_view bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.data());
}

unsigned char* bytes_out(std::string& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

// Every key begins as random bytes, so this comes before any other use of the library.
void start_sodium() {
    if (sodium_init() < 0) {
        throw std::runtime_error("cannot start libsodium");
    }
}

// The draft's lv_cat: each part, led by its length in LEB128.
std::string with_lengths(std::initializer_list<std::string_view> parts) {
    std::string out;
    for (const std::string_view part : parts) {
        put_text(out, part);
    }
    return out;
}

std::string cpace_generator(std::string_view password, std::string_view channel_id,
                            std::string_view session_id) {
    const std::size_t used = with_lengths({cpace_domain, password}).size() + 1;
    const std::string padding(sha512_block_bytes - std::min(used, sha512_block_bytes), '\0');
    const std::string hash =
        sha512(with_lengths({cpace_domain, password, padding, channel_id, session_id}));
    std::string point(crypto_core_ristretto255_BYTES, '\0');
    crypto_core_ristretto255_from_hash(bytes_out(point), bytes_in(hash));
    return point;
}

// Empty if the point is invalid, or the product is the neutral element.
std::string multiply_point(std::string_view scalar, std::string_view point) {
    std::string product(crypto_core_ristretto255_BYTES, '\0');
    const bool valid =
        point.size() == product.size() &&
        crypto_scalarmult_ristretto255(bytes_out(product), bytes_in(scalar), bytes_in(point)) == 0;
    return valid ? product : "";
}

std::string nonce_for(std::uint64_t counter) {
    std::string nonce(crypto_aead_chacha20poly1305_ietf_NPUBBYTES - counter_bytes, '\0');
    put_fixed(nonce, counter, counter_bytes);
    return nonce;
}

} // namespace

std::string random_bytes(std::size_t count) {
    start_sodium();
    std::string bytes(count, '\0');
    randombytes_buf(bytes.data(), count);
    return bytes;
}

std::uint32_t random_below(std::size_t limit) {
    start_sodium();
    return randombytes_uniform(static_cast<std::uint32_t>(limit));
}

std::string sha512(std::string_view bytes) {
    std::string hash(crypto_hash_sha512_BYTES, '\0');
    crypto_hash_sha512(bytes_out(hash), bytes_in(bytes), bytes.size());
    return hash;
}

std::string hmac_sha512(std::string_view key, std::string_view bytes) {
    std::string tag(crypto_auth_hmacsha512_BYTES, '\0');
    crypto_auth_hmacsha512_state state;
    crypto_auth_hmacsha512_init(&state, bytes_in(key), key.size());
    crypto_auth_hmacsha512_update(&state, bytes_in(bytes), bytes.size());
    crypto_auth_hmacsha512_final(&state, bytes_out(tag));
    return tag;
}

bool same_secret(std::string_view a, std::string_view b) {
    return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string derive_key(std::string_view secret, std::string_view purpose) {
    return hmac_sha512(secret, std::string(purpose) + '\1')
        .substr(0, crypto_aead_chacha20poly1305_ietf_KEYBYTES);
}

Cpace::Cpace(Role role, std::string_view password, std::string_view channel_id,
             std::string session_id, std::string scalar)
    : role_(role), session_id_(std::move(session_id)), scalar_(std::move(scalar)) {
    start_sodium();
    if (scalar_.empty()) {
        scalar_.resize(crypto_core_ristretto255_SCALARBYTES);
        crypto_core_ristretto255_scalar_random(bytes_out(scalar_));
    }
    share_ = multiply_point(scalar_, cpace_generator(password, channel_id, session_id_));
}

std::optional<Cpace::Result> Cpace::finish(std::string_view own_data, std::string_view other_share,
                                           std::string_view other_data) const {
    const std::string point = multiply_point(scalar_, other_share);
    if (point.empty()) {
        return std::nullopt;
    }
    const std::string own = with_lengths({share_, own_data});
    const std::string other = with_lengths({other_share, other_data});
    const std::string key =
        sha512(with_lengths({std::string(cpace_domain) + "_ISK", session_id_, point}) +
               (role_ == Role::initiator ? own + other : other + own));
    const std::string mac_key = sha512("CPaceMac" + session_id_ + key);
    return Result{key, hmac_sha512(mac_key, own), hmac_sha512(mac_key, other)};
}

Cipher::Cipher(std::string sending_key, std::string receiving_key)
    : sending_key_(std::move(sending_key)), receiving_key_(std::move(receiving_key)) {}

std::string Cipher::encrypt(std::string_view plain) {
    std::string datagram;
    put_fixed(datagram, ++sent_, counter_bytes);
    datagram.resize(plain.size() + overhead_bytes);
    crypto_aead_chacha20poly1305_ietf_encrypt(bytes_out(datagram) + counter_bytes, nullptr,
                                              bytes_in(plain), plain.size(), nullptr, 0, nullptr,
                                              bytes_in(nonce_for(sent_)), bytes_in(sending_key_));
    return datagram;
}

std::optional<std::string> Cipher::decrypt(std::string_view datagram) {
    if (datagram.size() < overhead_bytes) {
        return std::nullopt;
    }
    std::string plain(datagram.size() - overhead_bytes, '\0');
    const std::uint64_t counter = read_fixed(datagram, counter_bytes);
    const bool is_new = counter > newest_ ||
                        (newest_ - counter < received_.size() && !received_[newest_ - counter]);
    if (!is_new || crypto_aead_chacha20poly1305_ietf_decrypt(
                       bytes_out(plain), nullptr, nullptr, bytes_in(datagram), datagram.size(),
                       nullptr, 0, bytes_in(nonce_for(counter)), bytes_in(receiving_key_)) != 0) {
        return std::nullopt;
    }
    if (counter > newest_) {
        received_ <<= counter - newest_;
        newest_ = counter;
    }
    received_.set(newest_ - counter);
    return plain;
}

} // namespace riposte::game
