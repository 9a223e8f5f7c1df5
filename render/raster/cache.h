// Keeps pictures or layouts within a budget of bytes by forgetting the least recently used.
#pragma once

#include "render/raster/key.h"

#include <cstddef>
#include <list>
#include <unordered_map>

namespace riposte::render {

// Every entry is charged this much more, so that tiny ones cannot pile up without end.
inline constexpr std::size_t least_entry_bytes = 8192;

// What `find` and `add` return is valid until the next `add`.
template <class Value> class Cache {
public:
    explicit Cache(std::size_t budget) : budget_(budget) {}

    const Value* find(Key key) {
        const auto found = places_.find(key.value);
        if (found == places_.end()) {
            return nullptr;
        }
        entries_.splice(entries_.begin(), entries_, found->second);
        return &found->second->value;
    }

    const Value& add(Key key, Value value) {
        std::size_t bytes = least_entry_bytes;
        if constexpr (requires { value.bytes(); }) {
            bytes += value.bytes();
        }
        erase(key);
        while (!entries_.empty() && bytes_ + bytes > budget_) {
            erase(entries_.back().key);
        }
        entries_.push_front({key, bytes, std::move(value)});
        places_[key.value] = entries_.begin();
        bytes_ += bytes;
        return entries_.front().value;
    }

    template <class Make> const Value& find_or_add(Key key, const Make& make) {
        const Value* known = find(key);
        return known != nullptr ? *known : add(key, make());
    }

    void erase(Key key) {
        if (const auto place = places_.extract(key.value)) {
            bytes_ -= place.mapped()->bytes;
            entries_.erase(place.mapped());
        }
    }

    void clear() { *this = Cache{budget_}; }
    [[nodiscard]] std::size_t bytes() const { return bytes_; }

private:
    struct Entry {
        Key key;
        std::size_t bytes;
        Value value;
    };

    std::size_t budget_;
    std::size_t bytes_ = 0;
    std::list<Entry> entries_; // the latest used first
    std::unordered_map<std::uint64_t, typename std::list<Entry>::iterator> places_;
};

} // namespace riposte::render
