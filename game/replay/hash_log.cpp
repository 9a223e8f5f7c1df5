#include "game/replay/hash_log.h"

#include "support/text.h"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace riposte::game {
namespace {

struct HashEntry {
    sim::Ticks tick;
    std::uint64_t hash = 0;
};

std::optional<HashEntry> parse_hash_line(std::string_view line) {
    constexpr std::ptrdiff_t digits = 16;
    const char* const end = line.data() + line.size();
    HashEntry entry;
    const auto [space, error] = std::from_chars(line.data(), end, entry.tick.value);
    const bool sound = error == std::errc{} && entry.tick.value >= 0 && entry.tick < sim::forever &&
                       end - space == digits + 1 && *space == ' ' &&
                       std::from_chars(space + 1, end, entry.hash, 16).ptr == end;
    return sound ? std::optional(entry) : std::nullopt;
}

} // namespace

void HashLogWriter::add(sim::Ticks tick, std::uint64_t hash) {
    constexpr std::size_t most_unwritten = 2048;
    unwritten_ +=
        fmt::format("{}{} {}", std::exchange(line_end_, "\n"), tick.value, hash_text(hash));
    if (unwritten_.size() > most_unwritten) {
        flush();
    }
}

void HashLogWriter::flush() {
    file_.write(std::exchange(unwritten_, {}));
    file_.flush();
}

void HashLogWriter::finish() {
    unwritten_ += std::exchange(line_end_, "");
    flush();
}

HashLog parse_hash_log(std::string_view text, const std::string& name) {
    if (text.starts_with(byte_order_mark)) {
        text.remove_prefix(byte_order_mark.size());
    }
    HashLog log;
    for (int number = 1; !text.empty(); ++number) {
        const std::size_t end = text.find('\n');
        std::string_view line = text.substr(0, end);
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        line = line.substr(0, line.find_last_not_of("\r \t") + 1);
        if (line.empty()) {
            continue;
        }
        const std::optional<HashEntry> entry = parse_hash_line(line);
        if (log.hashes.empty()) {
            if (!entry) {
                throw BadInput("'{}' is neither a replay nor a hash log", name);
            }
            log.first = entry->tick;
        } else if (!entry && end == std::string_view::npos) {
            log.complete = false;
            break;
        } else if (!entry || entry->tick != last_tick(log) + sim::Ticks{1}) {
            throw BadInput("{}:{}: expected tick {}, a space and 16 hex digits", name, number,
                           last_tick(log).value + 1);
        }
        log.hashes.push_back(entry->hash);
        log.lacks_only_line_end = end == std::string_view::npos;
        log.complete = !log.lacks_only_line_end;
    }
    if (log.hashes.empty()) {
        throw BadInput("'{}' is empty, so there is nothing to compare", name);
    }
    return log;
}

HashLog hash_log_of(const Replay& replay) {
    HashLog log{replay.header.first_tick, {replay.header.first_hash}, replay.complete};
    log.hashes.insert(log.hashes.end(), replay.hashes.begin(), replay.hashes.end());
    return log;
}

sim::Ticks last_tick(const HashLog& log) {
    return log.first + sim::Ticks{static_cast<int>(log.hashes.size()) - 1};
}

std::uint64_t logged_hash(const HashLog& log, sim::Ticks tick) {
    return log.hashes.at(static_cast<std::size_t>((tick - log.first).value));
}

HashComparison compare_hashes(const HashLog& a, const HashLog& b) {
    HashComparison result{std::max(a.first, b.first), std::min(last_tick(a), last_tick(b))};
    for (sim::Ticks tick = result.first; tick <= result.last && !result.differs_at; tick += {1}) {
        if (logged_hash(a, tick) != logged_hash(b, tick)) {
            result.differs_at = tick;
        }
    }
    return result;
}

} // namespace riposte::game
