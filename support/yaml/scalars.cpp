#include "support/yaml/scalars.h"

#include "support/lists.h"
#include "support/numbers.h"
#include "support/qualified.h"
#include "support/spelling.h"
#include "support/text.h"

#include <algorithm>
#include <charconv>
#include <fmt/format.h>

namespace riposte::yaml {
namespace {

Scalar complaint(std::string message) {
    return {.complaint = std::move(message)};
}

Scalar unexpected(const Type& type, std::string_view written, std::string_view advice = "") {
    return complaint(fmt::format("expected {}, not {}{}{}", describe(type), in_quotes(written),
                                 advice.empty() ? "" : "; ", advice));
}

struct Digits {
    bool negative = false;
    std::string_view whole;
    std::string_view decimals;
    bool percent_sign = false;
};

std::optional<Digits> split_digits(std::string_view text) {
    Digits digits;
    for (const std::string_view minus : {"-", "\xE2\x88\x92"}) {
        if (!digits.negative && text.starts_with(minus)) {
            digits.negative = true;
            text.remove_prefix(minus.size());
        }
    }
    if (!digits.negative && text.starts_with('+')) {
        text.remove_prefix(1);
    }
    digits.percent_sign = text.ends_with('%');
    text = trimmed(text.substr(0, text.size() - (digits.percent_sign ? 1 : 0)));
    const std::size_t point = std::min(text.find('.'), text.size());
    digits.whole = text.substr(0, point);
    digits.decimals = text.substr(std::min(point + 1, text.size()));
    const std::string all = std::string(digits.whole) + std::string(digits.decimals);
    if (all.empty() || all.find_first_not_of("0123456789") != std::string::npos) {
        return std::nullopt;
    }
    return digits;
}

Scalar explain_comma(const Type& type, std::string_view written) {
    const std::string without = replace_all(written, ",", "");
    if (!split_digits(without)) {
        return unexpected(type, written);
    }
    const bool thousands = written.size() - written.rfind(',') == 4 && !written.starts_with('0');
    const bool is_whole = type.kind == Kind::number && notation_of(type.unit).decimals == 0;
    if (thousands && is_whole) {
        return complaint(
            fmt::format("{} has a comma in it; write {}", in_quotes(written), without));
    }
    if (is_whole) {
        return unexpected(type, written, "that is a decimal comma");
    }
    return complaint(fmt::format("{} has a decimal comma; write {}", in_quotes(written),
                                 replace_all(written, ",", ".")));
}

Scalar read_number(const Type& type, std::string_view written) {
    const std::optional<Digits> digits = split_digits(written);
    if (!digits) {
        return explain_comma(type, written);
    }
    const Notation notation = notation_of(type.unit);
    const bool kept_as_percent = type.unit == Unit::percent || notation.decimals == 2;
    if (digits->percent_sign && !kept_as_percent) {
        return unexpected(type, written);
    }
    const std::size_t places = digits->percent_sign ? 0 : notation.decimals;
    if (places == 0 && digits->decimals.size() == 3 && !digits->whole.starts_with('0')) {
        return unexpected(type, written, "write thousands without a separator");
    }
    if (digits->decimals.find_first_not_of('0', places) != std::string_view::npos) {
        return unexpected(type, written, notation.on_more_decimals);
    }
    std::string scaled = std::string(digits->negative ? "-0" : "0") + std::string(digits->whole);
    const std::size_t size = scaled.size() + places;
    scaled += digits->decimals;
    scaled.resize(size, '0');
    const std::optional<int> number = whole_number(scaled);
    if (!number || *number < type.least || *number > type.most) {
        return unexpected(type, written, type.unit == Unit::fraction ? "write 0.15 for 15%" : "");
    }
    return {*number};
}

Scalar read_real(const Type& type, std::string_view written) {
    const std::string_view digits = written.substr(written.starts_with('+') ? 1 : 0);
    const char* const end = digits.data() + digits.size();
    Scalar scalar;
    const auto parsed = std::from_chars(digits.data(), end, scalar.real);
    if (parsed.ec == std::errc{} && parsed.ptr == end && scalar.real >= type.real_least &&
        scalar.real <= type.real_most) {
        return scalar;
    }
    return written.find(',') == std::string_view::npos ? unexpected(type, written)
                                                       : explain_comma(type, written);
}

Scalar read_flag(const Type& type, std::string_view written) {
    const std::string word = canonical_id(written);
    if (word == "true" || word == "yes" || word == "on") {
        return {1};
    }
    return word == "false" || word == "no" || word == "off" ? Scalar{0} : unexpected(type, written);
}

Scalar read_keyword(const Type& type, std::string_view written) {
    const std::string wanted = squeezed(written);
    for (const Word& word : type.words) {
        if (squeezed(word.name) == wanted) {
            return {word.value, word.name};
        }
    }
    const std::string meant = near_miss(written, mapped(type.words, &Word::name));
    return unexpected(type, written, meant.empty() ? "" : "did you mean " + in_quotes(meant) + '?');
}

Scalar read_colour(const Type& type, std::string_view written) {
    std::string hex(written.substr(written.starts_with('#') ? 1 : 0));
    if (hex.size() == 3) {
        hex = {hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]};
    }
    if (hex.size() != 6 || hex.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos) {
        return unexpected(type, written);
    }
    return {std::stoi(hex, nullptr, 16)};
}

} // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view space : {" ", "\t", "\n", "\xC2\xA0"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

Scalar read_scalar(const Type& type, std::string_view written) {
    written = trimmed(written);
    switch (type.kind) {
    case Kind::number:
        return read_number(type, written);
    case Kind::real:
        return read_real(type, written);
    case Kind::flag:
        return read_flag(type, written);
    case Kind::keyword:
        return read_keyword(type, written);
    case Kind::colour:
        return read_colour(type, written);
    case Kind::id:
        if (!is_plain_or_qualified_id(written) && !(written.empty() && type.least == 0)) {
            return unexpected(type, written,
                              written.size() > max_id_bytes ? "64 bytes are the most" : "");
        }
        break;
    default:
        if (written.size() > static_cast<std::size_t>(type.most)) {
            return complaint(fmt::format("this text is longer than {} bytes", type.most));
        }
    }
    return {0, std::string(written), type.complaint != nullptr ? type.complaint(written) : ""};
}

} // namespace riposte::yaml
