#pragma once

#include <map>
#include <string>

#include "client/web/http/exchange.h"

namespace vedette::web {

/// The page, its script and its style, which are the same for everyone.
class Files {
 public:
  /// `link` is how other machines reach it. `is_plain` has the page say that nothing is encrypted.
  Files(const std::string& link, bool is_plain);

  Response respond_to(const Request& request) const;

 private:
  struct File {
    std::string_view type;
    Piece text;
    Piece deflated;
  };

  void add(const std::string& path, std::string_view type, std::string_view text);

  /// Names the script and the style. A page that finds another loads itself again.
  std::string version_;
  std::map<std::string, File> files_;
};

}  // namespace vedette::web
