#include "support/base64.h"

#include <glib.h>

#include <memory>

namespace riposte {

std::string base64_of(std::span<const std::uint8_t> bytes) {
    const std::unique_ptr<gchar, decltype(&g_free)> text(
        g_base64_encode(bytes.data(), bytes.size()), g_free);
    return text.get();
}

std::vector<std::uint8_t> bytes_of_base64(const std::string& text) {
    gsize size = 0;
    const std::unique_ptr<guchar, decltype(&g_free)> bytes(g_base64_decode(text.c_str(), &size),
                                                           g_free);
    return {bytes.get(), bytes.get() + size};
}

} // namespace riposte
