#include "game/content/hash.h"

#include "game/content/compile.h"
#include "support/lists.h"

#include <algorithm>
#define XXH_INLINE_ALL
#include <fmt/format.h>
#include <xxhash.h>

namespace riposte::game::content {
namespace {

// What a value means, whatever way it was written. The order of a top-level list depends on the
// names of the files, so it does not count.
std::string meaning_of(const Value& value, int depth) {
    const Record* const record = value.type->record;
    if (record != nullptr && record->hashes_as_shorthand && value.items.size() == 1) {
        Value words = value.items.front();
        words.name = value.name;
        return meaning_of(words, depth);
    }
    const bool by_text = value.type->kind == Kind::reference || value.type->kind == Kind::keyword;
    std::vector<std::string> items =
        mapped(value.items, [&](const Value& item) { return meaning_of(item, depth + 1); });
    if (depth == 1) {
        std::ranges::sort(items);
    }
    return fmt::format("{}={},{}:{}({})", value.name, by_text ? 0 : value.number, value.text.size(),
                       value.text, joined(items, ""));
}

} // namespace

std::uint64_t hash_bytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::uint64_t hash_of(const Value& pack) {
    return hash_bytes(meaning_of(pack, 0));
}

} // namespace riposte::game::content
