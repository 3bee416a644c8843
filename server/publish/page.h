#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/formats/html.h"

namespace vedette::publish {

/// The published pages are put together from these parts.

/// Returns a whole page with the shared style, and with the style and script that have that name.
std::string whole_page(std::string_view title, std::string_view name, const Html& html);
/// Returns a whole page that is laid out to be read from top to bottom.
std::string document_page(std::string_view title, std::string_view name, const Html& html);
/// Returns a section under a heading, or nothing if it has no content.
Html section_html(std::string_view heading, const Html& html);
Html list_html(const Strings& items);
/// The first row is the headings.
Html table_html(const std::vector<Strings>& rows, std::string_view classes);

}  // namespace vedette::publish
