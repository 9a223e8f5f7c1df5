// A pack's data without the files that it was written in.
#include "game/content/compile.h"
#include "game/content/uses.h"
#include "support/spelling.h"

#include <algorithm>

namespace riposte::game {
namespace {

PackSource in_one_file(yaml::Node root, std::vector<Override> overrides) {
    std::erase_if(root.entries,
                  [](const yaml::Entry& entry) { return squeezed(entry.key) == "templates"; });
    return {.files = {{"pack.yaml", to_yaml(root)}},
            .overrides = std::move(overrides),
            .uses = content::carried_uses()};
}

} // namespace

PackSource portable_source(const Pack& pack) {
    yaml::NodePool pool;
    yaml::Report report;
    const yaml::Node& own = content::parse_files(pack.source, pool, report);
    return in_one_file(content::whole_tree(own, pack.source, pool, report), pack.source.overrides);
}

PackSource as_format_1_read_it(PackSource source) {
    using namespace content;
    std::ranges::stable_sort(source.files, {}, &PackFile::name);
    NodePool pool;
    Report report;
    try {
        Node root = parse_files(source, pool, report);
        for (Entry& entry : root.entries) {
            const Key* key = find_key(pack_record(), entry.key);
            if (key != nullptr && key->type.names != nullptr &&
                entry.value->kind != NodeKind::map) {
                Node rows{.kind = NodeKind::list, .items = entries_of(*entry.value)};
                std::erase_if(rows.items, [&](const Node* row) {
                    return !is_id(written_label(*row, key->type));
                });
                entry.value = pool.add(std::move(rows));
            }
        }
        return in_one_file(root, source.overrides);
    } catch (const GiveUp&) {
        return source;
    }
}

} // namespace riposte::game
