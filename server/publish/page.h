#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"
#include "common/formats/html.h"

namespace vedette::publish {

/// What the pages are put together from.

/// With the shared style, and the style and script that have that name.
std::string whole_page(std::string_view title, std::string_view name, const Html& html);
/// The same for a page that is read from top to bottom.
std::string document_page(std::string_view title, std::string_view name, const Html& html);
/// Empty if there is no content.
Html section_html(std::string_view heading, const Html& html);
Html list_html(const Strings& items);
/// The first row is the headings.
Html table_html(const std::vector<Strings>& rows, std::string_view classes);

}  // namespace vedette::publish
