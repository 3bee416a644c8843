#pragma once

#include <string>

#include "server/publish/gazette/gazette.h"

namespace vedette::publish {

/// Returns the gazette's words as Markdown, with the write-ups that the reader may pass on. Users'
/// text is escaped, so that none of it becomes markup.
std::string gazette_markdown(const Board& board, const Gazette& gazette, const wire::Seat& reader);

}  // namespace vedette::publish
