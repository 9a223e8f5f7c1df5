#include "game/content/spelling.h"

#include "support/lists.h"

#include <algorithm>
#include <vector>

namespace riposte::game::content {
namespace {

constexpr std::size_t longest_quotation = 60;
constexpr std::size_t most_choices_listed = 24;

// Letters added, dropped, changed or swapped.
std::size_t edit_distance(std::string_view a, std::string_view b) {
    const std::size_t width = b.size() + 1;
    std::vector<std::size_t> cost((a.size() + 1) * width);
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            std::size_t& here = cost[i * width + j];
            if (i == 0 || j == 0) {
                here = i + j;
                continue;
            }
            here = std::min({cost[(i - 1) * width + j] + 1, cost[i * width + j - 1] + 1,
                             cost[(i - 1) * width + j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                here = std::min(here, cost[(i - 2) * width + j - 2] + 1);
            }
        }
    }
    return cost.back();
}

// Such as `windup` for windup_ticks, or `max_hp` for hp.
bool shares_a_whole_word(std::string_view a, std::string_view b) {
    const std::string whole = '_' + folded(a.size() < b.size() ? b : a) + '_';
    return whole.find('_' + folded(a.size() < b.size() ? a : b) + '_') != std::string::npos;
}

// How many bytes at the start of the text are one character that no id may have; 0 for a letter.
std::size_t separator_bytes(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    // Above ASCII, these two lead bytes bring spaces, controls and punctuation, never letters.
    if (lead == 0xC2 || lead == 0xE2) {
        return std::min<std::size_t>(lead == 0xC2 ? 2 : 3, text.size());
    }
    const bool letter = lead >= 0x80 || lead == '-' || lead == '_' ||
                        (lead >= '0' && lead <= '9') || (lead >= 'a' && lead <= 'z') ||
                        (lead >= 'A' && lead <= 'Z');
    return letter ? 0 : 1;
}

std::size_t id_bytes(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() && separator_bytes(text.substr(size)) == 0) {
        ++size;
    }
    return size;
}

} // namespace

bool is_id(std::string_view text) {
    return !text.empty() && text.size() <= max_id_bytes && id_bytes(text) == text.size();
}

std::vector<std::string_view> ids_within(std::string_view text) {
    std::vector<std::string_view> ids;
    while (!text.empty()) {
        const std::size_t size = id_bytes(text);
        if (size > 0) {
            ids.push_back(text.substr(0, size));
        }
        text.remove_prefix(size > 0 ? size : separator_bytes(text));
    }
    return ids;
}

std::string folded(std::string_view word) {
    std::string result(word);
    unsigned char previous = 0;
    for (char& letter : result) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool accented_capital = previous == 0xC3 && byte <= 0x9E && byte != 0x97;
        if ((byte >= 'A' && byte <= 'Z') || accented_capital) {
            letter = static_cast<char>(byte + ('a' - 'A'));
        } else if (letter == '-' || letter == ' ') {
            letter = '_';
        }
        previous = byte;
    }
    return result;
}

std::string squeezed(std::string_view word) {
    std::string result = folded(word);
    std::erase(result, '_');
    return result;
}

std::string in_quotes(std::string_view text) {
    if (text.size() <= longest_quotation) {
        return '\'' + std::string(text) + '\'';
    }
    std::size_t end = longest_quotation;
    while (end > 0 && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        --end;
    }
    return '\'' + std::string(text.substr(0, end)) + "...'";
}

std::string near_miss(std::string_view word, std::span<const std::string> known) {
    const std::string wanted = squeezed(word);
    std::size_t too_far = std::clamp<std::size_t>(wanted.size() / 3, 1, 3) + 1;
    std::string best;
    for (const std::string& candidate : known) {
        const std::string other = squeezed(candidate);
        if (std::max(other.size(), wanted.size()) - std::min(other.size(), wanted.size()) <
            too_far) {
            if (const std::size_t distance = edit_distance(wanted, other); distance < too_far) {
                too_far = distance;
                best = candidate;
            }
        }
    }
    return best;
}

std::string suggestion(std::string_view word, std::span<const std::string> known) {
    if (const std::string meant = near_miss(word, known); !meant.empty()) {
        return "did you mean " + in_quotes(meant) + '?';
    }
    std::vector<std::string> related;
    for (const std::string& candidate : known) {
        if (related.size() < 4 && shares_a_whole_word(word.substr(0, 200), candidate)) {
            related.push_back(in_quotes(candidate));
        }
    }
    if (!related.empty()) {
        return "did you mean " + one_of(related) + '?';
    }
    if (known.empty()) {
        return "the pack has none";
    }
    std::vector<std::string> listed(known.begin(), known.end());
    if (listed.size() > most_choices_listed) {
        listed.resize(most_choices_listed);
        listed.push_back(std::to_string(known.size() - most_choices_listed) + " others");
    }
    return "expected " + one_of(listed);
}

} // namespace riposte::game::content
