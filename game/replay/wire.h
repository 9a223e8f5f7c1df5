// Numbers and text as bytes, for replay files and packets. Reading trusts nothing.
#pragma once

#include "support/error.h"
#include "support/json_fwd.h"

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

namespace riposte::game {

// Bytes that break their format. Whoever catches it knows the file or peer, and adds its name.
class Malformed : public BadInput {
public:
    using BadInput::BadInput;
};

void put_number(std::string& out, std::uint64_t number);                   // LEB128
void put_signed(std::string& out, std::int64_t number);                    // zigzag, then LEB128
void put_fixed(std::string& out, std::uint64_t number, std::size_t bytes); // little-endian
void put_text(std::string& out, std::string_view text);                    // its length first

// Each removes what it reads from the front of `in`, or throws Malformed.
std::uint64_t read_number(std::string_view& in, std::uint64_t max = UINT64_MAX);
std::int64_t read_signed(std::string_view& in);
std::uint64_t read_fixed(std::string_view& in, std::size_t bytes);
std::string_view read_text(std::string_view& in, std::size_t max_bytes = SIZE_MAX);

// Parses JSON and hands it to `use`. Bad syntax, deep nesting, and a key or a type that `use` does
// not find are all thrown as Malformed.
void read_json(std::string_view text, const std::function<void(const nlohmann::json&)>& use);

std::string compress(std::string_view bytes); // one zstd frame
// Refuses a frame over the limit before it allocates anything.
std::string decompress(std::string_view frame, std::size_t max_bytes);

} // namespace riposte::game
