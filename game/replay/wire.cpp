#include "game/replay/wire.h"

#include "support/json_reader.h"

#include <zstd.h>

namespace riposte::game {
namespace {

std::string_view read_bytes(std::string_view& in, std::size_t count) {
    if (count > in.size()) {
        throw Malformed("a record stops short");
    }
    const std::string_view taken = in.substr(0, count);
    in.remove_prefix(count);
    return taken;
}

} // namespace

void put_number(std::string& out, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) {
        out += static_cast<char>(number | 0x80U);
    }
    out += static_cast<char>(number);
}

void put_signed(std::string& out, std::int64_t number) {
    const std::uint64_t doubled = static_cast<std::uint64_t>(number) << 1U;
    put_number(out, number < 0 ? ~doubled : doubled);
}

void put_fixed(std::string& out, std::uint64_t number, std::size_t bytes) {
    for (std::size_t byte = 0; byte < bytes; ++byte) {
        out += static_cast<char>(number >> (8 * byte));
    }
}

void put_text(std::string& out, std::string_view text) {
    put_number(out, text.size());
    out += text;
}

std::uint64_t read_number(std::string_view& in, std::uint64_t max) {
    std::uint64_t number = 0;
    for (unsigned shift = 0; shift < 64; shift += 7) {
        const auto byte = static_cast<unsigned char>(read_bytes(in, 1)[0]);
        number |= std::uint64_t{byte & 0x7FU} << shift;
        if (byte >= 0x80) {
            continue;
        }
        if (number > max) {
            throw Malformed("{} is over the limit of {}", number, max);
        }
        return number;
    }
    throw Malformed("a number is longer than 64 bits");
}

std::int64_t read_signed(std::string_view& in) {
    const std::uint64_t zigzag = read_number(in);
    return static_cast<std::int64_t>((zigzag & 1U) != 0 ? ~(zigzag >> 1U) : zigzag >> 1U);
}

std::uint64_t read_fixed(std::string_view& in, std::size_t bytes) {
    std::uint64_t number = 0;
    unsigned shift = 0;
    for (const char byte : read_bytes(in, bytes)) {
        number |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return number;
}

std::string_view read_text(std::string_view& in, std::size_t max_bytes) {
    return read_bytes(in, read_number(in, max_bytes));
}

void read_json(std::string_view text, const std::function<void(const nlohmann::json&)>& use) {
    try {
        use(parse_json(text));
    } catch (const BadInput& error) {
        throw Malformed(error.what());
    } catch (const JsonInput::exception& error) {
        throw Malformed("its JSON cannot be read: " + cause_of(error));
    }
}

std::string compress(std::string_view bytes) {
    constexpr int level = 3; // a second of a horde packs within a frame
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), level);
    if (ZSTD_isError(size) != 0) {
        throw std::runtime_error(ZSTD_getErrorName(size));
    }
    frame.resize(size);
    return frame;
}

std::string decompress(std::string_view frame, std::size_t max_bytes) {
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size == ZSTD_CONTENTSIZE_ERROR || size == ZSTD_CONTENTSIZE_UNKNOWN) {
        throw Malformed("a compressed part has no zstd header");
    }
    if (size > max_bytes) {
        throw Malformed("a part unpacks to {} bytes, over the limit of {}", size, max_bytes);
    }
    std::string bytes(size, '\0');
    if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) {
        throw Malformed("a compressed part does not unpack");
    }
    return bytes;
}

} // namespace riposte::game
