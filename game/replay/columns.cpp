#include "game/replay/columns.h"

namespace riposte::game {

std::string ColumnFinder::name_below(std::string_view name, std::string_view key) {
    return std::string(name).append(name.empty() ? "" : ".").append(key);
}

Column& ColumnFinder::add_column(const std::string& name, const void* field,
                                 decltype(Column::fits) fits) {
    Column& column = found.emplace_back();
    column.name = name;
    column.offset = static_cast<std::size_t>(static_cast<const char*>(field) - row);
    column.fits = fits;
    column.for_kind = kind;
    return column;
}

} // namespace riposte::game
