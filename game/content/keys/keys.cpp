#include "game/content/keys/keys.h"

#include "support/lists.h"

#include <algorithm>

namespace riposte::game::content {
namespace {

void collect_records(const Type& type, std::vector<const Record*>& found) {
    for (const Type& part : type.parts) {
        collect_records(part, found);
    }
    if (type.record != nullptr && !contains(found, type.record)) {
        found.push_back(type.record);
        for (const Key& key : type.record->keys) {
            collect_records(key.type, found);
        }
    }
}

} // namespace

const Type& pack_type() {
    static const Type pack{.kind = Kind::record, .record = &pack_record()};
    return pack;
}

std::vector<const Record*> all_records() {
    std::vector<const Record*> found;
    collect_records(pack_type(), found);
    return found;
}

std::string_view pop_step(std::string_view& path, const Type* parent) {
    // A narration line's name has dots of its own.
    const bool dotted = parent != nullptr && parent->kind == Kind::dictionary &&
                        parent->parts[0].names == &Table::line;
    const std::string_view step = path.substr(0, dotted ? path.size() : path.find('.'));
    path.remove_prefix(std::min(path.size(), step.size() + 1));
    return step;
}

const Type* type_below(const Type* type, std::string_view step) {
    if (type == nullptr || type->kind != Kind::record) {
        return type == nullptr || type->parts.empty() ? nullptr : &type->parts.back();
    }
    const Key* key = find_key(*type->record, step);
    return key != nullptr ? &key->type : nullptr;
}

bool holds_several(const Type* type) {
    return type != nullptr && (!type->parts.empty() || type->record != nullptr);
}

} // namespace riposte::game::content
