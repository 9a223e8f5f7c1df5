// A run's randomness. Each thing that is made has dice of its own, so no choice shifts another
// roll.
#pragma once

#include "sim/math/random.h"

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

namespace riposte::game::gauntlet {

class Dice {
public:
    Dice(std::uint64_t seed, std::string_view purpose, std::size_t first = 0,
         std::size_t second = 0)
        : bits_(sim::scramble(sim::scramble(stirred(sim::scramble(seed), purpose) ^ first) ^
                              second)) {}

    std::uint64_t bits() { return bits_ = sim::scramble(bits_); }
    int between(int least, int most) { return sim::pick(bits(), least, most); }
    bool chance(int percent) { return between(1, 100) <= percent; }

    template <class Item> const Item& one_of(const std::vector<Item>& items) {
        return items.at(static_cast<std::size_t>(between(0, static_cast<int>(items.size()) - 1)));
    }

    template <class Item, class Weight>
    const Item& weighted(const std::vector<Item>& items, Weight weight) {
        int total = 0;
        for (const Item& item : items) {
            total += std::invoke(weight, item);
        }
        int left = between(1, total);
        for (const Item& item : items) {
            left -= std::invoke(weight, item);
            if (left <= 0) {
                return item;
            }
        }
        return items.at(0);
    }

    // By their ids, so that an item more or less leaves the others in the same order.
    template <class Item, class Id = std::identity>
    void shuffle(std::vector<Item>& items, Id id = {}) {
        const std::uint64_t salt = bits();
        std::ranges::stable_sort(
            items, {}, [&](const Item& item) { return stirred(salt, std::invoke(id, item)); });
    }

private:
    static std::uint64_t stirred(std::uint64_t bits, std::string_view text) {
        for (const char letter : text) {
            bits = sim::scramble(bits ^ static_cast<unsigned char>(letter));
        }
        return bits;
    }

    std::uint64_t bits_;
};

} // namespace riposte::game::gauntlet
