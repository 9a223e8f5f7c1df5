#include "support/yaml/edit.h"

#include "support/error.h"
#include "support/lists.h"
#include "support/yaml/input.h"
#include "support/yaml/rewrite.h"

#include <algorithm>
#include <glib.h>
#include <memory>

namespace riposte::yaml {
namespace {

// As the parser tells them apart. A byte order mark goes through as a letter.
const char* encoding_of(std::string_view bytes) {
    if (bytes.find('\0') == std::string_view::npos) {
        return "UTF-8";
    }
    return bytes.starts_with('\0') || bytes.starts_with("\xFE\xFF") ? "UTF-16BE" : "UTF-16LE";
}

std::string recoded(std::string_view file, std::string_view bytes, const char* from,
                    const char* to) {
    gsize size = 0;
    const std::unique_ptr<gchar, void (*)(gpointer)> result(
        g_convert(bytes.data(), static_cast<gssize>(bytes.size()), to, from, nullptr, &size,
                  nullptr),
        g_free);
    if (!result) {
        throw BadInput("{} has a letter that is not {}", file, from);
    }
    return {result.get(), size};
}

// As the reader would give it back.
void settle_letters(Data& data) {
    data.text = scalar_text(data.text);
    data.key = scalar_text(data.key);
    std::ranges::for_each(data.items, settle_letters);
}

// Leaves out all that comes through an alias or a merge.
bool same_where_written(const Span& span, const Data& got, const Data& meant) {
    if (span.alias_of) {
        return true;
    }
    if (span.kind != NodeKind::map && span.kind != NodeKind::list) {
        return same_data(got, meant);
    }
    const bool merges = own_entry(span, "<<") != nullptr;
    bool same = got.kind == meant.kind && (merges || got.items.size() == meant.items.size());
    for (std::size_t next = 0; same && next < span.children.size(); ++next) {
        const Span& child = span.children[next];
        const std::string step = span.kind == NodeKind::map ? child.key : step_to(next);
        same =
            step == "<<" || same_where_written(child, child_of(got, step), child_of(meant, step));
    }
    return same;
}

bool has_what_was_meant(const Data& got, const Data& meant, const Edit& edit) {
    const Steps path =
        Steps(edit.path).first(edit.path.size() - (edit.change == Change::set ? 0 : 1));
    const Data* const found = data_at(got, path);
    return found != nullptr && same_data(*found, *data_at(meant, path));
}

// A file between edits, as UTF-8 and as it is stored.
class Page {
public:
    Page(std::string_view file, std::string_view bytes, std::size_t document)
        : file_(file), encoding_(encoding_of(bytes)), document_(document) {
        state.documents = documents_in(file, bytes);
        text_ = recoded(file, bytes, encoding_, "UTF-8");
        if (document >= state.documents.size()) {
            throw BadInput("{} has nothing in it to change", file);
        }
    }

    Edited state;

    [[nodiscard]] const Data& value() const { return state.documents[document_]; }
    [[nodiscard]] Span outline() const { return std::move(outline_of(text_).at(document_)); }

    // Whether it changed what lies under an anchor. Nothing if it broke the file.
    std::optional<bool> rewrite(const Data& meant, Steps hint) {
        Rewritten result = rewrite_text(text_, outline(), value(), meant, hint);
        text_ = std::move(result.text);
        std::vector<Data> documents;
        try {
            state.bytes = recoded(file_, text_, "UTF-8", encoding_);
            documents = documents_in(file_, state.bytes);
        } catch (const BadInput&) {
            return std::nullopt;
        }
        if (documents.size() != state.documents.size()) {
            return std::nullopt;
        }
        state.documents[document_] = documents[document_];
        return std::ranges::equal(documents, state.documents, same_data)
                   ? std::optional(result.changes_anchor)
                   : std::nullopt;
    }

private:
    std::string_view file_;
    const char* encoding_;
    std::size_t document_;
    std::string text_;
};

} // namespace

std::vector<Data> documents_in(std::string_view file, std::string_view bytes) {
    NodePool pool;
    Report report;
    Documents documents;
    try {
        documents = parse_yaml(file, bytes, pool, report);
    } catch (const GiveUp&) {
        documents.clear(); // the report says why
    }
    if (report.failed()) {
        throw BadInput(to_text(report.diagnostics().front()));
    }
    return mapped(documents, [](const Node* node) { return data_of(*node); });
}

Edited edit_yaml(std::string_view file, std::string_view bytes, const Edit& edit,
                 std::size_t document, Aliases aliases) {
    Page page(file, bytes, document);
    Edit settled = edit;
    settle_letters(settled.value);
    Data meant = page.value();
    apply_edit(meant, settled);

    const std::optional<bool> changes_anchor =
        page.rewrite(meant, edit.change == Change::set ? Steps() : Steps(edit.path));
    if (changes_anchor && same_data(page.value(), meant)) {
        return std::move(page.state);
    }
    if (changes_anchor.value_or(false) && has_what_was_meant(page.value(), meant, edit) &&
        same_where_written(page.outline(), page.value(), meant)) {
        page.state.aliases_followed = aliases == Aliases::follow;
        if (aliases == Aliases::follow ||
            (page.rewrite(meant, {}).has_value() && same_data(page.value(), meant))) {
            return std::move(page.state);
        }
    }
    throw BadInput("{} is left as it was: as it is laid out, {} cannot be changed without changing "
                   "more. Change it in a text editor",
                   file, joined(edit.path, "."));
}

} // namespace riposte::yaml
