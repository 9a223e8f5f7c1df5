#include "support/yaml/input.h"

#include "support/text.h"

#include <algorithm>
#include <glib.h>

namespace riposte::yaml {
namespace {

using namespace std::string_view_literals;

// The parser does not know a lone carriage return for a line end. Files that were glued together
// have byte order marks in the middle.
std::string with_line_feeds(std::string_view text) {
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

// Such as "- &intro >": a list's entry that has an anchor or a tag, and is text.
bool begins_anchored_text(std::string_view entry) {
    const std::size_t value = entry.find_first_not_of(' ', entry.find(' ', 2));
    return (entry.starts_with("- &") || entry.starts_with("- !")) && value != std::string::npos &&
           (entry[value] == '>' || entry[value] == '|' ||
            (g_ascii_isalpha(entry[value]) && entry.find(':') == std::string::npos));
}

// yaml-cpp 0.7 wants such text indented past the anchor, where YAML asks only for past the dash.
std::string with_anchored_text_indented(std::string_view text) {
    std::string result;
    for (std::size_t dash = std::string::npos; !text.empty();) {
        const std::string_view line =
            text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
        const std::size_t indent = line.find_first_not_of(" \n");
        if (indent != std::string::npos && indent > dash) {
            result += "  ";
        } else if (indent != std::string::npos) {
            dash = begins_anchored_text(line.substr(indent)) ? indent : std::string::npos;
        }
        result += line;
        text.remove_prefix(line.size());
    }
    return result;
}

bool is_control(char byte) {
    return static_cast<unsigned char>(byte) < ' ' && byte != '\n' && byte != '\t';
}

// Of the lines that continue a value, given the text before it.
std::size_t least_indent_after(std::string_view before) {
    const std::string_view line = before.substr(before.rfind('\n') + 1); // npos + 1 is 0
    return std::min(line.find_first_not_of(" -"), line.size()) +
           (line.find(':') == std::string::npos ? 0 : 1);
}

// Converting a file that is partly UTF-8 would garble that part.
std::string encoding_error(std::string_view file, std::string_view valid_start) {
    if (static_cast<std::size_t>(letters_in(valid_start)) < valid_start.size()) {
        return "this letter is not UTF-8, though those before it are; type it again";
    }
    return "this is not UTF-8 or UTF-16. To convert it from Windows-1252 (or another encoding that "
           "you name) and keep a backup, run: " +
           conversion_command(file);
}

} // namespace

Position position_in(std::string_view file, std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::size_t line_start = before.rfind('\n') + 1; // npos + 1 is 0
    return {file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            letters_in(before.substr(line_start)) + 1};
}

// The parser overlooks an unclosed quote if the input ends in white space, so none does.
std::optional<std::string> parser_input(std::string_view file, std::string_view bytes,
                                        Report& report) {
    // The checks below are of single bytes, so UTF-16, with its zeros in ones and twos, skips them.
    if (bytes.size() % 2 == 0 && bytes.find('\0') != std::string::npos &&
        bytes.find("\0\0\0"sv) == std::string::npos) {
        const auto is_space = [](std::string_view unit) {
            return (unit[0] == '\0' || unit[1] == '\0') && unit.find_first_of(" \t\r\n") < 2;
        };
        while (bytes.size() > 2 && is_space(bytes.substr(bytes.size() - 2))) {
            bytes.remove_suffix(2);
        }
        return std::string(bytes);
    }
    std::string text = with_line_feeds(bytes);
    if (const auto control = std::ranges::find_if(text, is_control); control != text.end()) {
        report.error(position_in(file, text, static_cast<std::size_t>(control - text.begin())), "",
                     "there is a control character here; YAML is plain text, in UTF-8 or UTF-16");
        return std::nullopt;
    }
    if (const char* end = nullptr; g_utf8_validate_len(text.data(), text.size(), &end) == 0) {
        const std::string_view valid(text.c_str(), end);
        report.error(position_in(file, text, valid.size()), "", encoding_error(file, valid));
        return std::nullopt;
    }
    return with_anchored_text_indented(text) + "\n#";
}

bool quote_swallows_keys(std::string_view input, std::size_t offset) {
    const char quote = offset < input.size() ? input[offset] : '\0';
    if (quote != '"' && quote != '\'') {
        return false;
    }
    std::optional<std::size_t> least_indent;
    for (std::size_t at = offset + 1; at < input.size() && input[at] != '\0'; ++at) {
        if (quote == '"' ? input[at] == '\\' && !input.substr(at).starts_with("\\\n")
                         : input.substr(at).starts_with("''")) {
            ++at;
        } else if (input[at] == quote) {
            break;
        } else if (input[at] == '\n') {
            least_indent =
                least_indent ? *least_indent : least_indent_after(input.substr(0, offset));
            std::string_view line = input.substr(at + 1);
            line = line.substr(0, line.find_first_of(std::string{'\n', quote}));
            const std::size_t indent = line.find_first_not_of(' ');
            if (indent < *least_indent &&
                (line.substr(indent).starts_with("- ") || line.find(':') != std::string::npos)) {
                return true;
            }
        }
    }
    return false;
}

std::string scalar_text(std::string_view parsed) {
    constexpr char32_t end_of_latin = 0x180;
    std::string text;
    text.reserve(parsed.size());
    for (char32_t last = 0; !parsed.empty();) {
        Letter letter = pop_letter(parsed);
        // yaml-cpp 0.7 gives the escapes \_ and \N as one byte each.
        if (letter.bytes == "\xA0" || letter.bytes == "\x85") {
            letter.code = static_cast<unsigned char>(letter.bytes[0]);
        }
        // macOS may write an accent apart from its letter. Format 1 joins those of Latin letters.
        gunichar joined = 0;
        if (letter.code < 0x80) {
            text += letter.bytes;
        } else if (last < 0x80 && g_unichar_compose(last, letter.code, &joined) != 0 &&
                   joined < end_of_latin) {
            text.replace(text.size() - 1, 1, utf8_of(joined));
        } else if (letter.bytes != byte_order_mark) {
            text += utf8_of(letter.code);
        }
        last = letter.code;
    }
    return text;
}

} // namespace riposte::yaml
