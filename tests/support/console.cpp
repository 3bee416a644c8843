#include "tests/support/console.h"

#include <fstream>
#include <map>

#include "client/seat/text/display_failure.h"
#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/platform/environment.h"

namespace vedette::test {

Console::Console(Peer& peer, Size size, std::optional<std::size_t> seen)
    : size_(size),
      controller_(
          peer.state(),
          [&peer](const wire::Request& request, const auto& on_answer) {
            on_answer(peer.send(request).value());
          },
          seen) {}

Console& Console::press(const std::string& keys) {
  namespace key = screen::key;
  const std::map<std::u32string, screen::Key> named{
      {U"Enter", key::kEnter},   {U"Esc", key::kEscape},  {U"Tab", key::kTab},
      {U"Up", key::kUp},         {U"Down", key::kDown},   {U"Left", key::kLeft},
      {U"Right", key::kRight},   {U"PgUp", key::kPageUp}, {U"End", key::kEnd},
      {U"Back", key::kBackspace}};
  const std::u32string all = decode(keys);
  for (std::size_t offset = 0; offset < all.size(); ++offset) {
    canvas();
    const std::size_t end = all[offset] == U'<' ? all.find(U'>', offset) : offset;
    controller_.press(end == offset ? all[offset]
                                    : named.at(all.substr(offset + 1, end - offset - 1)));
    offset = end;
  }
  return *this;
}

Console& Console::click(const std::string& text) {
  int y = 0;
  for (const std::string& line : split(canvas().text(), '\n')) {
    if (const std::size_t offset = line.find(text); offset != std::string::npos) {
      controller_.click({display_width(line.substr(0, offset)), y});
      return *this;
    }
    ++y;
  }
  throw Failure("{} is not on the screen:\n{}", quote(text), canvas().text());
}

const screen::Canvas& Console::canvas() {
  const screen::Canvas& drawn =
      controller_.draw(size_, from_seconds(1'800'000'000) + std::chrono::minutes{5});
  // The console goes on after a bug, and a test must not.
  const std::string& notice = controller_.session().ui().notice.text;
  if (controller_.has_failed() || notice.starts_with(client::kDisplayFailure)) {
    throw Failure("{}", drawn.text());
  }
  return drawn;
}

std::string Console::text() {
  return canvas().text();
}

std::string Console::words() {
  Strings all = split(printable(text()), ' ');
  std::erase_if(all, [](const std::string& word) { return word.empty() || word == "│"; });
  return join(all, " ");
}

std::string golden(const std::string& name, const std::string& actual) {
  const std::string path = "tests/screen/golden/" + name + ".txt";
  if (!environment("UPDATE_GOLDEN").empty()) {
    std::ofstream{VEDETTE_SOURCE_DIR "/" + path} << actual;
  }
  return source_file(path);
}

}  // namespace vedette::test
