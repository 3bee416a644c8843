#pragma once

#include <map>
#include <span>
#include <string>

#include "common/formats/html.h"
#include "common/http/exchange.h"
#include "common/platform/files.h"

namespace vedette::web {

/// Serves a page's HTML, script and style, which are the same for everyone.
class PageFiles {
 public:
  /// `bundle` is the script and then the style. `attributes` go on the body, for the script.
  PageFiles(std::span<const EmbeddedFile> bundle, std::string_view title, const Html& attributes);

  Response respond_to(const Request& request) const;

 private:
  struct File {
    std::string_view type;
    std::map<Encoding, SharedBuffer> bodies;
  };

  void add(const std::string& path, std::string_view type, std::string_view text);

  /// Names the script and the style. A page that finds another loads itself again.
  std::string version_;
  std::map<std::string, File> files_;
};

}  // namespace vedette::web
