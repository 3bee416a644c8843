#include "tests/support/browser.h"

#include <chrono>
#include <thread>

#include <fmt/format.h>
#include <unistd.h>

#include "common/base/failure.h"
#include "common/base/words.h"
#include "common/crypto/digest.h"

namespace vedette::test {

Browser::Browser(const Club& club, const std::string& url, int width, int height) {
  // Chromium reads descriptor 3 and writes 4. No name is resolved, so nothing leaves this machine.
  Strings command{"sh",
                  "-c",
                  R"(exec "$0" "$@" 3<&0 4>&1 </dev/null >&2)",
                  "chromium",
                  "--headless",
                  "--remote-debugging-pipe",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                  fmt::format("--user-data-dir={}/browser-{}", club.home().path().string(),
                              to_hex(random_bytes(4)))};
  if (::geteuid() == 0) {
    command.emplace_back("--no-sandbox");
  }
  process_ = club.start(command);
  const Json page = call("Target.createTarget", {{"url", "about:blank"}});
  session_ = call("Target.attachToTarget",
                  {{"targetId", page["targetId"]}, {"flatten", true}})["sessionId"];
  call("Emulation.setDeviceMetricsOverride",
       {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
  call("Page.navigate", {{"url", url}});
}

Json Browser::evaluate(const std::string& expression) {
  const Json outcome =
      call("Runtime.evaluate", {{"expression", expression}, {"returnByValue", true}});
  if (outcome.contains("exceptionDetails")) {
    throw Failure("{} threw {}", expression, outcome["result"].dump());
  }
  return outcome["result"].value("value", Json{});
}

std::string Browser::await(const std::string& text) {
  constexpr int kTries = 600;
  std::string shown;
  for (int tries = 0; tries < kTries; ++tries) {
    shown = evaluate("document.readyState === 'complete' ? document.body.innerText : ''");
    if (shown.find(text) != std::string::npos) {
      return shown;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds{50});
  }
  throw Failure("{} never came. There is:\n{}", quote(text), shown);
}

Json Browser::call(const std::string& method, const Json& parameters) {
  Json request{{"id", ++calls_}, {"method", method}, {"params", parameters}};
  if (!session_.empty()) {
    request["sessionId"] = session_;
  }
  process_->write(request.dump() + '\0');
  while (true) {
    const Json message = Json::parse(process_->read_line('\0'));
    if (message.value("id", 0) != calls_) {
      continue;
    }
    if (message.contains("error")) {
      throw Failure("{} failed: {}", method, message["error"].dump());
    }
    return message["result"];
  }
}

}  // namespace vedette::test
