#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/words.h"

namespace vedette::publish {

/// What the pages are put together from. `html` is markup; everything else is text, and is escaped.

/// With the shared style, and the style and script that have that name.
std::string whole_page(std::string_view title, std::string_view name, std::string_view html);
/// The same for a page that is read from top to bottom.
std::string document_page(std::string_view title, std::string_view name, std::string_view html);
std::string text_element(std::string_view tag, std::string_view text,
                         std::string_view classes = "");
/// Empty if there is no content.
std::string section_html(std::string_view heading, std::string_view html);
std::string list_html(const Lines& items);
/// The first row is the headings.
std::string table_html(const std::vector<Lines>& rows, std::string_view classes);

}  // namespace vedette::publish
