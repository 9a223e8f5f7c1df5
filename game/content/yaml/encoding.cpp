#include "game/content/yaml/encoding.h"

#include "support/text.h"

#include <algorithm>
#include <iconv.h>

namespace riposte::game::content {
namespace {

struct Converted {
    std::string text; // up to the first byte that made no sense
    bool whole = false;
};

Converted to_utf8(const char* encoding, std::string_view bytes) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return {};
    }
    std::string input(bytes);
    std::string output(bytes.size() * 3, '\0');
    char* from = input.data();
    char* to = output.data();
    std::size_t unread = input.size();
    std::size_t room = output.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    output.resize(output.size() - room);
    return {std::move(output), unread == 0};
}

// YAML begins with a byte order mark or an ASCII letter, so its first bytes tell.
const char* wide_encoding_of(std::string_view bytes) {
    if (bytes.size() < 2) {
        return nullptr;
    }
    if (bytes.starts_with("\xFF\xFE") || (bytes[0] != '\0' && bytes[1] == '\0')) {
        return "UTF-16LE";
    }
    if (bytes.starts_with("\xFE\xFF") || (bytes[0] == '\0' && bytes[1] != '\0')) {
        return "UTF-16BE";
    }
    return nullptr;
}

// Also drops byte order marks, which files that were glued together have in the middle.
std::string with_line_feeds(std::string_view text) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    std::string result;
    result.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text.substr(at).starts_with(byte_order_mark)) {
            at += byte_order_mark.size() - 1;
        } else if (text[at] != '\r') {
            result += text[at];
        } else if (at + 1 == text.size() || (text[at + 1] != '\n' && text[at + 1] != '\r')) {
            result += '\n';
        }
    }
    return result;
}

struct Accent {
    std::string_view mark;
    std::string_view letters;
    std::string_view accented; // two bytes each
};

constexpr Accent latin_accents[] = {
    {"\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
    {"\u0301", "ACEILNORSUYZaceilnorsuyz", "ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź"},
    {"\u0302", "ACEGHIJOSUWYaceghijosuwy", "ÂĈÊĜĤÎĴÔŜÛŴŶâĉêĝĥîĵôŝûŵŷ"},
    {"\u0303", "AINOUainou", "ÃĨÑÕŨãĩñõũ"},
    {"\u0304", "AEIOUaeiou", "ĀĒĪŌŪāēīōū"},
    {"\u0306", "AEGIOUaegiou", "ĂĔĞĬŎŬăĕğĭŏŭ"},
    {"\u0307", "CEGIZcegz", "ĊĖĠİŻċėġż"},
    {"\u0308", "AEIOUYaeiouy", "ÄËÏÖÜŸäëïöüÿ"},
    {"\u030A", "AUau", "ÅŮåů"},
    {"\u030B", "OUou", "ŐŰőű"},
    {"\u030C", "CDELNRSTZcdelnrstz", "ČĎĚĽŇŘŠŤŽčďěľňřšťž"},
    {"\u0327", "CGKLNRSTcgklnrst", "ÇĢĶĻŅŖŞŢçģķļņŗşţ"},
    {"\u0328", "AEIUaeiu", "ĄĘĮŲąęįų"},
};

// macOS may write an accent as a mark after its letter. It looks the same, so it must be the same.
std::string with_accents_joined(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (const char byte : text) {
        result += byte;
        if (result.size() < 3 || result[result.size() - 2] != '\xCC') {
            continue;
        }
        for (const Accent& accent : latin_accents) {
            const std::size_t letter = accent.letters.find(result[result.size() - 3]);
            if (letter != std::string_view::npos && result.ends_with(accent.mark)) {
                result.replace(result.size() - 3, 3, accent.accented.substr(letter * 2, 2));
                break;
            }
        }
    }
    return result;
}

bool is_control(char letter) {
    return static_cast<unsigned char>(letter) < ' ' && letter != '\n' && letter != '\t';
}

} // namespace

Spot spot_in(std::string_view file, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1; // npos + 1 is 0
    return {file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            letters_in(before.substr(line_start)) + 1};
}

std::optional<std::string> decode_text(std::string_view file, std::string_view bytes,
                                       Report& report) {
    const char* wide = wide_encoding_of(bytes);
    Converted converted = to_utf8(wide != nullptr ? wide : "UTF-8", bytes);
    if (!converted.whole) {
        const Spot spot = spot_in(file, converted.text, converted.text.size());
        // Accents that were good UTF-8 up to here mean a damaged file, not an older encoding.
        const bool ascii_so_far = std::ranges::all_of(
            converted.text, [](char letter) { return static_cast<unsigned char>(letter) < 0x80; });
        if (wide == nullptr && ascii_so_far) {
            converted = to_utf8("WINDOWS-1252", bytes);
        }
        if (!converted.whole) {
            report.error(spot, "", "this is not UTF-8 or UTF-16 text; save the file as UTF-8");
            return std::nullopt;
        }
        report.warning(spot, "", "this is not UTF-8, so it is read as Windows-1252 (Latin-1)");
    }
    std::string text = with_accents_joined(with_line_feeds(converted.text));
    if (const auto control = std::ranges::find_if(text, is_control); control != text.end()) {
        report.error(spot_in(file, text, static_cast<std::size_t>(control - text.begin())), "",
                     "there is a control character here; a pack is plain YAML text");
        return std::nullopt;
    }
    return text;
}

} // namespace riposte::game::content
