#pragma once

#include <memory>
#include <string>

#include "common/text/reports/message_json.h"
#include "tests/support/process.h"

namespace vedette::test {

/// Headless Chromium with one page open, driven over its debugging pipe.
class Browser {
 public:
  Browser(const Club& club, const std::string& url, int width, int height);

  /// The value of a JavaScript expression.
  Json evaluate(const std::string& expression);
  /// The page's text, once it holds that. Throws if it never does.
  std::string await(const std::string& text);
  /// Whether anything sticks out sideways.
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
