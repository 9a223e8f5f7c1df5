// Co-op's cryptography, all of it from libsodium. A string here is a run of bytes.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace riposte::game {

std::string random_bytes(std::size_t count);
std::uint32_t random_below(std::size_t limit);
std::string sha512(std::string_view bytes);
std::string hmac_sha512(std::string_view key, std::string_view bytes);
bool same_secret(std::string_view a, std::string_view b); // in constant time

// 32 bytes for one purpose, by HKDF-Expand (RFC 5869) with SHA-512.
std::string derive_key(std::string_view secret, std::string_view purpose);

// CPace (draft-irtf-cfrg-cpace-21), suite CPACE-RISTR255-SHA512, with an initiator and a responder.
// It turns a short password into a strong key. Someone who listens learns nothing to test a
// password against, and someone who takes part can test only one.
class Cpace {
public:
    enum class Role : std::uint8_t { initiator, responder };

    struct Result {
        std::string key;       // the draft's ISK: equal on both sides only if the passwords were
        std::string own_tag;   // the key confirmation of its section 10.4, to send
        std::string other_tag; // and to expect
    };

    // `scalar` is for test vectors; left empty, it is random.
    Cpace(Role role, std::string_view password, std::string_view channel_id, std::string session_id,
          std::string scalar = "");

    [[nodiscard]] const std::string& share() const { return share_; }

    // Each side's `data` is public and becomes authenticated. Nothing, for an invalid share.
    [[nodiscard]] std::optional<Result> finish(std::string_view own_data,
                                               std::string_view other_share,
                                               std::string_view other_data) const;

private:
    Role role_;
    std::string session_id_;
    std::string scalar_;
    std::string share_;
};

// ChaCha20-Poly1305 (RFC 8439) with a key each way. A datagram is its counter, which is the nonce,
// then the ciphertext and the tag.
class Cipher {
public:
    static constexpr std::size_t overhead_bytes = 8 + 16;

    Cipher(std::string sending_key, std::string receiving_key);

    std::string encrypt(std::string_view plain);
    // Nothing for a datagram that was changed or forged, has come before, or is too old to tell.
    std::optional<std::string> decrypt(std::string_view datagram);

private:
    std::string sending_key_;
    std::string receiving_key_;
    std::uint64_t sent_ = 0;
    std::uint64_t newest_ = 0;
    std::bitset<1024> received_; // the replay window: bit N is the counter `newest_ - N`
};

} // namespace riposte::game
