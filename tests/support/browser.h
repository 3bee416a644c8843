#pragma once

#include <memory>
#include <string>

#include "common/formats/json.h"
#include "tests/support/process.h"

namespace vedette::test {

/// Drives a headless Chromium, with one page open, over its debugging pipe.
class Browser {
 public:
  Browser(const Club& club, const std::string& url, int width, int height);

  /// Returns the value of a JavaScript expression.
  Json evaluate(const std::string& expression);
  /// Returns the page's text once it contains `text`. Throws if it never does.
  std::string await(const std::string& text);
  /// Tells whether anything sticks out sideways.
  bool overflows() {
    return evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth");
  }

 private:
  Json call(const std::string& method, const Json& parameters);

  std::unique_ptr<Process> process_;
  std::string session_;
  int calls_ = 0;
};

}  // namespace vedette::test
